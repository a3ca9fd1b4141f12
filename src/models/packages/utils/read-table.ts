/** `read.table` and its presets. */
import {
  ANY_DATASET,
  ATOMIC,
  type Dataset,
  dataset,
  NULL,
  numbersOf,
  openDataset,
  type Shape,
  stringsOf,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { argumentsOfCallTo, isConsole } from '../../dialects/files/connections.js';
import { loadedFrom, reader } from '../../dialects/files/files.js';
import { type Preset, tableReader } from '../../dialects/files/plain-text.js';
import { readLiteralText, readTextFile } from '../../dialects/files/text-source.js';
import { definePackage, type Model } from '../../model.js';
import { makeUniqueNames, numberedNames } from '../../shared/names.js';

const TEXT_CONNECTION = new Set(['textConnection']);

/** The columns that the call names itself, for a file that cannot be seen. */
function unseenTable(call: Call): Dataset {
  const details = { flavor: 'data.frame' } as const;
  const given = stringsOf(call.shape('col.names', NULL));
  const check = call.flag('check.names', true);
  if (!given?.length || check === undefined || call.has('row.names') || call.has('colClasses')) {
    return openDataset([], details, ATOMIC);
  }
  return dataset(
    (check ? makeUniqueNames(given) : given).map((name) => ({ name, shape: ATOMIC })),
    details,
  );
}

/** A negative width skips so many characters. */
function fixedWidthTable(call: Call): Dataset {
  const count = numbersOf(call.shape('widths'))?.filter((width) => width > 0).length;
  const names = call.has('col.names') ? stringsOf(call.shape('col.names')) : numberedNames('V', count ?? 0);
  const isPlain =
    call.flag('header', false) === false &&
    !call.has('row.names') &&
    call.dots.every(({ name = '' }) =>
      /^(na\.strings|stringsAsFactors|strip\.white|comment\.char|fileEncoding|dec)$/.test(name),
    );
  const details = { flavor: 'data.frame' } as const;
  if (!isPlain || !names?.length || names.length !== count) return openDataset([], details, ATOMIC);
  return dataset(
    makeUniqueNames(names).map((name) => ({ name, shape: ATOMIC })),
    details,
  );
}

const TABLE_FORMALS = `file:resource, header:flag, sep, quote, dec, numerals:flag, row.names, col.names, as.is:flag,
  tryLogical:flag, na.strings, colClasses, nrows, skip, check.names:flag, fill:flag, strip.white:flag,
  blank.lines.skip:flag, comment.char, allowEscapes:flag, flush:flag, stringsAsFactors:flag, fileEncoding, encoding,
  text, skipNul:flag`;

/** The presets pass their `...` on to `read.table`, so its formals are matched here, after their own. */
const PRESET_FORMALS = TABLE_FORMALS.replace(/ fill:flag,| comment\.char,/g, '').replace(
  ' dec,',
  ' dec, fill:flag, comment.char,',
);

/** One that is given by its number has the name that it would have as a column. */
function rowNamesColumn(call: Call, path: Shape, preset: Preset | undefined): string | undefined {
  const position = call.number('row.names');
  if (position === undefined) return call.string('row.names');
  const whole = call.aside(() => readTextFile(call, path, tableReader(call, preset, 'none')));
  return whole?.kind === 'dataset' && whole.fields.exact ? whole.fields.entries[position - 1]?.name : undefined;
}

function tableRow(preset?: Preset): Model {
  const row = reader(preset ? PRESET_FORMALS : TABLE_FORMALS, (call, path) => {
    const table = tableReader(call, preset);
    const text = call.has('file') ? argumentsOfCallTo(call, call.arg('file'), TEXT_CONNECTION)?.[0] : call.arg('text');
    if (text) return { file: undefined, result: readLiteralText(text.shape, table) ?? unseenTable(call) };
    const result = (isConsole(path) ? undefined : readTextFile(call, path, table)) ?? unseenTable(call);
    return {
      ...loadedFrom(call, path, result),
      rowNames: call.traces ? rowNamesColumn(call, path, preset) : undefined,
    };
  });
  return { ...row, strict: true };
}

export default definePackage({
  rows: {
    'read.table': tableRow(),
    'read.csv': tableRow({ separator: ',', decimal: '.' }),
    'read.csv2': tableRow({ separator: ';', decimal: ',' }),
    'read.delim': tableRow({ separator: '\t', decimal: '.' }),
    'read.delim2': tableRow({ separator: '\t', decimal: ',' }),
    'read.fwf': reader('file:resource, widths, header:flag, sep, skip, row.names, col.names, n, ...', (call, path) => {
      call.readFile(path);
      // The cut fields are joined by `sep` and read again, so one that holds it is split.
      return call.has('sep') ? ANY_DATASET : fixedWidthTable(call);
    }),
  },
});
