// Uses the built server from headless Neovim, and from the packed extension. `npm run test:editors` runs it.
// Neovim comes from conda-forge unless the PATH has 0.11 or later; Debian 12's has neither vim.lsp.config nor inlay hints.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { createMessageConnection } from 'vscode-languageserver/node';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(path.join(tmpdir(), 'shapeflow-editors-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const PROJECT = {
  'shapeflow.config.json': '{}',
  'people.csv': 'id,wage,home town\n1,2.5,Ås\n',
  'clean.R': [
    'library(dplyr)',
    'people <- readr::read_csv("people.csv") |>',
    '  mutate(lønn = wage * 12)',
    'print("😀"); people[, "wge"]',
    'saveRDS(people, "people.rds")\r\n',
  ].join('\r\n'),
  'report.qmd': '```{r}\nd <- readRDS("people.rds")\nmean(d$lønn)\n```\n',
};

function layOut(name, files) {
  for (const [file, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(scratch, name, file)), { recursive: true });
    writeFileSync(path.join(scratch, name, file), contents);
  }
  return path.join(scratch, name);
}

function run(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { encoding: 'utf8', ...options });
  assert.equal(status, 0, `${command} ${args.join(' ')} failed\n${error ?? stdout + stderr}`);
}

function installedNeovim() {
  const [, major, minor] = /v(\d+)\.(\d+)/.exec(spawnSync('nvim', ['--version']).stdout ?? '') ?? [];
  if (major > 0 || minor >= 11) return 'nvim';
  const prefix = path.join(checkout, '.cache/conda-nvim');
  const program = path.join(prefix, 'bin/nvim');
  if (!existsSync(program)) run('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', 'nvim>=0.11']);
  return program;
}

function neovim() {
  const [, setUp] = /^```lua\n(.*?)^```$/ms.exec(readFileSync(path.join(checkout, 'docs/guide/editors.md'), 'utf8'));
  const home = layOut('home', { 'init.lua': setUp });
  symlinkSync(path.join(checkout, 'dist/cli.js'), path.join(home, 'shapeflow'));
  const folders = ['CONFIG', 'DATA', 'STATE', 'CACHE'].map((kind) => [`XDG_${kind}_HOME`, home]);
  const args = [
    '--headless',
    '-n',
    '-u',
    path.join(home, 'init.lua'),
    '-S',
    path.join(checkout, 'test/lsp/neovim.lua'),
  ];
  run(installedNeovim(), args, {
    cwd: layOut('project', PROJECT),
    env: { ...process.env, ...Object.fromEntries(folders), PATH: home + path.delimiter + process.env.PATH },
  });
}

function pack() {
  run(process.execPath, [path.join(checkout, 'editors/vscode/pack.mjs')]);
}

/** Far from the checkout's modules, the server inside must still parse, and read a configuration and a data file. */
async function extension() {
  const files = unzipSync(readFileSync(path.join(checkout, 'shapeflow.vsix')));
  const installed = path.join(layOut('vsix', files), 'extension');
  assert.ok(existsSync(path.join(installed, JSON.parse(readFileSync(path.join(installed, 'package.json'))).main)));

  const server = spawn(process.execPath, [path.join(installed, 'server/dist/cli.js'), 'lsp', '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const rpc = createMessageConnection(server.stdout, server.stdin);
  rpc.onClose(() => rpc.dispose());
  rpc.listen();
  await rpc.sendRequest('initialize', { capabilities: {} });
  const uri = pathToFileURL(path.join(layOut('other project', PROJECT), 'report.qmd')).href;
  const { items } = await rpc.sendRequest('textDocument/completion', {
    textDocument: { uri },
    position: { line: 2, character: 7 },
  });
  server.kill();
  assert.deepEqual(
    items.map(({ label }) => label),
    ['id', 'wage', 'home town', 'lønn'],
  );
}

const wanted = process.argv.slice(2);
for (const step of [neovim, pack, extension].filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
  await step();
  console.log(`ok ${step.name}`);
}
