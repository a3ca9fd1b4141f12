/** Keeps the `library()` calls that may supply something to the slice. Their order, and so the masking, stays. */
import { cached, optionsOf, type Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { calleeName, isCallTo, nameOrString } from '../../flowr/walk.js';
import { dataOf, entryOf, factsOf } from '../../models/facts.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import { passedTo } from '../../recognizer/callees.js';
import { type Call, type Code, hasEffect, isIntrinsic, wordsIn } from './code.js';
import type { Globals } from './globals.js';
import type { Inheritance } from './inheritance.js';
import { dominates, horizonOf, type Part, type Rule, type Session } from './parts.js';
import { isLocalName } from './scopes.js';
import type { Timeline } from './timeline.js';

/** R's own methods serve for these. */
const PLAIN_CLASSES: ReadonlySet<string> = new Set(
  'data.frame factor ordered Date POSIXct POSIXt ts mts matrix array table'.split(' '),
);

/** What some code may take from packages. */
export interface Usage {
  readonly names: Set<string>;
  /** Those that it names with `::`, or whose functions it is known to call. */
  readonly packages: Set<string>;
  readonly classes: Set<string>;
  /** It has an object whose class may be any package's, or a name that no known package has. */
  isOpen: boolean;
  /** It calls a function that no known package has, or loads an object of a class that is not R's own. */
  isUnexplained: boolean;
}

function classesOf(shape: Shape, depth = 0): string[] | undefined {
  if (shape.kind === 'unknown') return undefined;
  const found: string[] = [];
  for (const option of optionsOf(shape)) {
    if (option.kind === 'dataset' && option.flavor !== 'data.frame') {
      found.push(
        ...(option.flavor === 'data.table' ? [] : ['tbl_df']),
        ...(option.flavor === 'tibble' ? [] : ['data.table']),
      );
    }
    if ('classes' in option) found.push(...(option.classes ?? []));
    else if (option.kind === 'object' || option.kind === 'model') return undefined;
    const members = 'fields' in option && depth < 2 ? option.fields.entries : [];
    for (const member of members) found.push(...(classesOf(member.shape, depth + 1) ?? []));
  }
  return found;
}

export class Packages implements Rule {
  /** The packages that the slice uses and no script attaches, each with a call. */
  readonly unattached = new Map<Session, Map<string, Expr>>();
  /** By session, what the slice takes from packages. */
  usage = new Map<Session, Usage>();
  private readonly attachers: Map<Session, Part[]>;
  private readonly detachers: Map<Session, Part[]>;
  /** `undefined` stands for a package whose name is not known. */
  readonly attachedBy: (part: Part) => (string | undefined)[];
  private readonly detachedBy: (part: Part) => (string | undefined)[];
  private readonly lackingOf: (part: Part) => Call[];

  constructor(
    private readonly timeline: Timeline,
    private readonly inheritance: Inheritance,
    globals: Globals,
  ) {
    this.attachedBy = timeline.finder((call) => (isIntrinsic(call, 'library') ? this.askedFor(call) : []));
    this.detachedBy = timeline.finder((call) => this.detached(call));
    this.lackingOf = timeline.callsThat(({ node, rows, unknown }) => {
      const { callee } = node;
      if (timeline.index.lackingPackage(node) !== undefined) return true;
      if (!unknown || rows.length > 0 || callee.kind !== 'name' || callee.namespace !== undefined) return false;
      return !isLocalName(callee) && !globals.definitions.has(callee.name);
    });
    this.attachers = timeline.bySession((part) => this.attachedBy(part).length > 0);
    this.detachers = timeline.bySession((part) => this.detachedBy(part).length > 0);
  }

  private askedFor({ node, rows }: Call): (string | undefined)[] {
    const { index } = this.timeline;
    const [row] = rows;
    if (row?.model.intrinsic !== 'library' || index.facts.calleesOf(node)?.indirectRows.has(row)) return [undefined];
    const first = row.signature.formals[0];
    const given = passedTo(index.facts, node).filter(
      ({ formal, name }) => (formal === first && (first?.name !== '...' || !name)) || name === 'char',
    );
    const names = given.flatMap(({ value }): readonly (string | undefined)[] => {
      const isEvaluated = value.kind !== 'name' || index.shapeOf(value) !== undefined;
      return (isEvaluated ? index.stringsOf(value) : [value.name]) ?? [undefined];
    });
    return names.flatMap((name) => (name === undefined ? [undefined] : index.run.models.attachedBy(name)));
  }

  private detached(call: Call): (string | undefined)[] {
    if (!isIntrinsic(call, 'detach', 'unloadNamespace')) return [];
    const target = call.node.args[0]?.value;
    if (isCallTo(target, ':')) return [nameOrString(target.args[1]?.value)];
    const texts = this.timeline.index.stringsOf(target);
    if (isIntrinsic(call, 'unloadNamespace')) return [...(texts ?? [undefined])];
    if (texts) return texts.flatMap((text) => /^package:(.+)/.exec(text)?.[1] ?? []);
    return target && (target.kind !== 'name' || call.node.args.length > 1) ? [undefined] : [];
  }

  private readonly usageOf = cached((code: Code): Usage & { open: Set<string> } => {
    const { index } = this.timeline;
    const { facts } = index;
    const usage = {
      names: new Set<string>(),
      packages: new Set<string>(),
      classes: new Set<string>(),
      isOpen: false,
      isUnexplained: false,
      open: new Set<string>(),
    };
    for (const node of code.names) {
      const isOwn = index.originsOf(node).length > 0 ? !facts.mayBeUnbound(node) : isLocalName(node);
      const isCalled = node.parent?.kind === 'call' && node.parent.callee === node;
      const isColumn = !isCalled && index.shapeOf(node) !== undefined && !facts.mayBeUnbound(node);
      if (!isOwn && !isColumn && !(isCalled && this.mayCallLibrary(node.parent))) usage.open.add(node.name);
      if (node.namespace !== undefined) usage.packages.add(node.namespace);
      else if (isCalled ? !isOwn || this.mayCallLibrary(node.parent) : !isOwn && !isColumn) usage.names.add(node.name);
    }
    for (const call of code.calls) {
      const { node, rows, unknown } = call;
      if (isIntrinsic(call, 'library')) continue;
      if (node.pipe) usage.names.add(node.pipe.operator);
      if (node.callee.kind === 'name') usage.names.add(`${node.callee.name}<-`);
      for (const row of rows) usage.packages.add(row.package);
      usage.isOpen ||= unknown;
      usage.isUnexplained ||= unknown && rows.length === 0;
      const loaded = facts.definitionsAt(node).map(({ shape }) => shape);
      const value = index.shapeOf(node);
      const isLoaded = hasEffect(call, 'reads') && rows.every((row) => row.package === 'base');
      for (const shape of [...loaded, ...(value ? [value] : [])]) {
        const classes = classesOf(shape);
        for (const name of classes ?? []) usage.classes.add(name);
        if (isLoaded || shape !== value) usage.isUnexplained ||= !classes?.every((name) => PLAIN_CLASSES.has(name));
      }
    }
    for (const { shape } of code.nodes
      .flatMap((node) => (node.kind === 'call' ? [] : facts.definitionsAt(node)))
      .filter(({ role }) => role === 'load')) {
      usage.isUnexplained ||= !classesOf(shape)?.every((name) => PLAIN_CLASSES.has(name));
    }
    const isAttaching = code.calls.some((call) => isIntrinsic(call, 'library'));
    for (const text of isAttaching ? [] : index.stringsIn(code)) {
      for (const word of /[(~]/.test(text) ? wordsIn(text) : [text]) usage.names.add(word);
    }
    return usage;
  });

  /** The names that the part may look up beyond its own variables. */
  namesIn(part: Part): Set<string> {
    return new Set(this.timeline.codesOf(part).flatMap((code) => [...this.usageOf(code).open]));
  }

  private mayCallLibrary(node: Expr | undefined): boolean {
    return node?.kind === 'call' && this.timeline.index.callAt(node).rows.length > 0;
  }

  private supplies(name: string | undefined, { names, packages, classes, isOpen }: Usage): boolean {
    const { models } = this.timeline.index.run;
    const facts = name === undefined ? undefined : factsOf(name);
    if (name === undefined || !facts) return true;
    if (DEFAULT_PACKAGES.includes(name)) return false;
    if (isOpen || packages.has(name)) return true;
    const topics = dataOf(name)?.topics;
    const has = (used: string): boolean =>
      models.exported(name, used) !== undefined ||
      facts.values.includes(used) ||
      facts.datasets.includes(used) ||
      entryOf(topics, used) !== undefined;
    if ([...names].some(has)) return true;
    // R's own generics are called by other functions too.
    const isCalled = (generic: string): boolean =>
      names.has(generic) || models.attachedFunction(generic, DEFAULT_PACKAGES) !== undefined;
    return Object.entries(facts.methods).some(
      ([generic, methods]) =>
        Object.keys(methods).some((one) => classes.has(one) && (names.has(generic) || !PLAIN_CLASSES.has(one))) &&
        isCalled(generic),
    );
  }

  /** The package of a `library()` call that stays only because its exports are not known, so that it may mask a name. */
  optionalPackage(part: Part): string | undefined {
    const { node, session } = part;
    const [name, other] = this.attachedBy(part);
    const usage = this.usage.get(session);
    const isPlain = node?.kind === 'call' && isIntrinsic(this.timeline.index.callAt(node), 'library');
    if (!isPlain || !usage || name === undefined || other !== undefined || factsOf(name)) return undefined;
    return usage.isUnexplained || usage.packages.has(name) ? undefined : name;
  }

  private gather(kept: ReadonlySet<Part>): Map<Session, number> {
    const { timeline } = this;
    const horizons = new Map<Session, number>();
    const codes = new Map<Session, Set<Code>>();
    for (const part of kept) {
      const sessions = [part.session, ...(this.inheritance.givers.get(part.session) ?? [])];
      for (const session of sessions) {
        const horizon = session === part.session ? horizonOf(part) : session.end;
        horizons.set(session, Math.max(horizons.get(session) ?? 0, horizon));
        const own = codes.get(session) ?? new Set();
        for (const code of [...timeline.codesOf(part), ...timeline.index.withDefined(timeline.ownCode(part))])
          own.add(code);
        codes.set(session, own);
      }
    }
    for (const [session, own] of codes) {
      const all = [...own].map((code) => this.usageOf(code));
      const united = (key: 'names' | 'packages' | 'classes'): Set<string> =>
        new Set(all.flatMap((one) => [...one[key]]));
      const isUnexplained = all.some((one) => one.isUnexplained);
      const isOpen = isUnexplained || all.some((one) => one.isOpen);
      this.usage.set(session, {
        names: united('names'),
        packages: united('packages'),
        classes: united('classes'),
        isOpen,
        isUnexplained,
      });
    }
    return horizons;
  }

  *needsOfAll(kept: ReadonlySet<Part>): Iterable<Part> {
    for (const [session, horizon] of this.gather(kept)) {
      const usage = this.usage.get(session) as Usage;
      const detachers = (this.detachers.get(session) ?? []).filter(({ index }) => index <= horizon);
      // With the part that attaches each, if it surely does.
      const attached = new Map<string | undefined, Part | undefined>();
      const isThere = (name: string | undefined, part: Part): boolean => {
        const earlier = name === undefined || detachers.length > 0 ? undefined : attached.get(name);
        return earlier !== undefined && dominates(earlier, part);
      };
      for (const part of this.attachers.get(session) ?? []) {
        const added = this.attachedBy(part).filter((name) => !isThere(name, part));
        if (part.index > horizon || !(kept.has(part) || added.some((name) => this.supplies(name, usage)))) continue;
        yield part;
        const isSure = part.node?.kind === 'call' && isIntrinsic(this.timeline.index.callAt(part.node), 'library');
        for (const name of added) attached.set(name, isSure ? part : undefined);
      }
      yield* detachers.filter((part) => this.detachedBy(part).some((name) => name === undefined || attached.has(name)));
    }
  }

  /** A script may count on the `library()` of another. Where none has one, the slice adds it. */
  *needsOf(part: Part): Iterable<Part> {
    const { run } = this.timeline.index;
    for (const { node } of this.lackingOf(part)) {
      const [lacking, name] = [this.timeline.index.lackingPackage(node), calleeName(node) ?? ''];
      const exports = (one: string | undefined): boolean =>
        lacking === undefined ? one !== undefined && run.models.exported(one, name) !== undefined : one === lacking;
      const mayExport = (one: string | undefined): boolean =>
        lacking === undefined && (one === undefined || !factsOf(one));
      const having = (session: Session, test: typeof exports): Part[] =>
        (this.attachers.get(session) ?? []).filter((other) => this.attachedBy(other).some(test));
      if (having(part.session, (one) => exports(one) || mayExport(one)).length > 0) continue;
      const [giver, test] =
        [exports, mayExport]
          .map((one) => {
            const sessions = [...this.attachers.keys()].filter((session) => having(session, one).length > 0);
            return [this.inheritance.choose(sessions, part.session, one === exports), one] as const;
          })
          .find(([session]) => session) ?? [];
      if (giver && test) {
        this.inheritance.link(giver, part.session);
        yield* having(giver, test);
      } else if (lacking !== undefined) {
        const own = this.unattached.get(part.session) ?? new Map<string, Expr>();
        if (!own.has(lacking)) this.unattached.set(part.session, own.set(lacking, node));
      }
    }
  }
}
