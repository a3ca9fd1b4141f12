/** Tables that are changed by reference. Each gets an identity when it is first bound; aliases carry the same one. */
import {
  BUDGET,
  cached,
  type Dataset,
  fieldShape,
  hasField,
  join,
  type List,
  mapFields,
  mapOptions,
  openDataset,
  optionOf,
  type Shape,
  withOtherValues,
} from '../../../lattice/index.js';
import { cellOf } from './cells.js';
import type { Context } from './context.js';
import type { Variable } from './scope.js';
import { atAnyDepth, oneOf, type Trace } from '../trace.js';

/** Among a table's identities: it may also be some other table. */
const OTHER = 0;

/** Applies `change` to the tables in a shape; `several` is true for one that stands for many members of a list. */
function mapTables(shape: Shape, change: (table: Dataset, several: boolean) => Shape, several = false): Shape {
  if (shape.kind === 'dataset') return change(shape, several);
  if (shape.kind === 'union') return mapOptions(shape, (option) => mapTables(option, change, several));
  if ((shape.kind !== 'list' && shape.kind !== 'object') || shape.fields.depth < 2) return shape;
  const fields = mapFields(shape.fields, (member, name) => mapTables(member, change, several || name === undefined));
  return fields === shape.fields ? shape : { ...shape, fields };
}

/** Without the values of the vectors that it is or lists. */
function withoutVectorValues(shape: Shape): Shape {
  if (shape.kind === 'vector') return shape.distinct ? withOtherValues(shape) : shape;
  if (shape.kind === 'union')
    return shape.options.some((one) => withoutVectorValues(one) !== one)
      ? mapOptions(shape, withoutVectorValues)
      : shape;
  return shape.kind === 'list' ? withoutListedValues(shape) : shape;
}

const withoutListedValues = cached((shape: List): Shape => {
  const fields = mapFields(shape.fields, withoutVectorValues);
  return fields === shape.fields ? shape : { ...shape, fields };
});

/** `v <- dt$x` makes no copy, so a change in place shows in `v`. Vectors have no identity, so any may be that column. */
function forgetSharedValues({ flow, seen }: Context): void {
  for (const variable of seen.columnHolders) {
    // The frame of a call that has ended is gone on every path.
    if (!variable.scope.pinned && !flow.exists(variable.scope)) seen.columnHolders.delete(variable);
    const cell = cellOf(flow.store, variable);
    const shape = cell && withoutVectorValues(cell.shape);
    if (cell && shape && shape !== cell.shape) flow.write(variable, { ...cell, shape });
  }
}

const valuesKey = (column: Shape): string | undefined =>
  column.kind === 'vector' && column.distinct ? JSON.stringify(column.distinct.values) : undefined;

/** `select(dt, g)` and `data.frame(g = dt$g)` make no copy either. A column with the same values may be the changed one. */
function forgetSharedColumns({ flow, seen, budget }: Context, before: Dataset, after: Dataset): void {
  const changed = new Set(
    before.fields.entries.flatMap(({ name, shape }) => {
      if (shape.kind !== 'vector' || !shape.distinct || hasField(after.fields, name) === false) return [];
      const now = fieldShape(after.fields, name);
      return now.kind === 'vector' && now.distinct === shape.distinct ? [] : valuesKey(shape);
    }),
  );
  if (changed.size === 0) return;
  const forget = (table: Dataset): Dataset => {
    if (table.identities?.some((identity) => identity !== OTHER && before.identities?.includes(identity))) return table;
    const fields = mapFields(table.fields, (column) =>
      changed.has(valuesKey(column)) ? withOtherValues(column) : column,
    );
    return fields === table.fields ? table : { ...table, fields };
  };
  const variables = new Set([...seen.holders.values()].flatMap((holders) => [...holders]));
  budget.spend(Math.floor(variables.size / BUDGET.fieldsPerUnit));
  for (const variable of variables) {
    const cell = cellOf(flow.store, variable);
    const shape = cell && mapTables(cell.shape, forget);
    if (cell && shape && shape !== cell.shape) flow.write(variable, { ...cell, shape });
  }
}

/** Gives each table in the value an identity if it has none, and notes that the variable holds it. */
export function identify(cx: Context, value: Shape, variable: Variable): Shape {
  if (withoutVectorValues(value) !== value) cx.seen.columnHolders.add(variable);
  return mapTables(value, (table, several) => {
    const identities = table.identities ?? (several ? [cx.flow.nextIdentity++, OTHER] : [cx.flow.nextIdentity++]);
    for (const identity of identities) {
      if (identity !== OTHER) cx.seen.holders.set(identity, (cx.seen.holders.get(identity) ?? new Set()).add(variable));
    }
    return table.identities ? table : { ...table, identities };
  });
}

/** The value as a copy that no variable shares. */
export function asCopy(value: Shape): Shape {
  if (!optionOf(value, 'dataset')?.identities) return value;
  return mapOptions(value, (option) => (option.kind === 'dataset' ? { ...option, identities: undefined } : option));
}

/** Whether the value holds a table that had its identity before `first` was given out. */
export function holdsOlderTable(value: Shape, first: number): boolean {
  let found = false;
  mapTables(value, (table) => {
    found ||= table.identities?.some((identity) => identity !== OTHER && identity < first) ?? false;
    return table;
  });
  return found;
}

/** For the values of one replayed call: gives each table that it made a new identity, the same wherever it occurs. */
export function tablesMadeAgain({ flow }: Context): (value: Shape) => Shape {
  const renamed = new Map([[OTHER, OTHER]]);
  const rename = (identity: number): number => {
    if (!renamed.has(identity)) renamed.set(identity, flow.nextIdentity++);
    return renamed.get(identity) ?? OTHER;
  };
  return (value) =>
    mapTables(value, (table) =>
      table.identities ? { ...table, identities: table.identities.map(rename).sort((a, b) => b - a) } : table,
    );
}

export const withoutIdentities = (value: Shape): Shape => mapTables(value, asCopy);

const withIdentities = (value: Shape, identities: Dataset['identities']): Shape =>
  mapOptions(value, (option) => (option.kind === 'dataset' ? { ...option, identities } : option));

/** Applies a change to every variable that may hold the table, and gives the table afterwards. */
export function changeAliases(cx: Context, value: Shape, change: (table: Shape) => Shape, after?: Trace): Shape {
  const table = optionOf(value, 'dataset');
  const identities = table?.identities?.filter((identity) => identity !== OTHER) ?? [];
  const changed = withIdentities(change(value), table?.identities);
  for (const identity of identities) cx.flow.changesTable(identity);
  forgetSharedValues(cx);
  const changedTable = optionOf(changed, 'dataset');
  if (table && changedTable) forgetSharedColumns(cx, table, changedTable);
  // Adding a column to a plain data frame reallocates it, so its aliases may or may not see the change.
  const certain = table?.identities?.length === 1 && table.flavor === 'data.table';
  const holders = new Set<Variable>();
  for (const identity of identities) for (const holder of cx.seen.holders.get(identity) ?? []) holders.add(holder);
  cx.budget.spend(holders.size);
  for (const variable of holders) {
    const cell = cellOf(cx.flow.store, variable);
    if (!cell) continue;
    let holds = false as boolean;
    const shape = mapTables(cell.shape, (other) => {
      if (!other.identities?.some((identity) => identities.includes(identity))) return other;
      holds = true;
      if (certain && other.identities.length === 1) return changedTable ?? changed;
      return withIdentities(join(other, other === value ? changed : change(other)), other.identities);
    });
    const { tracer } = cx.flow;
    if (shape === cell.shape && !(tracer && holds)) continue;
    const isSame = certain && cell.shape.kind === 'dataset' && cell.shape.identities?.length === 1;
    const trace =
      after && tracer?.assigned(variable, isSame ? after : oneOf([cell.trace, atAnyDepth(after)]), cell.trace);
    cx.flow.write(variable, { ...cell, shape, trace: trace ?? cell.trace });
  }
  return changed;
}

/** What code that is not followed can make of a table by reference: any columns, but the same rows. */
const withAnyColumns = (table: Shape): Shape =>
  mapOptions(table, (option) =>
    option.kind === 'dataset'
      ? openDataset([], { ...option, flavor: option.flavor === 'data.table' ? option.flavor : undefined })
      : option,
  );

/** Code that is not followed may have changed the value's tables by reference: its data.tables, or with `any`, all. */
export function forgetColumns(cx: Context, value: Shape, any = false): void {
  mapTables(value, (table) => {
    if (any || (table.flavor ?? 'data.table') === 'data.table') changeAliases(cx, table, withAnyColumns);
    return table;
  });
}

/** The first value of a field or slot. All objects of the class share it, so any of them may change a data.table. */
export const sharedDefault = (value: Shape): Shape =>
  mapTables(value, (table) => (table.flavor === 'data.table' ? withAnyColumns(table) : table));
