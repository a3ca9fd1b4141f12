/** Folds the findings that one mistake causes into the first of them. */
import { cached, groupBy, hasField } from '../../lattice/index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import { accessNamedBy, argumentValues, enclosingFunction, nameOrString } from '../flowr/walk.js';
import type { Definition, Facts } from '../interpreter/facts.js';
import type { AnalysisRun } from '../program/index.js';
import { momentOf } from './live-code.js';
import { byNode, type SettledReport } from './reports.js';
import { whereLost } from './suggestions.js';

type Evidence = NonNullable<SettledReport['evidence']>[number];

export interface Cascade {
  readonly first: SettledReport;
  readonly consequences: SettledReport[];
  /** A lesser finding that leads to this one. It is listed too, since it is the place to mend. */
  readonly follows?: SettledReport;
  /** Where the common cause is. */
  readonly evidence?: Evidence;
}

const MAX_TRACED_NODES = 200;

/** `b` in `d$b <- value`. */
function memberSetBy({ binder }: Definition): string | undefined {
  const target = binder.kind === 'assign' ? binder.target : undefined;
  return target?.kind === 'call' ? nameOrString(target.args.at(-1)?.value) : undefined;
}

function operandsOf({ node, finding }: SettledReport): Expr[] {
  if (!finding) return [];
  if (finding.name !== undefined) return finding.subject ? [finding.subject] : [];
  const own = argumentValues(node);
  const assignment = node.kind === 'assign' ? node : node.parent;
  const assigned = assignment?.kind === 'assign' && assignment.value !== node ? [assignment.value] : [];
  return [...(finding.subject ? [finding.subject] : []), ...own, ...assigned];
}

/**
 * The expressions whose value is the one at fault, or all that it is computed from. A table that merely took in a bad
 * value has faults of its own, so the trail ends there, unless the finding is about that very column.
 */
function* trailOf(facts: Facts, report: SettledReport): Generator<Expr> {
  const nodes = new Set(operandsOf(report));
  for (const node of nodes) {
    yield node;
    if (nodes.size > MAX_TRACED_NODES) return;
    const [origin, other] = facts.originsOf(node);
    if (origin?.role === 'update' && origin.binder.kind === 'assign') {
      const isAboutIt = report.finding?.name !== undefined && memberSetBy(origin) === report.finding.name;
      if (!other && isAboutIt) nodes.add(origin.binder.value);
    } else if (origin && !other && origin.sources.size === 1) {
      for (const source of origin.sources) nodes.add(source);
    }
    if (node.kind === 'block') for (const last of node.body.slice(-1)) nodes.add(last);
    const kind = facts.shapeOf(node)?.kind;
    if (node.kind !== 'call' || (kind !== 'vector' && kind !== 'null')) continue;
    for (const { value } of node.args) if (value && !accessNamedBy(value)) nodes.add(value);
  }
}

/** The expression has no usable value: R fails there, or gives NULL for what the author expects. */
const spoils = (facts: Facts, { node, severity }: SettledReport): boolean =>
  facts.shapeOf(node)?.kind === 'null' || (severity === 'error' && facts.shapeOf(node)?.kind !== 'dataset');

const tablesByScript = cached(({ definitions }: Facts) =>
  groupBy(
    definitions.filter(({ shape }) => shape.kind === 'dataset'),
    ({ node }) => node.script,
  ),
);

/** The script's first table with the column, where that comes only after its use. */
function madeLater(facts: Facts, { node, rule, finding }: SettledReport): Expr | undefined {
  const name = finding?.subjectShape?.kind === 'dataset' || rule === 'undefined-column' ? finding?.name : undefined;
  if (name === undefined || enclosingFunction(node)) return undefined;
  const tables = tablesByScript(facts).get(node.script);
  const first = tables?.find(({ shape }) => shape.kind === 'dataset' && hasField(shape.fields, name) === true);
  return first && first.node.start > node.end && !enclosingFunction(first.node) ? first.node : undefined;
}

interface Cause {
  readonly key: string;
  readonly evidence?: Evidence;
}

/** What the rule names, the call that dropped a column, or the statement that makes it too late. */
function causeOf(facts: Facts, report: SettledReport): Cause | undefined {
  const { cause, finding: { name, subject } = {} } = report;
  if (cause !== undefined) return { key: cause };
  if (name === undefined || !subject) return undefined;
  const loss = whereLost(facts, subject, name);
  if (loss) return { key: `column ${name} lost at ${loss.id}` };
  const node = madeLater(facts, report);
  const message = `no table of this script has \`${name}\` before this line`;
  return node && { key: `column ${name} made at ${node.id}`, evidence: { node, message } };
}

const weightOf = ({ shownSeverity, stops }: SettledReport): number => (shownSeverity === 'error' ? 2 : Number(stops));

/** In the order of the reports. Nothing folds into a lesser finding, so that no error hides behind a warning. */
export function cascadesOf({ facts }: AnalysisRun, reports: readonly SettledReport[]): Cascade[] {
  const reportsAt = byNode(reports);
  // Scripts that run apart are mended apart.
  const sessions = new Map<Script, number>();
  for (const [i, { scripts }] of facts.runs.entries())
    for (const script of scripts) if (!sessions.has(script)) sessions.set(script, i);
  const cascades = new Map<SettledReport, Cascade>();
  const byCause = new Map<string, Cascade>();
  const upstreamOf = (report: SettledReport): Cascade | undefined => {
    for (const node of trailOf(facts, report)) {
      const source = reportsAt.get(node)?.find((other) => cascades.has(other) && spoils(facts, other));
      if (source) return cascades.get(source);
    }
    return undefined;
  };
  // Two rules may each see why one call fails, as with an absolute path to a file that is not there.
  const besideOf = ({ node, rule, stops, severity }: SettledReport): Cascade | undefined => {
    if (!stops || severity === 'error') return undefined;
    const other = reportsAt.get(node)?.find((one) => one.stops && one.rule !== rule && cascades.has(one));
    return other && cascades.get(other);
  };
  const inOrder = reports.toSorted(
    (a, b) => momentOf(facts, a.node) - momentOf(facts, b.node) || weightOf(b) - weightOf(a),
  );
  for (const report of inOrder) {
    const cause = causeOf(facts, report);
    const key = cause && `${sessions.get(report.node.script) ?? ''} ${cause.key}`;
    const earlier = (key === undefined ? undefined : byCause.get(key)) ?? besideOf(report) ?? upstreamOf(report);
    const folds = earlier && weightOf(earlier.first) >= weightOf(report);
    const cascade = folds
      ? earlier
      : { first: report, consequences: [], follows: earlier?.first, evidence: cause?.evidence };
    if (folds) earlier.consequences.push(report);
    cascades.set(report, cascade);
    if (key !== undefined) byCause.set(key, cascade);
  }
  return reports.flatMap((report) => {
    const cascade = cascades.get(report);
    return cascade?.first === report ? cascade : [];
  });
}
