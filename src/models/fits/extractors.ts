/** stats: the generics that take something out of a fit, or fit it again. */
import {
  ANY_COUNT,
  ANY_FORMULA,
  type Classed,
  exactly,
  fieldShape,
  hasField,
  looseFields,
  mapFields,
  matrix,
  NULL,
  oneOf,
  ONE,
  openList,
  orNull,
  resized,
  type Shape,
  UNKNOWN_MEMBER,
  vector,
} from '../../../lattice/index.js';
import { calleeName, isCallTo } from '../../flowr/walk.js';
import type { Call } from '../call.js';
import type { Model, Rows } from '../model.js';
import type { StepRule } from '../step.js';
import { ANY_FIT, type Extracts, fitStep } from './estimator.js';
import { formulaOf, mentionsCall, readVariables } from '../dialects/formula/formula.js';
import { LM_SUMMARY, MODEL_FRAME } from './linear.js';
import {
  CALL,
  each,
  firstClassOf,
  frame,
  generic,
  NUMBER,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  remembered,
  SERIES,
  SERIES_MATRIX,
  someFrame,
  STRINGS,
  withWidth,
} from './results.js';

const extract =
  (name: keyof Extracts, formal = 'object') =>
  (call: Call): Shape =>
    remembered(call.shape(formal), name) ?? call.unknown();

/** The `summary` method of a package's fits. */
export const SUMMARY: Model = { signature: 'object, ...', result: extract('summary') };

/** Scripts replace the coefficients of fits and summaries, so the member counts where `coef` just reads it. */
function coef(call: Call): Shape {
  const object = call.shape('object');
  const readsMember =
    object.kind === 'model'
      ? ['lm', 'glm'].includes(firstClassOf(object) ?? '')
      : object.kind === 'object' && firstClassOf(object)?.startsWith('summary.') && remembered(object, 'coef');
  if (!readsMember || !('fields' in object) || call.args.length > 1) return extract('coef')(call);
  return hasField(object.fields, 'coefficients') ? fieldShape(object.fields, 'coefficients') : call.unknown();
}

/** Types of residuals that have a column per term. */
const WIDE_RESIDUALS = ['partial', 'score', 'schoenfeld', 'scaledsch', 'dfbeta', 'dfbetas', 'matrix'];

function residuals(call: Call): Shape {
  const usual = extract('residuals')(call);
  const type = call.string('type', 'response');
  const wide = type === undefined || WIDE_RESIDUALS.some((name) => name.startsWith(type));
  return wide ? oneOf(usual, SERIES_MATRIX) : usual;
}

/** What is left of a member once the model has been fitted to other terms or data. */
function refitted(member: Shape): Shape {
  return member.kind === 'vector' && member.length !== ONE ? resized(member) : member;
}

const TIED_TO_CALL = ['formula', 'data', 'model'];

function refit(fit: Classed, otherTerms: boolean): Shape {
  const general = otherTerms ? remembered(fit, 'withOtherTerms') : undefined;
  if (general) return general;
  const keep = (fields: Classed['fields']): Classed['fields'] =>
    looseFields(
      mapFields(fields, refitted).entries.filter(({ name }) => !TIED_TO_CALL.includes(name)),
      UNKNOWN_MEMBER,
    );
  return { ...fit, fields: keep(fit.fields), attributes: keep(fit.attributes) };
}

/** Arguments with which the estimators that we know give another class of fit. */
const CHANGES_CLASS = ['method', 'split', 'fsplit', 'tau', 'model'];

const LINEAR_ANOVA = {
  ...frame({ Df: NUMBERS, 'Sum Sq': NUMBERS, 'Mean Sq': NUMBERS, 'F value': NUMBERS, 'Pr(>F)': NUMBERS }),
  classes: ['anova'],
};

/** Further arguments may be fits to compare with, which give other columns. */
function anova(call: Call): Shape {
  const isLinear = ['lm', 'aov'].includes(firstClassOf(call.shape('object')) ?? '');
  return isLinear && call.dots.length === 0 ? LINEAR_ANOVA : extract('anova')(call);
}

const GIVES_NO_FIT = ['devFunOnly', 'doFit'];

function update(call: Call): Shape {
  const object = call.shape('object');
  const evaluates = call.flag('evaluate', true);
  if (object.kind !== 'model' || evaluates !== true) return evaluates === false ? CALL : call.unknown();
  if (call.dots.some(({ name }) => GIVES_NO_FIT.includes(name ?? ''))) return call.unknown();
  const formula = formulaOf(call, call.shape('formula.'));
  const data = call.arg('data')?.shape ?? remembered(object, 'data');
  // The old call is evaluated again where `update` stands, so its data need not be what it was.
  if (formula) readVariables(call, formula, data, false);
  const response = formula?.response;
  const sameResponse = !response || (response.kind === 'name' && response.name === '.');
  const changed =
    call.dots.some(({ name }) => CHANGES_CLASS.includes(name ?? '')) ||
    (!sameResponse && (isCallTo(response, 'cbind', 'c') || remembered(object, 'coef')?.kind !== 'vector')) ||
    mentionsCall(formula?.terms, 'Error', 'sw', 'sw0', 'csw', 'csw0') ||
    (firstClassOf(object) === 'aovlist' && call.has('formula.'));
  return changed ? ANY_FIT : refit(object, call.has('formula.'));
}

const REFIT_STEP: StepRule = {
  ...fitStep('formula.'),
  subject: 'object',
  kind: (site) => (site.result.kind === 'model' ? 'model-fit' : undefined),
};

/** Stepwise selection ends in a fit like the one that it started from. */
export const STEPWISE: Model = {
  signature: 'object, scope, ...',
  effects: ['prints'],
  step: { ...fitStep('scope'), subject: 'object' },
  result(call) {
    const object = call.shape('object');
    return object.kind === 'model' ? refit(object, true) : ANY_FIT;
  },
};

const oneResponse = (call: Call, formal: string, single: Shape, several: Shape): Shape => {
  const kind = remembered(call.shape(formal), 'residuals')?.kind;
  return kind === 'vector' ? single : oneOf(single, several);
};

/** A fit that is no regression, such as a meta-analysis, may have diagnostics that are lists. */
const isOtherFit = (shape: Shape): boolean => shape.kind === 'model' && !remembered(shape, 'residuals');

const criterion = (name: string): Model =>
  generic('object, ..., k', (call) => {
    if (call.dots.length > 0) return frame(each(`df ${name}`, NUMBERS));
    return call.shape('object').kind === 'model' ? NUMBERS : call.unknown();
  });

export const extractorRows: Rows = {
  'coef coefficients': generic('object, ...', coef),
  vcov: generic('object, ...', extract('vcov')),
  'fitted fitted.values': generic('object, ...', (call) =>
    call.dots.length > 0 ? call.unknown() : extract('fitted')(call),
  ),
  'residuals resid': generic('object, type:flag, ...', residuals),
  confint: generic('object, parm, level, ...', extract('confint')),
  'confint.default confint.lm': generic('object, parm, level, ...', withWidth(2)),
  anova: generic('object, ...', anova),
  'drop1 add1': generic('object, scope, ...', (call) =>
    remembered(call.shape('object'), 'anova') ? someFrame() : call.unknown(),
  ),
  'summary.lm': {
    signature: 'object, correlation:flag, symbolic.cor:flag, ...',
    result: (call) => (calleeName(call.node) === 'summary.lm' ? LM_SUMMARY : extract('summary')(call)),
  },
  'summary.glm summary.aovlist summary.nls summary.loess summary.prcomp summary.princomp': SUMMARY,
  logLik: generic('object, ...', (call) =>
    call.shape('object').kind === 'model' ? vector('number', ANY_COUNT, { classes: undefined }) : call.unknown(),
  ),
  AIC: criterion('AIC'),
  BIC: criterion('BIC'),
  extractAIC: generic('fit, scale, k, ...', vector('number', exactly(2))),
  nobs: generic('object, ...', (call) =>
    remembered(call.shape('object'), 'coef')?.kind === 'vector' ? NUMBER : call.unknown(),
  ),
  'deviance df.residual': generic('object, ...', (call) => {
    const object = call.shape('object');
    if (object.kind !== 'model') return call.unknown();
    return ['lm', 'glm', 'negbin', 'aov', 'nls'].includes(firstClassOf(object) ?? '') ? NUMBER : orNull(SERIES);
  }),
  sigma: generic('object, ...', NUMBERS),
  weights: generic('object, ...', (call) =>
    remembered(call.shape('object'), 'residuals') ? orNull(SERIES) : call.unknown(),
  ),
  influence: generic('model, ...', (call) =>
    ['lm', 'glm'].includes(firstClassOf(call.shape('model')) ?? '') ? openList({ hat: SERIES }) : call.unknown(),
  ),
  hatvalues: generic('model, ...', SERIES),
  'rstandard rstudent cooks.distance dffits covratio': generic('model, ...', (call) =>
    isOtherFit(call.shape('model')) ? call.unknown() : oneResponse(call, 'model', SERIES, SERIES_MATRIX),
  ),
  'dfbeta dfbetas': generic('model, ...', (call) =>
    isOtherFit(call.shape('model')) ? call.unknown() : matrix('number', null),
  ),
  effects: generic('object, ...', oneOf(SERIES, SERIES_MATRIX)),
  'variable.names case.names': generic('object, ...', orNull(STRINGS)),
  simulate: {
    signature: 'object, nsim, seed, ...',
    effects: ['generic', 'random'],
    result: (call) => (['lm', 'glm'].includes(firstClassOf(call.shape('object')) ?? '') ? someFrame() : call.unknown()),
  },
  update: {
    signature: 'object, formula., ...:masked, data:data, evaluate:flag',
    effects: ['generic', 'eval'],
    step: REFIT_STEP,
    result: update,
  },
  step: STEPWISE,
  getCall: generic('x, ...', oneOf(CALL, NULL)),
  'model.response': generic('data, type:flag'),
  'model.weights model.offset': generic('x', orNull(oneOf(SERIES, NUMBERS_OR_MATRIX))),
  'expand.model.frame': generic('model, extras, ...', MODEL_FRAME),
  'delete.response drop.terms': generic('termobj, ...', ANY_FORMULA),
};
