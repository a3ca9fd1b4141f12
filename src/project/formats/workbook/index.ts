/** Opens a workbook by its contents, whatever its name ends in. */
import type { DataFile } from '../../data-file.js';
import { fileStart } from '../bytes.js';
import { DataProblem } from '../problem.js';
import type { Workbook } from './sheet.js';
import { readXls } from './xls.js';
import { readXlsx } from './xlsx.js';

export function readWorkbook(file: DataFile): Workbook {
  const magic = fileStart(file, 4);
  if (magic === '\xd0\xcf\x11\xe0') return readXls(file);
  if (magic.startsWith('PK')) return readXlsx(file);
  throw new DataProblem('is no .xlsx or .xls workbook');
}
