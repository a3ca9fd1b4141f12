/** The lattice's operations, on public shapes. */
import * as lattice from './index.js';
import { fromPublic, type PublicShape, toPublic } from './index.js';

/** Whether `b` allows every value that `a` allows. */
export const leq = (a: PublicShape, b: PublicShape): boolean => lattice.leq(fromPublic(a), fromPublic(b));

/** Whether both allow the same values. */
export const equivalent = (a: PublicShape, b: PublicShape): boolean => lattice.equivalent(fromPublic(a), fromPublic(b));

/** A shape that allows what any of these allows. */
export const join = (...shapes: readonly PublicShape[]): PublicShape =>
  toPublic(lattice.joinAll(shapes.map(fromPublic)));

/** A shape that allows what both allow. */
export const meet = (a: PublicShape, b: PublicShape): PublicShape =>
  toPublic(lattice.meet(fromPublic(a), fromPublic(b)));

/** Like `join`, but any chain of widenings stops growing. */
export const widen = (previous: PublicShape, next: PublicShape): PublicShape =>
  toPublic(lattice.widen(fromPublic(previous), fromPublic(next)));

/** The compact form that `shapeflow shapes` prints. */
export const printShape = (shape: PublicShape): string => lattice.printShape(shape);
