/** Keeps what gives a part's variables their values: by the graph's edges, and by name where it has none. */
import { addTo, cached, isKind, MAX_ORIGINS, mayBeKind, optionOf, type Shape } from '../../../lattice/index.js';
import type { Expr, Name } from '../../flowr/syntax.js';
import { isWithin } from '../../flowr/walk.js';
import type { Definition } from '../../interpreter/facts.js';
import { isCallWith } from '../../models/traits.js';
import { type Carried, CarriedNames } from './carried.js';
import { argumentFor, type Call, type Code, hasEffect, isIntrinsic, wordsIn } from './code.js';
import type { Globals } from './globals.js';
import type { Inheritance } from './inheritance.js';
import { inOrder, type Part, preceding, type Rule } from './parts.js';
import { isHiddenByColumn, isLocalName, isOwnValue, isSurelyColumn, mayBeMasked } from './scopes.js';
import type { Timeline } from './timeline.js';

const KINDS = ['quoted', 'fitted', 'spelled'] as const;

const holdsNoCode = (shape: Shape): boolean =>
  isKind(shape, 'matrix', 'null') ||
  (shape.kind === 'vector' && shape.element !== 'string' && shape.element !== 'any') ||
  (shape.kind === 'dataset' && !shape.fields.entries.some((column) => isKind(column.shape, 'list')));

export class Variables implements Rule {
  /** For each kept part, those whose values it reads and that may hold code. */
  private readonly carriers = new Map<Part, Part[]>();
  private readonly lookedUp = new Map<Part, Set<string>>();
  /** The readers of each name that may be unbound, with what they may read. */
  private readonly openReads: { name: string; reader: Part; binders: readonly Part[] }[] = [];
  private readonly carried: CarriedNames;
  private readonly interpretersOf: (part: Part) => Call[];
  private readonly namesByString: (part: Part) => string[];

  constructor(
    private readonly timeline: Timeline,
    private readonly globals: Globals,
    private readonly inheritance: Inheritance,
  ) {
    this.carried = new CarriedNames(timeline, globals, (node) => this.isOpen(node));
    this.interpretersOf = timeline.callsThat((call) => this.readsStringsAsCode(call));
    this.namesByString = timeline.finder((call, code) => this.namedBy(call, code));
  }

  private readsStringsAsCode(call: Call): boolean {
    const { index } = this.timeline;
    if (call.node.form !== 'call') return false;
    if (
      call.unknown ||
      hasEffect(call, 'eval', 'concurrent') ||
      isIntrinsic(call, 'parse', 'as.name', 'call', 'do.call')
    ) {
      return true;
    }
    const shape = index.shapeOf(call.node);
    if (shape && isKind(shape, 'formula', 'model')) return !isIntrinsic(call, 'formula');
    return call.node.args.some(({ value }) => index.stringsOf(value)?.some((text) => /[{~]/.test(text)));
  }

  /** The variables that `get()`, `exists()`, `ls()`, `save(list =)` and their like reach without spelling them as names. */
  private namedBy(call: Call, { fn }: Code): readonly string[] {
    const { index } = this.timeline;
    const { node } = call;
    const all = (): string[] => this.globals.namesFitting(undefined);
    if (this.globals.evaluatesUnknownCode(call)) return fn ? [] : all();
    // The changes to an environment that a variable holds come with that variable.
    const where =
      isIntrinsic(call, 'get', 'mget', 'exists', 'ls') && argumentFor(index.facts, node, 'envir', 'name', 'pos');
    if (
      where &&
      index.originsOf(where).some(({ binder }) => binder.kind === 'assign' && this.makesEnvironment(binder.value))
    )
      return [];
    if (isIntrinsic(call, 'get', 'mget', 'exists')) {
      const name = node.args[0]?.value;
      const shape = index.shapeOf(name);
      const affixes = shape && optionOf(shape, 'vector')?.affixes;
      const isSettled = index.originsOf(node).length > 0 && index.shapeOf(node)?.kind !== 'unknown';
      const names = index.stringsOf(name);
      if (names) return fn && isSettled ? [] : names;
      return isSettled || (!affixes && mayBeMasked(index.facts, node)) ? [] : this.globals.namesFitting(affixes);
    }
    if (isIntrinsic(call, 'ls')) {
      let outer = node.parent;
      while (outer?.kind === 'call' && !isIntrinsic(index.callAt(outer), 'rm')) outer = outer.parent;
      const shape = index.shapeOf(node);
      const isRemoved = outer?.kind === 'call';
      return isRemoved || (fn && node.args.length === 0)
        ? []
        : this.globals.namesFitting(shape && optionOf(shape, 'vector')?.affixes);
    }
    if (!hasEffect(call, 'writes')) return [];
    if (isCallWith(node, 'sees its frame')) return all();
    const listing = node.args.find(({ name }) => name === 'list')?.value;
    const isSettled = index.originsOf(node).length > 0;
    if (listing) return index.stringsOf(listing) ?? (isSettled || listing.kind === 'call' ? [] : all());
    return call.rows.some(({ signature }) => signature.names.includes('list'))
      ? node.args.flatMap(({ name, value }) => (name ? [] : (index.stringsOf(value) ?? [])))
      : [];
  }

  private makesEnvironment(node: Expr): boolean {
    return node.kind === 'call' && isIntrinsic(this.timeline.index.callAt(node), 'new.env');
  }

  /** A loop over nothing sets its variable to NULL, which is no definition. */
  private mayFollowEmptyLoop(node: Name): boolean {
    const shape = this.timeline.index.shapeOf(node);
    if (!shape || !mayBeKind(shape, 'null')) return false;
    const loops = this.globals.definitions.get(node.name)?.filter(({ role }) => role === 'loop') ?? [];
    return loops.length > 0 && !loops.some(({ binder }) => binder.kind === 'for' && isWithin(node, binder.body));
  }

  /** Whether the graph may lack an edge to the name. */
  private isOpen(node: Name): boolean {
    const { index } = this.timeline;
    if (node.namespace !== undefined) return false;
    const origins = index.originsOf(node);
    if (index.facts.mayBeUnbound(node) || origins.length >= MAX_ORIGINS)
      return !isLocalName(node) || origins.length > 0;
    if (isLocalName(node)) return false;
    if (this.mayFollowEmptyLoop(node)) return true;
    if (origins.length > 0) return false;
    const { parent } = node;
    if (parent?.kind !== 'call' || parent.callee !== node)
      return !index.shapeOf(node) && !isSurelyColumn(index.facts, node);
    const callees = index.facts.calleesOf(parent);
    return !callees || callees.unknown || index.lackingPackage(parent) !== undefined;
  }

  private readonly readsOf = cached((code: Code) => {
    const { index } = this.timeline;
    const origins = code.nodes.flatMap((use) =>
      index
        .originsOf(use)
        .filter((one) => !isOwnValue(index.facts, use, one) && !isHiddenByColumn(index.facts, use, one)),
    );
    return { origins: new Set(origins), open: code.names.filter((name) => this.isOpen(name)) };
  });

  private note(reader: Part, givers: readonly Part[], carries: boolean): readonly Part[] {
    for (const giver of carries ? givers : []) addTo(this.carriers, reader, giver);
    return givers;
  }

  private readonly inSessions = cached((parts: readonly Part[]) => {
    const bySession = new Map<Part['session'], Part[]>();
    for (const part of parts) addTo(bySession, part.session, part);
    return bySession;
  });

  private giversOf({ binder, shape }: Definition, reader: Part): readonly Part[] {
    const parts = binder.script.computed
      ? this.globals.evaluators.get(reader.session)
      : this.inSessions(this.timeline.running(binder)).get(reader.session);
    const givers = preceding(parts, reader, ({ node }) => node === binder);
    return this.note(reader, givers, !holdsNoCode(shape));
  }

  /** The parts that may have bound the name for the reader. A `use` may also get it from another script. */
  lookUp(name: string, reader: Part, use?: Name): readonly Part[] {
    const done = this.lookedUp.get(reader) ?? new Set();
    if (done.has(name)) return [];
    this.lookedUp.set(reader, done.add(name));
    const own = this.globals.lookUp(name, reader.session, reader);
    if (own.length > 0) this.openReads.push({ name, reader, binders: own });
    const binders = own.length === 0 && use ? this.inheritance.giversOf(use, reader) : own;
    const definitions = this.globals.definitions.get(name);
    return this.note(reader, binders, !definitions?.every(({ shape }) => holdsNoCode(shape)));
  }

  *needsOf(part: Part): Iterable<Part> {
    const { timeline } = this;
    for (const code of timeline.codesOf(part)) {
      const { origins, open } = this.readsOf(code);
      for (const origin of origins) yield* this.giversOf(origin, part);
      for (const use of open) yield* this.lookUp(use.name, part, use);
      // A method has no edge from its name.
      const definition = code.fn?.parent;
      if (
        definition &&
        (definition.kind === 'assign' || definition.kind === 'call') &&
        !this.isInFunction(definition)
      ) {
        const holders = this.inSessions(timeline.holding(definition)).get(part.session);
        yield* preceding(holders, part, () => true);
      }
    }
    for (const name of this.namesByString(part)) yield* this.lookUp(name, part);
  }

  private isInFunction(node: Expr): boolean {
    return this.timeline.running(node) !== this.timeline.holding(node);
  }

  *needsOfAll(kept: ReadonlySet<Part>): Iterable<Part> {
    const carried = new Map<Part, Carried>();
    const parts = inOrder(kept);
    // The second round is for what a loop hands back.
    for (const part of [...parts, ...parts.filter(({ loops }) => loops)]) {
      const givers = [...new Set(this.carriers.get(part))].map(
        (giver) => carried.get(giver) ?? this.carried.ownNames(giver),
      );
      const own = this.carried.ownNames(part);
      const [quoted, fitted, spelled] = KINDS.map((kind) => new Set(givers.flatMap((names) => [...names[kind]]))) as [
        Set<string>,
        Set<string>,
        Set<string>,
      ];
      const wanted = [
        ...quoted,
        ...(fitted.size > 0 && this.carried.refits(part) ? fitted : []),
        ...(this.interpretersOf(part).length > 0 ? [...spelled, ...this.spelledWhenRun(part)] : []),
      ];
      for (const name of wanted) yield* this.lookUp(name, part);
      const all = { quoted, fitted, spelled };
      for (const kind of KINDS) for (const name of own[kind]) all[kind].add(name);
      carried.set(part, all);
    }
    for (const { name, reader, binders } of this.openReads) {
      yield* this.globals.removing(name, reader, Math.min(...binders.map(({ index }) => index)));
    }
  }

  /** The names in those strings of the part that may get to a call which reads them as code. */
  private readonly spelledWhenRun = cached((part: Part): string[] => {
    const { index } = this.timeline;
    return this.timeline
      .codesOf(part)
      .flatMap((code) => index.stringsIn(code).flatMap(wordsIn))
      .filter((word) => this.globals.definitions.has(word));
  });
}
