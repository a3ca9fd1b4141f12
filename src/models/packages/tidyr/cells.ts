/** Splitting and uniting columns, and filling in what is missing. */
import {
  ANY_COUNT,
  atLeast,
  atMost,
  ATOMIC,
  type Dataset,
  type Fields,
  findField,
  forgetNames,
  isKind,
  lengthOf,
  loosen,
  mapFields,
  mapOptions,
  type Names,
  NULL,
  positionOfField,
  removeUnknownFields,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { assignColumns, mixture, withGaps } from '../../dialects/tidy/columns.js';
import { defineColumns } from '../../dialects/tidy/eval/definitions.js';
import { automaticName, dynamicDots, quotedName } from '../../dialects/tidy/eval/injection.js';
import { anyChange, asTibble, inserted, newNames, reshaped } from '../../dialects/tidy/layout.js';
import { naturalJoin } from '../../dialects/tidy/natural-join.js';
import { selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { onColumns, reshape, ROW_CHOICE } from '../../dialects/tidy/steps.js';
import { groupColumns, rebuilt, verb } from '../../dialects/tidy/tables.js';
import { definePackage, type Model } from '../../model.js';
import { changeSelected, everything, membership, selectedNames } from '../../operations/selection.js';
import { independent } from '../../operations/traced.js';
import { columnNamed, columnsNamed, withoutColumns } from '../../shared/unique-columns.js';

const STRINGS = vector('string');
const pieceType = (call: Call): Shape => (call.flag('convert', false) === false ? STRINGS : ATOMIC);

/** A new column may end the grouping by the one whose name it takes. */
const regrouped = (data: Dataset, added: Fields): Dataset =>
  data.groups?.some((name) => findField(added, name)) ? { ...data, groups: undefined } : data;

function separate(call: Call, data: Dataset): Shape {
  const { fields, selection } = selectFormal(call, data.fields, 'col');
  const [column] = selectedNames(selection) ?? [];
  const removes = call.flag('remove', true);
  const added = columnsNamed(newNames(call, 'into')?.filter(Boolean), pieceType(call));
  const columns =
    column === undefined || removes === undefined
      ? loosen(assignColumns(removeUnknownFields(fields), added))
      : inserted(fields, positionOfField(fields, column) + 1, added, removes ? [column] : []);
  return reshaped(regrouped(data, added), columns, data.rows);
}

/** The names of `patterns`, or `names` itself. */
function widerNames(call: Call): Names | undefined {
  if (call.name === 'separate_wider_delim') return newNames(call, 'names');
  const given = call.shape(call.name === 'separate_wider_regex' ? 'patterns' : 'widths');
  return given.kind === 'vector' ? given.names : undefined;
}

function separateWider(call: Call, data: Dataset): Shape {
  const { fields, selection } = selectFormal(call, data.fields, 'cols');
  const [column, ...more] = selectedNames(selection) ?? [];
  const separator = call.string('names_sep', '');
  const debugs = ['too_few', 'too_many'].some((formal) => ['debug', undefined].includes(call.string(formal, 'error')));
  if (column === undefined || more.length > 0 || separator === undefined || debugs || call.has('cols_remove')) {
    return asTibble(data, anyChange(fields), data.rows);
  }
  const names = widerNames(call)
    ?.filter(Boolean)
    .map((name) => (call.has('names_sep') ? column + separator + name : name));
  return asTibble(
    data,
    inserted(fields, positionOfField(fields, column), columnsNamed(names, STRINGS), [column]),
    data.rows,
  );
}

function unite(call: Call, data: Dataset): Shape {
  const { fields, selection } = selectFormal(call, data.fields, '...', everything);
  const names = selectedNames(selection);
  const added = columnNamed(quotedName(call, 'col'), STRINGS);
  const removes = call.flag('remove', true);
  if (!names?.length || removes === undefined) {
    const has = membership(selection);
    const kept = removeUnknownFields(fields, (name) => removes !== false && has({ name, shape: NULL }) !== false);
    return reshaped(regrouped(data, added), assignColumns(kept, added), data.rows);
  }
  const first = names.reduce((least, name) => Math.min(least, positionOfField(fields, name)), Infinity);
  // The place is counted before a column that the new one replaces is taken out.
  const replaces = added.entries.some(({ name }) => findField(fields, name) && !(removes && names.includes(name)));
  const columns = inserted(fields, replaces ? undefined : first, added, removes ? names : []);
  return reshaped(regrouped(data, added), columns, data.rows);
}

const separatingRows = (signature: string, formal: string): Model =>
  verb(signature, reshape('longer', formal), (call, data) => {
    const { fields, selection } = selectFormal(call, data.fields, formal);
    // Without rows there are no pieces to give the column a type.
    const columns = changeSelected(fields, selection, () => (data.rows[0] > 0 ? pieceType(call) : ATOMIC));
    return { ...reshaped(data, columns, ANY_COUNT), flavor: data.flavor === 'tibble' ? 'tibble' : undefined };
  });

/** Replacements are cast to the column's type, so only a logical column, which may hold NA alone, can change. */
const filled = (fields: Fields): Fields =>
  mapFields(fields, (column) =>
    mapOptions(withGaps(column), (option) => (option.kind === 'vector' && option.element === 'bool' ? ATOMIC : option)),
  );

function replaceMissing(call: Call): Shape {
  const data = call.shape('data');
  const replacement = call.shape('replace', NULL);
  if (data.kind === 'dataset') return rebuilt(data, filled(data.fields));
  // Versions differ in whether a logical vector takes the replacement's type.
  if (data.kind === 'vector' && (data.element === 'bool' || data.element === 'any')) return vector('any', data.length);
  if (isKind(data, 'vector', 'list'))
    return mixture(call, [data, data.kind === 'vector' ? replacement : NULL], lengthOf(data));
  return call.unknown();
}

/** The grouping columns, then one column for each argument. */
function combinations(call: Call, data: Dataset): Fields {
  const dots = dynamicDots(call);
  const { defined } = defineColumns(call, independent(data), dots, { ownSizes: true });
  // An expression that is given twice makes two numbered columns.
  const unnamed = dots.flatMap(({ name, operand }) => (name === undefined && automaticName(call, operand)) || []);
  return assignColumns(groupColumns(data), new Set(unnamed).size < unnamed.length ? forgetNames(defined) : defined);
}

function complete(call: Call, data: Dataset): Shape {
  const joined = naturalJoin(combinations(call, data), data.fields);
  return asTibble(data, call.has('fill') ? filled(joined) : joined, atLeast(data.rows[0]));
}

function uncount(call: Call, data: Dataset): Shape {
  const expr = call.arg('weights')?.code?.expr;
  const removes = call.flag('.remove', true);
  const name = expr?.kind === 'name' ? expr.name : undefined;
  let fields = data.fields;
  if (removes && name !== undefined) fields = withoutColumns(fields, [name]);
  else if (removes !== false) fields = removeUnknownFields(fields);
  return reshaped(
    data,
    call.has('.id') ? assignColumns(fields, columnNamed(call.string('.id'), vector('number'))) : fields,
    ANY_COUNT,
  );
}

const SPLIT = onColumns('data-mutate', 'into');

export default definePackage({
  rows: {
    separate: verb(
      'data:data, col:quoted, into, sep, remove:flag, convert:flag, extra:flag, fill:flag, ...',
      SPLIT,
      separate,
    ),
    extract: verb('data:data, col:quoted, into, regex, remove:flag, convert:flag, ...', SPLIT, separate),
    ...Object.fromEntries(
      Object.entries({ delim: 'delim', position: 'widths', regex: 'patterns' }).map(([kind, formal]) => [
        `separate_wider_${kind}`,
        verb(
          `data:data, cols:quoted, ${formal}, ..., names, names_sep, too_few:flag, too_many:flag, cols_remove:flag`,
          onColumns('data-mutate', 'cols'),
          separateWider,
        ),
      ]),
    ),
    unite: verb(
      'data:data, col:quoted, ...:quoted, sep, remove:flag, na.rm:flag',
      onColumns('data-mutate', 'col'),
      unite,
    ),
    separate_rows: separatingRows('data:data, ...:quoted, sep, convert:flag', '...'),
    separate_longer_delim: separatingRows('data:data, cols:quoted, delim, ...', 'cols'),
    separate_longer_position: separatingRows('data:data, cols:quoted, width, ..., keep_empty:flag', 'cols'),
    drop_na: verb('data:data, ...:quoted', ROW_CHOICE, (call, data) =>
      reshaped(data, selectFormal(call, data.fields, '...').fields, atMost(data.rows)),
    ),
    fill: verb('data:data, ...:quoted, .by:quoted, .direction:flag', onColumns('data-mutate', '...'), (call, data) =>
      rebuilt(data, selectFormal(call, data.fields, '...').fields),
    ),
    replace_na: {
      signature: 'data, replace, ...',
      step: { ...onColumns('data-mutate', 'replace'), anyObject: true },
      result: replaceMissing,
    },
    expand: verb('data:data, ...:masked, .name_repair:flag', reshape('expand', '...'), (call, data) =>
      asTibble(data, combinations(call, data), ANY_COUNT),
    ),
    complete: verb('data:data, ...:masked, fill, explicit:flag', reshape('complete', '...'), complete),
    uncount: verb('data:data, weights:masked, ..., .remove:flag, .id', reshape('longer', 'weights'), uncount),
    full_seq: { signature: 'x, period, tol', result: ATOMIC },
  },
});
