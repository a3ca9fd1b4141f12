/** Paths as text. Where a path's start depends on the machine, only its ending is claimed. */
import {
  ANY_COUNT,
  atLeast,
  constant,
  constants,
  type Interval,
  isKind,
  lengthOf,
  ONE,
  optionOf,
  type Shape,
  stringOf,
  stringsOf,
  vector,
  type Vector,
} from '../../../../lattice/index.js';
import { isAnchored, isInside, isTemporary, parentOf, relativePath, ROOT_MARK } from '../../../project/paths.js';
import { SIGNS_OF_HERE } from '../../../project/root-criteria.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { recycledCount } from '../../shared/columns.js';
import { concatenate, separated, sketchOf, standingFor } from '../vectors/paste.js';

export const extensionOf = (path: Shape): string | undefined =>
  /\.(\w+)$/.exec(optionOf(path, 'vector')?.affixes?.suffix ?? '')?.[1]?.toLowerCase();

export const pathEndingIn = (suffix: string, length: Interval = ONE): Vector =>
  vector('string', length, { affixes: suffix ? { prefix: '', suffix } : undefined });

/** How every string in the shape ends. */
export const endingOf = (shape: Shape): string => (shape.kind === 'vector' && shape.affixes?.suffix) || '';

/** Where a file or folder of the project lies on whichever machine runs the code. */
export function inProject(root: string, absolute: string): Vector {
  const inside = relativePath(root, absolute);
  if (inside.startsWith('..') || !isInside(absolute, root)) return pathEndingIn('');
  const ending = inside === '.' ? '' : `/${inside}`;
  return { ...pathEndingIn(ending), standsFor: ROOT_MARK + ending };
}

/** A value that names the same file as `source`. */
export const samePlace = (value: Vector, source: Shape): Vector => standingFor(value, sketchOf(source));

export const sameLength = (path: Shape): Interval => (isKind(path, 'vector') ? lengthOf(path) : ANY_COUNT);

/** `paste(..., sep)`, except that an empty part empties the result. */
export function joinParts(parts: readonly Shape[], separator: Shape): Vector {
  const lengths = parts.map(lengthOf);
  if (parts.length === 0 || lengths.some(([, max]) => max === 0)) return constants([], 'string');
  // Where a part is empty there is no string at all, so what is claimed of each string may ignore that case.
  const filled = parts.map((part) =>
    part.kind === 'vector' && part.length[0] === 0 ? { ...part, length: atLeast(1) } : part,
  );
  return concatenate(separated(filled, separator), recycledCount(lengths));
}

export const below = (folder: Shape, name: string): Vector => joinParts([folder, constant(name)], constant('/'));

/** What `here()` and rprojroot make of their dots: an absolute first part takes the root's place. */
export function fromRoot(root: Shape, parts: readonly Shape[]): Shape {
  const start = parts[0] ? sketchOf(parts[0]) : '';
  const isAbsolute = /^(?:[/\\~]|[a-z]:[/\\])/i.test(start) || start.startsWith(ROOT_MARK) || isTemporary(start);
  return parts.length === 0 ? root : joinParts(isAbsolute ? parts : [root, ...parts], constant('/'));
}

/** Where a search for a root begins. An author whose folder is not known is taken to stand beside the script. */
export function searchStart({ workspace, standpoint: { directory, script } }: Call): string {
  // A script is started at the root for want of evidence, though it may belong to a project further down.
  const isTold =
    isInside(directory, workspace.root) &&
    (directory !== workspace.root || workspace.folderWith(directory, SIGNS_OF_HERE));
  return isTold ? directory : parentOf(script.path);
}

export const partsOf = (call: Call): Shape[] => call.dots.map(({ shape }) => shape);

/** A row that changes each path by itself. `fromEnding` gives the result for a path of which only the end is known. */
export function eachPath(
  signature: string,
  change: (path: string) => string | undefined,
  fromEnding?: (ending: string, length: Interval, path: Shape) => Shape,
): Model {
  return {
    signature,
    result(call) {
      const path = call.shape(/^\w+/.exec(signature)?.[0] ?? '');
      // Some of these functions keep a matrix's dimensions.
      if (path.kind === 'matrix') return call.unknown();
      const changed = call.args.length === 1 ? stringsOf(path)?.map(change) : undefined;
      if (changed?.every((text) => text !== undefined)) return { ...constants(changed, 'string'), names: undefined };
      return (
        fromEnding?.(call.args.length === 1 ? endingOf(path) : '', sameLength(path), path) ??
        vector('string', sameLength(path))
      );
    },
  };
}

/** What is left of a path's ending once `.` and `..` are resolved. Symbolic links are taken to keep their names. */
export function normalizedEnding(path: Shape): Vector {
  const segments = (stringOf(path) ?? endingOf(path)).split('/');
  const kept = segments.slice(segments.findLastIndex((segment) => /^(\.{0,2}|~)$|\\/.test(segment)) + 1);
  const normalized = pathEndingIn(kept.join('/'), sameLength(path));
  // A relative path is made absolute, so that it no longer moves with the working directory.
  return isAnchored(sketchOf(path)) || sketchOf(path).startsWith(ROOT_MARK) ? samePlace(normalized, path) : normalized;
}
