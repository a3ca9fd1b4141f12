/** S4: classes, their objects, generics and methods. */
import {
  ANY_DATASET,
  ANY_FUNCTION,
  constant,
  type Field,
  fieldShape,
  formalObject,
  join,
  NULL,
  object,
  OPEN_FIELDS,
  optionOf,
  scalar,
  setField,
  type Shape,
  stringOf,
  unknown,
  UNREACHABLE,
} from '../../../lattice/index.js';
import { allKnown } from '../../models/shared/text.js';
import { matchArguments } from '../../models/signature.js';
import { dispatchFormally, formalGenericsOf, GENERICS } from '../calls/formal-dispatch.js';
import { dispatchInformally } from '../calls/library-calls.js';
import { callValue } from '../semantics/calling.js';
import {
  CLASSES,
  declaredTypes,
  extending,
  type FormalClass,
  namedItems,
  prototypeOf,
} from '../semantics/formal-classes.js';
import { findValue } from '../semantics/lookup.js';
import { resolveFunction } from '../semantics/resolution.js';
import { callUnknownFunction, callUnknownValue, escapeLater } from '../semantics/unknown-calls.js';
import { maybe, silently } from '../solver/paths.js';
import { type Context, type Intrinsics, loosenClosures, packagesOf, type RowCall } from '../state/context.js';
import { environmentShape, MadeFunction, RowHandle } from '../state/handles.js';
import { type Argument, Closure, type Frame, Scope, type Site, valueArgument } from '../state/scope.js';
import { calledNames, formalsOf } from '../state/syntax-facts.js';
import { sharedDefault } from '../state/tables.js';
import { frameOf } from './functions.js';
import { newReference } from './reference-classes.js';

/** To `new`, these give no object. */
const NO_OBJECT = /^(?:numeric|character|logical|integer|list|matrix|array|environment|data\.frame|function)$/;

function closureOf(value: Shape): Closure | undefined {
  const [target, other] = value.kind === 'function' ? (value.targets ?? []) : [];
  return target instanceof Closure && !other ? target : undefined;
}

function setClass(call: RowCall, cx: Context): Shape {
  const name = call.string('Class');
  for (const { value } of call.args) loosenClosures(cx, value ?? NULL);
  if (name === undefined) return ANY_FUNCTION;
  const [representation, slots, contains] = ['representation', 'slots', 'contains'].map((formal) =>
    namedItems(call.shape(formal, NULL)),
  );
  const given = call.shape('prototype', NULL);
  const defaults = namedItems(given.kind === 'object' ? fieldShape(given.attributes, 'slots') : given);
  const parents =
    representation &&
    contains &&
    allKnown([...representation.filter((item) => !item.name), ...contains].map(({ shape }) => stringOf(shape)));
  const own = representation && slots && declaredTypes([...representation.filter((item) => item.name), ...slots]);
  CLASSES.set(
    cx,
    name,
    parents && own && defaults && formalClass(cx, name, parents, own, defaults, call.arg('validity')?.shape),
  );
  return new MadeFunction(name, cx.position.process.global, (args, site) => newObject(cx, name, args, site)).shape;
}

function formalClass(
  cx: Context,
  name: string,
  parents: readonly string[],
  own: ReadonlyMap<string, string | undefined>,
  defaults: readonly Field[],
  validity: Shape | undefined,
): FormalClass {
  const base = extending(
    cx,
    name,
    parents.filter((parent) => parent !== 'VIRTUAL'),
  );
  const slots = new Map(base.slots);
  for (const [slot, type] of own) {
    const initial = type === 'ANY' ? NULL : prototypeOf(type);
    // A slot that is declared again may keep the value that it inherits.
    slots.set(slot, { type, initial: join(initial, base.slots.get(slot)?.initial ?? UNREACHABLE) });
  }
  for (const { name: slot, shape } of defaults)
    if (slot) slots.set(slot, { type: slots.get(slot)?.type, initial: sharedDefault(shape) });
  return { ...base, slots, validity, virtual: parents.includes('VIRTUAL') || parents.length + own.size === 0 };
}

function validate(cx: Context, value: Shape, site: Site): void {
  for (const name of optionOf(value, 'object')?.classes ?? []) {
    const validity = CLASSES.get(cx, name)?.validity;
    if (validity) maybe(cx, () => callValue(cx, validity, [valueArgument(value)], { ...site, direct: false }));
  }
}

/** What `initialize` does by default. An unnamed argument is an object of a superclass, whose slots it copies. */
function fillSlots(cx: Context, args: readonly Argument[], site: Site): Shape {
  const { named, dots } = matchArguments(['.Object', '...'], args);
  const target = named.get('.Object')?.shape;
  const given = dots.filter(({ empty }) => !empty).map((arg) => arg.withValue(arg.shape));
  if (target?.kind !== 'object') return callUnknownValue(cx, unknown('an object whose class is not known'), args, site);
  const slots = CLASSES.get(cx, target.classes?.[0] ?? '')?.slots;
  let fields = given.every(({ name }) => name) ? target.fields : OPEN_FIELDS;
  for (const { name, shape } of given) {
    loosenClosures(cx, shape);
    if (name)
      fields = setField(
        fields,
        name,
        shape.kind === 'unknown' && slots?.get(name)?.type === 'data.frame' ? ANY_DATASET : shape,
      );
  }
  const filled = { ...target, fields };
  if (given.length > 0) validate(cx, filled, site);
  return filled;
}

function newObject(cx: Context, name: string | undefined, args: readonly Argument[], caller: Site): Shape {
  const site = { ...caller, direct: false };
  const definition = name === undefined ? undefined : CLASSES.get(cx, name);
  if (definition?.methods) return newReference(cx, definition, args, site);
  const lost = unknown('an object of a class that is not known in full');
  if (name === undefined || (!definition && CLASSES.has(cx, name))) return callUnknownValue(cx, lost, args, site);
  if (!definition) return callUnknownFunction(cx, NO_OBJECT.test(name) ? lost : object(), args, site);
  const { classes, foreign, slots } = definition;
  const members = [...slots].map(([slot, { initial }]) => ({ name: slot, shape: initial }));
  // A superclass that is not known may have an `initialize` of its own, and a type that is no object's.
  if (foreign) return callUnknownValue(cx, classes.some((one) => NO_OBJECT.test(one)) ? lost : object(), args, site);
  const blank = valueArgument(formalObject(classes, members));
  const otherwise = (given: readonly Argument[]): Shape => fillSlots(cx, given, site);
  return dispatchFormally(cx, { generic: 'initialize', args: [blank, ...args], site, otherwise });
}

/** Makes a generic of a function of the source. A library function stays what it is, and its row dispatches. */
function defineGeneric(call: RowCall, cx: Context, name: string, fn: Shape): void {
  const closure = closureOf(fn);
  if (!closure) {
    const isLibrary = fn.kind === 'function' && fn.targets?.every((target) => target instanceof RowHandle) === true;
    GENERICS.set(cx, name, isLibrary ? { methods: [] } : undefined);
    if (!isLibrary) call.define(name, ANY_FUNCTION, environmentShape(cx.position.process.global));
    return;
  }
  const formals = formalsOf(closure.fn);
  const dispatches = [...calledNames(closure.fn)].some(
    (one) => cx.models.resolve(one)?.model.intrinsic === 'standardGeneric',
  );
  // A function that has the name already becomes the default method.
  const earlier = dispatches ? resolveFunction(cx, name, call.scope, call.node, call.node) : undefined;
  const fallback = dispatches
    ? (call.arg('useAsDefault')?.shape ?? (GENERICS.has(cx, name) ? GENERICS.get(cx, name)?.fallback : earlier))
    : fn;
  const dispatched = call.row.model.intrinsic === 'setGeneric' ? call.strings('signature') : undefined;
  GENERICS.set(cx, name, { formals, dispatched, fallback, methods: [] });
  const { global } = cx.position.process;
  const generic = new MadeFunction(name, global, (args, site) => dispatchFormally(cx, { generic: name, args, site }));
  call.define(name, dispatches ? fn : generic.shape, environmentShape(global));
}

function setMethod(call: RowCall, cx: Context, suffix: string): Shape {
  const [written, fn] = [call.string('f'), call.shape('definition')];
  loosenClosures(cx, fn);
  if (written === undefined) {
    for (const name of cx.seen.formalGenerics) GENERICS.set(cx, name, undefined);
    escapeLater(cx, fn);
    return scalar('string');
  }
  const name = written + suffix;
  if (!GENERICS.has(cx, name)) {
    const existing = resolveFunction(cx, name, call.scope, call.node, call.node);
    if (existing) defineGeneric(call, cx, name, existing);
    else GENERICS.set(cx, name, { methods: [] });
  }
  cx.seen.note(cx.seen.formalGenerics, name);
  const [generic, closure, items] = [GENERICS.get(cx, name), closureOf(fn), namedItems(call.shape('signature', NULL))];
  const classes = items && allKnown(items.map(({ shape }) => stringOf(shape)));
  if (!generic || !closure || !items || !classes) {
    GENERICS.set(cx, name, undefined);
    return scalar('string');
  }
  const formals = generic.formals ?? formalsOf(closure.fn);
  const open = (generic.dispatched ?? formals.filter((one) => one !== '...')).filter((one) =>
    items.every((item) => item.name !== one),
  );
  const signature = new Map(items.map((item, i) => [item.name || (open.shift() ?? '...'), classes[i] ?? 'ANY']));
  // Of two methods with one signature the first counts.
  GENERICS.set(cx, name, { ...generic, methods: [{ formals, signature, closure }, ...generic.methods] });
  return scalar('string');
}

/** Without arguments, it passes on the method's own: as they were given, or as they are by now. */
function currentArguments(cx: Context, scope: Scope, { args, byFormal }: Frame): Argument[] {
  return args.map((arg) => {
    const [formal] = [...byFormal].find(([, given]) => given === arg) ?? [];
    if (formal === undefined || arg.empty) return arg.value ? arg : arg.again();
    return arg.withValue(join(arg.value ?? arg.compute(), findValue(cx, scope, formal).shape));
  });
}

function callNextMethod(call: RowCall, cx: Context): Shape {
  const [frame, site] = [frameOf(call), { ...call.site, direct: false }];
  const { generic, signature: after } = frame?.dispatch ?? {};
  if (!frame || generic === undefined || !after)
    return callUnknownValue(cx, unknown('`callNextMethod` where the method is not known'), call.args, site);
  const isBare = call.node.kind === 'call' && call.node.args.length === 0;
  const args = isBare ? currentArguments(cx, call.scope, frame) : call.args;
  const [row] = GENERICS.get(cx, generic)?.formals ? [] : packagesOf(cx).functionsNamed(generic, cx.models);
  const otherwise =
    row &&
    ((given: readonly Argument[]): Shape => {
      const result = dispatchInformally(cx, row, given, site);
      return result.kind === 'unreachable' ? call.unknown() : result;
    });
  return dispatchFormally(cx, { generic, args, site, after, otherwise }, row && formalGenericsOf(cx, row));
}

export const S4 = {
  setClass,
  callNextMethod,
  new: (call, cx) => newObject(cx, call.string('Class'), call.dots, call.site),
  initialize: (call, cx) => fillSlots(cx, call.args, call.site),
  setMethod: (call, cx) => setMethod(call, cx, ''),
  setReplaceMethod: (call, cx) => setMethod(call, cx, '<-'),

  setClassUnion(call, cx) {
    const [name, members] = [call.string('name'), call.strings('members', [])];
    if (name !== undefined) CLASSES.set(cx, name, members && { ...extending(cx, name, []), virtual: true, members });
    return object();
  },

  setValidity(call, cx) {
    const [name, validity] = [call.string('Class') ?? '', call.shape('method')];
    const definition = CLASSES.get(cx, name);
    loosenClosures(cx, validity);
    if (definition) CLASSES.set(cx, name, { ...definition, validity });
    return object();
  },

  validObject(call, cx) {
    const value = call.shape('object');
    if (value.kind === 'object' && value.classes) silently(cx, () => validate(cx, value, call.site));
    else callUnknownValue(cx, call.unknown(), [], { ...call.site, direct: false });
    return call.unknown();
  },

  isVirtualClass(call, cx) {
    const definition = CLASSES.get(cx, call.string('Class') ?? '');
    return (definition && !definition.foreign && definition.slots.size > 0) || definition?.virtual
      ? constant(definition.virtual)
      : scalar('bool');
  },

  setGeneric(call, cx) {
    const name = call.string('name');
    const fn =
      call.arg('def')?.shape ??
      (name === undefined ? undefined : resolveFunction(cx, name, call.scope, call.node, call.node));
    if (name !== undefined && fn) defineGeneric(call, cx, name, fn);
    else escapeLater(cx, fn ?? NULL);
    return scalar('string');
  },

  removeMethod(call, cx) {
    const name = call.string('f');
    for (const generic of name === undefined ? cx.seen.formalGenerics : [name]) GENERICS.set(cx, generic, undefined);
    return scalar('bool');
  },

  standardGeneric(call, cx) {
    const [generic, { frame }] = [call.string('f'), call.scope.home];
    if (generic === undefined || !frame) return callUnknownValue(cx, call.unknown(), [], call.site);
    const args = frame.args.map((arg) => (arg.value ? arg : arg.again()));
    return dispatchFormally(cx, { generic, args, site: { ...call.site, scope: frame.caller ?? call.scope } });
  },
} satisfies Partial<Intrinsics>;
