/** shapeflow's own commands in the REPL. They answer as the commands of the same names do. */
import { syntaxFindingsOf } from '../../src/checks/fingerprints.js';
import { diagnose, verdictsOf } from '../../src/checks/index.js';
import { lineageOf, type LineageOptions } from '../../src/lineage/index.js';
import { lineageLines } from '../../src/lineage/text.js';
import { type AnalysisRun, InputError } from '../../src/program/index.js';
import { renderCheck } from '../check/text.js';
import { pipelineText } from '../pipeline/text.js';
import { type Colors, plural } from '../terminal.js';
import { lastAssignment, nameIn } from './names.js';

export const FILE_PROTOCOL = 'file://';

export interface Screen {
  readonly colors: Colors;
  readonly width: number;
}

export interface Asked {
  /** As it was typed; empty for the previous input. */
  readonly code: string;
  readonly answer: (run: AnalysisRun, screen: Screen) => string;
}

export interface Question {
  readonly name: string;
  readonly help: readonly (readonly [usage: string, text: string])[];
  /** Reads what follows the name. Throws an `InputError`. */
  read(rest: string): Asked;
}

const WORD = String.raw`(?:"[^"]*"|'[^']*'|\S+)`;
const OPTION = new RegExp(String.raw`^--([\w-]+)(?:[=\s]\s*(?!--|${FILE_PROTOCOL})(${WORD}))?\s*`);
const FIRST_WORD = new RegExp(String.raw`^(${WORD})\s*(.*)$`, 's');
/** A result whose path holds one of these needs `--of`. */
const SIGN_OF_CODE = /[(=;\\]|<-|->/;

const unquoted = (word: string): string => word.replace(/^(["'])(.*)\1$/s, '$2');

/** Whether a word is a result, and not the start of code such as `m <- lm(y ~ x)`. */
function isResult(word: string, after: string): boolean {
  if (SIGN_OF_CODE.test(word) || word.startsWith(FILE_PROTOCOL)) return false;
  if (/^(?:if|for|while|repeat|function)$/.test(word)) return false;
  return !/^(?:<<?-|[-+*/=~%|(;[$])/.test(after) || OPTION.test(after);
}

function readLineage(typed: string): { code: string; of?: string; column?: string } {
  const options: { of?: string; column?: string } = {};
  let rest = typed;
  for (;;) {
    const [option, name, value] = OPTION.exec(rest) ?? [];
    const [, word, after = ''] = FIRST_WORD.exec(rest) ?? [];
    if (option !== undefined) {
      if (name !== 'of' && name !== 'column')
        throw new InputError(`:lineage takes --of and --column, not --${name ?? ''}`);
      if (value === undefined) throw new InputError(`--${name} needs ${name === 'of' ? 'a result' : 'FILE:NAME'}`);
      options[name] = unquoted(value);
      rest = rest.slice(option.length);
    } else if (word !== undefined && options.of === undefined && isResult(unquoted(word), after)) {
      options.of = unquoted(word);
      rest = after;
    } else return { ...options, code: rest };
  }
}

/** A variable stands for its last assignment. */
function resultNamed(run: AnalysisRun, text: string): LineageOptions['of'] {
  const name = nameIn(text);
  return (name === undefined ? undefined : lastAssignment(run, name)?.node.id) ?? text;
}

function plain(name: string, text: string, answer: Asked['answer']): Question {
  const read = (code: string): Asked => {
    if (OPTION.test(code)) throw new InputError(`:${name} takes no options`);
    return { code, answer };
  };
  return { name, help: [[`:${name} CODE`, text]], read };
}

export const QUESTIONS: readonly Question[] = [
  plain('load', 'Take this code as the input', ({ facts }) => `Loaded ${plural(facts.scripts.length, 'script')}.`),
  plain('pipeline', 'What does it do to the data?', (run, screen) => pipelineText(run, { ...screen, all: false })),
  plain('check', 'Will it run?', (run, { colors }) => {
    const totals = { scripts: run.facts.scripts.length, syntaxErrors: syntaxFindingsOf(run).length };
    return renderCheck(diagnose(run), verdictsOf(run), totals, colors);
  }),
  {
    name: 'lineage',
    help: [
      [':lineage [RESULT] CODE', 'Where does this number come from?'],
      [':lineage --column FILE:NAME CODE', 'Which results depend on this raw column?'],
    ],
    read(rest) {
      const { code, of, column } = readLineage(rest);
      const answer: Asked['answer'] = (run, { colors }) => {
        const { results } = lineageOf(run, { of: of === undefined ? of : resultNamed(run, of), column });
        return lineageLines(results, (of ?? column) !== undefined, colors).join('\n');
      };
      return { code, answer };
    },
  },
];
