import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    summarises: 'n n_distinct first last nth',
    'looks at other rows': 'lag lead row_number min_rank dense_rank percent_rank cume_dist ntile cummean',
    'defines in turn': 'summarise summarize reframe mutate transmute',
    'applies across columns': 'across',
    'named like data': 'count n id groups',
    'takes only data': 'arrange desc group_by count',
  },
});
