/** What a script takes from another that people run before it in the same session. */
import { cached, isKind, optionOf } from '../../../lattice/index.js';
import type { Name } from '../../flowr/syntax.js';
import type { Facts } from '../../interpreter/facts.js';
import { hasTrait } from '../../models/traits.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import type { Globals } from './globals.js';
import { endOf, type Part, type Session } from './parts.js';
import { mayBeMasked } from './scopes.js';
import type { Timeline } from './timeline.js';

const columnNames = cached(
  ({ definitions }: Facts): ReadonlySet<string> =>
    new Set(
      definitions.flatMap(({ shape }) => optionOf(shape, 'dataset')?.fields.entries.map(({ name }) => name) ?? []),
    ),
);

export class Inheritance {
  /** For a session, those that must have run before it without a restart. */
  readonly givers = new Map<Session, Set<Session>>();
  /** Reads of variables that no script defines. */
  readonly unbound: { readonly use: Name; readonly reader: Part }[] = [];

  constructor(
    private readonly timeline: Timeline,
    private readonly globals: Globals,
  ) {}

  link(giver: Session, taker: Session): void {
    this.givers.set(taker, (this.givers.get(taker) ?? new Set<Session>()).add(giver));
  }

  /** The nearest of the entry scripts before the taker; else, if `mayFollow`, the first after it. */
  choose(sessions: readonly Session[], taker: Session, mayFollow: boolean): Session | undefined {
    const others = sessions.filter((session) => !session.outer && session !== taker);
    const earlier = others.findLast(({ start }) => start < taker.start);
    return taker.outer ? undefined : (earlier ?? (mayFollow ? others[0] : undefined));
  }

  /** For a name that nothing in the reader's own session binds. */
  giversOf(use: Name, reader: Part): readonly Part[] {
    const { facts, run } = this.timeline.index;
    const { name, parent } = use;
    const { session } = reader;
    const isCalled = parent?.kind === 'call' && parent.callee === use;
    if (facts.originsOf(use).length > 0 || (facts.shapeOf(use) && !facts.isFree(use))) return [];
    const isProvided = run.models.attachedFunction(name, [...facts.packages, ...DEFAULT_PACKAGES]) !== undefined;
    if (isProvided && (isCalled || !hasTrait(name, 'named like data'))) return [];
    const mayBeColumn = !isCalled && (!facts.shapeOf(use) || mayBeMasked(facts, use));
    if (mayBeColumn && columnNames(facts).has(name)) return [];
    const fits = this.globals.definitions
      .get(name)
      ?.some(({ shape, role }) => (isCalled ? isKind(shape, 'function') : role !== 'loop'));
    const mayInherit = fits && (isCalled || this.globals.clearedAt(session, reader) === undefined);
    const giver = mayInherit ? this.choose(this.globals.sessionsBinding(name), session, !mayBeColumn) : undefined;
    const parts = giver ? this.globals.lookUp(name, giver, endOf(giver)) : [];
    if (giver && parts.length > 0) this.link(giver, session);
    else if (!isCalled && !mayBeColumn && !isProvided) this.unbound.push({ use, reader });
    return parts;
  }
}
