/** What a shell command does to the project: it may run R on another script, or change files. */
import { constant, constants, optionOf, scalar, type Shape, stringsOf } from '../../../../lattice/index.js';
import { inspectOnce } from '../../../project/formats/index.js';
import { DataProblem } from '../../../project/formats/problem.js';
import { readText } from '../../../project/formats/text.js';
import { NOTHING_WRITTEN } from '../../../project/workspace.js';
import type { Call } from '../../call.js';
import type { Intrinsic } from '../../intrinsic.js';
import type { Model } from '../../model.js';
import { pathEndingIn } from './paths.js';

const R_PROGRAM = /(^|[\\/])(Rscript|R)(\.exe)?$/;
const SCRIPT = /\.r$/i;

const wordsOf = (command: string): string[] =>
  [...command.matchAll(/"([^"]*)"|'([^']*)'|([^\s<]+)/g)].map(
    ([, double, single, bare]) => double ?? single ?? bare ?? '',
  );

/** These change no data file, unless their output is redirected. */
const HARMLESS = new Set(
  `ls dir pwd cd echo printf cat head tail wc grep date which whoami hostname uname nproc sysctl lscpu vm_stat wmic
  nvidia-smi ps free df du md5sum sha256sum sleep say open xdg-open mkdir rm chmod pdfcrop latex pdflatex xelatex
  lualatex latexmk bibtex biber`.split(/\s+/),
);
const ONLY_ASKS = /^\s*(git (rev-parse|status|log|describe)\b|\S+ --version\s*$)/;
const FILE_NAME = /[\w-]+\.[A-Za-z]\w{1,7}\b/g;
const PROGRAM_FILE = /\.(py|sh|bash|do|jl|m|pl|sas|bat|ps1)$/i;
const UNKNOWN = '\0';

/** The script that a command hands to R: `Rscript x.R`, `R CMD BATCH x.R`, `R -f x.R`. */
function scriptIn(words: readonly string[]): string | undefined {
  const program = words.findIndex((word) => R_PROGRAM.test(word));
  if (program < 0 || words.includes('-e')) return undefined;
  return words
    .slice(program + 1)
    .find((word) => SCRIPT.test(word))
    ?.replace(/^--file=/, '');
}

/** The text of a shipped program in another language. */
function programText(call: Call, text: string): string {
  const { workspace, standpoint } = call;
  const { path } = workspace.locate({ text, complete: true }, standpoint, 'read', NOTHING_WRITTEN);
  const sample = workspace.holds(path)
    ? inspectOnce(workspace, path, 'program', (file) => readText(file, ''))
    : undefined;
  return sample && !(sample instanceof DataProblem) ? sample.text : '';
}

/** Any file may differ afterwards. Those that the command or its program names may differ for later scripts too. */
function runOtherProgram(call: Call, words: readonly string[]): void {
  const texts = words.map((word) =>
    PROGRAM_FILE.test(word) && !word.includes(UNKNOWN) ? programText(call, word) : word,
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

function runCommand(call: Call, command: string): void {
  const words = wordsOf(command);
  const [program, script] = [words[0], scriptIn(words)];
  if (script !== undefined) {
    const start = script.lastIndexOf(UNKNOWN) + 1;
    if (call.runScript(start === 0 ? constant(script) : pathEndingIn(script.slice(start)))) return;
  }
  if (program === undefined) return;
  if (!(HARMLESS.has(program) || ONLY_ASKS.test(command)) || /[>\0]/.test(command)) runOtherProgram(call, words);
  else if (program === 'rm' || program === 'mkdir') call.changeFiles('removes', scalar('string'));
}

/** The parts of a command line, of which only the start and the end may be known. */
export function runCommands(call: Call, parts: readonly Shape[]): void {
  const texts = parts.map((part) => {
    const affixes = optionOf(part, 'vector')?.affixes;
    return stringsOf(part)?.join(' ') ?? `${affixes?.prefix ?? ''}${UNKNOWN}${affixes?.suffix ?? ''}`;
  });
  for (const command of texts.join(' ').split(/&&|\|\||(?<!>)[;&|\n]/)) runCommand(call, command);
}

export const documentRunner = <I extends Intrinsic>(
  intrinsic: I,
  signature: string,
): Model & { readonly intrinsic: I } => ({
  signature,
  intrinsic,
  effects: ['file', 'reads', 'writes', 'eval'],
});
