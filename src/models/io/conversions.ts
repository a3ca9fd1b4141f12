/** What scripts do to columns right after reading them: haven's labels and readr's parsers. */
import {
  ANY_COUNT,
  type Element,
  lengthOf,
  mapFields,
  mapOptions,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Model, Rows } from '../model.js';
import { withFields } from '../shared/columns.js';

type Conversion = (column: Shape) => Shape;

/** Converts a vector, or each column of a dataset. */
function converted(call: Call, x: Shape, convert: Conversion): Shape {
  if (x.kind === 'dataset') return withFields(x, mapFields(x.fields, convert));
  return x.kind === 'vector' ? convert(x) : call.unknown();
}

const converting = (signature: string, convert: Conversion): Model => ({
  signature,
  result: (call) => converted(call, call.shape('x'), convert),
});

const sameElements = (x: Shape): Shape =>
  mapOptions(x, (option) =>
    option.kind === 'vector' ? vector(option.element, option.length, { classes: undefined }) : option,
  );
const anyElements = (x: Shape): Shape =>
  mapOptions(x, (option) => (option.kind === 'vector' ? vector('any', option.length) : option));

export const labelRows: Rows = {
  'zap_labels zap_label zap_formats zap_missing zap_widths': converting('x, ...', sameElements),
  labelled: converting('x, labels, label', sameElements),
};

const anyColumn = (x: Shape): Shape =>
  mapOptions(x, (option) => (option.kind === 'vector' ? vector('any', option.length, { classes: undefined }) : option));

/** The package labelled. Labels are attributes, so no column comes or goes. */
export const labelledRows: Rows = {
  [`remove_labels remove_var_label remove_val_labels remove_user_na user_na_to_na drop_unused_value_labels to_factor
    to_character unlabelled`]: converting('x, ...', anyColumn),
  'set_variable_labels set_value_labels add_value_labels remove_value_labels set_na_values': {
    signature: '.data, ...:lazy',
    result: (call) => converted(call, call.shape('.data'), anyColumn),
  },
  'var_label<- val_labels<-': converting('x, ..., value', anyColumn),
};

const parser = (element: Element): Model => ({
  signature: 'x, ...',
  result: (call: Call) => vector(element, call.shape('x').kind === 'vector' ? lengthOf(call.shape('x')) : ANY_COUNT),
});

export const parserRows: Rows = {
  'parse_number parse_double parse_integer': parser('number'),
  parse_logical: parser('bool'),
  parse_character: parser('string'),
  parse_factor: parser('factor'),
  'parse_date parse_datetime': parser('date'),
  type_convert: {
    signature: 'df:data, ...',
    result: (call) => {
      const data = call.shape('df');
      return data.kind === 'dataset'
        ? { ...withFields(data, mapFields(data.fields, anyElements)), classes: undefined }
        : call.unknown();
    },
  },
};
