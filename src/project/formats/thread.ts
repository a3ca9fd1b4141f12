/**
 * Serves the synchronous interpreter with libraries that are asynchronous, or that only `import()` can load. They run in
 * one thread, which starts on first use and keeps no process alive, while the caller waits.
 */
import type { KeyValue, SchemaElement } from 'hyparquet';
import { synckit } from '../libraries.js';

export interface ZipEntry {
  readonly name: string;
  /** Of the header in front of its data. */
  readonly offset: number;
  readonly packedSize: number;
  readonly size: number;
  readonly method: number;
  readonly isEncrypted: boolean;
}

/** What decoders.mjs does. Arguments and answers are copied, so a `Buffer` arrives as a plain `Uint8Array`. */
interface Tasks {
  unxz(packed: Uint8Array, wanted: number): Uint8Array;
  /** The rows are counted for the file and for its groups of rows, which some writers let disagree. */
  parquetFooter(footer: Uint8Array): { columns: SchemaElement[]; counts: number[]; notes: KeyValue[] };
  zipEntries(file: string | Uint8Array): ZipEntry[];
}

/** Every task has a bounded input. This only ends the wait for a thread that has died. */
const TIMEOUT_MS = 300_000;

let send: ((...message: unknown[]) => unknown) | undefined;

/** Throws what the task throws. */
export function inThread<T extends keyof Tasks>(task: T, ...args: Parameters<Tasks[T]>): ReturnType<Tasks[T]> {
  send ??= synckit().createSyncFn(new URL('decoders.mjs', import.meta.url), { timeout: TIMEOUT_MS });
  return send(task, ...args) as ReturnType<Tasks[T]>;
}
