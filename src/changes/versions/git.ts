/** Asks git, with its plumbing only: no hook, filter or pager runs, nothing is fetched, and nothing is written. */
import { spawn, spawnSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { causeOf, errorCode, InputError } from '../../project/errors.js';

const GUARDS = ['--no-pager', '--no-optional-locks', '-c', 'core.fsmonitor=false', '-c', 'protocol.allow=never'];
const environment = (): NodeJS.ProcessEnv => ({ ...process.env, GIT_NO_LAZY_FETCH: '1', LC_ALL: 'C' });

export interface Answer {
  /** Absent if git has failed. */
  readonly output?: string;
  readonly complaint: string;
}

export function git(cwd: string, ...args: string[]): Answer {
  const options = { cwd, env: environment(), encoding: 'utf8', maxBuffer: 2 ** 29 } as const;
  const { status, stdout, stderr, error } = spawnSync('git', [...GUARDS, ...args], options);
  if (error) return { complaint: errorCode(error) === 'ENOENT' ? 'git is not installed' : causeOf(error) };
  const complaint = (stderr.split('\n', 1)[0] ?? '').replace(/^(fatal|error): /, '');
  return { output: status === 0 ? stdout.replace(/\n$/, '') : undefined, complaint };
}

export const recordsOf = (output = ''): string[] => output.split('\0').filter(Boolean);

export interface Blob {
  readonly id: string;
  /** Absolute. Its folder is there, and the file is not. */
  readonly target: string;
}

/** Writes each blob as git stores it, a piece at a time. Gives those that git does not have, as in a partial clone. */
export async function writeBlobs(cwd: string, blobs: readonly Blob[], name: string): Promise<Blob[]> {
  const child = spawn('git', [...GUARDS, 'cat-file', '--batch'], { cwd, env: environment(), stdio: 'pipe' });
  // Whatever goes wrong shows as output that ends early.
  for (const emitter of [child, child.stdin]) emitter.on('error', () => undefined);
  child.stderr.resume();
  child.stdin.end(blobs.map(({ id }) => `${id}\n`).join(''));
  const lacking: Blob[] = [];
  let [done, header, left] = [0, '', 0];
  let file: number | undefined;
  try {
    for await (const chunk of child.stdout as AsyncIterable<Buffer>) {
      for (let at = 0; at < chunk.length;) {
        if (file === undefined) {
          const end = chunk.indexOf('\n', at);
          header += chunk.toString('latin1', at, end < 0 ? undefined : end);
          if (end < 0) break;
          const [, size] = / blob (\d+)$/.exec(header) ?? [];
          const blob = blobs[done];
          [header, at] = ['', end + 1];
          if (blob && size !== undefined) [file, left] = [openSync(blob.target, 'w', 0o600), Number(size)];
          else lacking.push(...blobs.slice(done, ++done));
        } else if (left > 0) {
          const piece = chunk.subarray(at, at + left);
          writeFileSync(file, piece);
          [left, at] = [left - piece.length, at + piece.length];
        } else {
          closeSync(file);
          [file, done, at] = [undefined, done + 1, at + 1];
        }
      }
    }
  } finally {
    if (file !== undefined) closeSync(file);
    child.kill();
  }
  if (done < blobs.length)
    throw new InputError(`git cannot give all files of ${name}; the clone may be partial or damaged`);
  return lacking;
}
