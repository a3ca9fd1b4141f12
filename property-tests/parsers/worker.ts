/** The process in which inputs are read. A thread reads, and the main thread ends the process when it passes a cap. */
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { Input } from './readings.js';
import type { Caps, Outcome } from './sandbox.js';

const WATCH_MS = 50;
/** That of the command's main thread. A worker's would be four times as large. */
const STACK_MB = 1;
const HEAP_MB = 1024;

/** Processor time, so that a busy machine fails no input. */
const cpuSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

function supervise(folder: string): void {
  const resourceLimits = { maxOldGenerationSizeMb: HEAP_MB, stackSizeMb: STACK_MB };
  const thread = new Worker(new URL(import.meta.url), { resourceLimits, workerData: folder });
  const usedMb = (): number => process.memoryUsage.rss() / 2 ** 20;
  let start: number | undefined;
  let caps: Caps = { seconds: Infinity, megabytes: Infinity };
  const answer = (result: Omit<Outcome, 'seconds'>, isSpent: boolean): void => {
    if (start === undefined) return;
    const outcome = { ...result, seconds: cpuSeconds() - start };
    start = undefined;
    process.send?.({ outcome, isSpent });
  };
  const fail = (failure: string): void => answer({ messages: [], failure }, true);
  thread.on('message', (result: Outcome) => answer(result, usedMb() > HEAP_MB / 2));
  thread.on('error', (error) => fail(`crash: ${error.message}`));
  process.on('message', (task: { input: Input; caps: Caps }) => {
    [start, caps] = [cpuSeconds(), task.caps];
    thread.postMessage(task.input);
  });
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  setInterval(() => {
    const { seconds, megabytes } = caps;
    if (usedMb() > megabytes) fail(`memory: more than ${megabytes} MB`);
    if (cpuSeconds() - (start ?? Infinity) > seconds) fail(`hang: more than ${seconds} s`);
  }, WATCH_MS);
}

if (parentPort) {
  const port = parentPort;
  const { read } = await import('./readings.js');
  port.on('message', (input: Input) => {
    void read(input, workerData as string).then(
      (messages) => port.postMessage({ messages }),
      (error: Error) => port.postMessage({ messages: [], failure: String(error.stack).slice(0, 600) }),
    );
  });
} else {
  supervise(process.argv[2] ?? '');
}
