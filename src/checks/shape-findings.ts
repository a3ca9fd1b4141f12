/** The interpreter's findings, held against the rest of the project and explained. */
import { abridge, LISTING, type PublicShape, type Shape, toPublic, weightOfShape } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { CallContext, Facts, Finding } from '../interpreter/facts.js';
import { isCallWith } from '../models/traits.js';
import type { AnalysisRun } from '../program/index.js';
import { sourcePlaceOf } from '../program/places.js';
import { callChain } from './call-chain.js';
import type { RuleReport } from './diagnostic.js';
import { definitionsByName } from './names/hints.js';
import type { Neighbours } from './neighbours.js';
import { codeOf, lineOf } from './places.js';
import type { Severity } from './rule.js';
import { explainedByStrayText } from './stray-text.js';
import { suggestionFor } from './suggestions.js';

/** A function with neither source nor model may quote its arguments, or evaluate them among names of its own. */
function isPassedToUnknownCode(facts: Facts, node: Expr): boolean {
  for (let outer = node.parent; outer && outer.kind !== 'function'; outer = outer.parent) {
    if (outer.kind === 'call' && facts.calleesOf(outer)?.unknown) return true;
  }
  return false;
}

/** A finding that rests on a name being undefined weakens with each way in which the session might have it. */
function severityOf({ facts }: AnalysisRun, neighbours: Neighbours, finding: Finding): Severity | undefined {
  const { unlessDefined: name, node } = finding;
  if (name === undefined) return finding.severity;
  if (isPassedToUnknownCode(facts, node)) return undefined;
  if (neighbours.assign(node.script, name)) return undefined;
  const definedLater =
    finding.rule !== 'call-non-function' &&
    definitionsByName(facts)
      .get(name)
      ?.some((other) => other.role === 'assignment' && other.node.script === node.script) === true;
  return definedLater || neighbours.mayBind(node.script, name) ? 'warning' : 'error';
}

/** `is.null(x$a)`, `length(x$a)` and `x$a %||% 1` ask whether the member is there. */
const isProbe = ({ rule, node }: Finding): boolean =>
  rule === 'dollar-null' && isCallWith(node.parent, 'probes for NULL');

/** The expression that made the value: through parameters, the one that this chain of calls passed. */
function producerOf(facts: Facts, subject: Expr, context: CallContext): Expr {
  const [origin, other] = facts.originsOf(subject);
  if (!origin || other) return subject;
  if (origin.role !== 'parameter') return origin.binder.kind === 'assign' ? origin.binder : origin.node;
  const { site, caller } = context;
  const passed = [...origin.sources].find((source) => site && source.parent === site);
  return passed && caller ? producerOf(facts, passed, caller) : subject;
}

export function shapeReports(run: AnalysisRun, neighbours: Neighbours): RuleReport[] {
  let room: number = LISTING.members;
  const shown = (shape: Shape): PublicShape => {
    const weight = weightOfShape(shape);
    return toPublic(weight > LISTING.perBinding && (room -= weight) < 0 ? abridge(shape) : shape);
  };
  return run.facts.findings.flatMap((finding): RuleReport[] => {
    const severity = isProbe(finding) ? undefined : severityOf(run, neighbours, finding);
    if (!severity) return [];
    const { rule, node, message, context, subject, subjectShape } = finding;
    const producer = subject && subjectShape && producerOf(run.facts, subject, context);
    const elsewhere = producer && (producer.line !== node.line || producer.script !== node.script);
    return [
      {
        rule,
        node,
        message,
        severity,
        subject: subject && subjectShape && { code: codeOf(subject), shape: shown(subjectShape) },
        origin: elsewhere ? { ...sourcePlaceOf(run, producer), source: lineOf(producer) } : undefined,
        calls: callChain(run, context),
        suggestion: suggestionFor(run, finding, producer?.kind === 'assign' ? producer.value : producer),
        ...explainedByStrayText(run, finding),
      },
    ];
  });
}
