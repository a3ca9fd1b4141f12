import { tidyWriter } from '../../dialects/files/text-writers.js';
import { COLUMNS, delimitedRow } from '../../dialects/files/tidy-text.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    vroom: delimitedRow(
      `delim, ${COLUMNS}, skip, n_max, na, quote, comment, skip_empty_rows:flag, trim_ws:flag, escape_double:flag,
     escape_backslash:flag, locale, guess_max, .name_repair`,
      null,
    ),
    vroom_write: tidyWriter('delim, eol, na, col_names:flag, append:flag, quote, escape', '\t'),
  },
});
