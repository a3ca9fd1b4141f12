/** What all rules find in an analysis, without what configuration and comments silence. */
import { cached, groupBy } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { Finding } from '../interpreter/facts.js';
import { type AnalysisRun, InputError } from '../program/index.js';
import type { RuleReport } from './diagnostic.js';
import { Neighbours } from './neighbours.js';
import type { Severity } from './rule.js';
import { isRuleName, RULE_NAMES, RULES } from './rules.js';
import { shapeReports } from './shape-findings.js';
import { closestName } from './suggestions.js';
import { suppressionIn } from './suppression.js';

export interface SettledReport extends RuleReport {
  /** What is known of R, whatever the configuration makes of it. */
  readonly severity: Severity;
  readonly shownSeverity: Severity;
  readonly stops: boolean;
  /** The interpreter's own, where it made the report. */
  readonly finding?: Finding;
}

function checkRuleNames({ config }: AnalysisRun): void {
  const stray = Object.keys(config.rules ?? {}).find((name) => !isRuleName(name));
  if (stray === undefined) return;
  const closest = closestName(stray, RULE_NAMES);
  const hint = closest ? `did you mean \`${closest}\`?` : `the rules are ${RULE_NAMES.join(', ')}`;
  throw new InputError(`the configuration names a rule \`${stray}\` that does not exist; ${hint}`);
}

export const byNode = <T extends { readonly node: Expr }>(items: readonly T[]): Map<Expr, T[]> =>
  groupBy(items, ({ node }) => node);

/** By script, in run order, and by position. Throws an `InputError` for a configured rule that does not exist. */
export const reportsOf = cached((run: AnalysisRun): readonly SettledReport[] => {
  checkRuleNames(run);
  const isSuppressed = suppressionIn(run.workspace);
  const neighbours = new Neighbours(run);
  const rank = new Map(run.facts.scripts.map((script, i) => [script, i]));
  const findings = byNode(run.facts.findings);
  const found = RULE_NAMES.flatMap(
    (rule) => RULES[rule].find?.(run, neighbours).map((report) => ({ ...report, rule })) ?? [],
  );
  const settled = (report: RuleReport): SettledReport[] => {
    const rule = RULES[report.rule];
    const severity = report.severity ?? rule.severity;
    const shownSeverity = run.config.rules?.[report.rule] ?? severity;
    if (shownSeverity === 'off' || report.node.script.computed || isSuppressed(report)) return [];
    const stops = severity === 'error' || (report.stops ?? rule.stops ?? rule.severity === 'error');
    const own = findings.get(report.node)?.filter((finding) => finding.rule === report.rule);
    const finding = own?.find(({ message }) => report.message.includes(message)) ?? own?.[0];
    return [{ ...report, severity, shownSeverity, stops, finding }];
  };
  return [...shapeReports(run, neighbours), ...found]
    .flatMap(settled)
    .sort((a, b) => (rank.get(a.node.script) ?? 0) - (rank.get(b.node.script) ?? 0) || a.node.start - b.node.start);
});
