import { scalar, type Shape } from '../../../lattice/index.js';
import { isLiterate } from '../../project/notebooks/dialects.js';
import { isInside, parentOf, withSlashes } from '../../project/paths.js';
import { SIGNS_OF_HERE } from '../../project/root-criteria.js';
import type { Call } from '../call.js';
import { fromRoot, inProject, partsOf, searchStart } from '../dialects/files/paths.js';
import { definePackage } from '../model.js';

const ROOT_SETTING = 'here::root';

/**
 * Without a sign, here takes the working directory. But signs such as .git are lost when a project is archived, and a
 * document's own folder is seldom what its author meant.
 */
function findRoot(call: Call): string {
  const { workspace, standpoint } = call;
  const { directory, script } = standpoint;
  const isMeant =
    isInside(directory, workspace.root) && !(isLiterate(script.path) && directory === parentOf(script.path));
  return workspace.folderWith(searchStart(call), SIGNS_OF_HERE) ?? (isMeant ? directory : workspace.root);
}

function keepRoot(call: Call, root: string): string {
  call.configure(new Map([...call.settings, [ROOT_SETTING, root]]));
  return root;
}

/** The root is found once, and stays through later calls of `setwd()`. */
function here(call: Call): Shape {
  const root = call.settings.get(ROOT_SETTING) ?? keepRoot(call, findRoot(call));
  // No ending is claimed for the root, since a sign may be missing.
  const { standsFor } = inProject(call.workspace.root, root);
  return fromRoot({ ...scalar('string'), standsFor }, partsOf(call));
}

function declareRoot(call: Call): Shape {
  const path = call.string('path');
  const signs = path === undefined ? [] : [{ name: withSlashes(path) }];
  // The working directory is a guess, so the script's own place counts too.
  const starts = [searchStart(call), parentOf(call.standpoint.script.path)];
  const [root] = starts.flatMap((start) => call.workspace.folderWith(start, signs) ?? []);
  if (root !== undefined) keepRoot(call, root);
  return call.unknown();
}

export default definePackage({
  traits: {
    'builds a path': 'here',
  },

  rows: {
    here: { signature: '...', result: here, effects: ['ambient'] },
    i_am: { signature: 'path:resource, ..., uuid', result: declareRoot, effects: ['configures', 'invisible'] },
  },
});
