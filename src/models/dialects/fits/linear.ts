/** Fits of `lm` and `glm`, which those of other packages extend. */
import {
  ANY_FORMULA,
  type Classed,
  constant,
  exactly,
  fieldShape,
  matrix,
  type Shape,
  stringOf,
  vector,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { type Extracts, REGRESSION } from './estimator.js';
import {
  anything,
  CALL,
  closed,
  each,
  FLAG,
  FLAGS,
  frameWith,
  instance,
  type Members,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  SERIES,
  someFrame,
  STRING,
  withColumns,
  withWidth,
} from './results.js';

export const T_COLUMNS = ['Estimate', 'Std. Error', 't value', 'Pr(>|t|)'];
export const T_TABLE = withColumns(T_COLUMNS);
export const Z_TABLE = withColumns(['Estimate', 'Std. Error', 'z value', 'Pr(>|z|)']);
export const ANOVA_TABLE = frameWith({}, 'anova');
export const FAMILY_MEMBERS = { ...each('family link', STRING), ...each('linkfun linkinv', { kind: 'function' }) };
export const FAMILY = instance('family', FAMILY_MEMBERS);
export const MODEL_FRAME = someFrame();

/** A summary whose coefficient table is both a member and what `coef` gives. */
export const summaryWith = (classes: string, coefficients: Shape, members: Members = {}): Classed =>
  instance(classes, { coefficients, ...members }, { coef: coefficients });

export const LM_SUMMARY = closed(
  summaryWith('summary.lm', T_TABLE, {
    call: CALL,
    terms: ANY_FORMULA,
    residuals: SERIES,
    aliased: FLAGS,
    df: vector('number', exactly(3)),
    ...each('sigma r.squared adj.r.squared', NUMBER),
    'cov.unscaled': matrix('any'),
  }),
  { fstatistic: vector('number', exactly(3)), ...anything('weights na.action correlation symbolic.cor') },
);

export const GLM_SUMMARY_MEMBERS: Members = {
  ...each('deviance aic df.residual null.deviance df.null iter dispersion', NUMBER),
  ...each('cov.unscaled cov.scaled', NUMBER_MATRIX),
  'deviance.resid': SERIES,
};

export const LINEAR: Extracts = { ...REGRESSION, summary: LM_SUMMARY, anova: ANOVA_TABLE, confint: withWidth(2) };
export const generalized = (table: Shape): Extracts => ({
  ...REGRESSION,
  summary: closed(summaryWith('summary.glm', table, GLM_SUMMARY_MEMBERS), {
    ...anything('call terms family contrasts na.action aliased df correlation symbolic.cor'),
  }),
  anova: ANOVA_TABLE,
  // Profiling gives a vector for a single parameter.
  confint: NUMBERS_OR_MATRIX,
});
export const GENERALIZED = generalized(withWidth(4));

/** The family that `family` is, names or makes. */
export function familyOf(call: Call): string | undefined {
  const given = call.shape('family', constant('gaussian'));
  if (given.kind === 'object') return stringOf(fieldShape(given.fields, 'family'));
  const [maker, other] =
    given.kind === 'function' ? (given.targets ?? []) : given.kind === 'unknown' ? [given.fallback] : [];
  return maker && !other ? /^(?:stats|mgcv)::(.*)/.exec(maker.key)?.[1] : stringOf(given);
}

/** Then its coefficients have z statistics, and otherwise t statistics. */
export function hasFixedDispersion(call: Call): boolean | undefined {
  const family = familyOf(call) ?? '';
  if (family === 'binomial' || family === 'poisson') return true;
  return /^(gaussian|Gamma|inverse\.gaussian|quasi(binomial|poisson))$/.test(family) ? false : undefined;
}

/** A family that is given as a call with arguments, or in a variable, may have another link. */
export function withUsualLink(call: Call, extracts: Extracts): Extracts {
  const [code, family] = [call.arg('family')?.code?.expr, familyOf(call)];
  const isUsual = call.shape('family').kind !== 'object' || (isCallTo(code, family ?? '') && code.args.length === 0);
  return family && isUsual ? { ...extracts, familyWithUsualLink: constant(family) } : extracts;
}

export const LM_MEMBERS: Members = {
  coefficients: NUMBERS,
  ...each('residuals fitted.values', SERIES),
  ...each('rank df.residual', NUMBER),
  call: CALL,
  terms: ANY_FORMULA,
};

export const GLM_MEMBERS: Members = {
  ...LM_MEMBERS,
  ...each('linear.predictors weights prior.weights', SERIES),
  ...each('deviance aic null.deviance iter df.null', NUMBER),
  converged: FLAG,
  family: FAMILY,
};
