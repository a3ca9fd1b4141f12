import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { layOut } from '../project/folder.js';

const TOOL = fileURLToPath(new URL('../../bench/answers.mjs', import.meta.url));

test('stored answers tell better, weaker and different apart', () => {
  const cwd = layOut({ 'corpus/p/a.R': 'gained <- foo()\nlost <- cars\nother <- 1\nsame <- foo()\n' });
  const answers = (...more) =>
    spawnSync(process.execPath, [TOOL, 'corpus', '--store', 'store', ...more], { cwd, encoding: 'utf8' });
  expect(answers()).toMatchObject({ status: 0, stdout: expect.stringContaining('p: stored') });

  writeFileSync(path.join(cwd, 'corpus/p/a.R'), 'gained <- 1\nlost <- foo()\nother <- "a"\nsame <- bar()\n');
  const { status, stdout } = answers('--accept');
  expect(status).toBe(1);
  expect(stdout).toMatch(/bindings: 1 better\n +a.R:1:1 gained/);
  expect(stdout).toMatch(/bindings: 1 weaker\n +a.R:2:1 lost/);
  expect(stdout).toMatch(/bindings: 1 different\n +a.R:3:1 other/);
  expect(answers()).toMatchObject({ status: 0, stdout: expect.stringContaining('p: the same') });
});
