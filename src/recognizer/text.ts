/** Expressions as the short texts that steps show. */
import { type Shape, stringOf, stringsOf, WITHHELD, withoutPrivate } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { withoutParentheses } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { codeHandleOf } from '../interpreter/state/handles.js';
import { oneLine } from '../project/printable.js';
import { shownCode, shownStage } from '../project/privacy/shown-code.js';

export const codeOf = (node: Expr): string => oneLine(shownCode(node));

/** The same, but a stage of a pipe is without its input. */
export const stageOf = (node: Expr): string => oneLine(shownStage(node));

/** The expression that a name stands for, if one plain assignment gives it its value; else the expression itself. */
export function behindName(facts: Facts, node: Expr): Expr {
  const inner = withoutParentheses(node);
  const [origin, ...others] = inner.kind === 'name' ? facts.originsOf(inner) : [];
  const isPlain = origin?.role === 'assignment' && others.length === 0;
  return isPlain && origin.binder.kind === 'assign' ? origin.binder.value : inner;
}

/** What a step may show of the expression's value. */
export function shownShape(facts: Facts, node: Expr): Shape | undefined {
  const shape = facts.shapeIfReached(node);
  return shape && withoutPrivate(shape);
}

/** The constant string or formula that the expression gives, else its source. */
export function textOf(facts: Facts, node: Expr): string {
  const shape = shownShape(facts, node);
  if (shape?.kind !== 'formula') return stringOf(shape) ?? codeOf(node);
  return codeOf(codeHandleOf(shape)?.expr ?? behindName(facts, node));
}

export function textsOf(facts: Facts, node: Expr): readonly string[] {
  const strings = stringsOf(shownShape(facts, node));
  return strings?.length ? strings : [textOf(facts, node)];
}

export const labelled = (name: string | undefined, text: string): string =>
  name && text !== WITHHELD ? `${name} = ${text}` : text;
