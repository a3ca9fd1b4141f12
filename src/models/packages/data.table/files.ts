/** `fread` and `fwrite`. */
import {
  ATOMIC,
  constant,
  type Dataset,
  dataset,
  type Field,
  openDataset,
  type Shape,
  stringOf,
  unknown,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { commaSeparated } from '../../dialects/data-table/tables.js';
import { loadedFrom, reader } from '../../dialects/files/files.js';
import { flavorOf, guessingReader } from '../../dialects/files/guessed-text.js';
import { readLiteralText, readTextFile } from '../../dialects/files/text-source.js';
import { either, printingWriter, switchOf } from '../../dialects/files/text-writers.js';
import { definePackage } from '../../model.js';
import type { Load } from '../../operations/read.js';

const fwrite = printingWriter(
  'x:data, file:resource, append:flag, quote:flag, row.names:flag, col.names:flag, *',
  (call) => ({
    separator: call.string('sep', ','),
    header: switchOf(call, 'col.names', true),
    rowNames: either(switchOf(call, 'row.names', false), 'blank', 'none'),
    quoting: either(switchOf(call, 'quote', true), 'doubled', 'none'),
  }),
);

function unseen(call: Call): Dataset {
  const details = { flavor: flavorOf(call, true) };
  const columns = (names: readonly string[]): Field[] => names.map((name) => ({ name, shape: ATOMIC }));
  const given = call.strings('col.names');
  if (given?.length) return dataset(columns(given), details);
  // A selected column that the file lacks is only a warning.
  const selected = call.has('check.names') || call.has('col.names') ? undefined : call.strings('select');
  const possible = columns([...new Set(selected)]).map((column) => ({ ...column, optional: true }));
  return openDataset(possible, details, ATOMIC);
}

/** `fread` runs an input with a space in it that names no file; these are the programs that people use so. */
const SHELL_COMMAND = /^(unzip|gunzip|gzip|zcat|gzcat|bzcat|xzcat|7z|cat|grep|head|tail|awk|sed|cut|curl) /;

function load(call: Call, input: Shape): Load {
  const table = guessingReader(call, true);
  const text = call.arg('text')?.shape ?? (stringOf(input)?.includes('\n') ? input : undefined);
  if (text) return { file: undefined, result: readLiteralText(text, table) ?? unseen(call) };
  const command = call.string('cmd') ?? SHELL_COMMAND.exec(stringOf(input) ?? '')?.input;
  if (command === undefined && !call.has('cmd'))
    return loadedFrom(call, input, readTextFile(call, input, table) ?? unseen(call));
  const name = /\s["']?([\w./-]+\.(?:csv|tsv|txt|gz|bz2|xz|zip))(?=["'\s]|$)/.exec(command ?? '')?.[1];
  const path = name === undefined ? unknown('what a command reads') : constant(name);
  if (name !== undefined) call.readFile(path);
  // The command may filter by any column.
  return { file: { path, renamed: true }, result: unseen(call), sortedBy: 'any' };
}

const fread = reader(
  `input:resource, file:resource, text, cmd:injectable, header:flag, stringsAsFactors:flag, check.names:flag, fill:flag,
   data.table:flag, *`,
  (call, input) => ({ sortedBy: commaSeparated(call.strings('key', [])) ?? 'any', ...load(call, input) }),
);

export default definePackage({
  rows: {
    fwrite,
    fread,
  },
});
