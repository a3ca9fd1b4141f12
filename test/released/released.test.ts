import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { Build, here } from './surface.js';

const build = new Build(here('../..'));
afterAll(() => build.dispose());

it('every flag, format, export, JSON field and exit status of the last release is still there', async () => {
  const released = readFileSync(here('surface.txt'), 'utf8').trimEnd().split('\n');
  const offered = new Set(await build.surface());
  expect(released.filter((item) => !offered.has(item))).toEqual([]);
}, 600_000);

it('a configuration of the last release gives its models and sets its rules', async () => {
  const analysis = await build.analyze();
  expect(analysis.shapeAt('9@s').columns).toEqual(['id', 'weight']);
  expect(analysis.diagnostics()).toContainEqual(
    expect.objectContaining({ rule: 'undefined-column', severity: 'error' }),
  );
});

it('a batch file of the last release is kept, and resumes whole', () => {
  const stored = readFileSync(here('batch.jsonl'), 'utf8');
  const file = `${build.projects}/out.jsonl`;
  writeFileSync(file, stored);
  expect(build.run(['batch', 'one', 'two', '-o', file], '.').status).toBe(2);
  expect(build.run(['batch', 'one', 'two', '-o', file, '--resume'], '.').status).toBe(0);
  const resumed = readFileSync(file, 'utf8');
  expect(resumed.slice(0, stored.length)).toBe(stored);
  expect(JSON.parse(resumed.slice(stored.length))).toMatchObject({ project: 'two', status: 'done' });
});
