/** `write.table` and its presets. */
import type { Call } from '../../call.js';
import { either, printingWriter, switchOf, type TextLayout } from '../../dialects/files/text-writers.js';
import { definePackage, type Model } from '../../model.js';

const TABLE_FORMALS = `x:data, file:resource, append:flag, quote:flag, sep, eol, na, dec, row.names:flag,
  col.names:flag, qmethod:flag, fileEncoding`;

const tableWriter = (layout: (call: Call) => TextLayout): Model => ({
  ...printingWriter(TABLE_FORMALS, layout),
  strict: true,
});

const csvWriter = (separator: string): Model =>
  tableWriter((call) => ({
    separator,
    header: true,
    rowNames: either(switchOf(call, 'row.names', true), 'blank', 'none'),
    quoting: either(switchOf(call, 'quote', true), 'doubled', 'none'),
  }));

export default definePackage({
  rows: {
    'write.csv': csvWriter(','),
    'write.csv2': csvWriter(';'),
    'write.table': tableWriter((call) => ({
      separator: call.string('sep', ' '),
      header: switchOf(call, 'col.names', true),
      rowNames: either(switchOf(call, 'row.names', true), 'unnamed', 'none'),
      quoting: either(switchOf(call, 'quote', true), 'escaped', 'none'),
    })),
  },
});
