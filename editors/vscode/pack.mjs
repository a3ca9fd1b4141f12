// Packs the extension with the built server inside, as shapeflow.vsix in the checkout. `npm run pack:vscode` runs it.
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));
const checkout = path.join(here, '../..');
const staged = path.join(checkout, '.cache/vscode');
const server = path.join(staged, 'server');
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const install = (cwd, flags = '') =>
  execSync(`npm ci --ignore-scripts --no-audit --no-fund --loglevel=error ${flags}`, {
    cwd,
    stdio: 'inherit',
  });

/** What the server never loads. The code cache fits one version of Node, which is not the editor's. */
const LEFT_OUT = [
  '**/*.{ts,mts,cts,map}',
  'server/dist/{types/**,*.cache,report-page.js}',
  'server/package-lock.json',
  '**/.bin/**',
];

rmSync(staged, { recursive: true, force: true });
mkdirSync(server, { recursive: true });
install(here);
for (const name of ['dist', 'package.json', 'package-lock.json']) {
  cpSync(path.join(checkout, name), path.join(server, name), { recursive: true });
}
install(server, '--omit=dev --omit=optional');

const { devDependencies, ...manifest } = readJson(path.join(here, 'package.json'));
const { version } = readJson(path.join(checkout, 'package.json'));
writeFileSync(path.join(staged, 'package.json'), JSON.stringify({ ...manifest, version }, undefined, 2));
writeFileSync(path.join(staged, '.vscodeignore'), LEFT_OUT.join('\n'));
cpSync(path.join(here, 'README.md'), path.join(staged, 'README.md'));
cpSync(path.join(checkout, 'LICENSE'), path.join(staged, 'LICENSE'));
buildSync({
  entryPoints: [path.join(here, 'extension.cjs')],
  outfile: path.join(staged, 'extension.cjs'),
  bundle: true,
  minify: true,
  platform: 'node',
  external: ['vscode'],
  banner: { js: '/* shapeflow (GPL-3.0), with vscode-languageclient (MIT) */' },
});

const { createVSIX } = createRequire(import.meta.url)('@vscode/vsce');
const packagePath = path.join(checkout, 'shapeflow.vsix');
// vsce's search for secrets would take minutes on the dependencies' files, and nothing but those and the build is staged.
const withoutSearch = { allowPackageAllSecrets: true, allowPackageEnvFile: true };
await createVSIX({ cwd: staged, packagePath, dependencies: false, allowMissingRepository: true, ...withoutSearch });
