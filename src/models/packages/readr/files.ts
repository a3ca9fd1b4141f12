/** Lines, saved objects and the writers of delimited text. */
import { scalar, vector } from '../../../../lattice/index.js';
import { opaqueReader } from '../../dialects/files/files.js';
import { objectReader, objectWriter } from '../../dialects/files/saved-objects.js';
import { tidyWriter } from '../../dialects/files/text-writers.js';
import { writer } from '../../dialects/files/writers.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    read_rds: objectReader('file:resource, refhook:callee', 'rds'),
    write_rds: {
      ...objectWriter(
        'x:alias, file:resource, compress:flag, version, refhook:callee, text:flag, path:resource, ...',
        'rds',
      ),
      sharesArgument: true,
    },
    read_lines: { ...opaqueReader('file:resource, skip, ...', vector('string')), step: undefined },
    read_file: { ...opaqueReader('file:resource, locale', scalar('string')), step: undefined },
    'write_lines write_file': {
      ...writer('x:alias, file:resource, ...'),
      step: undefined,
    },
    'write_csv write_excel_csv': tidyWriter(','),
    'write_csv2 write_excel_csv2': tidyWriter(';'),
    write_tsv: tidyWriter('\t'),
    write_delim: tidyWriter(' '),
  },
});
