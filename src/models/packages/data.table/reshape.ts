/** `melt` and `dcast`. On a plain data frame they hand over to reshape2, which lays out the same columns. */
import {
  addUnknownFields,
  allDiffer,
  ANY_COLUMN,
  ATOMIC,
  type Dataset,
  type DatasetDetails,
  datasetWith,
  exactFields,
  exactNames,
  type Fields,
  groupBy,
  hasField,
  isClosed,
  isKind,
  lengthOf,
  looseFields,
  mixtureOf,
  type Names,
  NO_FIELDS,
  NULL,
  OPEN_FIELDS,
  optionOf,
  removeUnknownFields,
  type Shape,
  stringOf,
  vector,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../../flowr/walk.js';
import type { Arg, Call } from '../../call.js';
import { formulaSides, summands } from '../../dialects/base/formula-sides.js';
import { columnNames, namesMatching } from '../../dialects/data-table/scope.js';
import { definePackage } from '../../model.js';
import { row } from '../../operations/operation.js';
import { lengthen, type Lengthening, widen, type Widening } from '../../operations/reshape.js';
import { given, sourcesOf } from '../../operations/traced.js';
import { type Naming, wideColumns } from '../../operations/wide-columns.js';
import { mayBeGiven } from '../../shared/cells.js';
import { asDataset, dropColumns, keepColumns, possibleColumn } from '../../shared/columns.js';
import { holdingTexts } from '../../shared/distinct.js';
import { numberedNames } from '../../shared/names.js';
import { detect } from '../../shared/regex.js';
import { allKnown } from '../../shared/text.js';
import { matchArguments } from '../../signature.js';

const flavorOf = (source: Shape): DatasetDetails => ({
  flavor: optionOf(source, 'dataset')?.flavor === 'data.table' ? 'data.table' : undefined,
});

/** What `measure.vars` asks for. Each part is `undefined` when it is not known. */
interface Measures {
  /** The columns that go into each column of values. */
  readonly stacks: readonly Names[] | undefined;
  readonly labels: Names | undefined;
  readonly values: Names | undefined;
  /** Though the stacks are not known. */
  readonly mayBeEmpty?: boolean;
}

const UNKNOWN_MEASURES: Measures = { stacks: undefined, labels: undefined, values: undefined };

/** Several stacks have names of their own, or those of `value.name`, which is numbered if it is one. */
function stacked(call: Call, stacks: readonly (Names | undefined)[], names: Names): Measures {
  const asked = call.strings('value.name', ['value']);
  const numbered = asked?.length === 1 && stacks.length > 1 ? numberedNames(asked.join(), stacks.length) : asked;
  // Versions differ on the name of a lone stack.
  const values = names.every((name) => name === '')
    ? numbered
    : stacks.length > 1 && names.every(Boolean)
      ? names
      : undefined;
  return {
    stacks: allKnown(stacks),
    labels: call.strings('variable.name', ['variable']),
    values: values?.length === stacks.length ? values : undefined,
  };
}

/** `measure(value.name, year, sep = "_")` takes the names apart that have the most pieces. */
function takenApart(call: Call, data: Dataset, args: readonly Arg[]): Measures {
  const { named, dots } = matchArguments(['...', 'sep', 'pattern', 'cols', 'multiple.keyword'], args);
  const parts = allKnown(dots.map(({ name, code }) => name ?? nameOrString(code?.expr)));
  if (!parts || named.has('multiple.keyword')) return UNKNOWN_MEASURES;
  const at = parts.indexOf('value.name');
  const labels = parts.filter((_, nth) => nth !== at);
  const single = at < 0 ? call.strings('value.name', ['value']) : undefined;
  const names = named.has('cols') ? undefined : exactNames(data.fields);
  const [separator, source] = [
    named.has('sep') ? stringOf(named.get('sep')?.shape) : '_',
    stringOf(named.get('pattern')?.shape),
  ];
  if (named.has('pattern') || !names || !separator) {
    const matches = source === undefined || !names ? undefined : detect({ source, dialect: 'perl' }, names);
    return { stacks: names && matches && [names.filter((_, nth) => matches[nth])], labels, values: single };
  }
  const pieceOf = (name: string): string | undefined => name.split(separator)[at];
  // R gives no empty piece at the end.
  if (names.some((name) => name.endsWith(separator))) return { stacks: undefined, labels, values: single };
  const measured = names.filter((name) => name.split(separator).length === parts.length);
  if (at < 0) return { stacks: [measured], labels, values: single };
  const groups = groupBy(measured, (name) => pieceOf(name) ?? '');
  return { stacks: [...groups.values()], labels, values: [...groups.keys()] };
}

/** `undefined` where the call leaves it to `id.vars`. */
function measuresOf(call: Call, data: Dataset): Measures | undefined {
  const measure = call.arg('measure.vars');
  const code = measure?.code;
  if (code && isCallTo(code.expr, 'measurev')) return UNKNOWN_MEASURES;
  if (code && isCallTo(code.expr, 'measure')) return takenApart(call, data, call.argumentsOf(code.expr, code.scope));
  if (code && isCallTo(code.expr, 'patterns')) {
    const args = call.argumentsOf(code.expr, code.scope);
    if (args.some(({ name, shape }) => name === 'cols' || stringOf(shape) === undefined)) return UNKNOWN_MEASURES;
    return stacked(
      call,
      args.map(({ shape }) => namesMatching(data, stringOf(shape))),
      args.map(({ name = '' }) => name),
    );
  }
  const value = code ? call.evaluate(code) : (measure?.shape ?? NULL);
  if (value.kind === 'null') return undefined;
  if (value.kind === 'vector')
    return { ...stacked(call, [columnNames(data, value)], []), mayBeEmpty: value.length[0] === 0 };
  if (value.kind !== 'list' || !value.fields.exact) return UNKNOWN_MEASURES;
  const { entries } = value.fields;
  return stacked(
    call,
    entries.map(({ shape }) => columnNames(data, shape)),
    entries.map(({ name }) => name),
  );
}

const columnsNamed = (names: Names, shape: Shape): Fields => exactFields(names.map((name) => ({ name, shape })));

function melt(call: Call): Lengthening {
  const source = call.shape('data');
  const table = given(call, call.arg('data'), asDataset(source));
  const data = table.shape;
  const hasIds = mayBeGiven(call, 'id.vars');
  const idNames = hasIds ? columnNames(data, call.shape('id.vars')) : undefined;
  const asked = measuresOf(call, data);
  const others = idNames && exactNames(dropColumns(data, idNames).fields);
  const { stacks, labels, values } = asked ?? stacked(call, [others], []);
  const measured = stacks?.flat();
  const isSeen = source.kind === 'dataset' && !(isClosed(data.fields) && lengthOf(data)[0] === 0);
  const ids = !isSeen
    ? OPEN_FIELDS
    : idNames
      ? keepColumns(data, idNames).fields
      : measured && !hasIds
        ? dropColumns(data, measured).fields
        : removeUnknownFields(data.fields);
  const added = labels && values && [...labels, ...values];
  // Names that clash are numbered.
  const clashes = added && (!allDiffer(added) || added.some((name) => hasField(ids, name)));
  const mayStackNothing = measured
    ? measured.length === 0
    : asked
      ? asked.mayBeEmpty === true
      : isClosed(data.fields) && hasIds;
  const isNamed = isSeen && labels && values && !clashes && !mayStackNothing;
  const isPlain = labels?.length === 1 && !isCallTo(call.arg('measure.vars')?.code?.expr, 'measure');
  // Several stacks, or a list of one, are numbered.
  const measure = call.arg('measure.vars')?.code?.expr;
  const labelled =
    !asked || (measure && (measure.kind === 'literal' || isCallTo(measure, 'c', ':')) && stacks?.length === 1)
      ? measured
      : undefined;
  const label = isPlain && call.flag('variable.factor', true) ? holdingTexts(vector('factor'), labelled) : ATOMIC;
  const mayClash = added?.some((name) => hasField(ids, name) !== false);
  const cells = isNamed ? columnsNamed(values, ANY_COLUMN) : looseFields([], ANY_COLUMN);
  return {
    table,
    ids,
    needs: isSeen ? [...(idNames ?? []), ...(measured ?? [])] : [],
    measured,
    labels: isNamed ? columnsNamed(labels, mayClash ? ANY_COLUMN : label) : NO_FIELDS,
    values: mayClash && isClosed(ids) ? addUnknownFields(cells, ANY_COLUMN) : cells,
    stacks:
      values && stacks?.length === values.length
        ? new Map(values.map((name, at) => [name, stacks[at] ?? []]))
        : undefined,
    times: isNamed ? labelled?.length : undefined,
    cellsChooseRows: call.flag('na.rm', false) !== false,
    layout: (fields, rows) => datasetWith(fields, { ...flavorOf(source), rows }),
  };
}

const isColumnTerm = (term: Expr): boolean => term.kind === 'name' && !/^\.+$/.test(term.name);

function castNaming(call: Call, data: Dataset, keys: Names, summary: Shape): Naming | undefined {
  const values = call.strings('value.var', ['value']);
  const separator = call.string('sep', '_');
  const isPlain = isKind(summary, 'function', 'null') && call.flag('drop', true) && !call.has('value.var.in.dots');
  // reshape2, which takes over for other tables, has neither several values nor `sep`.
  const isOwn = data.flavor === 'data.table';
  if (!isPlain || !values || separator === undefined || (!isOwn && (values.length > 1 || call.has('sep'))))
    return undefined;
  const stems = values.length > 1 ? values.map((value) => [value]) : [[]];
  return {
    keys,
    order: isOwn ? 'bytes' : undefined,
    partial: call.has('subset'),
    names: (combinations) => stems.flatMap((stem) => combinations.map((texts) => [...stem, ...texts].join(separator))),
  };
}

function dcast(call: Call): Widening {
  const source = call.shape('data');
  const table = given(call, call.arg('data'), asDataset(source));
  const text = call.string('formula');
  const parsed = text === undefined ? undefined : call.parse(text);
  const sides = formulaSides(call, parsed ? call.quote(parsed) : call.shape('formula'));
  const [left, right] = [sides?.left, sides?.right].map((side) => side && summands(side));
  const words = (terms: readonly Expr[] = []): string[] =>
    terms.filter(isColumnTerm).flatMap((term) => nameOrString(term) ?? []);
  const summary = call.shape('fun.aggregate', NULL);
  const valuesFrom = call.has('value.var') ? call.strings('value.var') : undefined;
  const grouping = [left, right].every((terms) => terms?.every(isColumnTerm))
    ? [...words(left), ...words(right)]
    : undefined;
  const from = call.traces
    ? mixtureOf(sourcesOf(table, valuesFrom && grouping && [...valuesFrom, ...grouping]))
    : undefined;
  if (summary.kind === 'function')
    call.repeatedly(() => call.invoke(summary, [{ shape: ANY_COLUMN, from }, ...call.dots]));
  const ids = [...new Set(words(left))].map((name) => ({
    name,
    shape: call.has('margins') ? ANY_COLUMN : possibleColumn(table.shape, name),
  }));
  const listsIds = left?.every(isColumnTerm) && ids.length === left.length && !call.has('margins');
  const keepsAll = right?.length === 1 && nameOrString(right[0]) === '.';
  const isSingle =
    keepsAll &&
    listsIds &&
    valuesFrom?.length === 1 &&
    isKind(summary, 'function', 'null') &&
    !call.has('value.var.in.dots');
  const naming =
    listsIds && right?.every(isColumnTerm) ? castNaming(call, table.shape, words(right), summary) : undefined;
  return {
    table,
    ids: listsIds ? exactFields(ids) : looseFields(ids, ANY_COLUMN),
    needs: [...[...words(left), ...words(right)].filter((name) => !call.peek(name)), ...(valuesFrom ?? [])],
    namesFrom: keepsAll || right?.every(isColumnTerm) ? words(right) : undefined,
    valuesFrom,
    values: isSingle ? columnsNamed(['.'], ANY_COLUMN) : wideColumns(table.shape, naming, ANY_COLUMN),
    rowsFrom: call.has('subset') ? 'any' : [],
    layout: (fields) => datasetWith(fields, flavorOf(source)),
  };
}

export default definePackage({
  rows: {
    'melt melt.data.table': row(
      lengthen,
      {
        signature:
          'data:data, id.vars, measure.vars:quoted, variable.name, value.name, ..., na.rm:flag, variable.factor:flag, value.factor:flag',
        step: {
          params: (site) => ({ direction: 'long', by: site.texts('id.vars'), columns: site.texts('measure.vars') }),
        },
      },
      melt,
    ),
    'dcast dcast.data.table': row(
      widen,
      {
        signature:
          'data:data, formula, fun.aggregate:callee, ...:lazy, sep, margins, subset:quoted, fill, drop:flag, value.var, verbose:flag, value.var.in.dots:flag',
        step: {
          params: (site) => ({ direction: 'wide', formula: site.text('formula'), columns: site.texts('value.var') }),
        },
      },
      dcast,
    ),
  },
});
