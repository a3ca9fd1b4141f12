/** Splitting and uniting columns. */
import {
  ANY_COUNT,
  ATOMIC,
  type Dataset,
  type Fields,
  fieldShape,
  findField,
  loosen,
  type Names,
  NO_FIELDS,
  NULL,
  positionOfField,
  removeUnknownFields,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { assignColumns } from '../../dialects/tidy/columns.js';
import { quotedName } from '../../dialects/tidy/eval/injection.js';
import { anyChange, asTibble, expanding, inserted, newNames, reshaped } from '../../dialects/tidy/layout.js';
import { selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { onColumns, reshape } from '../../dialects/tidy/steps.js';
import { compoundVerb, deriving, verbOf } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { lengthen } from '../../operations/reshape.js';
import { candidateNames, changeSelected, everything, membership, selectedNames } from '../../operations/selection.js';
import type { Table } from '../../operations/traced.js';
import { STRINGS } from '../../shared/cells.js';
import { columnNamed, columnsNamed, sideBySide, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';

const pieceType = (call: Call): Shape => (call.flag('convert', false) === false ? STRINGS : ATOMIC);

/** A new column may end the grouping by the one whose name it takes. */
const regrouped = (data: Dataset, added: Fields): Dataset =>
  data.groups?.some((name) => findField(added, name)) ? { ...data, groups: undefined } : data;

function separate(call: Call, table: Table): Table {
  const data = table.shape;
  const { fields, selection } = selectFormal(call, data.fields, 'col');
  const [column] = selectedNames(selection) ?? [];
  const removes = call.flag('remove', true);
  const added = columnsNamed(newNames(call, 'into')?.filter(Boolean), pieceType(call));
  const columns =
    column === undefined || removes === undefined
      ? loosen(assignColumns(removeUnknownFields(fields), added))
      : inserted(fields, positionOfField(fields, column) + 1, added, removes ? [column] : []);
  return deriving(call, table, candidateNames(selection), added, reshaped(regrouped(data, added), columns, data.rows));
}

/** The names of `patterns`, or `names` itself. */
function widerNames(call: Call): Names | undefined {
  if (call.name === 'separate_wider_delim') return newNames(call, 'names');
  const given = call.shape(call.name === 'separate_wider_regex' ? 'patterns' : 'widths');
  return given.kind === 'vector' ? given.names : undefined;
}

function separateWider(call: Call, table: Table): Table {
  const data = table.shape;
  const { fields, selection } = selectFormal(call, data.fields, 'cols');
  const [column, ...more] = selectedNames(selection) ?? [];
  const among = candidateNames(selection);
  const separator = call.string('names_sep', '');
  const removes = call.flag('cols_remove', true);
  const debugs = ['too_few', 'too_many'].some((formal) => ['debug', undefined].includes(call.string(formal, 'error')));
  if (column === undefined || more.length > 0 || separator === undefined || debugs || removes === undefined) {
    return deriving(call, table, among, UNKNOWN_COLUMNS, asTibble(data, anyChange(fields), data.rows));
  }
  const names = widerNames(call)
    ?.filter(Boolean)
    .map((name) => (call.has('names_sep') ? column + separator + name : name));
  const added = columnsNamed(names, STRINGS);
  // A column that stays is packed and unpacked with the new ones, so `names_sep` renames it too.
  const own = columnNamed(call.has('names_sep') ? column + separator + column : column, fieldShape(fields, column));
  const unpacked = removes ? added : sideBySide(added, own);
  const columns = inserted(fields, positionOfField(fields, column), unpacked, [column]);
  return deriving(call, table, among, unpacked, asTibble(data, columns, data.rows));
}

function unite(call: Call, table: Table): Table {
  const data = table.shape;
  const { fields, selection } = selectFormal(call, data.fields, '...', everything);
  const names = selectedNames(selection);
  const added = columnNamed(quotedName(call, 'col'), STRINGS);
  const removes = call.flag('remove', true);
  const united = (columns: Fields): Table =>
    deriving(call, table, candidateNames(selection), added, reshaped(regrouped(data, added), columns, data.rows));
  if (!names?.length || removes === undefined) {
    const has = membership(selection);
    const kept = removeUnknownFields(fields, (name) => removes !== false && has({ name, shape: NULL }) !== false);
    return united(assignColumns(kept, added));
  }
  const first = names.reduce((least, name) => Math.min(least, positionOfField(fields, name)), Infinity);
  // The place is counted before a column that the new one replaces is taken out.
  const replaces = added.entries.some(({ name }) => findField(fields, name) && !(removes && names.includes(name)));
  return united(inserted(fields, replaces ? undefined : first, added, removes ? names : []));
}

/** A column of numbers is not split. */
const isText = (column: Shape): boolean =>
  column.kind !== 'vector' || column.element === 'string' || column.element === 'any';

const separatingRows = (signature: string, formal: string): Model =>
  verbOf(lengthen, signature, reshape('longer', formal), (call, table) => {
    const data = table.shape;
    const { fields, selection } = selectFormal(call, data.fields, formal);
    // Without rows there are no pieces to give the column a type.
    const columns = changeSelected(fields, selection, (old) =>
      data.rows[0] > 0 && isText(old) ? pieceType(call) : ATOMIC,
    );
    const flavor = data.flavor === 'tibble' ? 'tibble' : undefined;
    const names = candidateNames(selection);
    const longer = reshaped(data, columns, ANY_COUNT);
    // `separate_rows` no longer groups by a column that it splits.
    const regroups = formal === '...' && longer.groups?.some((name) => names?.includes(name) ?? true);
    return expanding(table, names, NO_FIELDS, { ...longer, flavor, ...(regroups && { groups: undefined }) });
  });

const SPLIT = onColumns('data-mutate', 'into');

export default definePackage({
  rows: {
    separate: compoundVerb('data:data, col:quoted, extra:flag, fill:flag, *', SPLIT, separate),
    extract: compoundVerb('data:data, col:quoted, *', SPLIT, separate),
    ...Object.fromEntries(
      Object.entries({ delim: 'delim', position: 'widths', regex: 'patterns' }).map(([kind, formal]) => [
        `separate_wider_${kind}`,
        compoundVerb(
          `data:data, cols:quoted, ${formal}, ..., names, names_sep, too_few:flag, too_many:flag, cols_remove:flag`,
          onColumns('data-mutate', 'cols'),
          separateWider,
        ),
      ]),
    ),
    unite: compoundVerb('data:data, col:quoted, ...:quoted, *', onColumns('data-mutate', 'col'), unite),
    separate_rows: separatingRows('data:data, ...:quoted, *', '...'),
    separate_longer_delim: separatingRows('data:data, cols:quoted, *', 'cols'),
    separate_longer_position: separatingRows('data:data, cols:quoted, *', 'cols'),
  },
});
