/** A project that is being edited. Paths are absolute, with `/`. */
import { setImmediate } from 'node:timers/promises';
import type { AnalysisRun } from '../run.js';
import { type LiveOptions, LoadedProject } from './loaded-project.js';

export type { LiveOptions };

/**
 * Is asked while the thread is busy, so it may stand for a flag that another thread sets. Once it has thrown, it must go on
 * doing so. An `AbortSignal` is one.
 */
export interface Cancellation {
  throwIfAborted(): void;
}

/** An answer shares its syntax and facts with the next, so it holds only until that is asked for. */
export class LiveProject {
  private readonly buffers = new Map<string, string>();
  private readonly changed = new Set<string>();
  private loaded: LoadedProject | undefined;
  private signal: Cancellation | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: LiveOptions) {}

  /** A buffer hides the file on disk, and a script that is open is always analysed. `undefined` closes it. */
  setBuffer(path: string, text: string | undefined): void {
    if (text === undefined) this.buffers.delete(path);
    else this.buffers.set(path, text);
  }

  /** A file or folder was made, changed or removed. */
  changedOnDisk(path: string): void {
    this.changed.add(path);
  }

  /** Throws an `InputError` for a bad configuration, or a project without scripts. A cancellation keeps the work so far. */
  whole(signal?: Cancellation): Promise<AnalysisRun> {
    return this.inTurn(new Map(this.buffers), signal, (project) => project.whole());
  }

  /**
   * An analysis with `text` in place of the script, which need only be right for the top-level statement at that offset
   * (in the text with `\n` line ends), and for the calls of a function that this statement defines. The buffer stays as it is.
   * Its facts are those of the runs that run the script.
   */
  upTo(path: string, text: string, offset: number, signal?: Cancellation): Promise<AnalysisRun> {
    return this.inTurn(new Map(this.buffers).set(path, text), signal, (project) => project.upTo(path, offset));
  }

  private inTurn(
    texts: ReadonlyMap<string, string>,
    signal: Cancellation | undefined,
    ask: (project: LoadedProject) => Promise<AnalysisRun>,
  ): Promise<AnalysisRun> {
    const answer = this.queue.then(async () => {
      this.signal = signal;
      signal?.throwIfAborted();
      return ask(await this.withTexts(texts));
    });
    // The pause lets the caller read this answer before the next one changes it.
    this.queue = answer.catch(() => undefined).then(() => setImmediate());
    return answer;
  }

  private async withTexts(texts: ReadonlyMap<string, string>): Promise<LoadedProject> {
    const changed = [...this.changed];
    this.changed.clear();
    const updated = this.updated(texts, changed);
    this.loaded = updated ?? (await LoadedProject.open(this.options, texts, () => this.signal?.throwIfAborted()));
    return this.loaded;
  }

  /** A project whose update has failed half way is not kept. */
  private updated(texts: ReadonlyMap<string, string>, changed: readonly string[]): LoadedProject | undefined {
    const { loaded } = this;
    this.loaded = undefined;
    return loaded?.update(texts, changed) ? loaded : undefined;
  }
}
