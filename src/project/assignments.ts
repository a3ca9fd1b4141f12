/** The globals that scripts assign, from their text alone: parsing all of a project for one script would cost too much. */
import { addTo } from '../../lattice/index.js';
import type { GlobalAssignment } from './workspace.js';

const ASSIGNMENT = /^([A-Za-z.][\w.]*)[ \t]*(?:<<?-|=(?!=))\s*(function\b|\\\()?(.*)/gm;

/** `mtcars <- head(mtcars)` starts from what every script sees under the name. */
const usesOwnName = (name: string, value: string): boolean =>
  value
    .replace(/"[^"]*"|'[^']*'|#.*/g, '')
    .split(/[^\w.]+/)
    .includes(name);

export function globalAssignments(
  paths: readonly string[],
  textOf: (path: string) => string | undefined,
): Map<string, GlobalAssignment[]> {
  const byName = new Map<string, GlobalAssignment[]>();
  for (const path of paths) {
    for (const [, name = '', keyword, value = ''] of textOf(path)?.matchAll(ASSIGNMENT) ?? []) {
      if (!keyword && usesOwnName(name, value)) continue;
      const [last, isFunction] = [byName.get(name)?.at(-1), keyword !== undefined];
      if (last?.path !== path || last.isFunction !== isFunction) addTo(byName, name, { path, isFunction });
    }
  }
  return byName;
}
