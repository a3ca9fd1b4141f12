import { ANY_VECTOR, scalar } from '../../../../lattice/index.js';
import { relabelling } from '../../dialects/tidy/labels.js';
import { compoundVerb, renamingAll } from '../../dialects/tidy/verbs.js';
import { definePackage } from '../../model.js';

export default definePackage({
  secondary: true,
  rows: {
    [`as_character as_factor as_label as_numeric to_character to_factor to_label to_numeric add_labels remove_labels
    replace_labels set_labels set_na drop_labels fill_labels tidy_labels remove_label zap_labels zap_na_tags
    zap_unlabelled`]: relabelling('x', '...:quoted, *', false),
    'remove_all_labels unlabel as_labelled set_label set_label<-': relabelling('x', '*', false),
    copy_labels: relabelling('df_new', '...:quoted, *', false),
    get_label: { signature: 'x, ...:quoted, *', result: ANY_VECTOR },
    'get_labels get_values get_na': { signature: '*', result: ANY_VECTOR },
    is_labelled: { signature: 'x', result: scalar('bool') },
    label_to_colnames: compoundVerb('x:data, ...:quoted', { kind: 'data-rename' }, (call, table) =>
      renamingAll(call, table, undefined),
    ),
  },
});
