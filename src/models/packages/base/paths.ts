/** Paths as text. */
import { posix } from 'node:path';
import {
  ANY_COUNT,
  constant,
  type Interval,
  lengthOf,
  ONE,
  scalar,
  type Shape,
  stringOf,
  vector,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { packageNamed } from '../../../project/layouts/package.js';
import {
  isAnchored,
  nameOf,
  parentOf,
  relativePath,
  resolveFrom,
  ROOT_MARK,
  UNKNOWN_PART,
  withSlashes,
} from '../../../project/paths.js';
import type { Call } from '../../call.js';
import {
  eachPath,
  endingOf,
  inProject,
  joinParts,
  normalizedEnding,
  partsOf,
  pathEndingIn,
  samePlace,
} from '../../dialects/files/paths.js';
import { sketchOf, standingFor } from '../../dialects/vectors/paste.js';
import { definePackage } from '../../model.js';

/** `~` is expanded first, and Windows also splits at backslashes. */
const portable =
  (change: (path: string) => string) =>
  (path: string): string | undefined =>
    /^~|\\/.test(path) ? undefined : path === '' ? '' : change(path);

const lastSegment = (ending: string, length: Interval): Shape => {
  const name = /\/([^/\\]+)$/.exec(ending)?.[1];
  return name !== undefined && length[0] === 1 && length[1] === 1 ? constant(name) : vector('string', length);
};

function parentEnding(ending: string, length: Interval, path: Shape): Shape {
  const parent = pathEndingIn(/^([^\\]*[^/\\])\/[^/\\]+$/.exec(ending)?.[1] ?? '', length);
  const sketch = withSlashes(sketchOf(path)).replace(/(.)\/+$/, '$1');
  if (sketch === ROOT_MARK || /\/\.\.?$/.test(sketch)) return standingFor(parent, `${sketch}/..`);
  return /^.+\/[^/…]+$/.test(sketch) ? standingFor(parent, parentOf(sketch)) : parent;
}

function absolute(call: Call): Shape {
  const text = call.string('path');
  const normalized = normalizedEnding(call.shape('path'));
  const directory =
    text === undefined || isAnchored(withSlashes(text)) ? '' : sketchOf(call.delegate('base::getwd', []));
  if (text === undefined || !directory.startsWith(ROOT_MARK)) return normalized;
  // `.` and `..` always exist, so from a known directory they name a known folder.
  const isAbove = /^\.\.?(?:\/\.\.?)*\/?$/.test(text);
  return isAbove
    ? inProject(call.workspace.root, resolveFrom(call.standpoint.directory, text))
    : standingFor(normalized, `${directory}/${text}`);
}

function runsOnce(node: Expr): boolean {
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (['function', 'for', 'while', 'repeat'].includes(outer.kind)) return false;
  }
  return true;
}

/** The name differs from run to run, so the call lends the file its own place as a name. */
function temporaryFile(call: Call): Shape {
  const single = call.args.every(({ shape }) => lengthOf(shape)[1] === 1);
  const path = pathEndingIn(endingOf(call.shape('fileext')), single ? ONE : ANY_COUNT);
  const { script, line, column } = call.node;
  if (!single || script.computed) return path;
  const name = `<tempfile of ${nameOf(script.path)}:${line}:${column}>`;
  return { ...path, standsFor: runsOnce(call.node) ? name : name + UNKNOWN_PART };
}

/** What the project's own package installs from inst/. */
function ownFile(call: Call): Shape | undefined {
  const { directory, script } = call.standpoint;
  const own = packageNamed(call.workspace, script.path, call.string('package') ?? '');
  const inside = own && stringOf(joinParts(partsOf(call), constant('/')));
  if (!own || inside === undefined) return undefined;
  const file = [`inst/${inside}`, inside]
    .map((path) => `${own.folder}/${path}`)
    .find((path) => call.workspace.holds(path));
  return file === undefined ? undefined : { ...pathEndingIn(`/${inside}`), standsFor: relativePath(directory, file) };
}

export default definePackage({
  rows: {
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
        (ending, length, path) => samePlace(pathEndingIn(ending.replace(/^~[^/]*/, ''), length), path),
      ),
      effects: ['ambient'],
    },
    normalizePath: {
      signature: 'path:resource, winslash, mustWork:flag',
      result: absolute,
      effects: ['file', 'ambient'],
    },
    tempdir: {
      signature: 'check:flag',
      result: { ...scalar('string'), standsFor: '<tempdir>' },
      effects: ['temp-file', 'ambient'],
    },
    tempfile: {
      signature: 'pattern, *',
      result: temporaryFile,
      effects: ['temp-file', 'non-deterministic'],
    },
    // The ending is left out, or a file of the project with that name would be taken for the package's.
    'system.file': {
      signature: '..., *',
      result: (call) => ownFile(call) ?? vector('string', [1, Infinity]),
      effects: ['file'],
    },
  },
});
