import { ANY_COUNT, constant, type Shape, stringOf, vector } from '../../../lattice/index.js';
import { changing, perPath, replacing } from '../dialects/files/file-system.js';
import { endingOf, joinParts, normalizedEnding, partsOf, pathEndingIn, sameLength } from '../dialects/files/paths.js';
import { definePackage } from '../model.js';

/** fs tidies its paths and gives them a class, so only a tidy ending is kept. */
function fsPath(path: Shape): Shape {
  const ending = stringOf(path) ?? endingOf(path);
  const length = sameLength(path);
  return { ...pathEndingIn(/\\|\/\/|\/$/.test(ending) ? '' : ending, length), classes: ['fs_path', 'character'] };
}

const FS_PATHS = vector('string', ANY_COUNT, { classes: ['fs_path', 'character'] });

export default definePackage({
  traits: {
    'named like data': 'path',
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
    'path_file path_dir path_ext path_ext_remove': {
      signature: 'path',
      result: (call) => vector('string', sameLength(call.shape('path')), { classes: undefined }),
    },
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
  },
});
