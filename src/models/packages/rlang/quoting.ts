/** rlang's quoting functions and everyday helpers. */
import {
  ANY_FORMULA,
  constant,
  isKind,
  join,
  list,
  listOf,
  mayBeKind,
  NULL,
  object,
  scalar,
  type Shape,
  stringOf,
  vector,
  withoutNull,
} from '../../../../lattice/index.js';
import type { CallExpr } from '../../../flowr/syntax.js';
import { containsNode } from '../../../flowr/walk.js';
import type { Call, Scope } from '../../call.js';
import { renamedByPosition } from '../../dialects/base/naming.js';
import { capturing, defused, entriesOf, quosure } from '../../dialects/tidy/eval/capturing.js';
import { labelOf } from '../../dialects/tidy/eval/deparse.js';
import {
  dynamicDots,
  embraced,
  inject,
  injectValue,
  isBinary,
  type Operand,
  operandOf,
  plainValue,
  spliced,
  unquoted,
} from '../../dialects/tidy/eval/injection.js';
import { evaluateMasked } from '../../dialects/tidy/eval/mask.js';
import { definePackage, type Model } from '../../model.js';
import { compound } from '../../operations/operation.js';
import { itemsOf, listOfItems, namesOf } from '../../shared/items.js';

const SYMBOL = object(['name']);

function symbol(call: Call, value: Shape): Shape {
  if (value.kind === 'object') return value;
  const name = stringOf(value);
  const code = name && !/[`\\\n]/.test(name) ? call.parse(`\`${name}\``) : undefined;
  return code ? call.quote(code) : SYMBOL;
}

function expression(call: Call, operand: Operand): Shape {
  const { code, value } = operand;
  if (!code) return value;
  if (code.expr.kind === 'literal') return call.evaluate(code);
  const injects = containsNode(code.expr, (node) => Boolean(unquoted(node) ?? embraced(node)));
  return injects ? object() : call.quote(code);
}

function defusedSymbol(call: Call, operand: Operand): Shape {
  return operand.code?.expr.kind === 'name' ? call.quote(operand.code) : symbol(call, plainValue(call, operand));
}

const capturingOne = (each: (call: Call, operand: Operand) => Shape, formal = 'arg'): Model => ({
  signature: `${formal}:quoted`,
  effects: ['lang'],
  result(call) {
    const arg = call.arg(formal);
    const operand = arg ? operandOf(call, arg) : { value: call.unknown() };
    return each(call, call.name.startsWith('en') ? defused(call, operand) : operand);
  },
});

function label(call: Call, formal: string): Shape {
  const x = call.shape(formal);
  const expr = call.codeOf(x)?.expr;
  const quotesStrings = call.name === 'as_label' || call.name.endsWith('_text');
  const text = expr?.kind === 'literal' ? undefined : expr ? labelOf(expr) : quotesStrings ? undefined : stringOf(x);
  return text === undefined || x.kind === 'formula' ? scalar('string') : constant(text);
}

const labelling = (formal: string): Model => ({ signature: '*', result: (call) => label(call, formal) });

function setNames(call: Call): Shape {
  const x = call.shape('x');
  const given = call.shape('nm', x);
  const isVector = isKind(given, 'vector', 'null') && call.dots.length === 0;
  const names = isVector
    ? given
    : isKind(given, 'function', 'formula') && namesOf(x)?.length
      ? renamed(call, x, given)
      : vector('string');
  return call.aside(() => call.delegate('base::names<-', [{ shape: x }, { name: 'value', shape: names }]));
}

const renamed = (call: Call, x: Shape, rename: Shape): Shape =>
  call.invoke(rename, [{ shape: call.delegate('base::names', [{ shape: x }]) }, ...call.dots]);

function parseExpression(call: Call): Shape {
  const text = call.string('x');
  const code = text === undefined ? undefined : call.parse(text);
  return code ? expression(call, { code }) : call.unknown();
}

function evaluateInjected(call: Call): Shape {
  const code = call.arg('expr')?.code;
  if (!code || call.has('env')) return call.unknown();
  const intercept = (node: CallExpr, scope: Scope): Shape | undefined => {
    if (node.args.some((arg) => spliced(arg.value))) return call.unknown('its arguments are spliced in with `!!!`');
    const inner = unquoted(node);
    if (!inner) return undefined;
    return isBinary(inner) ? call.unknown() : plainValue(call, inject(call, { code: { expr: node, scope } }));
  };
  return call.evaluate(code, { intercept, inCaller: true });
}

export default definePackage({
  rows: {
    sym: { signature: 'x', effects: ['lang'], result: (call) => symbol(call, call.shape('x')) },
    syms: {
      signature: 'x',
      effects: ['lang'],
      result(call) {
        const x = call.shape('x');
        const items = itemsOf(x)?.map((item) => symbol(call, item));
        return items ? listOfItems(items, namesOf(x)) : listOf(SYMBOL);
      },
    },
    quo: capturingOne(quosure, 'expr'),
    enquo: capturingOne(quosure),
    expr: capturingOne(expression, 'expr'),
    enexpr: capturingOne(expression),
    ensym: capturingOne(defusedSymbol),
    'quos enquos': capturing(quosure, true),
    'exprs enexprs': capturing(expression),
    ensyms: capturing(defusedSymbol),
    parse_expr: { signature: 'x:injectable', effects: ['lang'], result: parseExpression },
    'as_name as_label as_string': labelling('x'),
    'quo_name quo_text': labelling('quo'),
    expr_text: labelling('expr'),
    eval_tidy: {
      signature: 'expr:injectable, *',
      effects: ['eval'],
      result(call) {
        const data = call.shape('data', list([]));
        const operand = injectValue(call, call.shape('expr'));
        if (!operand.code || call.has('env')) return call.unknown();
        return data.kind === 'dataset'
          ? evaluateMasked(call, { ...data, groups: [] }, operand)
          : call.evaluate(operand.code, call.has('data') ? { data } : undefined);
      },
    },
    inject: { signature: 'expr:quoted, env', effects: ['eval'], result: evaluateInjected },
    exec: {
      signature: '.fn:callee, ...:lazy, .env',
      result(call) {
        const dots = dynamicDots(call);
        const callee = call.shape('.fn');
        if (dots.some((dot) => dot.open)) return call.invoke(call.unknown(), [{ shape: callee }]);
        return call.invoke(
          callee,
          dots.map(({ name, operand }) => ({ name, shape: plainValue(call, operand) })),
        );
      },
    },
    list2: {
      signature: '...:lazy',
      result(call) {
        const entries = entriesOf(dynamicDots(call), (operand) => plainValue(call, operand));
        return entries ? list(entries) : listOf();
      },
    },
    set_names: compound({ signature: 'x, *' }, (call) => renamedByPosition(call, 'x', setNames(call))),
    '%||%': {
      signature: 'x, y:lazy',
      wholeUnions: true,
      result(call) {
        const x = call.shape('x');
        if (!mayBeKind(x, 'null')) return x;
        return x.kind === 'null'
          ? call.shape('y')
          : join(
              withoutNull(x),
              call.maybe(() => call.shape('y')),
            );
      },
    },
    abort: { signature: 'message, ...', effects: ['throws'], intrinsic: 'stop' },
    warn: { signature: 'message, ...', effects: ['prints', 'invisible'] },
    inform: { signature: 'message, ...', effects: ['prints', 'invisible'], result: NULL },
    has_name: { signature: 'x:shape, name', result: vector('bool') },
    'is_empty is_null is_character is_list is_function is_named is_string is_true is_false is_installed is_na is_symbol is_call is_formula is_quosure is_logical is_integerish is_double is_atomic is_vector is_bool is_interactive quo_is_symbol quo_is_null quo_is_missing':
      {
        signature: '*',
        result: scalar('bool'),
      },
    call2: { signature: '.fn, ...:lazy, .ns', effects: ['lang'], result: object() },
    'parse_quo new_quosure': { signature: '*', effects: ['lang'], result: object() },
    names2: { signature: 'x', result: vector('string') },
    arg_match: { signature: 'arg, *', result: vector('string') },
    new_formula: { signature: 'lhs, *', effects: ['lang'], result: ANY_FORMULA },
  },
});
