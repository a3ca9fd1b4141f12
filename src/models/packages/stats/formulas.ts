/** Building and changing formulas, and the frames and matrices that they describe. */
import {
  ANY_COUNT,
  ANY_FORMULA,
  atMost,
  dataset,
  exactly,
  findField,
  isKind,
  matrix,
  NULL,
  type Shape,
  stringOf,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { type EstimatorOptions, type Specification, usingData } from '../../dialects/fits/estimator.js';
import { MODEL_FRAME } from '../../dialects/fits/linear.js';
import { firstClassOf, generic, NUMBER_MATRIX, remembered, returns } from '../../dialects/fits/results.js';
import { coefficientNames } from '../../dialects/formula/design.js';
import { formulaOf, plainVariables, variablesIn } from '../../dialects/formula/formula.js';
import { rewritten, updatedFormula } from '../../dialects/formula/rewriting.js';

/** With `env`, its variables are no longer those of this scope. */
function fromText(call: Call, text: string | undefined): Shape {
  const code = text === undefined ? undefined : call.parse(text);
  const env = call.shape('env');
  const [scope, other] = !call.has('env') ? [call.scope] : env.kind === 'environment' ? (env.targets ?? []) : [];
  return code && scope && !other && isCallTo(code.expr, '~') ? call.quote({ expr: code.expr, scope }) : ANY_FORMULA;
}

function asFormula(call: Call, formal: string): Shape {
  const given = call.shape(formal);
  if (given.kind === 'formula') return given;
  // Of NULL, R makes an empty list with the class of a formula.
  if (given.kind === 'null') return call.unknown();
  return fromText(call, stringOf(given));
}

function formula(call: Call): Shape {
  const given = call.shape('x');
  if (given.kind !== 'model')
    return isKind(given, 'formula', 'vector', 'dataset') ? asFormula(call, 'x') : call.unknown();
  if (!remembered(given, 'coef')) return call.unknown();
  // `lm` and `glm` give what they were given, but with `.` spelled out.
  const written = ['lm', 'glm'].includes(firstClassOf(given) ?? '') ? remembered(given, 'formula') : undefined;
  const parts = written && formulaOf(call, written);
  return parts && !variablesIn(parts.whole).some(({ name }) => name === '.') ? written : ANY_FORMULA;
}

function responseText(call: Call): string | undefined {
  const given = call.shape('response', NULL);
  if (given.kind === 'null') return '';
  const code = given.kind === 'object' ? call.codeOf(given) : undefined;
  return code ? rewritten(code.expr) : stringOf(given);
}

function reformulate(call: Call): Shape {
  const [terms, response, intercept] = [call.strings('termlabels'), responseText(call), call.flag('intercept', true)];
  if (!terms?.length || response === undefined || intercept === undefined) return ANY_FORMULA;
  return fromText(call, `${response} ~ ${terms.join(' + ')}${intercept ? '' : ' - 1'}`.trim());
}

function updateFormula(call: Call): Shape {
  const [old, change] = [formulaOf(call, call.shape('old')), formulaOf(call, call.shape('new'))];
  const updated = old && change && updatedFormula(call, old, change);
  return updated ? call.quote({ expr: updated.whole, scope: updated.scope }) : ANY_FORMULA;
}

function modelFrame({ call, formula, data }: Specification): Shape {
  const names = formula && plainVariables(formula);
  if (!names || data?.kind !== 'dataset' || call.dots.length > 0) return MODEL_FRAME;
  const columns = names.flatMap((name) => findField(data.fields, name) ?? []).filter((column) => !column.optional);
  // `drop.unused.levels` and `xlev` change factors and strings.
  if (columns.length < names.length || call.has('drop.unused.levels') || call.has('xlev')) return MODEL_FRAME;
  return dataset(columns, { flavor: 'data.frame', rows: call.has('subset') ? ANY_COUNT : atMost(data.rows) });
}

function modelMatrix({ call, formula, data }: Specification): Shape {
  const object = call.shape('object');
  if (object.kind === 'model')
    return remembered(object, 'coef')?.kind === 'vector' && call.dots.length === 0 ? NUMBER_MATRIX : call.unknown();
  const columnNames = coefficientNames(formula, data);
  return columnNames ? matrix('number', [ANY_COUNT, exactly(columnNames.length)], { columnNames }) : NUMBER_MATRIX;
}

const GENERIC: EstimatorOptions = { effects: ['generic'] };

export default defineStatistics({
  rows: {
    'as.formula': { ...returns('object, env', (call) => asFormula(call, 'object')), effects: ['lang'], strict: true },
    formula: generic('x, *', formula),
    reformulate: { ...returns('termlabels, *', reformulate), effects: ['lang'] },
    'update.formula': returns('old, *', updateFormula),
    terms: generic('x, ...', (call) => (isKind(call.shape('x'), 'formula') ? ANY_FORMULA : call.unknown())),
    'model.frame': usingData('formula, data:data, subset:masked, ...:masked, *', modelFrame, GENERIC),
    get_all_vars: usingData('formula, data:data, ...:masked', MODEL_FRAME),
    'model.matrix': usingData('object, data:data, *', modelMatrix, GENERIC),
    'poly polym': returns(
      'x, ..., degree, coefs, raw:flag, simple:flag',
      matrix('number', undefined, { classes: undefined }),
    ),
    offset: { signature: 'object', result: (call) => call.shape('object'), wholeUnions: true },
  },
});
