/** Paths as text. Where a path's start depends on the machine, only its ending is claimed. */
import {
  ANY_COUNT,
  atLeast,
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
import { relativePath } from '../../../project/paths.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { recycledCount } from '../../shared/columns.js';
import { concatenate, separated } from '../vectors/paste.js';

export const extensionOf = (path: Shape): string | undefined =>
  /\.(\w+)$/.exec(optionOf(path, 'vector')?.affixes?.suffix ?? '')?.[1]?.toLowerCase();

export const pathEndingIn = (suffix: string, length: Interval = ONE): Vector =>
  vector('string', length, { affixes: suffix ? { prefix: '', suffix } : undefined });

/** How every string in the shape ends. */
export const endingOf = (shape: Shape): string => (shape.kind === 'vector' && shape.affixes?.suffix) || '';

/** Where a file or folder of the project lies on whichever machine runs the code. */
export function inProject(root: string, absolute: string): Vector {
  const inside = relativePath(root, absolute);
  return pathEndingIn(inside === '.' || inside.startsWith('..') ? '' : `/${inside}`);
}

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

export const partsOf = (call: Call): Shape[] => call.dots.map(({ shape }) => shape);

/** A row that changes each path by itself. `fromEnding` gives the result for a path of which only the end is known. */
export function eachPath(
  signature: string,
  change: (path: string) => string | undefined,
  fromEnding?: (ending: string, length: Interval) => Shape,
): Model {
  return {
    signature,
    result(call) {
      const path = call.shape(/^\w+/.exec(signature)?.[0] ?? '');
      const changed = call.args.length === 1 ? stringsOf(path)?.map(change) : undefined;
      if (changed?.every((text) => text !== undefined)) return { ...constants(changed, 'string'), names: undefined };
      return (
        fromEnding?.(call.args.length === 1 ? endingOf(path) : '', sameLength(path)) ??
        vector('string', sameLength(path))
      );
    },
  };
}

/** What is left of a path's ending once `.` and `..` are resolved. Symbolic links are taken to keep their names. */
export function normalizedEnding(path: Shape): Shape {
  const segments = (stringOf(path) ?? endingOf(path)).split('/');
  const kept = segments.slice(segments.findLastIndex((segment) => /^(\.{0,2}|~)$|\\/.test(segment)) + 1);
  return pathEndingIn(kept.join('/'), sameLength(path));
}
