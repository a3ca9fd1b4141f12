/** What base functions require of their arguments, checked before their rows give a result. */
import { exactCount, exactNames, type Interval, lengthOf, numbersOf, type Shape } from '../../../../lattice/index.js';
import { isCallTo, nameOrString } from '../../../flowr/walk.js';
import { plural } from '../../../project/printable.js';
import type { Arg, Call } from '../../call.js';
import type { Rows } from '../../model.js';
import { failOnMissingColumn, rowCountOf } from '../../shared/columns.js';
import { isPlain } from '../../shared/items.js';
import { failOnLength, followsPlainRules } from './failures.js';

/** Gives the failure, if the call must fail. */
type Requirement = (call: Call) => Shape | undefined;

const isFlat = (shape: Shape): boolean => shape.kind === 'vector' && followsPlainRules(shape);
const isFrame = (shape: Shape): boolean =>
  shape.kind === 'dataset' && shape.flavor === 'data.frame' && !shape.classes?.length;

function extentOf(shape: Shape, axis: number): Interval | undefined {
  if (isFrame(shape)) return axis === 0 ? rowCountOf(shape) : lengthOf(shape);
  return shape.kind === 'matrix' && isPlain(shape) && shape.dims?.length === 2 ? shape.dims[axis] : undefined;
}

const countOf = (extent: Interval | undefined): number | undefined => extent && exactCount(extent);
const NOUNS = ['row', 'column'] as const;

const failOnVector = (call: Call): Shape =>
  call.fail('wrong-dimensions', `\`${call.name}\` needs rows and columns, but gets a vector`);

const needsColumns: Requirement = (call) => (isFlat(call.shape('x')) ? failOnVector(call) : undefined);

function marginsExist(call: Call): Shape | undefined {
  const source = call.shape('X');
  // What `table` and `tapply` give is a vector with one dimension; a column, or a slice of a matrix, has none.
  const written = call.arg('X')?.code?.expr;
  const isSlice = isCallTo(written, '[') && written.args.length > 2;
  const isColumn =
    isCallTo(written, '$') && call.lookup(nameOrString(written.args[0]?.value) ?? '')?.kind === 'dataset';
  const beyondFirst = numbersOf(call.shape('MARGIN'))?.some((margin) => margin >= 2);
  if (isFlat(source) && (isSlice || isColumn || beyondFirst)) return failOnVector(call);
  const rank = source.kind === 'matrix' && isPlain(source) ? source.dims?.length : undefined;
  const beyond = numbersOf(call.shape('MARGIN'))?.find((margin) => rank !== undefined && margin >= rank + 1);
  return beyond === undefined
    ? undefined
    : call.fail(
        'wrong-dimensions',
        `margin ${beyond} is asked for, but the array has ${plural(rank ?? 0, 'dimension')}`,
      );
}

/** `sapply(d, mean(x))` passes a result. For a bare name, R would look further for a function. */
function takesFunction(call: Call): Shape | undefined {
  const subject = call.arg('FUN');
  const computed =
    subject?.code?.expr.kind === 'call' && subject.shape.kind === 'vector' && subject.shape.element === 'number';
  return computed
    ? call.fail('call-non-function', `\`${call.name}\` needs a function, but gets numbers`, { subject })
    : undefined;
}

function isSquare(call: Call): Shape | undefined {
  const source = call.shape('x');
  const [rows, columns] = [0, 1].map((axis) => countOf(extentOf(source, axis)));
  return source.kind === 'matrix' && rows && columns && rows !== columns
    ? call.fail('non-conformable', `\`${call.name}\` needs a square matrix, but gets ${rows} x ${columns}`)
    : undefined;
}

const givenLabels = (call: Call): number | undefined =>
  isFlat(call.shape('value')) ? exactCount(lengthOf(call.shape('value'))) : undefined;

/** Too few names are filled up with NA. */
function namesFit(call: Call): Shape | undefined {
  const [target, given] = [call.shape('x'), givenLabels(call)];
  const most = isFlat(target) || isFrame(target) ? lengthOf(target)[1] : Infinity;
  const noun = target.kind === 'dataset' ? 'column' : 'element';
  return given !== undefined && given > most ? failOnLength(call, given, plural(most, noun)) : undefined;
}

const labelsFit =
  (axis: 0 | 1): Requirement =>
  (call) => {
    const [target, given] = [call.shape('x'), givenLabels(call)];
    if (!given) return undefined;
    if (axis === 1 && target.kind === 'dataset') return namesFit(call);
    const count = countOf(extentOf(target, axis));
    if (count && count !== given) return failOnLength(call, given, plural(count, NOUNS[axis]));
    return axis === 1 ? needsColumns(call) : undefined;
  };

function cellsFit(call: Call): Shape | undefined {
  const [target, extents] = [call.shape('x'), numbersOf(call.shape('value'))];
  const count = isFlat(target) ? exactCount(lengthOf(target)) : undefined;
  const cells = extents?.length && extents.every(Number.isInteger) ? extents.reduce((a, b) => a * b, 1) : undefined;
  return count !== undefined && cells !== undefined && cells !== count
    ? call.fail('replacement-length', `the dimensions hold ${plural(cells, 'cell')}, but the vector has ${count}`)
    : undefined;
}

function failOnSizes(call: Call, noun: string, sizes: readonly number[], subject: Arg | undefined): Shape {
  const message = `the arguments of \`${call.name}\` have differing numbers of ${noun}s: ${[...new Set(sizes)].join(', ')}`;
  return call.fail('non-conformable', message, { subject });
}

/** The parts of a data frame are recycled only a whole number of times. */
function partsRecycle(call: Call): Shape | undefined {
  const sizes = call.dots.map(({ shape }) => countOf(isFlat(shape) ? lengthOf(shape) : extentOf(shape, 0)));
  if (!sizes.every((size): size is number => Boolean(size))) return undefined;
  const most = sizes.reduce((a, b) => Math.max(a, b), 0);
  const odd = sizes.findIndex((size) => most % size !== 0);
  return odd < 0 ? undefined : failOnSizes(call, 'row', sizes, call.dots[odd]);
}

/** `rbind` matches the columns of data frames by name, and passes over those without rows. */
function framesStack(call: Call): Shape | undefined {
  const [first, ...others] = call.dots;
  const filled = (arg: Arg | undefined): boolean => arg !== undefined && (extentOf(arg.shape, 0)?.[0] ?? 0) > 0;
  const data = filled(first) && first?.shape.kind === 'dataset' ? first.shape : undefined;
  const columns = data && exactNames(data.fields);
  if (!data || !columns?.length) return undefined;
  for (const other of others.filter(filled)) {
    const names = other.shape.kind === 'dataset' ? exactNames(other.shape.fields) : undefined;
    if (!names?.length) continue;
    if (names.length !== columns.length) return failOnSizes(call, 'column', [columns.length, names.length], other);
    const failure = failOnMissingColumn(call, data, names, first);
    if (failure) return failure;
  }
  return undefined;
}

const partsBind =
  (axis: 0 | 1, frames: Requirement): Requirement =>
  (call) => {
    const shapes = call.dots.map(({ shape }) => shape);
    if (!shapes.every((shape) => isFlat(shape) || extentOf(shape, axis))) return undefined;
    if (shapes.some(isFrame) || call.name.endsWith('.data.frame')) return frames(call);
    const sizes = shapes.map((shape) => countOf(extentOf(shape, axis))).filter((size) => size !== undefined);
    return new Set(sizes).size > 1 ? failOnSizes(call, NOUNS[axis], sizes, undefined) : undefined;
  };

const REQUIREMENTS: Readonly<Record<string, Requirement>> = {
  apply: (call) => marginsExist(call) ?? takesFunction(call),
  lapply: takesFunction,
  sapply: takesFunction,
  tapply: takesFunction,
  rowSums: needsColumns,
  colSums: needsColumns,
  rowMeans: needsColumns,
  colMeans: needsColumns,
  det: isSquare,
  'names<-': namesFit,
  'rownames<-': labelsFit(0),
  'row.names<-': labelsFit(0),
  'colnames<-': labelsFit(1),
  'dim<-': cellsFit,
  'data.frame': partsRecycle,
  cbind: partsBind(0, partsRecycle),
  'cbind.data.frame': partsBind(0, partsRecycle),
  rbind: partsBind(1, framesStack),
  'rbind.data.frame': partsBind(1, framesStack),
};

export const withRequirements = (rows: Rows): Rows =>
  Object.fromEntries(
    Object.entries(rows).map(([key, model]) => {
      const { result } = model;
      if (!result || !key.split(/\s+/).some((name) => Object.hasOwn(REQUIREMENTS, name))) return [key, model];
      const checked = (call: Call): Shape =>
        REQUIREMENTS[call.name]?.(call) ?? (typeof result === 'function' ? result(call) : result);
      return [key, { ...model, result: checked }];
    }),
  );
