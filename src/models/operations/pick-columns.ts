/** Operations that choose, order and rename columns. */
import {
  CALL_MAKES_ROWS,
  columnSources,
  type Dataset,
  type Dependence,
  exactNames,
  type Fields,
  groupBy,
  INDEPENDENT,
  isAmong,
  type Names,
  sameItems,
  source,
  TRACED_COLUMNS,
  uniteSources,
  WHOLE,
  withAnyColumnFrom,
  withColumnSources,
  withMergedSources,
  withRowsChosenBy,
} from '../../../lattice/index.js';
import { areDistinct, type UnmetDemand } from './demands.js';
import type { Dialect } from './dialect.js';
import { operation } from './operation.js';
import { applyRenamings, isCertain, membership, outputName, selectedFields, type Selection } from './selection.js';
import { sourcesOf, type Table } from './traced.js';

export interface ColumnChoice {
  readonly table: Table;
  readonly dialect: Dialect;
  readonly selection: Selection;
  /** Moves the resulting columns, or puts back those that the dialect never drops. It renames none. */
  readonly arrange?: (fields: Fields) => Fields;
  /** No name may be taken twice. */
  readonly distinct?: boolean;
}

/** The groups follow their columns to their new names. */
function withFields({ table: { shape }, dialect, selection, arrange }: ColumnChoice, fields: Fields): Dataset {
  const { picks, renamesUnknown } = selection;
  const picksByName = shape.groups?.length ? groupBy(picks, ({ field }) => field.name) : undefined;
  const newName = (name: string): string => picksByName?.get(name)?.[0]?.as ?? name;
  const isShadowed = picks.some(({ as, field }) => as !== undefined && as !== field.name && isAmong(shape.groups, as));
  const groups = isShadowed || (renamesUnknown && shape.groups?.length) ? undefined : shape.groups?.map(newName);
  return dialect.rebuilt({ ...shape, groups }, arrange ? arrange(fields) : fields);
}

function renamedSources({ table, selection }: ColumnChoice): Dependence {
  const { picks, others, renamesUnknown } = selection;
  if (renamesUnknown) {
    const names = others === false ? picks.map(({ field }) => field.name) : undefined;
    return withAnyColumnFrom(table.from, sourcesOf(table, names));
  }
  const columns = [...groupBy(picks, outputName)].map(([name, alike]) => {
    const olds = alike.flatMap((pick) => (isCertain(pick) ? [pick.field.name] : [pick.field.name, name]));
    return [name, uniteSources(olds.map((old) => columnSources(table.from, old)))] as const;
  });
  return withColumnSources(table.from, columns);
}

function namesAreFree({ table, selection, distinct }: ColumnChoice, keepsAll: boolean): UnmetDemand | undefined {
  const { picks, renamesUnknown } = selection;
  if (!distinct || renamesUnknown || !picks.some(({ as }) => as !== undefined)) return undefined;
  const isPicked = membership(selection);
  const others = keepsAll ? table.shape.fields.entries.filter((one) => !one.optional && isPicked(one) === false) : [];
  const names = [...new Set(others.map(({ name }) => name)), ...picks.filter(isCertain).map(outputName)];
  return areDistinct(names, 'drop or rename the other one first');
}

/** Where it is not known which columns stay, whatever else the call has read may decide that. */
const chosenByCall = (from: Dependence, { fields }: Dataset): Dependence =>
  fields.exact ? from : withRowsChosenBy(from, source(CALL_MAKES_ROWS, WHOLE));

/** Keeps the selected columns only. */
export const pickColumns = operation<ColumnChoice>({
  step: 'data-select',
  keepsRows: true,
  demands: (plan) => [namesAreFree(plan, false)],
  shape: (plan) => withFields(plan, selectedFields(plan.table.shape.fields, plan.selection)),
  dependence: (plan, result) => chosenByCall(renamedSources(plan), result),
});

/** Keeps all columns. */
export const renameColumns = operation<ColumnChoice>({
  step: 'data-rename',
  keepsRows: true,
  demands: (plan) => [namesAreFree(plan, true)],
  shape: (plan) => withFields(plan, applyRenamings(plan.table.shape.fields, plan.selection)),
  dependence: renamedSources,
});

export interface ColumnPlacement {
  readonly table: Table;
  readonly result: Dataset;
  /** The name that each column of the result had before. */
  readonly origins: () => Names | undefined;
  /** Where that is not known, a column may have had any name, and not only its own. */
  readonly renames: boolean;
}

/** Picks or names columns by position, which no selection can express: a name may be repeated or empty. */
export const placeColumns = operation<ColumnPlacement>({
  step: 'data-select',
  keepsRows: true,
  shape: ({ result }) => result,
  dependence({ table, origins, renames }, result) {
    const [olds, names] = [origins(), exactNames(result.fields)];
    if (!olds || olds.length !== names?.length)
      return chosenByCall(renames ? withAnyColumnFrom(table.from, sourcesOf(table)) : table.from, result);
    const keepsAll = olds.length === table.shape.fields.entries.length && sameItems(olds, names);
    if (keepsAll && olds.length > TRACED_COLUMNS.atOnce) return table.from;
    return withMergedSources(
      { ...INDEPENDENT, rows: table.from.rows },
      olds.map((old, at) => [names[at] ?? old, columnSources(table.from, old)]),
    );
  },
});
