import type { PackageModel } from '../model.js';
import { connectionRows, readrLineRows } from './connections.js';
import { labelledRows, labelRows, parserRows } from './conversions.js';
import { dataRows } from './datasets.js';
import { fileSystemRows, fsFileRows, transferRows } from './file-system.js';
import { fread } from './fread.js';
import { openxlsxRows, writexlRows, xlsxRows } from './openxlsx.js';
import { otherFormatModels } from './other-formats.js';
import { basePathRows, fsPathRows, hereRows, rstudioRows, toolsPathRows } from './paths.js';
import { knitrRows, processRows, rmarkdownRows } from './processes.js';
import { readTableRows } from './read-table.js';
import { readrReaderRows, vroomReaderRows } from './readr.js';
import { readxlRows } from './readxl.js';
import { readrObjectRows, savedObjectRows } from './saved-objects.js';
import { serviceModels } from './services.js';
import { foreignRows, havenRows, readstata13Rows, sjlabelledRows } from './stata.js';
import { fwrite, readrWriterRows, tableWriterRows, vroomWriterRows } from './text-writers.js';

export const ioModels: readonly PackageModel[] = [
  { name: 'base', rows: { ...basePathRows, ...fileSystemRows, ...connectionRows, ...savedObjectRows, ...processRows } },
  { name: 'utils', rows: { ...readTableRows, ...tableWriterRows, ...transferRows, ...dataRows } },
  { name: 'tools', rows: toolsPathRows },
  {
    name: 'readr',
    rows: { ...readrReaderRows, ...readrWriterRows, ...readrObjectRows, ...readrLineRows, ...parserRows },
  },
  { name: 'vroom', rows: { ...vroomReaderRows, ...vroomWriterRows } },
  { name: 'data.table', rows: { fread, fwrite } },
  { name: 'haven', rows: { ...havenRows, ...labelRows }, reexports: { forcats: ['as_factor'] } },
  { name: 'labelled', rows: labelledRows, secondary: true },
  { name: 'sjlabelled', rows: sjlabelledRows, secondary: true },
  { name: 'foreign', rows: foreignRows },
  { name: 'readstata13', rows: readstata13Rows },
  { name: 'readxl', rows: readxlRows },
  { name: 'openxlsx', rows: openxlsxRows },
  { name: 'writexl', rows: writexlRows },
  { name: 'xlsx', rows: xlsxRows, secondary: true },
  { name: 'here', rows: hereRows },
  { name: 'fs', rows: { ...fsPathRows, ...fsFileRows }, secondary: true },
  { name: 'rstudioapi', rows: rstudioRows },
  { name: 'rmarkdown', rows: rmarkdownRows },
  { name: 'knitr', rows: knitrRows },
  ...otherFormatModels,
  ...serviceModels,
];
