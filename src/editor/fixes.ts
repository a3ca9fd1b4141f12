/** The edits that carry out what a finding of `check` suggests, or silence it. */
import { distance } from 'fastest-levenshtein';
import type { Diagnostic } from '../checks/index.js';
import { rowOf } from '../checks/library-calls.js';
import { lineSpan } from '../flowr/node-index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import { firstLineOf } from '../flowr/walk.js';
import type { AnalysisRun } from '../program/run.js';
import { type Edit, emptyRange, placeIn } from './places.js';
import { placeOfWord, respelt, spanOf, wordsIn } from './words.js';

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  readonly isPreferred: boolean;
}

const OWN_LINE_DIRECTIVE = /^\s*#\s*shapeflow:\s*ignore\s+[\w-]+(?:\s*,\s*[\w-]+)*/;

const textOfLine = (script: Script, line: number): string => script.text.slice(...(lineSpan(script, line) ?? [0, 0]));

function respelling(script: Script, statement: Expr, finding: Diagnostic): Fix[] {
  const meant = finding.fix?.kind === 'replace' ? finding.fix.word : undefined;
  const [first] = lineSpan(script, finding.line) ?? [];
  const [last] = lineSpan(script, finding.endLine) ?? [];
  if (!meant || first === undefined || last === undefined) return [];
  const blamed = [...wordsIn(statement)]
    .filter(([name]) => name !== meant && finding.message.includes(`\`${name}\``))
    .sort(([a], [b]) => distance(a, meant) - distance(b, meant));
  const words = (blamed[0]?.[1] ?? []).filter((word) => {
    const { start, end } = spanOf(word);
    return start >= first + finding.column - 1 && end < last + finding.endColumn;
  });
  // A label is the word at fault only where nothing else spells it: not in `mutate(wage = log(wage))`.
  const values = words.filter(({ label }) => !label);
  const edits = (values.length > 0 ? values : words).map((word) => {
    const namespace = word.node.kind === 'name' && word.node.namespace ? `${word.node.namespace}::` : '';
    return { ...placeOfWord(word), newText: namespace + respelt(word, meant) };
  });
  return edits.length > 0 ? [{ title: `Change to ${meant}`, edits, isPreferred: true }] : [];
}

/** In a notebook, only a chunk's lines can take another line of code before them. */
function isLineOfCode({ workspace }: AnalysisRun, script: Script, line: number): boolean {
  const parts = workspace.notebooks.of(script)?.parts;
  const holds = parts?.some(
    (part) => part.kind === 'chunk' && line >= part.firstLine && line < part.firstLine + part.text.split('\n').length,
  );
  return holds ?? true;
}

const lineBefore = (script: Script, line: number, code: string): Edit => ({
  path: script.path,
  range: emptyRange(line - 1),
  newText: `${/^[ \t]*/.exec(textOfLine(script, line))?.[0] ?? ''}${code}\n`,
});

function attaching(run: AnalysisRun, script: Script, statement: Expr, finding: Diagnostic): Fix[] {
  if (finding.fix?.kind !== 'attach') return [];
  const code = `library(${finding.fix.package})`;
  const earlier = script.body.slice(0, script.body.indexOf(statement) + 1);
  const usable = earlier.filter((one) => isLineOfCode(run, script, firstLineOf(one)));
  const last = usable.findLast((one) => one !== statement && rowOf(run.facts, one)?.model.intrinsic === 'library');
  const line = last && last.endLine < firstLineOf(statement) ? last.endLine + 1 : usable[0] && firstLineOf(usable[0]);
  return line === undefined
    ? []
    : [{ title: `Add ${code}`, edits: [lineBefore(script, line, code)], isPreferred: true }];
}

function silencing(run: AnalysisRun, script: Script, statement: Expr, { rule, line }: Diagnostic): Fix[] {
  const startsInString = [...wordsIn(statement).values()]
    .flat()
    .some(({ node }) => node.kind === 'literal' && node.line < line && node.endLine >= line);
  if (startsInString || !isLineOfCode(run, script, line)) return [];
  const directive = OWN_LINE_DIRECTIVE.exec(textOfLine(script, line - 1))?.[0];
  const end = (lineSpan(script, line - 1)?.[0] ?? 0) + (directive?.length ?? 0);
  const edit = directive
    ? { ...placeIn(script, { start: end, end }), newText: `, ${rule}` }
    : lineBefore(script, line, `# shapeflow: ignore ${rule}`);
  return [{ title: `Ignore ${rule} on this line`, edits: [edit], isPreferred: false }];
}

export function fixesFor(run: AnalysisRun, script: Script, finding: Diagnostic): Fix[] {
  const offset = (lineSpan(script, finding.line)?.[0] ?? 0) + finding.column - 1;
  const statement = script.body.find(({ end }) => end > offset);
  if (!statement) return [];
  return [
    ...respelling(script, statement, finding),
    ...attaching(run, script, statement, finding),
    ...silencing(run, script, statement, finding),
  ];
}
