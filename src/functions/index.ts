/** What each function of the source uses its formals for, and what it does itself. */
import { DEFAULT_PROPERTY_DEPTH } from '../../lattice/index.js';
import type { FunctionExpr, Name } from '../flowr/syntax.js';
import type { ModelTable } from '../models/table.js';
import { hasFormal } from './flow.js';
import { ArgProp, CALL_PROPERTIES, CallProp, REPORTED_TAGS } from './properties.js';
import { Solver } from './solve.js';
import type { Summary } from './summary.js';
import type { Known } from './targets.js';

export * from './properties.js';

export interface FunctionProperties {
  readonly node: FunctionExpr;
  /** Every formal, with its `ArgProp` bits. */
  readonly formals: readonly { readonly node: Name; readonly bits: number }[];
  /** `CallProp` bits. */
  readonly bits: number;
  readonly tags: readonly string[];
}

function formalBits(summary: Summary, index: number): number {
  let bits = [...(summary.roles[index]?.keys() ?? [])].reduce((all, bit) => all | bit, 0);
  if (!hasFormal(summary.touched, index)) bits |= ArgProp.Lazy;
  // A `stop` before the formal is read is a path on which it is not the result.
  if (summary.isForced(index)) bits |= ArgProp.Forced | (summary.aliased === index ? ArgProp.Alias : 0);
  return bits;
}

function functionBits(summary: Summary): number {
  let bits = 0;
  for (const { bit, effect } of CALL_PROPERTIES) if (effect && summary.traits.has(effect)) bits |= bit;
  if (summary.result?.invisible) bits |= CallProp.Invisible.bit;
  if (summary.names.every((_, index) => summary.isForced(index))) bits |= CallProp.Strict.bit;
  return bits;
}

/** In the order of the source. `maxDepth` bounds the names and calls through which a value is traced. */
export function functionProperties(
  { facts, models }: { readonly facts: Known; readonly models: ModelTable },
  maxDepth = DEFAULT_PROPERTY_DEPTH,
): FunctionProperties[] {
  const solver = new Solver(facts, models, maxDepth);
  // The functions that stand for parts of a pipe are not written in the source.
  const written = solver.bindings.functions.filter(
    ({ id, parameters }) => id >= 0 && parameters.every(({ name }) => name.id >= 0),
  );
  return written.map((node) => {
    const summary = solver.summaryOf(node);
    return {
      node,
      formals: node.parameters.map(({ name }, index) => ({ node: name, bits: formalBits(summary, index) })),
      bits: functionBits(summary),
      tags: Object.values(REPORTED_TAGS).filter((tag) => summary.traits.has(tag)),
    };
  });
}
