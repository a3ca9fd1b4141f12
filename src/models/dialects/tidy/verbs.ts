/** The tidyverse's dialect, and rows for its functions of a table. */
import {
  type Dataset,
  datasetWith,
  type Fields,
  forgetNames,
  isClosed,
  type Names,
  type Shape,
  withOtherValues,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import type { Dialect } from '../../operations/dialect.js';
import { inspect } from '../../operations/extract.js';
import { compound, type Operation, row, type RowTraits } from '../../operations/operation.js';
import { renameColumns } from '../../operations/pick-columns.js';
import { everything, selectedNames } from '../../operations/selection.js';
import { setColumns } from '../../operations/set-columns.js';
import { computed, given, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { renameFields } from '../../shared/columns.js';
import type { StepRule } from '../../step.js';
import { assignColumn, assignColumns } from './columns.js';
import { type Dot, dynamicDots, type Operand, operandOf, plainValue } from './eval/injection.js';
import { evaluateMasked, type MaskOptions } from './eval/mask.js';
import { selectFormal } from './select/evaluate.js';
import { rebuilt, tableOf } from './tables.js';

export const TIDY: Dialect = {
  rebuilt,
  withColumn: assignColumn,
  withColumns: assignColumns,
  groupsOf: ({ groups }) => groups,
};

/** The table in a formal; `undefined` for an object, which may have methods of its own. */
export function tableIn(call: Call, formal: string): Table | undefined {
  const data = tableOf(call.shape(formal));
  return data && given(call, call.arg(formal), data);
}

/** The table, with the columns that a selection has shown to exist. */
export const knowing = (table: Table, fields: Fields): Table => seenAs(table, { ...table.shape, fields });

function onTable<T>(signature: string, body: (call: Call, table: Table) => T): (call: Call) => T | undefined {
  const [subject = ''] = signature.split(/[:,]/);
  return (call) => {
    const table = tableIn(call, subject);
    return table && body(call, table);
  };
}

/** A row for a function of a table, which is the first in its signature. */
export const verbOf = <Plan>(
  operation: Operation<Plan, Shape>,
  signature: string,
  step: RowTraits['step'],
  decode: (call: Call, table: Table) => Plan | undefined,
): Model => row(operation, { signature, step, wholeUnions: true }, onTable(signature, decode));

/** The same, for one that is made of several operations. */
export const compoundVerb = (
  signature: string,
  step: StepRule | undefined,
  run: (call: Call, table: Table) => Traced | Shape | undefined,
): Model => compound({ signature, step, wholeUnions: true }, onTable(signature, run));

/** An argument's value among the table's columns. */
export const computedIn = (call: Call, table: Table, operand: Operand, options?: MaskOptions): Traced =>
  computed(call, table, table.shape.groups, () => evaluateMasked(call, table.shape, operand, options));

/** The values of the dots, and of those of the masked formals that are given. */
export function computedArguments(call: Call, table: Table, formals: Names = []): Traced[] {
  const named = formals.flatMap((formal) => call.arg(formal) ?? []).map((arg) => operandOf(call, arg));
  return [...dynamicDots(call).map((dot) => dot.operand), ...named].map((operand) => computedIn(call, table, operand));
}

/** The table with some of its columns, in any order, under their names. */
export const withOnly = (table: Table, fields: Fields): Table => seenAs(table, rebuilt(table.shape, fields));

/** The table laid out as `result`, whose `added` columns are made from the cells of those in `among`, or of any. */
export function deriving(call: Call, table: Table, among: Names | undefined, added: Fields, result: Dataset): Table {
  const cells = inspect(call, { table, cells: among, result });
  return seenAs(setColumns(call, { table, dialect: TIDY, values: seenAs(cells, datasetWith(added)) }), result);
}

/** A table or other value of which any part may come from any column, or from any of `cells` if those are given. */
export const mixedFrom = <S extends Shape>(call: Call, table: Traced, result: S, cells?: Names): Traced<S> =>
  seenAs(inspect(call, { table, cells, result }), withOtherValues(result));

export const withGroups = (table: Table, groups: Names | undefined): Table => seenAs(table, { ...table.shape, groups });

/** The table as a verb with a `.by` argument sees it. */
export function groupedBy(call: Call, table: Table, formal = '.by'): Table {
  if (!call.has(formal)) return table;
  const { fields, selection } = selectFormal(call, table.shape.fields, formal);
  const names = selectedNames(selection);
  return names?.length === 0 ? table : withGroups(knowing(table, fields), names);
}

export interface DotValue extends Dot {
  readonly value: Traced;
}

/** The dynamic dots, evaluated outside any mask. */
export function dotValues(call: Call): DotValue[] {
  return call.dots.flatMap((arg) =>
    dynamicDots(call, [arg]).map((dot) => {
      const value = given(call, arg, plainValue(call, dot.operand));
      // What is injected may be any part of the argument.
      return {
        ...dot,
        value:
          dot.operand.code === arg.code
            ? value
            : { ...mixedFrom(call, given(call, arg, call.unknown()), value.shape), arg },
      };
    }),
  );
}

/** Gives each column the name that a function makes of its own; without one, a name that is not known. */
export function renamingAll(call: Call, table: Table, rename: ((name: string) => string) | undefined): Table {
  const { fields } = table.shape;
  const result = rebuilt(table.shape, rename ? renameFields(fields, rename) : forgetNames(fields));
  if (!rename || !isClosed(fields)) return mixedFrom(call, table, result);
  const all = everything(fields);
  const selection = { ...all, picks: all.picks.map((pick) => ({ ...pick, as: rename(pick.field.name) })) };
  return seenAs(renameColumns(call, { table, dialect: TIDY, selection }), result);
}

/** Every argument, for a result in which any part of one may end up anywhere. None is evaluated for it. */
export const wholeArguments = (call: Call): Traced[] => call.args.map((arg) => given(call, arg, call.unknown()));
