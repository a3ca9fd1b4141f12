/** Has one thread answer questions in turn. A thread that dies, or does not heed a cancellation, is replaced. */
import { Worker } from 'node:worker_threads';
import { causeOf } from '../../src/project/errors.js';
import type { Job, Outcome, Question } from './jobs.js';

/** A new thread starts without all that the old one has kept, so it pays to wait for that one. */
const PATIENCE_MS = 10_000;

interface Ticket {
  readonly question: Question;
  readonly cancelled: Int32Array;
  readonly settle: (outcome: Outcome) => void;
}

export class Lane {
  private thread?: Worker;
  private waiting: Ticket[] = [];
  private running?: Ticket;
  private deadline?: NodeJS.Timeout;
  private readonly buffers = new Map<string, string>();
  private readonly edited = new Set<string>();
  private readonly changed = new Set<string>();

  constructor(
    private readonly program: URL,
    private readonly patience = PATIENCE_MS,
  ) {}

  setBuffer(path: string, text: string | undefined): void {
    if (text === undefined) this.buffers.delete(path);
    else this.buffers.set(path, text);
    this.edited.add(path);
  }

  changedOnDisk(path: string): void {
    this.changed.add(path);
  }

  /** Never rejects. Once the signal is aborted, it gives `cancelled` without waiting for the thread. */
  ask(question: Question, signal?: AbortSignal): Promise<Outcome> {
    if (signal?.aborted) return Promise.resolve({ status: 'cancelled' });
    return new Promise((settle) => {
      const ticket = { question, cancelled: new Int32Array(new SharedArrayBuffer(4)), settle };
      signal?.addEventListener('abort', () => this.cancel((one) => one === ticket.question), { once: true });
      this.waiting.push(ticket);
      this.next();
    });
  }

  cancel(isMeant: (question: Question) => boolean): void {
    const { running, waiting } = this;
    this.waiting = waiting.filter(({ question }) => !isMeant(question));
    for (const { question, settle } of waiting) if (isMeant(question)) settle({ status: 'cancelled' });
    if (!running || !isMeant(running.question) || this.deadline) return;
    Atomics.store(running.cancelled, 0, 1);
    running.settle({ status: 'cancelled' });
    this.deadline = setTimeout(() => this.replace('it did not stop'), this.patience);
  }

  stop(): void {
    this.cancel(() => true);
    this.replace('the server is stopping');
  }

  private start(): Worker {
    // The standard output is the protocol's.
    const thread = new Worker(this.program, { stdout: true });
    thread.stdout.on('data', (chunk: Buffer) => process.stderr.write(chunk));
    const ifCurrent = (action: () => void): void => (this.thread === thread ? action() : undefined);
    thread.on('message', (outcome: Outcome) => ifCurrent(() => this.finish(outcome)));
    thread.on('error', (error) => ifCurrent(() => this.replace(causeOf(error))));
    thread.on('exit', (status) => ifCurrent(() => this.replace(`the thread ended with status ${status}`)));
    for (const path of this.buffers.keys()) this.edited.add(path);
    return thread;
  }

  private replace(message: string): void {
    void this.thread?.terminate();
    this.thread = undefined;
    this.finish({ status: 'crashed', message });
  }

  private finish(outcome: Outcome): void {
    clearTimeout(this.deadline);
    this.running?.settle(outcome);
    this.running = this.deadline = undefined;
    this.next();
  }

  private next(): void {
    const ticket = this.running ? undefined : this.waiting.shift();
    if (!ticket) return;
    this.running = ticket;
    this.thread ??= this.start();
    this.thread.postMessage({
      ...ticket.question,
      cancelled: ticket.cancelled,
      buffers: new Map([...this.edited].map((path) => [path, this.buffers.get(path)])),
      changedOnDisk: [...this.changed],
    } satisfies Job);
    this.edited.clear();
    this.changed.clear();
  }
}
