/** The files and variables as the runs so far have left them. */
import { addTo, join, MAX_ORIGINS, UNREACHABLE, widen } from '../../lattice/index.js';
import type { ChangedFiles, LeftVariable, Legacy, WrittenFile } from '../interpreter/inputs.js';
import type { Run } from '../interpreter/run.js';
import { mayConcern } from '../interpreter/state/file-changes.js';
import { writtenNameOf } from '../project/paths.js';
import { oneOf, type Trace } from '../interpreter/trace.js';

const traceOfEither = (a?: { trace?: Trace }, b?: { trace?: Trace }): Trace | undefined =>
  (a?.trace ?? b?.trace) && oneOf([a?.trace, b?.trace]);

const either = (own: WrittenFile, other: WrittenFile): WrittenFile => ({
  contents: join(own.contents, other.contents),
  writers: [...new Set([...own.writers, ...other.writers])].slice(0, MAX_ORIGINS),
  partial: own.partial && other.partial,
  revises: own.revises || other.revises,
  trace: traceOfEither(own, other),
});

export const afterRun = (earlier: LeftVariable | undefined, own: LeftVariable): LeftVariable =>
  earlier && own.partial
    ? { shape: widen(earlier.shape, own.shape), partial: earlier.partial, trace: traceOfEither(earlier, own) }
    : own;

export class ProjectLegacy implements Legacy {
  readonly files = new Map<string, WrittenFile>();
  readonly filesByName = new Map<string, string[]>();
  readonly changes = new Map<string, ChangedFiles>();
  readonly variables = new Map<string, LeftVariable>();

  add({ left, inheritedFiles }: Run): void {
    for (const [key, changed] of left.changes) {
      const { change, contents, writers: own } = changed;
      const known = this.changes.get(key);
      const writers = [...new Set([...(known?.writers ?? []), ...own])].slice(0, MAX_ORIGINS);
      this.changes.set(key, {
        change,
        contents: join(known?.contents ?? UNREACHABLE, contents),
        writers,
        trace: traceOfEither(known, changed),
      });
      for (const [path, file] of change.effect === 'replaces' ? this.files : []) {
        if (mayConcern(change, path))
          this.files.set(path, {
            ...file,
            contents: join(file.contents, contents),
            trace: traceOfEither(file, changed),
          });
      }
    }
    for (const [path, file] of left.files) {
      const earlier = this.files.get(path);
      if (!earlier) addTo(this.filesByName, writtenNameOf(path), path);
      // Nothing says which of two runs that write one file comes first, unless one reads the other's version.
      this.files.set(
        path,
        earlier && (file.partial || !inheritedFiles.has(path))
          ? either(file, earlier)
          : { ...file, revises: file.revises || earlier !== undefined },
      );
    }
    for (const [name, own] of left.variables) this.variables.set(name, afterRun(this.variables.get(name), own));
  }
}
