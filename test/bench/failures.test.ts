import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { layOut } from '../project/folder.js';

const BENCH = fileURLToPath(new URL('../../bench/failures.mjs', import.meta.url));

it('scores what is found, what is missed and what is wrongly reported', () => {
  const failed = { outcome: 'failed', file: 'a.R', line: 2, endLine: 2, message: 'no' };
  const runs = [
    { script: 'a.R', outcome: 'ran' },
    { script: 'a.R', ...failed, edit: { kind: 'string', line: 2, column: 10, text: 't' } },
    { script: 'a.R', ...failed, edit: { kind: 'statement', line: 3, endLine: 3 } },
    { script: 'b.R', outcome: 'ran' },
  ];
  const cwd = layOut({
    'corpus/p/a.R': 'd <- cars\nd[, "dist"]\nprint(1)',
    'corpus/p/b.R': 'cars[, "nope"]',
    'runs.jsonl': runs.map((run) => JSON.stringify({ project: 'p', workdir: '.', ...run })).join('\n'),
  });
  const args = [BENCH, '--runs', 'runs.jsonl', '--corpus', 'corpus'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(stdout).toContain('| planted slips that make R fail, found | 50.0% of 2 |');
  expect(stdout).toContain('| failures whose statement the verdict names | 50.0% of 2 |');
  expect(stdout).toContain('| errors on runs that R finished | 1 on 2 |');
  expect(stdout).toContain('| "will fail" on runs that R finished | 1 of 2 |');
});
