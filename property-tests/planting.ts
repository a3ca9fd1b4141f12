/** Builds a copy of the analysis with one piece of its source replaced. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type * as Properties from './properties.js';

const ROOT = path.resolve(import.meta.dirname, '..');

export interface Replacement {
  /** The folder in which `find` must stand exactly once, in whichever file and however its lines are broken. */
  readonly folder: string;
  readonly find: string;
  readonly put: string;
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The file that holds the target, with its new text. */
export function replaced({ folder, find, put }: Replacement): { file: string; contents: string } {
  const target = new RegExp(escaped(find).replace(/\s+/g, '\\s*'), 'g');
  const hits = readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => {
      const file = path.join(ROOT, folder, name);
      const text = readFileSync(file, 'utf8');
      return [...text.matchAll(target)].map(() => ({ file, contents: text.replace(target, () => put) }));
    });
  if (hits[0] && hits.length === 1) return hits[0];
  throw new Error(
    `\`${find}\` stands ${hits.length} times in ${folder}; aim this fault anew in property-tests/faults.ts`,
  );
}

/** The fuzzer's checks, over an analysis that has the fault. */
export async function planted<Checks = typeof Properties>(
  replacement: Replacement,
  entry = 'properties.ts',
): Promise<Checks> {
  const { file, contents } = replaced(replacement);
  // Inside the project, the bundle finds its packages.
  mkdirSync(path.join(ROOT, '.cache'), { recursive: true });
  const folder = mkdtempSync(path.join(ROOT, '.cache', 'fault-'));
  const outfile = path.join(folder, 'properties.mjs');
  try {
    await build({
      entryPoints: [path.join(import.meta.dirname, entry)],
      bundle: true,
      platform: 'node',
      format: 'esm',
      packages: 'external',
      // The facts of packages are read beside their module, after the folder is gone.
      define: { 'import.meta.url': JSON.stringify(pathToFileURL(path.join(ROOT, 'src/models/facts.ts')).href) },
      logLevel: 'silent',
      outfile,
      plugins: [
        {
          name: 'fault',
          setup: (bundler) =>
            bundler.onLoad({ filter: new RegExp(`^${escaped(file)}$`) }, () => ({ contents, loader: 'ts' })),
        },
      ],
    });
    // An `import()` would go through the test runner's own transforms, which take longer than the search.
    return createRequire(import.meta.url)(outfile) as Checks;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
