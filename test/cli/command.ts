import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** `npm test` builds it first. */
export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export const shapeflow = (
  args: string[],
  { columns = '', ...options }: { cwd?: string; input?: string; columns?: string } = {},
) =>
  spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, COLUMNS: columns },
    ...options,
  });
