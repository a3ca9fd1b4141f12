import { matrix, oneOf, orNull, type Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import {
  estimator,
  type Extracts,
  fit,
  FORMULA_DATA,
  OPAQUE_MODEL,
  type Specification,
} from '../dialects/fits/estimator.js';
import { argumentNamed, dataOrSecond, wholeArgument } from '../dialects/fits/ingredients.js';
import { summaryWith } from '../dialects/fits/linear.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { byType, prediction, withErrors } from '../dialects/fits/prediction.js';
import {
  each,
  extending,
  FACTOR,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  returns,
  SERIES,
  SERIES_MATRIX,
  SERIES_OR_MATRIX,
  someFrame,
  withColumns,
  withWidth,
} from '../dialects/fits/results.js';
import { SURVIVAL_CURVES, TIME_TO_EVENT } from '../dialects/fits/survival.js';
import { mentionsCall, summands } from '../dialects/formula/formula.js';
import { useModel } from '../operations/fit.js';
import { row } from '../operations/operation.js';

const PENALTIES = ['pspline', 'ridge', 'frailty', 'frailty.gamma', 'frailty.gaussian', 'frailty.t'];
const COX = {
  coef: orNull(NUMBERS),
  vcov: NUMBER_MATRIX,
  residuals: SERIES,
  anova: someFrame(),
  confint: withWidth(2),
  summary: OBJECT,
};
const SURVREG = { ...COX, coef: NUMBERS };
const coxSummary = (table: Shape): Shape =>
  summaryWith('summary.coxph', table, { ...each('n nevent', NUMBER), ...each('logtest sctest waldtest', NUMBERS) });

/** Clusters and weights may add a column of robust errors. */
function coxTable({ call, formula }: Specification): Shape {
  const mayBeRobust =
    ['cluster', 'weights', 'robust'].some((name) => argumentNamed(call, name)) ||
    mentionsCall(formula?.terms, 'cluster', 'tt');
  return mayBeRobust || call.dots.some(({ name }) => !name)
    ? NUMBER_MATRIX
    : withColumns(['coef', 'exp(coef)', 'se(coef)', 'z', 'Pr(>|z|)']);
}

/** Penalized, multi-state and empty models each add a class. */
function plainClass({ call, formula }: Specification, classes: string): string | undefined {
  if (!formula || call.has('id') || mentionsCall(formula.terms, ...PENALTIES)) return undefined;
  const isCovariate = (term: Expr): boolean =>
    term.kind !== 'literal' && !mentionsCall(term, 'strata', 'offset', 'cluster', '-');
  return summands(formula.terms).some(isCovariate) ? classes : undefined;
}

const cox = (given: Specification): Extracts =>
  plainClass(given, 'coxph')
    ? { ...COX, coef: NUMBERS, summary: coxSummary(coxTable(given)), withOtherTerms: fit(undefined, {}, COX) }
    : COX;

/** For individuals there is a number each, in place of a curve. */
function expectedSurvival({ call }: Specification): Shape {
  const [method, cohort] = [call.string('method', 'ederer'), call.flag('cohort', true)];
  if (method?.startsWith('i') || (cohort === false && !call.has('method'))) return SERIES;
  return method !== undefined && cohort ? OBJECT : oneOf(OBJECT, SERIES);
}

const SURVIVAL = `${FORMULA_DATA}, cluster:masked, id:masked, istate:masked`;

export default defineStatistics({
  rows: {
    Surv: returns('time, type:flag, *', matrix('number', undefined, { classes: ['Surv'] })),
    coxph: estimator(
      SURVIVAL,
      (given) => fit(plainClass(given, 'coxph'), each('loglik linear.predictors', NUMBERS), cox(given)),
      TIME_TO_EVENT,
    ),
    clogit: estimator(SURVIVAL, (given) => fit(plainClass(given, 'clogit coxph'), {}, cox(given)), TIME_TO_EVENT),
    survreg: estimator(
      SURVIVAL,
      (given) =>
        fit(plainClass(given, 'survreg'), each('coefficients scale linear.predictors', NUMBERS), {
          ...SURVREG,
          withOtherTerms: fit(undefined, {}, SURVREG),
        }),
      TIME_TO_EVENT,
    ),
    'summary.coxph summary.survreg': SUMMARY,
    'predict.coxph': prediction('type:flag, se.fit:flag, ...', (call) =>
      withErrors(call, byType(call, 'lp risk expected survival')),
    ),
    'predict.survreg': prediction('type:flag, se.fit:flag, ...', (call) => withErrors(call, SERIES_OR_MATRIX)),
    survfit: estimator(
      `formula, ..., data:data, subset:masked, weights:masked, id:masked, cluster:masked, istate:masked`,
      SURVIVAL_CURVES,
      { ...TIME_TO_EVENT, data: dataOrSecond },
    ),
    survdiff: estimator(FORMULA_DATA, instance('survdiff', { chisq: NUMBER }), TIME_TO_EVENT),
    'strata pspline': returns('...', oneOf(FACTOR, SERIES_MATRIX)),
    'cox.zph': returns('fit, ...', instance('cox.zph', { table: NUMBER_MATRIX })),
    basehaz: returns('fit, ...:lazy', someFrame()),
    'survSplit finegray': returns('formula, ...:lazy', someFrame()),
    tmerge: row(
      useModel,
      {
        signature: 'data1:data, data2:data, id:masked, ...:quoted, tstart:quoted, tstop:quoted, options',
        step: { kind: 'data-join' },
      },
      (call) => ({
        data: undefined,
        ingredients: [wholeArgument(call, 'data1'), wholeArgument(call, 'data2')],
        result: extending(call.shape('data1'), ['tstart', 'tstop', ...call.dots.flatMap(({ name }) => name ?? [])]),
      }),
    ),
    survexp: estimator(`${FORMULA_DATA}, rmap:quoted, method:flag, cohort:flag`, expectedSurvival, OPAQUE_MODEL),
    pyears: estimator(`${FORMULA_DATA}, rmap:quoted`, OBJECT, OPAQUE_MODEL),
    yates: returns('fit, ...', instance('yates')),
    concordance: returns('object, ...:lazy', instance('concordance', { concordance: NUMBERS })),
  },
});
