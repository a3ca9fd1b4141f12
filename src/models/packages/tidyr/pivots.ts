/** Turning columns into rows and back. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  atMost,
  ATOMIC,
  constant,
  type Dataset,
  exactly,
  type Fields,
  join,
  joinAll,
  looseFields,
  loosen,
  multiplyCounts,
  type Names,
  openDataset,
  type Shape,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { coercedType, commonType, toColumn, withGaps } from '../../dialects/tidy/columns.js';
import { type Dot, operandOf, quotedName } from '../../dialects/tidy/eval/injection.js';
import { asTibble, newNames, reshaped } from '../../dialects/tidy/layout.js';
import { selectDots, type Selected, selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { reshape } from '../../dialects/tidy/steps.js';
import { TIBBLE, verb } from '../../dialects/tidy/tables.js';
import { definePackage } from '../../model.js';
import {
  complement,
  difference,
  isCertain,
  matching,
  selectedFields,
  selectedNames,
  selectedShapes,
  union,
  unselectedFields,
} from '../../operations/selection.js';
import { findMatches, replace, split } from '../../shared/regex.js';
import { allKnown } from '../../shared/text.js';
import { columnNamed, columnsNamed, fieldsFrom, sideBySide, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';

/** The type of one column that holds the values of all selected ones. */
function stackedType({ fields, selection }: Selected): Shape {
  const sure = selection.picks.filter(isCertain).map((pick) => pick.field.shape);
  const base = sure.reduce(commonType, UNREACHABLE);
  const all = selectedShapes(fields, selection);
  return toColumn(joinAll([base, ...all.map((shape) => commonType(base, shape))]));
}

/** Each column's name, cut into the pieces that `names_to` names. */
function namePieces(call: Call, names: Names, count: number): readonly (readonly string[])[] | undefined {
  const prefix = call.string('names_prefix', '');
  const stems = prefix ? replace({ source: `^${prefix}`, dialect: 'extended' }, names, '', false) : names;
  if (prefix === undefined || !stems) return undefined;
  const separator = call.string('names_sep');
  const pattern = call.string('names_pattern');
  if (separator !== undefined) return split({ source: separator, dialect: 'perl' }, stems);
  if (pattern !== undefined) {
    return allKnown(findMatches({ source: pattern, dialect: 'perl' }, stems, false)?.map(([match]) => match?.slice(1)));
  }
  return count === 1 && !call.has('names_pattern') ? stems.map((stem) => [stem]) : undefined;
}

/** With `.value` in `names_to`, a piece of each name says into which column its values go. */
function valueColumns(call: Call, { selection }: Selected, namesTo: Names, converts: boolean): Fields {
  const names = selectedNames(selection);
  const at = namesTo.indexOf('.value');
  const pieces = names && at === namesTo.lastIndexOf('.value') ? namePieces(call, names, namesTo.length) : undefined;
  const targets = allKnown(pieces?.map((parts) => parts[at]));
  if (!targets) return UNKNOWN_COLUMNS;
  const types = new Map<string, Shape>();
  for (const [index, name] of targets.entries()) {
    types.set(name, commonType(types.get(name) ?? UNREACHABLE, selection.picks[index]?.field.shape ?? ANY_COLUMN));
  }
  return fieldsFrom([...types].map(([name, type]) => ({ name, shape: converts ? ANY_COLUMN : withGaps(type) })));
}

function pivotLonger(call: Call, data: Dataset): Shape {
  const selected = selectFormal(call, data.fields, 'cols');
  const { fields, selection } = selected;
  const namesTo = newNames(call, 'names_to', ['name']);
  const converts = (what: string): boolean => call.has(`${what}_transform`) || call.has(`${what}_ptypes`);
  const keys = columnsNamed(
    namesTo?.filter((name) => name !== '' && name !== '.value'),
    converts('names') || !namesTo ? ANY_COLUMN : vector('string'),
  );
  const spreads = !namesTo || namesTo.includes('.value');
  const values = spreads
    ? valueColumns(call, selected, namesTo ?? [], converts('values'))
    : columnNamed(call.string('values_to', 'value'), converts('values') ? ANY_COLUMN : stackedType(selected));
  const count = spreads ? undefined : selectedNames(selection)?.length;
  const rows = count === undefined ? ANY_COUNT : multiplyCounts(data.rows, exactly(count));
  const columns = sideBySide(unselectedFields(fields, selection), keys, values);
  return asTibble(data, columns, call.flag('values_drop_na', false) === false ? rows : atMost(rows));
}

/** The new columns are named by the data, so only those that identify a row are known. */
function pivotWider(call: Call, data: Dataset): Shape {
  const source = (formal: string, name: string): Dot => {
    const arg = call.arg(formal);
    return { operand: arg ? operandOf(call, arg) : { value: constant(name) } };
  };
  const [names, values] = [source('names_from', 'name'), source('values_from', 'value')];
  const from = selectDots(call, data.fields, [values]);
  const { fields, selection: keys } = selectDots(call, from.fields, [names]);
  const used = union([keys, from.selection]);
  // tidyr 1.2 and older take `id_cols` by position.
  const positional = call.dots.find((arg) => !arg.name);
  const idArgument = call.arg('id_cols') ?? positional;
  const isDefault = !idArgument || (idArgument.code?.expr.kind === 'literal' && idArgument.shape.kind === 'null');
  const chosen = isDefault
    ? { fields, selection: complement(fields, used) }
    : selectDots(call, fields, [{ operand: operandOf(call, idArgument) }]);
  const ids = selectedFields(chosen.fields, difference(chosen.selection, used));
  // Rows that are not unique make list columns.
  const cells = looseFields(
    [],
    call.has('values_fn') || call.has('unused_fn') ? ANY_COLUMN : join(ANY_COLUMN, stackedType(from)),
  );
  return asTibble(
    data,
    sideBySide(ids, cells),
    call.has('id_expand') ? ANY_COUNT : [Math.min(data.rows[0], 1), Math.max(data.rows[1], 1)],
  );
}

function gather(call: Call, data: Dataset): Shape {
  const [key, value] = [quotedName(call, 'key', 'key'), quotedName(call, 'value', 'value')];
  const { fields, selection } = selectFormal(call, data.fields, '...', (all) =>
    matching(
      all,
      ({ name }) => (key === undefined || value === undefined ? undefined : name !== key && name !== value),
      true,
    ),
  );
  const count = selectedNames(selection)?.length;
  if (count === 0) return data;
  const isString = call.flag('convert', false) === false && call.flag('factor_key', false) === false;
  const ids = unselectedFields(fields, selection);
  const added = sideBySide(
    columnNamed(key, isString ? vector('string') : ATOMIC),
    columnNamed(value, coercedType(selectedShapes(fields, selection))),
  );
  const rows = count === undefined ? ANY_COUNT : multiplyCounts(data.rows, exactly(count));
  return reshaped(data, sideBySide(ids, added), call.flag('na.rm', false) === false ? rows : atMost(rows));
}

function spread(call: Call, data: Dataset): Shape {
  const dots = ['key', 'value']
    .flatMap((formal) => call.arg(formal) ?? [])
    .map((arg) => ({ operand: operandOf(call, arg) }));
  const { fields, selection } = selectDots(call, data.fields, dots);
  const ids = loosen(unselectedFields(fields, selection));
  return reshaped(
    data,
    sideBySide(ids, UNKNOWN_COLUMNS),
    call.has('drop') ? ANY_COUNT : [0, Math.max(data.rows[1], 1)],
  );
}

export default definePackage({
  rows: {
    pivot_longer: verb(
      'data:data, cols:quoted, ..., cols_vary:flag, names_to, names_prefix, names_sep, names_pattern, names_ptypes, ' +
        'names_transform, names_repair:flag, values_to, values_drop_na:flag, values_ptypes, values_transform',
      reshape('longer', 'cols'),
      (call, data) => (call.dots.length > 0 ? asTibble(data, UNKNOWN_COLUMNS, ANY_COUNT) : pivotLonger(call, data)),
    ),
    pivot_wider: verb(
      'data:data, ...:quoted, id_cols:quoted, id_expand:flag, names_from:quoted, names_prefix, names_sep, names_glue, ' +
        'names_sort:flag, names_vary:flag, names_expand:flag, names_repair:flag, values_from:quoted, values_fill, ' +
        'values_fn:callee, unused_fn:callee',
      reshape('wider', 'names_from'),
      (call, data) => {
        // A partly spelt `names_from` or `values_from` works in some versions only.
        const isClear = call.dots.length < 2 && call.dots.every((arg) => !arg.name);
        return isClear ? pivotWider(call, data) : asTibble(data, UNKNOWN_COLUMNS, ANY_COUNT);
      },
    ),
    gather: verb(
      'data:data, key:quoted, value:quoted, ...:quoted, na.rm:flag, convert:flag, factor_key:flag',
      reshape('longer', '...'),
      gather,
    ),
    spread: verb(
      'data:data, key:quoted, value:quoted, fill, convert:flag, drop:flag, sep',
      reshape('wider', 'key'),
      spread,
    ),
    'pivot_longer_spec pivot_wider_spec': verb('data:data, spec, ...:lazy', { kind: 'data-reshape' }, (_, data) =>
      asTibble(data, UNKNOWN_COLUMNS, ANY_COUNT),
    ),
    'build_longer_spec build_wider_spec': verb('data:data, ...:quoted', undefined, () =>
      openDataset({ '.name': vector('string'), '.value': vector('string') }, TIBBLE),
    ),
  },
});
