/** Delimited text as `read.table` reads it. */
import {
  ATOMIC,
  type Constant,
  type Dataset,
  dataset,
  type Field,
  type Shape,
  stringsOf,
  valuesOf,
} from '../../../../lattice/index.js';
import {
  DataProblem,
  type Dialect,
  Refusal,
  type Row,
  skipLines,
  splitRecords,
  UNDECODABLE,
} from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { makesFactors } from '../../shared/columns.js';
import { makeUniqueNames, numberedNames } from '../../shared/names.js';
import {
  classesOfColumns,
  type ColumnClasses,
  columnClasses,
  type CellKind,
  cellKind,
  LOGICALS,
  type CellRules,
  columnOfClass,
  holdsOnly,
  kindsOfColumn,
  NUMBERS,
  textColumn,
} from './cells.js';
import { valuesReader } from './column-values.js';
import { allConstant, optional } from './files.js';
import { checkTextHeader } from './header-row.js';
import { firstRow, rowCount, skipsIntoUnknown, type TextInput, type TextReader, trimmedCells } from './text-source.js';
import { lineCount } from './counts.js';

interface Settings extends Dialect, CellRules {
  readonly skip: number;
  readonly fill: boolean | null;
  /** The byte order mark is re-encoded into the first name. */
  readonly keepsMark: boolean;
  /** `null`: there is one if the first line is one field short. */
  readonly header: boolean | null;
  readonly columnNames: readonly string[] | null;
  /** `auto` takes a column that the header does not name; `none` keeps it. */
  readonly rowNames: { readonly column: Constant } | 'auto' | 'none';
  readonly classes: ColumnClasses | null;
  readonly checkNames: boolean;
  readonly limit: number | null;
  readonly asFactor: boolean | null;
  /** No argument changes how cells are converted in a way that is not followed. */
  readonly typed: boolean;
  readonly keepsSpaces: boolean;
}

export interface Preset {
  readonly separator: string;
  readonly decimal: string;
}

/** R settles the number of columns from this many lines. */
const SAMPLED_LINES = 5;

function guessColumn(kinds: ReadonlySet<CellKind>, asFactor: boolean | null): Shape {
  if (holdsOnly(kinds, 'bool', 'initial')) return LOGICALS;
  if (holdsOnly(kinds, 'number', 'zero-padded', 'wide')) return NUMBERS;
  return kinds.has('text') || kinds.has('date') ? textColumn(asFactor) : ATOMIC;
}

/** R takes a line with one empty field for a blank line in some places, and not in others. */
const isNearlyBlank = ({ cells }: Row): boolean => cells.length === 1 && cells[0]?.trim() === '';

/** Throws where R stops at a row. */
function checkRows(body: readonly Row[], width: number, labelColumn: number, { fill }: Settings): void {
  // A last line without its end is only warned about.
  const short = body.find((row) => row.cells.length < width && /[\r\n]$/.test(row.raw));
  if (short && fill === false) {
    throw new Refusal(`has a row of ${short.cells.length} fields among rows of ${width}, without \`fill = TRUE\``);
  }
  if (labelColumn >= 0 && new Set(body.map(({ cells }) => cells[labelColumn])).size < body.length) {
    throw new Refusal('has repeated values in the column that gives the row names');
  }
}

function parseTable(input: TextInput, settings: Settings): Dataset | undefined {
  // R drops the byte order mark only after it has looked for blanks and comments.
  const markMatters = input.marked && (settings.keepsMark || (settings.skip === 0 && /^[\s#]/.test(input.text)));
  if (skipsIntoUnknown(input, settings.skip) || markMatters) return undefined;
  const records = splitRecords(skipLines(input, settings.skip), { ...settings, paddedQuotes: true });
  const lines = records.rows.filter(({ cells }) => cells.length > 0);
  const first = firstRow(lines, settings.header !== false && !settings.columnNames);
  if (isNearlyBlank(first)) return undefined;
  const limit = settings.limit !== null && settings.limit > 0 ? settings.limit : Infinity;
  const sampled = Math.min(SAMPLED_LINES, Number(settings.header) + (settings.limit === 0 ? 0 : limit));
  if (records.irregular && lines.length < sampled && !settings.header) {
    throw new DataProblem('has irregular quotes in its first lines');
  }
  // R may give up at a byte that it cannot decode.
  const isAsRead = !input.generated && settings.limit !== null && !input.text.includes(UNDECODABLE);
  const named = settings.columnNames?.length ?? first.cells.length;
  const width = Math.max(named, ...lines.slice(Number(!!settings.header), sampled).map(({ cells }) => cells.length));
  const header = settings.header ?? width === named + 1;
  const hasRowLabels = header && width === first.cells.length + 1;
  const own = (): string[] => trimmedCells(first).map((name) => name.replace(/\r\n?/g, '\n'));
  let names = settings.columnNames ?? (header ? own() : numberedNames('V', width));
  if (settings.columnNames && header && named !== first.cells.length && hasRowLabels) return undefined;
  if (names.length + Number(hasRowLabels) < width) {
    const isSure = isAsRead && !lines.slice(0, sampled).some(isNearlyBlank);
    throw new (isSure ? Refusal : DataProblem)('has more columns than column names under this `sep` and `skip`');
  }
  if (header && input.path && !settings.columnNames && !hasRowLabels) checkTextHeader(lines);
  if (settings.checkNames) names = makeUniqueNames(names);
  if (hasRowLabels) names = ['row.names', ...names];

  const body = lines.slice(Number(header), Number(header) + limit);
  // The rest of a row that is too long becomes another row.
  const isPlain = body.every((row) => row.cells.length <= width && !isNearlyBlank(row));
  const seen = isPlain && (records.whole || (body.length === limit && isAsRead)) && !input.generated;
  const rows = rowCount(input, seen ? lines.length : undefined, { ...settings, header });
  // An unclosed quote in the first lines can swallow those before it too.
  const typed =
    settings.typed &&
    !(records.irregular && lines.length < SAMPLED_LINES) &&
    settings.limit !== null &&
    settings.limit !== 0 &&
    !input.generated;
  const kindOf = (cell: string): CellKind => {
    const kind = cellKind(cell, settings);
    return records.trimmed && cell !== '' && kind !== 'number' && kind !== 'text' ? 'unclear' : kind;
  };
  const undecodable = seen ? -1 : body.findIndex(({ raw }) => raw.includes(UNDECODABLE));
  const read = undecodable < 0 ? body : body.slice(0, undecodable);
  const guess = (i: number): Shape => {
    if (!typed || (hasRowLabels && i === 0)) return ATOMIC;
    const kinds = kindsOfColumn(read, i, kindOf);
    return seen || kinds.has('text') ? guessColumn(kinds, settings.asFactor) : ATOMIC;
  };
  const classes = classesOfColumns(settings.classes, names);
  const { rowNames } = settings;
  const labels = typeof rowNames === 'object' ? rowNames.column : rowNames === 'auto' && hasRowLabels ? 1 : 0;
  if (isPlain && isAsRead && !records.irregular && !records.trimmed && settings.limit !== 0) {
    const labelColumn = typeof labels === 'string' ? names.indexOf(labels) : Number(labels) - 1;
    checkRows(body, width, classes.includes('NULL') || labelColumn >= width ? -1 : labelColumn, settings);
  }
  // A number counts among the columns that are kept.
  if (typeof labels === 'number' && classes.slice(0, labels).includes('NULL')) return undefined;
  const spaces = settings.keepsSpaces && settings.separator !== '' ? 'kept' : undefined;
  const withValues = valuesReader(input, seen && typed && !records.trimmed ? body : [], { ...settings, spaces });
  const columns = names.flatMap((name, i): Field[] => {
    const declared = classes[i];
    if (declared === 'NULL' || labels === i + 1 || labels === name) return [];
    return [{ name, shape: withValues(declared ? columnOfClass(declared) : guess(i), i, !declared) }];
  });
  return dataset(columns, { flavor: 'data.frame', rows: settings.limit === 0 ? undefined : rows });
}

function rowNamesSetting(call: Call): Settings['rowNames'] | undefined {
  if (!call.has('row.names')) return 'auto';
  const values = valuesOf(call.shape('row.names'));
  return values && (values.length === 1 ? { column: values[0] as Constant } : 'none');
}

export function tableReader(call: Call, preset?: Preset, rowNames = rowNamesSetting(call)): TextReader | undefined {
  const unchanged = (formal: string, usual: boolean): true | undefined =>
    call.flag(formal, usual) === usual || undefined;
  const asIs = call.has('as.is') ? (valuesOf(call.shape('as.is')) ?? []) : undefined;
  const asFactor = asIs ? (asIs.length === 1 && typeof asIs[0] === 'boolean' ? !asIs[0] : null) : makesFactors(call);
  const missing = call.strings('na.strings', ['NA']);
  const decimal = call.string('dec', preset?.decimal ?? '.');
  const encoding = call.string('fileEncoding', '');
  const settings = allConstant({
    fill: call.flag('fill', preset !== undefined) ?? null,
    keepsMark: !/^(utf-?8|$)/i.test(encoding ?? ''),
    separator: call.string('sep', preset?.separator ?? ''),
    quotes: call.strings('quote', [preset ? '"' : `"'`])?.join(''),
    comment: call.string('comment.char', preset ? '' : '#'),
    skip: lineCount(call, 'skip', 0),
    header: preset || call.has('header') ? call.flag('header', true) : null,
    columnNames: optional(call, 'col.names', stringsOf),
    rowNames,
    classes: optional(call, 'colClasses', columnClasses),
    checkNames: call.flag('check.names', true),
    limit: lineCount(call, 'nrows', -1) ?? null,
    asFactor: asFactor ?? null,
    missing: missing ?? [],
    decimal: decimal ?? '.',
    typed: Boolean(missing && decimal) && !call.has('numerals') && !call.has('tryLogical'),
    keepsSpaces: call.flag('strip.white', false) === false,
    followed: unchanged('blank.lines.skip', true) && unchanged('allowEscapes', false),
  });
  const declared = call.string('encoding', '') === 'latin1' ? 'latin1' : '';
  if (!settings || encoding === undefined) return undefined;
  return {
    settings,
    encoding: encoding || declared,
    positional: !settings.header || ['col.names', 'row.names', 'colClasses'].some((formal) => call.has(formal)),
    parse: (input) => parseTable(input, settings),
  };
}
