import { createInterface, type Interface } from 'node:readline';
import manifest from '../../package.json' with { type: 'json' };
import { runOptionsOf } from '../input.js';
import type { ProjectOptions } from '../options.js';
import { Repl } from '../repl/commands.js';
import { complete, HISTORY_SIZE, loadHistory, saveHistory } from '../repl/editing.js';
import { Workbench } from '../repl/workbench.js';
import { colorsFor } from '../terminal.js';

function openTerminal(repl: Repl, workbench: Workbench): Interface {
  const terminal = createInterface({
    input: process.stdin,
    // Where the answers go to a file, the prompt must not.
    output: process.stdout.isTTY ? process.stdout : process.stderr,
    prompt: `${colorsFor(process.stdout).cyan('R>')} `,
    completer: (line: string) => complete(line, workbench.session, repl.commandNames(), workbench.lastRun),
    history: loadHistory(),
    historySize: HISTORY_SIZE,
    removeHistoryDuplicates: true,
  });
  terminal.on('history', saveHistory);
  terminal.on('SIGINT', () => {
    if (terminal.line === '') terminal.close();
    else for (const name of ['e', 'u']) terminal.write(null, { ctrl: true, name });
  });
  process.stderr.write(`shapeflow ${manifest.version} on flowR. Try :check file://PATH, then a name; or :help.\n`);
  return terminal;
}

export async function run(options: ProjectOptions): Promise<void> {
  const workbench = await Workbench.start(runOptionsOf(options));
  const repl = new Repl(workbench);
  const { stdin } = process;
  const lines = stdin.isTTY ? openTerminal(repl, workbench) : createInterface({ input: stdin, crlfDelay: Infinity });
  const state = { prompts: stdin.isTTY, waiting: 0 };
  lines.on('line', () => state.waiting++);
  lines.on('close', () => (state.prompts = false));
  if (state.prompts) lines.prompt();
  // The iterator queues the lines that arrive while a command runs.
  for await (const line of lines) {
    // Outside raw mode, Ctrl-C can end an analysis that takes too long.
    if (state.prompts) stdin.setRawMode(false);
    if (!(await repl.runLine(line))) break;
    // Pasted lines are on the screen already.
    if (--state.waiting > 0 || !state.prompts) continue;
    stdin.setRawMode(true);
    lines.prompt();
  }
  if (stdin.isTTY && !state.prompts) process.stderr.write('\n');
  lines.close();
  stdin.destroy();
}
