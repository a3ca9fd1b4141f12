/** `melt` and `dcast`. On a plain data frame they hand over to reshape2, which lays out the same columns. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ATOMIC,
  type Dataset,
  type DatasetDetails,
  datasetWith,
  exactFields,
  hasField,
  isClosed,
  isKind,
  lengthOf,
  listOf,
  NULL,
  openDataset,
  optionOf,
  removeUnknownFields,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { formulaSides, summands } from '../../dialects/base/formula-sides.js';
import { columnNames, matchingNames } from '../../dialects/data-table/scope.js';
import { definePackage } from '../../model.js';
import {
  asDataset,
  concatFields,
  dropColumns,
  failOnMissingColumn,
  keepColumns,
  possibleColumn,
} from '../../shared/columns.js';

const flavorOf = (source: Shape): DatasetDetails => ({
  flavor: optionOf(source, 'dataset')?.flavor === 'data.table' ? 'data.table' : undefined,
});

function measuredColumns(call: Call, data: Dataset): Shape | undefined {
  const measure = call.arg('measure.vars');
  const { expr, scope } = measure?.code ?? {};
  if (!measure?.code || !scope) return measure?.shape;
  if (isCallTo(expr, 'measure', 'measurev')) return listOf();
  if (!isCallTo(expr, 'patterns')) {
    const value = call.evaluate(measure.code);
    return value.kind === 'null' ? undefined : value;
  }
  return expr.args.length === 1 && !expr.args[0]?.name ? matchingNames(call, data, expr, scope) : listOf();
}

function melt(call: Call): Shape {
  const source = call.shape('data');
  if (source.kind !== 'dataset' || (isClosed(source.fields) && lengthOf(source)[0] === 0))
    return openDataset([], flavorOf(source));
  const measure = measuredColumns(call, source);
  const measured = measure && columnNames(source, measure);
  const hasIds = call.shape('id.vars', NULL).kind !== 'null';
  const ids = hasIds ? columnNames(source, call.shape('id.vars')) : undefined;
  const failure = failOnMissingColumn(call, source, [...(ids ?? []), ...(measured ?? [])]);
  if (failure) return failure;
  const kept = ids
    ? keepColumns(source, ids).fields
    : measured && !hasIds
      ? dropColumns(source, measured).fields
      : removeUnknownFields(source.fields);
  const [variable, value] = [call.string('variable.name', 'variable'), call.string('value.name', 'value')];
  const several = measure !== undefined && !isKind(measure, 'vector', 'null');
  const clashes = variable === value || [variable, value].some((name) => name !== undefined && hasField(kept, name));
  const nothingLeft = measure
    ? lengthOf(measure)[0] === 0
    : isClosed(source.fields) && (ids ? lengthOf(dropColumns(source, ids))[0] === 0 : hasIds);
  // Names that clash are numbered.
  if (several || clashes || nothingLeft || variable === undefined || value === undefined)
    return datasetWith(addUnknownFields(kept, ANY_COLUMN), flavorOf(source));
  const labels = call.flag('variable.factor', true) ? vector('factor') : ATOMIC;
  return datasetWith(
    concatFields([
      kept,
      exactFields([
        { name: variable, shape: labels },
        { name: value, shape: ANY_COLUMN },
      ]),
    ]),
    flavorOf(source),
  );
}

function dcast(call: Call): Shape {
  const source = call.shape('data');
  const data = asDataset(source);
  const text = call.string('formula');
  const parsed = text === undefined ? undefined : call.parse(text);
  const sides = formulaSides(call, parsed ? call.quote(parsed) : call.shape('formula'));
  const words = (side: Expr | undefined): string[] =>
    (side ? summands(side) : []).flatMap((term) => (term.kind === 'name' && !/^\.+$/.test(term.name) ? term.name : []));
  const ids = words(sides?.left);
  const summary = call.shape('fun.aggregate', NULL);
  if (summary.kind === 'function') call.repeatedly(() => call.invoke(summary, [{ shape: ANY_COLUMN }, ...call.dots]));
  const unbound = [...ids, ...words(sides?.right)].filter((name) => !call.lookup(name));
  const failure = failOnMissingColumn(call, data, [...unbound, ...(call.strings('value.var', []) ?? [])]);
  const columns = [...new Set(ids)].map((name) => ({
    name,
    shape: call.has('margins') ? ANY_COLUMN : possibleColumn(data, name),
  }));
  return failure ?? openDataset(columns, flavorOf(source));
}

export default definePackage({
  rows: {
    'melt melt.data.table': {
      signature:
        'data:data, id.vars, measure.vars:quoted, variable.name, value.name, ..., na.rm:flag, variable.factor:flag, value.factor:flag',
      result: melt,
      step: {
        kind: 'data-reshape',
        params: (site) => ({ direction: 'long', by: site.texts('id.vars'), columns: site.texts('measure.vars') }),
      },
    },
    'dcast dcast.data.table': {
      signature:
        'data:data, formula, fun.aggregate:callee, ...:lazy, sep, margins, subset:quoted, fill, drop:flag, value.var, verbose:flag',
      result: dcast,
      step: {
        kind: 'data-reshape',
        params: (site) => ({ direction: 'wide', formula: site.text('formula'), columns: site.texts('value.var') }),
      },
    },
  },
});
