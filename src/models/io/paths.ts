/** Paths as text. Where a path's start depends on the machine, only its ending is claimed. */
import { posix } from 'node:path';
import {
  ANY_COUNT,
  atLeast,
  constant,
  constants,
  type Interval,
  isKind,
  lengthOf,
  object,
  ONE,
  scalar,
  type Shape,
  stringOf,
  stringsOf,
  type Vector,
  vector,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { nameOf, relativePath } from '../../project/paths.js';
import type { Call } from '../call.js';
import { concatenate, separated } from '../dialects/vectors/paste.js';
import type { Model, Rows } from '../model.js';
import { recycledCount } from '../shared/columns.js';

export const pathEndingIn = (suffix: string, length: Interval = ONE): Vector =>
  vector('string', length, { affixes: suffix ? { prefix: '', suffix } : undefined });

/** How every string in the shape ends. */
const endingOf = (shape: Shape): string => (shape.kind === 'vector' && shape.affixes?.suffix) || '';

/** Where a file or folder of the project lies on whichever machine runs the code. */
export function inProject(root: string, absolute: string): Vector {
  const inside = relativePath(root, absolute);
  return pathEndingIn(inside === '.' || inside.startsWith('..') ? '' : `/${inside}`);
}

const sameLength = (path: Shape): Interval => (isKind(path, 'vector') ? lengthOf(path) : ANY_COUNT);

/** `paste(..., sep)`, except that an empty part empties the result. */
function joinParts(parts: readonly Shape[], separator: Shape): Vector {
  const lengths = parts.map(lengthOf);
  if (parts.length === 0 || lengths.some(([, max]) => max === 0)) return constants([], 'string');
  // Where a part is empty there is no string at all, so what is claimed of each string may ignore that case.
  const filled = parts.map((part) =>
    part.kind === 'vector' && part.length[0] === 0 ? { ...part, length: atLeast(1) } : part,
  );
  return concatenate(separated(filled, separator), recycledCount(lengths));
}

const partsOf = (call: Call): Shape[] => call.dots.map(({ shape }) => shape);

/** A row that changes each path by itself. `fromEnding` gives the result for a path of which only the end is known. */
function eachPath(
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

/** `~` is expanded first, and Windows also splits at backslashes. */
const portable =
  (change: (path: string) => string) =>
  (path: string): string | undefined =>
    /^~|\\/.test(path) ? undefined : path === '' ? '' : change(path);

const lastSegment = (ending: string, length: Interval): Shape => {
  const name = /\/([^/\\]+)$/.exec(ending)?.[1];
  return name !== undefined && length[0] === 1 && length[1] === 1 ? constant(name) : vector('string', length);
};

const parentEnding = (ending: string, length: Interval): Shape =>
  pathEndingIn(/^([^\\]*[^/\\])\/[^/\\]+$/.exec(ending)?.[1] ?? '', length);

const EXTENSION = /\.([\p{L}\p{N}]+)$/u;
const withoutExtension = (path: string): string => path.replace(/([^.])\.[\p{L}\p{N}]+$/u, '$1');

/** What is left of a path's ending once `.` and `..` are resolved. Symbolic links are taken to keep their names. */
function normalizedEnding(path: Shape): Shape {
  const segments = (stringOf(path) ?? endingOf(path)).split('/');
  const kept = segments.slice(segments.findLastIndex((segment) => /^(\.{0,2}|~)$|\\/.test(segment)) + 1);
  return pathEndingIn(kept.join('/'), sameLength(path));
}

function runsOnce(node: Expr): boolean {
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (['function', 'for', 'while', 'repeat'].includes(outer.kind)) return false;
  }
  return true;
}

/** The name differs from run to run, so a call that makes only one file lends it its own place as a name. */
function temporaryFile(call: Call): Shape {
  const single = call.args.every(({ shape }) => lengthOf(shape)[1] === 1);
  const path = pathEndingIn(endingOf(call.shape('fileext')), single ? ONE : ANY_COUNT);
  const { script, line, column } = call.node;
  if (!single || script.computed || !runsOnce(call.node)) return path;
  return { ...path, standsFor: `<tempfile of ${nameOf(script.path)}:${line}:${column}>` };
}

export const basePathRows: Rows = {
  'file.path': {
    signature: '..., fsep',
    result: (call) => joinParts(partsOf(call), call.shape('fsep', constant('/'))),
  },
  basename: { ...eachPath('path', portable(nameOf), lastSegment), strict: true },
  dirname: {
    ...eachPath(
      'path',
      portable((path) => posix.dirname(path).replace(/(.)\/+$/, '$1')),
      parentEnding,
    ),
    strict: true,
  },
  'path.expand': {
    ...eachPath(
      'path',
      (path) => (path.startsWith('~') ? undefined : path),
      (ending, length) => pathEndingIn(ending.replace(/^~[^/]*/, ''), length),
    ),
    effects: ['ambient'],
  },
  normalizePath: {
    signature: 'path:resource, winslash, mustWork:flag',
    result: (call) => normalizedEnding(call.shape('path')),
    effects: ['file', 'ambient'],
  },
  getwd: {
    signature: '',
    intrinsic: 'getwd',
    effects: ['ambient'],
    strict: true,
  },
  tempdir: { signature: 'check:flag', result: scalar('string'), effects: ['temp-file', 'ambient'] },
  tempfile: {
    signature: 'pattern, tmpdir, fileext',
    result: temporaryFile,
    effects: ['temp-file', 'non-deterministic'],
  },
  // The ending is left out, or a file of the project with that name would be taken for the package's.
  'system.file': {
    signature: '..., package, lib.loc, mustWork:flag',
    result: vector('string', [1, Infinity]),
    effects: ['file'],
  },
};

export const toolsPathRows: Rows = {
  file_ext: eachPath('x', (path) => EXTENSION.exec(path)?.[1] ?? ''),
  file_path_sans_ext: eachPath('x, compression:flag', withoutExtension),
  file_path_as_absolute: {
    signature: 'x:resource',
    result: (call) => normalizedEnding(call.shape('x')),
    effects: ['file'],
  },
};

function fromRoot(call: Call): Shape {
  if (call.dots.length === 0) return scalar('string');
  const absolute = /^([/~]|[A-Za-z]:)/.test(stringOf(call.dots[0]?.shape) ?? '');
  return joinParts([...(absolute ? [] : [scalar('string')]), ...partsOf(call)], constant('/'));
}

export const hereRows: Rows = {
  here: { signature: '...', result: fromRoot, effects: ['ambient'] },
  i_am: {
    signature: 'path:resource, ..., uuid',
    result: (call) => call.unknown(),
    effects: ['configures', 'invisible'],
  },
};

export const rstudioRows: Rows = {
  'getActiveDocumentContext getSourceEditorContext': {
    signature: 'id',
    result: (call) =>
      object(['document_context'], {
        id: scalar('string'),
        path: inProject(call.workspace.root, call.standpoint.script.path),
        contents: vector('string'),
      }),
    effects: ['ambient'],
  },
  isAvailable: { signature: 'version_needed, child_ok:flag', result: scalar('bool'), effects: ['ambient'] },
};

/** fs tidies its paths and gives them a class, so only a tidy ending is kept. */
function fsPath(path: Shape): Shape {
  const ending = stringOf(path) ?? endingOf(path);
  const length = sameLength(path);
  return { ...pathEndingIn(/\\|\/\/|\/$/.test(ending) ? '' : ending, length), classes: ['fs_path', 'character'] };
}

export const fsPathRows: Rows = {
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
};
