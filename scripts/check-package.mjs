// Packs the built package, installs it outside the checkout, and uses it there as its docs say: examples/recognizer, every
// js and ts block, the REPL transcripts of docs/reference/queries.md, and test/package. `npm run test:install` runs it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import vm from 'node:vm';
import { buildSync } from 'esbuild';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(path.join(tmpdir(), 'shapeflow-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const [app, elsewhere] = [path.join(scratch, 'app'), path.join(scratch, 'elsewhere')];
const installed = path.join(app, 'node_modules/shapeflow');

function run(command, args, cwd, input) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, input, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')} failed\n${error ?? stdout + stderr}`);
  return stdout;
}

/** The fenced blocks of a page of the installed package, by their languages. */
function blocksOf(page, ...languages) {
  const text = readFileSync(path.join(installed, page), 'utf8');
  return [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)]
    .filter(([, language]) => languages.includes(language))
    .map(({ 1: language, 2: code, index }) => ({ language, code, line: text.slice(0, index).split('\n').length }));
}

/** `expression; // 'literal'` says what the expression gives. */
const withAssertions = (code) =>
  `${code.replace(/^( *)(.+); \/\/ (['[{\d].*|true|false|undefined)$/gm, '$1assert.deepEqual<unknown>($2, $3);')}
import assert from 'node:assert/strict';`;

function install() {
  mkdirSync(elsewhere);
  run('npm', ['pack', '--ignore-scripts', '--pack-destination', scratch], checkout);
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  cpSync(path.join(checkout, 'examples/recognizer'), app, { recursive: true });
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', path.join(scratch, tarball)], app);
}

function recognizer() {
  const [{ code: expected }] = blocksOf('examples/recognizer/README.md', 'text');
  assert.equal(run('npm', ['start', '--silent'], app), expected);
}

function examples() {
  const folder = path.join(app, 'examples');
  cpSync(path.join(checkout, 'test/package'), folder, { recursive: true });
  const docs = readdirSync(path.join(installed, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
  for (const page of ['README.md', ...docs.map((name) => `docs/${name}`)]) {
    for (const { code, line } of blocksOf(page, 'js', 'ts')) {
      writeFileSync(path.join(folder, `${path.basename(page, '.md')}-${line}.ts`), withAssertions(code));
    }
  }
  const sources = readdirSync(folder).filter((name) => name.endsWith('.ts'));
  assert.ok(sources.some((name) => name.startsWith('library-')) && sources.some((name) => name.startsWith('queries-')));
  // flowR's own declarations, which the plug-in's examples import, do not pass the compiler's check.
  const compilerOptions = { strict: true, skipLibCheck: true, module: 'NodeNext', target: 'ES2023', types: ['node'] };
  writeFileSync(path.join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  run('npx', ['tsc', '--project', folder], app);
  for (const name of sources) run(process.execPath, [path.join(folder, name.replace(/ts$/, 'js'))], elsewhere);
  console.log(sources.join(' '));
}

function transcripts() {
  const withoutTimes = (text) => text.replace(/\(\d+ms\)/g, '').trim();
  // Later answers in a block depend on the first, and test/docs holds those.
  const sessions = blocksOf('docs/reference/queries.md', 'text').flatMap(({ code }) => code.split(/^R> /m).slice(1, 2));
  assert.ok(sessions.length > 0);
  for (const [typed, shown] of sessions.map((session) => session.split(/\n(.*)/s))) {
    const answer = run(path.join(app, 'node_modules/.bin/shapeflow'), ['repl'], elsewhere, `${typed}\n`);
    assert.equal(withoutTimes(answer), withoutTimes(shown));
  }
}

/** A context without Node's globals stands for a browser. */
function lattice() {
  const contents = "import { join, printShape } from 'shapeflow/lattice'; result = printShape(join({ kind: 'null' }));";
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: app },
    bundle: true,
    platform: 'browser',
    write: false,
  });
  const page = { result: undefined };
  vm.runInNewContext(outputFiles[0].text, page);
  assert.equal(page.result, 'null');
}

for (const step of [install, recognizer, examples, transcripts, lattice]) {
  step();
  console.log(`ok ${step.name}`);
}
