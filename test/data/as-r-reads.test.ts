// The expected values are what R 4.2 and 4.5 give for the same files.
import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { constant, fromPublic, list, toPublic } from '../../lattice/index.js';
import { runAnalysis } from '../../src/program/index.js';
import { leadingBytes } from '../../src/project/formats/bytes.js';
import { unpackedChunks } from '../../src/project/formats/compression.js';
import { layOut } from '../project/folder.js';

async function valueOf(code: string, cwd: string) {
  const { facts } = await runAnalysis({ code: `value <- ${code}` }, { cwd, root: cwd });
  return toPublic(facts.definitions[0].shape);
}

describe('a file of several streams', () => {
  /** `x 1 2` in lines, nothing, and `3 4 5`. */
  const STREAMS = {
    gzip: ['x\n1\n2\n', '', '3\n4\n5\n'].map((text) => gzipSync(text)),
    bzip2: [
      'QlpoOTFBWSZTWbLemTIAAALIgAAQMAAAQCAAIZpoM00ct4u5IpwoSFlvTJkA',
      'QlpoORdyRThQkAAAAAA=',
      'QlpoOTFBWSZTWQE0XgAAAAHIAAAQDgAgACGaaDNNHLeLuSKcKEgAmi8AAA==',
    ].map((text) => Buffer.from(text, 'base64')),
    xz: [
      '/Td6WFoAAATm1rRGAgAhARYAAAB0L+WjAQAFeAoxCjIKAAAAI7H/I5V0+aoAAR4GwS+kHR+2830BAAAAAARZWg==',
      '/Td6WFoAAATm1rRGAAAAABzfRCEftvN9AQAAAAAEWVo=',
      '/Td6WFoAAATm1rRGAgAhARYAAAB0L+WjAQAFMwo0CjUKAAAADPKSM2eVlqkAAR4GwS+kHR+2830BAAAAAARZWg==',
    ].map((text) => Buffer.from(text, 'base64')),
  };
  const table = (...parts: Buffer[]) => valueOf('read.csv("d.csv")', layOut({ 'd.csv': Buffer.concat(parts) }));

  it.each(Object.entries(STREAMS))('is read to its end: %s', async (_, [first, empty, last]) => {
    expect(await table(first, last)).toMatchObject({ columns: ['x'], rows: [5, 5] });
    expect(await table(empty, first, empty, last, last, Buffer.alloc(8))).toMatchObject({ rows: [8, 8] });
  });

  it.each(Object.entries(STREAMS))('is not whole where the last is cut short: %s', async (_, [first, , last]) => {
    for (const kept of [4, last.length - 10]) {
      expect(await table(first, last.subarray(0, kept))).not.toHaveProperty('rows');
    }
  });

  it('is read to its end where gzip is unpacked piece by piece', () => {
    const streams = [16_384 - 23, 9_000_000, 0, 5, 16_000].map((size) => Buffer.alloc(size, size % 251));
    const packed = Buffer.concat(streams.map((bytes) => gzipSync(bytes, { level: 0 })));
    const unpacked = leadingBytes(unpackedChunks(path.join(layOut({ f: packed }), 'f')), Infinity);
    expect(unpacked.equals(Buffer.concat(streams))).toBe(true);
  });
});

describe('a saved string', () => {
  const [NATIVE, BYTES, LATIN1, UTF8] = [0, 2, 4, 8];
  const numbers = (...values: number[]) => Buffer.from(new Int32Array(values).buffer).swap32();
  const text = (mark: number, bytes: string) => [numbers(9 + (mark << 12), bytes.length), Buffer.from(bytes, 'latin1')];

  it.each([
    ['UTF-8', LATIN1, '\x80\x93\xe9', '€“é'],
    ['UTF-8', LATIN1, 'a\x81', undefined],
    ['UTF-8', BYTES, '\xc3\xa9', undefined],
    ['UTF-8', NATIVE, '\xc3\xa9', 'é'],
    ['CP1252', UTF8, '\xc3\xa9', 'é'],
    ['CP1252', NATIVE, '\xc3\xa9', 'Ã©'],
    ['ISO-8859-1', NATIVE, '\x80', '€'],
    ['CP936', NATIVE, '\xc3\xa9', undefined],
  ])('from an R in %s with mark %i: %j', async (native, mark, bytes, expected) => {
    const header = [Buffer.from('X\n'), numbers(3, 0x40200, 0x30500, native.length), Buffer.from(native)];
    const listOfNull = [numbers(19 + 512, 1, 254), numbers(2 + 1024, 1), ...text(NATIVE, 'names')];
    const file = Buffer.concat([...header, ...listOfNull, numbers(16, 1), ...text(mark, bytes), numbers(254)]);
    const shape = await valueOf('readRDS("l.rds")', layOut({ 'l.rds': file }));
    expect(shape.kind).toBe('list-opaque');
    expect('names' in shape ? shape.names : undefined).toEqual(expected && [expected]);
  });
});

it('a list without names has none, and keeps its members', () => {
  const shape = toPublic(list([1, 'a'].map((value) => ({ name: '', shape: constant(value) }))));
  expect(shape).toMatchObject({ names: [], items: [{ value: 1 }, { value: 'a' }] });
  expect(toPublic(fromPublic(shape))).toEqual(shape);
});

describe('a listing', () => {
  function withLinks(links: Record<string, string>) {
    const folder = layOut({ 'p/d/a.csv': '', 'p/d/sub/b.csv': '', 'beside/c.csv': '' });
    for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(folder, 'p/d', name));
    return path.join(folder, 'p');
  }
  const LINKS = { 'broken.csv': 'nowhere', 'link.csv': 'a.csv', 'out.csv': '../../beside/c.csv', twin: 'sub' };
  const FILES = ['a.csv', 'broken.csv', 'link.csv', 'out.csv'];

  it.each([
    ['list.files("d")', [...FILES, 'sub', 'twin']],
    ['list.files("d", recursive = TRUE)', [...FILES, 'sub/b.csv', 'twin/b.csv']],
    ['Sys.glob("d/*.csv")', FILES.map((name) => `d/${name}`)],
  ])('has every link: %s', async (code, values) => {
    expect(await valueOf(code, withLinks(LINKS))).toMatchObject({ values });
  });

  it.each(['../../beside', '.'])('is not known behind a link to %s', async (target) => {
    const cwd = withLinks({ link: target });
    expect(await valueOf('list.files("d", recursive = TRUE)', cwd)).toEqual({
      kind: 'vector-opaque',
      element: 'string',
    });
    expect(await valueOf('list.files("d")', cwd)).toMatchObject({ values: ['a.csv', 'link', 'sub'] });
  });
});
