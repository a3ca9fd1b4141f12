// How often a language server offers the column that the author went on to type.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { createMessageConnection } from 'vscode-languageserver/node';
import { readTruth, traceShipped } from './accuracy/truth.mjs';
import { CLI, runMain, scratchFolder, startTable, wholeNumber } from './common.mjs';
import { usesIn } from './completion/uses.mjs';

const USAGE = `Usage: npm run bench:completion -- [options]

Cuts the line at each use of a column whose table R has recorded, and asks for completions there.

  --truth DIR --corpus DIR  use ready records of a corpus, as bench:accuracy does; without them, it traces R's own scripts
  --only TEXT               only the scripts with this in their name
  --every N                 only every Nth use (default: 1)
  --peer RSCRIPT            also ask R's languageserver, which this Rscript must have
  --verbose                 list every miss`;

const TRACE_SECONDS = 60;
/** languageserver parses a changed document in the background, and answers from the last parse. */
const PEER_PAUSE_MS = 1500;

async function connect([command, ...args], roots) {
  const server = spawn(command, args, { stdio: ['pipe', 'pipe', 'ignore'] });
  const rpc = createMessageConnection(server.stdout, server.stdin);
  server.on('error', () => rpc.dispose());
  rpc.onClose(() => rpc.dispose());
  rpc.listen();
  const workspaceFolders = roots.map((root) => ({ uri: pathToFileURL(root).href, name: path.basename(root) }));
  await rpc.sendRequest('initialize', {
    processId: process.pid,
    rootUri: null,
    workspaceFolders,
    capabilities: {},
    initializationOptions: { diagnostics: false },
  });
  await rpc.sendNotification('initialized', {});
  return { rpc, stop: () => server.kill() };
}

/** For each use, the names that are offered. */
async function offers({ command, pause = 0 }, uses) {
  const answers = [];
  const { rpc, stop } = await connect(command, [...new Set(uses.map(({ script }) => script.root))]);
  let [open, version] = [undefined, 0];
  for (const { script, position, cut } of uses) {
    const textDocument = { uri: pathToFileURL(script.file).href, version: ++version };
    if (open === textDocument.uri) {
      await rpc.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text: cut() }] });
    } else {
      console.error(script.name);
      if (open) await rpc.sendNotification('textDocument/didClose', { textDocument: { uri: open } });
      await rpc.sendNotification('textDocument/didOpen', {
        textDocument: { ...textDocument, languageId: 'r', text: cut() },
      });
      open = textDocument.uri;
    }
    if (pause > 0) await setTimeout(pause);
    const answer = await rpc.sendRequest('textDocument/completion', { textDocument, position });
    answers.push((answer?.items ?? []).map(({ label }) => label));
  }
  stop();
  return answers;
}

function usesToAsk(options) {
  if (!options.truth !== !options.corpus) throw new Error(`--truth and --corpus go together\n\n${USAGE}`);
  const isWanted = (name) => name.includes(options.only ?? '');
  const [truth, corpus] = ['truth', 'corpus'].map((part) => path.resolve(options[part] ?? scratchFolder()));
  if (!options.truth) traceShipped(truth, corpus, isWanted, TRACE_SECONDS);
  const scripts = readTruth(truth, corpus).filter(({ name, present }) => present && isWanted(name));
  const all = scripts
    .sort((a, b) => a.root.localeCompare(b.root))
    .flatMap((script) => usesIn(script).map((use) => ({ ...use, script })));
  if (all.length === 0) throw new Error('there is no use of a column to ask about');
  const every = wholeNumber('every', options.every ?? '1');
  console.error(`${all.length} uses in ${new Set(all.map(({ script }) => script)).size} scripts`);
  return all.filter((_, at) => at % every === 0);
}

runMain(async () => {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
  const { values } = parseArgs({
    options: { truth: text, corpus: text, only: text, every: text, peer: text, verbose: flag, help: flag },
  });
  if (values.help) return console.log(USAGE);
  const uses = usesToAsk(values);
  const tools = [{ name: 'shapeflow', command: [process.execPath, CLI, 'lsp', '--stdio'] }];
  if (values.peer)
    tools.push({ name: 'languageserver', command: [values.peer, '-e', 'languageserver::run()'], pause: PEER_PAUSE_MS });
  for (const tool of tools) {
    tool.answers = await offers(tool, uses);
    tool.hits = new Set(uses.filter(({ name }, at) => tool.answers[at].includes(name)));
    for (const { script, position, name } of values.verbose ? uses.filter((use) => !tool.hits.has(use)) : []) {
      console.log(`${tool.name}: ${script.name}:${position.line + 1}:${position.character + 1} lacks ${name}`);
    }
  }
  const row = startTable('The right name is offered', ['use', ...tools.map(({ name }) => name)]);
  for (const kind of ['all', ...new Set(uses.map((use) => use.kind))]) {
    const own = uses.filter((use) => kind === 'all' || use.kind === kind);
    const share = ({ hits }) => `${((100 * own.filter((use) => hits.has(use)).length) / own.length).toFixed(1)}%`;
    row([`${kind}, of ${own.length}`, ...tools.map(share)]);
  }
  row([
    'names offered, median',
    ...tools.map(({ answers }) => answers.map(({ length }) => length).sort((a, b) => a - b)[answers.length >> 1]),
  ]);
});
