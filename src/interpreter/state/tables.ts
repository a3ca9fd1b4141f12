/** Tables that are changed by reference. Each gets an identity when it is first bound; aliases carry the same one. */
import {
  type Dataset,
  join,
  mapOptions,
  openDataset,
  optionOf,
  OTHER_TABLE,
  type Shape,
} from '../../../lattice/index.js';
import { cellOf } from './cells.js';
import type { Context } from './context.js';
import type { Variable } from './scope.js';
import { mapTables } from './nested-tables.js';
import { changeSharedParts, noteSharedParts } from './shared-parts.js';
import { atAnyDepth, oneOf, type Trace } from '../trace.js';

const isIdentified = (table: Dataset | undefined): boolean =>
  table?.identities?.some((identity) => identity !== OTHER_TABLE) ?? false;

/** Gives each table in the value an identity if it has none, and notes that the variable holds it. */
export function identify(cx: Context, value: Shape, variable: Variable): Shape {
  noteSharedParts(cx, value, variable);
  return mapTables(value, (table, several) => {
    const own = isIdentified(table) ? table.identities : undefined;
    const identities = own ?? [cx.flow.nextIdentity++, ...(several || table.identities ? [OTHER_TABLE] : [])];
    for (const identity of identities) {
      if (identity !== OTHER_TABLE)
        cx.seen.holders.set(identity, (cx.seen.holders.get(identity) ?? new Set()).add(variable));
    }
    return own ? table : { ...table, identities };
  });
}

/** The value as a copy that no variable shares. */
export function asCopy(value: Shape): Shape {
  if (!isIdentified(optionOf(value, 'dataset'))) return value;
  return mapOptions(value, (option) => (option.kind === 'dataset' ? { ...option, identities: undefined } : option));
}

/** Whether the value holds a table that had its identity before `first` was given out. */
export function holdsOlderTable(value: Shape, first: number): boolean {
  let found = false;
  mapTables(value, (table) => {
    found ||= table.identities?.some((identity) => identity !== OTHER_TABLE && identity < first) ?? false;
    return table;
  });
  return found;
}

/** For the values of one replayed call: gives each table that it made a new identity, the same wherever it occurs. */
export function tablesMadeAgain({ flow }: Context): (value: Shape) => Shape {
  const renamed = new Map([[OTHER_TABLE, OTHER_TABLE]]);
  const rename = (identity: number): number => {
    if (!renamed.has(identity)) renamed.set(identity, flow.nextIdentity++);
    return renamed.get(identity) ?? OTHER_TABLE;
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
  const identities = table?.identities?.filter((identity) => identity !== OTHER_TABLE) ?? [];
  const changed = withIdentities(change(value), table?.identities);
  for (const identity of identities) cx.flow.changesTable(identity);
  const changedTable = optionOf(changed, 'dataset');
  changeSharedParts(cx, table, changedTable);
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
