/** The library's questions about public shapes. Each is true only if it holds in every run. */
import { fromPublic } from './from-public.js';
import { joinAll } from './order.js';
import type { Members, PublicShape } from './public-shape.js';
import { toPublic } from './to-public.js';

/** A shape of one of these kinds, or a union of such. */
type ShapeOf<Kind extends PublicShape['kind']> =
  OfKind<Kind> | { readonly kind: 'union'; readonly options: readonly OfKind<Kind>[] };

type OfKind<Kind> = Extract<PublicShape, { readonly kind: Kind }>;

type ScalarKind = 'scalar-string' | 'scalar-number' | 'scalar-bool';
/** Without the length, the compiler would rule out every `vector-opaque` where `isScalarShaped` is false. */
type Scalar = OfKind<ScalarKind> | (OfKind<'vector-opaque'> & { readonly length: readonly [1, 1] });

export type ScalarShaped = Scalar | { readonly kind: 'union'; readonly options: readonly Scalar[] };
export type VectorShaped = ShapeOf<'vector-string' | 'vector-number' | 'vector-bool' | 'vector-opaque'>;
export type ListShaped = ShapeOf<'named-list' | 'list-opaque'>;
export type DatasetShaped = ShapeOf<'dataset'>;

function always(shape: PublicShape | undefined, test: (option: PublicShape) => boolean): boolean {
  if (!shape) return false;
  return shape.kind === 'union' ? shape.options.every(test) : test(shape);
}

/** A constant of length one, or an atomic vector that is known to have length one. */
export const isScalarShaped = (shape: PublicShape | undefined): shape is ScalarShaped =>
  always(shape, (option) =>
    option.kind === 'vector-opaque'
      ? option.element !== undefined && option.length?.[0] === 1 && option.length[1] === 1
      : option.kind.startsWith('scalar-'),
  );

/** One of the `vector-*` kinds. A constant scalar is not: ask `isScalarShaped`. */
export const isVectorShaped = (shape: PublicShape | undefined): shape is VectorShaped =>
  always(shape, (option) => option.kind.startsWith('vector-'));

export const isListShaped = (shape: PublicShape | undefined): shape is ListShaped =>
  always(shape, (option) => option.kind === 'named-list' || option.kind === 'list-opaque');

export const isDatasetShaped = (shape: PublicShape | undefined): shape is DatasetShaped =>
  always(shape, (option) => option.kind === 'dataset');

const own = (members: Members | undefined, name: string): PublicShape | undefined =>
  members && Object.hasOwn(members, name) ? members[name] : undefined;

function memberOf(shape: PublicShape, name: string): PublicShape | undefined {
  if (shape.kind === 'dataset') {
    return shape.columns.includes(name) ? (own(shape.columnShapes, name) ?? { kind: 'vector-opaque' }) : undefined;
  }
  return 'members' in shape ? own(shape.members, name) : undefined;
}

/** The shape at `x$a$b` for the path `['a', 'b']`, by exact names. `undefined` unless the path is surely there. */
export function resolveMemberAccess(shape: PublicShape | undefined, path: readonly string[]): PublicShape | undefined {
  const [name, ...rest] = path;
  if (!shape || name === undefined) return shape;
  if (shape.kind !== 'union') return resolveMemberAccess(memberOf(shape, name), rest);
  const found = shape.options.map((option) => resolveMemberAccess(option, path));
  return found.every((member) => member !== undefined) ? toPublic(joinAll(found.map(fromPublic))) : undefined;
}
