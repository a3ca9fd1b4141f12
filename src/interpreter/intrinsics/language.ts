/** Quoted code, and what `eval` can do with code that is only partly known. */
import {
  ANY_FORMULA,
  type Classed,
  constant,
  constants,
  fieldShape,
  NULL,
  object,
  ONE,
  optionsOf,
  type Shape,
  stringsOf,
  truthOf,
  unknown,
  vector,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { containsNode, isCallTo, nameOrString, sourceText } from '../../flowr/walk.js';
import { textsOf } from '../../models/shared/text.js';
import { isCallWith, namesWith } from '../../models/traits.js';
import { ANY_NAME, bindUnknown, forgetOuterTargets, scopesOf } from '../semantics/binding.js';
import { peek } from '../semantics/lookup.js';
import { codeBehind } from '../semantics/slices.js';
import { sweep } from '../semantics/sweeps.js';
import { computedFunction, escapeNamed, forgetColumnsInReach } from '../semantics/unknown-calls.js';
import { either } from '../solver/paths.js';
import { type Context, type Intrinsics, loosenClosures, type RowCall, stamped } from '../state/context.js';
import { codeHandleOf, environmentShape, languageShape, quotedShape } from '../state/handles.js';
import type { Scope } from '../state/scope.js';
import { calledNames, isStatement, outerTargetsOf } from '../state/syntax-facts.js';
import { forgetColumns } from '../state/tables.js';
import { evaluateIn, parentFrame } from './environments.js';

/**
 * Code that is not known in full. `binds` is the names that it may assign where it runs; NULL for none. The parts that
 * were filled in may also change the tables named in `reaches`, and complete an assignment to one in `completes`.
 * With `updates`, the fixed parts show that it is there to change a table.
 */
const openCode = (
  classes: string[] | undefined,
  binds?: Shape,
  reaches: Shape = NULL,
  completes: Shape = NULL,
  updates = false,
): Shape => object(classes, {}, binds ? { binds, reaches, completes, updates: constant(updates) } : {});

/** A `:=`, a `set` function, or a hole that is the whole of data.table's `j`. */
const UPDATE = /:=|\bset\w*\(|\[[^[\]()]*,\s*(\0|%s|\{\w+\}|\.\(.*\))\s*(\]|,\s*by\b)/;

/** The variables that a piece of text names, or any where a hole may stand for one that is indexed or set. */
function namesInOutline(text: string): Shape {
  const names = [...new Set(text.match(/(?<![\w.$@\0%}])[A-Za-z.][\w.]*(?![\w.(\0%{])/g))];
  const hasOpenObject = /(^|set\w*\()\s*[\w.]*(\0|%s|\{)/.test(text) || names.length === 0;
  return hasOpenObject ? ANY_NAME : constants(names);
}

/** In `d$\0` and `x_\0`, the last part may be `a <- 1`; in `if (ok) \0`, a whole statement. */
function openTargetOf(text: string): Shape {
  if (/[{)]\s*\0|\belse\s+\0/.test(text)) return ANY_NAME;
  if (!/(\0|%s)\s*$/.test(text) || text.includes('<-')) return NULL;
  const [, prefix = '', next] = /^\s*([\w.]*)(.?)/.exec(text) ?? [];
  if (next === '$' || next === '[') return constant(prefix);
  return vector('string', ONE, { affixes: prefix ? { prefix, suffix: '' } : undefined });
}

const mayBind = (expr: Expr): boolean =>
  containsNode(expr, (node) => node.kind === 'assign' || node.kind === 'for' || isCallWith(node, 'binds'));

function quote(call: RowCall): Shape {
  const code = call.args[0]?.code;
  if (!code) return call.args[0]?.shape ?? NULL;
  return code.expr.kind === 'literal' ? call.evaluate(code) : languageShape(code.expr, code.scope);
}

/** Code with parts filled in. */
function template(call: RowCall, cx: Context): Shape {
  const expr = call.args[0]?.code?.expr;
  if (expr) escapeNamed(cx, calledNames(expr), call.scope);
  if (!expr || expr.kind === 'name' || isCallTo(expr, '.'))
    return unknown('code that is put together when the script runs');
  const fillsStatement = containsNode(
    expr,
    (node) => node.kind === 'block' && node.bracket === '{' && node.body.some((part) => isCallTo(part, '.', '..')),
  );
  return openCode(
    undefined,
    mayBind(expr) || fillsStatement ? undefined : NULL,
    ANY_NAME,
    NULL,
    UPDATE.test(sourceText(expr)),
  );
}

function substitute(call: RowCall, cx: Context): Shape {
  const code = call.arg('expr')?.code;
  if (!code || call.has('env')) return template(call, cx);
  if (call.scope.home === cx.position.process.global) return quote(call);
  const passed = call.passedCode(code);
  if (!passed) return template(call, cx);
  return passed.expr.kind === 'literal' ? call.evaluate(passed) : languageShape(passed.expr, passed.scope);
}

/** The fixed pieces of a text that `paste` or its like builds, also by way of one variable. */
function fixedText(cx: Context, expr: Expr | undefined): string | undefined {
  const [origin, other] = expr?.kind === 'name' ? cx.recorder.at(expr).origins : [];
  const builder = origin?.role === 'assignment' && !other ? [...origin.sources][0] : expr;
  if (!isCallWith(builder, 'builds text')) return undefined;
  const pieces = builder.args
    .filter(({ name }) => !name)
    .map(({ value }) => (value?.kind === 'literal' ? nameOrString(value) : undefined));
  return pieces.some((piece) => piece?.trim()) ? pieces.map((piece) => piece ?? '\0').join('') : undefined;
}

const callsBinder = (text: string): boolean => [...namesWith('binds')].some((name) => text.includes(`${name}(`));

/** What code with this outline may bind: nothing, names that start like its target, or (`undefined`) anything. */
function bindsOfText(text: string | undefined): Shape | undefined {
  if (text === undefined || /<<-|->|;|\n|\bfor\b|^\s*\{\s*(\0|%s)/.test(text) || callsBinder(text)) return undefined;
  const outside = text.split(/[([]/, 1)[0] ?? '';
  if (!text.includes('<-') && !/[^=!<>]=(?!=)/.test(outside) && !/[\])]\s*=(?!=)[^)]*$/.test(text)) return NULL;
  const [, prefix = '', next] = /^\s*([\w.]*)(.?)/.exec(text) ?? [];
  if (text.split('<-').length > 2 || next === '(') return ANY_NAME;
  const open = next === '\0' || next === '%' || next === '{' || prefix === '';
  return open ? vector('string', ONE, { affixes: prefix ? { prefix, suffix: '' } : undefined }) : constant(prefix);
}

function parse(call: RowCall, cx: Context): Shape {
  const classes = call.has('s') ? undefined : ['expression'];
  const text = call.arg('text') ?? call.arg('s');
  const joined = textsOf(text?.shape)?.join('\n');
  const script = joined === undefined ? undefined : call.workspace.parseComputed(classes ? `{${joined}\n}` : joined);
  const [expr] = script?.body ?? [];
  if (!script || !expr) {
    const outline = fixedText(cx, text?.code?.expr);
    escapeNamed(cx, outline?.match(/(?<![\w.])[\w.]+(?=\()/g) ?? [], call.scope);
    const fixed = outline ?? '';
    return openCode(classes, bindsOfText(outline), namesInOutline(fixed), openTargetOf(fixed), UPDATE.test(fixed));
  }
  for (const name of outerTargetsOf(script)) cx.seen.note(cx.seen.outerTargets, name);
  return expr.kind === 'literal'
    ? call.evaluate({ expr, scope: call.scope })
    : languageShape(expr, call.scope, classes);
}

/** A part that was filled in may hold a `:=`, or turn `d$` into an assignment. Code whose value is used must show it. */
function changeThroughParts(call: RowCall, cx: Context, code: Classed, lost: Shape): void {
  const reaches = fieldShape(code.attributes, 'reaches');
  const forEffects = isStatement(call.node);
  if (reaches.kind === 'null' || (!forEffects && truthOf(fieldShape(code.attributes, 'updates')) === false)) return;
  const completes = fieldShape(code.attributes, 'completes');
  if (forEffects && completes.kind !== 'null') bindUnknown(cx, call.scope.home, completes, lost);
  const names = stringsOf(reaches);
  if (!names) {
    forgetColumnsInReach(cx, call.scope);
    return;
  }
  for (const name of names) forgetColumns(cx, peek(cx, call.scope, name) ?? NULL);
}

/** Code whose value is used assigns only where it runs, unless what it is built from shows more (assumption A8). */
function mayReachOut(call: RowCall, cx: Context): boolean {
  if (isStatement(call.node)) return true;
  return codeBehind(cx, call.first?.code?.expr ?? call.node).some((node) => {
    const text = node.kind === 'literal' ? nameOrString(node) : undefined;
    if (text !== undefined) return /<<-|->>/.test(text) || UPDATE.test(text) || callsBinder(text);
    return (node.kind === 'assign' && node.outer) || isCallWith(node, 'binds');
  });
}

/** As data.table's `j`, the code may be a `:=`. */
function isColumnIndex({ node, mask }: RowCall): boolean {
  const args = mask && isCallTo(node.parent, '[') ? node.parent.args : [];
  return args.some(({ name, value }, at) => value === node && (name === undefined ? at === 2 : name === 'j'));
}

function evaluateUnseen(call: RowCall, cx: Context, code: Shape, where: Shape): Shape {
  const isName = code.kind === 'object' && code.classes?.[0] === 'name';
  if (isName) return computedFunction(cx, undefined, call.scope);
  const lost = stamped(cx, unknown('`eval` of code that is not known'), call.node);
  const binds = code.kind === 'object' ? fieldShape(code.attributes, 'binds') : code;
  const scopes = where.kind === 'environment' || where.kind === 'unknown' ? scopesOf(cx, where) : [];
  const reach = new Set<Scope>(scopes);
  // Wholly unknown code may call any function in sight, and use `<<-`.
  if (binds.kind === 'unknown') {
    const inSight = new Set<Scope>();
    for (const scope of scopes.length > 0 ? scopes : [call.scope])
      scope.find((outer) => outer === cx.position.process.searchPath || !inSight.add(outer));
    for (const scope of inSight) sweep(cx, scope, 'loosen', ({ shape }) => loosenClosures(cx, shape));
    if (isColumnIndex(call)) forgetColumnsInReach(cx, call.scope);
    if (mayReachOut(call, cx)) for (const scope of inSight) reach.add(scope);
  }
  if (binds.kind !== 'null') for (const scope of reach) bindUnknown(cx, scope, binds, lost);
  if (code.kind === 'object' && binds.kind !== 'unknown') changeThroughParts(call, cx, code, lost);
  forgetOuterTargets(cx, call.scope, lost);
  cx.flow.tracer?.lost(lost);
  return lost;
}

function evalCall(call: RowCall, cx: Context): Shape {
  const given = call.row.signature.names.includes('n') ? parentFrame(call, cx) : call.arg('envir')?.shape;
  const where = given ?? environmentShape(call.scope.home);
  const own = (expr: Expr): Shape => evaluateIn(call, cx, [expr], given ?? environmentShape(call.scope), call.scope);
  const quoted = call.row.signature.formals[0]?.evaluation === 'masked' ? call.arg('expr')?.code : undefined;
  if (quoted) return own(quoted.expr);
  const value = call.shape('expr');
  if (value.kind === 'unknown') return evaluateUnseen(call, cx, value, where);
  return either(cx, optionsOf(value), (option) => {
    if (option.kind !== 'object') return option;
    const code = codeHandleOf(option);
    return code ? own(code.expr) : evaluateUnseen(call, cx, option, where);
  });
}

export const LANGUAGE = {
  quote,
  substitute,
  parse,
  eval: evalCall,

  formula(call, cx) {
    if (!isCallTo(call.node, '~')) return ANY_FORMULA;
    // A model's terms are evaluated by the fitting function; a one-sided lambda is followed where it is called.
    if (call.args.length > 1) escapeNamed(cx, calledNames(call.node), call.scope);
    return quotedShape(call.node, call.scope);
  },

  bquote(call, cx) {
    const expr = call.args[0]?.code?.expr;
    return expr && !containsNode(expr, (node) => isCallTo(node, '.', '..')) ? quote(call) : template(call, cx);
  },

  expression(call) {
    const [only, other] = call.args.map((arg) => arg.code);
    if (only && !other) return languageShape(only.expr, only.scope, ['expression']);
    return openCode(['expression'], call.args.some(({ code }) => !code || mayBind(code.expr)) ? undefined : NULL);
  },

  'as.name'(call) {
    const name = call.string('x');
    const code = name === undefined || name === '' ? undefined : call.parse(`\`${name.replace(/[\\`]/g, '\\$&')}\``);
    return code ? languageShape(code.expr, code.scope) : openCode(['name'], NULL);
  },

  call: (call) =>
    openCode(
      ['call'],
      /^[\w.]+$/.test(call.string('name') ?? '') && !namesWith('binds').has(call.string('name') ?? '')
        ? NULL
        : undefined,
    ),

  'match.call'(_call, cx) {
    cx.flow.dependsOnCaller();
    return openCode(['call'], NULL);
  },
} satisfies Partial<Intrinsics>;
