/** Which parts bind and remove each global variable, for the names that the graph has no sure edge for. */
import { addTo, type Affixes, cached, fitsAffixes, groupBy } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { nameOrString } from '../../flowr/walk.js';
import type { Definition } from '../../interpreter/facts.js';
import { isStatement } from '../../interpreter/state/syntax-facts.js';
import { UNMODELLED } from '../../models/shared/habits.js';
import { isCallWith } from '../../models/traits.js';
import { argumentFor, argumentsOf, type Call, hasEffect, isIntrinsic } from './code.js';
import { startsScript } from './launches.js';
import { dominates, inOrder, type Moment, type Part, preceding, type Session } from './parts.js';
import { bindsLocally, mayBeMasked } from './scopes.js';
import type { Timeline } from './timeline.js';

export class Globals {
  readonly definitions: ReadonlyMap<string, readonly Definition[]>;
  private readonly delayed = new Map<string, Part[]>();
  private readonly binders = new Map<string, Map<Session, Part[]>>();
  /** The parts that bind variables whose names are not known. */
  private readonly importers: Map<Session, Part[]>;
  private readonly removers: Map<Session, Part[]>;
  /** The parts that run code which cannot be seen. */
  readonly unseen: Map<Session, Part[]>;
  /** The parts that run code which the program puts together. */
  readonly evaluators: Map<Session, Part[]>;
  private readonly removalsOf: (part: Part) => Call[];

  constructor(private readonly timeline: Timeline) {
    const { facts } = timeline.index;
    this.definitions = groupBy(
      facts.definitions.filter((definition) => !bindsLocally(definition)),
      ({ name }) => name,
    );
    const having = (test: (call: Call) => boolean): Map<Session, Part[]> => {
      const calls = timeline.callsThat(test);
      return timeline.bySession((part) => calls(part).length > 0);
    };
    const named = new Set(facts.definitions.map(({ binder }) => binder));
    const delayedNames = timeline.finder((call) =>
      isIntrinsic(call, 'delayedAssign') ? (timeline.index.stringsOf(call.node.args[0]?.value) ?? []) : [],
    );
    for (const part of timeline.parts) for (const name of delayedNames(part)) addTo(this.delayed, name, part);
    this.importers = having(
      (call) =>
        isCallWith(call.node, 'imports variables') &&
        !named.has(call.node) &&
        !isIntrinsic(call, 'attach', 'delayedAssign'),
    );
    this.evaluators = having((call) => isIntrinsic(call, 'eval'));
    this.unseen = having((call) => this.runsUnseenCode(call));
    this.removalsOf = timeline.callsThat((call, { fn }) => {
      return (
        isIntrinsic(call, 'rm') && (!fn || argumentFor(facts, call.node, 'envir', 'pos', 'inherits') !== undefined)
      );
    });
    this.removers = timeline.bySession((part) => this.removalsOf(part).length > 0);
  }

  private runsUnseenCode(call: Call): boolean {
    const { index } = this.timeline;
    const { node } = call;
    const starts = index.accessesOf(node).filter(startsScript);
    if (starts.some(({ access, location }) => access === 'source' && location?.status !== 'found')) return true;
    if (isIntrinsic(call, 'source', 'load_all', 'use', 'tar_source')) return starts.length === 0;
    if (call.unknown) return node.callee.kind === 'name' && UNMODELLED.runsScript.test(node.callee.name);
    return isStatement(node) && this.evaluatesUnknownCode(call);
  }

  evaluatesUnknownCode(call: Call): boolean {
    const { index } = this.timeline;
    if (!isIntrinsic(call, 'eval') || !hasEffect(call, 'eval') || mayBeMasked(index.facts, call.node)) return false;
    const shape = index.shapeOf(call.node.args[0]?.value);
    return shape !== undefined && (shape.kind === 'unknown' || (shape.kind === 'object' && !shape.code));
  }

  private bindersOf(name: string): Map<Session, Part[]> {
    let binders = this.binders.get(name);
    if (!binders) {
      const { timeline } = this;
      const live = (this.definitions.get(name) ?? []).filter(({ binder }) => !timeline.index.isDead(binder));
      const parts = [...live.flatMap(({ binder }) => timeline.running(binder)), ...(this.delayed.get(name) ?? [])];
      this.binders.set(name, (binders = groupBy(inOrder(parts), ({ session }) => session)));
    }
    return binders;
  }

  /** Whether running the part surely gives the name a value. */
  surelyBinds({ node, embedded }: Part, name: string): boolean {
    if (embedded && embedded.launch?.home !== 'global') return false;
    return node?.kind === 'assign' && this.bindersByName(this.definitions.get(name) ?? []).has(node);
  }

  private readonly bindersByName = cached(
    (definitions: readonly Definition[]) =>
      new Set<Expr>(definitions.flatMap(({ binder, node }) => (node.kind === 'name' ? binder : []))),
  );

  /** `rm(list = ls())` */
  private clearsAll(part: Part): boolean {
    const [call] = this.removalsOf(part);
    const listing =
      call && call.node === part.node ? argumentFor(this.timeline.index.facts, call.node, 'list') : undefined;
    if (listing?.kind !== 'call' || call?.node.args.length !== 1) return false;
    return (
      isIntrinsic(this.timeline.index.callAt(listing), 'ls') &&
      listing.args.every(({ name }) => name?.startsWith('all'))
    );
  }

  /** The number of the last part that has surely removed all variables by then. */
  clearedAt(session: Session, at: Moment): number | undefined {
    const [first] = preceding(this.removers.get(session), at, (part) => this.clearsAll(part));
    return first && dominates(first, at) && this.clearsAll(first) ? first.index : undefined;
  }

  /** The parts that may have given the name the value that it has at the moment. */
  lookUp(name: string, session: Session, at: Moment): Part[] {
    const found = preceding(this.bindersOf(name).get(session), at, (part) => this.surelyBinds(part, name));
    const importers = preceding(this.importers.get(session), at);
    if (found.length + importers.length === 0) return [];
    const sure = found[0] && dominates(found[0], at) && this.surelyBinds(found[0], name) ? found[0].index : -1;
    const cleared = name.startsWith('.') ? -1 : (this.clearedAt(session, at) ?? -1);
    return [...found, ...importers].filter(({ index }) => index >= Math.max(sure, cleared));
  }

  sessionsBinding(name: string): Session[] {
    return [...this.bindersOf(name).keys()];
  }

  namesFitting(affixes: Affixes | undefined): string[] {
    return [...this.definitions.keys()].filter((name) => fitsAffixes(name, affixes));
  }

  /** The parts that may have removed the variable before the moment, and after the part numbered `since`. */
  removing(name: string, { session, ...at }: Part, since: number): Part[] {
    const { index } = this.timeline;
    const mayName = ({ node }: Call): boolean => {
      const listing = argumentFor(index.facts, node, 'list');
      if (listing && (index.stringsOf(listing)?.includes(name) ?? true)) return true;
      return argumentsOf(node).some((argument) => nameOrString(argument) === name);
    };
    return preceding(this.removers.get(session), at).filter(
      (part) => (part.index > since || part.loops) && this.removalsOf(part).some(mayName),
    );
  }
}
