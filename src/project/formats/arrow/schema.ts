/** Arrow's description of columns, which Feather files and most Parquet files carry. */
import type { Field } from '@uwdata/flechette';
import type { Shape } from '../../../../lattice/index.js';
import { flechette } from '../../libraries.js';
import { corrupt, DataProblem, decoding } from '../problem.js';
import { readRds } from '../serialized.js';
import { checkedWidth, type StoredColumn, type StoredTable, type StoredType } from '../table.js';

export interface ArrowTable extends StoredTable {
  /** The attributes that R's arrow saved for the table and its columns; `null` if they cannot be read. */
  readonly saved?: Shape | null;
}

/** Far more than a schema needs, of which each byte is looked at about once. */
const READS_PER_BYTE = 16;

/**
 * flechette trusts every length, so that a damaged one has it fill the heap. It gets bytes that throw instead.
 * Its first `levels` of slices are guarded too; those below are strings, which only real bytes can be decoded from.
 */
function guarded(bytes: Uint8Array, levels: number): Uint8Array {
  let reads = bytes.length * READS_PER_BYTE;
  const subarray = (start: number, end: number): Uint8Array => {
    reads -= Math.max(0, end - start);
    return levels > 0 ? guarded(bytes.subarray(start, end), levels - 1) : bytes.subarray(start, end);
  };
  return new Proxy(bytes, {
    get(target, key): unknown {
      if (--reads < 0) throw corrupt('its schema does not end');
      return key === 'subarray' ? subarray : Reflect.get(target, key);
    },
  });
}

function typeOf({ type, metadata }: Field): StoredType {
  const { Type } = flechette();
  // Despite its type, it is null where there is none.
  if (new Map(metadata).has('ARROW:extension:name')) return 'other';
  switch (type.typeId) {
    case Type.Int:
      return type.bitWidth === 64 ? 'int64' : 'number';
    case Type.Float:
    case Type.Decimal:
      return 'number';
    case Type.Utf8:
    case Type.LargeUtf8:
    case Type.Utf8View:
      return 'string';
    case Type.Bool:
      return 'bool';
    case Type.Date:
    case Type.Timestamp:
      return 'date';
    case Type.Time:
    case Type.Duration:
      return 'time';
    case Type.Dictionary:
      return 'factor';
    default:
      return type.typeId === Type.Null ? 'atomic' : 'other';
  }
}

/** The note named `r` is a list that R has serialized as text. */
export function savedAttributes(note: string | undefined): ArrowTable['saved'] {
  if (note === undefined) return undefined;
  try {
    const saved = readRds(Buffer.from(note));
    return saved.kind === 'list' && saved.fields.exact ? saved : null;
  } catch (error) {
    if (error instanceof DataProblem) return null;
    throw error;
  }
}

/** `bytes` is a stream of just the schema's message, or a file of just a footer that lists no batches. */
export function readArrowSchema(bytes: Buffer, layout: 'stream' | 'file'): Omit<ArrowTable, 'rows'> {
  const { schema } = decoding('Arrow', () => flechette().tableFromIPC(guarded(bytes, Number(layout === 'stream'))));
  checkedWidth(schema.fields.length);
  // A name that is left out comes as null.
  const columns = schema.fields.map((field): StoredColumn => ({ name: field.name || '', type: typeOf(field) }));
  return { columns, saved: savedAttributes(schema.metadata?.get('r')) };
}
