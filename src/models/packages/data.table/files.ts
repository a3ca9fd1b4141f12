/** `fread` and `fwrite`. */
import {
  ATOMIC,
  constant,
  type Dataset,
  dataset,
  type Field,
  openDataset,
  stringOf,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { reader } from '../../dialects/files/files.js';
import { flavorOf, guessingReader } from '../../dialects/files/guessed-text.js';
import { readLiteralText, readTextFile } from '../../dialects/files/text-source.js';
import { either, printingWriter, switchOf } from '../../dialects/files/text-writers.js';
import { definePackage, type Model } from '../../model.js';

const fwrite = printingWriter(
  'x:data, file:resource, append:flag, quote:flag, sep, sep2, eol, na, dec, row.names:flag, col.names:flag, yaml:flag, ...',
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

const SIGNATURE = `input:resource, file:resource, text, cmd:injectable, sep, sep2, dec, quote, nrows, header:flag,
  na.strings, stringsAsFactors:flag, verbose:flag, skip, select, drop, colClasses, integer64, col.names,
  check.names:flag, encoding, strip.white:flag, fill:flag, blank.lines.skip:flag, key, index, showProgress:flag,
  data.table:flag, nThread, logical01:flag, keepLeadingZeros:flag, yaml:flag, comment.char, ...`;

export const fread: Model = {
  ...reader(SIGNATURE, (call, input) => {
    const table = guessingReader(call, true);
    const text = call.arg('text')?.shape ?? (stringOf(input)?.includes('\n') ? input : undefined);
    if (text) return readLiteralText(text, table) ?? unseen(call);
    const command = call.string('cmd') ?? SHELL_COMMAND.exec(stringOf(input) ?? '')?.input;
    if (command === undefined && !call.has('cmd'))
      return readTextFile(call, call.shape('file', input), table) ?? unseen(call);
    const file = /\s["']?([\w./-]+\.(?:csv|tsv|txt|gz|bz2|xz|zip))(?=["'\s]|$)/.exec(command ?? '')?.[1];
    if (file !== undefined) call.readFile(constant(file));
    return unseen(call);
  }),
  step: { kind: 'data-load', params: (site) => ({ path: site.text('file') ?? site.text('input') }) },
};

export default definePackage({
  rows: {
    fwrite,
    fread,
  },
});
