import { definePackage } from '../../model.js';
import { words } from '../../shared/text.js';

export default definePackage({
  reexports: {
    readr: words(`cols cols_only locale problems col_character col_date col_datetime col_double col_factor
 col_guess col_integer col_logical col_number col_skip col_time`),
  },
});
