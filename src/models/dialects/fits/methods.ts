/** What the methods of fits share: taking out a result, and fitting again. */
import {
  type Classed,
  looseFields,
  mapFields,
  ONE,
  resized,
  type Shape,
  stringOf,
  UNKNOWN_MEMBER,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { ANY_COLUMNS, fitModel } from '../../operations/fit.js';
import { row } from '../../operations/operation.js';
import { ANY_FIT, type Extracts, fitStep } from './estimator.js';
import { dataAgain, ingredientsOf, remembering } from './memory.js';
import { NUMBER_MATRIX, remembered } from './results.js';

export const extract =
  (name: keyof Extracts, formal = 'object') =>
  (call: Call): Shape =>
    remembered(call.shape(formal), name) ?? call.unknown();

/** Other options, such as `dispersion` and `robust`, change the statistics and their names. */
const KEEPS_TABLES = ['correlation', 'diagnostics', 'digits'];
const unlabelled = (member: Shape): Shape => (member.kind === 'matrix' && member.columnNames ? NUMBER_MATRIX : member);

/** The `summary` method of a package's fits. */
export const SUMMARY: Model = {
  signature: 'object, ...',
  result(call) {
    const summary = extract('summary')(call);
    if (summary.kind !== 'object' || call.dots.every(({ name }) => KEEPS_TABLES.includes(name ?? ''))) return summary;
    const [fields, attributes] = [mapFields(summary.fields, unlabelled), mapFields(summary.attributes, unlabelled)];
    return { ...summary, fields, attributes };
  },
};

/** What is left of a member once the model has been fitted to other terms or data. */
function refitted(member: Shape): Shape {
  return member.kind === 'vector' && member.length !== ONE ? resized(member) : member;
}

const TIED_TO_CALL = ['formula', 'data', 'model'];

export function refit(fit: Classed, otherTerms: boolean): Shape {
  const general = otherTerms ? remembered(fit, 'withOtherTerms') : undefined;
  if (general) return general;
  const keep = (fields: Classed['fields']): Classed['fields'] =>
    looseFields(
      mapFields(fields, refitted).entries.filter(({ name }) => !TIED_TO_CALL.includes(name)),
      UNKNOWN_MEMBER,
    );
  return { ...fit, fields: keep(fit.fields), attributes: keep(fit.attributes) };
}

/** Stepwise selection ends in a fit like the one that it started from. */
export const STEPWISE = row(
  fitModel,
  { signature: 'object, scope, ...', effects: ['prints'], step: { ...fitStep('scope'), subject: 'object' } },
  (call) => {
    const object = call.shape('object');
    const data = dataAgain(call, object);
    // Without a scope it only drops terms.
    const ingredients = [
      ...ingredientsOf(object, ['outcome', 'weights', 'subset']),
      ...(call.has('scope') ? [ANY_COLUMNS] : []),
    ];
    const plan = { data, ingredients, result: object.kind === 'model' ? refit(object, true) : ANY_FIT };
    const estimator = stringOf(remembered(object, 'estimator'));
    return { ...plan, result: remembering(call, { ...plan, estimator }) };
  },
);
