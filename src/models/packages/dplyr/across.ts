/** `across()` and the other functions that read the table of the verb around them. */
import {
  ANY_COLUMN,
  ANY_DATASET,
  asColumn,
  type Dataset,
  datasetWith,
  type Field,
  type Fields,
  isClosed,
  isKind,
  joinAll,
  list,
  NULL,
  scalar,
  type Shape,
  stringOf,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Arg, Call } from '../../call.js';
import { commonType, givesNull, toColumn } from '../../dialects/tidy/columns.js';
import { commonSize } from '../../dialects/tidy/eval/definitions.js';
import { dynamicDots, interpolate } from '../../dialects/tidy/eval/injection.js';
import { outsideMask } from '../../dialects/tidy/eval/mask.js';
import { selectDots, type Selected } from '../../dialects/tidy/select/evaluate.js';
import { perShape } from '../../dialects/tidy/select/helpers.js';
import { groupColumns, TIBBLE } from '../../dialects/tidy/tables.js';
import { definePackage, type Model } from '../../model.js';
import { meetingDemands } from '../../operations/demands.js';
import { everything, isCertain, outputName, selectedFields, selectedShapes } from '../../operations/selection.js';
import { rowCountOf } from '../../shared/columns.js';
import { fieldsFrom, UNKNOWN_COLUMNS, withoutColumns } from '../../shared/unique-columns.js';

export interface ColumnFunction {
  /** Empty if it has none. */
  readonly name: string;
  readonly apply: (column: Shape) => Shape;
}

export interface ColumnFunctions {
  readonly each: readonly ColumnFunction[];
  /** They were given as a list, which changes the default names. */
  readonly listed: boolean;
}

/** `undefined` if it is not known how many there are. An unknown value is one function if `isName` says that it is written like one. */
export function columnFunctions(
  given: Shape,
  invoke: (callee: Shape, column: Shape) => Shape,
  isName: boolean,
): ColumnFunctions | undefined {
  const wrap = (name: string, callee: Shape): ColumnFunction => ({
    name,
    apply: perShape((column) => invoke(callee, column)),
  });
  if (given.kind === 'null') return { each: [{ name: '', apply: (column) => column }], listed: false };
  if (given.kind === 'list' && given.fields.exact) {
    return { each: given.fields.entries.map(({ name, shape }) => wrap(name, shape)), listed: true };
  }
  const isOne =
    isKind(given, 'function', 'formula') || stringOf(given) !== undefined || (given.kind === 'unknown' && isName);
  return isOne ? { each: [wrap('', given)], listed: false } : undefined;
}

/** A name stands for one function, unless it is a plural; the result of a call may be a list of them. */
export const namesFunction = (arg: Arg | undefined): boolean =>
  arg?.code?.expr.kind === 'name' && !/(fun|func|function|fn|stat|summarie)s$|list/i.test(arg.code.expr.name);

/** A table of each function applied to each selected column. */
export function applyToColumns(
  call: Call,
  { fields, selection }: Selected,
  functions: readonly ColumnFunction[],
  nameOf: (column: string, fn: ColumnFunction, index: number) => string | undefined,
  byFunction = false,
): Dataset {
  const pairs = byFunction
    ? functions.flatMap((fn, index) => selection.picks.map((pick) => ({ pick, fn, index })))
    : selection.picks.flatMap((pick) => functions.map((fn, index) => ({ pick, fn, index })));
  // A function that refuses a column which may not be selected says nothing about the others.
  const tryOn = (column: Shape, fn: ColumnFunction): Shape => {
    const value = call.tentatively(() => fn.apply(column));
    return value.kind === 'unreachable' && column.kind !== 'unreachable' ? ANY_COLUMN : value;
  };
  const values = pairs.map(({ pick, fn }) => (pick.sure ? fn.apply(pick.field.shape) : tryOn(pick.field.shape, fn)));
  const unnamed = selection.others === false ? [] : functions.map((fn) => tryOn(fields.rest, fn));
  // Columns that share a shape go on sharing one, so that the next `across()` runs its functions once for them.
  const columnFor = perShape((value) => (givesNull(value) ? asColumn(value) : toColumn(value)));
  const entries: Field[] = [];
  for (const [at, { pick, fn, index }] of pairs.entries()) {
    const name = nameOf(outputName(pick), fn, index);
    const value = values[at] ?? ANY_COLUMN;
    if (name === undefined) unnamed.push(value);
    else entries.push({ name, shape: columnFor(value), ...(isCertain(pick) ? {} : { optional: true }) });
  }
  const rows = commonSize([...values, ...unnamed].map(rowCountOf));
  const columns = fieldsFrom(entries, selection.ordered, joinAll(unnamed.map(toColumn)));
  return datasetWith(columns, { ...TIBBLE, rows: [Math.min(rows[0], 1), Math.max(rows[1], 1)] });
}

/** Selects among the columns that do not group. */
export function selectUngrouped(data: Dataset, select: (fields: Fields) => Selected): Selected {
  const selected = select(data.groups?.length ? withoutColumns(data.fields, data.groups) : data.fields);
  const { selection } = selected;
  // A name that groups would be an error. Among known columns, names look like any other selection.
  if (data.groups || (selection.others === false && !isClosed(data.fields))) return selected;
  return { ...selected, selection: { ...selection, picks: selection.picks.map((pick) => ({ ...pick, sure: false })) } };
}

function selectInMask(call: Call, data: Dataset, formal: string): Selected {
  const args = formal === '...' ? call.dots : [call.arg(formal) ?? []].flat();
  const outside = args.map((arg): Arg =>
    arg.code ? { name: formal === '...' ? arg.name : undefined, shape: NULL, code: outsideMask(call, arg.code) } : arg,
  );
  const dots = dynamicDots(call, outside);
  const selected = selectUngrouped(data, (fields) =>
    dots.length > 0 ? selectDots(call, fields, dots) : { fields, selection: everything(fields) },
  );
  const { picks, others } = selected.selection;
  call.readsColumns(others === false ? picks.map(({ field }) => field.name) : undefined);
  return selected;
}

/** A name is looked up outside the table; a lambda stays inside, where it sees the other columns. */
function functionsIn(call: Call, arg: Arg): Shape {
  const { code } = arg;
  if (code?.expr.kind === 'name') return call.evaluate(outsideMask(call, code));
  if (!code || !isCallTo(code.expr, 'list', 'c', 'lst')) return arg.shape;
  const members = call.argumentsOf(code.expr, code.scope);
  const namesItself = isCallTo(code.expr, 'lst');
  const nameOf = ({ name, code: member }: Arg): string | undefined =>
    name ?? (!namesItself ? '' : member?.expr.kind === 'name' && !member.expr.namespace ? member.expr.name : undefined);
  if (members.some((member) => nameOf(member) === undefined)) return arg.shape;
  const entries = members.map((member) => ({ name: nameOf(member) ?? '', shape: functionsIn(call, member) }));
  const areSingle = entries.every(({ shape }) => shape.kind === 'unknown' || isKind(shape, 'function', 'formula'));
  return areSingle && members.every((member) => member.code) ? list(entries) : arg.shape;
}

function across(call: Call, data: Dataset): Shape {
  const selected = selectInMask(call, data, '.cols');
  const [fns, names] = [call.arg('.fns'), call.arg('.names')];
  const functions = columnFunctions(
    fns ? functionsIn(call, fns) : NULL,
    (fn, shape) => call.invoke(fn, [{ shape }, ...call.dots]),
    namesFunction(fns),
  );
  if (!functions || call.flag('.unpack', false) !== false) return datasetWith(UNKNOWN_COLUMNS, TIBBLE);
  const code = names?.code && outsideMask(call, names.code);
  const given = code ? call.evaluate(code) : call.shape('.names', NULL);
  const template = given.kind === 'null' ? (functions.listed ? '{.col}_{.fn}' : '{.col}') : stringOf(given);
  const scope = code?.scope ?? call.scope;
  return applyToColumns(call, selected, functions.each, (col, { name }, index) => {
    const fn = name || String(index + 1);
    return template === undefined ? undefined : interpolate(call, template, scope, { '.col': col, '.fn': fn, col, fn });
  });
}

function inMask(signature: string, transform: (call: Call, data: Dataset) => Shape): Model {
  return {
    signature,
    wholeUnions: true,
    result(call) {
      const data = call.mask?.data;
      return meetingDemands(call, () => transform(call, data?.kind === 'dataset' ? data : ANY_DATASET));
    },
  };
}

const wholeGroup = (columns: (data: Dataset) => Fields): Model =>
  inMask('', (call, data) => {
    call.readsColumns(undefined);
    return datasetWith(columns(data), { classes: undefined });
  });

export default definePackage({
  rows: {
    across: inMask('.cols:quoted, .fns:lazy+callee, ...:lazy, .names:lazy, .unpack:flag', across),
    'if_any if_all': inMask('.cols:quoted, .fns:lazy+callee, ...:lazy, .names', (call, data) => {
      across(call, data);
      return vector('bool');
    }),
    pick: inMask('...:quoted', (call, data) => {
      const { fields, selection } = selectInMask(call, data, '...');
      return datasetWith(selectedFields(fields, selection), TIBBLE);
    }),
    c_across: inMask('cols:quoted', (call, data) => {
      const { fields, selection } = selectInMask(call, data, 'cols');
      const type = selectedShapes(fields, selection).reduce(commonType, UNREACHABLE);
      const isSure = selection.picks.length > 0 && selection.picks.every(isCertain);
      return isSure ? type : call.unknown();
    }),
    cur_data: wholeGroup(({ fields, groups }) => (groups ? withoutColumns(fields, groups) : UNKNOWN_COLUMNS)),
    cur_data_all: wholeGroup(({ fields }) => fields),
    cur_group: inMask('', (_, data) => datasetWith(groupColumns(data), { rows: [0, 1], classes: undefined })),
    'n cur_group_id': { signature: '', result: scalar('number') },
    cur_group_rows: { signature: '', result: vector('number') },
    cur_column: { signature: '', result: scalar('string') },
  },
});
