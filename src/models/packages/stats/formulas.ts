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
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, sourceText } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { MODEL_FRAME } from '../../dialects/fits/linear.js';
import { generic, NUMBER_MATRIX, remembered, returns } from '../../dialects/fits/results.js';
import {
  coefficientNames,
  formulaOf,
  plainVariables,
  readVariables,
  summands,
} from '../../dialects/formula/formula.js';
import { allKnown } from '../../shared/text.js';

function fromText(call: Call, text: string | undefined): Shape {
  const code = text === undefined ? undefined : call.parse(text);
  return code && isCallTo(code.expr, '~') ? call.quote(code) : ANY_FORMULA;
}

function asFormula(call: Call, formal: string): Shape {
  const given = call.shape(formal);
  if (given.kind === 'formula') return given;
  // Of NULL, R makes an empty list with the class of a formula.
  if (given.kind === 'null') return call.unknown();
  // With another environment, the variables are no longer those of this scope.
  return call.has('env') ? ANY_FORMULA : fromText(call, stringOf(given));
}

function formula(call: Call): Shape {
  const given = call.shape('x');
  if (given.kind !== 'model')
    return isKind(given, 'formula', 'vector', 'dataset') ? asFormula(call, 'x') : call.unknown();
  return remembered(given, 'coef') ? ANY_FORMULA : call.unknown();
}

function reformulate(call: Call): Shape {
  const terms = call.strings('termlabels');
  const response = call.shape('response', NULL).kind === 'null' ? '' : call.string('response');
  const intercept = call.flag('intercept', true);
  if (!terms?.length || response === undefined || intercept === undefined || call.has('env')) return ANY_FORMULA;
  return fromText(call, `${response} ~ ${terms.join(' + ')}${intercept ? '' : ' - 1'}`.trim());
}

/** R also simplifies the result, so only a formula that needs none of that keeps its text. */
function updateFormula(call: Call): Shape {
  const [old, change] = [formulaOf(call, call.shape('old')), formulaOf(call, call.shape('new'))];
  if (!old?.response || !change || old.scope !== call.scope) return ANY_FORMULA;
  const withOld = (parts: readonly Expr[], dot: readonly Expr[]): Expr[] =>
    parts.flatMap((part) => (part.kind === 'name' && part.name === '.' ? dot : part));
  const [response] = withOld([change.response ?? old.response], [old.response]);
  const terms = withOld(summands(change.terms), summands(old.terms));
  const names = allKnown([response, ...terms].map((part) => (part?.kind === 'name' ? sourceText(part) : undefined)));
  const updated = fromText(call, names && `${names[0] ?? ''} ~ ${names.slice(1).join(' + ')}`);
  const parts = formulaOf(call, updated);
  return parts && plainVariables(parts) ? updated : ANY_FORMULA;
}

function modelFrame(call: Call): Shape {
  const parts = formulaOf(call, call.shape('formula'));
  const data = call.arg('data')?.shape;
  if (parts) readVariables(call, parts, data, true);
  const names = parts && plainVariables(parts);
  if (!names || data?.kind !== 'dataset' || call.dots.length > 0) return MODEL_FRAME;
  const columns = names.flatMap((name) => findField(data.fields, name) ?? []).filter((column) => !column.optional);
  // `drop.unused.levels` and `xlev` change factors and strings.
  if (columns.length < names.length || call.has('drop.unused.levels') || call.has('xlev')) return MODEL_FRAME;
  return dataset(columns, { flavor: 'data.frame', rows: call.has('subset') ? ANY_COUNT : atMost(data.rows) });
}

function modelMatrix(call: Call): Shape {
  const object = call.shape('object');
  if (object.kind === 'model')
    return remembered(object, 'coef')?.kind === 'vector' && call.dots.length === 0 ? NUMBER_MATRIX : call.unknown();
  const parts = formulaOf(call, object);
  const data = call.arg('data')?.shape;
  if (parts) readVariables(call, parts, data, true);
  const columnNames = coefficientNames(parts, data);
  return columnNames ? matrix('number', [ANY_COUNT, exactly(columnNames.length)], { columnNames }) : NUMBER_MATRIX;
}

export default defineStatistics({
  rows: {
    'as.formula': { ...returns('object, env', (call) => asFormula(call, 'object')), effects: ['lang'], strict: true },
    formula: generic('x, env, ...', formula),
    reformulate: { ...returns('termlabels, response, intercept:flag, env', reformulate), effects: ['lang'] },
    'update.formula': returns('old, new, ...', updateFormula),
    terms: generic('x, ...', (call) => (isKind(call.shape('x'), 'formula') ? ANY_FORMULA : call.unknown())),
    'model.frame': generic(
      'formula, data:data, subset:masked, na.action, drop.unused.levels:flag, xlev, ...:masked',
      modelFrame,
    ),
    get_all_vars: returns('formula, data:data, ...:masked', MODEL_FRAME),
    'model.matrix': generic('object, data:data, contrasts.arg, xlev, ...', modelMatrix),
    'poly polym': returns(
      'x, ..., degree, coefs, raw:flag, simple:flag',
      matrix('number', undefined, { classes: undefined }),
    ),
    offset: { signature: 'object', result: (call) => call.shape('object'), wholeUnions: true },
  },
});
