/** An operation is one thing that can be done to data, whichever package spells it. Rows decode their arguments into some. */
import {
  CALL_DROPS_ROWS,
  CALL_KEEPS_ROWS,
  CALL_MAKES_ROWS,
  type Dataset,
  type Dependence,
  INDEPENDENT,
  type Shape,
  source,
  WHOLE,
  withRowsChosenBy,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Model } from '../model.js';
import type { StepFacts, StepKind, StepRule } from '../step.js';
import { meetingDemands, type UnmetDemand } from './demands.js';
import type { Traced } from './traced.js';

/** A plan is what a row has made of its arguments. */
interface Rules<Plan, Result extends Shape> {
  /** Absent if it is no step of a pipeline. */
  readonly step?: StepKind;
  /** The first that is unmet fails the call. */
  readonly demands?: (plan: Plan, call: Call) => readonly (UnmetDemand | undefined)[];
  readonly shape: (plan: Plan, call: Call) => Result;
  readonly dependence: (plan: Plan, result: Result, call: Call) => Dependence;
  /** It leaves the rows, and the cells of the columns that its dependence does not name, exactly as they are. */
  readonly keepsRows?: boolean;
  /** It can drop some rows of the sample. */
  readonly dropsRows?: (plan: Plan) => boolean;
  readonly describe?: (plan: Plan) => Omit<StepFacts, 'kind'>;
}

export interface Operation<Plan, Result extends Shape = Dataset> {
  (call: Call, plan: Plan): Traced<Result>;
  readonly step: StepKind | undefined;
}

export function operation<Plan, Result extends Shape = Dataset>(rules: Rules<Plan, Result>): Operation<Plan, Result> {
  const { step, demands, describe } = rules;
  const perform = (call: Call, plan: Plan): Traced<Result> => {
    if (step && describe) call.describeStep({ kind: step, ...describe(plan) });
    const unmet = demands?.(plan, call).find(Boolean);
    if (unmet) throw unmet;
    const shape = rules.shape(plan, call);
    if (!call.traces) return { shape, from: INDEPENDENT };
    const doing = rules.keepsRows ? CALL_KEEPS_ROWS : rules.dropsRows?.(plan) ? CALL_DROPS_ROWS : CALL_MAKES_ROWS;
    const from = withRowsChosenBy(rules.dependence(plan, shape, call), source(doing, WHOLE));
    call.payFor(from);
    return { shape, from };
  };
  return Object.assign(perform, { step });
}

type Traits = Omit<Model, 'result' | 'step' | 'test' | 'intrinsic' | 'operates'>;

export interface CompoundTraits extends Traits {
  readonly step?: StepRule;
}

export interface RowTraits extends Traits {
  /** What its step shows of the code, or a kind other than the operation's; `false` if it is no step. */
  readonly step?: Partial<StepRule> | false;
}

/** A row that is made of several operations. A bare shape depends on all arguments; `undefined` is unknown. */
export const compound = (traits: CompoundTraits, run: (call: Call) => Traced | Shape | undefined): Model => ({
  ...traits,
  operates: true,
  result: (call) =>
    meetingDemands(call, () => {
      const result = run(call) ?? call.unknown();
      if ('kind' in result) return result;
      if (call.traces) call.dependsOn(result.from);
      return result.shape;
    }),
});

/** A row that is one operation. Without a plan, its result is unknown. */
export function row<Plan>(
  perform: Operation<Plan, Shape>,
  { step = {}, ...traits }: RowTraits,
  decode: (call: Call) => Plan | undefined,
): Model {
  const kind = step && (step.kind ?? perform.step);
  return compound({ ...traits, step: kind ? { ...step, kind } : undefined }, (call) => {
    const plan = decode(call);
    return plan === undefined ? undefined : perform(call, plan);
  });
}
