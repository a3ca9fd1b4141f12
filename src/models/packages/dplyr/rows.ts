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
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model, Rows } from '../../model.js';
import { defineColumns } from '../../dialects/tidy/eval/definitions.js';
import { dynamicDots, operandOf } from '../../dialects/tidy/eval/injection.js';
import { evaluateMasked } from '../../dialects/tidy/eval/mask.js';
import { FILTER, ROW_CHOICE, SORT } from '../../dialects/tidy/steps.js';
import {
  sideBySide,
  distinctRows,
  groupColumns,
  isUngrouped,
  rebuilt,
  type Transform,
  verb,
  withGeometry,
} from '../../dialects/tidy/tables.js';
import { groupedBy } from './grouping.js';

const MASKED_FORMALS = ['order_by', 'weight_by', 'wt', 'weight'];

/** Evaluates the masked arguments for their findings and effects, and keeps the columns. */
export const choosing =
  (rows: (call: Call, data: Dataset) => Interval): Transform =>
  (call, input) => {
    const data = groupedBy(call, groupedBy(call, input), 'by');
    const formals = MASKED_FORMALS.flatMap((formal) => call.arg(formal) ?? []);
    const operands = [...dynamicDots(call).map((dot) => dot.operand), ...formals.map((arg) => operandOf(call, arg))];
    for (const operand of operands) evaluateMasked(call, data, operand);
    return rebuilt(input, data.fields, rows(call, data));
  };

const fewer = choosing((_, data) => atMost(data.rows));

function headRows(call: Call, data: Dataset): Interval {
  const count = call.has('prop') ? undefined : call.number('n', 1);
  if (count === undefined || count < 1 || !isUngrouped(data)) return atMost(data.rows);
  return [Math.min(data.rows[0], Math.floor(count)), Math.min(data.rows[1], Math.floor(count))];
}

const sampled = choosing((call, data) => (call.flag('replace', false) === false ? atMost(data.rows) : ANY_COUNT));
const sampling = (signature: string): Model => ({ ...verb(signature, ROW_CHOICE, sampled), effects: ['random'] });

/** dplyr 1.0 keeps the table's order of columns, and later versions that of the arguments. */
export function distinctColumns(call: Call, data: Dataset, all: Fields, defined: Fields): Dataset {
  const keepsAll = call.flag('.keep_all', false);
  const rows = distinctRows(data.rows);
  if (keepsAll) return rebuilt(data, all, rows);
  if (keepsAll === undefined)
    return rebuilt(
      data,
      removeUnknownFields(all, (name) => !hasField(defined, name)),
      rows,
    );
  const groups = data.groups?.filter((name) => !hasField(defined, name));
  const fields = sideBySide(groupColumns({ ...data, fields: all, groups }), defined);
  const inTableOrder = exactNames(all)?.filter((name) => hasField(fields, name));
  const agree = fields.entries.length < 2 || fields.entries.every(({ name }, index) => name === inTableOrder?.[index]);
  return rebuilt(data, withGeometry(call, data, agree ? fields : loosen(fields)), rows);
}

function distinct(call: Call, data: Dataset): Shape {
  const dots = dynamicDots(call);
  if (dots.length === 0) return rebuilt(data, data.fields, distinctRows(data.rows));
  const { all, defined } = defineColumns(call, data, dots, { namesAreColumns: true });
  return distinctColumns(call, data, all, defined);
}

export const rowRows: Rows = {
  'filter filter_out': verb('.data:data, ...:masked, .by:quoted, .preserve:flag', FILTER, fewer),
  arrange: verb(
    '.data:data, ...:masked, .by_group:flag, .locale:flag',
    SORT,
    choosing((_, data) => data.rows),
  ),
  distinct: verb('.data:data, ...:masked, .keep_all:flag', ROW_CHOICE, distinct),
  slice: verb(
    '.data:data, ...:masked, .by:quoted, .preserve:flag',
    ROW_CHOICE,
    choosing(() => ANY_COUNT),
  ),
  'slice_head slice_tail': verb('.data:data, ...:masked, n, prop, by:quoted', ROW_CHOICE, choosing(headRows)),
  'slice_min slice_max': verb(
    '.data:data, order_by:masked, ...:masked, n, prop, by:quoted, with_ties:flag, na_rm:flag',
    ROW_CHOICE,
    fewer,
  ),
  'top_n top_frac': verb('x:data, n:masked, wt:masked', ROW_CHOICE, fewer),
  slice_sample: sampling('.data:data, ...:masked, n, prop, by:quoted, weight_by:masked, replace:flag'),
  'sample_n sample_frac': sampling('tbl:data, size:masked, replace:flag, weight:masked, .env, ...'),
};
