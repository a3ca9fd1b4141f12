/** Keeps the seed behind a random draw, and every draw between the two. */
import { cached } from '../../../lattice/index.js';
import type { Expr, FunctionExpr } from '../../flowr/syntax.js';
import { isCallWith } from '../../models/traits.js';
import { statementsOf } from '../../program/graph/statements.js';
import { argumentsOf, type Call, type Code, hasEffect } from './code.js';
import { horizonOf, type Part, preceding, type Rule, type Session } from './parts.js';
import type { Timeline } from './timeline.js';

/** `RNGkind()` also counts as seeding, but starts no new stream. */
export const setsSeed = (call: Call): boolean =>
  hasEffect(call, 'seeds') && call.rows.some(({ signature }) => signature.names.includes('seed'));

const drawsSurely = (call: Call): boolean => hasEffect(call, 'random') && !hasEffect(call, 'seeds');

const STATE = '.Random.seed';

export class Random implements Rule {
  /** The draws that no seed comes before. */
  readonly unseeded: Expr[] = [];
  private readonly movers: Map<Session, Part[]>;
  private readonly seeders: Map<Session, Part[]>;
  private readonly drawsOf: (part: Part) => Call[];
  private readonly jittersOf: (part: Part) => Call[];

  constructor(
    private readonly timeline: Timeline,
    private readonly showsPlot: (part: Part) => boolean,
  ) {
    const seedsOf = timeline.callsThat((call) => hasEffect(call, 'seeds'));
    this.drawsOf = timeline.callsThat(drawsSurely);
    this.jittersOf = timeline.callsThat(({ node }) => isCallWith(node, 'draws when shown'));
    const jitters = timeline.bySession((part) => this.jittersOf(part).length > 0);
    this.firstJitter = (session) => jitters.get(session)?.[0]?.index ?? Infinity;
    this.seeders = timeline.bySession((part) => seedsOf(part).length > 0 || this.namesState(timeline.ownCode(part)));
    this.movers = timeline.bySession((part) => this.moves(part));
  }

  private readonly firstJitter: (session: Session) => number;

  private namesState({ nodes }: Code): boolean {
    return nodes.some((node) => (node.kind === 'name' ? node.name : node.kind === 'literal' && node.value) === STATE);
  }

  /** A function without a model may draw numbers too. */
  private readonly mayMove = cached(
    (code: Code): boolean =>
      code.calls.some((call) => call.unknown || hasEffect(call, 'random')) || this.namesState(code),
  );

  private moves(part: Part): boolean {
    if (this.timeline.codesOf(part).some((code) => this.mayMove(code))) return true;
    return this.firstJitter(part.session) <= part.index && this.showsPlot(part);
  }

  private mayDraw(node: Expr): boolean {
    const { index } = this.timeline;
    return index.withCallees(index.scan([node])).some((code) => this.mayMove(code));
  }

  /** Whether the statement surely sets the seed before it draws. */
  private seedsFirst(statement: Expr | undefined, running: readonly FunctionExpr[] = []): boolean {
    const { index } = this.timeline;
    if (statement?.kind === 'assign') return this.seedsFirst(statement.value, running);
    if (statement?.kind !== 'call' || argumentsOf(statement).some((argument) => this.mayDraw(argument))) return false;
    const call = index.callAt(statement);
    if (setsSeed(call)) return true;
    const [fn, other] = index.facts.calleesOf(statement)?.functions ?? [];
    if (!fn || other || call.unknown || call.rows.length > 0 || running.includes(fn)) return false;
    // A branch may leave the function before the seed is set.
    const first = statementsOf(fn).find((inner) => inner.kind === 'if' || this.mayDraw(inner));
    return this.seedsFirst(first, [...running, fn]);
  }

  needsOf(part: Part): Part[] {
    if (!this.moves(part) || this.seedsFirst(part.node)) return [];
    const firstSeed = this.seeders.get(part.session)?.[0];
    if (!firstSeed || firstSeed.index > horizonOf(part)) {
      this.unseeded.push(
        ...this.drawsOf(part)
          .slice(0, 1)
          .map(({ node }) => node),
      );
      return [];
    }
    // One that surely comes before needs those before it in turn.
    const movers = preceding(this.movers.get(part.session), part, () => true);
    return movers.filter((mover) => horizonOf(mover) >= firstSeed.index);
  }
}
