/** `check`: what R would stop on, and what would keep a package from running elsewhere. */
import { type AnalysisRun, InputError } from '../program/index.js';
import type { Diagnostic, RuleReport } from './diagnostic.js';
import { Neighbours } from './neighbours.js';
import { lineOf, placeOf } from './places.js';
import { isRuleName, RULE_NAMES, RULES } from './rules.js';
import { shapeReports } from './shape-findings.js';
import { closestName } from './suggestions.js';
import { suppressionIn } from './suppression.js';

export type { Diagnostic } from './diagnostic.js';
export type { SourcePlace } from './places.js';
export type { Rule, Severity } from './rule.js';
export { type RuleName, RULES } from './rules.js';

function checkRuleNames({ config }: AnalysisRun): void {
  const stray = Object.keys(config.rules ?? {}).find((name) => !isRuleName(name));
  if (stray === undefined) return;
  const closest = closestName(stray, RULE_NAMES);
  const hint = closest ? `did you mean \`${closest}\`?` : `the rules are ${RULE_NAMES.join(', ')}`;
  throw new InputError(`the configuration names a rule \`${stray}\` that does not exist; ${hint}`);
}

function toDiagnostics(run: AnalysisRun, report: RuleReport): Diagnostic[] {
  const { node, rule, message, subject, origin, calls = [], suggestion } = report;
  const severity = run.config.rules?.[rule] ?? report.severity ?? RULES[rule].severity;
  if (severity === 'off' || node.script.computed) return [];
  const end = { endLine: node.endLine, endColumn: node.end - node.script.text.lastIndexOf('\n', node.end - 1) };
  return [
    {
      rule,
      severity,
      ...placeOf(run, node),
      message,
      ...end,
      source: lineOf(node),
      subject,
      origin,
      calls,
      suggestion,
    },
  ];
}

/** By script, in run order, and by position. Throws an `InputError` for a configured rule that does not exist. */
export function diagnose(run: AnalysisRun): Diagnostic[] {
  checkRuleNames(run);
  const isSuppressed = suppressionIn(run.workspace);
  const neighbours = new Neighbours(run);
  const rank = new Map(run.facts.scripts.map((script, i) => [script, i]));
  const found = RULE_NAMES.flatMap(
    (rule) => RULES[rule].find?.(run, neighbours).map((report) => ({ ...report, rule })) ?? [],
  );
  return [...shapeReports(run, neighbours), ...found]
    .filter((report) => !isSuppressed(report))
    .sort((a, b) => (rank.get(a.node.script) ?? 0) - (rank.get(b.node.script) ?? 0) || a.node.start - b.node.start)
    .flatMap((report) => toDiagnostics(run, report));
}
