/** Listing, testing, copying and fetching files. */
import {
  ANY_COUNT,
  constant,
  constants,
  dataset,
  isKind,
  lengthOf,
  NULL,
  openDataset,
  orNull,
  scalar,
  type Shape,
  stringOf,
  stringsOf,
  vector,
} from '../../../lattice/index.js';
import { type DataFile, zipMembers } from '../../project/data/index.js';
import { nameOf } from '../../project/paths.js';
import type { Call, FileEffect } from '../call.js';
import type { Model, Rows } from '../model.js';
import { detect } from '../shared/regex.js';
import { allConstant, optional, readAlternatives, UNKNOWN_CONTENTS } from '../dialects/files/files.js';

/** The files whose own name matches, hidden ones aside. A leading `*`, as in `*.csv`, repeats nothing. */
function matching(files: readonly string[] | undefined, pattern: string, ignoreCase: boolean): string[] | undefined {
  const visible = files?.filter((file) => !/(^|\/)\./.test(file));
  const source = pattern.replace(/^\*/, '');
  if (!visible || source === '') return visible;
  const matches = detect({ source, dialect: 'extended', ignoreCase }, visible.map(nameOf));
  return matches && visible.filter((_, i) => matches[i]);
}

function filesIn(
  call: Call,
  folder: Shape,
  recursive: boolean,
  pattern: string,
  ignoreCase: boolean,
): string[] | undefined {
  const keeps = (name: string): boolean => matching([name], pattern, ignoreCase)?.length !== 0;
  return matching(call.listFiles(folder, { recursive, keeps }), pattern, ignoreCase);
}

/** R sorts by the locale, so the order is claimed only where C and English agree on it. */
function sortedFiles(names: readonly string[]): Shape {
  const inC = names.toSorted();
  const agrees = (ignorePunctuation: boolean): boolean => {
    const collator = new Intl.Collator('en', { ignorePunctuation });
    return inC.every((name, i) => i === 0 || collator.compare(inC[i - 1] ?? '', name) < 0);
  };
  const files = constants(inC, 'string');
  return agrees(true) && agrees(false) ? files : { ...files, values: undefined };
}

function listFiles(call: Call): Shape {
  const path = call.shape('path', constant('.'));
  const settings = allConstant({
    pattern: optional(call, 'pattern', stringOf),
    full: call.flag('full.names', false),
    recursive: call.flag('recursive', false),
    ignoreCase: call.flag('ignore.case', false),
  });
  const text = stringOf(path);
  const inFolder = text !== undefined && !text.startsWith('~') && call.flag('full.names', false) === true;
  const unlisted = vector('string', ANY_COUNT, { affixes: inFolder ? { prefix: `${text}/`, suffix: '' } : undefined });
  if (!settings || lengthOf(path)[1] > 1 || call.has('all.files') || call.has('include.dirs')) return unlisted;
  const names = filesIn(call, path, settings.recursive, settings.pattern ?? '', settings.ignoreCase);
  // An empty folder is most often one that the data was left out of.
  if (!names?.length) return unlisted;
  if (!settings.full) return sortedFiles(names);
  if (inFolder) return sortedFiles(names.map((name) => `${text}/${name}`));
  const ending = constants(names.map((name) => `/${name}`)).affixes?.suffix;
  return vector('string', [names.length, names.length], {
    affixes: ending ? { prefix: '', suffix: ending } : undefined,
  });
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

/** One logical per path. */
const perPath =
  (formal: string) =>
  (call: Call): Shape => {
    const paths = formal === '...' ? (call.dots.length === 1 ? call.dots[0]?.shape : undefined) : call.shape(formal);
    return vector('bool', paths && isKind(paths, 'vector') ? lengthOf(paths) : ANY_COUNT);
  };

function eachOf(paths: Shape): Shape[] {
  return stringsOf(paths)?.map(constant) ?? [paths];
}

/** A row after which the target holds something that is not known. */
function replacing(signature: string, source: string, target: string, result: Shape): Model {
  return {
    signature,
    result(call) {
      for (const path of eachOf(call.shape(source))) call.readFile(path);
      for (const path of eachOf(call.shape(target))) call.writeFile(path, UNKNOWN_CONTENTS);
      if (/rename|move/.test(call.name)) call.changeFiles('removes', call.shape(source));
      // The target may be a folder, into which the files go under their own names.
      for (const folder of stringsOf(call.shape(target))?.filter((text) => !/\.\w+$/.test(text)) ?? []) {
        const names = call.flag('recursive', false) === false ? stringsOf(call.shape(source))?.map(nameOf) : undefined;
        call.changeFiles('replaces', constants((names ?? ['*']).map((name) => `${folder}/${name}`)));
      }
      return result;
    },
    effects: ['file', 'reads', 'writes'],
  };
}

/** The result of a row that makes or removes the files named by a formal. */
const changing =
  (effect: FileEffect, formal: string, result: Shape | ((call: Call) => Shape)) =>
  (call: Call): Shape => {
    for (const paths of formal === '...' ? call.dots.map(({ shape }) => shape) : [call.shape(formal)])
      call.changeFiles(effect, paths);
    return typeof result === 'function' ? result(call) : result;
  };

/** The members of an archive land in `exdir`. Where it cannot be listed, they may be any files there. */
function unpack(call: Call, archive: Shape, list?: (file: DataFile) => readonly string[]): void {
  const listed = readAlternatives(call, archive, list && { key: 'members', shipped: list })?.flat();
  const members = (call.shape('files', NULL).kind === 'null' ? undefined : call.strings('files')) ?? listed;
  const folder = call.shape('exdir', constant('.'));
  const flattens = call.flag('junkpaths', false);
  const names = members && flattens !== undefined ? members.map((name) => (flattens ? nameOf(name) : name)) : ['*'];
  const text = stringOf(folder);
  // Code that unpacks into a folder which it computes goes on to compute the paths in it, whose endings alone are known.
  const paths = constants(
    names.map((name) => (text === undefined ? `*${nameOf(name)}` : `${text}/${name}`)),
    'string',
  );
  call.changeFiles('replaces', paths);
}

const FILE_INFO = openDataset(
  { size: vector('number'), isdir: vector('bool'), mtime: vector('date') },
  { flavor: 'data.frame' },
);

export const fileSystemRows: Rows = {
  'list.files dir': {
    signature:
      'path:resource, pattern, all.files:flag, full.names:flag, recursive:flag, ignore.case:flag, include.dirs:flag, no..:flag, ...',
    result: listFiles,
    effects: ['file', 'reads'],
  },
  'list.dirs': {
    signature: 'path:resource, full.names:flag, recursive:flag',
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
    signature: 'path:resource, showWarnings:flag, recursive:flag, mode',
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
    signature: 'x:resource, recursive:flag, force:flag, expand:flag',
    result: changing('removes', 'x', scalar('number')),
    effects: ['file', 'writes', 'invisible'],
  },
  'file.copy file.rename': replacing(
    'from:resource, to:resource, overwrite:flag, recursive:flag, ...',
    'from',
    'to',
    vector('bool'),
  ),
  'file.append': replacing('file1:resource, file2:resource', 'file2', 'file1', vector('bool')),
};

const ARCHIVE_LISTING = dataset(
  { Name: vector('string'), Length: vector('number'), Date: vector('date') },
  { flavor: 'data.frame' },
);

export const transferRows: Rows = {
  'download.file': {
    ...replacing('url:resource, destfile:resource, method, quiet:flag, mode, ...', 'url', 'destfile', scalar('number')),
    effects: ['network', 'file', 'reads', 'writes', 'invisible'],
  },
  unzip: {
    signature: 'zipfile:resource, files, list:flag, overwrite:flag, junkpaths:flag, exdir:resource, ...',
    result(call) {
      const listing = call.flag('list', false);
      if (listing) call.readFile(call.shape('zipfile'));
      else unpack(call, call.shape('zipfile'), zipMembers);
      return listing === undefined ? call.unknown() : listing ? ARCHIVE_LISTING : orNull(vector('string'));
    },
    effects: ['file', 'reads', 'writes'],
  },
  untar: {
    signature: 'tarfile:resource, files, list:flag, exdir:resource, ...',
    result(call) {
      if (call.flag('list', false)) call.readFile(call.shape('tarfile'));
      else unpack(call, call.shape('tarfile'));
      return vector('any');
    },
    effects: ['file', 'reads', 'writes'],
  },
};

const FS_PATHS = vector('string', ANY_COUNT, { classes: ['fs_path', 'character'] });

export const fsFileRows: Rows = {
  dir_ls: { signature: 'path:resource, ...', result: FS_PATHS, effects: ['file', 'reads'] },
  'file_exists dir_exists': { signature: 'path:resource', result: perPath('path'), effects: ['file', 'reads'] },
  dir_create: {
    signature: 'path:resource, ...',
    result: changing('creates', 'path', FS_PATHS),
    effects: ['file', 'writes', 'invisible'],
  },
  'file_delete dir_delete': {
    signature: 'path:resource, ...',
    result: changing('removes', 'path', FS_PATHS),
    effects: ['file', 'writes', 'invisible'],
  },
  'file_copy file_move': replacing('path:resource, new_path:resource, ...', 'path', 'new_path', FS_PATHS),
};
