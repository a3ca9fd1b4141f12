import { expect, test } from 'vitest';
import { jsonChunks } from '../../cli/json.js';
import { shapeflow } from './command.js';

test('a JSON document in chunks is the same document', () => {
  const document = {
    none: [],
    text: 'a\n"b"',
    many: Array.from({ length: 20_000 }, (_, id) => ({ id })),
    gone: undefined,
  };
  const chunks = [...jsonChunks(document)];
  expect(chunks.length).toBeGreaterThan(1);
  expect(JSON.parse(chunks.join(''))).toEqual(document);
});

function bindingsAfterWrites(count: number) {
  const writes = Array.from({ length: count }, (_, i) => `d$c${i % 1000} <- 1`);
  const input = ['d <- data.frame(id = 1)', ...writes].join('\n');
  return JSON.parse(shapeflow(['shapes', '-', '--format', 'json'], { input }).stdout).bindings;
}

test('updates list all their columns', () => {
  const bindings = bindingsAfterWrites(100);
  expect(bindings[99].shape.columns).toHaveLength(100);
  expect(bindings[99].abridged).toBeUndefined();
});

test('past a million columns, only the last update of a run lists them all', () => {
  const [passing, last] = bindingsAfterWrites(2000).slice(-2);
  expect(passing).toMatchObject({ abridged: true, shape: { kind: 'dataset', complete: false } });
  expect(passing.shape.columns).toEqual(last.shape.columns.slice(0, 20));
  expect(last.shape.columns).toHaveLength(1001);
  expect(last.shape.complete).toBe(true);
});
