/** Turning columns into rows and back. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ATOMIC,
  constant,
  type Field,
  groupBy,
  join,
  joinAll,
  mapFields,
  type Names,
  NULL,
  openDataset,
  type Shape,
  stringOf,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { coercedType, commonType, toColumn } from '../../dialects/tidy/columns.js';
import { type Dot, operandOf, quotedName } from '../../dialects/tidy/eval/injection.js';
import { anyTibble, asTibble, newNames, reshaped } from '../../dialects/tidy/layout.js';
import { selectDots, type Selected, selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { reshape } from '../../dialects/tidy/steps.js';
import { TIBBLE } from '../../dialects/tidy/tables.js';
import { compoundVerb, knowing, mixedFrom, verbOf } from '../../dialects/tidy/verbs.js';
import { definePackage } from '../../model.js';
import { lengthen, type Lengthening, widen, type Widening } from '../../operations/reshape.js';
import {
  candidateNames,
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
import type { Table } from '../../operations/traced.js';
import { type Naming, wideColumns } from '../../operations/wide-columns.js';
import { holdingTexts } from '../../shared/distinct.js';
import { findMatches, replace, split } from '../../shared/regex.js';
import { allKnown } from '../../shared/text.js';
import { columnNamed, columnsNamed, fieldsFrom, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';
import { withGaps } from '../../shared/columns.js';

type Stacked = Pick<Lengthening, 'values' | 'stacks'>;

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
function valueColumns(call: Call, { selection }: Selected, namesTo: Names, converts: boolean): Stacked {
  const names = selectedNames(selection);
  const at = namesTo.indexOf('.value');
  const pieces = names && at === namesTo.lastIndexOf('.value') ? namePieces(call, names, namesTo.length) : undefined;
  const targets = allKnown(pieces?.map((parts) => parts[at]));
  if (!targets) return { values: UNKNOWN_COLUMNS };
  const stacks = [...groupBy(selection.picks.entries(), ([index]) => targets[index] ?? '')].map(
    ([name, picks]) => [name, picks.map(([, pick]) => pick.field)] as const,
  );
  const typeOf = (fields: readonly Field[]): Shape =>
    converts ? ANY_COLUMN : withGaps(fields.map(({ shape }) => shape).reduce(commonType, UNREACHABLE));
  return {
    values: fieldsFrom(stacks.map(([name, fields]) => ({ name, shape: typeOf(fields) }))),
    stacks: new Map(stacks.map(([name, fields]) => [name, fields.map((field) => field.name)])),
  };
}

function pivotLonger(call: Call, table: Table): Lengthening {
  const selected = selectFormal(call, table.shape.fields, 'cols');
  const { fields, selection } = selected;
  const namesTo = newNames(call, 'names_to', ['name']);
  const converts = (what: string): boolean => call.has(`${what}_transform`) || call.has(`${what}_ptypes`);
  const measured = selectedNames(selection);
  const pieces = measured && namesTo && !converts('names') ? namePieces(call, measured, namesTo.length) : undefined;
  const isRegular = pieces?.every((parts) => parts.length === namesTo?.length && parts.every(Boolean));
  const labels = mapFields(
    columnsNamed(
      namesTo?.filter((name) => name !== '' && name !== '.value'),
      converts('names') || !namesTo ? ANY_COLUMN : vector('string'),
    ),
    (column, name = '') =>
      holdingTexts(
        column,
        isRegular ? allKnown(pieces?.map((parts) => parts[namesTo?.indexOf(name) ?? -1])) : undefined,
      ),
  );
  const spreads = !namesTo || namesTo.includes('.value');
  const type = converts('values') ? ANY_COLUMN : stackedType(selected);
  return {
    table: knowing(table, fields),
    ids: unselectedFields(fields, selection),
    measured: candidateNames(selection),
    labels,
    ...(spreads
      ? valueColumns(call, selected, namesTo ?? [], converts('values'))
      : { values: columnNamed(call.string('values_to', 'value'), type) }),
    times: spreads ? undefined : selectedNames(selection)?.length,
    alike: spreads || converts('values') ? [] : selection.picks.filter(isCertain).map(({ field }) => field.name),
    distinct: !call.has('names_repair'),
    cellsChooseRows: call.flag('values_drop_na', false) !== false,
    layout: (columns, rows) => asTibble(table.shape, columns, rows),
  };
}

/** A `names_glue` that only names columns, filled in. */
function glued(template: string, values: ReadonlyMap<string, string | undefined>): string | undefined {
  const pieces = template.split(/\{([\w.]+)\}/);
  return allKnown(
    pieces.map((piece, at) => (at % 2 ? values.get(piece) : /[{}\\\n]/.test(piece) ? undefined : piece)),
  )?.join('');
}

function widerNaming(call: Call, keys: Names | undefined, values: Names | undefined): Naming | undefined {
  const [prefix, separator] = [call.string('names_prefix', ''), call.string('names_sep', '_')];
  const [glue, vary] = [call.shape('names_glue', NULL), call.string('names_vary', 'fastest')];
  const [template, sorts] = [stringOf(glue), call.flag('names_sort', false)];
  const isFollowed = call.flag('names_expand', false) === false && !call.has('names_repair') && !call.has('unused_fn');
  if (!isFollowed || !keys || !values?.length || prefix === undefined || separator === undefined) return undefined;
  if ((glue.kind !== 'null' && template === undefined) || (vary !== 'fastest' && vary !== 'slowest')) return undefined;
  const nameOf = (texts: Names, value: string): string | undefined =>
    template === undefined
      ? (values.length > 1 ? value + separator : '') + prefix + texts.join(separator)
      : glued(template, new Map([['.value', value], ...keys.map((key, at) => [key, texts[at]] as const)]));
  return {
    keys,
    order: sorts === undefined ? undefined : sorts ? 'locale' : 'appearance',
    names: (combinations) =>
      allKnown(
        vary === 'fastest'
          ? values.flatMap((value) => combinations.map((texts) => nameOf(texts, value)))
          : combinations.flatMap((texts) => values.map((value) => nameOf(texts, value))),
      ),
  };
}

function pivotWider(call: Call, table: Table): Widening {
  const data = table.shape;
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
  const cells = wideColumns(
    data,
    widerNaming(call, selectedNames(keys), selectedNames(from.selection)),
    call.has('values_fn') || call.has('unused_fn') ? ANY_COLUMN : join(ANY_COLUMN, stackedType(from)),
  );
  return {
    table: knowing(table, chosen.fields),
    ids,
    namesFrom: candidateNames(keys),
    // `unused_fn` summarises all other columns.
    valuesFrom: call.has('unused_fn') ? undefined : candidateNames(from.selection),
    values: cells,
    rows: call.has('id_expand') ? ANY_COUNT : undefined,
    layout: (columns, rows) => asTibble(data, columns, rows),
  };
}

function gather(call: Call, table: Table): Table {
  const data = table.shape;
  const [key, value] = [quotedName(call, 'key', 'key'), quotedName(call, 'value', 'value')];
  const { fields, selection } = selectFormal(call, data.fields, '...', (all) =>
    matching(
      all,
      ({ name }) => (key === undefined || value === undefined ? undefined : name !== key && name !== value),
      true,
    ),
  );
  const times = selectedNames(selection)?.length;
  if (times === 0) return table;
  const isString = call.flag('convert', false) === false && call.flag('factor_key', false) === false;
  return lengthen(call, {
    table: knowing(table, fields),
    ids: unselectedFields(fields, selection),
    measured: candidateNames(selection),
    labels: columnNamed(key, isString ? holdingTexts(vector('string'), selectedNames(selection)) : ATOMIC),
    values: columnNamed(value, coercedType(selectedShapes(fields, selection))),
    times,
    cellsChooseRows: call.flag('na.rm', false) !== false,
    layout: (columns, rows) => reshaped(data, columns, rows),
  });
}

function spread(call: Call, table: Table): Widening {
  const data = table.shape;
  const key = selectFormal(call, data.fields, 'key');
  const { fields, selection } = selectFormal(call, key.fields, 'value');
  const [keys, separator] = [selectedNames(key.selection), call.shape('sep', NULL)];
  const stem = separator.kind === 'null' ? '' : allKnown([keys?.[0], stringOf(separator)])?.join('');
  const naming: Naming = {
    keys: stem !== undefined && call.flag('drop', true) ? keys : undefined,
    order: 'locale',
    missing: stem ? 'NA' : '<NA>',
    names: (combinations) => combinations.map((texts) => [stem, ...texts].join('')),
  };
  return {
    table: knowing(table, fields),
    ids: unselectedFields(fields, union([key.selection, selection])),
    namesFrom: candidateNames(key.selection),
    valuesFrom: candidateNames(selection),
    values: wideColumns(data, naming, ANY_COLUMN),
    rows: call.has('drop') ? ANY_COUNT : [0, Math.max(data.rows[1], 1)],
    layout: (columns, rows) => reshaped(data, columns, rows),
  };
}

export default definePackage({
  traits: {
    'tracks values': 'pivot_longer pivot_wider gather spread',
  },
  rows: {
    pivot_longer: compoundVerb(
      'data:data, cols:quoted, ..., cols_vary:flag, names_to, names_prefix, names_sep, names_pattern, names_ptypes, ' +
        'names_transform, names_repair:flag, values_to, values_drop_na:flag, values_ptypes, values_transform',
      reshape('longer', 'cols'),
      (call, table) => (call.dots.length > 0 ? anyTibble(call, table) : lengthen(call, pivotLonger(call, table))),
    ),
    pivot_wider: compoundVerb(
      'data:data, ...:quoted, id_cols:quoted, id_expand:flag, names_from:quoted, names_prefix, names_sep, names_glue, ' +
        'names_sort:flag, names_vary:flag, names_expand:flag, names_repair:flag, values_from:quoted, values_fill, ' +
        'values_fn:callee, unused_fn:callee',
      reshape('wider', 'names_from'),
      (call, table) => {
        // A partly spelt `names_from` or `values_from` works in some versions only.
        const isClear = call.dots.length < 2 && call.dots.every((arg) => !arg.name);
        return isClear ? widen(call, pivotWider(call, table)) : anyTibble(call, table);
      },
    ),
    gather: compoundVerb('data:data, key:quoted, value:quoted, ...:quoted, *', reshape('longer', '...'), gather),
    spread: verbOf(widen, 'data:data, key:quoted, value:quoted, *', reshape('wider', 'key'), spread),
    'pivot_longer_spec pivot_wider_spec': compoundVerb(
      'data:data, spec, ...:lazy',
      { kind: 'data-reshape' },
      anyTibble,
    ),
    'build_longer_spec build_wider_spec': compoundVerb('data:data, ...:quoted', undefined, (call, table) =>
      mixedFrom(call, table, openDataset({ '.name': vector('string'), '.value': vector('string') }, TIBBLE)),
    ),
  },
});
