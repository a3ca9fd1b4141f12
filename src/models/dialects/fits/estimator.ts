/** What all estimators share: the fit that they return, and the pipeline step that they are. */
import { ANY_FORMULA, type Classed, holdsPrivate, model, type Shape } from '../../../../lattice/index.js';
import { calleeName } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { ANY_COLUMNS, type Fit, fitModel, useModel } from '../../operations/fit.js';
import { row } from '../../operations/operation.js';
import { words } from '../../shared/text.js';
import type { StepRule, StepSite } from '../../step.js';
import type { ModelFormula } from '../formula/formula.js';
import { decode, formulaFormalOf, type Layout } from './ingredients.js';
import { remembering } from './memory.js';
import { type Members, NUMBER_MATRIX, NUMBERS, OBJECT, SERIES } from './results.js';

/** What the extractor of each name gives for a fit. A fit carries these as its attributes, so they survive a join. */
export interface Extracts {
  readonly coef?: Shape;
  readonly vcov?: Shape;
  readonly fitted?: Shape;
  readonly residuals?: Shape;
  readonly summary?: Shape;
  readonly anova?: Shape;
  readonly confint?: Shape;
  /** With no option but the new data. */
  readonly predict?: Shape;
  /** With `type = "response"`, where the family decides its form. */
  readonly predictedResponse?: Shape;
  /** With `type` link or response and any `se.fit`, where those leave its form alone. */
  readonly predictedOnAnyScale?: Shape;
  /** The name of a family with a fixed dispersion. */
  readonly familyWithUsualLink?: Shape;
  readonly fixef?: Shape;
  readonly ranef?: Shape;
  readonly VarCorr?: Shape;
  readonly coeftable?: Shape;
  /** The fit that `update` and `step` give, where other terms or options can change its class or its tables. */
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

/** What the code shows of a fit even where no run reaches it. */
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

export interface EstimatorOptions extends Layout {
  readonly effects?: Model['effects'];
}

export const FREE: EstimatorOptions = { freeNames: true };

/** It has ways of naming columns that are not followed. */
export const OPAQUE_MODEL: EstimatorOptions = { freeNames: true, further: () => [ANY_COLUMNS] };

export type Estimate = Shape | ((specification: Specification) => Shape);

function planOf(call: Call, signature: string, estimate: Estimate, layout: Layout): Fit {
  const { data, formula, ingredients } = decode(call, signature, layout);
  const result = typeof estimate === 'function' ? estimate({ call, formula, data: data?.shape }) : estimate;
  const called = calleeName(call.node);
  const isMethod = called !== undefined && call.name.startsWith(`${called}.`);
  const plan = { data, ingredients, result, estimator: isMethod ? called : call.name };
  const isShown = formula && !holdsPrivate(call.shape(formulaFormalOf(signature, layout)));
  const written = isShown ? call.quote({ expr: formula.whole, scope: formula.scope }) : ANY_FORMULA;
  return { ...plan, result: remembering(call, plan, written) };
}

/** The row of a function that fits a model. */
export function estimator(signature: string, estimate: Estimate, options: EstimatorOptions = {}): Model {
  const step = fitStep(formulaFormalOf(signature, options));
  return row(fitModel, { signature, effects: options.effects, step }, (call) =>
    planOf(call, signature, estimate, options),
  );
}

/** The row of a function that takes a formula or a table as an estimator does, and fits no model. */
export const usingData = (signature: string, estimate: Estimate, options: EstimatorOptions = {}): Model =>
  row(useModel, { signature, effects: options.effects }, (call) => planOf(call, signature, estimate, options));

/** Formals whose position differs between estimators, and which are nearly always given by name. */
export const BY_NAME = '..., subset:masked, weights:masked, offset:masked';
export const FORMULA_DATA = `formula, data:data, ${BY_NAME}`;
