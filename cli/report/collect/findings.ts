/** What `check` finds, and what kept a file from being read, as one list. */
import { groupBy, printShape } from '../../../lattice/index.js';
import type { Diagnostic } from '../../../src/checks/index.js';
import { SYNTAX_ERROR } from '../../../src/checks/stops.js';
import { type AnalysisRun, problemsOf } from '../../../src/program/index.js';
import { isSyntaxError } from '../../../src/project/syntax-problems.js';
import type { Problem } from '../../../src/project/workspace.js';
import type { Finding, Overview, Remark } from '../data.js';

const remark = ({ file, line }: Omit<Remark, 'message'>, message: string): Remark => ({ file, line, message });

function fromDiagnostic(diagnostic: Diagnostic): Finding {
  const { severity, rule, message, source, suggestion, subject, origin, calls, evidence, consequences } = diagnostic;
  return {
    ...remark(diagnostic, message),
    severity,
    rule,
    source,
    suggestion,
    subject: subject && `${subject.code} is ${printShape(subject.shape)}`,
    evidence: [
      ...(origin ? [remark(origin, `the value is made here: \`${origin.source.trim()}\``)] : []),
      ...evidence.map((one) => remark(one, one.message)),
      ...calls.map((call) => remark(call, `reached through \`${call.function}()\``)),
    ],
    consequences: consequences.map((one) => remark(one, one.message)),
  };
}

export function findingsOf(run: AnalysisRun, found: readonly Diagnostic[]): Finding[] {
  const diagnostics = found.toSorted((a, b) => Number(b.stops) - Number(a.stops));
  const reported = new Set(diagnostics.map(({ file, line, column }) => `${line} ${column} ${file}`));
  const problems = problemsOf(run).flatMap((problem): Finding[] => {
    const { file, line, column, severity, message } = problem;
    const isReported = severity === 'warning' && reported.has(`${line ?? 0} ${column ?? 0} ${file}`);
    if (severity === 'notice' || isReported) return [];
    const rule = isSyntaxError(problem) ? SYNTAX_ERROR : 'not read';
    return [{ file, line, message, severity, rule, evidence: [], consequences: [] }];
  });
  const all = [...diagnostics.map(fromDiagnostic), ...problems];
  return all.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}

export function remarksOf(run: AnalysisRun): Pick<Overview, 'unread' | 'notices'> {
  const groups = groupBy(problemsOf(run), ({ severity }) => severity);
  const remarks = (severity: Problem['severity']): Remark[] =>
    (groups.get(severity) ?? []).map((problem) => remark(problem, problem.message));
  return { unread: [...remarks('error'), ...remarks('warning')], notices: remarks('notice') };
}
