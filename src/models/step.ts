/** How a row says which pipeline primitive a call is. The recognizer reads this after the interpreter has finished. */
import { sameItems, type Shape } from '../../lattice/index.js';
import type { Argument, CallExpr, Expr } from '../flowr/syntax.js';

export const STEP_KINDS = [
  'data-load',
  'data-create',
  'data-filter',
  'data-select',
  'data-mutate',
  'data-rename',
  'data-sort',
  'data-group',
  'data-aggregate',
  'data-join',
  'data-bind',
  'data-reshape',
  'data-save',
  'model-fit',
  'table',
  'plot',
  'webr-opaque',
] as const;

export type StepKind = (typeof STEP_KINDS)[number];

/** The parts that a variable can play in a model. Each is a param of the fit's step. */
export const FIT_PARTS = [
  'outcome',
  'treatment',
  'covariates',
  'instruments',
  'fixedEffects',
  'groups',
  'strata',
  'index',
  'offset',
  'weights',
  'cluster',
  'subset',
] as const;

export type FitPart = (typeof FIT_PARTS)[number];

export type StepParam = string | number | boolean | readonly string[];
export type StepParams = Readonly<Record<string, StepParam | undefined>>;

/** What an operation has told of its step, from the arguments' values. It goes before what the rule reads off the code. */
export interface StepFacts {
  readonly kind: StepKind;
  readonly params: StepParams;
  readonly restricts?: boolean;
}

const sameParam = (a: StepParam | undefined, b: StepParam | undefined): boolean =>
  typeof a === 'object' && typeof b === 'object' ? sameItems(a, b) : a === b;

/** Of two visits to one call, only what both say holds. */
export function joinSteps(known: readonly StepFacts[] = [], added: readonly StepFacts[] = []): readonly StepFacts[] {
  return added.reduce((steps, { kind, params, restricts }) => {
    const at = steps.findIndex((step) => step.kind === kind);
    const old = steps[at];
    if (!old) return [...steps, { kind, params, restricts }];
    const agreed = Object.entries(old.params).filter(([key, value]) => sameParam(value, params[key]));
    return steps.with(at, { kind, params: Object.fromEntries(agreed), restricts: restricts === true || old.restricts });
  }, known);
}

/** A call as written, with its arguments matched and the shapes that the interpreter found. */
export interface StepSite {
  readonly node: CallExpr;
  readonly result: Shape;
  readonly dots: readonly Argument[];
  expr(formal: string): Expr | undefined;
  shape(of: string | Expr): Shape;
  /** The constant string or formula that it evaluates to, else its source on one line. */
  text(of: string | Expr): string | undefined;
  /** The constant strings that it evaluates to, else its source as the only item. */
  texts(of: string | Expr): readonly string[] | undefined;
}

export interface StepRule {
  /** A function may give no kind, for calls that are no step. */
  readonly kind: StepKind | ((site: StepSite) => StepKind | undefined);
  /**
   * The formal that holds the object operated on, or `...`. Default: the one with the role `data`, else the first.
   * Its shape decides whether a `data-*` step is one; for `data-load` and `data-create`, the result's shape does.
   */
  readonly subject?: string;
  /** The function is as common on vectors or matrices (`head`, `rbind`), so an unknown subject is not assumed to be data. */
  readonly anyObject?: boolean;
  /**
   * What a reader needs. A table maps each param to the formal that holds it; `...` gives a list of the dots.
   * Usual keys: path, condition, columns, by, type, estimator, formula, weights, cluster, subset.
   */
  readonly params?: Readonly<Record<string, string>> | ((site: StepSite) => StepParams);
  /**
   * Its part in a figure that several calls make. `opens` and `closes` a device, whose file the plots in between go to
   * (kind `webr-opaque`); `adds` to the last plot, as `lines` does; `saves` the last plot unless it is given a subject.
   */
  readonly figure?: 'opens' | 'closes' | 'adds' | 'saves';
  /** What is printed from here on goes to its file; without a file, it ends that. */
  readonly diverts?: boolean;
  /** It can drop rows without being a `data-filter`: an inner join. */
  readonly restricts?: boolean | ((site: StepSite) => boolean);
}
