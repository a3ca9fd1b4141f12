import {
  ANY_COUNT,
  ATOMIC,
  constant,
  constants,
  openDataset,
  scalar,
  type Shape,
  stringOf,
  stringsOf,
  vector,
} from '../../../lattice/index.js';
import { nameOf } from '../../project/paths.js';
import { changing, copying, perPath } from '../dialects/files/file-system.js';
import {
  below,
  endingOf,
  joinParts,
  normalizedEnding,
  partsOf,
  pathEndingIn,
  sameLength,
  samePlace,
} from '../dialects/files/paths.js';
import { definePackage, type Model } from '../model.js';
import { allKnown } from '../shared/text.js';

/** fs tidies its paths and gives them a class, so only a tidy ending is kept. */
function fsPath(path: Shape): Shape {
  const ending = stringOf(path) ?? endingOf(path);
  const length = sameLength(path);
  return samePlace(
    { ...pathEndingIn(/\\|\/\/|\/$/.test(ending) ? '' : ending, length), classes: ['fs_path', 'character'] },
    path,
  );
}

const FS_PATHS = vector('string', ANY_COUNT, { classes: ['fs_path', 'character'] });

const isTidy = (path: string): boolean => !/^$|^~|\\|\/\/|[/.]$|\.\./.test(path);

/** The result may have the class of the argument. */
const pathPart = (change: (path: string) => string): Model => ({
  signature: 'path',
  result(call) {
    const path = call.shape('path');
    const parts = allKnown(stringsOf(path)?.map((text) => (isTidy(text) ? change(text) : undefined)) ?? [undefined]);
    return {
      ...(parts ? constants(parts, 'string') : vector('string', sameLength(path))),
      classes: undefined,
      names: undefined,
    };
  },
});

export default definePackage({
  traits: {
    'tests for a file': 'file_exists dir_exists',
    'lists files': 'dir_ls',
    'describes files': 'file_size file_info dir_info',
    'named like data': 'path',
    'makes a folder': 'dir_create',
  },

  secondary: true,
  rows: {
    path: {
      signature: '..., ext',
      result: (call) => fsPath(call.has('ext') ? vector('string') : joinParts(partsOf(call), constant('/'))),
    },
    'path_abs path_real path_norm path_expand': {
      signature: 'path, ...',
      result: (call) => fsPath(normalizedEnding(call.shape('path'))),
      effects: ['ambient'],
    },
    path_file: pathPart(nameOf),
    path_ext: pathPart((path) => /[^/.]\.([^./]+)$/.exec(path)?.[1] ?? ''),
    path_ext_remove: pathPart((path) => path.replace(/([^/.])\.[^./]+$/, '$1')),
    'path_dir path_ext_set path_rel path_tidy path_sanitize': {
      signature: '*',
      result: vector('string', ANY_COUNT, { classes: undefined }),
    },
    'path_wd path_home path_temp': {
      signature: '*',
      result: (call) =>
        fsPath(
          call.args.some(({ name }) => name)
            ? vector('string')
            : joinParts([scalar('string'), ...partsOf(call)], constant('/')),
        ),
      effects: ['ambient'],
    },
    file_temp: { signature: '*', result: FS_PATHS, effects: ['temp-file', 'non-deterministic'] },
    'is_file is_dir': { signature: 'path:resource, *', result: perPath('path'), effects: ['file', 'reads'] },
    file_size: {
      signature: 'path:resource, *',
      result: vector('number', ANY_COUNT, { classes: undefined }),
      effects: ['file', 'reads'],
    },
    'file_info dir_info': {
      signature: 'path:resource, *',
      result: openDataset(
        { path: ATOMIC, type: ATOMIC, size: ATOMIC, modification_time: ATOMIC },
        { classes: undefined },
      ),
      effects: ['file', 'reads'],
    },
    file_create: {
      signature: 'path:resource, *',
      result: changing('creates', 'path', FS_PATHS),
      effects: ['file', 'writes', 'invisible'],
    },
    dir_copy: {
      signature: 'path:resource, new_path:resource, overwrite:flag',
      result(call) {
        call.changeFiles('makes', below(call.shape('new_path'), '*'));
        return FS_PATHS;
      },
      effects: ['file', 'reads', 'writes', 'invisible'],
    },
    dir_ls: { signature: 'path:resource, ...', result: FS_PATHS, effects: ['file', 'reads'] },
    'file_exists dir_exists': { signature: 'path:resource', result: perPath('path'), effects: ['file', 'reads'] },
    dir_create: {
      signature: 'path:resource, ...',
      result(call) {
        const parts = call.dots.filter(({ name }) => !name);
        const path = call.shape('path');
        call.changeFiles(
          'creates',
          parts.length > 0 ? call.delegate('base::file.path', [{ shape: path }, ...parts]) : path,
        );
        return FS_PATHS;
      },
      effects: ['file', 'writes', 'invisible'],
    },
    'file_delete dir_delete': {
      signature: 'path:resource, ...',
      result: changing('removes', 'path', FS_PATHS),
      effects: ['file', 'writes', 'invisible'],
    },
    file_copy: copying('path:resource, new_path:resource, overwrite:flag', FS_PATHS),
    file_move: copying('path:resource, new_path:resource', FS_PATHS, 'moves'),
  },
});
