/** Generated programs, and the rewritings that must not change their shapes. */
import fc from 'fast-check';
import type { Program } from '../test/support/cases.js';
import { expander } from './expansion.js';
import type { Grammar } from './grammars/grammar.js';

/** How deeply the templates of variables and files nest. */
const SETTING_DEPTH = 2;

export interface Generated {
  readonly statements: readonly string[];
  /** How many of the last statements stand in a sourced file. */
  readonly sourced: number;
  /** The other files of the project. */
  readonly files: Program;
  /** For derived calls, the row that each of the last statements calls. None needs another, so all count after a failure. */
  readonly rows?: readonly string[];
}

/** A grammar that makes its programs without templates. */
export interface DerivedGrammar extends Pick<Grammar, 'packages'> {
  readonly programs: () => fc.Arbitrary<Generated>;
}

/** The variables that the code mentions, and those that their values mention. A method counts as its generic. */
function variablesUsed(prelude: Program, code: string): string[] {
  const used: string[] = [];
  let text = code;
  for (const [name, value] of Object.entries(prelude).toReversed()) {
    if (!text.includes(name.slice(0, 2))) continue;
    used.unshift(name);
    text += `\n${value}`;
  }
  return used;
}

export function programsOf(grammar: Grammar | DerivedGrammar): fc.Arbitrary<Generated> {
  if ('programs' in grammar) return grammar.programs();
  const { opening = [], watched = [], depths } = grammar;
  const expand = expander(grammar.rules);
  const expandEach = (templates: Program = {}) =>
    fc.record(Object.fromEntries(Object.entries(templates).map(([name, text]) => [name, expand(text, SETTING_DEPTH)])));
  return fc
    .record({
      lines: fc.array(fc.oneof(...depths.map((depth) => expand('<line>', depth))), { minLength: 1, maxLength: 5 }),
      sourced: fc.oneof(fc.constant(0), fc.nat(3)),
      prelude: expandEach(grammar.prelude),
      files: expandEach(grammar.files),
      seed: fc.nat(1000),
    })
    .map(({ lines, sourced, prelude, files, seed }) => {
      const code = lines.join('\n');
      const shipped = Object.entries(files).filter(
        ([name]) => !name.endsWith('.R') || [code, ...Object.values(prelude)].some((text) => text.includes('source(')),
      );
      const used = variablesUsed(prelude, [code, ...shipped.map(([, text]) => text)].join('\n'));
      const statements = [
        ...opening,
        `set.seed(${seed})`,
        ...used.map((name) => `${name} <- ${prelude[name]}`),
        ...lines,
        ...watched.filter((name) => used.includes(name)).map((name) => `last <- ${name}`),
        ...used
          .flatMap((name) => grammar.results?.[name] ?? [])
          .map((value, at) => `saveRDS(${value}, "result${at + 1}.rds")`),
      ];
      return { statements, sourced, files: Object.fromEntries(shipped) };
    });
}

export function inFiles(statements: readonly string[], sourced: number): Program {
  if (sourced === 0) return { 'main.R': statements.join('\n') };
  const cut = Math.max(statements.length - sourced, 0);
  return {
    'main.R': [...statements.slice(0, cut), 'source("rest.R")'].join('\n'),
    'rest.R': statements.slice(cut).join('\n'),
  };
}

export const programOf = ({ statements, sourced, files }: Generated): Program => ({
  ...inFiles(statements, sourced),
  ...files,
});

export const renamed = (text: string): string => text.replace(/\b([nvslmdxefugr])([12])\b/g, 'my.$1_$2');

export const REWRITINGS: Record<string, (statements: readonly string[]) => Program> = {
  renaming: (statements) => inFiles(statements.map(renamed), 0),
  reformatting: (statements) => ({
    'main.R': statements
      .join(' # a note\n\n')
      .replaceAll('; ', '\n\t')
      .replaceAll(', ', ', # and\n  ')
      .replaceAll(' <- ', '<-\n'),
  }),
  'moving into a function': (statements) => inFiles(['main <- function() {', ...statements, '}', 'main()'], 0),
  'moving into a sourced file': (statements) => inFiles(statements, statements.length - 1),
};
