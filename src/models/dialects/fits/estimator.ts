/** What all estimators share: the fit that they return, and the pipeline step that they are. */
import { ANY_FORMULA, type Classed, model, type Shape } from '../../../../lattice/index.js';
import { calleeName } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import type { StepRule, StepSite } from '../../step.js';
import { formulaOf, type ModelFormula, readVariables } from '../formula/formula.js';
import { type Members, NUMBER_MATRIX, NUMBERS, OBJECT, SERIES, words } from './results.js';

/** What the extractor of each name gives for a fit. A fit carries these as its attributes, so they survive a join. */
export interface Extracts {
  readonly coef?: Shape;
  readonly vcov?: Shape;
  readonly fitted?: Shape;
  readonly residuals?: Shape;
  readonly summary?: Shape;
  readonly anova?: Shape;
  readonly confint?: Shape;
  /** The fit that `update` and `step` give, where other terms can change its class. */
  readonly withOtherTerms?: Shape;
}

export const COEFFICIENTS = { coef: NUMBERS, vcov: NUMBER_MATRIX };

/** A regression with one response and one vector of coefficients. */
export const REGRESSION: Extracts = {
  ...COEFFICIENTS,
  fitted: SERIES,
  residuals: SERIES,
  summary: OBJECT,
};

/** Without `classes`, a fit whose class depends on more than the call shows. */
export function fit(classes: string | undefined, members: Members = {}, extracts: Extracts = {}): Classed {
  const known = Object.entries(extracts).filter((entry): entry is [string, Shape] => entry[1] !== undefined);
  return model(classes === undefined ? undefined : words(classes), members, Object.fromEntries(known));
}

export const ANY_FIT = fit(undefined);

/** What an estimator was given. */
export interface Specification {
  readonly call: Call;
  readonly formula?: ModelFormula;
  readonly data?: Shape;
}

const firstOf = (site: StepSite, ...formals: string[]): string | undefined =>
  formals.filter((formal) => site.expr(formal)).map((formal) => site.text(formal))[0];

export const fitStep = (formulaFormal: string): StepRule => ({
  kind: 'model-fit',
  params: (site) => ({
    estimator: calleeName(site.node),
    formula:
      site.shape(formulaFormal).kind === 'formula' || /^(formula|fml)/.test(formulaFormal)
        ? firstOf(site, formulaFormal)
        : undefined,
    family: firstOf(site, 'family'),
    weights: firstOf(site, 'weights'),
    cluster: firstOf(site, 'cluster', 'clusters', 'clustervars'),
    vcov: firstOf(site, 'vcov'),
    subset: firstOf(site, 'subset'),
  }),
});

function remember(result: Shape, { call, data }: Specification, formula: Shape): Shape {
  if (result.kind !== 'model') return result;
  const attributes = [
    ...result.attributes.entries,
    { name: 'formula', shape: formula.kind === 'formula' ? formula : ANY_FORMULA },
    ...(data?.kind === 'dataset' && call.has('data')
      ? [{ name: 'data', shape: { ...data, identities: undefined } }]
      : []),
  ];
  return { ...result, attributes: model(undefined, undefined, attributes).attributes };
}

const USES_MODEL_FRAME = new Set(words('lm glm'));

/** `model.frame` evaluates these among the data, like the formula's variables. */
function readExtras(call: Call, data: Shape): void {
  for (const formal of ['subset', 'weights', 'offset']) {
    const code = call.arg(formal)?.code;
    if (code) call.evaluate(code, { data });
  }
}

export interface EstimatorOptions {
  /** The formula may hold names that are no variables: parameters, or keywords of the package. */
  readonly freeNames?: boolean;
  readonly effects?: Model['effects'];
}

export const FREE: EstimatorOptions = { freeNames: true };

/** The row of a function that fits a model. Its first formal holds the formula, if there is one. */
export function estimator(
  signature: string,
  result: Shape | ((specification: Specification) => Shape),
  { freeNames = false, effects }: EstimatorOptions = {},
): Model {
  const [formulaFormal = ''] = signature.split(/[:,]/);
  return {
    signature,
    effects,
    step: fitStep(formulaFormal),
    result(call) {
      const given = call.shape(formulaFormal);
      const data = call.arg('data')?.shape;
      const specification = { call, formula: formulaOf(call, given), data };
      if (specification.formula) readVariables(call, specification.formula, data, !freeNames);
      if (data?.kind === 'dataset' && USES_MODEL_FRAME.has(call.name)) readExtras(call, data);
      return remember(typeof result === 'function' ? result(specification) : result, specification, given);
    },
  };
}

/** Formals whose position differs between estimators, and which are nearly always given by name. */
export const BY_NAME = '..., subset:masked, weights:masked, offset:masked';
export const FORMULA_DATA = `formula, data:data, ${BY_NAME}`;
