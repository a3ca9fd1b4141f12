/** Verbs that reduce groups to rows. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  anyField,
  type Dataset,
  exactCount,
  exactNames,
  type Fields,
  hasField,
  isKind,
  type Names,
  NULL,
  ONE,
  setField,
  setUnknownFields,
  stringOf,
  vector,
  withMovedValues,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { assignColumns } from '../../dialects/tidy/columns.js';
import { commonSize, defineColumns, type Definitions, type Size } from '../../dialects/tidy/eval/definitions.js';
import { dynamicDots, operandOf } from '../../dialects/tidy/eval/injection.js';
import { geometryIn, isFeatures, mayKeepGeometry, withGeometry } from '../../dialects/tidy/geometry.js';
import { AGGREGATE, definedColumns } from '../../dialects/tidy/steps.js';
import { groupColumns, isRowwise, isUngrouped, rebuilt, ROWWISE } from '../../dialects/tidy/tables.js';
import { compoundVerb, computedIn, groupedBy, TIDY, verbOf, withGroups } from '../../dialects/tidy/verbs.js';
import { definePackage } from '../../model.js';
import { aggregate, type Aggregation } from '../../operations/aggregate.js';
import { inspect } from '../../operations/extract.js';
import { sortRows } from '../../operations/rows.js';
import { setColumn } from '../../operations/set-columns.js';
import { seenAs, type Table } from '../../operations/traced.js';
import { UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';
import type { StepRule } from '../../step.js';
import { groupCount, groupingOf, type Keys, uniteGroups } from './grouping.js';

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

/** `.drop = FALSE` adds groups of NA. */
function groupOrder(call: Call, data: Dataset): Aggregation['order'] {
  if (call.has('.drop') || isRowwise(data) || data.classes?.includes('sf')) return undefined;
  return call.has('.by') ? 'appearance' : 'locale';
}

/** One block of rows per group. `input` is the table before any `.by`. */
export function summarised(
  call: Call,
  input: Dataset,
  { table, defined, sizes }: Definitions,
  data = input,
): Aggregation {
  const size = commonSize(sizes);
  const isOneRow = exactCount(size) === 1;
  // A summary that is not known to be a vector may be the geometry.
  const addsGeometry = call.name !== 'reframe' && !call.has('.by') && isKind(anyField(defined), 'vector');
  const columns = withGeometry(call, data, assignColumns(groupColumns(data), defined), addsGeometry);
  const rows = isOneRow ? groupCount(data) : isUngrouped(data) ? size : ANY_COUNT;
  const summary = {
    table,
    keys: data.groups,
    columns,
    rows,
    rowsFrom: isOneRow ? [] : (exactNames(defined) ?? 'any'),
    order:
      isOneRow && data.groups?.every((name) => hasField(defined, name) === false) ? groupOrder(call, data) : undefined,
  } as const;
  const option = call.string('.groups', 'default');
  if (option === 'rowwise') return { ...summary, flavor: 'tibble', groups: undefined, classes: ROWWISE };
  const isSpatial = isFeatures(data) && call.name !== 'reframe' && geometryIn(columns) !== undefined;
  const classes = option === undefined ? undefined : isSpatial ? ['sf'] : mayKeepGeometry(call, data) ? undefined : [];
  return { ...summary, flavor: summaryFlavor(input), groups: groupsAfter(call, input, sizes), classes };
}

function summarise(call: Call, input: Table): Aggregation {
  const table = groupedBy(call, input);
  const options = mayKeepGeometry(call, input.shape) ? ['do_union', 'is_coverage'] : [];
  const dots = dynamicDots(call).filter(({ name }) => !options.includes(name ?? ''));
  return summarised(call, input.shape, defineColumns(call, table, dots, { ownSizes: true }), table.shape);
}

interface Counted {
  /** With the sources of the count, in any column that it may be. */
  readonly table: Table;
  readonly fields: Fields;
}

/** The count is called `n`, with more n's in front while that name is in `taken`. */
function withCount(call: Call, table: Table, fields: Fields, taken: Fields): Counted {
  const weight = call.arg('wt');
  const count = vector('number', ANY_COUNT, weight && { classes: undefined });
  const value = weight
    ? computedIn(call, table, operandOf(call, weight))
    : inspect(call, { table, cells: table.shape.groups, result: count });
  const counted = (name: string | undefined, after: Fields): Counted => ({
    table: seenAs(setColumn(call, { table, dialect: TIDY, name, value: seenAs(value, count) }), table.shape),
    fields: after,
  });
  const given = call.shape('name', NULL);
  let name = given.kind === 'null' ? 'n' : stringOf(given);
  if (name === undefined) return counted(name, setUnknownFields(fields, count));
  while (given.kind === 'null' && hasField(taken, name)) name = `n${name}`;
  if (given.kind !== 'null' || hasField(taken, name) === false) return counted(name, setField(fields, name, count));
  // Either way there is a column of that name.
  return counted(
    undefined,
    setUnknownFields(setField(fields, name, ANY_COLUMN), count, (other) => /^n+$/.test(other)),
  );
}

/** With `sort`, the counts decide the order of the rows. */
function sortedByCount(call: Call, result: Table): Table {
  if (call.flag('sort', false) === false) return result;
  return seenAs(sortRows(call, { table: result, dialect: TIDY, by: [result] }), withMovedValues(result.shape));
}

function countedGroups(call: Call, input: Table): Keys {
  const grouping = groupingOf(call, input);
  return { ...grouping, table: withGroups(grouping.table, uniteGroups(input.shape.groups, grouping.names)) };
}

function count(call: Call, input: Table): Table {
  const grouping = countedGroups(call, input);
  const data = grouping.table.shape;
  const keys = assignColumns(groupColumns(input.shape), grouping.keys);
  const { table, fields } = withCount(call, grouping.table, keys, keys);
  const { fields: columns, groups, classes } = rebuilt(input.shape, withGeometry(call, data, fields));
  const kind = { flavor: summaryFlavor(input.shape), groups, classes: isRowwise(input.shape) ? undefined : classes };
  return sortedByCount(
    call,
    aggregate(call, {
      ...kind,
      table,
      keys: data.groups,
      columns,
      rows: groupCount(data),
      order: groupOrder(call, data),
    }),
  );
}

function tally(call: Call, input: Table): Table {
  const keys = groupColumns(input.shape);
  const { table, fields } = withCount(call, input, keys, keys);
  return sortedByCount(call, aggregate(call, summarised(call, input.shape, { table, defined: fields, sizes: [ONE] })));
}

function addCount(call: Call, input: Table): Table {
  const grouping = countedGroups(call, input).table;
  const before = grouping.shape.fields;
  // Versions differ in whether an existing `n` is replaced.
  const { table, fields } = withCount(call, grouping, before, hasField(before, 'n') ? UNKNOWN_COLUMNS : before);
  const flavor = input.shape.flavor === 'tibble' ? 'tibble' : undefined;
  return sortedByCount(call, seenAs(table, { ...rebuilt(input.shape, fields), flavor }));
}

const COUNT: StepRule = {
  kind: 'data-aggregate',
  params: (site) => ({ by: definedColumns(site), weights: site.text('wt') }),
};
const ADD_COUNT: StepRule = { ...COUNT, kind: 'data-mutate' };

export default definePackage({
  rows: {
    'summarise summarize': verbOf(aggregate, '.data:data, ...:masked, .by:quoted, .groups:flag', AGGREGATE, summarise),
    reframe: verbOf(aggregate, '.data:data, ...:masked, .by:quoted', AGGREGATE, summarise),
    count: compoundVerb('x:data, ...:masked, wt:masked, .drop:flag, *', COUNT, count),
    tally: compoundVerb('x:data, wt:masked, *', COUNT, tally),
    add_count: compoundVerb('x:data, ...:masked, wt:masked, .drop:flag, *', ADD_COUNT, addCount),
    add_tally: compoundVerb('x:data, wt:masked, *', ADD_COUNT, addCount),
  },
});
