/** The findings of `check` and the problems of the analysis, by their places in the editor. */
import { diagnose, type Diagnostic } from '../checks/index.js';
import type { SourcePlace } from '../program/places.js';
import type { AnalysisRun } from '../program/run.js';
import type { Problem } from '../project/workspace.js';
import { type Fix, fixesFor } from './fixes.js';
import { emptyRange, type Place } from './places.js';

export interface Finding extends Place {
  /** Absent for a problem. */
  readonly rule?: string;
  readonly severity: 'error' | 'warning' | 'hint';
  readonly message: string;
  readonly related: readonly (Place & { readonly message: string })[];
  readonly fixes: readonly Fix[];
}

/** Other servers mark syntax errors, so a hint is enough to say why nothing is known there. */
const ofProblem = ({ file, line = 1, column = 1, message }: Problem): Finding => ({
  path: file,
  range: emptyRange(line - 1, column - 1),
  severity: message.includes('syntax error') ? 'hint' : 'warning',
  message,
  related: [],
  fixes: [],
});

export function findingsOf(run: AnalysisRun): Finding[] {
  const scripts = new Map(run.facts.scripts.map((script) => [run.displayPath(script.path), script]));
  const note = ({ file, line, column }: SourcePlace, message: string): Finding['related'] => {
    const path = scripts.get(file)?.path;
    return path === undefined ? [] : [{ path, range: emptyRange(line - 1, column - 1), message }];
  };
  const ofDiagnostic = (diagnostic: Diagnostic): Finding[] => {
    const { rule, severity, line, column, endLine, endColumn, message, suggestion, origin, subject } = diagnostic;
    const script = scripts.get(diagnostic.file);
    if (!script) return [];
    const range = {
      start: { line: line - 1, character: column - 1 },
      end: { line: endLine - 1, character: endColumn - 1 },
    };
    const related = [
      ...diagnostic.evidence.flatMap((one) => note(one, one.message)),
      ...(origin && subject ? note(origin, `\`${subject.code}\` is made here`) : []),
      ...diagnostic.calls.flatMap((call) => note(call, `in this call of \`${call.function}\``)),
      ...diagnostic.consequences.flatMap((one) => note(one, `for the same cause: ${one.message}`)),
    ];
    const text = suggestion ? `${message}\n${suggestion}` : message;
    return [
      { path: script.path, range, rule, severity, message: text, related, fixes: fixesFor(run, script, diagnostic) },
    ];
  };
  const problems = run.problems.filter(({ severity, file }) => severity !== 'notice' && run.workspace.holds(file));
  return [...diagnose(run).flatMap(ofDiagnostic), ...problems.map(ofProblem)];
}
