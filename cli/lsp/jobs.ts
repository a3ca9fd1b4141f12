/** What passes between the protocol's thread and a thread that analyses. */
import type { Questions } from './questions.js';

export interface ProjectRoot {
  readonly root: string;
  /** The folder is no project, so only the scripts that are open in it count. */
  readonly onlyBuffers: boolean;
}

export type Topic = keyof Questions;
export type Query<T extends Topic> = Parameters<Questions[T]>[1];
export type Answer<T extends Topic> = Awaited<ReturnType<Questions[T]>>;

export interface Question<T extends Topic = Topic> {
  readonly project: ProjectRoot;
  readonly topic: T;
  readonly query: Query<T>;
}

export interface Job extends Question {
  /** Those that have changed since the job before. `undefined` closes one. */
  readonly buffers: ReadonlyMap<string, string | undefined>;
  readonly changedOnDisk: readonly string[];
  /** Shared memory, since a busy thread reads no messages. It is 1 once the job is cancelled. */
  readonly cancelled: Int32Array;
}

export type Outcome =
  | { readonly status: 'done'; readonly answer: unknown }
  | { readonly status: 'cancelled' }
  /** `refused`: the fault is in the input, and the message is for the user. */
  | { readonly status: 'refused' | 'crashed'; readonly message: string };
