/** A second row of one name would replace the first in silence, in the table or in an object that spreads both. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, it } from 'vitest';
import type { PackageModel } from '../../src/models/model.js';

const MODELS = path.resolve(import.meta.dirname, '../../src/models');

/** Turns `{ ...a, b }` into `merge(a, { b })`. */
const withMerges: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const { factory } = context;
  const visit = (written: ts.Node): ts.Node => {
    const node = ts.visitEachChild(written, visit, context);
    if (!ts.isObjectLiteralExpression(node) || !node.properties.some(ts.isSpreadAssignment)) return node;
    const parts = node.properties.map((part) =>
      ts.isSpreadAssignment(part) ? part.expression : factory.createObjectLiteralExpression([part]),
    );
    return factory.createCallExpression(factory.createIdentifier('watchedMerge'), undefined, parts);
  };
  return ts.visitEachChild(file, visit, context);
};

const isRow = (value: unknown): boolean => typeof value === 'object' && value !== null && 'signature' in value;

/** The names with two rows, among the parts that this code exports as `BUILT_IN_MODELS`. */
async function duplicatesIn(contents: string): Promise<string[]> {
  const rewrite = (text: string): string =>
    ts.transpileModule(text, {
      compilerOptions: { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext },
      transformers: { before: [withMerges] },
    }).outputText;
  const { outputFiles } = await build({
    stdin: { contents: rewrite(contents), resolveDir: MODELS },
    bundle: true,
    write: false,
    platform: 'node',
    format: 'cjs',
    packages: 'external',
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(path.join(MODELS, 'facts.ts')).href) },
    plugins: [
      {
        name: 'merges',
        setup: (bundler) =>
          bundler.onLoad({ filter: /src.models.*\.ts$/ }, (file) => {
            const text = readFileSync(file.path, 'utf8');
            return /[{,]\s*\.\.\.\w/.test(text) ? { contents: rewrite(text) } : undefined;
          }),
      },
    ],
  });

  const duplicates: string[] = [];
  const watchedMerge = (...parts: (object | undefined)[]): object => {
    const merged = new Map<string, unknown>();
    for (const [key, value] of parts.flatMap((part) => Object.entries(part ?? {}))) {
      if (isRow(value) && isRow(merged.get(key))) duplicates.push(key);
      merged.set(key, value);
    }
    return Object.fromEntries(merged);
  };
  const module = { exports: { BUILT_IN_MODELS: [] as PackageModel[] } };
  const load = compileFunction(outputFiles[0]?.text ?? '', ['module', 'require', 'watchedMerge']);
  Reflect.apply(load, undefined, [module, createRequire(import.meta.url), watchedMerge]);

  const seen = new Set<string>();
  for (const { name: packageName, rows = {} } of module.exports.BUILT_IN_MODELS) {
    for (const name of Object.keys(rows).flatMap((names) => names.trim().split(/\s+/))) {
      if (seen.has(`${packageName}::${name}`)) duplicates.push(`${packageName}::${name}`);
      seen.add(`${packageName}::${name}`);
    }
  }
  return duplicates;
}

it('has one row for each function', async () => {
  expect(await duplicatesIn(`export { BUILT_IN_MODELS } from './index.js';`)).toEqual([]);
}, 120_000);

it('finds a second row in a spread, under a key of several names, and in another part', async () => {
  const planted = `const row = { signature: 'x' };
    const first = { a: row, 'b c': row };
    export const BUILT_IN_MODELS = [{ name: 'p', rows: { ...first, a: row, b: row } }, { name: 'p', rows: { c: row } }];`;
  expect(await duplicatesIn(planted)).toEqual(['a', 'p::b', 'p::c']);
});
