import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { diagnose } from '../../src/checks/index.js';
import { describedPackages, entryOf, factsOf, formalsOf, recordedFormals } from '../../src/models/facts.js';
import { BUILT_IN_MODELS } from '../../src/models/index.js';
import type { LibraryFunction } from '../../src/models/model.js';
import { spelledOut } from '../../src/models/signature.js';
import { ModelTable } from '../../src/models/table.js';
import { runAnalysis } from '../../src/program/index.js';
import { layOut } from '../project/folder.js';
import { analyseInMemory } from '../support/analyse.js';
import { readCases } from '../support/cases.js';
import { contradiction, errorsOf } from '../support/expectations.js';

const filesRead = vi.hoisted(() => [] as string[]);
vi.mock(import('node:fs'), async (original) => {
  const fs = await original();
  const watched = (...args: Parameters<typeof fs.readFileSync>) => {
    if (args[0] instanceof URL) filesRead.push(args[0].pathname);
    return fs.readFileSync(...args);
  };
  return { ...fs, readFileSync: watched as typeof fs.readFileSync };
});

it("reads a package's facts only when a script uses it", async () => {
  const read = () => filesRead.flatMap((file) => /generated\/packages\/(.*)\.json$/.exec(file)?.[1] ?? []).sort();
  await analyseInMemory({ 'main.R': 'x <- mean(c(1, 2))\nother(x, y)' });
  const atStart = read();
  const own = 'base datasets grDevices graphics methods parallel stats tools utils'.split(' ');
  expect(atStart).toEqual(['index', ...own.map((name) => `names/${name}`)]);
  await analyseInMemory({ 'main.R': 'library(mice)\nx <- nhanes' });
  expect(read().filter((file) => !atStart.includes(file))).toEqual(['data/mice', 'names/mice']);
}, 60_000);

it('has the facts of at least 300 packages', () => {
  expect(describedPackages().filter((name) => factsOf(name)?.versions.length).length).toBeGreaterThanOrEqual(300);
  expect(factsOf('../index')).toBeUndefined();
  expect(formalsOf('base', 'constructor')).toBeUndefined();
});

describe('names and methods', () => {
  it.each(readCases(path.join(import.meta.dirname, 'resolution.cases')))(
    '$title',
    async ({ program, expectations }) => {
      const analysed = await analyseInMemory(program);
      expect(expectations.flatMap((one) => contradiction(one, analysed) ?? [])).toEqual([]);
      expect(errorsOf(analysed).map(({ message }) => message)).toEqual([]);
    },
  );
});

describe('check', () => {
  const rules = async (code: string) =>
    diagnose(await runAnalysis('main.R', { cwd: layOut({ 'main.R': code }) })).map(({ rule }) => rule);

  it.each([
    ['call-non-function', 'MASS', 'pracma', 'size2 <- 1\nsize2(3)'],
    ['index-function', 'MASS', 'pracma', 'area[1]\nnthroot[1]'],
  ])('reports %s beside %s, and not beside %s, whose other versions may differ', async (rule, settled, other, code) => {
    expect(await rules(`library(${settled})\n${code}`)).toContain(rule);
    expect(await rules(`library(${other})\n${code}`)).not.toContain(rule);
  });

  it('reports an unattached package beside a known one, and not beside one that may export anything', async () => {
    expect(await rules('library(pracma)\nmutate(cars, n = 1)')).toContain('unattached-package');
    expect(await rules('library(ourtools)\nmutate(cars, n = 1)')).toEqual([]);
  });
});

const namesIn = (signature: string): string[] => signature.split(',').map((formal) => formal.split(':')[0] ?? '');
const leading = (formals: readonly string[]) => formals.slice(0, formals.concat('...').indexOf('...'));

const methodsByGeneric = new Map<string, Map<string, string>>();

function methodsOf(generic: string): ReadonlyMap<string, string> {
  if (!methodsByGeneric.has(generic)) {
    const all = describedPackages().flatMap((name) => Object.entries(entryOf(factsOf(name)?.methods, generic) ?? {}));
    methodsByGeneric.set(generic, new Map(all));
  }
  return methodsByGeneric.get(generic) ?? new Map();
}

/** The function's own formals and, for a generic, those of each method. */
function realFormals({ package: packageName, name }: LibraryFunction): string[][] {
  const facts = factsOf(packageName);
  const own = [formalsOf(packageName, name), entryOf(facts?.generics, name)].filter((one) => one !== undefined);
  const asMethod = Object.entries(facts?.methods ?? {}).flatMap(([generic, classes]) =>
    name.startsWith(`${generic}.`) ? (entryOf(classes, name.slice(generic.length + 1)) ?? []) : [],
  );
  return [...own, ...asMethod, ...(own.length > 0 ? methodsOf(name).values() : [])].map(namesIn);
}

/** Whether each argument without a name goes to the formal that R gives it. A row may stop early. */
const fits = (written: readonly string[], real: readonly string[]): boolean =>
  leading(written).every((name, at) => at >= leading(real).length || real[at] === name);

it("gives each row the formals of R's function", () => {
  const rows = new ModelTable(BUILT_IN_MODELS).rows().filter((row) => realFormals(row).length > 0);
  const wrong = rows
    .filter((row) => !realFormals(row).some((real) => fits(row.signature.names, real)))
    .map((row) => `${row.package}::${row.name}`);
  expect(wrong).toEqual([]);
  expect(rows.length).toBeGreaterThan(2800);
}, 60_000);

describe('`*` in a signature', () => {
  it("has R's formals behind it in every row", () => {
    const rows = new ModelTable(BUILT_IN_MODELS).rows().filter(({ model }) => model.signature.includes('*'));
    const unrecorded = rows.filter((row) => recordedFormals(row.package, row.name) === undefined);
    expect(unrecorded.map((row) => `${row.package}::${row.name}`)).toEqual([]);
  });

  it.each([
    ['*', 'x,...,na.rm:flag'],
    ['na.rm, x:data, *', 'x:data,...,na.rm:flag'],
    ['x, *:lazy', 'x,...:lazy,na.rm:flag'],
    ['by:quoted, *', 'x,...,na.rm:flag,by:quoted'],
  ])('%s is %s', (text, whole) => {
    expect(spelledOut(text, 'x,...,na.rm:flag')).toBe(whole);
  });
});
