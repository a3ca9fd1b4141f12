/** Listing, testing, copying and fetching files. */
import { normalize } from 'node:path/posix';
import {
  ANY_COUNT,
  constant,
  constants,
  isKind,
  joinAll,
  lengthOf,
  NULL,
  scalar,
  type Shape,
  stringsOf,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import { nameOf, UNKNOWN_PART, withSlashes } from '../../../project/paths.js';
import type { Call, FileEffect } from '../../call.js';
import { type Effect, type Model, resultOf } from '../../model.js';
import { isSortedEverywhere } from '../../shared/distinct.js';
import { isRFile } from '../../shared/items.js';
import { detect } from '../../shared/regex.js';
import { sketchOf, standingFor, standingForOneOf } from '../vectors/paste.js';
import { resourcesOf } from './connections.js';
import { copyOf, UNKNOWN_CONTENTS } from './files.js';
import { below, joinParts } from './paths.js';

/** The files whose own name matches, hidden ones aside. A leading `*`, as in `*.csv`, repeats nothing. */
function matching(files: readonly string[] | undefined, pattern: string, ignoreCase: boolean): string[] | undefined {
  const visible = files?.filter((file) => !/(^|\/)\./.test(file));
  const source = pattern.replace(/^\*/, '');
  if (!visible || source === '') return visible;
  const matches = detect({ source, dialect: 'extended', ignoreCase }, visible.map(nameOf));
  return matches && visible.filter((_, i) => matches[i]);
}

export function filesIn(
  call: Call,
  folder: Shape,
  recursive: boolean,
  pattern: string,
  ignoreCase: boolean,
): string[] | undefined {
  const keeps = (name: string): boolean => matching([name], pattern, ignoreCase)?.length !== 0;
  return matching(call.listFiles(folder, { recursive, keeps }), pattern, ignoreCase);
}

/** R sorts by the locale, so the order is claimed only where C and English agree on it. */
export function sortedFiles(names: readonly string[]): Shape {
  const inC = names.toSorted();
  const files = constants(inC, 'string');
  if (isSortedEverywhere(inC)) return files;
  const unordered = { ...files, values: undefined };
  return inC.every(isRFile) ? standingForOneOf(unordered, inC) : unordered;
}

/** One logical per path. */
export const perPath =
  (formal: string) =>
  (call: Call): Shape => {
    const paths = formal === '...' ? (call.dots.length === 1 ? call.dots[0]?.shape : undefined) : call.shape(formal);
    return vector('bool', paths && isKind(paths, 'vector') ? lengthOf(paths) : ANY_COUNT);
  };

function eachOf(paths: Shape): Shape[] {
  return stringsOf(paths)?.map(constant) ?? [paths];
}

/** A row after which the target holds something that is not known. */
export function replacing(signature: string, source: string, target: string, result: Shape): Model {
  return {
    signature,
    result(call) {
      for (const path of eachOf(call.shape(source))) call.readFile(path);
      for (const path of eachOf(call.shape(target))) call.writeFile(path, UNKNOWN_CONTENTS);
      return result;
    },
    effects: ['file', 'reads', 'writes'],
  };
}

/** A row that fetches the URL in its first formal with the role `resource` into the file in its second. */
export function downloading(signature: string, result: Shape, ...effects: Effect[]): Model {
  const [url = '', target = ''] = resourcesOf(signature);
  return { ...replacing(signature, url, target, result), effects: ['network', 'file', 'reads', 'writes', ...effects] };
}

const hasExtension = (path: Shape): boolean => /\.\w+$/.test(sketchOf(path));

/** A target that may be a folder, into which a file goes under its own name. */
function targetFor(source: Shape, target: Shape): Shape {
  const isFolder = !hasExtension(target) && !sketchOf(target).endsWith(UNKNOWN_PART) && hasExtension(source);
  const name = nameOf(withSlashes(sketchOf(source)));
  const file = name.includes(UNKNOWN_PART) ? standingFor(scalar('string'), name) : constant(name);
  return isFolder ? joinParts([target, file], constant('/')) : target;
}

/** Writes the file, or where it may not be overwritten, does so unless it is there. */
export function placeFile(call: Call, path: Shape, contents: Shape, overwrites: boolean | undefined): void {
  const write = (): Shape => (call.writeFile(path, contents), NULL);
  if (overwrites) write();
  else call.maybe(write);
}

/** A row that copies or moves the files in its first formal with the role `resource` to those in its second. */
export function copying(signature: string, result: Shape, moves?: 'moves'): Model {
  const [from = '', to = ''] = resourcesOf(signature);
  return {
    signature,
    result(call) {
      const [sources, targets] = [eachOf(call.shape(from)), eachOf(call.shape(to))];
      for (let i = 0; i < Math.max(sources.length, targets.length); i++) {
        const [source, target] = [sources[i % sources.length], targets[i % targets.length]];
        if (!source || !target) break;
        // Either may be a folder, or hold many paths.
        if (!hasExtension(source) && !hasExtension(target)) call.changeFiles('makes', below(target, '*'));
        const isFolder = call.listFiles(source, { recursive: false, keeps: () => false }) !== undefined;
        if (isFolder) continue;
        const { written = UNREACHABLE, shipped, opaque } = call.readFile(source);
        const contents = opaque ? UNKNOWN_CONTENTS : joinAll([written, ...shipped.map((path) => copyOf(path))]);
        // A copy onto itself empties the file.
        const isSame = normalize(sketchOf(source)) === normalize(sketchOf(targetFor(source, target)));
        if (!isSame && (hasExtension(source) || hasExtension(target)))
          placeFile(call, targetFor(source, target), contents, moves ? true : call.flag('overwrite', false));
        else call.changeFiles('makes', target);
      }
      if (moves) call.changeFiles('removes', call.shape(from));
      return result;
    },
    effects: ['file', 'reads', 'writes'],
  };
}

/** The result of a row that makes or removes the files named by a formal. */
export const changing =
  (effect: FileEffect, formal: string, result: Shape | ((call: Call) => Shape)) =>
  (call: Call): Shape => {
    for (const paths of formal === '...' ? call.dots.map(({ shape }) => shape) : [call.shape(formal)])
      call.changeFiles(effect, paths);
    return resultOf(result, call);
  };

/** A row that fetches from a service into the files that `targets` gives. */
export const fetching = (signature: string, targets: (call: Call) => readonly Shape[]): Model => ({
  signature,
  result(call) {
    for (const path of targets(call).flatMap(eachOf)) {
      if (sketchOf(path).endsWith('*')) call.changeFiles('makes', path);
      else if (path.kind !== 'null') call.writeFile(path, UNKNOWN_CONTENTS);
    }
    return call.unknown();
  },
  effects: ['network', 'file', 'writes'],
});
