/** Listing, testing and copying files. */
import {
  ANY_COUNT,
  constant,
  constants,
  lengthOf,
  openDataset,
  partOf,
  scalar,
  type Shape,
  stringOf,
  stringsOf,
  vector,
} from '../../../../lattice/index.js';
import { UNKNOWN_PART } from '../../../project/paths.js';
import type { Call } from '../../call.js';
import { changing, copying, filesIn, perPath, replacing, sortedFiles } from '../../dialects/files/file-system.js';
import { allConstant, optional } from '../../dialects/files/files.js';
import { sketchOf, standingFor, standingForOneOf } from '../../dialects/vectors/paste.js';
import { definePackage } from '../../model.js';

export function listFiles(call: Call): Shape {
  const path = call.shape('path', constant('.'));
  const settings = allConstant({
    pattern: optional(call, 'pattern', stringOf),
    full: call.flag('full.names', false),
    recursive: call.flag('recursive', false),
    ignoreCase: call.flag('ignore.case', false),
  });
  const text = stringOf(path);
  const inFolder = text !== undefined && !text.startsWith('~') && call.flag('full.names', false) === true;
  const anyFiles = vector('string', ANY_COUNT, { affixes: inFolder ? { prefix: `${text}/`, suffix: '' } : undefined });
  const unlisted = call.flag('full.names', false)
    ? standingFor(anyFiles, `${sketchOf(path)}/${UNKNOWN_PART}`)
    : anyFiles;
  if (!settings || call.has('all.files') || call.has('include.dirs')) return unlisted;
  const namesIn = (folder: Shape): string[] | undefined =>
    filesIn(call, folder, settings.recursive, settings.pattern ?? '', settings.ignoreCase);
  if (lengthOf(path)[1] > 1) {
    const listings = stringsOf(path)?.map((folder) => {
      const names = folder.startsWith('~') ? undefined : namesIn(partOf(path)(constant(folder)));
      return settings.full ? names?.map((name) => `${folder}/${name}`) : names;
    });
    return listings?.every((names) => names?.length) ? sortedFiles(listings.flatMap((names) => names ?? [])) : unlisted;
  }
  const names = namesIn(path);
  // An empty folder is most often one that the data was left out of.
  if (!names?.length) return unlisted;
  if (!settings.full) return sortedFiles(names);
  if (inFolder) return sortedFiles(names.map((name) => `${text}/${name}`));
  const ending = constants(names.map((name) => `/${name}`)).affixes?.suffix;
  const files = vector('string', [names.length, names.length], {
    affixes: ending ? { prefix: '', suffix: ending } : undefined,
  });
  return standingForOneOf(
    files,
    names.map((name) => `${sketchOf(path)}/${name}`),
  );
}

function glob(call: Call): Shape {
  const match = /^([^*?[~]*\/)?([^/[\\]*)$/.exec(call.string('paths') ?? '[');
  if (!match) return vector('string');
  const [, folder = '', wildcard = ''] = match;
  const pattern = wildcard
    .replace(/[.+^${}()|\]]/g, '\\$&')
    .replaceAll('*', '.*')
    .replaceAll('?', '.');
  const names = wildcard.startsWith('.')
    ? undefined
    : filesIn(call, constant(folder || '.'), false, `^${pattern}$`, false);
  return names?.length ? sortedFiles(names.map((name) => folder + name)) : vector('string');
}

const FILE_INFO = openDataset(
  { size: vector('number'), isdir: vector('bool'), mtime: vector('date') },
  { flavor: 'data.frame' },
);

export default definePackage({
  rows: {
    'list.files dir': {
      signature:
        'path:resource, pattern, all.files:flag, full.names:flag, recursive:flag, ignore.case:flag, include.dirs:flag, no..:flag, ...',
      result: listFiles,
      effects: ['file', 'reads'],
    },
    'list.dirs': {
      signature: 'path:resource, *',
      result: vector('string'),
      effects: ['file', 'reads'],
    },
    'Sys.glob': { signature: 'paths:resource, dirmark:flag', result: glob, effects: ['file', 'reads'] },
    'file.exists': { signature: '...:resource', result: perPath('...'), effects: ['file', 'reads'] },
    'dir.exists': { signature: 'paths:resource', result: perPath('paths'), effects: ['file', 'reads'] },
    'file.info': { signature: '...:resource, extra_cols:flag', result: FILE_INFO, effects: ['file', 'reads'] },
    'file.size': { signature: '...:resource', result: vector('number'), effects: ['file', 'reads'] },
    'file.mtime': { signature: '...:resource', result: vector('date'), effects: ['file', 'reads'] },
    'file.choose': { signature: 'new:flag', result: scalar('string'), effects: ['asks-user'] },
    'dir.create': {
      signature: 'path:resource, *',
      result: changing('creates', 'path', scalar('bool')),
      effects: ['file', 'writes', 'invisible'],
    },
    'file.create': {
      signature: '...:resource, showWarnings:flag',
      result: changing('replaces', '...', perPath('...')),
      effects: ['file', 'writes'],
    },
    'file.remove': {
      signature: '...:resource',
      result: changing('removes', '...', perPath('...')),
      effects: ['file', 'writes'],
    },
    unlink: {
      signature: 'x:resource, *',
      result: changing('removes', 'x', scalar('number')),
      effects: ['file', 'writes', 'invisible'],
    },
    'file.copy': copying('from:resource, to:resource, overwrite:flag, recursive:flag, ...', vector('bool')),
    'file.rename': copying('from:resource, to:resource', vector('bool'), 'moves'),
    'file.append': replacing('file1:resource, file2:resource', 'file2', 'file1', vector('bool')),
  },
});
