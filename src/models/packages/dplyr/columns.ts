/** Verbs that choose, rename, move and compute columns. */
import {
  anyField,
  constants,
  type Dataset,
  exactCount,
  type Fields,
  findField,
  groupBy,
  hasField,
  isAmong,
  isClosed,
  joinAll,
  loosen,
  numberOf,
  positionOfField,
  removeUnknownFields,
  type Shape,
  stringsOf,
  vector,
  withRowCount,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { containsNode } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import type { Rows } from '../../model.js';
import { defineColumns, type Definitions } from '../../dialects/tidy/eval/definitions.js';
import { type Dot, dynamicDots, operandOf, plainValue } from '../../dialects/tidy/eval/injection.js';
import { selectDots, type Selected, selectFormal } from '../../dialects/tidy/select/evaluate.js';
import {
  applyRenamings,
  complement,
  everything,
  isExact,
  matching,
  membership,
  renamed,
  selectedFields,
  selectedShapes,
  type Selection,
  type Verdict,
} from '../../dialects/tidy/select/selection.js';
import { MUTATE, onColumns, RENAME, SELECT } from '../../dialects/tidy/steps.js';
import {
  groupColumns,
  isUngrouped,
  rebuilt,
  sideBySide,
  verb,
  withGeometry,
  withoutColumns,
} from '../../dialects/tidy/tables.js';
import { groupedBy } from './grouping.js';

/** The table with new fields, its groups following the selection's renamings. */
function afterRenaming(data: Dataset, fields: Fields, { picks, renamesUnknown }: Selection): Dataset {
  const picksByName = data.groups?.length ? groupBy(picks, ({ field }) => field.name) : undefined;
  const newName = (name: string): string => picksByName?.get(name)?.[0]?.as ?? name;
  const isShadowed = picks.some(({ as, field }) => as !== undefined && as !== field.name && isAmong(data.groups, as));
  const groups = isShadowed || (renamesUnknown && data.groups?.length) ? undefined : data.groups?.map(newName);
  return rebuilt({ ...data, groups }, fields);
}

/** `select()` puts the grouping columns that were left out in front. */
export function selectColumns(call: Call, data: Dataset, { fields, selection }: Selected): Dataset {
  const { groups } = data;
  const has = membership(selection);
  const chosen = selectedFields(fields, selection);
  const needed = groups?.filter((name) => has({ name, shape: fields.rest }) !== true && !hasField(chosen, name));
  let columns: Fields;
  if (needed) {
    columns = sideBySide(groupColumns({ ...data, fields, groups: needed }), chosen);
  } else {
    columns = sideBySide(
      removeUnknownFields(
        withoutColumns(
          fields,
          chosen.entries.map(({ name }) => name),
        ),
      ),
      chosen,
    );
  }
  return afterRenaming(data, withGeometry(call, data, columns), selection);
}

export const renameColumns = (data: Dataset, { fields, selection }: Selected): Dataset =>
  afterRenaming(data, applyRenamings(fields, selection), selection);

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
    return loosen(applyRenamings(fields, { ...selection, renamesUnknown: false }));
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
    if (node.parent?.kind !== 'call' || node.parent.callee !== node) return mentioned.add(node.name).has('.data');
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
  return withGeometry(call, data, ordered ? remaining : loosen(remaining));
}

function mutate(call: Call, input: Dataset): Shape {
  const data = groupedBy(call, input);
  const dots = dynamicDots(call);
  const { all, defined, sizes } = defineColumns(call, data, dots);
  const rows = isUngrouped(data) && !call.has('.by') ? exactCount(data.rows) : undefined;
  const misfit = sizes.map((size) => size && exactCount(size)).find((size) => size && size !== 1 && size !== rows);
  if (rows && misfit) {
    return call.fail(
      'replacement-length',
      `a new column has ${misfit} values, but must have 1 or ${rows}, one per row`,
    );
  }
  const isNew = (name: string): boolean => !findField(data.fields, name);
  const placed =
    call.has('.before') || call.has('.after')
      ? relocated(call, { fields: all, selection: matching(all, (field) => isNew(field.name)) })
      : all;
  return rebuilt(input, kept(call, data, dots, placed, defined));
}

export function transmuted(call: Call, data: Dataset, { all, defined }: Pick<Definitions, 'all' | 'defined'>): Dataset {
  const groups = data.groups?.filter((name) => !hasField(defined, name));
  return rebuilt(data, withGeometry(call, data, sideBySide(groupColumns({ ...data, fields: all, groups }), defined)));
}

function pull(call: Call, data: Dataset): Shape {
  const arg = call.arg('var');
  const operand = arg && operandOf(call, arg);
  const isName = operand?.code?.expr.kind === 'name';
  const position = !operand ? -1 : isName ? undefined : numberOf(plainValue(call, operand));
  if (operand && position === undefined) {
    const { fields, selection } = selectDots(call, data.fields, [{ operand }]);
    // A variable may hold a negative position, which counts from the end here.
    const column =
      selection.picks.length === 1 || !isExact(selection)
        ? joinAll(selectedShapes(fields, selection))
        : anyField(fields);
    return withRowCount(column, data.rows);
  }
  const entry =
    data.fields.exact && position ? data.fields.entries.at(position > 0 ? position - 1 : position) : undefined;
  return withRowCount(entry?.shape ?? anyField(data.fields), data.rows);
}

export const columnRows: Rows = {
  select: verb('.data:data, ...:quoted', SELECT, (call, data) =>
    selectColumns(call, data, selectFormal(call, data.fields, '...')),
  ),
  rename: verb('.data:data, ...:quoted', RENAME, (call, data) =>
    renameColumns(data, selectFormal(call, data.fields, '...')),
  ),
  rename_with: verb('.data:data, .fn:callee, .cols:quoted, ...', onColumns('data-rename', '.cols'), (call, data) => {
    const { fields, selection } = selectFormal(call, data.fields, '.cols', everything);
    const rename = (shape: Shape): Shape => call.invoke(call.shape('.fn'), [{ shape }, ...call.dots]);
    return renameColumns(data, { fields, selection: renamedWith(selection, rename) });
  }),
  relocate: verb('.data:data, ...:quoted, .before:quoted, .after:quoted', SELECT, (call, data) => {
    const selected = selectFormal(call, data.fields, '...');
    return afterRenaming(data, relocated(call, selected), selected.selection);
  }),
  mutate: verb('.data:data, ...:masked, .by:quoted, .keep:flag, .before:quoted, .after:quoted', MUTATE, mutate),
  transmute: verb('.data:data, ...:masked', MUTATE, (call, data) =>
    transmuted(call, data, defineColumns(call, data, dynamicDots(call))),
  ),
  pull: verb('.data:data, var:quoted, name:quoted, ...', undefined, pull),
  glimpse: {
    signature: 'x:alias, width, ...',
    effects: ['prints', 'invisible'],
    result: (call) => call.shape('x'),
    sharesArgument: true,
  },
  'collect compute': { ...verb('x:data, ...', undefined, (_, data) => data), sharesArgument: true },
  tbl_vars: verb('x:data', undefined, () => vector('string', undefined, { classes: undefined })),
};
