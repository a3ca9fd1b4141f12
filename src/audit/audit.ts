/** What a replication package needs, lacks and makes, as plain data. */
import type { Diagnostic, Verdict } from '../checks/index.js';
import type { LineageStep } from '../lineage/lineage.js';
import type { FileStatus } from '../recognizer/pipeline.js';

export interface AuditPlace {
  readonly file: string;
  readonly line: number;
}

/** Something for the author to mend. */
export interface AuditAction extends Partial<AuditPlace> {
  /** The list that has the details. */
  readonly topic: 'diagnostics' | 'data' | 'packages' | 'exhibits' | 'programs' | 'randomness';
  /** R stops without it, or likely does. */
  readonly stops: boolean;
  /** Names and code stand between backticks. */
  readonly message: string;
}

export interface AuditPackage {
  readonly name: string;
  /** From renv.lock; else the bound in DESCRIPTION, such as `>= 1.1.0`. */
  readonly version?: string;
  /** renv.lock or DESCRIPTION lists it, or one of them is there and the package is a part of R. */
  readonly declared: boolean;
  /** Where the code attaches it, loads it, or first has `name::` in a script. */
  readonly usedAt: readonly AuditPlace[];
  /** False for one that is only declared or installed. */
  readonly used: boolean;
  /** Only another package needs it. It is listed because it comes from GitHub. */
  readonly indirect?: true;
  /** `R`, `GitHub`, or what else renv.lock says. Absent for an ordinary repository, and where nothing tells. */
  readonly source?: string;
  /** `user/repository`. */
  readonly github?: string;
}

export interface AuditSoftware {
  /** From renv.lock or DESCRIPTION. */
  readonly rVersion?: string;
  /** Those of the two that the project has. */
  readonly manifests: readonly string[];
  /** The packages of renv.lock that are there only because others need them. They are not in `packages`. */
  readonly indirectPackages: number;
}

export interface AuditData {
  /** `…` stands for a part that is not known. */
  readonly path: string;
  readonly status: FileStatus;
  /** Whether the project holds the file now. */
  readonly present: boolean;
  /** R code reads it, or may. */
  readonly used: boolean;
  /** Under the names that the reader gives them. Empty for a file that a script makes. */
  readonly columnsUsed: readonly string[];
  /** It is also used as a whole, and its columns are not known. */
  readonly usedWhole?: true;
  readonly readAt: readonly AuditPlace[];
  readonly writtenAt: readonly AuditPlace[];
  /** The URL that a script saves under this name. */
  readonly downloadedFrom?: string;
  /** For a missing or unused file, the programs that were not read and have its name. */
  readonly namedBy: readonly AuditPlace[];
}

/** Its place is that of the call that writes or opens its file, or else that makes it. */
export interface AuditExhibit extends AuditPlace {
  /** Absent for one that is only shown: on the screen, or in a notebook. */
  readonly path?: string;
  readonly kind: 'table' | 'figure';
  /** The raw files behind it. */
  readonly inputs: readonly string[];
  /** There is no other input. */
  readonly complete: boolean;
  /** Whether the project holds its file now. */
  readonly present: boolean;
  /** The variable that holds it. */
  readonly name?: string;
  /** For one that a notebook shows: the line of its chunk's header, and the label. */
  readonly chunk?: { readonly line: number; readonly label?: string };
  /** The calls of the source's functions that have led to it, the outermost first. */
  readonly calls: readonly AuditPlace[];
  /** The other calls that write to the same file. */
  readonly alsoAt: readonly AuditPlace[];
  /** The `id`s of its results in the lineage. */
  readonly results: readonly string[];
}

/** A shipped table or figure that no R code writes. */
export interface AuditOutput {
  readonly path: string;
  /** The programs that were not read and have its name. */
  readonly namedBy: readonly AuditPlace[];
  /** A write whose path is not known well enough to rule it out. */
  readonly perhapsWrittenAt?: AuditPlace;
}

export interface AuditModel extends AuditPlace {
  /** Its `id` in the lineage. */
  readonly id: string;
  /** The variable or member that it is assigned to. */
  readonly name?: string;
  readonly estimator: string;
  readonly outcome?: string;
  readonly formula?: string;
  readonly family?: string;
  readonly treatment?: string;
  readonly fixedEffects?: string;
  readonly instruments?: string;
  readonly weights?: string;
  readonly cluster?: string;
  readonly vcov?: string;
  /** The steps that can drop rows of its sample, in order. */
  readonly restrictions: readonly LineageStep[];
  readonly inputs: readonly string[];
  /** Nothing that cannot be seen has a part in it. */
  readonly complete: boolean;
  /** The calls of the source's functions that have led to it, the outermost first. */
  readonly calls: readonly AuditPlace[];
}

export interface AuditProgram {
  readonly file: string;
  /** In lower case: `r`, `stata`, `python`, `matlab`, `julia`, `make`, `shell`, ... */
  readonly language: string;
  readonly analysed: boolean;
  /**
   * For one that is analysed. `master`: it runs the others. `started`: another runs it. `entry`: a person must.
   * `not-run`: the master leaves it out, or it only defines functions and nothing sources it.
   */
  readonly role?: 'master' | 'started' | 'entry' | 'not-run';
  /** A Makefile or a shell script has no `line`. */
  readonly startedBy?: { readonly file: string; readonly line?: number };
}

export interface AuditDraw extends AuditPlace {
  /** The function that draws. */
  readonly call: string;
  /** What has set the seed whenever the draw is made; the first, if it is made under several. */
  readonly seed: AuditPlace | null;
  /** Why `seed` may not be the whole story. */
  readonly doubt?: string;
}

export interface Audit {
  /** The worst of the verdicts. */
  readonly outcome: Verdict['outcome'];
  /** The worst first. */
  readonly actions: readonly AuditAction[];
  readonly verdicts: readonly Verdict[];
  readonly software: AuditSoftware;
  /** By name. */
  readonly packages: readonly AuditPackage[];
  /** Every input and every shipped data file, the worst first. */
  readonly data: readonly AuditData[];
  /** The packages' data sets behind the results, as `package::name`. */
  readonly datasets: readonly string[];
  /** In the order in which they are made. */
  readonly exhibits: readonly AuditExhibit[];
  readonly unwrittenOutputs: readonly AuditOutput[];
  /** One for each fit that is made, in order. */
  readonly models: readonly AuditModel[];
  /** Those in R first, in run order. */
  readonly programs: readonly AuditProgram[];
  readonly randomness: readonly AuditDraw[];
  readonly diagnostics: readonly Diagnostic[];
}
