/** Prints the parts that a plan keeps as one R script. */
import { addTo, groupBy } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isWithin } from '../../flowr/walk.js';
import { isStatement } from '../../interpreter/state/syntax-facts.js';
import { nameOf, relativePath } from '../../project/paths.js';
import { folderCode, ownFolderOf, redirectionOf, rString, START, startFolderOf } from './folders.js';
import { type Notice, noticesOf } from './notices.js';
import { entryOf, type Launch, type Part, withDescendants } from './parts.js';
import type { Plan } from './plan.js';
import { entriesInOrder, isolation, isSetApart } from './sessions.js';
import { comment, type Edit, firstLineOf, hasSecret, indentOf, replacing, rName, startOf, textOf } from './text.js';
import { innerStatements } from './timeline.js';

const RESULT = '.slice_result';

const braced = (lines: readonly string[], indent = ''): string =>
  lines.length > 0 ? `{\n${lines.join('\n')}\n${indent}}` : '{}';

export class Printer {
  readonly notices: Notice[] = [];
  /** The statements and headers that are printed. */
  readonly printed = new Set<Part>();
  /** The folder in which the slice starts. */
  readonly start: string;
  private readonly noticesAt = new Map<Part, Notice[]>();
  /** By their call, the embedded scripts of the kept statements. */
  private readonly embedded: Map<Expr | undefined, Part[]>;
  /** The calls whose scripts are being printed. One that stands in its own script stays there as written. */
  private readonly openSites = new Set<Expr | undefined>();
  private readonly hasSink: boolean;
  private needsStart = false;
  private capturesResult = false;

  constructor(private readonly plan: Plan) {
    const { timeline, kept, results, devices } = plan;
    const entry = timeline.entries.find(({ session }) => session === entryOf(results[0].session)) as Part;
    this.start = startFolderOf(plan, entry) ?? timeline.index.run.workspace.root;
    for (const [part, notice] of noticesOf(plan)) addTo(this.noticesAt, part, notice);
    const scripts = [...kept].flatMap(({ children }) => children.filter(({ launch }) => launch?.mode === 'embed'));
    this.embedded = groupBy(scripts, ({ launch }) => launch?.site);
    this.hasSink = [...kept].some((part) => devices.sinksOf(part).length > 0);
  }

  /** From the project's root, so that the text is the same wherever the command runs. */
  shownPath(path: string): string {
    const { workspace } = this.plan.timeline.index.run;
    const isOnDisk = path.startsWith(workspace.root);
    return isOnDisk ? relativePath(workspace.root, path) : workspace.displayPath(path);
  }

  lines(): string[] {
    const { definition } = this.plan.selection;
    const body = entriesInOrder(this.plan).flatMap((entry) => this.script([entry]));
    const ending =
      this.capturesResult && definition
        ? ['', comment('the result, under its own name'), `${rName(definition.name)} <- ${RESULT}`]
        : [];
    return [...(this.needsStart ? ['', `${START} <- getwd()`] : []), ...body, ...ending];
  }

  private note(notice: Notice): string[] {
    const isNew = !this.notices.some(({ node, message }) => message === notice.message && node === notice.node);
    if (isNew) this.notices.push(notice);
    return isNew ? [comment(`NOTE: ${notice.message}`)] : [];
  }

  private folder(path: string): string {
    this.needsStart = true;
    return folderCode(this.start, path);
  }

  /** `twins` are the runs of one piece of text, which is printed once for all of them. */
  private script(twins: readonly Part[]): string[] {
    const { plan } = this;
    const [part] = twins as [Part];
    const isSession = !part.launch || part.launch.apart;
    const libraries = [...((isSession && plan.packages.unattached.get(part.session)) || [])].flatMap(([name, node]) => [
      '',
      ...this.note({ node, message: `no script attaches ${name}, which this one seems to use; the slice does` }),
      `library(${name})`,
    ]);
    let lines = [...libraries, ...this.sequence(twins, true)];
    const folder = twins.map((twin) => ownFolderOf(plan, twin)).find((own) => own !== undefined);
    if (folder !== undefined && (part.launch || folder !== this.start) && part.launch?.mode !== 'embed') {
      lines = this.inFolder(part, `setwd(${this.folder(folder)})`, lines);
    }
    if (!isSession || !isSetApart(plan, part.session)) return lines;
    const [before, after] = isolation(plan, part.session);
    const name = this.shownPath(part.script.path);
    return [
      '',
      comment(`${name} runs in a session of its own`),
      ...before,
      ...lines,
      '',
      comment(`end of the session of ${name}`),
      ...after,
    ];
  }

  private inFolder({ index }: Part, change: string, lines: readonly string[]): string[] {
    return ['', `.slice_folder_${index} <- ${change}`, ...lines, `setwd(.slice_folder_${index})`];
  }

  private keptChildren(twins: readonly Part[]): Part[][] {
    const all = twins.flatMap(({ children }) =>
      children.flatMap((child, at) => (this.plan.kept.has(child) ? { child, at } : [])),
    );
    const groups = [...groupBy(all, ({ at }) => at)].sort(([a], [b]) => a - b);
    return groups.map(([, group]) => group.map(({ child }) => child));
  }

  /** The kept children, with the origin of each run of neighbours above it. */
  private sequence(twins: readonly Part[], isMarked: boolean): string[] {
    const lines: string[] = [];
    let run: { at: number; first: Expr; last: Part } | undefined;
    for (const children of this.keptChildren(twins)) {
      const [child] = children as [Part];
      const { node, kind } = child;
      if (!node || kind === 'splice') {
        lines.push(...this.container(children));
        run = undefined;
        continue;
      }
      if (isMarked) {
        const isNext =
          run?.last.end === child.index - 1 && run.last.script === child.script && run.first.start < node.start;
        if (!run || !isNext) run = { at: lines.push('', '') - 1, first: node, last: child };
        run.last = child;
        const [from, to] = [firstLineOf(run.first), node.endLine];
        lines[run.at] = comment(`${this.shownPath(node.script.path)}:${from}${to > from ? `-${to}` : ''}`);
      }
      const indent = isMarked ? '' : indentOf(node);
      const { notes, text } = this.statement(children);
      lines.push(...[...notes, text].map((line) => indent + line));
    }
    return lines;
  }

  private container(twins: readonly Part[]): string[] {
    const [part] = twins as [Part];
    if (part.kind === 'script') return this.script(twins);
    const lines = this.sequence(twins, true);
    if (part.kind === 'splice') return lines;
    const [condition] = part.own;
    const guarded = condition ? ['', `if (${textOf(condition)}) ${braced(lines)}`] : lines;
    // knitr goes back to the document's folder after each chunk.
    const moves = this.plan.timeline.parts
      .slice(part.index, part.end + 1)
      .some((inner) => this.plan.kept.has(inner) && this.plan.files.folderChangesOf(inner).length > 0);
    return moves ? this.inFolder(part, 'getwd()', guarded) : guarded;
  }

  private statement(twins: readonly Part[]): { notes: string[]; text: string } {
    const [part] = twins as [Part];
    const node = part.node as Expr;
    const notes = twins.flatMap((twin) => this.noticesAt.get(twin) ?? []).flatMap((notice) => this.note(notice));
    this.printed.add(part);
    if (part.own.some(hasSecret))
      notes.push(...this.note({ node, message: 'a secret is starred out here; put it back before you run the slice' }));
    if (part.kind === 'control') {
      const text = this.control(twins, notes);
      return { notes, text: this.isUntouched(part) ? textOf(node) : text };
    }
    if (node.kind === 'broken') return { notes, text: textOf(node).split('\n').map(comment).join('\n') };
    const redirection = redirectionOf(this.plan, part, this.start);
    if (redirection) {
      const message = "this folder is known only where the script was written; the slice uses the project's own";
      notes.push(...this.note({ node, message }), ...textOf(node).split('\n').map(comment));
      return {
        notes,
        text: redirection.folder === undefined ? 'invisible(NULL)' : `setwd(${this.folder(redirection.folder)})`,
      };
    }
    const text = textOf(node, this.editsIn(node));
    const optional = this.plan.packages.optionalPackage(part);
    if (optional !== undefined)
      return { notes, text: `if (requireNamespace(${rString(optional)}, quietly = TRUE)) ${text}` };
    if (part.parent?.mayFail) return { notes, text: `try({ ${text} })` };
    // `source()` prints no values.
    const wouldPrint =
      this.hasSink && !part.autoprints && !part.parent?.node && !part.embedded && this.plan.devices.isVisible(part);
    return { notes, text: wouldPrint ? `invisible(${text})` : text };
  }

  /** Whether all of a control is kept as written, so that its layout and comments can stay. */
  private isUntouched(control: Part): boolean {
    const node = control.node as Expr;
    const isPlain = (part: Part): boolean =>
      this.plan.kept.has(part) &&
      (part.kind === 'control' || part.kind === 'statement') &&
      !this.noticesAt.has(part) &&
      !redirectionOf(this.plan, part, this.start);
    if (![...withDescendants(control)].every(isPlain) || hasSecret(node)) return false;
    const binder = this.plan.selection.definition?.binder;
    return (
      !(this.capturesResult && binder && isWithin(binder, node)) &&
      ![...this.embedded.keys()].some((site) => site && isWithin(site, node))
    );
  }

  /** Notes on the inner statements go before the whole, unless they stand in braces. */
  private control(twins: readonly Part[], notes: string[]): string {
    const node = (twins[0] as Part).node as Expr;
    if (node.kind === 'block') return braced(this.sequence(twins, false), indentOf(node));
    const kept = new Map(this.keptChildren(twins).map((children) => [children[0]?.node, children]));
    const edits = (innerStatements(node) ?? []).map((inner): Edit => {
      const children = kept.get(inner);
      if (!children) {
        return node.kind === 'if' && inner === node.otherwise
          ? { start: node.then.end, end: node.end, text: '' }
          : replacing(inner, '{}');
      }
      if (children[0]?.kind === 'splice')
        return replacing(inner, braced(this.container(children).slice(1), indentOf(node)));
      const own = this.statement(children);
      notes.push(...own.notes);
      // Without its own `else`, an inner `if` would take that of the outer one.
      const mayTakeElse =
        node.kind === 'if' &&
        inner === node.then &&
        inner.kind !== 'block' &&
        kept.has(node.otherwise) &&
        (children[0]?.kind === 'control' || own.text.startsWith('if '));
      return replacing(inner, mayTakeElse ? `{ ${own.text} }` : own.text);
    });
    return textOf(node, [...edits, ...(twins[0] as Part).own.flatMap((header) => this.editsIn(header))]);
  }

  private editsIn(statement: Expr): Edit[] {
    const sites = [...this.embedded].filter(([site]) => site && !this.openSites.has(site) && isWithin(site, statement));
    const edits = sites.map(([site, scripts]) => {
      this.openSites.add(site);
      const text = this.embedding(scripts);
      this.openSites.delete(site);
      return replacing(site as Expr, text);
    });
    const { definition } = this.plan.selection;
    if (!definition || !isWithin(definition.binder, statement) || !this.mayBeLost(definition.binder, statement))
      return edits;
    this.capturesResult = true;
    const { binder, name } = definition;
    const keep = `assign(${rString(RESULT)}, ${rName(name)}, envir = globalenv())`;
    const [before, after] = isStatement(binder)
      ? ['{ ', `; ${keep} }`]
      : ['{ .slice_value <- { ', ` }; ${keep}; invisible(.slice_value) }`];
    const [start, end] = [startOf(binder), binder.end];
    return [...edits, { start, end: start, text: before }, { start: end, end, text: after }];
  }

  /** Whether the result's variable is a function's own, or may be assigned again before the slice ends. */
  private mayBeLost(binder: Expr, statement: Expr): boolean {
    const { results, kept, globals, selection, timeline, isUncalled } = this.plan;
    if (isUncalled) return false;
    let outer: Expr | undefined = binder;
    while (outer?.kind === 'assign' && outer !== statement) outer = outer.parent;
    if (outer !== statement || results.some(({ embedded }) => embedded && embedded.launch?.home !== 'global'))
      return true;
    const others = (globals.definitions.get(selection.definition?.name ?? '') ?? []).filter(
      (other) => other.binder !== binder,
    );
    const isLater = (part: Part): boolean => kept.has(part) && part.index > results[0].index;
    return others.some((other) => timeline.running(other.binder).some(isLater));
  }

  /** An expression that does what the `source()` call does. */
  private embedding(scripts: readonly Part[]): string {
    const { site, home, file, changesFolder, scripts: all } = scripts[0]?.launch as Launch;
    const where = home === 'global' ? 'globalenv()' : home === 'caller' ? 'environment()' : textOf(home);
    const cases = [...groupBy(scripts, ({ script }) => script)].flatMap(([script, twins]) => {
      if (!twins.some((twin) => this.plan.kept.has(twin))) return [];
      const code = `evalq(${braced(this.script(twins).slice(1))}, ${where})`;
      const folder = changesFolder ? twins.map((twin) => ownFolderOf(this.plan, twin)).find(Boolean) : undefined;
      const text =
        folder === undefined
          ? code
          : `(function(code, old = setwd(${this.folder(folder)})) { force(old); on.exit(setwd(old)); code })(${code})`;
      return [{ name: nameOf(script.path), text }];
    });
    const chosen =
      all.length > 1 && file && cases.length > 0
        ? `switch(basename(${textOf(file)}),\n${cases.map(({ name, text }) => `${rString(name)} = ${text}`).join(',\n')})`
        : (cases[0]?.text ?? 'NULL');
    return isStatement(site) ? `invisible(${chosen})` : `invisible(list(value = ${chosen}, visible = TRUE))`;
  }
}
