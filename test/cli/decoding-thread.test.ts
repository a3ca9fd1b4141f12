import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { TABLES } from '../data/support.js';
import { layOut } from '../project/folder.js';
import { CLI } from './command.js';

const LIBRARY = pathToFileURL(path.join(path.dirname(CLI), 'index.js')).href;
/** Node announces each new thread a tick after it is made. */
const SPY = `process.on('worker', () => console.error('a thread has started'));`;

function node(code: string, ...args: string[]) {
  const files = { 'd.parquet': readFileSync(path.join(TABLES, 'people.parquet')), 'main.R': code, 'spy.cjs': SPY };
  return spawnSync(process.execPath, args, { cwd: layOut(files), encoding: 'utf8' });
}

/** The output's name is known only if the file has been read. */
const CODE = 'd <- arrow::read_parquet("d.parquet")\nwrite.csv(d, paste0(names(d)[3], ".csv"))';

test.each([
  ['the command', [CLI, 'pipeline', 'main.R']],
  ['batch', [CLI, 'batch', '.']],
  [
    'the library',
    [
      '--input-type=module',
      '-e',
      `import { analyze } from '${LIBRARY}'; console.log(JSON.stringify((await analyze({ paths: ['main.R'] })).pipeline()));`,
    ],
  ],
])('%s reads a file through the thread, and then ends', (_, args) => {
  const { stdout, signal } = node(CODE, ...args);
  expect(stdout).toContain('city.csv');
  expect(signal).toBeNull();
});

test('the thread starts only for a file that needs it', () => {
  const starts = (code: string) => node(code, '-r', './spy.cjs', CLI, 'shapes', 'main.R').stderr.includes('a thread');
  expect([starts('d <- cars'), starts(CODE)]).toEqual([false, true]);
});
