import { reader } from '../dialects/files/files.js';
import { sheetNames } from '../dialects/files/sheets.js';
import { readTidySheet } from '../dialects/files/tidy-sheet.js';
import { definePackage } from '../model.js';

export default definePackage({
  traits: {
    'tracks values': 'read_excel read_xlsx read_xls',
  },
  rows: {
    'read_excel read_xlsx read_xls': reader('path:resource, progress:flag, *', readTidySheet),
    excel_sheets: sheetNames('path:resource'),
  },
});
