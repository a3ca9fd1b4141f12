/** `is.null` and its like: each decides by shape, and tells a branch what its argument is. */
import {
  ANY_DATASET,
  ANY_ENVIRONMENT,
  ANY_FUNCTION,
  type Classed,
  type Element,
  listOf,
  matrix,
  model,
  NULL,
  object,
  oneOf,
  type Option,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { definePackage, type Model, type TypeTest } from '../../model.js';
import { atomicOf, CLASS_TEST } from '../../shared/class-tests.js';

type Answer = boolean | undefined;

const test = (holds: TypeTest['holds'], implies?: TypeTest['implies'], signature = 'x:shape'): Model => ({
  signature,
  test: { holds, implies },
});

/** An S4 or language object can extend almost anything. */
const isOpaque = (value: Option): value is Classed => value.kind === 'object' || value.kind === 'model';

const ofKind = (shape: Option): Model =>
  test(
    (value) =>
      value.kind === shape.kind ||
      (shape.kind !== 'null' && value.kind === 'object' && !value.classes ? undefined : false),
    shape,
  );

function hasElement(value: Option, element: Element): Answer {
  if (value.kind !== 'vector' && value.kind !== 'matrix') return isOpaque(value) && !value.classes ? undefined : false;
  if (value.element === 'any' || value.element === 'mixed') return undefined;
  // A class can answer for itself: a difftime is not numeric.
  return value.element === element && (element !== 'number' || value.classes?.length === 0 || undefined);
}

const ofElement = (element: Element): Model => test((value) => hasElement(value, element), atomicOf(element));

function isList(value: Option): Answer {
  if (value.kind === 'list' || value.kind === 'dataset') return true;
  return isOpaque(value) || (value.kind === 'matrix' && value.element === 'mixed') ? undefined : false;
}

function isMatrix(value: Option): Answer {
  if (value.kind === 'matrix') return value.dims && value.dims.length === 2;
  return isOpaque(value) && !value.classes ? undefined : false;
}

function isVector(value: Option, call: Call): Answer {
  if (value.kind === 'vector' || value.kind === 'list' || isOpaque(value)) {
    // Any attribute but names makes it false, and attributes are not tracked.
    return value.kind === 'vector' && value.element === 'factor' && !call.has('mode') ? false : undefined;
  }
  return call.has('mode') ? undefined : false;
}

const maybeFor = (...kinds: Option['kind'][]): Model =>
  test((value) => (kinds.includes(value.kind) ? undefined : false));

export default definePackage({
  rows: {
    'is.null': ofKind(NULL),
    'is.data.frame': test((value) => value.kind === 'dataset', ANY_DATASET),
    'is.function': ofKind(ANY_FUNCTION),
    'is.environment': test(
      (value) => value.kind === 'environment' || (isOpaque(value) ? undefined : false),
      oneOf(ANY_ENVIRONMENT, object()),
    ),
    'is.list': test(isList, oneOf(listOf(), ANY_DATASET, object(), model(), matrix('mixed', null))),
    'is.matrix': test(isMatrix, matrix('mixed')),
    'is.array': test(
      (value) => value.kind === 'matrix' || (value.kind === 'vector' || isOpaque(value) ? undefined : false),
    ),
    'is.numeric': ofElement('number'),
    'is.character': ofElement('string'),
    'is.logical': ofElement('bool'),
    'is.factor': ofElement('factor'),
    'is.vector': test(isVector, undefined, 'x:shape, mode'),
    // Whether NULL is atomic changed in R 4.4.
    'is.atomic': test(
      (value) =>
        value.kind === 'vector' ||
        (value.kind === 'matrix' || value.kind === 'null' || isOpaque(value) ? undefined : false),
    ),
    'is.integer is.double is.complex is.raw is.ordered is.table': maybeFor('vector', 'matrix', 'object'),
    'is.call is.language is.name is.symbol is.expression': maybeFor('object', 'formula'),
    inherits: { signature: 'x:shape, *', test: CLASS_TEST },
  },
});
