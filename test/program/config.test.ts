import { expect, test } from 'vitest';
import { analyze, printShape } from '../../src/index.js';
import { layOut } from '../project/folder.js';

const config = JSON.stringify({
  models: {
    lab: {
      read_survey: {
        signature: 'path',
        result: { kind: 'dataset', columns: ['id'] },
        step: 'data-load',
        reads: 'path',
      },
      'trim shrink': { signature: 'data, ...', result: { sameAs: 'data' }, step: 'data-filter' },
    },
  },
});
const main = 'library(lab)\nd <- read_survey("s.lab")\ne <- trim(d)\nv <- shrink(c(1, 2))';

test('rows from the file at the root give shapes, steps and files', async () => {
  const analysis = await analyze('main.R', { cwd: layOut({ 'main.R': main, 'shapeflow.config.json': config }) });
  expect(analysis.bindings.map(({ shape }) => printShape(shape))).toEqual([
    'dataset(id, …)',
    'dataset(id, …)',
    'vector-opaque<number>',
  ]);
  const { steps, files } = analysis.pipeline();
  expect(steps.map(({ kind }) => kind)).toEqual(['data-load', 'data-filter', 'webr-opaque']);
  expect(files).toMatchObject([{ path: 's.lab', status: 'missing' }]);
});

test('the options choose the file, and go on top of it', async () => {
  const cwd = layOut({ 'main.R': main, 'shapeflow.config.json': config, 'other.json': '{}' });
  const kindOfD = async (options: object) => (await analyze('main.R', { cwd, ...options })).shapeAt('2@d').kind;
  expect(await kindOfD({ config: false })).toBe('unknown');
  expect(await kindOfD({ config: 'other.json' })).toBe('unknown');
  expect(await kindOfD({ models: { lab: { read_survey: { signature: 'path', result: { kind: 'null' } } } } })).toBe(
    'null',
  );
});

const withRow = (row: object) => JSON.stringify({ models: { p: { f: { signature: 'x', ...row } } } });

test.each([
  ['{\n"models": {},\n}', 'shapeflow.config.json:3: this is not valid JSON'],
  ['{"model": {}}', '`model` is not allowed'],
  [withRow({ signature: undefined }), '`models.p.f.signature` is required'],
  [withRow({ signature: 'x:maskd' }), '`maskd` in `x:maskd` is no role'],
  [withRow({ signature: 'x, n = 5' }), '`n = 5` is no formal'],
  [withRow({ result: { kind: 'frame' } }), '`models.p.f.result.kind` must be one of'],
  [
    withRow({ result: { kind: 'list-opaque', element: { kind: 'dataset', columns: 'a' } } }),
    'element.columns` must be an array',
  ],
  [withRow({ result: { kind: 'dataset', rows: [3, 1] } }), 'rows` must be [min, max]'],
  [withRow({ result: { sameAs: 'y' } }), '`y` is not in the signature (x)'],
  [withRow({ step: 'filter' }), '`models.p.f.step` must be one of data-load'],
  [withRow({ effects: ['read'] }), 'effects[0]` must be one of'],
])('%s is refused', async (text, message) => {
  const cwd = layOut({ 'main.R': '1', 'shapeflow.config.json': text });
  await expect(analyze('main.R', { cwd })).rejects.toThrow(message);
});
