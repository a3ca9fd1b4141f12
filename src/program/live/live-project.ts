/** A project that is being edited. Paths are absolute, with `/`. */
import { isScriptName } from '../../project/paths.js';
import { runAnalysis, type RunOptions } from '../run-analysis.js';
import type { AnalysisRun } from '../run.js';

/** Is asked while the thread is busy, so it may stand for a flag that another thread sets. An `AbortSignal` is one. */
export interface Cancellation {
  throwIfAborted(): void;
}

export interface LiveOptions extends Pick<RunOptions, 'traces' | 'keepMasks' | 'config'> {
  readonly root: string;
  /** The root is no project (the home folder, say), so only the open scripts and what they run are analysed. */
  readonly onlyBuffers?: boolean;
}

export class LiveProject {
  private readonly buffers = new Map<string, string>();
  private latest?: AnalysisRun;

  constructor(private readonly options: LiveOptions) {}

  /** A buffer hides the file on disk, and a script that is open is always analysed. `undefined` closes it. */
  setBuffer(path: string, text: string | undefined): void {
    if (this.buffers.get(path) === text) return;
    if (text === undefined) this.buffers.delete(path);
    else this.buffers.set(path, text);
    this.latest = undefined;
  }

  /** A file or folder was made, changed or removed. */
  changedOnDisk(_path: string): void {
    this.latest = undefined;
  }

  /** Throws an `InputError` for a bad configuration, or a project without scripts. */
  async whole(signal?: Cancellation): Promise<AnalysisRun> {
    return (this.latest ??= await this.analyse(this.buffers, signal));
  }

  /**
   * An analysis with `text` in place of the script, which need only be right for the top-level statement at that offset
   * (in the text with `\n` line ends), and for the calls of a function that this statement defines. The buffer stays as it is.
   */
  upTo(path: string, text: string, _offset: number, signal?: Cancellation): Promise<AnalysisRun> {
    if (this.buffers.get(path) === text) return this.whole(signal);
    return this.analyse(new Map(this.buffers).set(path, text), signal);
  }

  private analyse(buffers: ReadonlyMap<string, string>, signal: Cancellation | undefined): Promise<AnalysisRun> {
    const { root, onlyBuffers, ...settings } = this.options;
    const open = [...buffers.keys()].filter(isScriptName);
    return runAnalysis(
      { paths: onlyBuffers ? open : [root, ...open], sources: Object.fromEntries(buffers) },
      {
        ...settings,
        cwd: root,
        root: onlyBuffers ? undefined : root,
        keepLoops: false,
        wantsEdges: false,
        onProgress: () => signal?.throwIfAborted(),
      },
    );
  }
}
