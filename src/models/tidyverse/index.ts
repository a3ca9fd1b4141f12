import { vector } from '../../../lattice/index.js';
import type { PackageModel, Rows } from '../model.js';
import { listRows } from '../packages/purrr/lists.js';
import { mappingRows } from '../packages/purrr/mapping.js';
import { cellRows } from '../packages/tidyr/cells.js';
import { nestingRows } from '../packages/tidyr/nesting.js';
import { pivotRows } from '../packages/tidyr/pivots.js';
import { words } from '../shared/text.js';
import { janitorRows } from './janitor.js';
import { magrittrRows } from './magrittr.js';
import { plyrRows } from './plyr.js';
import { reshape2Rows, reshapeRows } from './reshape2.js';
import { rlangRows, VARS } from './rlang.js';
import { gridRows, tibbleRows } from './tibble.js';

const HELPERS = 'starts_with ends_with contains matches num_range everything last_col one_of';

/** Selections read their helpers themselves; these rows serve where one is called for its positions. */
const tidyselectRows: Rows = { [HELPERS]: { signature: '...', result: vector('number') } };

export const tidyverseModels: readonly PackageModel[] = [
  {
    name: 'dplyr',
    rows: { vars: VARS },
    reexports: {
      tibble: words('tibble tribble as_tibble add_row data_frame as_data_frame lst'),
      tidyselect: words(HELPERS),
      rlang: words('sym syms quo quos expr enquo enquos enexpr enexprs ensym ensyms quo_name as_label'),
    },
  },
  {
    name: 'tidyr',
    rows: { ...pivotRows, ...cellRows, ...nestingRows, ...gridRows },
    reexports: { tibble: words('tibble tribble as_tibble'), tidyselect: words(HELPERS) },
  },
  { name: 'tibble', rows: tibbleRows, reexports: { dplyr: ['glimpse'], rlang: ['has_name'] } },
  {
    name: 'purrr',
    rows: { ...mappingRows, ...listRows },
    reexports: { rlang: words('set_names exec %||% is_empty is_null is_character is_list is_function') },
  },
  { name: 'tidyselect', rows: tidyselectRows },
  { name: 'rlang', rows: rlangRows },
  { name: 'janitor', rows: janitorRows },
  { name: 'magrittr', rows: magrittrRows, secondary: true },
  { name: 'plyr', rows: plyrRows, secondary: true },
  { name: 'reshape', rows: reshapeRows, secondary: true, reexports: { plyr: ['rename'] } },
  { name: 'reshape2', rows: reshape2Rows, secondary: true },
];
