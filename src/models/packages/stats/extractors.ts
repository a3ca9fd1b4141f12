/** The generics that take something out of a fit, or fit it again. */
import {
  ANY_COUNT,
  ANY_FORMULA,
  exactly,
  fieldShape,
  hasField,
  matrix,
  NULL,
  oneOf,
  openList,
  orNull,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import { calleeName } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { LM_SUMMARY, MODEL_FRAME } from '../../dialects/fits/linear.js';
import { extract, SUMMARY } from '../../dialects/fits/methods.js';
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
  withColumns,
  withWidth,
} from '../../dialects/fits/results.js';
import { formulaOf } from '../../dialects/formula/formula.js';
import { modelTerms } from '../../dialects/formula/rewriting.js';
import type { Model } from '../../model.js';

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

/** The columns are named by their percentages. */
function limits(call: Call): Shape {
  const level = call.number('level', 0.95);
  const percent = Math.round((level ?? 0) * 100);
  if (percent / 100 !== level || percent <= 0 || percent >= 100) return withWidth(2);
  return withColumns([`${(100 - percent) / 2} %`, `${(100 + percent) / 2} %`]);
}

function confint(call: Call): Shape {
  const [object, usual] = [call.shape('object'), extract('confint')(call)];
  if (usual.kind === 'matrix') return usual.dims?.[1]?.[1] === 2 ? limits(call) : usual;
  const formula = firstClassOf(object) === 'glm' && formulaOf(call, remembered(object, 'formula') ?? ANY_FORMULA);
  const model = formula && !call.has('parm') ? modelTerms(formula) : undefined;
  return model?.intercept && model.terms.length > 0 ? limits(call) : usual;
}

/** Types of residuals that have a column per term. */
const WIDE_RESIDUALS = ['partial', 'score', 'schoenfeld', 'scaledsch', 'dfbeta', 'dfbetas', 'matrix'];

function residuals(call: Call): Shape {
  const usual = extract('residuals')(call);
  const type = call.string('type', 'response');
  const wide = type === undefined || WIDE_RESIDUALS.some((name) => name.startsWith(type));
  return wide ? oneOf(usual, SERIES_MATRIX) : usual;
}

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

export default defineStatistics({
  rows: {
    'coef coefficients': generic('object, ...', coef),
    vcov: generic('object, ...', extract('vcov')),
    'fitted fitted.values': generic('object, ...', (call) =>
      call.dots.length > 0 ? call.unknown() : extract('fitted')(call),
    ),
    'residuals resid': generic('object, type:flag, ...', residuals),
    'confint confint.glm': generic('object, parm, level, ...', confint),
    'confint.default confint.lm': generic('object, *', limits),
    'summary.lm': {
      signature: 'object, *',
      result: (call) => (calleeName(call.node) === 'summary.lm' ? LM_SUMMARY : extract('summary')(call)),
    },
    'summary.glm summary.aovlist summary.nls summary.loess summary.prcomp summary.princomp': SUMMARY,
    logLik: generic('object, ...', (call) =>
      call.shape('object').kind === 'model' ? vector('number', ANY_COUNT, { classes: undefined }) : call.unknown(),
    ),
    AIC: criterion('AIC'),
    BIC: criterion('BIC'),
    extractAIC: generic('fit, *', vector('number', exactly(2))),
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
      signature: 'object, *',
      effects: ['generic', 'random'],
      result: (call) =>
        ['lm', 'glm'].includes(firstClassOf(call.shape('object')) ?? '') ? someFrame() : call.unknown(),
    },
    getCall: generic('x, ...', oneOf(CALL, NULL)),
    'model.response': generic('data, type:flag'),
    'model.weights model.offset': generic('x', orNull(oneOf(SERIES, NUMBERS_OR_MATRIX))),
    'expand.model.frame': generic('model, extras, ...', MODEL_FRAME),
    'delete.response drop.terms': generic('termobj:object, ...', ANY_FORMULA),
  },
});
