/** The writers of delimited text. */
import { constant, NULL, type Shape, truthOf, valuesOf } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import type { Stored } from './files.js';
import type { RowNames } from './text-source.js';
import { writer } from './writers.js';

/** A setting is `undefined` where the call does not show it. */
export interface TextLayout {
  readonly separator: string | undefined;
  readonly header: boolean | undefined;
  readonly rowNames: RowNames | undefined;
  /** How a quote inside a quoted field is written, if fields are quoted at all. */
  readonly quoting: 'doubled' | 'escaped' | 'none' | undefined;
}

/** Arguments that make a file differ from what its layout says. */
const UNFOLLOWED = ['eol', 'fileEncoding', 'yaml'];

export const asText = (call: Call, value: Shape, layout: TextLayout): Stored | undefined =>
  UNFOLLOWED.some((formal) => call.has(formal)) ? undefined : { format: 'text', value, options: { ...layout } };

export function switchOf(call: Call, formal: string, usual: boolean): boolean | undefined {
  const shape = call.shape(formal, constant(usual));
  return typeof valuesOf(shape)?.[0] === 'boolean' ? truthOf(shape) : undefined;
}

export const either = <T>(flag: boolean | undefined, on: T, off: T): T | undefined =>
  flag === undefined ? undefined : flag ? on : off;

/** Without a file, these print to the console. */
export const printingWriter = (signature: string, layout: (call: Call) => TextLayout): Model =>
  writer(signature, { stores: (call, value) => asText(call, value, layout(call)), result: NULL, prints: true });

/** `delim` gives the separator where there is that formal. `path` is the former name of `file`. */
export const tidyWriter = (separator: string): Model => ({
  ...writer('x:data+alias, file:resource, append:flag, col_names:flag, path:resource, *', {
    stores: (call, value) =>
      asText(call, value, {
        separator: call.string('delim', separator),
        header: switchOf(call, 'col_names', true),
        rowNames: 'none',
        quoting: call.has('quote') || call.has('escape') ? undefined : 'doubled',
      }),
  }),
  sharesArgument: true,
});
