/** Traces the call of a function that has neither source nor model. */
import { type Shape, stringsOf } from '../../../lattice/index.js';
import { calleeName } from '../../flowr/walk.js';
import { UNMODELLED } from '../../models/shared/habits.js';
import type { Context } from '../state/context.js';
import { isStatement } from '../state/syntax-facts.js';
import { changeHiddenState, hiddenState, OPTIONS } from '../state/hidden-state.js';
import type { Argument, Site } from '../state/scope.js';
import type { Tracer } from '../state/tracer.js';
import { circumstancesOf, isTable, operandOf, unseenWork } from '../state/unseen-work.js';
import { hiddenBy, mixed, type Operand } from '../trace.js';
import { columnsBehindFits, withDataOfFits } from './fit-data.js';
import { Mentions } from './mentions.js';

const LOCATION = /^[a-z]+:\/\/|\w\.[A-Za-z]\w{1,7}$/;

/** A function that a package is known to export computes its value from its arguments (assumption A33). */
function reasonForDoubt(cx: Context, name: string, operands: readonly Operand[], { node }: Site): string | undefined {
  const { rows, indirectRows } = cx.recorder.at(node).callees ?? {};
  const isDescribed = [...(rows ?? []), ...(indirectRows ?? [])].some((row) => row.name === name);
  if (!isDescribed) return `\`${name}\` is not known, so it may read anything`;
  if (operands.some(isTable)) return `\`${name}\` has no model, so it may read any column of its table`;
  const namesFile = operands.some(({ shape }) => stringsOf(shape)?.some((text) => LOCATION.test(text)));
  return namesFile || UNMODELLED.fetchesData.test(name) ? `\`${name}\` has no model, and may fetch data` : undefined;
}

/** `call` evaluates the arguments, and calls what they hold. */
export function traceUnknownCall(
  cx: Context,
  tracer: Tracer,
  { args, site, result, name }: { args: readonly Argument[]; site: Site; result: Shape; name: string | undefined },
  call: () => void,
): void {
  for (const arg of args) arg.trace ??= tracer.untraced;
  const everything = mixed([]);
  const [, taken] = tracer.apart(() => tracer.acting({ everything }, call));
  const mentions = new Mentions(cx, tracer);
  for (const { value } of args) if (value) mentions.inValue(value);
  const given = args.filter(({ empty }) => !empty).map(operandOf);
  const operands = [
    ...given,
    { trace: mixed([taken, mentions.trace, columnsBehindFits(cx, tracer, given, site.scope)]) },
  ];
  const callee = name ?? calleeName(site.node) ?? 'function';
  const reason = reasonForDoubt(cx, callee, operands, site);
  const work = unseenWork(cx, tracer, { node: site.node, callee, reason }, operands);
  const { settings } = (work.circumstances = circumstancesOf(cx, args, result));
  if (isStatement(site.node) && UNMODELLED.configures.test(callee)) {
    const setting = hiddenBy(site.node, `\`${callee}\` may change a setting`, work);
    changeHiddenState(cx.flow, cx.position.process.global, OPTIONS, mixed([settings, setting]));
  }
  everything.parts.push(work);
  tracer.give(withDataOfFits(callee, given, work));
  const making = tracer.making(site.node, cx.position, work, result);
  making.isUnknown = true;
  making.circumstances.options.push({ kind: 'hidden', of: hiddenState(cx.flow, cx.position.process.global, OPTIONS) });
}

/** A function that a class system or a framework has made. An object that it gives has its fields traced as variables. */
export function tracingMadeCall({ flow: { tracer } }: Context, args: readonly Argument[], call: () => Shape): Shape {
  if (!tracer) return call();
  const everything = mixed(args.map((arg) => (arg.trace ??= tracer.untraced)));
  const [value, given] = tracer.apart(() => tracer.acting({ everything, readsState: true }, call));
  everything.parts.push(given);
  tracer.give(value.kind === 'environment' ? { kind: 'hidden', of: everything } : everything);
  return value;
}
