/** What one command line does with R scripts and files. In a word, `UNKNOWN_PART` stands for what is not known. */
import { isScriptName, isUrl, nameOf, UNKNOWN_PART, withSlashes } from '../paths.js';

export interface Command {
  readonly words: readonly string[];
  /** The file after `<`. */
  readonly input?: string;
  /** The files after `>`. */
  readonly outputs: readonly string[];
}

export interface RCommand {
  readonly scripts: readonly string[];
  /** What `commandArgs(TRUE)` gives, if all of it is known. */
  readonly args?: readonly string[];
  /** The scripts are named in code after `-e`, or rendered. */
  readonly isIndirect: boolean;
}

/** Splits at blanks outside these quotes. It knows no escape, so that a backslash stays a part of a path. */
export function splitCommand(line: string, quotes: '"' | `"'`): Command {
  const quoted = quotes === '"' ? '"([^"]*)"' : `"([^"]*)"|'([^']*)'`;
  const tokens = line.match(new RegExp(`\\d?>>?(?:&\\d)?|<|(?:${quoted}|[^\\s<>${quotes}])+`, 'g')) ?? [];
  const [words, inputs, outputs] = [[], [], []] as [string[], string[], string[]];
  let list = words;
  for (const token of tokens) {
    if (/^\d?>>?&\d$/.test(token)) continue;
    if (/^(?:\d?>>?|<)$/.test(token)) {
      list = token === '<' ? inputs : outputs;
      continue;
    }
    list.push(token.replace(new RegExp(quoted, 'g'), (text) => text.slice(1, -1)));
    list = words;
  }
  return { words, input: inputs.at(-1), outputs };
}

export const programOf = (word = ''): string => nameOf(withSlashes(word)).replace(/\.exe$/i, '');

/** These run the command that follows their own options. */
const WRAPPERS =
  /^(?:time|nohup|nice|env|exec|command|sudo|srun|timeout|stdbuf|xvfb-run|caffeinate|mpirun|mpiexec|singularity|apptainer|conda|micromamba|start|call)$/i;
const RUNNERS = /^(?:Rscript|R|Rterm|quarto|bash|sh|zsh|g?make)$/i;

/** The words from the program that does the work. */
export function withoutWrappers(words: readonly string[]): readonly string[] {
  if (!WRAPPERS.test(programOf(words[0]))) return words;
  const at = words.findIndex((word) => RUNNERS.test(programOf(word)) || /\.(?:r|sh|bat|cmd)$/i.test(word));
  return at < 0 ? words : words.slice(at);
}

const isOption = (word: string): boolean => word.startsWith('-');
const known = (args: readonly string[]): readonly string[] | undefined =>
  args.some((word) => word.includes(UNKNOWN_PART)) ? undefined : args;

function afterArgs(words: readonly string[]): readonly string[] | undefined {
  return words.includes('--args') ? known(words.slice(words.indexOf('--args') + 1)) : known(words) && [];
}

const SCRIPT_IN_CODE =
  /\b(?:source|render|knit|knit2pdf|quarto_render|spin|Sweave)\( ?(?:\w+ ?= ?)?["']([^"'\n]+)["']/g;

function inlineCode(words: readonly string[], args: readonly string[] | undefined): RCommand {
  const code = words.filter((_, i) => words[i - 1] === '-e').join('\n');
  return { scripts: [...code.matchAll(SCRIPT_IN_CODE)].map(([, name = '']) => name), args, isIndirect: true };
}

function rscript(words: readonly string[]): RCommand {
  const at = words.findIndex((word, i) => !isOption(word) && words[i - 1] !== '-e' && word !== UNKNOWN_PART);
  const [options, rest] = at < 0 ? [words, []] : [words.slice(0, at), words.slice(at)];
  if (options.includes('-e')) return inlineCode(options, known(rest));
  return { scripts: rest.slice(0, 1), args: known(rest.slice(1)), isIndirect: false };
}

function plainR(words: readonly string[], input: string | undefined): RCommand {
  if (words[0] === 'CMD') {
    const at = words.findIndex((word, i) => i > 1 && !isOption(word) && word !== UNKNOWN_PART);
    const scripts = at > 0 && /^(?:BATCH|Sweave)$/.test(words[1] ?? '') ? words.slice(at, at + 1) : [];
    // The options are split once more, which is how `'--args a b'` works.
    return { scripts, args: afterArgs(words.slice(2, at).join(' ').split(/\s+/)), isIndirect: false };
  }
  const options = words.includes('--args') ? words.slice(0, words.indexOf('--args')) : words;
  if (options.includes('-e')) return inlineCode(options, afterArgs(words));
  const file = options.find((word, i) => word.startsWith('--file=') || options[i - 1] === '-f') ?? input;
  return {
    scripts: file === undefined ? [] : [file.replace(/^--file=/, '')],
    args: afterArgs(words),
    isIndirect: false,
  };
}

/** `undefined` if it is no call of R, or of Quarto. */
export function rCommandOf({ words, input }: Command): RCommand | undefined {
  const [first = '', ...rest] = withoutWrappers(words);
  const program = programOf(first).toLowerCase();
  if (program === 'rscript') return rscript(rest);
  if (program === 'r' || program === 'rterm') return plainR(rest, input);
  if (program === 'quarto' && rest[0] === 'render') return { scripts: rest.filter(isScriptName), isIndirect: true };
  if (/\.r$/.test(program)) return rscript([first, ...rest]);
  const script = first === UNKNOWN_PART ? rest.find((word) => /\.r$/i.test(word)) : undefined;
  return script === undefined ? undefined : { scripts: [script], isIndirect: false };
}

/** The value of an option, in any of its spellings. */
export function optionIn(words: readonly string[], short: string, long: string): string | undefined {
  const at = words.findIndex((word) => word === long || (/^-[a-z]+$/i.test(word) && word.endsWith(short)));
  return at < 0 ? words.find((word) => word.startsWith(`${long}=`))?.slice(long.length + 1) : words[at + 1];
}

function filesFrom(program: string, words: readonly string[]): string[] {
  const operands = words.filter((word) => !isOption(word));
  const fetched = words.filter(isUrl).map((url) => nameOf(url.replace(/[?#].*/s, '')));
  const [target = ''] = operands.slice(-1);
  switch (program) {
    case 'wget': {
      const named = optionIn(words, 'O', '--output-document');
      const folder = optionIn(words, 'P', '--directory-prefix') ?? '.';
      return named ? [named] : fetched.map((name) => `${folder}/${name}`);
    }
    case 'curl': {
      const named = optionIn(words, 'o', '--output');
      return named ? [named] : words.some((word) => /^-[a-z]*O|^--remote-name$/.test(word)) ? fetched : [];
    }
    case 'cp':
    case 'mv':
      return /\.\w+$/.test(target) ? [target] : operands.slice(0, -1).map((file) => `${target}/${nameOf(file)}`);
    case 'gunzip':
    case 'bunzip2':
    case 'unxz':
      return operands.map((file) => file.replace(/\.(?:gz|bz2|xz)$/, ''));
    case 'unzip':
      return [`${optionIn(words, 'd', '-d') ?? '.'}/${UNKNOWN_PART}`];
    case 'tar':
      return /^-?[a-z]*x/.test(words[0] ?? '') ? [`${optionIn(words, 'C', '--directory') ?? '.'}/${UNKNOWN_PART}`] : [];
    default:
      return [];
  }
}

/** The files that the command surely is there to make. */
export function filesMadeBy({ words: [first, ...rest], outputs }: Command): string[] {
  const files = [...filesFrom(programOf(first), rest), ...outputs];
  return files.filter((file) => !/^(?:-|…|\/dev\/.*|nul)$/i.test(file));
}
