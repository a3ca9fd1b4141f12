/** The workspace of one analysis. */
import { cached, WITHHELD } from '../../lattice/index.js';
import { lookAhead } from '../flowr/look-ahead.js';
import { type Comment, commentsIn } from '../flowr/comments.js';
import type { ScriptParser } from '../flowr/parser.js';
import type { Script } from '../flowr/syntax.js';
import { brokenStatementsOf } from '../flowr/walk.js';
import { globalAssignments } from './assignments.js';
import type { DataFile } from './data-file.js';
import type { DeclaredColumns } from './declared-data.js';
import { causeOf, InputError } from './errors.js';
import { attempt, type FileTree, realPath } from './file-tree.js';
import { listAsR } from './listing.js';
import { claimedText, Locator } from './locator.js';
import { isLiterate } from './notebooks/dialects.js';
import type { ParseCode } from './notebooks/notebook.js';
import { ProjectNotebooks } from './notebooks/notebooks.js';
import { readNotebook } from './notebooks/read.js';
import { PathDisplay, portableBase } from './path-display.js';
import { isAnchored, isInside, isScriptName, parentOf, type PathClaim, resolveFrom, segmentsOf } from './paths.js';
import type { GitIgnore } from './privacy/git-ignore.js';
import { PrivateValues } from './privacy/private-values.js';
import { maskText } from './privacy/secret-text.js';
import { withhold } from './privacy/shown-code.js';
import { folderWith, type RootSign, SIGNS_OF_HERE } from './root-criteria.js';
import { documentText, scriptText } from './script-text.js';
import { checkSize } from './size.js';
import { climbs, directoryChangesIn, relativePathsIn, rootedPathsIn } from './start-directory.js';
import { syntaxProblemsOf } from './syntax-problems.js';
import type {
  FileLocation,
  GlobalAssignment,
  Problem,
  Standpoint,
  UnparsedScript,
  Workspace,
  WrittenPaths,
} from './workspace.js';

export interface ProjectSettings {
  readonly cwd: string;
  readonly workdir?: string;
  readonly readsData: boolean;
  readonly gitIgnore: GitIgnore;
  /** By absolute path. */
  readonly declared?: ReadonlyMap<string, DeclaredColumns>;
  /** Show no part of this machine's folders, even if paths then do not start from `cwd`. */
  readonly portablePaths?: boolean;
  readonly pathsFromRoot?: boolean;
}

/** These only set up the package library, in a thousand lines that are not the author's. */
export const BOOTSTRAP = /\/(?:renv\/activate|packrat\/init)\.R$/;
const MAX_OTHER_SCRIPTS = 5000;

export class Project implements Workspace {
  readonly root: string;
  readonly readsData: boolean;
  readonly privateValues = new PrivateValues();
  readonly displayPath: (path: string) => string;
  readonly notebooks: ProjectNotebooks;
  private readonly display: PathDisplay;
  private readonly locator: Locator;
  protected readonly scripts = new Map<string, Script | undefined>();
  protected readonly identities = new Map<string, string>();
  protected readonly computed = new Map<string, Script | undefined>();
  protected readonly reported = new Map<string, Problem>();
  protected readonly inspections = new Map<string, Map<string, unknown>>();
  private readonly passed = new Map<string, boolean>();
  protected readonly assignments = new Map<string, Map<string, readonly GlobalAssignment[]>>();

  constructor(
    readonly tree: FileTree,
    private readonly parser: ScriptParser,
    private readonly settings: ProjectSettings,
  ) {
    this.root = tree.root;
    this.readsData = settings.readsData;
    const { cwd, portablePaths, pathsFromRoot } = settings;
    const base = pathsFromRoot ? tree.root : portablePaths ? portableBase(cwd, tree.root) : cwd;
    this.display = new PathDisplay(tree, base);
    this.displayPath = this.display.of;
    this.notebooks = new ProjectNotebooks(tree, this);
    this.locator = new Locator(tree);
  }

  get problems(): Problem[] {
    return [...this.reported.values()];
  }

  /** The folder from which most of the script's paths lead somewhere, if any does. */
  private likeliestDirectory(script: Script, paths = relativePathsIn(script)): string | undefined {
    const { cwd } = this.settings;
    const evidence = (folder: string): number =>
      paths.reduce((sum, text) => {
        const path = resolveFrom(folder, text);
        if (this.tree.kindOf(path) ?? this.declaredColumns(path)) return sum + 2;
        return sum + (segmentsOf(text).length > 1 && this.tree.kindOf(parentOf(path)) ? 1 : 0);
      }, 0);
    const folders = this.locator.otherDirectories(script.path);
    const candidates = folders.includes(cwd) ? [cwd, ...folders] : folders;
    const scores = candidates.map(evidence);
    const best = Math.max(...scores);
    return best > 0 ? candidates[scores.indexOf(best)] : undefined;
  }

  startDirectory(entry: Script): string {
    return lookAhead(entry, 'start directory', (script) => this.guessStart(script));
  }

  private guessStart(entry: Script): string {
    const { workdir, cwd } = this.settings;
    if (workdir !== undefined) return workdir;
    const own = parentOf(entry.path);
    if (isLiterate(entry.path) || own === this.root || !isInside(own, this.root)) return own;
    // Without a sign of a root, `here()` starts in the working directory, and its paths are surely meant as paths.
    const rooted = this.folderWith(own, SIGNS_OF_HERE) === undefined ? rootedPathsIn(entry) : [];
    return (
      this.likeliestDirectory(entry, rooted) ??
      this.likeliestDirectory(entry) ??
      (own === cwd || climbs(entry) ? own : this.root)
    );
  }

  /** A project is often renamed on its way, and a script's only `setwd()` then means one of its folders. */
  private counterpartOf(foreign: string, script: Script): string | undefined {
    if (this.settings.workdir !== undefined || this.tree.kindOf(foreign)) return undefined;
    return lookAhead(script, 'folder of its only setwd', (now) =>
      directoryChangesIn(now) === 1 ? this.likeliestDirectory(now) : undefined,
    );
  }

  private startOf(path: PathClaim | undefined, from: Standpoint): Standpoint {
    return path?.fromRoot ? { ...from, directory: this.root } : from;
  }

  /** An unknown target is mostly the script's own folder, asked of RStudio. */
  changeDirectory(target: PathClaim | undefined, standpoint: Standpoint): { folder: string; notice?: string } {
    const from = this.startOf(target, standpoint);
    if (!target || (!target.complete && segmentsOf(target.text).length === 0)) {
      return {
        folder: this.settings.workdir ?? resolveFrom(parentOf(from.script.path), `./${target?.text.slice(1) ?? ''}`),
      };
    }
    const named = this.locator.folder(target, from);
    const isForeign = !isInside(named, this.root) && isAnchored(claimedText(target));
    const found = (isForeign ? this.counterpartOf(named, from.script) : undefined) ?? named;
    const folder = isInside(found, this.root) ? found : (this.settings.workdir ?? found);
    const shown = claimedText(this.privateValues.shownClaim(target));
    if (target.private && !this.tree.kindOf(folder)) this.display.notePrivateFolder(folder, shown);
    if (!isAnchored(claimedText(target))) this.display.noteReached(folder, from.directory);
    if (!isInside(found, this.root) || found === resolveFrom(from.directory, claimedText(target))) return { folder };
    const meant = found === this.root ? "the project's root" : `the folder ${this.displayPath(found)}`;
    return { folder, notice: `guessed that \`${shown}\` is ${meant}` };
  }

  locate(path: PathClaim, standpoint: Standpoint, access: 'read' | 'write', written: WrittenPaths): FileLocation {
    const from = this.startOf(path, standpoint);
    const location = this.locator.file(path, from, access, written);
    // A guess may lead to a file that another script writes under a path of another machine.
    const isReached = !isAnchored(claimedText(path)) && (location.guess ?? 'folder') === 'folder';
    if (isReached) this.display.noteReached(location.path, from.directory);
    // A script that is found has its path in every result.
    const isPrivate = path.private && !(isScriptName(location.path) && this.tree.kindOf(location.path));
    this.display.noteFile(location.path, isPrivate ? claimedText(this.privateValues.shownClaim(path)) : undefined);
    return location;
  }

  folder(path: PathClaim, standpoint: Standpoint): string {
    const from = this.startOf(path, standpoint);
    // `..` is a folder from everywhere, so finding it from another directory would prove nothing.
    const nameless = path.complete && segmentsOf(path.text).length === 0;
    return nameless ? resolveFrom(from.directory, path.text) : this.locator.folder(path, from);
  }

  folderWith(start: string, signs: readonly RootSign[]): string | undefined {
    return folderWith(this.tree, start, signs);
  }

  namesakes(path: string): readonly string[] {
    return this.locator.namesakes(path);
  }

  holds(path: string): boolean {
    return this.tree.kindOf(path) === 'file';
  }

  lacksFolder(path: string): boolean {
    return isInside(path, this.root) && !this.tree.mayHaveFolder(path);
  }

  declaredColumns(path: string): DeclaredColumns | undefined {
    return this.tree.standIns.has(path) ? undefined : this.settings.declared?.get(path);
  }

  dataFile(path: string): DataFile {
    return this.tree.dataFile(path);
  }

  inspectionsOf(path: string): Map<string, unknown> {
    const known = this.inspections.get(path) ?? new Map<string, unknown>();
    this.inspections.set(path, known);
    return known;
  }

  /** As `list.files` gives them: without hidden files, and with folders unless it descends into them. */
  list(folder: PathClaim, from: Standpoint, recursive: boolean): readonly string[] | undefined {
    const path = this.folder(folder, from);
    return this.tree.kindOf(path) === 'folder' ? listAsR(this.tree, path, recursive) : undefined;
  }

  shippedPaths(): readonly string[] {
    return this.tree.allFiles().filter((path) => !this.isIgnored(path));
  }

  scriptPaths(): readonly string[] {
    return this.tree.walk(this.root).files.filter(isScriptName);
  }

  script(path: string, encoding?: string): Script | undefined {
    if (this.tree.kindOf(path) !== 'file') return undefined;
    const identity = this.identities.get(path) ?? (this.tree.sources.has(path) ? path : realPath(path));
    this.identities.set(path, identity);
    const key = encoding === undefined ? identity : `${identity}\0${encoding}`;
    if (!this.scripts.has(key)) {
      const script = encoding === undefined ? this.parse(path) : this.parseAs(path, encoding);
      if (script && this.isIgnored(path)) withhold(script);
      this.scripts.set(key, script);
    }
    return this.scripts.get(key);
  }

  /** Where the encoding was guessed wrongly, so were the file's syntax errors. */
  private parseAs(file: string, encoding: string): Script | undefined {
    const textIn = (name?: string): string | undefined =>
      attempt(() => documentText(file, this.tree.sources.get(file), name));
    if (textIn(encoding) === textIn()) return this.script(file);
    for (const [key, problem] of this.reported) {
      if (problem.file === file && problem.severity === 'error') this.reported.delete(key);
    }
    return this.parse(file, encoding);
  }

  private isIgnored(path: string): boolean {
    return this.settings.gitIgnore.ignores(path, 'file');
  }

  private readonly parseCode: ParseCode = (code) => this.parseComputed(code)?.body ?? [];

  private codeOf(file: string): string {
    return scriptText(file, this.tree.sources.get(file), this.parseCode);
  }

  otherScripts(except: ReadonlySet<string>): UnparsedScript[] {
    const paths = this.tree.walk(this.root).files.filter((path) => isScriptName(path) && !except.has(path));
    return paths.slice(0, MAX_OTHER_SCRIPTS).flatMap((path) => {
      const text = attempt(() => this.codeOf(path));
      if (text === undefined) return [];
      let parsed: { script?: Script } | undefined;
      return {
        path,
        text,
        parse: () => (parsed ??= { script: attempt(() => this.parser.parse(path, text, false, checkSize)) }).script,
      };
    });
  }

  someScript(key: string, test: (script: UnparsedScript) => boolean): boolean {
    const answer = this.passed.get(key) ?? this.otherScripts(new Set()).some(test);
    this.passed.set(key, answer);
    return answer;
  }

  assignmentsBeside(script: Script, name: string): readonly GlobalAssignment[] {
    return this.neighbourhoodOf(script).get(name) ?? [];
  }

  /** Every call of a library function asks for it. */
  private readonly neighbourhoodOf = cached(({ path }: Script): ReadonlyMap<string, readonly GlobalAssignment[]> => {
    const folder = parentOf(path);
    if (!isScriptName(path) || !isInside(folder, this.root) || this.tree.kindOf(folder) !== 'folder') return new Map();
    let byName = this.assignments.get(folder);
    if (!byName) {
      const paths = (listAsR(this.tree, folder, false) ?? []).filter(isScriptName).slice(0, MAX_OTHER_SCRIPTS);
      byName = globalAssignments(
        paths.map((file) => resolveFrom(folder, file)),
        (file) => attempt(() => this.codeOf(file)),
      );
      this.assignments.set(folder, byName);
    }
    return byName;
  });

  comments(script: Script): Comment[] {
    return commentsIn(script.text);
  }

  protected parse(
    file: string,
    encoding?: string,
    parseText = (code: string): Script => this.parser.parse(file, code, false, checkSize),
  ): Script | undefined {
    try {
      const text = BOOTSTRAP.test(file) ? '' : documentText(file, this.tree.sources.get(file), encoding);
      const notebook = readNotebook(file, text, this.parseCode);
      const script = parseText(notebook?.code ?? text);
      if (notebook) this.notebooks.add(script, notebook);
      for (const problem of [...(notebook?.problems ?? []), ...syntaxProblemsOf(script)]) this.report(problem);
      return script;
    } catch (error) {
      const message = error instanceof InputError ? error.message : `the file could not be parsed: ${causeOf(error)}`;
      this.report({ file, severity: 'error', message });
      return undefined;
    }
  }

  parseComputed(text: string): Script | undefined {
    if (!this.computed.has(text)) {
      try {
        const script = this.parser.parse('<computed>', text, true, checkSize);
        this.computed.set(text, brokenStatementsOf(script).length === 0 ? script : undefined);
      } catch {
        this.computed.set(text, undefined);
      }
    }
    const script = this.computed.get(text);
    if (script) this.privateValues.noteComputed(script);
    return script;
  }

  /** Repeated reports of one problem count once. */
  report(problem: Problem): void {
    const key = [problem.file, problem.line, problem.column, problem.message].join('\0');
    if (!this.reported.has(key)) this.reported.set(key, { ...problem, message: this.shownMessage(problem) });
  }

  /** A syntax error quotes the code. */
  private shownMessage({ file, message }: Problem): string {
    if (!message.includes('syntax error')) return message;
    return this.isIgnored(file) ? message.replace(/`[^]*`/, `\`${WITHHELD}\``) : maskText(message);
  }
}
