/** Grouping and ungrouping, and what a grouped table tells about itself. */
import {
  ANY_COLUMN,
  ANY_DATASET,
  constants,
  type Dataset,
  datasetWith,
  exactNames,
  type Fields,
  type Interval,
  isAmong,
  join,
  listOf,
  mapFields,
  type Names,
  ONE,
  removeUnknownFields,
  scalar,
  type Shape,
  vector,
  withAnyColumnFrom,
  withSomeValues,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { typedList } from '../../dialects/tidy/columns.js';
import { defineColumns } from '../../dialects/tidy/eval/definitions.js';
import { dynamicDots } from '../../dialects/tidy/eval/injection.js';
import { isFeatures, mayKeepGeometry } from '../../dialects/tidy/geometry.js';
import { selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { GROUP } from '../../dialects/tidy/steps.js';
import { groupColumns, isRowwise, isUngrouped, rebuilt, ROWWISE, ungrouped } from '../../dialects/tidy/tables.js';
import { compoundVerb, knowing, tableIn, TIDY, verbOf, withGroups } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { aggregate, type Aggregation } from '../../operations/aggregate.js';
import { inspect, recast, type Recasting } from '../../operations/extract.js';
import { compound } from '../../operations/operation.js';
import { type Grouping, groupRows } from '../../operations/rows.js';
import { selectedNames } from '../../operations/selection.js';
import { setColumn } from '../../operations/set-columns.js';
import { given, seenAs, sourcesOf, type Table } from '../../operations/traced.js';
import { perhapsShared } from '../../shared/columns.js';
import { columnNamed, sideBySide, withoutColumns } from '../../shared/unique-columns.js';

/** `.drop = FALSE` adds empty groups, so there is no upper bound. */
export const groupCount = (data: Dataset): Interval =>
  isUngrouped(data) ? ONE : [Math.min(data.rows[0], 1), Infinity];

export const uniteGroups = (a: Names | undefined, b: Names | undefined): Names | undefined =>
  a && b && [...new Set([...a, ...b])];

const groupedClasses = (call: Call, data: Dataset): Names | undefined =>
  isFeatures(data) ? ['sf'] : mayKeepGeometry(call, data) ? undefined : [];

export const grouped = (call: Call, table: Table, groups: Names | undefined): Table =>
  groupRows(call, { table, groups, flavor: 'tibble', classes: groupedClasses(call, table.shape) });

export interface Keys {
  /** With the keys that were computed. */
  readonly table: Table;
  readonly keys: Fields;
  readonly names: Names | undefined;
}

/** What `group_by(...)` would group by. */
export function groupingOf(call: Call, input: Table): Keys {
  const plain = seenAs(input, ungrouped(input.shape));
  const { table, defined } = defineColumns(call, plain, dynamicDots(call), { namesAreColumns: true });
  return {
    table: seenAs(table, { ...input.shape, fields: table.shape.fields }),
    keys: defined,
    names: exactNames(defined),
  };
}

function groupBy(call: Call, input: Table): Table {
  const { table: keyed, names } = groupingOf(call, input);
  // An empty group has NA for a key that is no factor.
  const table =
    call.has('.drop') || call.dots.some(({ name }) => name === '.drop')
      ? seenAs(keyed, withSomeValues(keyed.shape))
      : keyed;
  const adds = call.flag('.add', false);
  // The superseded `add` is taken out of the dots by some versions only.
  if (call.dots.some((arg) => arg.name === 'add' || arg.name === '.dots')) {
    const fields = sideBySide(input.shape.fields, columnNamed(undefined, call.unknown()));
    return grouped(
      call,
      knowing({ ...table, from: withAnyColumnFrom(table.from, sourcesOf(input)) }, fields),
      undefined,
    );
  }
  return grouped(call, table, adds === false ? names : adds && uniteGroups(input.shape.groups, names));
}

function ungroup(call: Call, table: Table): Recasting {
  const data = table.shape;
  // A data.table has no groups, and is given back as it is.
  if (call.dots.length === 0)
    return { table, result: perhapsShared({ ...ungrouped(data), identities: data.identities }) };
  const { fields, selection } = selectFormal(call, data.fields, '...');
  const removed = selectedNames(selection);
  const groups = removed && data.groups?.filter((name) => !isAmong(removed, name));
  return { table, result: { ...rebuilt(data, fields), groups } };
}

function rowwise(call: Call, table: Table): Grouping {
  const data = table.shape;
  const { fields, selection } = selectFormal(call, data.fields, '...');
  const groups = isRowwise(data) ? undefined : call.dots.length === 0 ? data.groups : selectedNames(selection);
  return {
    table: knowing(table, fields),
    groups,
    flavor: 'tibble',
    classes: isFeatures(data) ? ['sf', ...ROWWISE] : ROWWISE,
  };
}

/** The table grouped by the dots, if there are any. */
function regrouped(call: Call, input: Table): Table {
  if (call.dots.length === 0) return input;
  const { table, names } = groupingOf(call, input);
  return withGroups(table, input.shape.groups?.length === 0 ? names : undefined);
}

/** The rows of one group, with or without the grouping columns. */
export function groupPiece(data: Dataset, keepsGroups: boolean | undefined): Dataset {
  const { fields, groups } = data;
  const dropped = groups && keepsGroups === false ? withoutColumns(fields, groups) : removeUnknownFields(fields);
  const own = keepsGroups ? fields : dropped;
  const flavor = data.groups?.length ? 'tibble' : undefined;
  return datasetWith(own, { rows: [0, data.rows[1]], flavor, classes: undefined });
}

function nestGroups(call: Call, input: Table): Aggregation {
  const table = regrouped(call, input);
  const data = table.shape;
  const isRowwiseNest = call.name === 'nest_by';
  const piece = groupPiece(data, call.flag(isRowwiseNest ? '.keep' : 'keep', false));
  // Without groups, `group_nest` puts the table as it is into a plain list.
  const mayBeWhole = !isRowwiseNest && call.dots.length === 0 && !data.groups?.length;
  const whole = listOf(data);
  const cells = !mayBeWhole ? typedList(piece) : data.groups ? whole : join(whole, typedList(piece));
  const name = call.string('.key', 'data');
  return {
    table: setColumn(call, { table, dialect: TIDY, name, value: seenAs(table, cells) }),
    keys: data.groups,
    columns: sideBySide(groupColumns(data), columnNamed(name, cells)),
    rows: groupCount(data),
    flavor: 'tibble',
    groups: isRowwiseNest ? data.groups : [],
    classes: isRowwiseNest ? ROWWISE : [],
  };
}

export const groupKeys = (data: Dataset): Dataset => datasetWith(groupColumns(data), { classes: undefined });

/** A function that tells of the groups. */
const ofGroups = (signature: string, describe: (data: Dataset) => Shape): Model =>
  compound({ signature, wholeUnions: true }, (call) => {
    const [formal = ''] = signature.split(':');
    const table = regrouped(call, tableIn(call, formal) ?? given(call, call.arg(formal), ANY_DATASET));
    return inspect(call, { table, cells: table.shape.groups, result: describe(table.shape) });
  });

export default definePackage({
  rows: {
    group_by: compoundVerb('.data:data, ...:masked, .add:flag, .drop:flag', GROUP, groupBy),
    ungroup: { ...verbOf(recast, 'x:data, ...:quoted', GROUP, ungroup), sharesArgument: true },
    rowwise: verbOf(groupRows, 'data:data, ...:quoted', GROUP, rowwise),
    group_split: verbOf(inspect, '.tbl:data, ...:masked, .keep:flag', GROUP, (call, input) => {
      const table = regrouped(call, input);
      return {
        table,
        cells: undefined,
        result: typedList(groupPiece(table.shape, call.flag('.keep', true)), table.shape.rows[0] > 0),
      };
    }),
    group_nest: verbOf(aggregate, '.tbl:data, ...:masked, *', GROUP, nestGroups),
    nest_by: verbOf(aggregate, '.data:data, ...:masked, *', GROUP, nestGroups),
    group_trim: verbOf(recast, '.tbl:data, .drop:flag', false, (_, table) => {
      const { fields, groups } = table.shape;
      const trimmed = (column: Shape, name = ''): Shape => (groups && !isAmong(groups, name) ? column : ANY_COLUMN);
      return { table, result: rebuilt(table.shape, mapFields(fields, trimmed)) };
    }),
    group_keys: ofGroups('.tbl:data, ...:masked', groupKeys),
    group_data: ofGroups('.data:data', (data) =>
      datasetWith(sideBySide(groupColumns(data), columnNamed('.rows', typedList(vector('number')))), {
        classes: undefined,
      }),
    ),
    group_vars: ofGroups('x:data', ({ groups }) => (groups ? constants(groups, 'string') : vector('string'))),
    group_size: ofGroups('x:data', () => vector('number')),
    group_indices: ofGroups('.data:data, ...:masked', () => vector('number')),
    group_rows: ofGroups('.data:data', () => typedList(vector('number'))),
    groups: ofGroups('x:data', () => listOf()),
    n_groups: ofGroups('x:data', () => scalar('number')),
    'is_grouped_df is.grouped_df is.tbl': { signature: 'x:shape', result: scalar('bool') },
  },
});
