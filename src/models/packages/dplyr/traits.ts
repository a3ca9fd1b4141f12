import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'picks one value': 'first last',
    summarises: 'n n_distinct first last nth',
    'looks at other rows': 'lag lead row_number min_rank dense_rank percent_rank cume_dist ntile cummean',
    'defines in turn': 'summarise summarize reframe mutate transmute',
    'applies across columns': 'across',
    'tracks values': `select rename rename_with relocate mutate transmute pull glimpse filter arrange distinct group_by
      ungroup rowwise summarise summarize count tally add_count bind_rows bind_cols left_join right_join full_join inner_join`,
    'keeps some values':
      'slice slice_head slice_tail slice_min slice_max slice_sample sample_n sample_frac top_n semi_join anti_join',
    'recodes by name': 'recode recode_factor',
    'named like data': 'count n id groups',
    'takes only data': 'arrange desc group_by count mutate transmute summarise summarize filter',
    'takes data first': `select rename distinct slice pull relocate ungroup left_join right_join inner_join full_join
      semi_join anti_join`,
  },
});
