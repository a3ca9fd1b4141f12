/** Delimited text as `read.table` reads it. */
import {
  ATOMIC,
  type Constant,
  type Dataset,
  dataset,
  type Field,
  optionOf,
  positionOfName,
  type Shape,
  stringsOf,
  valuesOf,
} from '../../../../lattice/index.js';
import { DataProblem, type Dialect, splitRecords } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { makesFactors } from '../../shared/columns.js';
import { makeUniqueNames, numberedNames } from '../../shared/names.js';
import { type CellRules, columnOfClass, holdsOnly, kindsOfColumn, NUMBERS, textColumn } from './cells.js';
import { allConstant, optional } from './files.js';
import {
  firstRecord,
  isRegular,
  rowCount,
  skipsIntoUnknown,
  type TextInput,
  type TextReader,
  trimmedHeader,
} from './text-source.js';

interface Settings extends Dialect, CellRules {
  /** `null`: there is one if the first line is one field short. */
  readonly header: boolean | null;
  readonly columnNames: readonly string[] | null;
  /** `auto` takes a column that the header does not name; `none` keeps it. */
  readonly rowNames: { readonly column: Constant } | 'auto' | 'none';
  readonly classes: { readonly values: readonly string[]; readonly names: readonly string[] } | null;
  readonly checkNames: boolean;
  readonly limit: number | null;
  readonly asFactor: boolean | null;
  /** No argument changes how cells are converted in a way that is not followed. */
  readonly typed: boolean;
}

export interface Preset {
  readonly separator: string;
  readonly decimal: string;
}

/** R settles the number of columns from this many lines. */
const SAMPLED_LINES = 5;

function columnClasses({ classes }: Settings, names: readonly string[]): (string | undefined)[] {
  if (!classes) return [];
  const byName = classes.names.length > 0;
  return names.map(
    (name, i) => classes.values[byName ? positionOfName(classes.names, name) : i % classes.values.length],
  );
}

function parseTable(input: TextInput, settings: Settings): Dataset | undefined {
  if (skipsIntoUnknown(input, settings.skip)) return undefined;
  const records = splitRecords(input, settings);
  const first = firstRecord(records, settings.header !== false && !settings.columnNames);
  // R takes a header of one empty field for no header at all.
  if (settings.header !== false && first.length === 1 && first[0] === '') return undefined;
  const limited = settings.limit !== null && settings.limit >= 0;
  const sampled = Math.min(SAMPLED_LINES, limited ? Number(settings.header) + settings.limit : Infinity);
  if (records.irregular && records.rows.length < sampled && !settings.header) {
    throw new DataProblem('has irregular quotes in its first lines');
  }
  const named = settings.columnNames?.length ?? first.length;
  const width = Math.max(named, ...records.rows.slice(1, sampled).map((row) => row.length));
  const header = settings.header ?? width === named + 1;
  const hasRowLabels = header && width === named + 1;
  let names = settings.columnNames ?? (header ? trimmedHeader(first, records) : numberedNames('V', width));
  if (names.length + Number(hasRowLabels) < width) {
    throw new DataProblem('has more columns than column names, on which R stops; check `sep` and `skip`');
  }
  if (settings.checkNames) names = makeUniqueNames(names);
  if (hasRowLabels) names = ['row.names', ...names];

  const rows = rowCount(input, records, width, { ...settings, header });
  const body = records.rows.slice(Number(header), Number(header) + rows[1]);
  const typed = settings.typed && settings.limit !== null && settings.limit !== 0 && isRegular(records, header, width);
  const guess = (i: number): Shape => {
    if (!typed || (hasRowLabels && i === 0)) return ATOMIC;
    const kinds = kindsOfColumn(body, i, settings);
    if (holdsOnly(kinds, 'number', 'zero-padded', 'wide')) return NUMBERS;
    return kinds.has('text') || kinds.has('date') ? textColumn(settings.asFactor) : ATOMIC;
  };
  const classes = columnClasses(settings, names);
  const { rowNames } = settings;
  const labels = typeof rowNames === 'object' ? rowNames.column : rowNames === 'auto' && hasRowLabels ? 1 : 0;
  const columns = names.flatMap((name, i): Field[] => {
    const declared = classes[i];
    if (declared === 'NULL' || labels === i + 1 || labels === name) return [];
    return [{ name, shape: declared ? columnOfClass(declared) : guess(i) }];
  });
  return dataset(columns, { flavor: 'data.frame', rows: settings.limit === 0 ? undefined : rows });
}

function rowNamesSetting(call: Call): Settings['rowNames'] | undefined {
  if (!call.has('row.names')) return 'auto';
  const values = valuesOf(call.shape('row.names'));
  return values && (values.length === 1 ? { column: values[0] as Constant } : 'none');
}

export function tableReader(call: Call, preset?: Preset): TextReader | undefined {
  const unchanged = (formal: string, usual: boolean): true | undefined =>
    call.flag(formal, usual) === usual || undefined;
  const asIs = call.has('as.is') ? (valuesOf(call.shape('as.is')) ?? []) : undefined;
  const asFactor = asIs ? (asIs.length === 1 && typeof asIs[0] === 'boolean' ? !asIs[0] : null) : makesFactors(call);
  const missing = call.strings('na.strings', ['NA']);
  const decimal = call.string('dec', preset?.decimal ?? '.');
  const settings = allConstant({
    separator: call.string('sep', preset?.separator ?? ''),
    quotes: call.strings('quote', [preset ? '"' : `"'`])?.join(''),
    comment: call.string('comment.char', preset ? '' : '#'),
    skip: call.number('skip', 0),
    header: preset || call.has('header') ? call.flag('header', true) : null,
    columnNames: optional(call, 'col.names', stringsOf),
    rowNames: rowNamesSetting(call),
    classes: optional(call, 'colClasses', (shape) =>
      allConstant({ values: stringsOf(shape), names: optionOf(shape, 'vector')?.names }),
    ),
    checkNames: call.flag('check.names', true),
    limit: call.number('nrows', -1) ?? null,
    asFactor: asFactor ?? null,
    missing: missing ?? [],
    decimal: decimal ?? '.',
    typed: Boolean(missing && decimal) && !call.has('numerals') && !call.has('tryLogical'),
    followed: unchanged('blank.lines.skip', true) && unchanged('allowEscapes', false),
  });
  const declared = call.string('encoding', '') === 'latin1' ? 'latin1' : '';
  const encoding = call.string('fileEncoding', '');
  if (!settings || encoding === undefined) return undefined;
  return {
    settings,
    encoding: encoding || declared,
    positional: !settings.header || ['col.names', 'row.names', 'colClasses'].some((formal) => call.has(formal)),
    parse: (input) => parseTable(input, settings),
  };
}
