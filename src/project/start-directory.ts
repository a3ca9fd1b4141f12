/** What a script's text tells of the folder in which it is meant to run. */
import { cached } from '../../lattice/index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import { containsNode, isCallTo, walk } from '../flowr/walk.js';
import { isAnchored, segmentsOf, withSlashes } from './paths.js';

const LOOKS_LIKE_PATH = /^[^\n]{1,200}(?:\.\w{1,8}|\/)$/;

/** The relative path that these strings spell together, if they look like one. */
function pathOf(values: readonly (Expr | undefined)[]): string | undefined {
  const parts = values.map((value) => (value?.kind === 'literal' ? value.value : undefined));
  const text = parts.every((part) => typeof part === 'string') ? withSlashes(parts.join('/')) : '';
  return LOOKS_LIKE_PATH.test(text) && !isAnchored(text) && segmentsOf(text).length > 0 ? text : undefined;
}

/** Those that the script gives to `here()`. */
export const rootedPathsIn = cached((script: Script): readonly string[] => {
  const texts = new Set<string>();
  walk(script.body, (node) => {
    const text = isCallTo(node, 'here') ? pathOf(node.args.map(({ value }) => value)) : undefined;
    if (text !== undefined) texts.add(text);
  });
  return [...texts];
});

export const relativePathsIn = cached((script: Script): readonly string[] => {
  const texts = new Set<string>();
  walk(script.body, (node) => {
    const values = isCallTo(node, 'file.path') ? node.args.map(({ value }) => value) : [node];
    const text = pathOf(values);
    if (text !== undefined) texts.add(text);
    // The parts of such a path do not start in the working directory.
    return (
      !isCallTo(node, 'here') && !(isCallTo(node, 'file.path') && values.every((value) => value?.kind === 'literal'))
    );
  });
  return [...texts];
});

const asksForParent = (node: Expr): boolean => isCallTo(node, 'getwd') && isCallTo(node.parent, 'dirname');

export const directoryChangesIn = cached((script: Script): number => {
  let count = 0;
  walk(script.body, (node) => (count += Number(isCallTo(node, 'setwd'))));
  return count;
});

export const climbs = (script: Script): boolean =>
  relativePathsIn(script).some((text) => text.startsWith('../')) ||
  script.body.some((statement) => containsNode(statement, asksForParent));
