import { printShape } from '../../lattice/index.js';
import type { ContextShape } from '../../src/library/contexts.js';
import type { Explanation } from '../../src/library/explain.js';
import { placeText } from '../place.js';
import type { BindingAnswer } from './executor.js';

const MAX_LISTED = 8;
const MAX_INDENT = 12;

const firstFew = (items: readonly string[]): string[] =>
  items.length > MAX_LISTED ? [...items.slice(0, MAX_LISTED), `and ${items.length - MAX_LISTED} more`] : [...items];

function explanationLines({ steps, truncated, lostAt }: Explanation<unknown>): string[] {
  const lines = steps.slice(1).map((step) => {
    const label = step.kind === 'parameter' || step.kind === 'loop' ? ` (${step.kind})` : '';
    const indent = '  '.repeat(Math.min(step.depth - 1, MAX_INDENT));
    // Every step on the way to a loss has the same reason.
    const shape = lostAt ? step.shape.kind : printShape(step.shape);
    return `${indent}from ${placeText(step)} \`${step.code}\`${label}: ${shape}`;
  });
  if (truncated) lines.push('and more steps');
  if (lostAt) lines.push(`lost at ${placeText(lostAt)} \`${lostAt.code}\`: ${lostAt.reason}`);
  return lines;
}

function contextLine({ calls, shape }: ContextShape<unknown>): string {
  const chain = calls.map((call) => `\`${call.code}\` (${placeText(call)})`).join(' > ');
  return `${chain ? `in ${chain}` : 'without a known caller'}: ${printShape(shape)}`;
}

/** A head line, and details that are to be indented below it. */
export function bindingLines(binding: BindingAnswer): [string, ...string[]] {
  const { name, role, shape, origins, contexts = [], explanation, criterion } = binding;
  const head = `${placeText(binding)} ${name}${role === 'assignment' ? '' : ` (${role})`}: ${printShape(shape)}`;
  const differ = new Set(contexts.map((context) => JSON.stringify(context.shape))).size > 1;
  const byContext = differ ? firstFew(contexts.map(contextLine)) : [];
  if (explanation) return [head, ...byContext, ...explanationLines(explanation)];
  // In a list of all definitions, origins would double the length.
  const from = criterion === undefined ? [] : firstFew(origins.map((one) => `${one.name} (${placeText(one)})`));
  return [head, ...byContext, ...(from.length > 0 ? [`from ${from.join(', ')}`] : [])];
}

export function summarize(bindings: readonly BindingAnswer[]): string[] {
  if (bindings.length === 0) return ['  No bindings.'];
  return bindings
    .map(bindingLines)
    .flatMap(([head, ...rest]) => [`  - ${head}`, ...rest.map((line) => `      ${line}`)]);
}
