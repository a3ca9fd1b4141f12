/** Columns and names are taken out of a table without a copy, so a change by reference shows in other variables too. */
import {
  BUDGET,
  cached,
  constants,
  type Dataset,
  exactNames,
  fieldShape,
  hasField,
  join,
  type List,
  mapFields,
  mapOptions,
  optionOf,
  OTHER_TABLE,
  sameItems,
  type Shape,
  vector,
  withOtherValues,
} from '../../../lattice/index.js';
import { cellOf } from './cells.js';
import type { Context } from './context.js';
import { mapTables } from './nested-tables.js';
import type { Variable } from './scope.js';
import { hasTrait } from '../../models/traits.js';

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
    if (table.identities?.some((identity) => identity !== OTHER_TABLE && before.identities?.includes(identity)))
      return table;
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

/** `old <- names(dt)` gains the name of a later `:=`, unless R has copied the vector in between. */
function widenSharedNames({ flow, seen }: Context, before: Dataset, after: Dataset): void {
  const holders = (before.identities ?? []).flatMap((identity) => [...(seen.nameHolders.get(identity) ?? [])]);
  if (holders.length === 0) return;
  const [old, names] = [exactNames(before.fields), exactNames(after.fields)];
  if (old && names && sameItems(old, names)) return;
  for (const variable of holders) {
    const cell = cellOf(flow.store, variable);
    const held = cell && optionOf(cell.shape, 'vector');
    if (!cell || held?.element !== 'string' || (old && held.values && !sameItems(held.values, old))) continue;
    flow.write(variable, { ...cell, shape: join(cell.shape, names ? constants(names, 'string') : vector('string')) });
  }
}

/** For a value that is bound to the variable. */
export function noteSharedParts({ seen, lastCall }: Context, value: Shape, variable: Variable): void {
  if (withoutVectorValues(value) !== value) seen.columnHolders.add(variable);
  if (value.kind !== 'vector' || !lastCall?.first || !hasTrait(lastCall.row.name, 'shares names')) return;
  for (const identity of optionOf(lastCall.first.shape, 'dataset')?.identities ?? []) {
    if (identity !== OTHER_TABLE)
      seen.nameHolders.set(identity, (seen.nameHolders.get(identity) ?? new Set()).add(variable));
  }
}

export function changeSharedParts(cx: Context, before: Dataset | undefined, after: Dataset | undefined): void {
  forgetSharedValues(cx);
  if (!before || !after) return;
  forgetSharedColumns(cx, before, after);
  widenSharedNames(cx, before, after);
}
