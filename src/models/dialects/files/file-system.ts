/** Listing, testing, copying and fetching files. */
import {
  ANY_COUNT,
  constant,
  constants,
  isKind,
  lengthOf,
  type Shape,
  stringsOf,
  vector,
} from '../../../../lattice/index.js';
import { nameOf } from '../../../project/paths.js';
import type { Call, FileEffect } from '../../call.js';
import type { Model } from '../../model.js';
import { detect } from '../../shared/regex.js';
import { UNKNOWN_CONTENTS } from './files.js';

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
  const agrees = (ignorePunctuation: boolean): boolean => {
    const collator = new Intl.Collator('en', { ignorePunctuation });
    return inC.every((name, i) => i === 0 || collator.compare(inC[i - 1] ?? '', name) < 0);
  };
  const files = constants(inC, 'string');
  return agrees(true) && agrees(false) ? files : { ...files, values: undefined };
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
      if (/rename|move/.test(call.name)) call.changeFiles('removes', call.shape(source));
      // The target may be a folder, into which the files go under their own names.
      for (const folder of stringsOf(call.shape(target))?.filter((text) => !/\.\w+$/.test(text)) ?? []) {
        const names = call.flag('recursive', false) === false ? stringsOf(call.shape(source))?.map(nameOf) : undefined;
        call.changeFiles('replaces', constants((names ?? ['*']).map((name) => `${folder}/${name}`)));
      }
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
    return typeof result === 'function' ? result(call) : result;
  };
