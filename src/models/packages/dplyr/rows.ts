/** Verbs that choose and order rows. */
import {
  ANY_COUNT,
  atMost,
  type Dataset,
  exactNames,
  type Fields,
  hasField,
  type Interval,
  loosen,
  removeUnknownFields,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { defineColumns, type Definitions } from '../../dialects/tidy/eval/definitions.js';
import { dynamicDots } from '../../dialects/tidy/eval/injection.js';
import { isFeatures, withGeometry } from '../../dialects/tidy/geometry.js';
import { FILTER, ROW_CHOICE, SORT } from '../../dialects/tidy/steps.js';
import { distinctRows, groupColumns, isUngrouped } from '../../dialects/tidy/tables.js';
import {
  compoundVerb,
  computedArguments,
  groupedBy,
  knowing,
  TIDY,
  verbOf,
  withOnly,
} from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { insistOn, UnmetDemand } from '../../operations/demands.js';
import { keepRows, type KeptRows, sortRows } from '../../operations/rows.js';
import { seenAs, type Table } from '../../operations/traced.js';
import { sideBySide } from '../../shared/unique-columns.js';

const MASKED_FORMALS = ['order_by', 'weight_by', 'wt', 'weight', 'size'];

/** The groups of `.by` count for the choice, and do not stay. */
const choosing =
  (rows?: (call: Call, data: Dataset) => Interval) =>
  (call: Call, input: Table): KeptRows => {
    const table = groupedBy(call, groupedBy(call, input), 'by');
    const by = computedArguments(call, table, MASKED_FORMALS);
    // Without `wt`, these rank by the last column.
    if (call.name.startsWith('top_') && !call.has('wt')) by.push(table);
    const dialect = { ...TIDY, groupsOf: () => table.shape.groups };
    const conditions = call.name === 'filter' ? call.dots.map(({ code }) => code?.expr) : undefined;
    return { table: knowing(input, table.shape.fields), dialect, by, rows: rows?.(call, table.shape), conditions };
  };

/** `filter(d, a = 1)`. Only a literal TRUE or FALSE may have a name. */
function haveNoNames({ dots }: Call): UnmetDemand | undefined {
  const named = dots.find(({ name, code }) => {
    const expr = code?.expr;
    const isPlain =
      expr?.kind === 'literal' ? expr.type !== 'bool' : expr && !isCallTo(expr, '!') && expr.kind !== 'block';
    return name && !name.startsWith('.') && isPlain;
  });
  return named?.name === undefined
    ? undefined
    : new UnmetDemand('invalid-condition', `\`${named.name} =\` names an argument; a comparison is written \`==\``);
}

function filtering(call: Call, table: Table): KeptRows {
  insistOn(haveNoNames(call));
  const plan = choosing()(call, table);
  const isSpliced = dynamicDots(call).some(({ open }) => open);
  const rows = isUngrouped(table.shape) && !call.has('.by') ? table.shape.rows : ANY_COUNT;
  return { ...plan, tests: isSpliced || !table.shape.flavor ? undefined : rows };
}

const choice = (signature: string, rows?: (call: Call, data: Dataset) => Interval): Model =>
  verbOf(keepRows, signature, ROW_CHOICE, choosing(rows));

function headRows(call: Call, data: Dataset): Interval {
  const count = call.has('prop') ? undefined : call.number('n', 1);
  if (count === undefined || count < 1 || !isUngrouped(data)) return atMost(data.rows);
  return [Math.min(data.rows[0], Math.floor(count)), Math.min(data.rows[1], Math.floor(count))];
}

const sampling = (signature: string): Model => ({
  ...choice(signature, (call, data) => (call.flag('replace', false) === false ? atMost(data.rows) : ANY_COUNT)),
  effects: ['random'],
});

/** dplyr 1.0 keeps the table's order of columns, and later versions that of the arguments. */
function distinctColumns(call: Call, data: Dataset, defined: Fields): Fields {
  const all = data.fields;
  const keepsAll = call.flag('.keep_all', false);
  if (keepsAll) return all;
  if (keepsAll === undefined) return removeUnknownFields(all, (name) => !hasField(defined, name));
  const groups = data.groups?.filter((name) => !hasField(defined, name));
  const fields = sideBySide(groupColumns({ ...data, groups }), defined);
  const inTableOrder = exactNames(all)?.filter((name) => hasField(fields, name));
  const agree = fields.entries.length < 2 || fields.entries.every(({ name }, index) => name === inTableOrder?.[index]);
  return withGeometry(call, data, agree ? fields : loosen(fields), false);
}

/** One row for each value of the columns that were defined. */
export function distinctBy(call: Call, { table, defined }: Pick<Definitions, 'table' | 'defined'>): Table {
  const by = [seenAs(table, { ...table.shape, fields: defined })];
  const kept = keepRows(call, { table, dialect: TIDY, by, rows: distinctRows(table.shape.rows) });
  const result = withOnly(kept, distinctColumns(call, kept.shape, defined));
  // Without its geometry, a table of features is a plain one.
  return isFeatures(result.shape) && !call.flag('.keep_all', false)
    ? seenAs(result, { ...result.shape, classes: undefined })
    : result;
}

function distinct(call: Call, table: Table): Table {
  const dots = dynamicDots(call);
  if (dots.length > 0) return distinctBy(call, defineColumns(call, table, dots, { namesAreColumns: true }));
  return keepRows(call, { table, dialect: TIDY, by: [table], rows: distinctRows(table.shape.rows), loses: 'nothing' });
}

export default definePackage({
  rows: {
    'filter filter_out': verbOf(keepRows, '.data:data, ...:masked, .by:quoted, .preserve:flag', FILTER, filtering),
    arrange: verbOf(sortRows, '.data:data, ...:masked, .by_group:flag, .locale:flag', SORT, choosing()),
    distinct: compoundVerb('.data:data, ...:masked, .keep_all:flag', ROW_CHOICE, distinct),
    slice: choice('.data:data, ...:masked, .by:quoted, .preserve:flag', () => ANY_COUNT),
    'slice_head slice_tail': choice('.data:data, ...:masked, by:quoted, *', headRows),
    'slice_min slice_max': choice('.data:data, order_by:masked, ...:masked, by:quoted, *'),
    'top_n top_frac': choice('x:data, n:masked, wt:masked'),
    slice_sample: sampling('.data:data, ...:masked, by:quoted, weight_by:masked, *'),
    'sample_n sample_frac': sampling('tbl:data, size:masked, weight:masked, *'),
  },
});
