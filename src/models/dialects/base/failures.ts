/** The errors that reading and replacing share. */
import {
  constant,
  type Constant,
  type Dataset,
  exactCount,
  type Interval,
  isAmong,
  lengthOf,
  type List,
  type Matrix,
  type Names,
  type Option,
  type Shape,
  UNREACHABLE,
  type Vector,
} from '../../../../lattice/index.js';
import { plural } from '../../../project/printable.js';
import type { Call } from '../../call.js';
import { UnmetDemand } from '../../operations/demands.js';
import { anyOf, type Traced } from '../../operations/traced.js';
import { namesIn, type Subscript } from './subscript.js';

/** Classes whose methods index in their own way. */
const SELF_INDEXING = ['zoo', 'xts', 'Surv', 'pseries', 'vctrs_vctr', 'mcmc', 'fractions', 'noquote', 'raster'];
const PLAINLY_INDEXED = [
  'factor',
  'ordered',
  'Date',
  'POSIXct',
  'POSIXt',
  'ts',
  'mts',
  'matrix',
  'array',
  'table',
  'xtabs',
  'summaryDefault',
];

export const indexesItself = (value: Vector | Matrix): boolean =>
  value.classes?.some((name) => SELF_INDEXING.includes(name)) === true;

/** No method can make an access work that R's own rules reject. */
export const followsPlainRules = (value: Vector | Matrix): boolean =>
  value.classes?.every((name) => PLAINLY_INDEXED.includes(name)) ??
  (value.element === 'factor' || value.element === 'date');

export const failOnFunction = (call: Call): Shape =>
  call.fail(
    'index-function',
    "this is a function, which cannot be indexed (object of type 'closure' is not subsettable)",
  );

export function failOnDimensions(call: Call, value: Vector | List | Matrix | Dataset, given: number): Shape {
  if ((value.kind === 'vector' || value.kind === 'matrix') && !followsPlainRules(value)) return call.unknown();
  // An empty replacement is ignored by dates and by empty objects, whatever the indices.
  const ignores = lengthOf(value)[0] === 0 || (value.kind === 'vector' && value.element === 'date');
  if (ignores && lengthOf(call.shape('value', constant(1)))[0] === 0) return value;
  // A column of unknown type may be a matrix after all.
  if (value.kind === 'list' && value.fields.entries.length === 0 && value.fields.rest.kind === 'unknown')
    return call.unknown();
  const rank = value.kind === 'matrix' ? value.dims?.length : value.kind === 'dataset' ? 2 : undefined;
  const has =
    rank === undefined ? `a ${value.kind} has no rows and columns` : `the object has ${plural(rank, 'dimension')}`;
  return call.fail('wrong-dimensions', `incorrect number of dimensions: ${given} indices are given, but ${has}`);
}

export const positionBeyond = (index: Subscript, count: number): Constant | undefined =>
  index.kind === 'number' ? index.values?.find((value) => Math.trunc(Number(value)) > count) : undefined;

/** Reports an index that surely lies outside an extent that cannot grow. */
export function failOnBounds(
  call: Call,
  index: Subscript,
  extent: Interval,
  names: Names | undefined,
  noun: string,
): Shape | undefined {
  const name = names && namesIn(index)?.find((candidate) => !isAmong(names, candidate));
  if (name !== undefined) {
    return call.fail('out-of-bounds', `subscript out of bounds: no ${noun} is named \`${name}\``, {
      name,
      available: names,
    });
  }
  const beyond = positionBeyond(index, extent[1]);
  if (beyond === undefined) return undefined;
  const size = `${exactCount(extent) === undefined ? 'at most ' : ''}${plural(extent[1], noun)}`;
  return call.fail('out-of-bounds', `subscript out of bounds: ${noun} ${String(beyond)} is asked for, of ${size}`);
}

export const wrongLength = (call: Call, given: number, needed: string): UnmetDemand =>
  new UnmetDemand('replacement-length', `the replacement has ${plural(given, 'value')}, for ${needed}`, {
    subject: call.arg('value'),
  });

export function failOnLength(call: Call, given: number, needed: string): Shape {
  const { rule, message, details } = wrongLength(call, given, needed);
  return call.fail(rule, message, details);
}

/** Runs `access` on each alternative. What it reports counts only if no alternative completes. */
export function tryOptions(call: Call, shape: Shape, access: (call: Call, option: Option) => Traced): Traced | Shape {
  if (shape.kind === 'unknown' || shape.kind === 'unreachable') return shape;
  if (shape.kind !== 'union') return access(call, shape);
  const quiet = Object.assign(Object.create(call) as Call, { fail: () => UNREACHABLE, warn: () => undefined });
  const attempt = (option: Option): Traced[] => {
    try {
      return [access(quiet, option)];
    } catch (error) {
      if (error instanceof UnmetDemand) return [];
      throw error;
    }
  };
  const result = anyOf(call, shape.options.flatMap(attempt));
  return result.shape.kind === 'unreachable'
    ? anyOf(
        call,
        shape.options.map((option) => access(call, option)),
      )
    : result;
}
