/** Calls about calls: `do.call`, S3 dispatch, and a function's questions about its own arguments. */
import {
  anyField,
  commonAffixes,
  constant,
  dispatchClasses,
  lengthOf,
  mapOptions,
  MAX_HANDLES,
  NULL,
  ONE,
  type Option,
  optionOf,
  optionsOf,
  scalar,
  type Shape,
  stringOf,
  stringsOf,
  unknown,
  UNKNOWN_MEMBER,
  UNREACHABLE,
  vector,
} from '../../../lattice/index.js';
import { nameOrString } from '../../flowr/walk.js';
import { exportsMethods } from '../../models/foreign-methods.js';
import { callMethod, methodNamed, type SourceMethod, sourceMethod } from '../calls/dispatch.js';
import { joinRuns, runRow } from '../calls/library-calls.js';
import { dotsIn } from '../semantics/arguments.js';
import { callValue } from '../semantics/calling.js';
import { eachElement } from '../semantics/loops.js';
import { dotAt } from '../semantics/names.js';
import { resolveFunction } from '../semantics/resolution.js';
import { computedFunction } from '../semantics/unknown-calls.js';
import { arrive, either, silently } from '../solver/paths.js';
import {
  type Context,
  type Intrinsics,
  loosenClosures,
  packagesOf,
  type RowCall,
  sessionOf,
} from '../state/context.js';
import { functionShape } from '../state/handles.js';
import { type Argument, type Frame, spreadArgument, valueArgument } from '../state/scope.js';
import { memberOf } from '../trace.js';

export const frameOf = (call: RowCall): Frame | undefined => call.scope.find(({ frame }) => frame)?.frame;

/** The members of a list as arguments. Quoted code among them would be evaluated, to something unknown. */
function asArguments(members: Shape): Argument[] {
  const evaluated = (shape: Shape): Shape =>
    shape.kind === 'object' && shape.code ? unknown('the value of quoted code') : shape;
  if (members.kind === 'null') return [];
  // What `by` gives is a list with a class.
  if (members.kind === 'object' && members.fields.rest !== UNKNOWN_MEMBER)
    return [spreadArgument(evaluated(anyField(members.fields)))];
  if (members.kind !== 'list' && members.kind !== 'dataset') {
    return [
      spreadArgument(members.kind === 'unknown' ? members : unknown('an argument that `do.call` takes from an object')),
    ];
  }
  const { entries } = members.fields;
  const exact = eachElement(members)?.map((shape, i) =>
    valueArgument(evaluated(shape), entries[i]?.name === '' ? undefined : entries[i]?.name),
  );
  return exact ?? [spreadArgument(evaluated(anyField(members.fields)), lengthOf(members)[0] > 0)];
}

function doCall(call: RowCall, cx: Context): Shape {
  const members = call.shape('args');
  const lists =
    members.kind === 'unknown' ? [members] : optionsOf(members).filter((option) => option.kind !== 'vector');
  if (lists.length === 0) return UNREACHABLE;
  const list = call.arg('args')?.trace;
  const traced = (arg: Argument, at: number): Argument =>
    Object.assign(arg, { trace: list && memberOf(list, arg.spread ? undefined : (arg.name ?? at)) });
  return joinRuns<Shape>(cx, call.site, lists, (one) => call.invoke(call.shape('what'), asArguments(one).map(traced)));
}

const UNSEEN_METHOD: SourceMethod = { callee: unknown('a method that is not in the analysed code'), remaining: [] };

/** R finds a method that an attached package exports, also for a generic of the source. */
const hasLibraryMethods = (cx: Context, generic: string): boolean =>
  packagesOf(cx).all.some((name) => exportsMethods(name, generic));

/** The source's method for the classes, and one that a package or an unread script may have for an earlier class. */
function nearestMethods(call: RowCall, cx: Context, generic: string, classes: readonly string[]): SourceMethod[] {
  const own = sourceMethod(cx, generic, classes, call.scope);
  const passed = own ? classes.slice(0, -own.remaining.length - 1) : classes;
  const [row] = passed.flatMap((name) => packagesOf(cx).functionsNamed(`${generic}.${name}`, cx.models));
  const isOpen = row !== undefined || (passed.length > 0 && sessionOf(cx).parts.ranUnseenScript);
  return [own ?? [], isOpen ? UNSEEN_METHOD : []].flat();
}

/** The methods that a value may get. Where its classes are not all known, any method of the source may be the one. */
function candidateMethods(call: RowCall, cx: Context, generic: string, value: Option | undefined): SourceMethod[] {
  const { classes, complete } = value ? dispatchClasses(value) : { classes: [], complete: false };
  const implicit =
    classes.at(-1) === 'numeric'
      ? [
          [...classes.slice(0, -1), 'integer', 'numeric'],
          [...classes.slice(0, -1), 'double', 'numeric'],
        ]
      : [classes];
  const known = implicit.flatMap((order) => nearestMethods(call, cx, generic, [...order, 'default']));
  if (complete) return known;
  if (sessionOf(cx).parts.ranUnseenScript || hasLibraryMethods(cx, generic)) known.push(UNSEEN_METHOD);
  const names = [...cx.seen.methodNames].filter((name) => name.startsWith(`${generic}.`));
  const flavourOpen = value?.kind === 'dataset' && value.classes !== undefined;
  const possible = flavourOpen ? names.filter((name) => /\.(?:tbl_df|tbl|grouped_df|data\.table)$/.test(name)) : names;
  const others = possible.flatMap((name) => methodNamed(cx, name, call.scope) ?? []);
  if (others.length > MAX_HANDLES.joined) {
    for (const method of others) loosenClosures(cx, method);
    return [...known, { callee: unknown('one of too many methods to follow'), remaining: [] }];
  }
  return [...known, ...others.map((callee) => ({ callee, remaining: [] }))];
}

function useMethod(call: RowCall, cx: Context): Shape {
  const { frame, returns } = call.scope.home;
  const generic = call.string('generic');
  if (!frame || !returns || generic === undefined) return computedFunction(cx, undefined, call.scope);
  const [firstFormal] = frame.closure.fn.parameters;
  const subject = frame.byFormal.get(firstFormal?.name.name ?? '') ?? frame.dots[0];
  const value = call.arg('object')?.shape ?? subject?.compute() ?? NULL;
  const site = { ...call.site, scope: frame.caller ?? call.scope };
  const result = either<Option | undefined>(cx, value.kind === 'unknown' ? [undefined] : optionsOf(value), (option) => {
    const narrowed = (arg: Argument): Argument =>
      arg === subject && option && !call.has('object') ? arg.withValue(option) : arg.value ? arg : arg.again();
    const methods = candidateMethods(call, cx, generic, option);
    if (methods.length === 0) return unknown(`no method of \`${generic}\` for this value is in the source`);
    const callEach = (): Shape =>
      either(cx, methods, (method) => callMethod(cx, generic, method, frame.args.map(narrowed), site));
    return methods.length > 1 ? silently(cx, callEach) : callEach();
  });
  arrive(cx, returns, result);
  return UNREACHABLE;
}

function nextMethod(call: RowCall, cx: Context): Shape {
  const frame = frameOf(call);
  if (!frame?.dispatch) return unknown('`NextMethod` where the classes are not known');
  const { generic, remaining } = frame.dispatch;
  const args = [...frame.args.map((arg) => (arg.value ? arg : arg.again())), ...call.dots];
  const site = { ...call.site, direct: false };
  const method = sourceMethod(cx, generic, [...remaining, 'default'], call.scope);
  if (method) return callMethod(cx, generic, method, args, site);
  const row = cx.models.resolve(generic, packagesOf(cx).all);
  if (!row) return unknown(`the next method of \`${generic}\` is not in the source`);
  const result = runRow(cx, remaining.map((name) => cx.models.method(generic, name)).find(Boolean) ?? row, args, site);
  return result.kind === 'unreachable' ? call.unknown() : result;
}

function matchArg(call: RowCall, cx: Context): Shape {
  const code = call.arg('arg')?.code;
  const fallback = frameOf(call)?.closure.fn.parameters.find(
    ({ name }) => name.name === nameOrString(code?.expr),
  )?.default;
  const choices = stringsOf(call.arg('choices')?.shape ?? (fallback && cx.evaluate(fallback, call.scope)));
  if (call.flag('several.ok', false) !== false) return vector('string');
  const given = stringsOf(call.shape('arg'));
  if (!choices || !given) return vector('string', ONE, { affixes: choices && commonAffixes(choices) });
  const [text = ''] = given;
  const chosen =
    given.length === 1
      ? (choices.find((choice) => choice === text) ?? choices.find((choice) => choice.startsWith(text)))
      : choices[0];
  if (chosen !== undefined) return constant(chosen);
  // Choices that are computed may be values of the data, which no message shows.
  const written = call.arg('choices')?.code?.expr ?? fallback;
  const areSpelled = written?.kind === 'call' && written.args.every(({ value }) => value?.kind === 'literal');
  if (areSpelled && choices.length > 0) {
    const message = `\`${nameOrString(code?.expr) ?? 'arg'}\` must be one of ${choices.map((one) => `"${one}"`).join(', ')}`;
    call.fail('invalid-value', message, { name: text, available: choices });
  }
  return scalar('string');
}

function countOf(args: readonly Argument[] | undefined): Shape {
  return args?.every((arg) => !arg.spread) ? constant(args.length) : scalar('number');
}

export const FUNCTIONS = {
  'do.call': doCall,
  UseMethod: useMethod,
  NextMethod: nextMethod,
  'match.arg': matchArg,
  nargs: (call) => countOf(frameOf(call)?.args),
  '...length': (call, cx) => countOf(dotsIn(cx, call.scope)),
  '...elt': (call, cx) => dotAt(cx, call.scope, call.number('n') ?? 0),
  hasArg: () => scalar('bool'),

  missing(call, cx) {
    const name = nameOrString(call.args[0]?.code?.expr);
    if (call.args[0]?.empty) return constant(true);
    if (name === undefined || !call.scope.home.frame) return scalar('bool');
    const missing = cx.flow.read(call.scope.home, name)?.missing ?? false;
    return missing === 'maybe' ? scalar('bool') : constant(missing);
  },

  'match.fun'(call, cx) {
    const value = call.shape('FUN');
    if (value.kind === 'unknown') return value;
    return mapOptions(value, (option) => {
      const name = stringOf(option);
      if (option.kind === 'function') return option;
      return (
        (name === undefined ? undefined : resolveFunction(cx, name, call.scope, call.node, call.node)) ??
        computedFunction(cx, optionOf(option, 'vector'), call.scope)
      );
    });
  },

  'sys.function'(call) {
    const closure = call.args.length === 0 ? frameOf(call)?.closure : undefined;
    return closure ? functionShape(closure) : { kind: 'function' };
  },

  Recall(call, cx) {
    const closure = frameOf(call)?.closure;
    return closure ? callValue(cx, functionShape(closure), call.args, call.site) : call.unknown();
  },
} satisfies Partial<Intrinsics>;
