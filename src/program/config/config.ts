/** What users can configure, in shapeflow.config.json or through the library. docs/reference/configuration.md explains it. */
import type { PublicShape } from '../../../lattice/index.js';
import type { Effect } from '../../models/model.js';
import type { StepKind } from '../../models/step.js';
import type { DeclaredData } from '../../project/declared-data.js';

export interface UserStep {
  readonly kind: StepKind;
  /** The formal that holds the object operated on. Default: the first. */
  readonly subject?: string;
  /** For each of the step's params, the formal that holds it. */
  readonly params?: Readonly<Record<string, string>>;
}

/** Names of columns, or the formal that gives them. */
export type UserColumns = readonly string[] | string;

/** One thing that a function does to its table. docs/reference/configuration.md says which fields each takes. */
export interface UserOperation {
  readonly do:
    | 'keep-rows'
    | 'sort-rows'
    | 'set-columns'
    | 'pick-columns'
    | 'drop-columns'
    | 'rename-columns'
    | 'aggregate'
    | 'join';
  readonly columns?: UserColumns;
  readonly by?: UserColumns;
  readonly from?: UserColumns;
  readonly to?: UserColumns;
  readonly type?: 'string' | 'number' | 'bool' | 'factor' | 'date';
  /** The formal that holds the other table. */
  readonly with?: string;
  readonly keep?: 'inner' | 'left' | 'right' | 'full' | 'semi' | 'anti';
}

/** What one function of a package does. */
export interface UserModel {
  /** R's formals in order, without defaults, each with its evaluation and roles: `data, ...:masked`. */
  readonly signature: string;
  /** A shape, or `{"sameAs": FORMAL}` for the structure of an argument. Default: `unknown`. */
  readonly result?: PublicShape | { readonly sameAs: string };
  /** In place of `result`: what it does to its table, in order. */
  readonly operations?: readonly UserOperation[];
  /** The kind of pipeline step that it is, or `{kind, subject?, params?}`. */
  readonly step?: StepKind | UserStep;
  /** What else the call does. */
  readonly effects?: readonly Effect[];
  /** The formal that holds the path of a file that it reads, for the inventory and the run order. */
  readonly reads?: string;
  /** The formal that holds the path of a file that it writes. */
  readonly writes?: string;
}

/** By package, then by function. A key may hold several function names apart by spaces. */
export type UserModels = Readonly<Record<string, Readonly<Record<string, UserModel>>>>;

export interface Config {
  /** What the functions of your own packages do. */
  readonly models?: UserModels;
  /** The columns of data files that cannot be shipped. */
  readonly data?: DeclaredData;
  /** Functions, as `name` or `package::name`, for which a list that is filled and handed over counts as data. */
  readonly paramBagConsumers?: readonly string[];
  /** For each rule of `check`, by name: `off`, `warning` or `error`. */
  readonly rules?: Readonly<Record<string, 'off' | 'warning' | 'error'>>;
}
