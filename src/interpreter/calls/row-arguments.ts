/** Evaluates a row's arguments as its signature says, before and after its model runs. */
import { type Shape, unknown } from '../../../lattice/index.js';
import { alwaysEvaluates } from '../../models/evaluation.js';
import { dataOrFunction } from '../semantics/names.js';
import { escape, escapeLater, escapeNamed } from '../semantics/unknown-calls.js';
import { maybe, silently } from '../solver/paths.js';
import { type Context, loosenClosures } from '../state/context.js';
import { handlesIn, RowHandle } from '../state/handles.js';
import type { Argument } from '../state/scope.js';
import { calledNames } from '../state/syntax-facts.js';
import type { ModelCall } from './model-call.js';

const STOPS = unknown('an argument that stops if it is evaluated');

/** A bare `weights` or `rank` where data is expected is more likely inherited than R's function of that name. */
function asData({ value, code }: Argument): Shape | undefined {
  const [target] = value?.kind === 'function' && code?.expr.kind === 'name' ? (value.targets ?? []) : [];
  const bare =
    target instanceof RowHandle &&
    code?.expr.kind === 'name' &&
    !code.expr.namespace &&
    code.expr.name === target.row.name;
  return bare ? dataOrFunction(target.row) : value;
}

export function evaluateForced(cx: Context, call: ModelCall): void {
  const { intrinsic, test, sharesArgument } = call.row.model;
  for (const arg of call.args) {
    const formal = call.formalOf(arg);
    if (formal && formal.evaluation !== 'forced') continue;
    const always = formal !== undefined && alwaysEvaluates(call.row, call.row.signature.formals.indexOf(formal));
    const shape = arg.value ?? (always ? arg.shape : maybe(cx, () => arg.shape));
    if (shape.kind === 'unreachable' && cx.flow.alive) arg.value = STOPS;
    if (formal?.roles.includes('callee') || intrinsic !== undefined || test) continue;
    if (shape.kind === 'function' && !sharesArgument) arg.value = asData(arg);
    if (sharesArgument || shape.kind === 'function') loosenClosures(cx, shape);
  }
}

/** What the model left alone may still have been evaluated, or called. */
export function finishArguments(cx: Context, call: ModelCall, result: Shape): void {
  if (call.row.model.intrinsic !== undefined || call.row.model.test) return;
  for (const arg of call.args) {
    // A plain value can be neither evaluated nor called.
    if (arg.value && handlesIn(arg.value).length === 0) continue;
    const formal = call.formalOf(arg);
    const { code } = arg;
    const untouched = code && !arg.value && !call.shared.touched?.has(code.expr);
    if (untouched && formal?.evaluation === 'quoted') {
      escapeNamed(cx, code.expr.kind === 'name' ? [code.expr.name] : calledNames(code.expr), code.scope);
    } else if (untouched) {
      const masked = formal?.evaluation === 'masked';
      silently(cx, () => maybe(cx, () => (masked ? call.evaluate(code, { data: call.maskData() }) : arg.shape)));
    }
    if (!arg.value || call.shared.invoked) continue;
    if (formal?.roles.includes('callee')) escape(cx, arg.value, call.site);
    else if (arg.value.kind === 'function' && call.row.model.sharesArgument !== true)
      escapeLater(cx, arg.value, handlesIn(result));
  }
}
