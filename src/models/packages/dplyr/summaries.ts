/** Verbs that reduce groups to rows. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  type Dataset,
  datasetWith,
  exactCount,
  type Fields,
  hasField,
  type Names,
  NULL,
  ONE,
  setField,
  setUnknownFields,
  type Shape,
  stringOf,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Rows } from '../../model.js';
import type { StepRule } from '../../step.js';
import { assignColumns } from '../../dialects/tidy/columns.js';
import { commonSize, defineColumns, type Size } from '../../dialects/tidy/eval/definitions.js';
import { dynamicDots, operandOf } from '../../dialects/tidy/eval/injection.js';
import { evaluateMasked } from '../../dialects/tidy/eval/mask.js';
import { AGGREGATE, definedColumns } from '../../dialects/tidy/steps.js';
import {
  groupColumns,
  isRowwise,
  isUngrouped,
  mayKeepGeometry,
  rebuilt,
  ROWWISE,
  UNKNOWN_COLUMNS,
  verb,
  withGeometry,
} from '../../dialects/tidy/tables.js';
import { groupCount, groupedBy, groupingOf, uniteGroups } from './grouping.js';

const summaryFlavor = (data: Dataset): Dataset['flavor'] => (data.flavor === 'data.table' ? undefined : data.flavor);

function groupsAfter(call: Call, data: Dataset, sizes: readonly Size[]): Names | undefined {
  const { groups } = data;
  const option = call.string('.groups', 'default');
  if (call.name === 'reframe' || option === 'drop' || groups?.length === 0) return [];
  if (option === 'keep' || (option === 'default' && isRowwise(data))) return groups;
  // By default all groups stay if a summary has several rows. An unknown function is taken to give one value.
  const isOneRow = sizes.every((size) => !size || exactCount(size) === 1);
  const dropsLast = option === 'drop_last' || (option === 'default' && isOneRow);
  return dropsLast ? groups?.slice(0, -1) : undefined;
}

/** One block of rows per group. `input` is the table before any `.by`. */
export function summarised(
  call: Call,
  input: Dataset,
  data: Dataset,
  defined: Fields,
  sizes: readonly Size[],
): Dataset {
  const size = commonSize(sizes);
  const fields = withGeometry(call, data, assignColumns(groupColumns(data), defined));
  const rows = exactCount(size) === 1 ? groupCount(data) : isUngrouped(data) ? size : ANY_COUNT;
  const option = call.string('.groups', 'default');
  if (option === 'rowwise') return datasetWith(fields, { rows, flavor: 'tibble', groups: undefined, classes: ROWWISE });
  const classes = option === undefined || mayKeepGeometry(call, data) ? undefined : [];
  return datasetWith(fields, { rows, flavor: summaryFlavor(input), groups: groupsAfter(call, input, sizes), classes });
}

function summarise(call: Call, input: Dataset): Shape {
  const data = groupedBy(call, input);
  const { defined, sizes } = defineColumns(call, data, dynamicDots(call), { ownSizes: true });
  return summarised(call, input, data, defined, sizes);
}

/** The count is called `n`, with more n's in front while that name is in `taken`. */
function withCount(call: Call, data: Dataset, fields: Fields, taken: Fields): Fields {
  const weight = call.arg('wt');
  if (weight) evaluateMasked(call, data, operandOf(call, weight));
  const count = vector('number', ANY_COUNT, weight && { classes: undefined });
  const given = call.shape('name', NULL);
  let name = given.kind === 'null' ? 'n' : stringOf(given);
  if (name === undefined) return setUnknownFields(fields, count);
  while (given.kind === 'null' && hasField(taken, name)) name = `n${name}`;
  if (given.kind !== 'null' || hasField(taken, name) === false) return setField(fields, name, count);
  // Either way there is a column of that name.
  return setUnknownFields(setField(fields, name, ANY_COLUMN), count, (other) => /^n+$/.test(other));
}

function count(call: Call, input: Dataset): Shape {
  const { fields, keys: added, names } = groupingOf(call, input);
  const data = { ...input, fields, groups: uniteGroups(input.groups, names) };
  const keys = assignColumns(groupColumns(input), added);
  const counted = rebuilt(input, withGeometry(call, data, withCount(call, data, keys, keys)), groupCount(data));
  return { ...counted, flavor: summaryFlavor(input), classes: isRowwise(input) ? undefined : counted.classes };
}

function addCount(call: Call, input: Dataset): Shape {
  const { fields } = groupingOf(call, input);
  // Versions differ in whether an existing `n` is replaced.
  const taken = hasField(fields, 'n') ? UNKNOWN_COLUMNS : fields;
  const counted = withCount(call, { ...input, fields, groups: undefined }, fields, taken);
  return { ...rebuilt(input, counted), flavor: input.flavor === 'tibble' ? 'tibble' : undefined };
}

const COUNT: StepRule = {
  kind: 'data-aggregate',
  params: (site) => ({ by: definedColumns(site), weights: site.text('wt') }),
};
const ADD_COUNT: StepRule = { ...COUNT, kind: 'data-mutate' };

export const summaryRows: Rows = {
  'summarise summarize': verb('.data:data, ...:masked, .by:quoted, .groups:flag', AGGREGATE, summarise),
  reframe: verb('.data:data, ...:masked, .by:quoted', AGGREGATE, summarise),
  count: verb('x:data, ...:masked, wt:masked, sort:flag, name, .drop:flag', COUNT, count),
  tally: verb('x:data, wt:masked, sort:flag, name', COUNT, (call, data) => {
    const keys = groupColumns(data);
    return summarised(call, data, data, withCount(call, data, keys, keys), [ONE]);
  }),
  add_count: verb('x:data, ...:masked, wt:masked, sort:flag, name, .drop:flag', ADD_COUNT, addCount),
  add_tally: verb('x:data, wt:masked, sort:flag, name', ADD_COUNT, addCount),
};
