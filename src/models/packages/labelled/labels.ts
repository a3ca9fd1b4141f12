import { mapOptions, type Shape, vector } from '../../../../lattice/index.js';
import { converted, converting } from '../../dialects/files/conversions.js';
import { definePackage } from '../../model.js';

const anyColumn = (x: Shape): Shape =>
  mapOptions(x, (option) => (option.kind === 'vector' ? vector('any', option.length, { classes: undefined }) : option));

/** The package labelled. Labels are attributes, so no column comes or goes. */
export default definePackage({
  secondary: true,
  rows: {
    [`remove_labels remove_var_label remove_val_labels remove_user_na user_na_to_na drop_unused_value_labels to_factor
    to_character unlabelled`]: converting('x, ...', anyColumn),
    'set_variable_labels set_value_labels add_value_labels remove_value_labels set_na_values': {
      signature: '.data, ...:lazy',
      result: (call) => converted(call, call.shape('.data'), anyColumn),
    },
    'var_label<- val_labels<-': converting('x, ..., value', anyColumn),
  },
});
