/** rlang's injection operators and dynamic dots: `{{ }}`, `!!`, `!!!` and `:=`. */
import {
  anyField,
  type Classed,
  constant,
  MAX_CODE_DEPTH,
  ONE,
  resized,
  type Shape,
  stringOf,
  unknown,
} from '../../../../../lattice/index.js';
import type { CallExpr, Expr } from '../../../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../../../flowr/walk.js';
import type { Arg, Call, Code } from '../../../call.js';
import { textsOf } from '../../../shared/text.js';
import { isPronounAccess, labelOf } from './deparse.js';

/** An argument after injection: code that is still to be evaluated, or a value. */
export type Operand =
  { readonly code: Code; readonly value?: never } | { readonly value: Shape; readonly code?: never };

export interface Dot {
  readonly name?: string;
  readonly operand: Operand;
  /** `name`: it has a name that is not known. `count`: it stands for any number of arguments, named or not. */
  readonly open?: 'name' | 'count';
}

const INJECTED = unknown('injected code that is not known');

export const subcode = (code: Code, expr: Expr): Code => ({ expr, scope: code.scope });

export const operandOfUnary = (node: Expr | undefined, operator: string): Expr | undefined =>
  isCallTo(node, operator) && node.args.length === 1 ? node.args[0]?.value : undefined;

/** The `x` of `!!x`. */
export const unquoted = (node: Expr | undefined): Expr | undefined => operandOfUnary(operandOfUnary(node, '!'), '!');

/** The `x` of `!!!x`. */
export const spliced = (node: Expr | undefined): Expr | undefined => unquoted(operandOfUnary(node, '!'));

export const isBinary = (node: Expr): node is CallExpr =>
  node.kind === 'call' && node.form === 'operator' && node.args.length === 2;

const braced = (node: Expr | undefined): Expr | undefined =>
  node?.kind === 'block' && node.bracket === '{' && node.body.length === 1 ? node.body[0] : undefined;

/** The `x` of `{{ x }}`. */
export function embraced(node: Expr): Expr | undefined {
  const inner = braced(braced(node));
  return inner?.kind === 'name' ? inner : undefined;
}

/** What injecting this value puts in its place. */
export function injectValue(call: Call, value: Shape): Operand {
  if (value.kind === 'union' && value.options.some((option) => option.kind === 'object')) return { value: INJECTED };
  if (value.kind !== 'object') return { value };
  const code = call.codeOf(value);
  return code ? { code } : { value: INJECTED };
}

/** Follows `{{ x }}` and `!!x` where they make up the whole expression. */
export function inject(call: Call, start: Operand): Operand {
  let operand = start;
  for (let step = 0; step < MAX_CODE_DEPTH.forwarding; step++) {
    const { code } = operand;
    if (!code) return operand;
    const formal = embraced(code.expr);
    const inner = formal ?? unquoted(code.expr);
    if (!inner || isBinary(inner)) return operand;
    const passed = formal && call.passedCode(subcode(code, formal));
    operand = passed ? { code: passed } : injectValue(call, call.evaluate(subcode(code, inner)));
  }
  return { value: INJECTED };
}

export const operandOf = (call: Call, arg: Arg): Operand =>
  inject(call, arg.code ? { code: arg.code } : { value: arg.shape });

/** The operand's value outside any data mask. */
export const plainValue = (call: Call, operand: Operand): Shape =>
  operand.code ? call.evaluate(operand.code) : operand.value;

/** The column that `.data$x` or `.data[[v]]` names. */
export function pronounColumn(call: Call, code: Code): string | undefined {
  const index = isCallTo(code.expr, '$', '[[') ? code.expr.args[1]?.value : undefined;
  return index && stringOf(plainValue(call, inject(call, { code: subcode(code, index) })));
}

/** The name of a new column, given as a bare name or a string. */
export function nameOf(call: Call, operand: Operand): string | undefined {
  return operand.code ? nameOrString(operand.code.expr) : stringOf(plainValue(call, operand));
}

/** The same for a formal. */
export function quotedName(call: Call, formal: string, otherwise?: string): string | undefined {
  const arg = call.arg(formal);
  return arg ? nameOf(call, operandOf(call, arg)) : otherwise;
}

/** The name that an unnamed argument gets. */
export function automaticName(call: Call, { code }: Operand): string | undefined {
  if (!code) return undefined;
  return isPronounAccess(code.expr, '.data') ? pronounColumn(call, code) : labelOf(code.expr);
}

/** Fills in a glue template; `known` gives the fields that are no variables of the caller. */
export function interpolate(
  call: Call,
  template: string,
  scope: Code['scope'],
  known: Readonly<Record<string, string>> = {},
): string | undefined {
  const field = (text: string, isEmbraced: boolean): string | undefined => {
    if (Object.hasOwn(known, text)) return known[text];
    const expr = call.parse(text)?.expr;
    if (!expr) return undefined;
    if (isEmbraced) {
      const passed = call.passedCode({ expr, scope });
      return passed && automaticName(call, inject(call, { code: passed }));
    }
    const variables = Object.fromEntries(Object.entries(known).map(([name, value]) => [name, constant(value)]));
    const texts = textsOf(call.evaluate({ expr, scope }, { variables }));
    return texts?.length === 1 ? texts[0] : undefined;
  };
  const pieces = template.split(/(\{\{[^{}]*\}\}|\{[^{}]*\})/).map((piece, index) => {
    if (index % 2 === 0) return /[{}]/.test(piece) ? undefined : piece;
    return field(piece.replace(/[{}]/g, '').trim(), piece.startsWith('{{'));
  });
  return pieces.includes(undefined) ? undefined : pieces.join('');
}

function walrus(call: Call, code: Code, left: Expr, right: Expr): Dot {
  const name =
    left.kind === 'literal' && typeof left.value === 'string'
      ? interpolate(call, left.value, code.scope)
      : nameOf(call, inject(call, { code: subcode(code, left) }));
  const operand = inject(call, { code: subcode(code, right) });
  return name === undefined ? { operand, open: 'name' } : { name, operand };
}

export const isQuosures = (value: Shape): value is Classed & { kind: 'object' } =>
  value.kind === 'object' && value.classes?.[0] === 'quosures';

/** The arguments that `!!!` makes of a value. */
export function splice(call: Call, value: Shape): Dot[] {
  const dot = (name: string | undefined, shape: Shape): Dot => ({
    name: name === '' ? undefined : name,
    operand: inject(call, injectValue(call, shape)),
  });
  if (value.kind === 'null') return [];
  if (value.kind === 'vector') {
    const { values, names } = value;
    if (values && names) return values.map((item, index) => dot(names[index], constant(item)));
    return [{ operand: { value: resized(value, ONE) }, open: 'count' }];
  }
  if (value.kind !== 'list' && value.kind !== 'dataset' && !isQuosures(value))
    return [{ operand: { value: INJECTED }, open: 'count' }];
  if (value.fields.exact) return value.fields.entries.map((entry) => dot(entry.name, entry.shape));
  const member = injectValue(call, anyField(value.fields));
  return [{ operand: { value: member.value ?? INJECTED }, open: 'count' }];
}

/** Arguments as rlang's dynamic dots see them. */
export function dynamicDots(call: Call, args: readonly Arg[] = call.dots): Dot[] {
  return args.flatMap((arg): Dot[] => {
    if (arg.empty) return [];
    const { code } = arg;
    const many = spliced(code?.expr);
    if (code && many) return splice(call, call.evaluate(subcode(code, many)));
    const [left, right] = isCallTo(code?.expr, ':=') ? code.expr.args : [];
    if (code && left?.value && right?.value) return [walrus(call, code, left.value, right.value)];
    return [{ name: arg.name, operand: operandOf(call, arg) }];
  });
}
