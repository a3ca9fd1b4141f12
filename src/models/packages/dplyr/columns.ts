/** Verbs that choose, rename, move and compute columns. */
import {
  anyField,
  constants,
  type Dataset,
  type Fields,
  findField,
  hasField,
  isAmong,
  isClosed,
  joinAll,
  loosen,
  type Names,
  numberOf,
  positionOfField,
  removeUnknownFields,
  type Shape,
  stringsOf,
  vector,
  withRowCount,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { containsNode, isCallee } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { defineColumns, type Definitions } from '../../dialects/tidy/eval/definitions.js';
import { type Dot, dynamicDots, operandOf, plainValue } from '../../dialects/tidy/eval/injection.js';
import { mayKeepGeometry, withGeometry } from '../../dialects/tidy/geometry.js';
import { selectDots, type Selected, selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { MUTATE, onColumns, RENAME, SELECT } from '../../dialects/tidy/steps.js';
import { groupColumns, isUngrouped } from '../../dialects/tidy/tables.js';
import { compoundVerb, groupedBy, knowing, TIDY, verbOf, withGroups, withOnly } from '../../dialects/tidy/verbs.js';
import { definePackage } from '../../model.js';
import { type ColumnTaking, inspect, recast, takeColumn } from '../../operations/extract.js';
import { row } from '../../operations/operation.js';
import { type ColumnChoice, pickColumns, renameColumns } from '../../operations/pick-columns.js';
import {
  applyRenamings,
  complement,
  everything,
  isExact,
  matching,
  membership,
  renamed,
  selectedFields,
  selectedNames,
  selectedShapes,
  type Selection,
  type Verdict,
} from '../../operations/selection.js';
import { argument, seenAs, type Table } from '../../operations/traced.js';
import { sideBySide, withoutColumns } from '../../shared/unique-columns.js';

export const choiceOf = (table: Table, { fields, selection }: Selected): ColumnChoice => ({
  table: knowing(table, fields),
  dialect: TIDY,
  selection,
});

/** `select()` puts the grouping columns that were left out in front. */
export function selecting(call: Call, input: Table, selected: Selected): ColumnChoice {
  // sf's method may forget the groups.
  const table = input.shape.groups?.length && mayKeepGeometry(call, input.shape) ? withGroups(input, undefined) : input;
  const { fields, selection } = selected;
  const has = membership(selection);
  const leftOut = (chosen: Fields): Fields => {
    const isLeftOut = (name: string): boolean => has({ name, shape: fields.rest }) !== true && !hasField(chosen, name);
    const groups = table.shape.groups?.filter(isLeftOut);
    if (groups) return groupColumns({ ...table.shape, fields, groups });
    return removeUnknownFields(
      withoutColumns(
        fields,
        chosen.entries.map(({ name }) => name),
      ),
    );
  };
  const arrange = (chosen: Fields): Fields =>
    withGeometry(call, table.shape, sideBySide(leftOut(chosen), chosen), !selection.renamesUnknown);
  return { ...choiceOf(table, selected), arrange };
}

/** Gives the selected columns the names that a function makes of theirs. */
export function renamedWith(selection: Selection, rename: (names: Shape) => Shape): Selection {
  const old = selection.picks.map((pick) => pick.field.name);
  // The new names may depend on their number or order.
  const known = isExact(selection);
  const shape = known ? constants(old, 'string') : vector('string');
  const names = stringsOf(rename(shape));
  if (!known || names?.length !== old.length) return renamed(selection, undefined);
  return { ...selection, picks: selection.picks.map((pick, index) => ({ ...pick, as: names[index] })) };
}

/** Moves the selected columns to `.before` or `.after`, or else to the front. */
function relocated(call: Call, { fields, selection }: Selected, before = '.before', after = '.after'): Fields {
  const side = [before, after].find((formal) => call.has(formal));
  const anchor = side === undefined ? undefined : selectFormal(call, fields, side).selection;
  const rest = complement(fields, selection);
  const places = anchor?.picks.map((pick) => positionOfField(fields, pick.field.name)) ?? [0];
  if (!fields.exact || !isExact(selection) || (anchor && !isExact(anchor)) || places.length === 0) {
    // Unlike `rename`, it lets a name be taken twice, which a later verb then repairs.
    const mayClash = (name: string | undefined): boolean =>
      name === undefined || (hasField(fields, name) !== false && selection.picks.some(({ as }) => as === name));
    const moved = loosen(applyRenamings(fields, { ...selection, renamesUnknown: false }));
    return selection.picks.some(({ as }) => as && mayClash(as)) ? removeUnknownFields(moved, mayClash) : moved;
  }
  const cut = side === after ? places.reduce((a, b) => Math.max(a, b)) + 1 : places.reduce((a, b) => Math.min(a, b));
  const ahead = rest.picks.filter((pick) => positionOfField(fields, pick.field.name) < cut);
  return selectedFields(fields, { ...rest, picks: [...ahead, ...selection.picks, ...rest.picks.slice(ahead.length)] });
}

// Functions that evaluate all of their arguments, and no other code.
const EAGER = /^(?:[-+*/^<>=&|]+|!=|%in%|c|log|exp|sqrt|abs|mean|sum|min|max|round|paste0?|is\.na|if_else|as\.\w+)$/;

/** Whether the expressions read a column; `undefined` unless each of their names is surely evaluated. */
function usedColumns(dots: readonly Dot[], fields: Fields): (name: string) => Verdict {
  const mentioned = new Set<string>();
  const isUnclear = (node: Expr): boolean => {
    if (node.kind === 'block') return node.bracket === '{';
    if (node.kind !== 'name') return node.kind !== 'call' && node.kind !== 'literal';
    if (!isCallee(node)) return mentioned.add(node.name).has('.data');
    return !EAGER.test(node.name) || ['&&', '||'].includes(node.name) || hasField(fields, node.name) === true;
  };
  const unclear = dots.some(({ operand: { code } }) => code && containsNode(code.expr, isUnclear));
  return (name) => (unclear ? undefined : mentioned.has(name));
}

function kept(call: Call, data: Dataset, dots: readonly Dot[], fields: Fields, defined: Fields): Fields {
  const keep = call.string('.keep', 'all');
  if (keep === 'all') return fields;
  const used = usedColumns(dots, data.fields);
  const stays = (name: string): boolean | undefined => {
    if (hasField(defined, name) || isAmong(data.groups, name)) return true;
    const isUsed = used(name);
    const asked =
      keep === 'none' ? false : keep === undefined || isUsed === undefined ? undefined : isUsed === (keep === 'used');
    return asked === false && (!data.groups || hasField(defined, name) === undefined) ? undefined : asked;
  };
  const dropsOthers = keep === 'none' && data.groups !== undefined && isClosed(defined);
  const remaining = selectedFields(
    fields,
    matching(fields, (field) => stays(field.name), dropsOthers ? false : undefined),
  );
  const ordered = fields.exact || remaining.entries.length < 2;
  return withGeometry(call, data, ordered ? remaining : loosen(remaining), false);
}

function mutate(call: Call, input: Table): Table {
  const before = groupedBy(call, input);
  const data = before.shape;
  const dots = dynamicDots(call);
  const { table, defined } = defineColumns(call, before, dots, { fills: isUngrouped(data) && !call.has('.by') });
  const all = table.shape.fields;
  const isNew = (name: string): boolean => !findField(data.fields, name);
  const placed =
    call.has('.before') || call.has('.after')
      ? relocated(call, { fields: all, selection: matching(all, (field) => isNew(field.name)) })
      : all;
  return withOnly(seenAs(table, input.shape), kept(call, data, dots, placed, defined));
}

export function transmuted(call: Call, { table, defined }: Pick<Definitions, 'table' | 'defined'>): Table {
  const groups = table.shape.groups?.filter((name) => !hasField(defined, name));
  return withOnly(
    table,
    withGeometry(call, table.shape, sideBySide(groupColumns({ ...table.shape, groups }), defined)),
  );
}

function pulled(call: Call, { fields }: Dataset): { readonly among: Names | undefined; readonly column: Shape } {
  const arg = call.arg('var');
  const operand = arg && operandOf(call, arg);
  const isName = operand?.code?.expr.kind === 'name';
  const position = !operand ? -1 : isName ? undefined : numberOf(plainValue(call, operand));
  if (operand && position === undefined) {
    const { fields: known, selection } = selectDots(call, fields, [{ operand }]);
    // A variable may hold a negative position, which counts from the end here.
    if (selection.picks.length !== 1 && isExact(selection)) return { among: undefined, column: anyField(known) };
    return { among: selectedNames(selection), column: joinAll(selectedShapes(known, selection)) };
  }
  const entry = fields.exact && position ? fields.entries.at(position > 0 ? position - 1 : position) : undefined;
  return { among: entry && [entry.name], column: entry?.shape ?? anyField(fields) };
}

function pull(call: Call, table: Table): ColumnTaking {
  const { among, column } = pulled(call, table.shape);
  return { table, among: call.has('name') ? undefined : among, result: withRowCount(column, table.shape.rows) };
}

function renameWith(call: Call, table: Table): ColumnChoice {
  const { fields, selection } = selectFormal(call, table.shape.fields, '.cols', everything);
  const rename = (shape: Shape): Shape => call.invoke(call.shape('.fn'), [{ shape }, ...call.dots]);
  return choiceOf(table, { fields, selection: renamedWith(selection, rename) });
}

function relocate(call: Call, table: Table): ColumnChoice {
  const selected = selectFormal(call, table.shape.fields, '...');
  return { ...choiceOf(table, selected), arrange: () => relocated(call, selected) };
}

/** sf's methods do their own renaming. */
const withDistinctNames = (plan: ColumnChoice): ColumnChoice => ({
  ...plan,
  distinct: !plan.table.shape.classes?.includes('sf'),
});

export default definePackage({
  rows: {
    select: verbOf(pickColumns, '.data:data, ...:quoted', SELECT, (call, table) =>
      withDistinctNames(selecting(call, table, selectFormal(call, table.shape.fields, '...'))),
    ),
    rename: verbOf(renameColumns, '.data:data, ...:quoted', RENAME, (call, table) =>
      withDistinctNames(choiceOf(table, selectFormal(call, table.shape.fields, '...'))),
    ),
    rename_with: verbOf(
      renameColumns,
      '.data:data, .fn:callee, .cols:quoted, ...',
      onColumns('data-rename', '.cols'),
      renameWith,
    ),
    relocate: verbOf(renameColumns, '.data:data, ...:quoted, .before:quoted, .after:quoted', SELECT, relocate),
    mutate: compoundVerb(
      '.data:data, ...:masked, .by:quoted, .keep:flag, .before:quoted, .after:quoted',
      MUTATE,
      mutate,
    ),
    transmute: compoundVerb('.data:data, ...:masked', MUTATE, (call, table) =>
      transmuted(call, defineColumns(call, table, dynamicDots(call))),
    ),
    pull: verbOf(takeColumn, '.data:data, var:quoted, name:quoted, ...', false, pull),
    glimpse: row(
      recast,
      { signature: 'x:alias, *', effects: ['prints', 'invisible'], sharesArgument: true },
      (call) => ({ table: argument(call, 'x'), result: call.shape('x') }),
    ),
    'collect compute': {
      ...verbOf(recast, 'x:data, ...', false, (_, table) => ({ table, result: table.shape })),
      sharesArgument: true,
    },
    tbl_df: {
      signature: 'data',
      result: (call) => call.delegate('tibble::as_tibble', [{ shape: call.shape('data') }]),
    },
    tbl_vars: verbOf(inspect, 'x:data', false, (_, table) => ({
      table,
      cells: [],
      result: vector('string', undefined, { classes: undefined }),
    })),
  },
});
