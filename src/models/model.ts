/** One row of the model table. The interpreter, the recognizer and the function properties all read it. */
import type { Option, Shape } from '../../lattice/index.js';
import type { Call, FindingDetails } from './call.js';
import type { FindingRule } from './generated/finding-rules.js';
import type { Intrinsic } from './intrinsic.js';
import type { Signature } from './signature.js';
import type { StepRule } from './step.js';
import type { Trait } from './trait.js';

/** What a call does besides giving its result. The words are those of `inspect-fn-props`. */
export const EFFECTS = [
  'throws',
  'invisible',
  'generic',
  'scope',
  'non-deterministic',
  'ambient',
  'configures',
  'ffi',
  'lang',
  'concurrent',
  'random',
  'seeds',
  'file',
  'temp-file',
  'network',
  'process',
  'asks-user',
  'command-line',
  'draws-graphics',
  'database',
  'reads',
  'writes',
  'prints',
  'eval',
  'html',
  'javascript',
] as const;

export type Effect = (typeof EFFECTS)[number];

export interface Model {
  /**
   * The formals that have roles, and `*` for the others as R has them: `'FUN:callee, *'`. Without `*`, all formals in
   * order, for a function without facts or a row that reads further arguments from its `...`. See signature.ts.
   */
  readonly signature: string;
  /**
   * The value of the call. A function is run once for each alternative of arguments that are small unions, and the
   * answers are joined. Absent: unknown, or decided by `intrinsic` or `test`.
   */
  readonly result?: Shape | ((call: Call) => Shape);
  readonly effects?: readonly Effect[];
  /** The pipeline primitive that the call is. */
  readonly step?: StepRule;
  /** For `is.null` and its like: gives the result, and narrows the first argument where the call is a condition. */
  readonly test?: TypeTest;
  /** Control flow and reflection, which only the interpreter can do. */
  readonly intrinsic?: Intrinsic;
  /** `result` goes through operations. Set by `row` and `compound`. */
  readonly operates?: boolean;
  /** The signature lists all of R's formals, so that any other argument is an error. */
  readonly strict?: boolean;
  /** `result` wants its unions whole. */
  readonly wholeUnions?: boolean;
  /** The result is, or is taken out of, an argument without a copy, so a data.table stays shared. */
  readonly sharesArgument?: boolean;
  /** Under `do.call` with an unknown number of arguments, the columns depend neither on their number nor their names. */
  readonly stacksRows?: boolean;
}

export interface TypeTest {
  holds(value: Option, call: Call): boolean | undefined;
  /** The value of a call that asks for something other than the answer. */
  readonly instead?: (call: Call) => Shape | undefined;
  /** What an unknown value is once the test has held. */
  readonly implies?: Shape | ((call: Call) => Shape | undefined);
}

/** Gives what is wrong with the call, if R refuses it in every run. */
export type Requirement = (call: Call) => Refusal | undefined;

export interface Refusal {
  readonly rule: FindingRule;
  readonly message: string;
  readonly details: FindingDetails;
}

/** Rows by name. A key may hold several names apart by spaces. `generic.class` is a method: see `ModelTable.method`. */
export type Rows = Readonly<Record<string, Model>>;

/** What one file of packages/ says of the package after which it, or its folder, is named. */
export interface PackagePart {
  readonly rows?: Rows;
  /**
   * What a call must meet before its row runs, keyed as `rows` are; `*` stands for each of the package's rows. For what
   * one function asks beyond its operation.
   */
  readonly demands?: Readonly<Record<string, readonly Requirement[]>>;
  /** The functions that have each trait, apart by spaces. One without a row can have them too. */
  readonly traits?: Readonly<Partial<Record<Trait, string>>>;
  /** Datasets and constants that are visible while the package is attached. */
  readonly value?: (name: string) => Shape | undefined;
  /**
   * Functions whose rows are those of other packages, by package, beyond what the generated facts tell. Among them are
   * those that mask a function, and do the same for all but their own package's objects.
   */
  readonly reexports?: Readonly<Record<string, readonly string[]>>;
  /** What `library()` attaches before it, beyond what the generated facts tell. */
  readonly attaches?: readonly string[];
  /** While it is not attached, its names yield to those of other packages. */
  readonly secondary?: boolean;
}

/** A part whose type tells which intrinsics its rows name. `named` never has a value. */
export interface TaggedPart<I> extends PackagePart {
  readonly named?: I;
}

/** The default export of such a file. A row whose type allows any intrinsic names none. */
export const definePackage = <I extends Intrinsic = never>(
  part: Omit<PackagePart, 'rows'> & {
    readonly rows?: Readonly<Record<string, Model | (Omit<Model, 'intrinsic'> & { readonly intrinsic: I })>>;
  },
): TaggedPart<Intrinsic extends I ? never : I> => part;

/** Parts of the same name are merged. */
export interface PackageModel extends PackagePart {
  readonly name: string;
  /** The keys of `rows`, where to read that would load the package's file: see scripts/lazy-packages.mjs. */
  readonly rowKeys?: readonly string[];
}

/** A row as the table hands it out; there is one object per function. */
export interface LibraryFunction {
  readonly package: string;
  readonly name: string;
  readonly model: Model;
  readonly signature: Signature;
}

export const hasEffect = ({ model }: LibraryFunction, effect: Effect): boolean =>
  model.effects?.includes(effect) === true;

export const resultOf = (result: Model['result'], call: Call): Shape =>
  (typeof result === 'function' ? result(call) : result) ?? call.unknown();
