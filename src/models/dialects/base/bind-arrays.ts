/** What `cbind` and `rbind` make of vectors and matrices. */
import {
  addCounts,
  ANY_COUNT,
  atMost,
  type Element,
  exactCount,
  type Interval,
  join,
  mapOptions,
  type Matrix,
  matrix,
  MAX_LISTED,
  MAX_MEMBERS,
  mayBeKind,
  type Names,
  NULL,
  ONE,
  optionOf,
  type Shape,
  UNREACHABLE,
  ZERO,
} from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import { commonElement } from '../../shared/coerce.js';
import { longestCount } from '../../shared/columns.js';
import { assumeAtomic, isBare, namesOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';
import { substituted } from './deparse.js';
import { askedColumn } from './frame-layout.js';
import { cellElement } from './matrices.js';

export type Axis = 0 | 1;

/** What one argument adds along the bound axis. */
interface Slab {
  readonly along: Interval;
  readonly across: Interval;
  readonly labels: Names | undefined;
  readonly acrossLabels: Names | undefined;
}

function slabOf(arg: Arg, axis: Axis, labelled: boolean): Slab {
  const shape = assumeAtomic(arg.shape);
  if (shape.kind === 'matrix' && shape.dims?.length === 2) {
    const [along, across] = [shape.dims[axis] as Interval, shape.dims[1 - axis] as Interval];
    const names = [shape.rowNames, shape.columnNames];
    const count = exactCount(along);
    const blank = count !== undefined && count <= MAX_LISTED ? new Array<string>(count).fill('') : undefined;
    return { along, across, labels: names[axis]?.length === 0 ? blank : names[axis], acrossLabels: names[1 - axis] };
  }
  if (shape.kind !== 'vector' && shape.kind !== 'list') {
    return { along: ANY_COUNT, across: ANY_COUNT, labels: undefined, acrossLabels: undefined };
  }
  const expr = substituted(arg);
  const label = arg.name || (!labelled || (arg.code && !expr) ? undefined : expr?.kind === 'name' ? expr.name : '');
  // Empty vectors are skipped. One of unknown length is taken to be like the others.
  const along: Interval = shape.length[1] === 0 ? [0, 1] : ONE;
  return {
    along,
    across: shape.length,
    labels: label === undefined || along !== ONE ? undefined : [label],
    acrossLabels: namesOf(shape),
  };
}

function boundElement(args: readonly Arg[]): Matrix['element'] {
  const types = args.map(({ shape }) =>
    optionOf(shape, 'vector')?.element === 'factor' && shape.kind === 'vector' ? 'number' : cellElement(shape),
  );
  if (types.includes('mixed')) return 'mixed';
  const common = (some: readonly Matrix['element'][]): Element => (some as Element[]).reduce(commonElement, 'bool');
  // An argument that may be NULL may not get to raise the type.
  const certain = types.filter((_, i) => !mayBeKind(args[i]?.shape ?? NULL, 'null'));
  return types.every((type) => type === types[0]) || common(certain) === common(types) ? common(types) : 'any';
}

function bindArrays(call: Call, args: readonly Arg[], axis: Axis): Shape {
  const slabs = args.map((arg) => slabOf(arg, axis, call.number('deparse.level', 1) === 1));
  const fixed = slabs.find((_, i) => optionOf(args[i]?.shape ?? NULL, 'matrix'));
  const mayBeEmpty = slabs.some((slab) => slab.across[0] === 0 && slab.along === ONE);
  // Vectors of unknown length are all empty, or none is (assumption A21).
  const someMayGo = mayBeEmpty && slabs.some((slab) => slab.across[0] > 0);
  const total = slabs.map((slab) => slab.along).reduce(addCounts, ZERO);
  // Beside nothing but empty vectors, NULL counts as one of them.
  const skipped = slabs.every((slab) => slab.across[0] === 0) ? call.dots.length - args.length : 0;
  const along = addCounts(someMayGo || (mayBeEmpty && fixed) ? atMost(total) : total, [0, skipped]);
  const matrixFirst = args.every(({ shape }) => shape.kind !== 'union');
  const across = !matrixFirst ? ANY_COUNT : (fixed?.across ?? longestCount(slabs.map((slab) => slab.across)));

  const listed = !someMayGo && skipped === 0 && total[0] <= MAX_MEMBERS;
  const labels = !listed ? undefined : allKnown(slabs.map((slab) => slab.labels))?.flat();
  const named = slabs.find((slab) => slab.acrossLabels?.length !== 0);
  const fits = named && (named === fixed || (!fixed && named.acrossLabels?.length === exactCount(across)));
  const names = [
    labels?.every((label) => label === '') ? [] : labels,
    !named ? [] : fits ? named.acrossLabels : undefined,
  ];
  const plain = args.every(({ shape }) =>
    [optionOf(shape, 'vector'), optionOf(shape, 'matrix')].every(
      (atomic) => !atomic || (atomic.classes && !atomic.classes.some((name) => ['ts', 'zoo'].includes(name))),
    ),
  );
  const timed = args.some(
    ({ shape }) => 'classes' in shape && shape.classes?.some((name) => ['ts', 'zoo'].includes(name)),
  );
  if (timed)
    return join(
      matrix(boundElement(args), undefined, { classes: undefined }),
      args.length === 1 ? (args[0] as Arg).shape : UNREACHABLE,
    );
  const details = { rowNames: names[axis], columnNames: names[1 - axis], classes: plain ? [] : undefined };
  return matrix(boundElement(args), axis === 0 ? [along, across] : [across, along], details);
}

/** The matrix that the arguments make if none of them is a table, or NULL if all are. */
export function withoutTables(call: Call, args: readonly Arg[], axis: Axis): Shape {
  const rest = args.map((arg) => ({
    name: arg.name,
    code: arg.code,
    shape:
      askedColumn(arg) ??
      (isBare(arg.shape)
        ? arg.shape
        : mapOptions(arg.shape, (option) => (option.kind === 'dataset' ? UNREACHABLE : option))),
  }));
  const cells = rest.filter(({ shape }) => shape.kind !== 'null');

  const nothing = args.every((arg) => mayBeKind(arg.shape, 'null') && !askedColumn(arg)) ? NULL : UNREACHABLE;
  return join(cells.length > 0 ? bindArrays(call, cells, axis) : UNREACHABLE, nothing);
}
