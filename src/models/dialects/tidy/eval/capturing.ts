/** Arguments as values: what `quo()`, `enquos()` and `vars()` give. */
import { exactFields, type Field, list, listOf, object, type Shape } from '../../../../../lattice/index.js';
import type { Call } from '../../../call.js';
import type { Model } from '../../../model.js';
import { allKnown } from '../../../shared/text.js';
import { type Dot, dynamicDots, inject, type Operand } from './injection.js';

const QUOSURE = object(['quosure', 'formula']);

/** The code as a value. What is injected in it is looked up later, when the code runs. */
function quoted(call: Call, { code }: Operand, otherwise: Shape): Shape {
  const shape = code && call.quote(code);
  return shape?.kind === 'object'
    ? { ...shape, classes: otherwise.kind === 'object' ? otherwise.classes : undefined }
    : otherwise;
}

/** A quosure is a formula to R. It counts as an object here, so that its code can be told from a `~` call. */
export const quosure = (call: Call, operand: Operand): Shape => quoted(call, operand, QUOSURE);

/** What the caller wrote for a formal. */
export function defused(call: Call, { code }: Operand): Operand {
  const passed = code && call.passedCode(code);
  return passed ? inject(call, { code: passed }) : { value: call.unknown() };
}

export function entriesOf(dots: readonly Dot[], each: (operand: Operand) => Shape): readonly Field[] | undefined {
  return allKnown(dots.map(({ name = '', open, operand }) => (open ? undefined : { name, shape: each(operand) })));
}

/** `enquos(...)` gets the caller's own dots; a formal among its arguments stands for what was passed for it. */
function capturedDots(call: Call): Dot[] {
  if (!call.name.startsWith('en')) return dynamicDots(call);
  return dynamicDots(call).map((dot) => {
    const isOwn = call.node.kind === 'call' && call.node.args.some(({ value }) => value === dot.operand.code?.expr);
    return isOwn ? { ...dot, operand: defused(call, dot.operand) } : dot;
  });
}

const QUOSURES = object(['quosures', 'list']);

const quosuresWith = (entries: readonly Field[] | undefined): Shape =>
  entries ? { ...QUOSURES, fields: exactFields(entries) } : QUOSURES;

export const quosuresOf = (call: Call): Shape =>
  quosuresWith(entriesOf(dynamicDots(call), (operand) => quosure(call, operand)));

export const capturing = (each: (call: Call, operand: Operand) => Shape, asQuosures = false): Model => ({
  signature: '...:quoted, .named:flag',
  effects: ['lang'],
  result(call) {
    const entries = call.has('.named') ? undefined : entriesOf(capturedDots(call), (operand) => each(call, operand));
    return asQuosures ? quosuresWith(entries) : entries ? list(entries) : listOf();
  },
});
