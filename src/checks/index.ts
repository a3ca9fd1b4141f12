/** `check`: what R would stop on, and what would keep a package from running elsewhere. */
import type { AnalysisRun } from '../program/index.js';
import { sourcePlaceOf } from '../program/places.js';
import { type Cascade, cascadesOf } from './cascades.js';
import type { Diagnostic } from './diagnostic.js';
import { fingerprintOf } from './fingerprints.js';
import { lineOf } from './places.js';
import { reportsOf } from './reports.js';

export type { Diagnostic } from './diagnostic.js';
export { newFindings } from './fingerprints.js';

export type { Fix, Rule, Severity } from './rule.js';
export { type RuleName, RULES } from './rules.js';
export { type Failure, type Verdict, verdictsOf } from './verdicts.js';

function toDiagnostic(run: AnalysisRun, cascade: Cascade): Diagnostic {
  const { first, consequences, follows } = cascade;
  const { node, rule, shownSeverity, message, subject, origin, calls = [], suggestion, stops, evidence = [] } = first;
  const cause = follows ? [{ node: follows.node, message: `it follows from this: ${follows.message}` }] : [];
  const hint = suggestion ?? follows?.suggestion;
  return {
    rule,
    severity: shownSeverity,
    ...sourcePlaceOf(run, node),
    message,
    endLine: node.endLine,
    endColumn: node.end - node.script.text.lastIndexOf('\n', node.end - 1),
    source: lineOf(node),
    subject,
    origin,
    calls,
    ...(typeof hint === 'object' ? { suggestion: hint.text, fix: hint.fix } : { suggestion: hint }),
    stops,
    evidence: [...cause, ...evidence, ...(cascade.evidence && evidence.length === 0 ? [cascade.evidence] : [])]
      .filter((one) => !one.node.script.computed)
      .map((one) => ({ ...sourcePlaceOf(run, one.node), message: one.message, source: lineOf(one.node) })),
    consequences: consequences.map((one) => ({
      rule: one.rule,
      severity: one.shownSeverity,
      ...sourcePlaceOf(run, one.node),
      message: one.message,
    })),
    fingerprint: fingerprintOf(run, first),
  };
}

/** By script, in run order, and by position. Throws an `InputError` for a configured rule that does not exist. */
export const diagnose = (run: AnalysisRun): Diagnostic[] =>
  cascadesOf(run, reportsOf(run)).map((cascade) => toDiagnostic(run, cascade));
