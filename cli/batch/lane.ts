import { type ChildProcess, fork } from 'node:child_process';
import { causeOf } from '../../src/project/errors.js';
import type { BatchOptions } from './options.js';
import { failure, type Job, OUT_OF_MEMORY_EXIT, type Outcome, type Status } from './protocol.js';

/** The build puts it beside this module. */
const WORKER = new URL('batch-worker.js', import.meta.url);

/** A scheduler or a shutdown sends these to every process of the batch, and a worker may get its own first. */
const STOP_SIGNALS: readonly (string | null)[] = ['SIGTERM', 'SIGINT', 'SIGHUP'];
/** How long such a signal has to reach the batch too, before the worker's end counts as its project's crash. */
const SIGNAL_GRACE_MS = 5000;
/** The time limit is counted in ticks, so that it stands still while a scheduler has suspended the batch. */
const TICK_SECONDS = 1;

/** Runs one project at a time in a process of its own, which is replaced when a project breaks it. */
export class Lane {
  private worker?: ChildProcess;

  constructor(
    private readonly limits: Pick<BatchOptions, 'timeout' | 'memory'>,
    private readonly program = WORKER,
  ) {}

  private start(): ChildProcess {
    // Detached, so that Ctrl-C reaches `batch` alone and is not taken for a project's crash.
    return fork(this.program, [String(this.limits.memory)], {
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
  }

  async run(job: Job): Promise<Outcome> {
    const { timeout, memory } = this.limits;
    const startedAt = performance.now();
    const worker = (this.worker = this.worker?.connected ? this.worker : this.start());
    let timer: NodeJS.Timeout | undefined;
    let heapExhausted = false;
    const result = await new Promise<Outcome>((resolve) => {
      const fail = (status: Status, message: string): void => {
        resolve(failure(job.project, status, startedAt, message));
      };
      const tick = (left: number): void => {
        if (left <= 0) fail('timeout', `the time limit of ${timeout} s passed; --timeout raises it`);
        else timer = setTimeout(tick, Math.min(left, TICK_SECONDS) * 1000, left - TICK_SECONDS);
      };
      tick(timeout);
      worker.stderr?.on('data', (chunk: Buffer) => (heapExhausted ||= chunk.includes('out of memory')));
      worker.on('message', resolve);
      worker.on('error', (error) => {
        // One that did start is ending, and only its end says why.
        if (worker.pid === undefined) fail('crashed', `the worker failed: ${causeOf(error)}`);
      });
      worker.on('close', (code, signal) => {
        if (heapExhausted || code === OUT_OF_MEMORY_EXIT) {
          fail('out-of-memory', `the memory limit of ${memory} MB was passed; --memory raises it`);
        } else {
          const delay = STOP_SIGNALS.includes(signal) ? SIGNAL_GRACE_MS : 0;
          clearTimeout(timer);
          timer = setTimeout(fail, delay, 'crashed', `the worker ended with ${signal ?? `status ${code}`}`);
        }
      });
      worker.send(job);
    });
    clearTimeout(timer);
    for (const event of ['message', 'error', 'close']) worker.removeAllListeners(event);
    worker.stderr?.removeAllListeners('data');
    if (result.spent) this.stop();
    return result;
  }

  stop(): void {
    this.worker?.kill('SIGKILL');
    this.worker = undefined;
  }
}
