/** Linear and generalized linear models, and the analysis of variance. */
import {
  ANY_COUNT,
  atLeast,
  cached,
  constant,
  exactFields,
  exactly,
  join,
  list,
  listOf,
  mapFields,
  matrix,
  object,
  openList,
  orNull,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import { words } from '../../shared/text.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import {
  ANY_FIT,
  estimator,
  type Extracts,
  fit,
  FORMULA_DATA,
  type Specification,
  usingData,
} from '../../dialects/fits/estimator.js';
import {
  FAMILY,
  FAMILY_MEMBERS,
  GENERALIZED,
  generalized,
  GLM_MEMBERS,
  hasFixedDispersion,
  LINEAR,
  LM_MEMBERS,
  MODEL_FRAME,
  T_TABLE,
  withUsualLink,
  Z_TABLE,
} from '../../dialects/fits/linear.js';
import { anovaTable } from '../../dialects/fits/result-tables.js';
import {
  anything,
  byFlag,
  closed,
  each,
  firstClassOf,
  FLAG,
  instance,
  type Members,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  returns,
  SERIES,
  SERIES_MATRIX,
} from '../../dialects/fits/results.js';
import { coefficientNames } from '../../dialects/formula/design.js';
import { isMultivariate, mentionsCall } from '../../dialects/formula/formula.js';
import { modelTerms } from '../../dialects/formula/rewriting.js';

const LM_OPTIONAL = anything('effects assign qr na.action offset contrasts xlevels x y');

/** An intercept is estimated whatever else is aliased, unless no observation has weight. */
const hasEstimates = ({ call, formula }: Specification): boolean =>
  !call.has('weights') && formula !== undefined && modelTerms(formula)?.intercept === true;

function namedCoefficients(specification: Specification): Members {
  const names = coefficientNames(specification.formula, specification.data);
  const count = hasEstimates(specification) ? atLeast(1) : ANY_COUNT;
  return { coefficients: names ? vector('number', exactly(names.length), { names }) : vector('number', count) };
}

const withSomeRows = (member: Shape): Shape =>
  member.kind === 'matrix' && member.columnNames && member.dims?.[1]
    ? { ...member, dims: [atLeast(1), member.dims[1]] }
    : member;

/** The same, with a table of coefficients that is not empty. */
const withEstimates = cached((extracts: Extracts): Extracts => {
  const { summary } = extracts;
  if (summary?.kind !== 'object') return extracts;
  const [fields, attributes] = [mapFields(summary.fields, withSomeRows), mapFields(summary.attributes, withSomeRows)];
  return { withOtherTerms: fit('lm', LM_MEMBERS, LINEAR), ...extracts, summary: { ...summary, fields, attributes } };
});

/** Closes a fit's members; the model frame is among them unless the call turns it off. */
function withModelFrame(
  { call }: Specification,
  classes: string,
  members: Members,
  extracts: Extracts,
  optional: Members,
): Shape {
  return call.flag('model', true)
    ? closed(fit(classes, { ...members, model: MODEL_FRAME }, extracts), optional)
    : closed(fit(classes, members, extracts), { ...optional, model: MODEL_FRAME });
}

const multivariateFit = (classes: string): Shape =>
  fit(
    classes,
    { ...LM_MEMBERS, coefficients: NUMBER_MATRIX, ...each('residuals fitted.values', SERIES_MATRIX) },
    { coef: NUMBER_MATRIX, vcov: NUMBER_MATRIX, fitted: SERIES_MATRIX, residuals: SERIES_MATRIX, summary: OBJECT },
  );

/** `single` for one response, `several` for a matrix of them. */
function byResponse({ call, formula, data }: Specification, single: Shape, several: Shape): Shape {
  const multivariate = isMultivariate(call, formula, data);
  if (multivariate === undefined) return join(single, several);
  return multivariate ? several : single;
}

function lm(specification: Specification): Shape {
  const method = specification.call.string('method', 'qr');
  if (method !== 'qr') return method === 'model.frame' ? MODEL_FRAME : specification.call.unknown();
  const members = { ...LM_MEMBERS, ...namedCoefficients(specification) };
  const single = withModelFrame(
    specification,
    'lm',
    members,
    hasEstimates(specification) ? withEstimates(LINEAR) : LINEAR,
    { ...LM_OPTIONAL, weights: orNull(SERIES) },
  );
  return byResponse(specification, single, multivariateFit('mlm lm'));
}

const ANY_GLM = fit('glm lm', GLM_MEMBERS, GENERALIZED);
const [WITH_Z, WITH_T] = [Z_TABLE, T_TABLE].map((table) => ({ ...generalized(table), withOtherTerms: ANY_GLM })) as [
  Extracts,
  Extracts,
];

function glm(specification: Specification): Shape {
  const method = specification.call.string('method', 'glm.fit');
  // Another fitting function may add classes of its own.
  if (method !== 'glm.fit') return method === 'model.frame' ? MODEL_FRAME : ANY_FIT;
  const members = { ...GLM_MEMBERS, ...namedCoefficients(specification) };
  const optional = { ...LM_OPTIONAL, ...anything('R boundary formula data control method') };
  const isFixed = hasFixedDispersion(specification.call);
  const extracts = isFixed === undefined ? GENERALIZED : isFixed ? withUsualLink(specification.call, WITH_Z) : WITH_T;
  return withModelFrame(
    specification,
    'glm lm',
    members,
    isFixed !== undefined && hasEstimates(specification) ? withEstimates(extracts) : extracts,
    optional,
  );
}

const AOV_SUMMARY: Shape = {
  ...instance('summary.aov listof'),
  fields: exactFields([{ name: '', shape: anovaTable('Df, Sum Sq, Mean Sq, F value?, Pr(>F)?') }]),
};

function aov(specification: Specification): Shape {
  const { formula } = specification;
  if (!formula) return ANY_FIT;
  if (mentionsCall(formula.terms, 'Error')) return fit('aovlist listof', {}, { summary: OBJECT, coef: OBJECT });
  const single = fit('aov lm', LM_MEMBERS, { ...LINEAR, summary: AOV_SUMMARY });
  return byResponse(specification, single, multivariateFit('maov aov mlm lm'));
}

const hasFamily = (fitted: Shape): boolean => words('lm glm negbin glmerMod').includes(firstClassOf(fitted) ?? '');

const LEAST_SQUARES = openList({ ...each('coefficients residuals', NUMBERS_OR_MATRIX) });

export default defineStatistics({
  rows: {
    lm: estimator(
      `formula, data:data, subset:masked, weights:masked, na.action, method:flag, model:flag, x:flag, y:flag, qr:flag,
     singular.ok:flag, contrasts, offset:masked, ...`,
      lm,
    ),
    glm: estimator(
      `formula, family, data:data, weights:masked, subset:masked, na.action, start, etastart:masked, mustart:masked,
     offset:masked, control:not-data, model:flag, method, x:flag, y:flag, singular.ok:flag, contrasts, ...`,
      glm,
    ),
    aov: estimator(FORMULA_DATA, aov, { specials: { Error: 'strata' } }),
    manova: estimator(FORMULA_DATA, ANY_FIT),
    'lm.fit lm.wfit lsfit': returns('x:not-data, y, ...', openList({})),
    '.lm.fit': returns('x:not-data, *', LEAST_SQUARES),
    'glm.fit': returns('x:not-data, y, ...', openList({ coefficients: NUMBERS, deviance: NUMBER, converged: FLAG })),
    'glm.control': returns('epsilon, *', list(anything('epsilon maxit trace'))),
    'binomial gaussian Gamma inverse.gaussian poisson quasibinomial quasipoisson': returns('link:quoted', ({ name }) =>
      instance('family', { ...FAMILY_MEMBERS, family: constant(name) }),
    ),
    quasi: returns('link:quoted, variance:quoted', FAMILY),
    family: returns('object, ...', (call) =>
      hasFamily(call.shape('object')) ? object(undefined, FAMILY_MEMBERS) : OBJECT,
    ),
    'model.tables': returns('x, ...', OBJECT),
    alias: returns('object, ...', OBJECT),
    'dummy.coef': returns('object, ...', join(OBJECT, listOf())),
    proj: returns('object, ...', (call) =>
      firstClassOf(call.shape('object')) === 'aovlist' ? OBJECT : call.unknown(),
    ),
    'contr.treatment contr.sum contr.helmert contr.poly contr.SAS': returns(
      'n, ..., sparse:flag',
      byFlag('sparse', false, OBJECT, NUMBER_MATRIX),
    ),
    'influence.measures': returns('model, ...', instance('infl', { infmat: matrix('number', null) })),
    'lm.influence': returns('model, do.coef:flag', openList({ hat: NUMBERS })),
    replications: usingData('formula, data:data, na.action', orNull(join(NUMBERS, listOf()))),
  },
});
