/** Rows for functions that save a value. */
import { INDEPENDENT, mixtureOf, NULL, type Shape, stringOf } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Effect, Model } from '../../model.js';
import { row } from '../../operations/operation.js';
import { argument, seenAs, sourcesOf } from '../../operations/traced.js';
import { type Save, write } from '../../operations/write.js';
import type { StepSite } from '../../step.js';
import { isConnection, pathIn } from './connections.js';
import { contentsOf, pathFormals, type Stored, UNKNOWN_CONTENTS } from './files.js';

export interface WriterRules {
  /** By default, and where it gives `undefined`, no reader can tell anything about the file. */
  readonly stores?: (call: Call, value: Shape, path: Shape) => Stored | undefined;
  /** By default the value itself if its formal has the role `alias`, and otherwise unknown. */
  readonly result?: Shape | ((call: Call, value: Shape) => Shape);
  /** Without a path, or with an empty one, it writes to the console. */
  readonly prints?: boolean;
  /** It always adds to what the file holds. */
  readonly appends?: boolean;
}

/** For a format that takes the value as it is. */
export const storedAs =
  (format: string) =>
  (_: Call, value: Shape): Stored => ({ format, value });

/** Through a connection, a value may follow others in the same file. */
export function savedIn(
  call: Call,
  path: Shape,
  stored: Stored | undefined,
  always = false,
): Pick<Save, 'contents' | 'layout'> {
  const appends = always || isConnection(path) || call.flag('append', false) !== false;
  if (appends || !stored) return { contents: UNKNOWN_CONTENTS, layout: appends ? 'appended' : 'mixed' };
  const hasNames = !stored.options || !('header' in stored.options) || stored.options.header === true;
  return { contents: contentsOf(stored), layout: hasNames ? 'by-name' : 'mixed' };
}

export const WRITES: readonly Effect[] = ['file', 'writes', 'invisible'];

/** The row of a function that saves its first argument to the formal with the role `resource`. */
export function writer(signature: string, { stores, result, prints, appends }: WriterRules = {}): Model {
  const { argumentIn, params } = pathFormals(signature);
  const [, subject = '', roles = ''] = /^([\w.]+)([^,]*)/.exec(signature) ?? [];
  const handsBack = roles.includes('alias');
  const kind = prints ? (site: StepSite) => (params(site).path === undefined ? undefined : 'data-save') : undefined;
  const effects: readonly Effect[] = prints ? ['file', 'writes', 'prints', 'invisible'] : WRITES;
  return row(write, { signature, effects, step: { kind, params } }, (call): Save => {
    const [value, target] = [argument(call, subject), argumentIn(call)];
    const path = pathIn(call, target);
    const own = typeof result === 'function' ? result(call, value.shape) : result;
    const shape = own ?? (handsBack ? value.shape : call.unknown());
    return {
      path: prints && (!target || stringOf(path) === '') ? undefined : path,
      values: [value],
      ...savedIn(call, path, stores?.(call, value.shape, path), appends),
      result: handsBack
        ? seenAs(value, shape)
        : { shape, from: call.traces && shape !== NULL ? mixtureOf(sourcesOf(value)) : INDEPENDENT },
    };
  });
}
