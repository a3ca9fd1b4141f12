/** Lines, saved objects and the writers of delimited text. */
import { scalar, vector } from '../../../../lattice/index.js';
import { opaqueReader, opaqueWriter, reader, writeContents, writer } from '../../dialects/files/files.js';
import { detached, savedObject } from '../../dialects/files/saved-objects.js';
import { tidyWriter } from '../../dialects/files/text-writers.js';
import { definePackage } from '../../model.js';

const TIDY_FORMALS = 'na, append:flag, col_names:flag, quote, escape, eol';

export default definePackage({
  rows: {
    read_rds: reader('file:resource, refhook:callee', savedObject),
    write_rds: {
      ...writer(
        'x:alias, file:resource, compress:flag, version, refhook:callee, text:flag, path:resource, ...',
        (call, path) => {
          writeContents(call, call.shape('path', path), 'rds', detached(call.shape('x')));
          return call.shape('x');
        },
      ),
      wholeUnions: true,
      sharesArgument: true,
    },
    read_lines: { ...opaqueReader('file:resource, skip, ...', vector('string')), step: undefined },
    read_file: { ...opaqueReader('file:resource, locale', scalar('string')), step: undefined },
    'write_lines write_file': {
      ...opaqueWriter('x:alias, file:resource, ...', (call) => call.shape('x')),
      step: undefined,
    },
    'write_csv write_excel_csv': tidyWriter(TIDY_FORMALS, ','),
    'write_csv2 write_excel_csv2': tidyWriter(TIDY_FORMALS, ';'),
    write_tsv: tidyWriter(TIDY_FORMALS, '\t'),
    write_delim: tidyWriter(`delim, ${TIDY_FORMALS}`, ' '),
  },
});
