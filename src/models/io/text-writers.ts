/** The writers of delimited text. */
import { constant, NULL, type Shape, stringOf, truthOf, valuesOf } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Model, Rows } from '../model.js';
import { UNKNOWN_CONTENTS, writeContents, writer } from '../dialects/files/files.js';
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

function switchOf(call: Call, formal: string, usual: boolean): boolean | undefined {
  const shape = call.shape(formal, constant(usual));
  return typeof valuesOf(shape)?.[0] === 'boolean' ? truthOf(shape) : undefined;
}

const either = <T>(flag: boolean | undefined, on: T, off: T): T | undefined =>
  flag === undefined ? undefined : flag ? on : off;

const TABLE_FORMALS = `x:data, file:resource, append:flag, quote:flag, sep, eol, na, dec, row.names:flag,
  col.names:flag, qmethod:flag, fileEncoding`;

/** Without a file, these print to the console. */
function printingWriter(signature: string, layout: (call: Call) => TextLayout): Model {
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

const csvWriter = (separator: string): Model =>
  printingWriter(TABLE_FORMALS, (call) => ({
    separator,
    header: true,
    rowNames: either(switchOf(call, 'row.names', true), 'blank', 'none'),
    quoting: either(switchOf(call, 'quote', true), 'doubled', 'none'),
  }));

export const tableWriterRows: Rows = {
  'write.csv': csvWriter(','),
  'write.csv2': csvWriter(';'),
  'write.table': printingWriter(TABLE_FORMALS, (call) => ({
    separator: call.string('sep', ' '),
    header: switchOf(call, 'col.names', true),
    rowNames: either(switchOf(call, 'row.names', true), 'unnamed', 'none'),
    quoting: either(switchOf(call, 'quote', true), 'escaped', 'none'),
  })),
};

export const fwrite = printingWriter(
  'x:data, file:resource, append:flag, quote:flag, sep, sep2, eol, na, dec, row.names:flag, col.names:flag, yaml:flag, ...',
  (call) => ({
    separator: call.string('sep', ','),
    header: switchOf(call, 'col.names', true),
    rowNames: either(switchOf(call, 'row.names', false), 'blank', 'none'),
    quoting: either(switchOf(call, 'quote', true), 'doubled', 'none'),
  }),
);

/** `delim` gives the separator where there is that formal. `path` is the former name of `file`. */
function tidyWriter(formals: string, separator: string): Model {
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

const TIDY_FORMALS = 'na, append:flag, col_names:flag, quote, escape, eol';

export const readrWriterRows: Rows = {
  'write_csv write_excel_csv': tidyWriter(TIDY_FORMALS, ','),
  'write_csv2 write_excel_csv2': tidyWriter(TIDY_FORMALS, ';'),
  write_tsv: tidyWriter(TIDY_FORMALS, '\t'),
  write_delim: tidyWriter(`delim, ${TIDY_FORMALS}`, ' '),
};

export const vroomWriterRows: Rows = {
  vroom_write: tidyWriter('delim, eol, na, col_names:flag, append:flag, quote, escape', '\t'),
};
