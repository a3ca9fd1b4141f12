import { capturing, quosure } from '../../dialects/tidy/eval/capturing.js';
import { POSITION_HELPERS } from '../../dialects/tidy/select/helpers.js';
import { definePackage } from '../../model.js';
import { words } from '../../shared/text.js';

export default definePackage({
  rows: { vars: capturing(quosure, true) },
  reexports: {
    tibble: words('tibble tribble as_tibble add_row data_frame as_data_frame lst'),
    tidyselect: POSITION_HELPERS,
    rlang: words('sym syms quo quos expr enquo enquos enexpr enexprs ensym ensyms quo_name as_label'),
  },
});
