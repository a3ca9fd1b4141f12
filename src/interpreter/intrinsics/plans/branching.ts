/** What targets does to a command's value: it cuts it for dynamic branches, puts those together, and stores it. */
import {
  ANY_COUNT,
  anyField,
  atLeast,
  type Dataset,
  join,
  listOf,
  mapFields,
  mapOptions,
  NULL,
  ONE,
  type Shape,
  stringOf,
  unknown,
  vector,
} from '../../../../lattice/index.js';
import { itemOf, partOf } from '../../../models/shared/items.js';
import type { TargetSettings } from './plan.js';

const BRANCH = unknown('a branch of a target whose value is not known well enough');

const anyRowsOf = (table: Dataset): Dataset => ({
  ...table,
  rows: ANY_COUNT,
  fields: mapFields(table.fields, (column) =>
    mapOptions(column, (one) =>
      one.kind === 'vector' ? partOf(one) : one.kind === 'list' ? listOf(itemOf(one)) : BRANCH,
    ),
  ),
});

const settingOf = (setting: Shape | undefined, byDefault: string): string | undefined =>
  setting ? stringOf(setting) : byDefault;

/** The author expects the command to fail at times, as in `try()`. */
export const catchesErrors = ({ error }: TargetSettings): boolean => settingOf(error, 'stop') !== 'stop';

/** What one dynamic branch gets of a target that is not itself branched. */
export function sliceOf(value: Shape, { iteration }: TargetSettings): Shape {
  const mode = settingOf(iteration, 'vector');
  if (mode === 'list') return itemOf(value);
  return mapOptions(value, (one) => {
    if (mode === undefined) return BRANCH;
    if (one.kind === 'dataset') return anyRowsOf(one);
    if (one.kind === 'vector') return { ...partOf(one, ONE), affixes: one.affixes };
    return one.kind === 'list' ? listOf(anyField(one.fields), ONE) : BRANCH;
  });
}

/** The value of a branched target. Tables whose columns differ are filled up, so only those that agree keep theirs. */
export function wholeOf(branch: Shape, { iteration }: TargetSettings): Shape {
  const mode = settingOf(iteration, 'vector');
  if (mode === 'list') return listOf(branch, atLeast(1));
  if (mode === undefined || branch.kind === 'unknown') return branch.kind === 'unknown' ? branch : BRANCH;
  if (branch.kind === 'dataset') return anyRowsOf(branch);
  if (branch.kind === 'vector') return { ...partOf(branch), names: undefined, affixes: branch.affixes };
  return branch.kind === 'list' ? listOf(anyField(branch.fields)) : BRANCH;
}

const FAITHFUL_FORMATS = /^(rds|qs|qs2|auto)$/;
const PATH_FORMATS = /^(file|file_fast|url)$/;
const TABLE_FORMATS = /^(fst|fst_dt|fst_tbl|feather|parquet)$/;

function inFormat(value: Shape, format: string): Shape {
  if (FAITHFUL_FORMATS.test(format)) return value;
  if (PATH_FORMATS.test(format)) {
    const isText = value.kind === 'vector' && value.element === 'string' && value.classes?.length === 0;
    return isText
      ? { ...value, names: value.names?.length === 0 ? [] : undefined }
      : vector('string', ANY_COUNT, { classes: undefined });
  }
  if (!TABLE_FORMATS.test(format) || value.kind !== 'dataset') {
    return value.kind === 'unknown' ? value : unknown('a target that is stored in a format of its own');
  }
  return { ...anyRowsOf(value), rows: value.rows, flavor: undefined, groups: undefined, classes: undefined };
}

/** What other targets get of a command's value. */
export function asStored(value: Shape, { format, error }: TargetSettings): Shape {
  const stored = inFormat(value, settingOf(format, 'rds') ?? '');
  return (settingOf(error, 'stop') ?? 'null') === 'null' ? join(stored, NULL) : stored;
}
