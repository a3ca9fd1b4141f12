import { eachPath, normalizedEnding } from '../../dialects/files/paths.js';
import { definePackage } from '../../model.js';

const EXTENSION = /\.([\p{L}\p{N}]+)$/u;
const withoutExtension = (path: string): string => path.replace(/([^.])\.[\p{L}\p{N}]+$/u, '$1');

export default definePackage({
  rows: {
    file_ext: eachPath('x:text', (path) => EXTENSION.exec(path)?.[1] ?? ''),
    file_path_sans_ext: eachPath('x, compression:flag', withoutExtension),
    file_path_as_absolute: {
      signature: 'x:resource',
      result: (call) => normalizedEnding(call.shape('x')),
      effects: ['file'],
    },
  },
});
