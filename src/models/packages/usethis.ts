import { constant, type Shape } from '../../../lattice/index.js';
import { packageAround } from '../../project/layouts/package.js';
import { relativePath } from '../../project/paths.js';
import type { Arg, Call } from '../call.js';
import { writtenName } from '../dialects/files/saved-objects.js';
import { definePackage } from '../model.js';
import { compound } from '../operations/operation.js';

/** Each variable goes to a file of its name in data/; internal ones go together to R/sysdata.rda. */
function saveInPackage(call: Call): Shape {
  const { directory } = call.standpoint;
  const folder = packageAround(call.workspace, directory)?.folder ?? call.workspace.root;
  const save = (args: readonly Arg[], file: string): Shape =>
    call.delegate('base::save', [
      ...args,
      { name: 'file', shape: constant(relativePath(directory, `${folder}/${file}`)) },
    ]);
  const internal = call.flag('internal', false);
  if (internal === undefined) call.changeFiles('replaces', constant('*.rda'));
  else if (internal) save(call.dots, 'R/sysdata.rda');
  else for (const arg of call.dots) save([arg], `data/${writtenName(arg) ?? ''}.rda`);
  return call.unknown();
}

export default definePackage({
  traits: { 'unsafe to try': 'use_data' },
  rows: {
    use_data: compound(
      {
        signature: '...:quoted, internal:flag, *',
        effects: ['file', 'writes', 'invisible'],
        step: { kind: 'data-save', subject: '...' },
      },
      saveInPackage,
    ),
  },
});
