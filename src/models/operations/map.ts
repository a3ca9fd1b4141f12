/** Operations on the cells of vectors, matrices and tables: one result for each cell, or a few for all of them. */
import {
  allSources,
  type Dependence,
  dimensions,
  exactCount,
  INDEPENDENT,
  type Matrix,
  mayBeKind,
  mixtureOf,
  type Shape,
  type Sources,
  uniteSources,
  withAnyColumnFrom,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { type Cells, isCells, isClassless, isOpaque } from '../shared/cells.js';
import { UnmetDemand } from './demands.js';
import { operation } from './operation.js';
import { sourcesOfAll, type Traced } from './traced.js';

/** What a function needs of its operands. */
export type OperandDemand = (operands: readonly Traced[], call: Call) => UnmetDemand | undefined;

export interface Computation {
  /** The arguments whose sizes, and not whose cells, give the size of the result. */
  readonly operands: readonly Traced[];
  /** Of further arguments, which may change any cell but not the size: the branches of `ifelse`, the table of `match`. */
  readonly others?: readonly Dependence[];
  readonly needs?: readonly OperandDemand[];
  readonly result: Shape;
}

const demands = ({ operands, needs = [] }: Computation, call: Call): (UnmetDemand | undefined)[] =>
  needs.map((need) => need(operands, call));

const cellSources = ({ operands, others = [] }: Computation, except?: Traced): Sources =>
  uniteSources([
    sourcesOfAll(operands.filter((operand) => operand !== except)),
    ...others.map((other) => allSources(other)),
  ]);

const sizeSources = ({ operands }: Computation): Sources => uniteSources(operands.map(({ from }) => from.rows));

/** A method of an opaque operand is free to give any size. */
const fromAllCells = (plan: Computation): Dependence =>
  plan.operands.some(({ shape }) => isOpaque(shape))
    ? mixtureOf(cellSources(plan))
    : { ...INDEPENDENT, rest: cellSources(plan), rows: sizeSources(plan) };

/** Cell by cell, or along each column as `cumsum` does. The first table lends its names; a second is matched by position. */
export const mapElements = operation<Computation, Shape>({
  demands,
  shape: ({ result }) => result,
  dependence(plan, result) {
    const table = plan.operands.find(({ shape }) => mayBeKind(shape, 'dataset'));
    if (result.kind !== 'dataset' || table?.shape.kind !== 'dataset') return fromAllCells(plan);
    return { ...withAnyColumnFrom(table.from, cellSources(plan, table)), rows: sizeSources(plan) };
  },
});

/** A statistic of all cells, or of each row or column. */
export const reduceCells = operation<Computation, Shape>({
  demands,
  shape: ({ result }) => result,
  dependence: fromAllCells,
});

/** An operand with a class may bring a method that takes anything. */
const isBareCells = (shape: Shape): shape is Cells => isCells(shape) && isClassless(shape);

export const noText: OperandDemand = (operands, call) => {
  const text = operands.find(({ shape }) => isBareCells(shape) && shape.element === 'string');
  if (!text || !operands.every(({ shape }) => isBareCells(shape))) return undefined;
  return new UnmetDemand('incompatible-types', `\`${call.name}\` needs numbers, but is given text`, {
    subject: text.arg,
  });
};

const describeSize = ({ dims = [] }: Matrix): string => dims.map((extent) => exactCount(extent) ?? '?').join(' x ');

export const sameDimensions: OperandDemand = ([left, right], call) => {
  const [a, b] = [left?.shape, right?.shape];
  if (a?.kind !== 'matrix' || b?.kind !== 'matrix' || !isClassless(a) || !isClassless(b)) return undefined;
  if (dimensions.meet(a.dims, b.dims) !== null) return undefined;
  const sizes = `${describeSize(a)} and ${describeSize(b)}`;
  return new UnmetDemand(
    'non-conformable',
    `non-conformable arrays: \`${call.name}\` needs equal dimensions, not ${sizes}`,
  );
};
