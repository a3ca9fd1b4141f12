/** Formats whose schema is not read from shipped files, and rio, which picks a format by the file's ending. */
import {
  ANY_COLUMN,
  ATOMIC,
  type DatasetDetails,
  mapFields,
  NULL,
  openDataset,
  optionOf,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Model, PackageModel } from '../model.js';
import { NESTED } from '../shared/nested.js';
import {
  opaqueReader,
  opaqueWriter,
  reader,
  readShape,
  UNKNOWN_CONTENTS,
  writeContents,
  writer,
  writtenDataset,
} from '../dialects/files/files.js';
import { guessingReader } from './fread.js';
import { readTidySheet } from './readxl.js';
import { detached, savedObject } from './saved-objects.js';
import { readLabelled, withPlainColumns } from './stata.js';
import { readTextFile } from './text-source.js';
import { writeText } from './text-writers.js';

/** A format that keeps names and rows. `narrowing` are the formals that read only a part. */
function columnarReader(
  signature: string,
  format: string,
  narrowing: readonly string[],
  details: (call: Call) => DatasetDetails,
): Model {
  return reader(signature, (call, path) => {
    const data = readShape(call, path, {
      key: format,
      written(contents) {
        const written = writtenDataset(contents, format);
        const plain = written && withPlainColumns(written, details(call));
        return plain && { ...plain, fields: mapFields(plain.fields, () => ANY_COLUMN) };
      },
    });
    if (call.flag('as_data_frame', true) !== true) return call.unknown();
    return (narrowing.some((formal) => call.has(formal)) ? undefined : data) ?? openDataset([], details(call));
  });
}

const columnarWriter = (signature: string, format: string): Model =>
  writer(signature, (call, path) => (writeContents(call, path, format, call.shape('x')), call.shape('x')));

/** Arrow restores the class and the groups that the written table had. */
const ANY_FLAVOR = (): DatasetDetails => ({ classes: undefined, groups: undefined });
const ARROW_READER = 'file:resource, col_select:quoted, as_data_frame:flag, ...';

const endingOf = (path: Shape): string | undefined =>
  /\.(\w+)$/.exec(optionOf(path, 'vector')?.affixes?.suffix ?? '')?.[1]?.toLowerCase();

const FRAME = openDataset([], { flavor: 'data.frame' }, ATOMIC);
const SEPARATORS = new Map([
  ['csv', ','],
  ['tsv', '\t'],
]);

function importFile(call: Call, path: Shape): Shape {
  const ending = call.has('format') ? '' : (endingOf(path) ?? '');
  const tabular = ['csv', 'tsv', 'txt', 'dta', 'sav', 'xlsx', 'xls', 'sas7bdat'].includes(ending);
  if (call.args.length > 1 || !(tabular || ending === 'rds')) {
    call.readFile(path);
    if (['json', 'yml', 'yaml'].includes(ending)) return NESTED;
    return tabular ? openDataset([], { classes: undefined }) : call.unknown();
  }
  if (ending === 'rds')
    return savedObject(call, path).kind === 'dataset' ? openDataset([], ANY_FLAVOR()) : call.unknown();
  if (['csv', 'tsv', 'txt'].includes(ending)) return readTextFile(call, path, guessingReader(call, false)) ?? FRAME;
  const data = ending.startsWith('xls') ? readTidySheet(call, path) : readLabelled(call, path, ending, 'data.frame');
  return data.kind === 'dataset' ? withPlainColumns(data, { flavor: 'data.frame' }) : FRAME;
}

function exportFile(call: Call, path: Shape): Shape {
  const ending = call.args.length === 2 ? (endingOf(path) ?? '') : '';
  const separator = SEPARATORS.get(ending);
  if (separator) writeText(call, path, { separator, header: true, rowNames: 'none', quoting: 'doubled' });
  else if (['rds', 'dta', 'sav', 'xlsx'].includes(ending)) writeContents(call, path, ending, detached(call.shape('x')));
  else call.writeFile(path, UNKNOWN_CONTENTS);
  return vector('string');
}

export const otherFormatModels: readonly PackageModel[] = [
  {
    name: 'rio',
    secondary: true,
    rows: {
      import: reader('file:resource, format, setclass, which, ...', importFile),
      export: writer('x:data, file:resource, format, ...', exportFile),
    },
  },
  {
    name: 'arrow',
    rows: {
      read_parquet: columnarReader(ARROW_READER, 'parquet', ['col_select'], ANY_FLAVOR),
      read_feather: columnarReader(ARROW_READER, 'feather', ['col_select'], ANY_FLAVOR),
      write_parquet: columnarWriter('x:data+alias, sink:resource, ...', 'parquet'),
      write_feather: columnarWriter('x:data+alias, sink:resource, ...', 'feather'),
    },
  },
  {
    name: 'feather',
    secondary: true,
    rows: {
      read_feather: columnarReader('path:resource, columns', 'feather', ['columns'], ANY_FLAVOR),
      write_feather: columnarWriter('x:data+alias, path:resource', 'feather'),
    },
  },
  {
    name: 'fst',
    rows: {
      'read_fst read.fst': columnarReader(
        'path:resource, columns, from, to, as.data.table:flag, old_format:flag',
        'fst',
        ['columns', 'from', 'to'],
        (call) => {
          const asTable = call.flag('as.data.table', false);
          return { flavor: asTable === undefined ? undefined : asTable ? 'data.table' : 'data.frame' };
        },
      ),
      'write_fst write.fst': columnarWriter('x:data+alias, path:resource, compress, uniform_encoding:flag', 'fst'),
    },
  },
  {
    name: 'sf',
    rows: {
      // A layer without geometry is read as a plain table.
      'st_read read_sf': opaqueReader('dsn:resource, layer, ...', openDataset([], { classes: undefined })),
      'st_write write_sf': opaqueWriter('obj:data+alias, dsn:resource, layer, ...', (call) => call.shape('obj')),
    },
  },
  {
    name: 'jsonlite',
    rows: {
      fromJSON: reader('txt:resource, ...', (call, path) => {
        if (endingOf(path) === 'json') call.readFile(path);
        return NESTED;
      }),
      read_json: opaqueReader('path:resource, simplifyVector:flag, ...', NESTED),
      parse_json: { signature: 'json, simplifyVector:flag, ...', result: NESTED },
      stream_in: opaqueReader('con:resource, handler:callee, ...', NESTED),
      toJSON: { signature: 'x, ...', result: vector('string', [1, 1], { classes: ['json'] }) },
      write_json: opaqueWriter('x, path:resource, ...', () => NULL),
    },
  },
  {
    name: 'yaml',
    rows: {
      read_yaml: opaqueReader('file:resource, ...', NESTED),
      write_yaml: opaqueWriter('x, file:resource, ...', () => NULL),
    },
  },
];
