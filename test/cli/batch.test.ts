import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openJournal } from '../../cli/batch/journal.js';
import { Lane } from '../../cli/batch/lane.js';
import { selectProjects } from '../../cli/batch/projects.js';
import { layOut } from '../project/folder.js';
import { CLI, shapeflow } from './command.js';

const PATIENCE = { timeout: 100_000, interval: 5 };

const linesOf = (text: string) => text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
const statusesOf = (text: string) =>
  linesOf(text)
    .map(({ project, status }) => `${project} ${status}`)
    .sort();

test('gives each project one line, whatever becomes of it', () => {
  const cwd = layOut({ 'a/x.R': 'd <- read.csv("d.csv")', 'b/x.R': 'x <- 1', 'b/y.R': '(', 'c/': '' });
  const { stdout, status } = shapeflow(['batch', 'a', 'b', './a/', '--from', '-', '--shapes'], {
    cwd,
    input: 'c\r\ngone\n',
  });
  expect(statusesOf(stdout)).toEqual(['a done', 'b partial', 'c failed', 'gone failed']);
  expect(linesOf(stdout).find(({ project }) => project === 'a')).toMatchObject({
    schemaVersion: 1,
    steps: [{ kind: 'data-load', file: 'a/x.R' }],
    bindings: [{ name: 'd' }],
    problems: [],
  });
  expect(status).toBe(3);
});

test('a project that passes the memory limit costs only its own line', () => {
  const cwd = layOut({ 'a/x.R': 'x <- f(y, 1)\n'.repeat(60_000), 'b/x.R': 'x <- 1' });
  const { stdout } = shapeflow(['batch', 'a', 'b', '--jobs', '1', '--memory', '250'], { cwd });
  expect(statusesOf(stdout)).toEqual(['a out-of-memory', 'b done']);
});

test.each([
  ['hangs', 'for (;;);', 0.2, 'timeout'],
  ['crashes', 'process.exit(9)', 1000, 'crashed'],
  ['alone gets SIGTERM', 'process.kill(process.pid)', 1000, 'crashed'],
])('a worker that %s is replaced', async (_, mishap, timeout, status) => {
  const program = `process.on('message', ({ project }) => { if (project === 'bad') ${mishap}\nprocess.send({ status: 'done' }) })`;
  const limits = { timeout, memory: 256 };
  const lane = new Lane(limits, pathToFileURL(`${layOut({ 'worker.mjs': program })}/worker.mjs`));
  const job = { readData: true, shapes: false };
  expect((await lane.run({ ...job, project: 'bad' })).status).toBe(status);
  limits.timeout = 1000;
  expect((await lane.run({ ...job, project: 'good' })).status).toBe('done');
  lane.stop();
});

test('--resume keeps whole lines and redoes a torn one', () => {
  const kept = '{"schemaVersion":1,"project":"./a","status":"done","kept":true}\n';
  const cwd = layOut({ 'a/x.R': '1', 'b/x.R': '1', 'out.jsonl': `${kept}{"schemaVersion":1,"project":"b","sta` });
  expect(shapeflow(['batch', 'a', 'b', '-o', 'out.jsonl', '--resume'], { cwd }).status).toBe(0);
  const text = readFileSync(`${cwd}/out.jsonl`, 'utf8');
  expect(text.startsWith(kept)).toBe(true);
  expect(statusesOf(text)).toEqual(['./a done', 'b done']);

  writeFileSync(`${cwd}/notes.txt`, 'my notes');
  expect(shapeflow(['batch', 'a', '-o', 'notes.txt', '--resume'], { cwd }).stderr).toContain(
    'line 1 was not written by',
  );
  expect(readFileSync(`${cwd}/notes.txt`, 'utf8')).toBe('my notes');
});

test.each([
  ['zeros', '\0'.repeat(40)],
  ['a start and zeros', '{"sch\0\0\0'],
])('a file that a failing machine left with %s at its end is resumed', async (_, end) => {
  const kept = '{"schemaVersion":1,"project":"a","status":"done"}\n';
  const file = `${layOut({ 'out.jsonl': kept + end })}/out.jsonl`;
  expect([...(await openJournal(file, true)).finished.values()]).toEqual(['done']);
  expect(readFileSync(file, 'utf8')).toBe(kept);
});

test('the time limit stands still while the batch is suspended', async () => {
  const program = "process.on('message', () => setInterval(() => {}, 1000))";
  const lane = new Lane({ timeout: 3, memory: 256 }, pathToFileURL(`${layOut({ 'worker.mjs': program })}/worker.mjs`));
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  const outcome = lane.run({ project: 'a', readData: true, shapes: false });
  // However late a timer fires, it uses up only its own delay.
  for (let tick = 1; tick <= 3; tick++) {
    const [fire, delay, ...args] = timers.mock.lastCall ?? [];
    expect(delay).toBe(1000);
    clearTimeout(timers.mock.results.at(-1)?.value);
    fire?.(...args);
  }
  expect((await outcome).status).toBe('timeout');
});

test('--resume keeps a whole last line that lacks its line end', () => {
  const kept = '{"schemaVersion":1,"project":"old","status":"done"}';
  const cwd = layOut({ 'a/x.R': '1', 'out.jsonl': kept });
  shapeflow(['batch', 'a', '-o', 'out.jsonl', '--resume'], { cwd });
  expect(statusesOf(readFileSync(`${cwd}/out.jsonl`, 'utf8'))).toEqual(['a done', 'old done']);
  shapeflow(['batch', 'a', '-o', 'out.jsonl', '--force'], { cwd });
  expect(statusesOf(readFileSync(`${cwd}/out.jsonl`, 'utf8'))).toEqual(['a done']);
});

function manyProjects() {
  const names = Array.from({ length: 30 }, (_, i) => `p${i + 10}`);
  const cwd = layOut(Object.fromEntries(names.map((name) => [`${name}/x.R`, 'x <- c(1, 2)\n'.repeat(200)])));
  const args = ['batch', ...names, '--jobs', '1', '-o', 'out.jsonl', '--resume'];
  const output = () => (existsSync(`${cwd}/out.jsonl`) ? readFileSync(`${cwd}/out.jsonl`, 'utf8') : '');
  const start = () => {
    const child = spawn(process.execPath, [CLI, ...args], { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
    onTestFinished(() => void child.kill('SIGKILL'));
    return { child, ended: once(child, 'exit') };
  };
  const expectEachOnce = () => {
    expect(statusesOf(output())).toEqual(names.map((name) => `${name} done`));
    expect(readdirSync(cwd).filter((name) => !names.includes(name))).toEqual(['out.jsonl']);
  };
  return { cwd, args, start, expectEachOnce, firstLine: () => vi.waitUntil(output, PATIENCE) };
}

test.each(['SIGINT', 'SIGKILL'] as const)('after %s, --resume loses and doubles nothing', async (signal) => {
  const { cwd, args, start, firstLine, expectEachOnce } = manyProjects();
  const { child, ended } = start();
  await firstLine();
  child.kill(signal);
  await ended;
  expect(shapeflow(args, { cwd })).toMatchObject({ status: 0, stderr: expect.not.stringContaining('Waiting') });
  expectEachOnce();
});

test.runIf(process.platform === 'linux')("a worker that gets the batch's SIGTERM first has not crashed", async () => {
  const { cwd, args, start, firstLine, expectEachOnce } = manyProjects();
  const { child, ended } = start();
  await firstLine();
  const worker = Number(readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8'));
  expect(worker).toBeGreaterThan(1);
  process.kill(worker, 'SIGTERM');
  await vi.waitUntil(() => !existsSync(`/proc/${worker}`), PATIENCE);
  child.kill('SIGTERM');
  expect(await ended).toEqual([143, null]);
  expect(shapeflow(args, { cwd }).status).toBe(0);
  expectEachOnce();
});

test('three --resume at once double no line', async () => {
  const { start, expectEachOnce } = manyProjects();
  const ends = await Promise.all([start(), start(), start()].map(({ ended }) => ended));
  expect(ends.map(([status]) => status)).toEqual([0, 0, 0]);
  expectEachOnce();
});

test("another machine's claim holds until it lapses", async () => {
  const { cwd, start, expectEachOnce } = manyProjects();
  const claim = `${cwd}/.out.jsonl.1@elsewhere.lock`;
  writeFileSync(claim, '');
  utimesSync(claim, new Date(Date.now() + 600_000), new Date(Date.now() + 600_000));
  expect(shapeflow(['batch', 'p10', '-o', 'out.jsonl', '--force'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('another batch (process 1 on elsewhere) is writing out.jsonl'),
  });
  const { child, ended } = start();
  expect(String(await once(child.stderr, 'data'))).toContain('Waiting');
  expect(existsSync(`${cwd}/out.jsonl`)).toBe(false);
  utimesSync(claim, 1, 1);
  await ended;
  expectEachOnce();
});

test.each([
  ['adds to', (file: string) => appendFileSync(file, 'other\n')],
  ['removes', (file: string) => rmSync(file)],
])('a batch stops if another program %s its file', async (_, meddle) => {
  const file = `${layOut({})}/out.jsonl`;
  const { append } = await openJournal(file, false);
  append('first');
  meddle(file);
  expect(() => append('second')).toThrow('another program has changed');
});

test('shards cover the projects once, in whatever order each machine lists them', async () => {
  const options = { data: true, timeout: 1, memory: 128 };
  const share = (dirs: string[], index: number) => selectProjects(dirs, { ...options, shard: { index, count: 2 } });
  expect([await share(['a', 'b', 'c'], 1), await share(['c', 'a', 'b'], 2)]).toEqual([['a', 'c'], ['b']]);
});

test.each([
  [['--shard', '0/2'], 'i from 1 to n'],
  [['--jobs', 'many'], 'whole number'],
  [['--resume'], '--resume needs -o'],
  [['--resume', '-o', '-'], '--resume needs -o'],
])('%j is refused', (args, message) => {
  expect(shapeflow(['batch', '.', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
