/** The string functions that stringr is built on. */
import { vector } from '../../../lattice/index.js';
import { pieces, vectorised } from '../dialects/vectors/icu.js';
import { describedRows, doing } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';
import { BOOLS, optional, STRINGS } from '../shared/cells.js';

export default definePackage({
  rows: describedRows('stringi', {
    'stri_c stri_join stri_paste': {
      wholeUnions: true,
      result: (_, call) => (optional(call, 'collapse').kind === 'vector' ? vector('string', [0, 1]) : STRINGS),
    },
    'stri_length stri_width': vectorised('number'),
    'stri_detect_regex stri_detect_fixed stri_startswith_fixed stri_endswith_fixed': vectorised('bool', ['pattern']),
    'stri_count_regex stri_count_fixed': vectorised('number', ['pattern']),
    'stri_trans_general stri_trans_tolower stri_trans_toupper stri_trans_totitle stri_reverse stri_trim stri_trim_both':
      vectorised('string'),
    [`stri_sub stri_pad stri_pad_left stri_pad_right stri_replace_all_regex stri_replace_all_fixed stri_replace_first_regex
      stri_replace_last_regex stri_replace_all stri_extract_first_regex stri_extract_last_regex stri_enc_toutf8`]:
      STRINGS,
    'stri_split_fixed stri_split_regex stri_extract_all_regex': pieces(),
    stri_detect: BOOLS,
    stri_isempty: vectorised('bool'),
    stri_rand_strings: doing(STRINGS, 'random'),
  }),
});
