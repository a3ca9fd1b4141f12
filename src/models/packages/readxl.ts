import { reader } from '../dialects/files/files.js';
import { sheetNames } from '../dialects/files/sheets.js';
import { readTidySheet } from '../dialects/files/tidy-sheet.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    'read_excel read_xlsx read_xls': reader(
      'path:resource, sheet, range, col_names, col_types, na, trim_ws:flag, skip, n_max, guess_max, progress:flag, .name_repair',
      readTidySheet,
    ),
    excel_sheets: sheetNames('path:resource'),
  },
});
