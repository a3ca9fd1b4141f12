/** Explains the `stop()` or the assertion in which every path through a statement has ended. */
import { hasField, listedNames, optionOf } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { calleeName, containsNode, isCallTo, walk, withoutParentheses } from '../../flowr/walk.js';
import { oneLine } from '../../project/printable.js';
import { shownCode } from '../../project/privacy/shown-code.js';
import type { CallContext, Finding } from '../facts.js';
import type { Context } from '../state/context.js';

const MAX_CONDITION_LENGTH = 80;

/** A test that has sent the run to the stop. */
interface Reason {
  readonly test: Expr;
  readonly outcome: string;
}

function reasonFor(child: Expr, parent: Expr): Reason | undefined {
  if (parent.kind === 'if' && child !== parent.condition)
    return { test: parent.condition, outcome: child === parent.then ? 'is TRUE' : 'is FALSE' };
  if (parent.kind === 'block') {
    const before = parent.body[parent.body.indexOf(child) - 1];
    const returns = before?.kind === 'if' && containsNode(before.then, (node) => isCallTo(node, 'return'));
    return returns ? { test: before.condition, outcome: 'is FALSE' } : undefined;
  }
  const test = parent.kind === 'call' ? parent.args[0]?.value : undefined;
  if (!test || test === child) return undefined;
  if (isCallTo(parent, 'switch')) return { test, outcome: 'picks this branch' };
  return isCallTo(parent, '&&', '||') ? { test, outcome: isCallTo(parent, '&&') ? 'is TRUE' : 'is FALSE' } : undefined;
}

/** The nearest, also around the calls that led here: `if (!ok) fail("...")`. */
function nearestReason(node: Expr, { site, caller }: CallContext): Reason | undefined {
  for (let child = node; child.parent && child.parent.kind !== 'function'; child = child.parent) {
    const reason = reasonFor(child, child.parent);
    if (reason && withoutParentheses(reason.test).kind !== 'literal') return reason;
  }
  return site && caller && nearestReason(site, caller);
}

/** The value that the test is about, by preference a table, and the column that it looks for in vain. */
function evidenceIn(cx: Context, test: Expr): Partial<Finding> {
  const shapeOf = (node: Expr): Finding['subjectShape'] => cx.recorder.nodes.get(node)?.shape;
  const variables: Expr[] = [];
  const texts: string[] = [];
  walk(test, (node) => {
    if (node.kind === 'literal' && typeof node.value === 'string') texts.push(node.value);
    if (node.kind === 'name' && (shapeOf(node)?.kind ?? 'function') !== 'function') variables.push(node);
  });
  const subject = variables.find((node) => shapeOf(node)?.kind === 'dataset') ?? variables[0];
  const subjectShape = subject && shapeOf(subject);
  const fields = subjectShape && optionOf(subjectShape, 'dataset')?.fields;
  const asksForNames = containsNode(test, (node) => isCallTo(node, '%in%', '$', '[['));
  const name = fields && asksForNames ? texts.find((text) => hasField(fields, text) === false) : undefined;
  return { subject, subjectShape, name, available: fields && listedNames(fields) };
}

/** A stop that no test guards is deliberate, and only worth a warning. */
export function reportStop(cx: Context): void {
  if (!cx.flow.stoppedBy) return;
  const { node, context, asserted } = cx.flow.stoppedBy;
  const reason = asserted ? { test: asserted, outcome: 'is FALSE' } : nearestReason(node, context);
  const place = { rule: 'failed-guard', node, context } as const;
  const callee = `\`${calleeName(node) ?? 'stop'}\``;
  if (!reason || withoutParentheses(reason.test).kind === 'literal') {
    cx.flow.report({ ...place, severity: 'warning', message: `${callee} ends every run here, whatever the data` });
    return;
  }
  const test = oneLine(shownCode(reason.test), MAX_CONDITION_LENGTH);
  const message = `${callee} ends the run here, since \`${test}\` ${reason.outcome}`;
  cx.flow.report({ ...place, severity: 'error', message, ...evidenceIn(cx, reason.test) });
}
