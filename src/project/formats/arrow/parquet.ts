/** The footer of a Parquet file. */
import type { SchemaElement } from 'hyparquet';
import type { DataFile } from '../../data-file.js';
import { fileStart } from '../bytes.js';
import { corrupt, DataProblem, decoding } from '../problem.js';
import { checkedWidth, type StoredType } from '../table.js';
import { inThread } from '../thread.js';
import { readFooter } from './footer.js';
import { type ArrowTable, readArrowSchema, savedAttributes } from './schema.js';

function typeOf(element: SchemaElement): StoredType {
  const { type } = element;
  const meaning: string = element.logical_type?.type ?? element.converted_type ?? '';
  if (!type || element.repetition_type === 'REPEATED') return 'other';
  if (meaning === 'STRING' || meaning === 'UTF8') return 'string';
  if (meaning === 'DATE' || meaning.startsWith('TIMESTAMP') || type === 'INT96') return 'date';
  if (meaning.startsWith('TIME')) return 'time';
  if (meaning === 'DECIMAL') return 'number';
  if (meaning === 'NULL') return 'atomic';
  if (type.endsWith('BYTE_ARRAY')) return 'other';
  return type === 'BOOLEAN' ? 'bool' : type === 'INT64' ? 'int64' : 'number';
}

/** Arrow's own schema turns strings into factors, and integers into durations. */
function refined(stored: StoredType, meant: StoredType = stored): StoredType {
  if (meant === stored || (meant === 'factor' && stored === 'string')) return meant;
  return meant === 'other' || stored === 'other' ? 'other' : 'atomic';
}

export function readParquet(file: DataFile): ArrowTable {
  if (fileStart(file, 4) !== 'PAR1') throw new DataProblem('is no Parquet file, or an encrypted one');
  const footer = readFooter(file, 'PAR1');
  const { columns, counts, notes } = decoding('Parquet', () => inThread('parquetFooter', footer));
  checkedWidth(columns.length);
  if (!counts.every((count) => count >= 0) || columns.some(({ name }) => typeof name !== 'string'))
    throw corrupt('its footer is incomplete');
  const note = (name: string): string | undefined => notes.find(({ key }) => key === name)?.value;
  const encoded = note('ARROW:schema');
  const meant = encoded === undefined ? undefined : readArrowSchema(Buffer.from(encoded, 'base64'), 'stream');
  return {
    columns: columns.map((element, i) => ({
      name: element.name,
      type: refined(typeOf(element), meant?.columns[i]?.type),
    })),
    rows: [Math.min(...counts), Math.max(...counts)],
    saved: meant?.saved === undefined ? savedAttributes(note('r')) : meant.saved,
  };
}
