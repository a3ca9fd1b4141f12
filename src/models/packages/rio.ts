/** rio picks a format by the file's ending. */
import { openDataset, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { ANY_FLAVOR } from '../dialects/files/columnar.js';
import { reader, type Stored, UNSEEN_FRAME } from '../dialects/files/files.js';
import { guessingReader } from '../dialects/files/guessed-text.js';
import { readLabelled, withPlainColumns } from '../dialects/files/labelled-files.js';
import { extensionOf } from '../dialects/files/paths.js';
import { detached, savedObject } from '../dialects/files/saved-objects.js';
import { readTextFile } from '../dialects/files/text-source.js';
import { asText } from '../dialects/files/text-writers.js';
import { readTidySheet } from '../dialects/files/tidy-sheet.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';
import { NESTED } from '../shared/nested.js';

const SEPARATORS = new Map([
  ['csv', ','],
  ['tsv', '\t'],
]);

function importFile(call: Call, path: Shape): Shape {
  const ending = call.has('format') ? '' : (extensionOf(path) ?? '');
  const tabular = ['csv', 'tsv', 'txt', 'dta', 'sav', 'xlsx', 'xls', 'sas7bdat'].includes(ending);
  if (call.args.length > 1 || !(tabular || ending === 'rds')) {
    call.readFile(path);
    if (['json', 'yml', 'yaml'].includes(ending)) return NESTED;
    return tabular ? openDataset([], { classes: undefined }) : call.unknown();
  }
  if (ending === 'rds')
    return savedObject(call, path).kind === 'dataset' ? openDataset([], ANY_FLAVOR()) : call.unknown();
  if (['csv', 'tsv', 'txt'].includes(ending))
    return readTextFile(call, path, guessingReader(call, false)) ?? UNSEEN_FRAME;
  const data = ending.startsWith('xls') ? readTidySheet(call, path) : readLabelled(call, path, ending, 'data.frame');
  return data.kind === 'dataset' ? withPlainColumns(data, { flavor: 'data.frame' }) : UNSEEN_FRAME;
}

function exported(call: Call, value: Shape, path: Shape): Stored | undefined {
  const ending = call.args.length === 2 ? (extensionOf(path) ?? '') : '';
  const separator = SEPARATORS.get(ending);
  if (separator) return asText(call, value, { separator, header: true, rowNames: 'none', quoting: 'doubled' });
  return ['rds', 'dta', 'sav', 'xlsx'].includes(ending) ? { format: ending, value: detached(value) } : undefined;
}

export default definePackage({
  secondary: true,
  rows: {
    import: reader('file:resource, format, setclass, which, ...', importFile),
    export: writer('x:data, file:resource, format, ...', { stores: exported, result: vector('string') }),
  },
});
