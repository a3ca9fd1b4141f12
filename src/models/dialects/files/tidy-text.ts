/** The readers of delimited text in readr and vroom. */
import {
  addUnknownFields,
  ATOMIC,
  constant,
  dataset,
  type Dataset,
  exactFields,
  type Field,
  fieldShape,
  hasField,
  loosen,
  mapOptions,
  NULL,
  openDataset,
  optionOf,
  setField,
  type Shape,
  stringOf,
  stringsOf,
  truthOf,
  vector,
} from '../../../../lattice/index.js';
import type { Dialect } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { concatFields } from '../../shared/columns.js';
import { numberedNames } from '../../shared/names.js';
import {
  cellKind,
  DATES,
  LOGICALS,
  trimBlanks,
  type CellKind,
  type CellRules,
  holdsOnly,
  kindsOfColumn,
  NUMBERS,
  STRINGS,
} from './cells.js';
import { valuesReader } from './column-values.js';
import { argumentsOfCallTo } from './connections.js';
import { allConstant, optional, reader } from './files.js';
import { checkTextHeader } from './header-row.js';
import { repairNames } from './name-repair.js';
import {
  firstRow,
  readLiteralText,
  readTextFile,
  rowCount,
  skipsIntoUnknown,
  type TextInput,
  type TextReader,
  withOneLineEnd,
} from './text-source.js';
import { fromFirstLine, guessDelimiter, tidyHeader, tidyRecords } from './tidy-lines.js';
import { lineCount } from './counts.js';

/** Column types as readr's letters: by position, or by name with a default. */
interface ColumnTypes {
  readonly positions: string;
  readonly named: readonly (readonly [name: string, letter: string])[];
  readonly otherwise: string;
}

interface Settings extends Omit<Dialect, 'separator'>, CellRules {
  readonly skip: number;
  /** `null` to guess it. */
  readonly separator: string | null;
  readonly names: boolean | readonly string[];
  readonly types: ColumnTypes | null;
  readonly trim: boolean;
  readonly repair: string;
  readonly limit: number | null;
  /** From how many rows types are guessed; 0 where that is not followed. */
  readonly guessed: number;
}

const LETTER_COLUMNS: Readonly<Record<string, Shape>> = {
  c: STRINGS,
  i: NUMBERS,
  d: NUMBERS,
  n: NUMBERS,
  l: LOGICALS,
  f: vector('factor'),
  D: DATES,
  T: DATES,
};

export const COLLECTORS = {
  character: 'c',
  integer: 'i',
  double: 'd',
  number: 'n',
  logical: 'l',
  factor: 'f',
  date: 'D',
  datetime: 'T',
  time: 't',
  skip: '_',
  guess: '?',
};
const AS_IS = new Set(['I']);

function guessColumn(kinds: ReadonlySet<CellKind>): Shape {
  if (holdsOnly(kinds, 'bool', 'initial')) return LOGICALS;
  if (holdsOnly(kinds, 'number', 'wide')) return NUMBERS;
  if (holdsOnly(kinds, 'date')) return DATES;
  return kinds.has('text') ? STRINGS : ATOMIC;
}

function parseDelimited(given: TextInput, settings: Settings): Dataset | undefined {
  if (skipsIntoUnknown(given, settings.skip)) return undefined;
  const input = fromFirstLine(withOneLineEnd(given), settings);
  const separator = input && (settings.separator ?? guessDelimiter(input));
  if (!input || separator === undefined) return undefined;
  const { rows: lines, whole } = tidyRecords(input, { ...settings, separator });
  const header = settings.names === true;
  const first = firstRow(lines, header);
  if (header && input.path) checkTextHeader(lines);
  const width = first.cells.length;
  const generic = numberedNames('X', width);
  const own = typeof settings.names === 'boolean' ? (header ? tidyHeader(first, settings) : generic) : settings.names;
  // `read_table` keeps quotes, and repairs names in an older way.
  const oldRules = separator === '' && (own?.some((name) => /["']/.test(name)) || new Set(own).size < width);
  if (!own || oldRules || own.length > width || (width === 1 && first.cells[0]?.trim() === '')) return undefined;
  if (separator === '' && (own.length < width || /[ \t]\r?$/m.test(given.text.slice(0, 10_000)))) return undefined;
  const names = repairNames([...own, ...generic.slice(own.length)], settings.repair);
  const { types } = settings;
  if (!names || (types?.positions && types.positions.length !== width)) return undefined;

  // Versions differ on a ragged last line without its end.
  const seen = whole && (/[\r\n]$/.test(input.text) || lines.at(-1)?.cells.length === width);
  const rows = rowCount(input, seen ? lines.length : undefined, { ...settings, separator, header });
  const body = lines.slice(Number(header), Number(header) + rows[1]);
  const typed = !input.generated && settings.limit !== null && settings.guessed > 1 && settings.limit !== 0;
  const isOverfull = body.some(({ cells }) => cells.length > width);
  // A short row keeps its carriage return unless that is trimmed, and `read_table` guesses as if the row went on.
  const shortRowsMatter = separator === '' || (!settings.trim && input.text.includes('\r'));
  const isUneven = shortRowsMatter && body.some(({ cells }) => cells.length !== width);
  const kindOf = (cell: string): CellKind => {
    const text = trimBlanks(cell);
    if (!settings.trim && text !== cell) return cellKind(text, settings) === 'text' ? 'text' : 'unclear';
    return text === '' && !settings.missing.includes('') ? 'unclear' : cellKind(text, settings);
  };
  const guess = (i: number): Shape => {
    // The last column takes the rest of a row that is too long.
    if (!typed || isUneven || (isOverfull && i === width - 1)) return ATOMIC;
    if (body.length === 0) return seen ? STRINGS : ATOMIC;
    const kinds = kindsOfColumn(body, i, kindOf);
    if (seen && body.length <= settings.guessed) return guessColumn(kinds);
    // A longer file is sampled, in rows that differ between versions but include the first.
    const atTop = kindsOfColumn(body.slice(0, 1), i, kindOf);
    return atTop.has('text') || (seen && kinds.size === atTop.size && !kinds.has('text')) ? guessColumn(kinds) : ATOMIC;
  };
  const isPlain = seen && typed && separator !== '' && body.every(({ cells }) => cells.length === width);
  const spaces = !settings.trim ? 'kept' : input.text.includes('"') ? undefined : 'trimmed';
  const withValues = valuesReader(given, isPlain ? body : [], { ...settings, spaces });
  const byName = new Map(types?.named);
  const columns = names.flatMap((name, i): Field[] => {
    const letter = types?.positions[i] ?? byName.get(name) ?? types?.otherwise ?? '?';
    if (letter === '_' || letter === '-') return [];
    return [
      { name, shape: withValues(letter === '?' ? guess(i) : (LETTER_COLUMNS[letter] ?? ATOMIC), i, letter === '?') },
    ];
  });
  return dataset(columns, { flavor: 'tibble', classes: ['spec_tbl_df'], rows });
}

function letterOf(shape: Shape): string | undefined {
  const text = stringOf(shape) ?? optionOf(shape, 'object')?.classes?.[0]?.replace('collector_', '');
  return text?.length === 1 ? text : Object.entries(COLLECTORS).find(([name]) => name === text)?.[1];
}

function columnTypes(shape: Shape): ColumnTypes | undefined {
  const compact = stringOf(shape);
  if (compact !== undefined && optionOf(shape, 'vector')?.names?.length === 0)
    return { positions: compact, named: [], otherwise: '?' };
  const spec = shape.kind === 'object' ? fieldShape(shape.attributes, 'columns') : shape;
  if (spec.kind !== 'list' || !spec.fields.exact) return undefined;
  const entries = spec.fields.entries.map(({ name, shape: type }) => [name, letterOf(type) ?? ''] as const);
  const unnamed = entries.filter(([name]) => name === '');
  const named = entries.filter(([name]) => name !== '' && name !== '.default');
  if (entries.some(([, letter]) => letter === '') || (unnamed.length > 0 && named.length > 0)) return undefined;
  const otherwise = entries.find(([name]) => name === '.default')?.[1] ?? '?';
  return { positions: unnamed.map(([, letter]) => letter).join(''), named, otherwise };
}

function localeSetting(call: Call, name: string, usual: string): string | undefined {
  if (!call.has('locale')) return usual;
  const locale = optionOf(call.shape('locale'), 'object');
  return locale && stringOf(fieldShape(locale.attributes, name));
}

function delimitedReader(call: Call, separator: string | null): TextReader | undefined {
  const missing = call.strings('na', ['', 'NA']);
  const decimal = separator === ';' ? ',' : localeSetting(call, 'decimal_mark', '.');
  const names = call.shape('col_names', constant(true));
  const plainCells = missing !== undefined && decimal !== undefined && !call.has('quoted_na');
  const settings = allConstant({
    separator: separator ?? optional(call, 'delim', stringOf),
    quotes: call.string('quote', separator === '' ? '' : '"'),
    comment: call.string('comment', ''),
    skip: lineCount(call, 'skip', 0),
    names: stringsOf(names) ?? truthOf(names),
    types: optional(call, 'col_types', columnTypes),
    trim: call.flag('trim_ws', call.name !== 'read_delim'),
    repair: call.string(call.name === 'vroom' ? '.name_repair' : 'name_repair', 'unique'),
    limit: call.has('n_max') ? (lineCount(call, 'n_max') ?? null) : -1,
    guessed: plainCells ? (call.number('guess_max', call.name === 'vroom' ? 100 : 1000) ?? 0) : 0,
    missing: missing ?? [],
    decimal: decimal ?? '.',
    followed: (call.flag('skip_empty_rows', true) && call.flag('escape_backslash', false) === false) || undefined,
  });
  const encoding = localeSetting(call, 'encoding', 'UTF-8');
  if (!settings || encoding === undefined || (settings.separator === '' && separator !== '')) return undefined;
  return {
    settings,
    encoding,
    positional: settings.names !== true || Boolean(settings.types?.positions),
    unzips: 'first',
    parse: (input) => parseDelimited(input, settings),
  };
}

/** Applies `col_select`, which is `select()` on what was read. */
export const selectColumns = (call: Call, data: Shape): Shape => {
  const selection = call.arg('col_select');
  const { expr } = selection?.code ?? {};
  if (!selection || (expr?.kind === 'literal' && expr.type === 'null')) return data;
  const unnamed = {
    code: selection.code,
    get shape(): Shape {
      return selection.shape;
    },
  };
  return call.delegate('dplyr::select', [{ shape: data }, unnamed]);
};

export const UNSEEN = openDataset([], { flavor: 'tibble', classes: ['spec_tbl_df'] }, ATOMIC);

/** The column that `id` names stays, whatever is selected. */
function withSourceColumn(call: Call, selected: Dataset): Dataset {
  if (call.shape('id', NULL).kind === 'null') return selected;
  const name = call.string('id');
  if (name === undefined) return { ...selected, fields: addUnknownFields(selected.fields, STRINGS) };
  const isSelected = hasField(selected.fields, name);
  if (isSelected) return selected;
  const fields =
    isSelected === false
      ? concatFields([exactFields([{ name, shape: STRINGS }]), selected.fields])
      : loosen(setField(selected.fields, name, ATOMIC));
  return { ...selected, fields };
}

/** To `col_select`, the column that `id` names comes last. */
function selectable(call: Call, data: Shape): Shape {
  if (call.shape('id', NULL).kind === 'null') return data;
  const name = call.string('id');
  if (data.kind !== 'dataset' || name === undefined) return UNSEEN;
  return { ...data, fields: setField(data.fields, name, STRINGS) };
}

export function delimitedRow(separator: string | null): Model {
  return reader('file:resource, col_select:quoted, trim_ws:flag, *', (call, path) => {
    const table = delimitedReader(call, separator);
    const literal = argumentsOfCallTo(call, call.arg('file'), AS_IS)?.[0]?.shape;
    const text = literal ?? (stringOf(path)?.includes('\n') ? path : undefined);
    const data = (text ? readLiteralText(text, table) : readTextFile(call, path, table)) ?? UNSEEN;
    const selected =
      call.has('col_select') && (optionOf(selectColumns(call, selectable(call, data)), 'dataset') ?? UNSEEN);
    const result = selected
      ? { ...withSourceColumn(call, selected), classes: undefined }
      : mapOptions(data, (option) => (option.kind === 'dataset' ? withSourceColumn(call, option) : option));
    return text ? { file: undefined, result } : result;
  });
}
