import type { Affixes } from './affixes.js';
import type { Distinct, StrayText } from './distinct.js';
import type { Handle, Handles } from './handles.js';
import type { Dimensions, Interval } from './interval.js';

/**
 * A claim about every value that an expression can take. This is the working form, one variant per family;
 * json.ts maps it to the finer public kinds. An optional property that is absent claims nothing.
 */
export type Shape = Unknown | Unreachable | Union | Option;

/** What a union can hold: at most one of each kind. */
export type Option = Null | Vector | List | Dataset | Matrix | Func | Formula | Environment | Classed;

/** `date` covers Date and POSIXct; `any` is any atomic type, complex and raw included. */
export type Element = 'string' | 'number' | 'bool' | 'factor' | 'date' | 'any';
export type Constant = string | number | boolean;
export type Flavor = 'data.frame' | 'tibble' | 'data.table';

/** A list of names that is known exactly. Empty means that there are none. */
export type Names = readonly string[];

/** The parts of a shape that can be private. `names` covers row names and the names of a list's members. */
export const PRIVATE = { contents: 1, levels: 2, names: 4, columnNames: 8, size: 16, classes: 32 } as const;

export interface Marked {
  /** The sum of the `PRIVATE` parts that no output may show. Outside the order. */
  readonly private?: number;
}

export interface Unknown {
  readonly kind: 'unknown';
  readonly reason: string;
  /** The node at which knowledge was lost. */
  readonly at?: number;
  /** The name is undefined in the source; if nothing else defines it either, it is this library function. */
  readonly fallback?: Handle;
}

export interface Unreachable {
  readonly kind: 'unreachable';
}

export interface Null extends Marked {
  readonly kind: 'null';
}

/** Atomic, with fewer than two dimensions. */
export interface Vector extends Marked {
  readonly kind: 'vector';
  readonly element: Element;
  readonly length: Interval;
  /** Never empty, and never holding NA, NaN or an infinity. */
  readonly values?: readonly Constant[];
  readonly affixes?: Affixes;
  /** Set and read these two with contents.ts. A row of the model table drops them unless it has a trait for them. */
  readonly distinct?: Distinct;
  readonly strayText?: StrayText;
  readonly names?: Names;
  /** The class attribute: `ts`, `table`, a class of the script's own. */
  readonly classes?: Names;
  readonly levels?: Names;
  /** As for a matrix, of a table with one dimension. */
  readonly margins?: Names;
  /** The path that a connection or each string stands for, where the value cannot be claimed: see `sketchOf`. */
  readonly standsFor?: string;
}

export interface Field {
  /** Empty for an unnamed member, which only exact fields list. */
  readonly name: string;
  readonly shape: Shape;
  /** May be absent. */
  readonly optional?: boolean;
}

/** The members of a list or the columns of a dataset. Build and change them with fields.ts only. */
export interface Fields {
  readonly entries: readonly Field[];
  /** The entries are all there is, in this order. */
  readonly exact: boolean;
  /** The shape of every member that `entries` does not describe; `unreachable` when there are none. */
  readonly rest: Shape;
  /** The only names that those may have. They are values of data, and are never shown. */
  readonly otherNames?: Names;
  /** How many shapes these fields hold and how deeply, to keep both bounded. */
  readonly weight: number;
  readonly depth: number;
}

/** A list without a class. */
export interface List extends Marked {
  readonly kind: 'list';
  readonly fields: Fields;
  readonly length: Interval;
}

export interface Dataset extends Marked {
  readonly kind: 'dataset';
  /** Column shapes say nothing of length, and of contents only the distinct values: `columnOf` adds the rows. */
  readonly fields: Fields;
  readonly rows: Interval;
  readonly flavor?: Flavor;
  /** dplyr's grouping columns. */
  readonly groups?: Names;
  /** Classes in front of the flavor's own: `sf`, `pdata.frame`, `rowwise_df`. */
  readonly classes?: Names;
  /** Which tables in memory this may be, for changes by reference. The interpreter's own; outside the order. */
  readonly identities?: readonly number[];
}

export interface Matrix extends Marked {
  readonly kind: 'matrix';
  /** `mixed` also allows a list with dimensions. */
  readonly element: Element | 'mixed';
  readonly dims?: Dimensions;
  readonly rowNames?: Names;
  readonly columnNames?: Names;
  /** What an array or a contingency table calls each of its dimensions, as the code spells it; `''` for no name. */
  readonly margins?: Names;
  readonly classes?: Names;
}

export interface Func extends Marked {
  readonly kind: 'function';
  readonly targets?: Handles;
}

export interface Formula extends Marked {
  readonly kind: 'formula';
  readonly code?: Handle;
}

export interface Environment extends Marked {
  readonly kind: 'environment';
  readonly targets?: Handles;
  readonly classes?: Names;
}

/** A fitted model, or any other S3 list, S4, R6 or language object. */
export interface Classed extends Marked {
  readonly kind: 'model' | 'object';
  readonly classes?: Names;
  /** List members, or S4 slots. */
  readonly fields: Fields;
  /** What models remember for later calls, such as a fit's formula and data. Not reachable by `$`. */
  readonly attributes: Fields;
  /** The expression, for quoted code. */
  readonly code?: Handle;
}

export interface Union {
  readonly kind: 'union';
  readonly options: readonly Option[];
}

/** Among a table's identities: it may also be some other table. */
export const OTHER_TABLE = 0;

export const UNREACHABLE: Unreachable = { kind: 'unreachable' };
export const NULL: Null = { kind: 'null' };

export const unknown = (reason: string): Unknown => ({ kind: 'unknown', reason });
