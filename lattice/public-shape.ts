/** Shapes as the library and the JSON output give them. docs/reference/shapes.md explains each kind. */
import type { Affixes } from './affixes.js';
import type { HandleLabel } from './handles.js';
import type { Element, Flavor } from './shape.js';

/** `[min, max]`; `null` is no upper bound. */
export type Range = readonly [number, number | null];
export type Members = Readonly<Record<string, PublicShape>>;

/** A class attribute; `null` where it is not known, and absent where there is none to speak of. */
type ClassClaim = readonly string[] | null;

interface ConstantDetails {
  /** The elements' names; `null` where they are not known. */
  readonly names?: readonly string[] | null;
  readonly class?: ClassClaim;
}

export interface MemberDetails {
  /** Members that are surely there. */
  readonly members?: Members;
  /** Members that may be there. */
  readonly optionalMembers?: Members;
  /** The shape of all members that are not listed. Absent: anything, unless `names` is given. */
  readonly otherMembers?: PublicShape;
  /** All names in order, `""` for an unnamed member, where they are known exactly. Empty where no member has one. */
  readonly names?: readonly string[];
  /** The members by position, where `members` cannot tell them apart. */
  readonly items?: readonly PublicShape[];
}

export interface PublicDataset {
  readonly kind: 'dataset';
  readonly columns: readonly string[];
  readonly complete: boolean;
  readonly columnShapes?: Members;
  readonly optionalColumns?: readonly string[];
  /** The shape of the columns that are not listed; `unreachable` when there are none. */
  readonly otherColumns?: PublicShape;
  readonly rows?: Range;
  readonly flavor?: Flavor;
  readonly groups?: readonly string[] | null;
  readonly class?: ClassClaim;
}

export interface OpaqueVector {
  readonly kind: 'vector-opaque';
  readonly element?: Element;
  readonly length?: Range;
  readonly names?: readonly string[];
  readonly class?: ClassClaim;
  readonly levels?: readonly string[];
  readonly affixes?: Affixes;
  /** Without `element`: false when NULL is ruled out. */
  readonly nullable?: false;
}

export interface PublicMatrix {
  readonly kind: 'matrix';
  readonly element?: Element;
  readonly dims?: readonly Range[];
  readonly rowNames?: readonly string[];
  readonly columnNames?: readonly string[];
  readonly class?: ClassClaim;
}

export type PublicShape =
  | ({ readonly kind: 'scalar-string'; readonly value: string } & ConstantDetails)
  | ({ readonly kind: 'scalar-number'; readonly value: number } & ConstantDetails)
  | ({ readonly kind: 'scalar-bool'; readonly value: boolean } & ConstantDetails)
  | ({ readonly kind: 'vector-string'; readonly values: readonly string[] } & ConstantDetails)
  | ({ readonly kind: 'vector-number'; readonly values: readonly number[] } & ConstantDetails)
  | ({ readonly kind: 'vector-bool'; readonly values: readonly boolean[] } & ConstantDetails)
  | OpaqueVector
  | { readonly kind: 'named-list'; readonly members: Members; readonly names?: readonly string[] }
  | ({ readonly kind: 'list-opaque'; readonly element?: PublicShape; readonly length?: Range } & MemberDetails)
  | PublicDataset
  | PublicMatrix
  | { readonly kind: 'function'; readonly definitions?: readonly HandleLabel[] }
  | { readonly kind: 'null' }
  | { readonly kind: 'formula' }
  | { readonly kind: 'environment'; readonly class?: readonly string[] }
  | ({
      readonly kind: 'model' | 'object';
      readonly class?: readonly string[];
      readonly inherits?: readonly string[];
    } & MemberDetails)
  | { readonly kind: 'union'; readonly options: readonly PublicShape[] }
  | { readonly kind: 'unknown'; readonly reason: string }
  | { readonly kind: 'unreachable' };
