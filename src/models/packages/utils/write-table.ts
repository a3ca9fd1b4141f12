/** `write.table` and its presets. */
import { either, printingWriter, switchOf, TABLE_FORMALS } from '../../dialects/files/text-writers.js';
import { definePackage, type Model } from '../../model.js';

const csvWriter = (separator: string): Model =>
  printingWriter(TABLE_FORMALS, (call) => ({
    separator,
    header: true,
    rowNames: either(switchOf(call, 'row.names', true), 'blank', 'none'),
    quoting: either(switchOf(call, 'quote', true), 'doubled', 'none'),
  }));

export default definePackage({
  rows: {
    'write.csv': csvWriter(','),
    'write.csv2': csvWriter(';'),
    'write.table': printingWriter(TABLE_FORMALS, (call) => ({
      separator: call.string('sep', ' '),
      header: switchOf(call, 'col.names', true),
      rowNames: either(switchOf(call, 'row.names', true), 'unnamed', 'none'),
      quoting: either(switchOf(call, 'quote', true), 'escaped', 'none'),
    })),
  },
});
