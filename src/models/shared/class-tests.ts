/** Whether a value is of a class, for `inherits` and `is`. */
import {
  ANY_DATASET,
  ANY_FORMULA,
  ANY_FUNCTION,
  dispatchClasses,
  type Element,
  matrix,
  model,
  oneOf,
  type Option,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { TypeTest } from '../model.js';

const anyClass = { classes: undefined };
export const atomicOf = (element: Element): Shape =>
  oneOf(vector(element, undefined, anyClass), matrix(element, null, anyClass));

const IMPLICIT_CLASSES = new Set(['numeric', 'integer', 'double']);

function inherits(value: Option, call: Call): boolean | undefined {
  const wanted = call.strings('what') ?? call.strings('class2');
  if (!wanted || call.has('which')) return undefined;
  const { classes, complete } = dispatchClasses(value);
  const numeric = classes.includes('numeric') && wanted.some((name) => IMPLICIT_CLASSES.has(name));
  const implicitType = value.kind === 'matrix' && !value.classes?.length ? classes.slice(-1) : [];
  if (numeric || wanted.some((name) => implicitType.includes(name) && name !== 'array')) return undefined;
  if (wanted.some((name) => classes.includes(name))) return true;
  if (wanted.every((name) => name === 'data.frame')) return false;
  // Packages add classes from version to version, and `is()` knows S4's.
  return complete &&
    call.name === 'inherits' &&
    value.kind !== 'model' &&
    value.kind !== 'formula' &&
    value.kind !== 'function'
    ? false
    : undefined;
}

const IMPLIED_BY_CLASS = new Map<string, Shape>([
  ['data.frame', ANY_DATASET],
  ['tbl_df', { ...ANY_DATASET, flavor: 'tibble' }],
  ['data.table', { ...ANY_DATASET, flavor: 'data.table' }],
  ['matrix', matrix('mixed')],
  ['formula', ANY_FORMULA],
  ['function', ANY_FUNCTION],
  ['factor', atomicOf('factor')],
  ['Date', atomicOf('date')],
  ['try-error', vector('string', undefined, { classes: ['try-error'] })],
  ['lm', model()],
  ['glm', model()],
]);

const impliedByClass = (call: Call): Shape | undefined =>
  IMPLIED_BY_CLASS.get(call.string('what') ?? call.string('class2') ?? '');

export const CLASS_TEST: TypeTest = {
  holds: inherits,
  implies: impliedByClass,
  instead: (call) => (call.flag('which', false) === false ? undefined : vector('any')),
};
