/** `aggregate` and `ave`. */
import {
  unknown,
  addUnknownFields,
  ANY_COLUMN,
  ANY_DATASET,
  ATOMIC,
  datasetWith,
  exactCount,
  exactFields,
  type Fields,
  isKind,
  join,
  looseFields,
  mapFields,
  matrix,
  mayBeKind,
  NULL,
  openDataset,
  optionOf,
  resized,
  scalar,
  type Shape,
  UNKNOWN_MEMBER,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, syntaxKey } from '../../../flowr/walk.js';
import type { Call, Scope } from '../../call.js';
import { deparsed } from '../../dialects/base/deparse.js';
import { formulaSides, summands } from '../../dialects/base/formula-sides.js';
import { BASE_FRAME, isTable, matrixColumns } from '../../dialects/base/frame-layout.js';
import { groupOf, summarise } from '../../dialects/base/groups.js';
import { variablesIn } from '../../dialects/base/select.js';
import { overwritten } from '../../dialects/base/write-vector.js';
import { definePackage } from '../../model.js';
import { asDataset, concatFields, dropColumns, withFieldNames } from '../../shared/columns.js';
import { assumeAtomic, bareVector, isPlain } from '../../shared/items.js';

const isDot = (expr: Expr | undefined): boolean => expr?.kind === 'name' && expr.name === '.';

/** Answers of one value each make a vector; longer ones make a matrix column. */
function summaryColumn(call: Call, column: Shape): Shape {
  const answer = assumeAtomic(summarise(call, groupOf(column)));
  const single = answer.kind === 'vector' && exactCount(answer.length) === 1 && call.flag('simplify', true);
  return single
    ? isPlain(answer)
      ? vector(answer.element)
      : ATOMIC
    : unknown('summaries that may have several values');
}

/** A variable of a formula, under the name that a model frame gives it. */
function variableOf(call: Call, data: Shape, expr: Expr, scope: Scope): Fields {
  const shape = assumeAtomic(call.evaluate({ expr, scope }, { data }));
  const name = expr.kind === 'name' ? expr.name : deparsed(expr);
  const column = shape.kind === 'unknown' && expr.kind === 'name' ? ANY_COLUMN : shape;
  return name === undefined || mayBeKind(column, 'matrix')
    ? looseFields([], ANY_COLUMN)
    : exactFields([{ name, shape: column }]);
}

function responsesOf(call: Call, data: Shape, left: Expr, scope: Scope): Fields {
  if (!isCallTo(left, 'cbind')) return variableOf(call, data, left, scope);
  for (const { value } of left.args) if (value) call.evaluate({ expr: value, scope }, { data });
  const names = left.args.map(({ name, value }, i) => name ?? (value?.kind === 'name' ? value.name : `V${i + 1}`));
  return exactFields(names.map((name) => ({ name, shape: ATOMIC })));
}

function aggregateByFormula(call: Call, formula: Shape, data: Shape): Shape {
  const sides = formulaSides(call, formula);
  if (!sides?.left)
    return openDataset([], BASE_FRAME, summaryColumn(call, ATOMIC).kind === 'vector' ? ANY_COLUMN : UNKNOWN_MEMBER);
  const { left, right, scope } = sides;
  const others = (used: Expr): Fields => dropColumns(asDataset(data), variablesIn(used)).fields;
  const terms = summands(right).filter((term) => term.kind !== 'literal');
  const distinct = [...new Map(terms.map((term) => [syntaxKey(term), term])).values()];
  const groups = distinct.map((term) => (isDot(term) ? others(left) : variableOf(call, data, term, scope)));
  const responses = isDot(left) ? mapFields(others(right), () => ATOMIC) : responsesOf(call, data, left, scope);
  return datasetWith(
    concatFields([...groups, mapFields(responses, (column) => summaryColumn(call, column))]),
    BASE_FRAME,
  );
}

function groupColumns(by: Shape): Fields {
  if (by.kind !== 'list' && by.kind !== 'dataset') return looseFields([], ANY_COLUMN);
  const fields = mapFields(by.fields, (column) => optionOf(column, 'vector') ?? ATOMIC);
  return fields.exact
    ? withFieldNames(
        fields,
        fields.entries.map(({ name }, i) => name || `Group.${i + 1}`),
      )
    : addUnknownFields(fields, ATOMIC);
}

function listColumns(call: Call, source: Shape): Fields {
  const frame = source.kind === 'list' ? call.delegate('base::as.data.frame', [{ shape: source }]) : NULL;
  return optionOf(frame, 'dataset')?.fields ?? looseFields([], ANY_COLUMN);
}

function aggregate(call: Call): Shape {
  const [source, by] = [assumeAtomic(call.shape('x')), call.shape('by')];
  if (call.has('formula')) return aggregateByFormula(call, call.shape('formula'), call.shape('data', source));
  if (by.kind === 'formula') return aggregateByFormula(call, by, source);
  if (source.kind === 'formula') return aggregateByFormula(call, source, call.shape('data', by));
  const series =
    (source.kind === 'vector' || source.kind === 'matrix') &&
    source.classes?.some((name) => name === 'ts' || name === 'zoo');
  if (
    series ||
    source.kind === 'object' ||
    (source.kind !== 'dataset' && !isKind(by, 'list', 'dataset') && !call.has('data'))
  ) {
    // The method for `ts` takes the frequency second, so its function may stand where `by` does.
    if (call.has('FUN')) summarise(call, ATOMIC);
    else if (by.kind === 'function') call.repeatedly(() => call.invoke(by, [{ shape: ATOMIC }]));
    if (source.kind === 'vector' && source.classes?.includes('ts')) return ATOMIC;
    if (source.kind === 'matrix' && (series || !call.has('by') || isKind(by, 'vector')))
      return join(matrix('any'), (source.dims?.[1]?.[0] ?? 0) > 1 ? UNREACHABLE : ATOMIC);
    return call.unknown();
  }
  if ((source.kind === 'vector' || source.kind === 'matrix') && isTable(source))
    return openDataset([], BASE_FRAME, UNKNOWN_MEMBER);
  const columns =
    source.kind === 'dataset'
      ? source.fields
      : source.kind === 'vector'
        ? exactFields([{ name: 'x', shape: source }])
        : source.kind === 'matrix'
          ? matrixColumns(source, false, (at) => `V${at}`)
          : listColumns(call, source);
  const fields = concatFields([groupColumns(by), mapFields(columns, (column) => summaryColumn(call, column))]);
  return optionOf(source, 'dataset')?.classes?.includes('sf') ? ANY_DATASET : datasetWith(fields, BASE_FRAME);
}

function ave(call: Call): Shape {
  const source = assumeAtomic(call.shape('x'));
  const answer = call.has('FUN')
    ? call.repeatedly(() => call.invoke(call.shape('FUN'), [{ shape: groupOf(source) }]))
    : scalar('number');
  if (source.kind !== 'vector') return source.kind === 'unknown' ? bareVector() : call.unknown();
  return join(resized(source, source.length), overwritten(source, optionOf(answer, 'vector') ?? ATOMIC, source.length));
}

export default definePackage({
  rows: {
    aggregate: {
      signature: 'x, by, FUN:callee, ...:lazy, simplify:flag, drop:flag, formula, data, subset:masked, na.action',
      result: aggregate,
      wholeUnions: true,
      step: { kind: 'data-aggregate', params: { by: 'by', summary: 'FUN' } },
    },
    'aggregate.formula': {
      signature: 'x, data:data, FUN:callee, ...:lazy, subset:masked, na.action, simplify:flag, drop:flag, formula',
      result: (call) => aggregateByFormula(call, call.shape('formula', call.shape('x')), call.shape('data', NULL)),
      step: { kind: 'data-aggregate', params: { formula: 'x', summary: 'FUN', subset: 'subset' } },
    },
    ave: { signature: 'x, ..., FUN:callee', result: ave, wholeUnions: true },
  },
});
