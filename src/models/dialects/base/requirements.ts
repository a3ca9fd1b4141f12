/** What base functions demand of their arguments, beyond what the operations do. */
import { type Dataset, exactCount, type Interval, lengthOf, numbersOf, type Shape } from '../../../../lattice/index.js';
import { isCallTo, nameOrString } from '../../../flowr/walk.js';
import { plural } from '../../../project/printable.js';
import type { Call } from '../../call.js';
import type { Model, Requirement } from '../../model.js';
import { differingSizes } from '../../operations/bind.js';
import { insistOn, UnmetDemand } from '../../operations/demands.js';
import { compound, type CompoundTraits } from '../../operations/operation.js';
import type { Traced } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';
import { followsPlainRules, wrongLength } from './failures.js';

/** A row that meets its requirements before it gives a result. */
export const requiring = (
  requirements: readonly Requirement[],
  traits: CompoundTraits,
  run: (call: Call) => Traced | Shape,
): Model =>
  compound(traits, (call) => {
    for (const requirement of requirements) insistOn(requirement(call));
    return run(call);
  });

const isFlat = (shape: Shape): boolean => shape.kind === 'vector' && followsPlainRules(shape);

export const isFrame = (shape: Shape): shape is Dataset =>
  shape.kind === 'dataset' && shape.flavor === 'data.frame' && !shape.classes?.length;

function extentOf(shape: Shape, axis: number): Interval | undefined {
  if (isFrame(shape)) return axis === 0 ? shape.rows : lengthOf(shape);
  return shape.kind === 'matrix' && isClassless(shape) && shape.dims?.length === 2 ? shape.dims[axis] : undefined;
}

const countOf = (extent: Interval | undefined): number | undefined => extent && exactCount(extent);
const NOUNS = ['row', 'column'] as const;

/** The rows that a value brings to a table, if no method can make it fit where R's own rules do not. */
export const plainRowsOf = (shape: Shape): Interval | undefined =>
  isFlat(shape) ? lengthOf(shape) : extentOf(shape, 0);

const onlyVector = (call: Call): UnmetDemand =>
  new UnmetDemand('wrong-dimensions', `\`${call.name}\` needs rows and columns, but gets a vector`);

export const needsColumns: Requirement = (call) => (isFlat(call.shape('x')) ? onlyVector(call) : undefined);

export function marginsExist(call: Call): UnmetDemand | undefined {
  const source = call.shape('X');
  // What `table` and `tapply` give is a vector with one dimension; a column, or a slice of a matrix, has none.
  const written = call.arg('X')?.code?.expr;
  const isSlice = isCallTo(written, '[') && written.args.length > 2;
  const isColumn = isCallTo(written, '$') && call.peek(nameOrString(written.args[0]?.value) ?? '')?.kind === 'dataset';
  const beyondFirst = numbersOf(call.shape('MARGIN'))?.some((margin) => margin >= 2);
  if (isFlat(source) && (isSlice || isColumn || beyondFirst)) return onlyVector(call);
  const rank = source.kind === 'matrix' && isClassless(source) ? source.dims?.length : undefined;
  const beyond = numbersOf(call.shape('MARGIN'))?.find((margin) => rank !== undefined && margin >= rank + 1);
  return beyond === undefined
    ? undefined
    : new UnmetDemand(
        'wrong-dimensions',
        `margin ${beyond} is asked for, but the array has ${plural(rank ?? 0, 'dimension')}`,
      );
}

/** `sapply(d, mean(x))` passes a result. For a bare name, R would look further for a function. */
export function takesFunction(call: Call): UnmetDemand | undefined {
  const subject = call.arg('FUN');
  const computed =
    subject?.code?.expr.kind === 'call' && subject.shape.kind === 'vector' && subject.shape.element === 'number';
  return computed
    ? new UnmetDemand('call-non-function', `\`${call.name}\` needs a function, but gets numbers`, { subject })
    : undefined;
}

export function isSquare(call: Call): UnmetDemand | undefined {
  const source = call.shape('x');
  const [rows, columns] = [0, 1].map((axis) => countOf(extentOf(source, axis)));
  return source.kind === 'matrix' && rows && columns && rows !== columns
    ? new UnmetDemand('non-conformable', `\`${call.name}\` needs a square matrix, but gets ${rows} x ${columns}`)
    : undefined;
}

const givenLabels = (call: Call, formal = 'value'): number | undefined =>
  isFlat(call.shape(formal)) ? exactCount(lengthOf(call.shape(formal))) : undefined;

/** Too few names are filled up with NA. */
export function namesFit(call: Call, object = 'x', labels = 'value'): UnmetDemand | undefined {
  const [target, given] = [call.shape(object), givenLabels(call, labels)];
  const most = isFlat(target) || isFrame(target) ? lengthOf(target)[1] : Infinity;
  const noun = target.kind === 'dataset' ? 'column' : 'element';
  return given !== undefined && given > most ? wrongLength(call, given, plural(most, noun)) : undefined;
}

export const labelsFit =
  (axis: 0 | 1): Requirement =>
  (call) => {
    const [target, given] = [call.shape('x'), givenLabels(call)];
    if (!given) return undefined;
    if (axis === 1 && target.kind === 'dataset') return namesFit(call);
    const count = countOf(extentOf(target, axis));
    if (count && count !== given) return wrongLength(call, given, plural(count, NOUNS[axis]));
    return axis === 1 ? needsColumns(call) : undefined;
  };

export function cellsFit(call: Call): UnmetDemand | undefined {
  const [target, extents] = [call.shape('x'), numbersOf(call.shape('value'))];
  const count = isFlat(target) ? exactCount(lengthOf(target)) : undefined;
  const cells = extents?.length && extents.every(Number.isInteger) ? extents.reduce((a, b) => a * b, 1) : undefined;
  return count !== undefined && cells !== undefined && cells !== count
    ? new UnmetDemand('replacement-length', `the dimensions hold ${plural(cells, 'cell')}, but the vector has ${count}`)
    : undefined;
}

/** Matrices that are bound along one axis must agree on the other. */
export function matricesConform(call: Call, shared: 0 | 1): UnmetDemand | undefined {
  const shapes = call.dots.map(({ shape }) => shape);
  if (!shapes.every((shape) => isFlat(shape) || (shape.kind === 'matrix' && extentOf(shape, shared)))) return undefined;
  const sizes = shapes.map((shape) => countOf(extentOf(shape, shared))).filter((size) => size !== undefined);
  return new Set(sizes).size > 1 ? differingSizes(call, NOUNS[shared], sizes) : undefined;
}
