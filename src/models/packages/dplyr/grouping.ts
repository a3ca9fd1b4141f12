/** Grouping and ungrouping, and what a grouped table tells about itself. */
import {
  constants,
  type Dataset,
  datasetWith,
  exactNames,
  type Fields,
  type Interval,
  isAmong,
  listOf,
  type Names,
  ONE,
  removeUnknownFields,
  scalar,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Rows } from '../../model.js';
import { typedList } from '../../dialects/tidy/columns.js';
import { defineColumns } from '../../dialects/tidy/eval/definitions.js';
import { dynamicDots } from '../../dialects/tidy/eval/injection.js';
import { selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { selectedNames } from '../../dialects/tidy/select/selection.js';
import { GROUP } from '../../dialects/tidy/steps.js';
import {
  columnNamed,
  groupColumns,
  isRowwise,
  isUngrouped,
  mayKeepGeometry,
  rebuilt,
  ROWWISE,
  sideBySide,
  TIBBLE,
  verb,
  withoutColumns,
} from '../../dialects/tidy/tables.js';
import { perhapsShared } from '../../shared/columns.js';

/** `.drop = FALSE` adds empty groups, so there is no upper bound. */
export const groupCount = (data: Dataset): Interval =>
  isUngrouped(data) ? ONE : [Math.min(data.rows[0], 1), Infinity];

export const uniteGroups = (a: Names | undefined, b: Names | undefined): Names | undefined =>
  a && b && [...new Set([...a, ...b])];

export function grouped(call: Call, data: Dataset, fields: Fields, groups: Names | undefined): Dataset {
  const classes = mayKeepGeometry(call, data) ? undefined : [];
  return datasetWith(fields, { rows: data.rows, flavor: 'tibble', groups, classes });
}

export function ungrouped(data: Dataset): Dataset {
  const classes = isRowwise(data) ? [] : data.classes;
  return { ...data, groups: [], classes, identities: undefined };
}

interface Grouping {
  /** The table's columns, with those that were computed. */
  readonly fields: Fields;
  readonly keys: Fields;
  readonly names: Names | undefined;
}

/** What `group_by(...)` would group by. */
export function groupingOf(call: Call, data: Dataset): Grouping {
  const { all, defined } = defineColumns(call, ungrouped(data), dynamicDots(call), { namesAreColumns: true });
  return { fields: all, keys: defined, names: exactNames(defined) };
}

/** The table as a verb with a `.by` argument sees it. */
export function groupedBy(call: Call, data: Dataset, formal = '.by'): Dataset {
  if (!call.has(formal)) return data;
  const { fields, selection } = selectFormal(call, data.fields, formal);
  const names = selectedNames(selection);
  return names?.length === 0 ? data : { ...data, fields, groups: names };
}

function groupBy(call: Call, data: Dataset): Shape {
  const { fields, names } = groupingOf(call, data);
  const adds = call.flag('.add', false);
  // The superseded `add` is taken out of the dots by some versions only.
  if (call.dots.some((arg) => arg.name === 'add' || arg.name === '.dots')) {
    return grouped(call, data, sideBySide(data.fields, columnNamed(undefined, call.unknown())), undefined);
  }
  return grouped(call, data, fields, adds === false ? names : adds && uniteGroups(data.groups, names));
}

function ungroup(call: Call, data: Dataset): Shape {
  // A data.table has no groups, and is given back as it is.
  if (call.dots.length === 0) return perhapsShared({ ...ungrouped(data), identities: data.identities });
  const { fields, selection } = selectFormal(call, data.fields, '...');
  const removed = selectedNames(selection);
  return { ...rebuilt(data, fields), groups: removed && data.groups?.filter((name) => !isAmong(removed, name)) };
}

/** The table grouped by the dots, if there are any. */
function regrouped(call: Call, data: Dataset): Dataset {
  if (call.dots.length === 0) return data;
  const { fields, names } = groupingOf(call, data);
  return { ...data, fields, groups: data.groups?.length === 0 ? names : undefined };
}

/** The rows of one group, with or without the grouping columns. */
export function groupPiece(data: Dataset, keepsGroups: boolean | undefined): Dataset {
  const { fields, groups } = data;
  const dropped = groups && keepsGroups === false ? withoutColumns(fields, groups) : removeUnknownFields(fields);
  const own = keepsGroups ? fields : dropped;
  const flavor = data.groups?.length ? 'tibble' : undefined;
  return datasetWith(own, { rows: [0, data.rows[1]], flavor, classes: undefined });
}

function nestGroups(call: Call, input: Dataset): Dataset {
  const data = regrouped(call, input);
  const cells = typedList(groupPiece(data, call.flag(call.name === 'nest_by' ? '.keep' : 'keep', false)));
  const fields = sideBySide(groupColumns(data), columnNamed(call.string('.key', 'data'), cells));
  return datasetWith(fields, { ...TIBBLE, rows: groupCount(data) });
}

export const groupKeys = (data: Dataset): Dataset => datasetWith(groupColumns(data), { classes: undefined });

export const groupingRows: Rows = {
  group_by: verb('.data:data, ...:masked, .add:flag, .drop:flag', GROUP, groupBy),
  ungroup: { ...verb('x:data, ...:quoted', GROUP, ungroup), sharesArgument: true },
  rowwise: verb('data:data, ...:quoted', GROUP, (call, data) => {
    const { fields, selection } = selectFormal(call, data.fields, '...');
    const groups = isRowwise(data) ? undefined : call.dots.length === 0 ? data.groups : selectedNames(selection);
    return datasetWith(fields, { rows: data.rows, flavor: 'tibble', groups, classes: ROWWISE });
  }),
  group_split: verb('.tbl:data, ...:masked, .keep:flag', GROUP, (call, data) =>
    typedList(groupPiece(regrouped(call, data), call.flag('.keep', true))),
  ),
  group_nest: verb('.tbl:data, ...:masked, .key, keep:flag', GROUP, nestGroups),
  nest_by: verb('.data:data, ...:masked, .key, .keep:flag', GROUP, (call, data) => ({
    ...nestGroups(call, data),
    groups: regrouped(call, data).groups,
    classes: ROWWISE,
  })),
  group_keys: verb('.tbl:data, ...:masked', undefined, (call, data) => groupKeys(regrouped(call, data))),
  group_data: verb('.data:data', undefined, (_, data) =>
    datasetWith(sideBySide(groupColumns(data), columnNamed('.rows', typedList(vector('number')))), {
      classes: undefined,
    }),
  ),
  group_vars: verb('x:data', undefined, (_, { groups }) => (groups ? constants(groups, 'string') : vector('string'))),
  group_size: { signature: 'x:data', result: vector('number') },
  group_indices: { signature: '.data:data, ...:masked', result: vector('number') },
  group_rows: { signature: '.data:data', result: typedList(vector('number')) },
  groups: { signature: 'x:data', result: listOf() },
  n_groups: { signature: 'x:data', result: scalar('number') },
  'is_grouped_df is.grouped_df is.tbl': { signature: 'x:shape', result: scalar('bool') },
};
