/** What a run has seen on any path. It only grows, and says where to look; what is there, the store says. */
import type { Expr, Script } from '../../flowr/syntax.js';
import type { FileChange } from '../inputs.js';
import type { Variable } from './scope.js';

export class Sightings {
  /** Rises with each sighting that a summary made before it could have missed. */
  version = 0;
  readonly scripts = new Set<Script>();
  /** The targets of `<<-` in all scripts so far. */
  readonly outerTargets = new Set<string>();
  /** Functions in the hands of unknown code that change a table of some object by reference. */
  readonly updatingMethods = new Set<Expr>();
  /** Global names whose functions have been taken for all that code past a bound can call. */
  readonly namesPastBound = new Set<string>();
  /** Names with a dot that have been bound to functions: the possible S3 methods. */
  readonly methodNames = new Set<string>();
  /** The functions and groups for which the source has set S4 methods. */
  readonly formalGenerics = new Set<string>();
  /** The packages of the functions without a row that have been called: their objects may be anywhere. */
  readonly calledPackages = new Set<string>();
  /** The variables that have held each table. */
  readonly holders = new Map<number, Set<Variable>>();
  /** The variables that have held a vector with known values, which may be a data.table's own column. */
  readonly columnHolders = new Set<Variable>();
  /** The variables that have held the `names()` of each table. */
  readonly nameHolders = new Map<number, Set<Variable>>();
  /** The paths that have been written, by the folded name of the file. */
  readonly writtenByName = new Map<string, string[]>();
  /** The changes to files that are not known by their paths. Each has a variable of the disk under its key. */
  readonly fileChanges = new Map<string, FileChange>();
  /** The files of which it has read what an earlier run wrote. */
  readonly inheritedFiles = new Set<string>();

  /** The shipped files that it has read before anything wrote them. */
  readonly inputFiles = new Set<string>();

  /** Adds to one of the sets on which summaries rest. */
  note<T>(set: Set<T>, item: T): void {
    if (set.has(item)) return;
    set.add(item);
    this.version++;
  }
}
