// Builds dist/. With --quick, the type declarations are left out.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeIndexes } from './index-files.mjs';
import { inlineNormalizer } from './inline-normalizer.mjs';
import { lazyPackages } from './lazy-packages.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
writeIndexes();
const quick = process.argv.includes('--quick');
const stale = existsSync('dist') ? readdirSync('dist').filter((name) => !quick || name !== 'types') : [];
for (const name of stale) rmSync(`dist/${name}`, { recursive: true });

const shared = { outdir: 'dist', bundle: true, format: 'esm', platform: 'node', target: 'node20', logLevel: 'warning' };
const command = {
  ...shared,
  plugins: [inlineNormalizer, lazyPackages],
  // Large, and of no use to most runs.
  external: ['joi', 'diff'],
};
const CREDITS =
  '/* shapeflow (GPL-3.0), with parts of flowR (GPL-3.0), commander, graphology and ' +
  'fastest-levenshtein (MIT) and picocolors and unbash (ISC) */';

await Promise.all([
  // The libraries share their user's copy of flowR.
  build({
    ...shared,
    entryPoints: { index: 'src/index.ts', queries: 'queries/index.ts' },
    splitting: true,
    packages: 'external',
  }),
  build({ ...shared, entryPoints: { lattice: 'lattice/entry.ts' }, platform: 'neutral' }),
  build({ ...shared, entryPoints: { cli: 'cli/launch.ts', 'write-code-cache': 'scripts/write-code-cache.ts' } }),
  // One function in one classic script, since Node 20 has no code cache for modules. cli/bundle.ts calls it.
  build({
    ...command,
    entryPoints: { 'cli-bundle': 'cli/main.ts' },
    format: 'cjs',
    // Shorter names make a smaller code cache.
    minify: !process.env.SHAPEFLOW_DEBUG,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'bundleUrl' },
    banner: { js: `${CREDITS}\n(function (require, bundleUrl) {` },
    footer: { js: '})' },
  }),
  build({
    ...command,
    entryPoints: { 'batch-worker': 'cli/batch/worker.ts', 'lsp-worker': 'cli/lsp/worker.ts' },
    // The two share one copy of the analysis.
    splitting: true,
    chunkNames: 'worker-[name]-[hash]',
    banner: {
      js: `${CREDITS}\nimport { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);`,
    },
  }),
  build({
    ...shared,
    entryPoints: { 'lsp-server': 'cli/lsp/server.ts' },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    minify: true,
    define: { 'import.meta.url': '__filename' },
    banner: { js: '/* shapeflow (GPL-3.0), with vscode-languageserver and vscode-uri (MIT) */' },
  }),
]);
// The report's page, which `pipeline --format html` writes out with the data.
await build({
  entryPoints: { 'report-page': 'cli/report/client/main.ts' },
  outdir: 'dist',
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2023',
  banner: { js: '/* shapeflow (GPL-3.0), with elkjs (EPL-2.0 or GPL-3.0-or-later), graphology and events (MIT) */' },
  logLevel: 'warning',
});
chmodSync('dist/cli.js', 0o755);
// src/models/facts.ts reads these beside whichever bundle holds it.
cpSync('src/models/generated/packages', 'dist/generated/packages', { recursive: true });
// Likewise src/project/formats/thread.ts starts this.
cpSync('src/project/formats/decoders.mjs', 'dist/decoders.mjs');

// esbuild leaves regular expressions and comments unescaped. In ASCII, the bundle needs no decoding when it is read.
const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync('dist/cli-bundle.js', readFileSync('dist/cli-bundle.js', 'utf8').replace(/[\u0080-\uffff]/g, escape));

if (spawnSync(process.execPath, ['dist/write-code-cache.js'], { stdio: 'ignore' }).status !== 0) {
  console.warn('No code cache was written: the command will start more slowly.');
}
rmSync('dist/write-code-cache.js');

if (!quick) {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });
}
