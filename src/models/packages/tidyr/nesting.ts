/** List columns of tables: making them and taking them apart. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  anyField,
  certainNames,
  type Dataset,
  datasetWith,
  type Fields,
  fieldShape,
  foldFields,
  hasField,
  isAmong,
  isClosed,
  isKind,
  listOf,
  looseFields,
  loosen,
  MemberOf,
  NO_FIELDS,
  positionOfField,
  removeUnknownFields,
  type Shape,
  UNREACHABLE,
  withRowsOf,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { assignColumns, toColumn, typedList, untyped } from '../../dialects/tidy/columns.js';
import { type Dot, dynamicDots, operandOf, quotedName } from '../../dialects/tidy/eval/injection.js';
import { anyTibble, asTibble, expanding, inserted } from '../../dialects/tidy/layout.js';
import { selectDots, type Selected, selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { bindByRow, partsOf, renumbered } from '../../dialects/tidy/stacking.js';
import { reshape } from '../../dialects/tidy/steps.js';
import { compoundVerb, deriving, TIDY } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { lengthen } from '../../operations/reshape.js';
import { keepRows } from '../../operations/rows.js';
import {
  anything,
  candidateNames,
  changeSelected,
  complement,
  matching,
  membership,
  selectedFields,
  selectedNames,
  selectedShapes,
  type Selection,
  union,
  unselectedFields,
} from '../../operations/selection.js';
import { seenAs, type Table } from '../../operations/traced.js';
import { mayBeDataTable, renameFields } from '../../shared/columns.js';
import { namesOf } from '../../shared/items.js';
import { columnNamed, columnsNamed, sideBySide, UNKNOWN_COLUMNS, withoutColumns } from '../../shared/unique-columns.js';

interface Nest {
  readonly name: string | undefined;
  readonly selection: Selection;
}

/** `nest(data = c(a, b))`; the older `nest(a, b)`; or all but the columns of `.by` or the groups. */
function nestsOf(call: Call, data: Dataset, outer: Selection | undefined): Nest[] {
  const { fields, groups } = data;
  const dots = dynamicDots(call);
  const key = quotedName(call, '.key', 'data');
  const select = (chosen: readonly Dot[]): Selection => selectDots(call, fields, chosen).selection;
  if (dots.length === 0) {
    const ungrouped = groups ? matching(fields, ({ name }) => !isAmong(groups, name), true) : anything(fields);
    return [{ name: key, selection: outer ? complement(fields, outer) : ungrouped }];
  }
  const isNamed = (dot: Dot): boolean => dot.name !== undefined || dot.open === 'name';
  const unnamed = dots.filter((dot) => !isNamed(dot));
  const named = dots.filter(isNamed).map(({ name, operand }) => ({ name, selection: select([{ operand }]) }));
  return unnamed.length > 0 ? [...named, { name: key, selection: select(unnamed) }] : named;
}

function nest(call: Call, source: Table): Table {
  const input = source.shape;
  const by = call.has('.by') ? selectFormal(call, input.fields, '.by') : undefined;
  const mentioned = dynamicDots(call).map(({ operand }) => ({ operand }));
  const { fields } = selectDots(call, by?.fields ?? input.fields, mentioned);
  const nests = nestsOf(call, { ...input, fields }, by?.selection);
  const packs = call.name === 'pack';
  // Versions differ in what they make of a data.table.
  const flavor = mayBeDataTable(input) ? undefined : 'tibble';
  const columns = nests.map(({ name, selection }) => {
    const inner = call.has('.names_sep') ? UNKNOWN_COLUMNS : selectedFields(fields, selection);
    const groups = input.groups?.some((group) => hasField(inner, group) !== false) === false ? [] : undefined;
    const table = datasetWith(inner, { flavor: packs ? undefined : flavor, groups, classes: undefined });
    return columnNamed(name, packs ? table : listOf(table));
  });
  const outer = by
    ? selectedFields(fields, by.selection)
    : unselectedFields(fields, union(nests.map(({ selection }) => selection)));
  // The columns of `.by` come in the table's order.
  const ordered = by && outer.entries.length > 1 ? loosen(outer) : outer;
  const result = asTibble(
    input,
    renumbered(sideBySide(ordered, ...columns)),
    packs ? input.rows : [Math.min(input.rows[0], 1), Math.max(input.rows[1], 1)],
  );
  const nested = { ...result, flavor: packs ? undefined : flavor && result.flavor };
  const among = candidateNames(union(nests.map(({ selection }) => selection)));
  const table = deriving(call, source, among, sideBySide(...columns), nested);
  if (packs) return table;
  const keys = seenAs(source, datasetWith(outer));
  return seenAs(
    keepRows(call, { table, dialect: { ...TIDY, groupsOf: () => [] }, by: [keys], regroups: true }),
    nested,
  );
}

/** The columns that one column turns into. */
function unnested(call: Call, data: Dataset, name: string, column: Shape): Fields {
  if (column.kind === 'vector') return columnNamed(name, column);
  const cell = column.kind === 'list' ? anyField(column.fields) : column;
  if (column.kind === 'list' && isKind(cell, 'vector', 'null')) {
    return columnNamed(name, data.rows[0] > 0 && cell.kind === 'vector' ? toColumn(cell) : ANY_COLUMN);
  }
  if (!isKind(cell, 'dataset', 'null') || call.has('ptype')) return UNKNOWN_COLUMNS;
  const { fields } = bindByRow(partsOf(cell, column.kind === 'list' ? [Math.min(data.rows[0], 1), Infinity] : [1, 1]));
  const separator = call.string('names_sep', '');
  if (separator === undefined) return UNKNOWN_COLUMNS;
  const named = call.has('names_sep') ? renameFields(fields, (inner) => name + separator + inner) : fields;
  // With nothing in it, the column stays.
  if (named.exact) return named;
  return sideBySide(
    named,
    isClosed(named) ? looseFields([{ name, shape: call.unknown(), optional: true }], UNREACHABLE) : UNKNOWN_COLUMNS,
  );
}

/** The columns that are not selected, and any others. */
function besides({ fields, selection }: Selected): Fields {
  return sideBySide(unselectedFields(fields, selection), UNKNOWN_COLUMNS);
}

/** Every column of the result but those that were not selected comes from the selected ones, as its rows do. */
function opened(call: Call, table: Table, { fields, selection }: Selected, result: Dataset): Table {
  const ids = unselectedFields(fields, selection);
  const values = withoutColumns(result.fields, certainNames(ids));
  const names = candidateNames(selection);
  const longer = lengthen(call, { ...expanding(table, names, values, result), ids });
  const items = (names ?? []).map((name) => new MemberOf(new MemberOf(table.from, name)));
  return call.traces ? { ...longer, from: withRowsOf(longer.from, items) } : longer;
}

function unnest(call: Call, table: Table): Table {
  const data = table.shape;
  const args = [call.arg('cols') ?? [], call.dots].flat();
  const lists = matching(data.fields, ({ shape }) =>
    shape.kind === 'vector' ? false : shape.kind === 'list' || undefined,
  );
  // In the old form with several selections, whatever is no name is computed.
  const isComputed = call.dots.some(({ name, code }) => name || (code && code.expr.kind !== 'name'));
  if (isComputed || call.has('names_repair')) return anyTibble(call, table);
  const dots = args.map((arg) => ({ operand: operandOf(call, arg) }));
  const selected = dots.length > 0 ? selectDots(call, data.fields, dots) : { fields: data.fields, selection: lists };
  const names = selectedNames(selected.selection)?.filter(
    (name) => fieldShape(selected.fields, name).kind !== 'vector',
  );
  const fields =
    names &&
    foldFields(names, selected.fields, (all, name) =>
      inserted(all, positionOfField(all, name), unnested(call, data, name, untyped(fieldShape(all, name))), [name]),
    );
  return opened(
    call,
    table,
    selected,
    asTibble(data, fields ?? besides(selected), call.name === 'unpack' ? data.rows : ANY_COUNT),
  );
}

function unnestLonger(call: Call, table: Table): Table {
  const data = table.shape;
  const selected = selectFormal(call, data.fields, 'col');
  const { fields, selection } = selected;
  if (call.has('values_to')) return opened(call, table, selected, asTibble(data, besides(selected), ANY_COUNT));
  const columns = changeSelected(fields, selection, () => call.unknown());
  // Named elements bring a column of their names.
  const areUnnamed =
    !call.has('indices_to') &&
    selectedShapes(fields, selection).every(
      (column) => column.kind === 'list' && namesOf(anyField(column.fields))?.length === 0,
    );
  const indices = call.flag('indices_include', !areUnnamed) === false ? columns : sideBySide(columns, UNKNOWN_COLUMNS);
  return opened(call, table, selected, asTibble(data, indices, ANY_COUNT));
}

/** The names of the cells' members, where every cell has the same. */
function widened(call: Call, data: Dataset, name: string, column: Shape): Fields | undefined {
  const cell = column.kind === 'list' && data.rows[0] > 0 ? anyField(column.fields) : undefined;
  const names = cell && isKind(cell, 'vector', 'list') ? namesOf(cell) : undefined;
  const separator = call.string('names_sep', '');
  if (!names?.length || separator === undefined || call.has('names_repair') || call.name === 'unnest_auto')
    return undefined;
  return columnsNamed(
    names.map((inner) => (call.has('names_sep') ? name + separator + inner : inner)),
    call.unknown(),
  );
}

function unnestWider(call: Call, table: Table): Table {
  const data = table.shape;
  const selected = selectFormal(call, data.fields, 'col');
  const { fields, selection } = selected;
  const [name, other] = selectedNames(selection) ?? [];
  const added = name !== undefined && other === undefined && widened(call, data, name, fieldShape(fields, name));
  if (!added) return opened(call, table, selected, asTibble(data, besides(selected), ANY_COUNT));
  return opened(
    call,
    table,
    selected,
    asTibble(data, inserted(fields, positionOfField(fields, name), added, [name]), data.rows),
  );
}

function hoist(call: Call, table: Table): Table {
  const data = table.shape;
  const { fields, selection } = selectFormal(call, data.fields, '.col');
  const has = membership(selection);
  const mayGo = (name: string): boolean => has({ name, shape: ANY_COLUMN }) !== false;
  const kept = removeUnknownFields(
    changeSelected(fields, selection, () => listOf()),
    mayGo,
  );
  const added = dynamicDots(call).map(({ name }) => columnNamed(name, ANY_COLUMN));
  const result = { ...asTibble(data, foldFields(added, kept, assignColumns), data.rows), flavor: undefined };
  return deriving(call, table, candidateNames(selection), sideBySide(...added), result);
}

const chopping = (type: string): Model =>
  compoundVerb('data:data, cols:quoted, ...', reshape(type, 'cols'), (call, table) => {
    const { fields, selection } = selectFormal(call, table.shape.fields, 'cols');
    const chopped = (): Shape => (type === 'nest' ? typedList(call.unknown()) : call.unknown());
    const columns = renumbered(loosen(changeSelected(fields, selection, chopped)));
    const result = { ...asTibble(table.shape, columns, ANY_COUNT), flavor: undefined };
    const deciding = type === 'nest' ? complement(fields, selection) : selection;
    return lengthen(call, expanding(table, candidateNames(deciding), NO_FIELDS, result));
  });

export default definePackage({
  rows: {
    nest: compoundVerb('.data:data, ...:quoted, .by:quoted, .key:quoted, .names_sep', reshape('nest', '...'), nest),
    pack: compoundVerb('.data:data, ...:quoted+not-null, .names_sep', reshape('nest', '...'), nest),
    'unnest unpack': compoundVerb(
      'data:data, cols:quoted, ...:quoted, keep_empty:flag, ptype, names_sep, names_repair:flag, .drop:flag',
      reshape('unnest', 'cols'),
      unnest,
    ),
    unnest_longer: compoundVerb(
      'data:data, col:quoted, values_to, indices_to, indices_include:flag, ...',
      reshape('unnest', 'col'),
      unnestLonger,
    ),
    'unnest_wider unnest_auto': compoundVerb('data:data, col:quoted, *', reshape('unnest', 'col'), unnestWider),
    hoist: compoundVerb('.data:data, .col:quoted, ...:lazy, *', reshape('unnest', '.col'), hoist),
    chop: chopping('nest'),
    unchop: chopping('unnest'),
  },
});
