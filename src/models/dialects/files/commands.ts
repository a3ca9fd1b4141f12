/** What a shell command does to the project: it may run R on another script, or change files. */
import { constant, constants, scalar, type Shape, stringsOf } from '../../../../lattice/index.js';
import { filesMadeBy, rCommandOf, splitCommand } from '../../../project/drivers/command.js';
import { inspectOnce } from '../../../project/formats/index.js';
import { DataProblem } from '../../../project/formats/problem.js';
import { readText } from '../../../project/formats/text.js';
import { claimOf, isAnchored, ROOT_MARK, UNKNOWN_PART } from '../../../project/paths.js';
import { NOTHING_WRITTEN } from '../../../project/workspace.js';
import type { Call } from '../../call.js';
import type { Intrinsic } from '../../intrinsic.js';
import type { Model } from '../../model.js';
import { sketchOf, standingFor } from '../vectors/paste.js';

/** These change no data file, unless their output is redirected. */
const HARMLESS = new Set(
  `ls dir pwd cd echo printf cat head tail wc grep date which whoami hostname uname nproc sysctl lscpu vm_stat wmic
  nvidia-smi ps free df du md5sum sha256sum sleep say open xdg-open mkdir rm chmod pdfcrop latex pdflatex xelatex
  lualatex latexmk bibtex biber`.split(/\s+/),
);
const ONLY_ASKS = /^\s*(git (rev-parse|status|log|describe)\b|\S+ --version\s*$)/;
const FILE_NAME = /(?<![\w-])[\w-]+\.[A-Za-z]\w{1,7}\b/g;
const PROGRAM_FILE = /\.(py|sh|bash|do|jl|m|pl|sas|bat|ps1)$/i;

const textOf = (sketch: string): Shape =>
  sketch.includes(UNKNOWN_PART) || sketch.includes(ROOT_MARK)
    ? standingFor(scalar('string'), sketch)
    : constant(sketch);

/** The text of a shipped program in another language. */
function programText(call: Call, text: string): string {
  const { workspace, standpoint } = call;
  const { path } = workspace.locate(claimOf(text), standpoint, 'read', NOTHING_WRITTEN);
  const sample = workspace.holds(path)
    ? inspectOnce(workspace, path, 'program', (file) => readText(file, ''))
    : undefined;
  return sample && !(sample instanceof DataProblem) ? sample.text : '';
}

/** Any file may differ afterwards. Those that the command or its program names may differ for later scripts too. */
function runOtherProgram(call: Call, words: readonly string[]): void {
  const texts = words.map((word) =>
    PROGRAM_FILE.test(word) && !word.includes(UNKNOWN_PART) ? programText(call, word) : word,
  );
  const names = new Set(texts.join(' ').match(FILE_NAME));
  call.changeFiles('replaces', scalar('string'));
  call.changeFiles(
    'replaces',
    constants(
      [...names].map((name) => `*/${name}`),
      'string',
    ),
  );
}

function runCommand(call: Call, line: string, directory: string | undefined): void {
  const command = splitCommand(line, `"'`);
  const { words } = command;
  const { scripts: [script] = [], args, isIndirect } = rCommandOf(command) ?? {};
  if (script !== undefined && !isIndirect) {
    const isPortable = args?.every((word) => !word.includes(ROOT_MARK));
    const start = {
      args: args && isPortable ? constants(args, 'string') : undefined,
      directory: directory === undefined ? undefined : textOf(directory),
    };
    if (call.runScript(textOf(script), start)) return;
  }
  const [program] = words;
  if (program === undefined) return;
  if (!(HARMLESS.has(program) || ONLY_ASKS.test(line)) || /[>…]/.test(line))
    runOtherProgram(call, [...words, ...command.outputs]);
  else if (program === 'rm' || program === 'mkdir') call.changeFiles('removes', scalar('string'));
  for (const file of filesMadeBy(command)) call.changeFiles('makes', textOf(inFolder(directory, file)));
}

const inFolder = (folder: string | undefined, path: string): string =>
  folder === undefined || isAnchored(path) || path.startsWith(ROOT_MARK) ? path : `${folder}/${path}`;

/** The parts of a command line, which may be partly known. */
export function runCommands(call: Call, parts: readonly Shape[]): void {
  const text = parts.map((part) => stringsOf(part)?.join(' ') ?? sketchOf(part)).join(' ');
  let directory: string | undefined;
  for (const line of text.split(/&&|\|\||(?<!>)[;&|\n]/)) {
    runCommand(call, line, directory);
    const [program, folder] = splitCommand(line, `"'`).words;
    if (program === 'cd' && folder !== undefined) directory = inFolder(directory, folder);
  }
}

export const documentRunner = <I extends Intrinsic>(
  intrinsic: I,
  signature: string,
): Model & { readonly intrinsic: I } => ({
  signature,
  intrinsic,
  effects: ['file', 'reads', 'writes', 'eval'],
});
