import { ANY_VECTOR, ATOMIC, listWith, mapFields, openDataset, orNull, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { relabelling } from '../../dialects/tidy/labels.js';
import { compoundVerb, mixedFrom } from '../../dialects/tidy/verbs.js';
import { definePackage } from '../../model.js';

/** A table gives a list with one member for each column. */
function labelsOf(call: Call): Shape {
  const x = call.shape('x');
  if (x.kind === 'vector') return orNull(ATOMIC);
  if (x.kind !== 'dataset') return call.unknown();
  return call.args.length === 1 ? listWith(mapFields(x.fields, () => call.unknown())) : ANY_VECTOR;
}

export default definePackage({
  secondary: true,
  rows: {
    [`remove_labels remove_var_label remove_val_labels remove_user_na user_na_to_na drop_unused_value_labels to_factor
    to_character unlabelled nolabel_to_na val_labels_to_na sort_val_labels update_labelled remove_attributes
    user_na_to_tagged_na tagged_na_to_user_na var_label<- val_labels<- val_label<- na_values<- na_range<-`]:
      relabelling('x', '*'),
    to_labelled: relabelling('x', '*', false),
    foreign_to_labelled: { ...relabelling('x', '*', false), signature: 'x:table, *' },
    'set_variable_labels set_value_labels add_value_labels remove_value_labels set_na_values set_na_range': relabelling(
      '.data',
      '...:lazy, *',
    ),
    'copy_labels copy_labels_from': relabelling('to', '*'),
    'var_label val_labels na_values na_range get_variable_labels get_value_labels': {
      signature: '*',
      result: labelsOf,
    },
    'look_for lookfor generate_dictionary': compoundVerb('data:data, *', undefined, (call, table) =>
      mixedFrom(call, table, openDataset({ pos: ATOMIC, variable: ATOMIC, label: ATOMIC }, { classes: undefined })),
    ),
  },
});
