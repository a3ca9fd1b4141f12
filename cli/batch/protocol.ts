/** What `batch` and its worker processes tell each other, and the line that a project gets. */
import type { Problem } from '../../src/project/workspace.js';
import { SCHEMA_VERSION } from '../status.js';

export const STATUSES = ['done', 'partial', 'failed', 'timeout', 'out-of-memory', 'crashed'] as const;
export type Status = (typeof STATUSES)[number];

export interface Job {
  /** The folder as the user gave it. */
  readonly project: string;
  readonly readData: boolean;
  readonly configFile?: string;
  readonly shapes: boolean;
  readonly check?: boolean;
  readonly audit?: boolean;
}

export interface Outcome {
  readonly status: Status;
  /** JSON without a line end. */
  readonly line: string;
  /** The worker is broken or holds too much memory to take another project. */
  readonly spent?: boolean;
}

/** `startedAt` is a reading of `performance.now()`. */
export function outcome(project: string, status: Status, startedAt: number, body: { problems: Problem[] }): Outcome {
  const seconds = Math.round(performance.now() - startedAt) / 1000;
  return { status, line: JSON.stringify({ schemaVersion: SCHEMA_VERSION, project, status, seconds, ...body }) };
}

export const failure = (project: string, status: Status, startedAt: number, message: string): Outcome => ({
  ...outcome(project, status, startedAt, { problems: [{ file: project, severity: 'error', message }] }),
  spent: status !== 'failed',
});

/** The status with which a worker ends when it passes its memory limit. */
export const OUT_OF_MEMORY_EXIT = 86;
