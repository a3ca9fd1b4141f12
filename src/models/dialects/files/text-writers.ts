/** The writers of delimited text. */
import { constant, NULL, type Shape, stringOf, truthOf, valuesOf } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { UNKNOWN_CONTENTS, writeContents, writer } from './files.js';
import type { RowNames } from './text-source.js';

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

export function writeText(call: Call, path: Shape, layout: TextLayout): void {
  if (call.flag('append', false) !== false || UNFOLLOWED.some((formal) => call.has(formal))) {
    call.writeFile(path, UNKNOWN_CONTENTS);
  } else writeContents(call, path, 'text', call.shape('x'), { ...layout });
}

export function switchOf(call: Call, formal: string, usual: boolean): boolean | undefined {
  const shape = call.shape(formal, constant(usual));
  return typeof valuesOf(shape)?.[0] === 'boolean' ? truthOf(shape) : undefined;
}

export const either = <T>(flag: boolean | undefined, on: T, off: T): T | undefined =>
  flag === undefined ? undefined : flag ? on : off;

export const TABLE_FORMALS = `x:data, file:resource, append:flag, quote:flag, sep, eol, na, dec, row.names:flag,
  col.names:flag, qmethod:flag, fileEncoding`;

/** Without a file, these print to the console. */
export function printingWriter(signature: string, layout: (call: Call) => TextLayout): Model {
  const model = writer(
    signature,
    (call, path) => {
      if (call.has('file') && stringOf(path) !== '') writeText(call, path, layout(call));
      return NULL;
    },
    { kind: (site) => (site.expr('file') ? 'data-save' : undefined) },
  );
  return { ...model, effects: ['file', 'writes', 'prints', 'invisible'], strict: signature === TABLE_FORMALS };
}

/** `delim` gives the separator where there is that formal. `path` is the former name of `file`. */
export function tidyWriter(formals: string, separator: string): Model {
  const signature = `x:data+alias, file:resource, ${formals}, path:resource, ...`;
  const row = writer(
    signature,
    (call, path) => {
      writeText(call, call.shape('path', path), {
        separator: call.string('delim', separator),
        header: switchOf(call, 'col_names', true),
        rowNames: 'none',
        quoting: call.has('quote') || call.has('escape') ? undefined : 'doubled',
      });
      return call.shape('x');
    },
    { params: (site) => ({ path: site.text('file') ?? site.text('path') }) },
  );
  return { ...row, sharesArgument: true };
}
