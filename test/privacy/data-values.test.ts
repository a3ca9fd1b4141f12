import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { FIXTURES } from '../data/support.js';
import { DERIVATIONS, MARKER, MISTAKES } from './planted.js';

const START = 'library(dplyr); library(data.table); load("planted.RData")\n';

const analysed = (code: string) =>
  analyze({ sources: { [path.join(FIXTURES, 'a.R')]: START + code } }, { cwd: FIXTURES, root: FIXTURES });
const lastShape = async (code: string) => (await analysed(code)).bindings.at(-1)?.shape;

describe('values from a data file', () => {
  it.each(DERIVATIONS)('are in no shape after %s', async (code) => {
    const { bindings } = await analysed(code);
    expect(bindings.some(({ line }) => line === 2)).toBe(true);
    expect(JSON.stringify(bindings)).not.toMatch(MARKER);
  });

  it.each(MISTAKES)('are in no diagnostic of %s', async (code) => {
    const diagnostics = (await analysed(code)).diagnostics();
    expect(diagnostics.filter(({ line }) => line === 2)).not.toEqual([]);
    expect(JSON.stringify(diagnostics)).not.toMatch(MARKER);
  });

  it('are still used', async () => {
    expect(await lastShape('x <- if (nchar(key) == 6) cars else 1')).toMatchObject({ kind: 'dataset' });
  });

  it('leave the type and the length', async () => {
    expect(await lastShape('x <- toupper(ids)')).toMatchObject({ element: 'string', length: [3, 3] });
  });

  it.each([
    ['nrow(people)', { value: 3 }],
    ['length(ids)', { value: 3 }],
    ['nlevels(f)', { value: 3 }],
    ['seq_along(ids)', { values: [1, 2, 3] }],
    ['names(people)', { values: ['who', 'note', 'pay'] }],
    ['names(cfg)', { values: ['host', 'inner'] }],
    ['colnames(m)', { values: ['u', 'v'] }],
    ['class(people)', { value: 'data.frame' }],
    ['is.null(key)', { value: false }],
    ['list(a = "spelled", b = key)$a', { value: 'spelled' }],
    ['factor(people$who, levels = c("p", "q"))', { levels: ['p', 'q'] }],
    ['mutate(people, s = factor(note, levels = c("p", "q")))$s', { levels: ['p', 'q'] }],
    ['toupper((function() { key; "a" })())', { value: 'A' }],
    ['c(scores, 1)', { length: [3, 3] }],
  ])('do not hide %s', async (code, expected) => {
    expect(await lastShape(`x <- ${code}`)).toMatchObject(expected);
  });
});
