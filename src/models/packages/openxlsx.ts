import { object, orNull } from '../../../lattice/index.js';
import { opaqueReader, reader, UNSEEN_FRAME } from '../dialects/files/files.js';
import { packedSheetReader } from '../dialects/files/packed-sheet.js';
import { readSheet, sheetNames } from '../dialects/files/sheets.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';
import { inspect } from '../operations/extract.js';
import { row } from '../operations/operation.js';
import { argument } from '../operations/traced.js';

export default definePackage({
  traits: {
    'fills a workbook': 'writeData writeDataTable addWorksheet addStyle setColWidths mergeCells freezePane',
    'saves a workbook': 'saveWorkbook',
  },
  rows: {
    // An empty sheet gives NULL and a warning.
    'read.xlsx readWorkbook': reader(
      `xlsxFile:resource, sheet, startRow, colNames:flag, rowNames:flag, detectDates:flag, skipEmptyRows:flag,
     skipEmptyCols:flag, rows, cols, check.names:flag, sep.names, namedRegion, na.strings, fillMergedCells:flag`,
      (call, path) => readSheet(call, path, packedSheetReader(call)) ?? orNull(UNSEEN_FRAME),
    ),
    getSheetNames: sheetNames('file:resource'),
    'write.xlsx': writer('x:data, file:resource, asTable:flag, overwrite:flag, sheetName, ...', {
      stores: (call, value) =>
        call.dots.length > 0 || (call.has('sheetName') && value.kind !== 'dataset')
          ? undefined
          : { format: 'xlsx', value },
    }),
    createWorkbook: { signature: 'creator, *', result: object() },
    loadWorkbook: { ...opaqueReader('file:resource, xlsxFile, isUnzipped:flag, ...', object()), step: undefined },
    createStyle: { signature: '...', result: object() },
    'addWorksheet addStyle setColWidths mergeCells freezePane': {
      signature: 'wb:written, ...',
      effects: ['invisible'],
    },
    'writeData writeDataTable': row(
      inspect,
      { signature: 'wb:written, sheet, x:data, ...', effects: ['invisible'] },
      (call) => ({
        table: argument(call, 'x'),
        cells: undefined,
        result: call.unknown(),
      }),
    ),
    saveWorkbook: writer('wb:handle, file:resource, *'),
  },
});
