/** The string functions that stringr is built on. */
import { ANY_COUNT, exactly, listOf, matrix, vector } from '../../../lattice/index.js';
import { pieces, vectorised } from '../dialects/vectors/icu.js';
import { describedRows, doing, unlessGiven } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';
import { BOOLS, NUMBERS, optional, STRINGS } from '../shared/cells.js';

export default definePackage({
  rows: describedRows('stringi', {
    'stri_c stri_join stri_paste': {
      wholeUnions: true,
      result: (_, call) => (optional(call, 'collapse').kind === 'vector' ? vector('string', [0, 1]) : STRINGS),
    },
    'stri_length stri_width': vectorised('number'),
    'stri_detect_regex stri_detect_fixed stri_startswith_fixed stri_endswith_fixed': vectorised('bool', ['pattern']),
    'stri_count_regex stri_count_fixed': vectorised('number', ['pattern']),
    'stri_trans_general stri_trans_tolower stri_trans_toupper stri_trans_totitle stri_reverse': vectorised('string'),
    'stri_trim stri_trim_both': vectorised('string', ['pattern']),
    [`stri_sub stri_pad stri_pad_left stri_pad_right stri_replace_all_regex stri_replace_all_fixed stri_replace_first_regex
      stri_replace_last_regex stri_replace_all stri_extract_first_regex stri_extract_last_regex stri_enc_toutf8`]:
      STRINGS,
    'stri_split_fixed stri_split_regex stri_extract_all_regex': pieces(),
    stri_detect: BOOLS,
    stri_isempty: vectorised('bool'),
    stri_rand_strings: doing(STRINGS, 'random'),
    'stri_detect_coll stri_startswith_coll stri_endswith_coll': vectorised('bool', ['pattern']),
    'stri_startswith stri_endswith stri_cmp_eq stri_cmp_equiv stri_duplicated stri_enc_isascii stri_enc_isutf8': BOOLS,
    'stri_count stri_count_words stri_count_boundaries stri_numbytes stri_order stri_rank stri_cmp': NUMBERS,
    'stri_trim_left stri_trim_right stri_trans_nfc stri_trans_nfd stri_trans_nfkc stri_trans_nfkd stri_trans_char':
      vectorised('string'),
    [`stri_replace stri_replace_first stri_replace_last stri_replace_first_fixed stri_replace_last_fixed stri_replace_na
      stri_replace_all_charclass stri_extract_first stri_extract_last stri_extract_first_words stri_extract_last_words
      stri_subset stri_subset_regex stri_subset_fixed stri_sort stri_unique stri_remove_empty stri_omit_na stri_dup
      stri_pad_both stri_enc_toascii stri_escape_unicode stri_unescape_unicode stri_enc_mark stri_sub<- %s+%`]: STRINGS,
    'stri_encode stri_conv': unlessGiven('to_raw', STRINGS),
    stri_flatten: vector('string', [0, 1]),
    stri_extract_all_fixed: pieces(),
    'stri_extract_all_words stri_split_boundaries': unlessGiven('simplify', listOf(STRINGS)),
    'stri_split stri_extract_all': (_, call) =>
      call.dots.some(({ name }) => name?.startsWith('si')) ? call.unknown() : listOf(STRINGS),
    stri_split_lines: listOf(STRINGS),
    'stri_match_first_regex stri_match_last_regex stri_list2matrix': matrix('string'),
    stri_match_all_regex: listOf(matrix('string')),
    'stri_locate_first_regex stri_locate_last_regex stri_locate_first_fixed stri_locate_last_fixed': matrix('number', [
      ANY_COUNT,
      exactly(2),
    ]),
    stri_enc_detect: listOf(),
  }),
});
