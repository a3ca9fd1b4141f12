/** Reference classes: fields are variables around the methods, which `<<-` assigns. */
import { type Field, NULL, REFERENCE_CLASS, type Shape, stringOf, unknown } from '../../../lattice/index.js';
import { allKnown } from '../../models/shared/text.js';
import { matchArguments } from '../../models/signature.js';
import { bind } from '../semantics/binding.js';
import { callValue } from '../semantics/calling.js';
import {
  CLASSES,
  declaredTypes,
  extending,
  type FormalClass,
  namedItems,
  prototypeOf,
} from '../semantics/formal-classes.js';
import {
  bindMember,
  copiedDeeply,
  copyField,
  declareMethods,
  enclosedBy,
  fieldsIn,
  forgetFields,
  objectShape,
  scopeOfInstance,
} from '../semantics/instances.js';
import { callUnknownFunction, callUnknownValue } from '../semantics/unknown-calls.js';
import { type Context, loosenClosures, type RowCall } from '../state/context.js';
import { MadeFunction, pin } from '../state/handles.js';
import type { Argument, Scope, Site } from '../state/scope.js';

const NOT_FOLLOWED = unknown('an object of a reference class that is not known in full');

/** What every object inherits, and does not change it. */
const INSPECTING = ['getClass', 'getRefClass', 'show', 'usingMethods'];

interface Built {
  readonly self: Shape;
  readonly fields: Scope;
}

/** An unnamed argument is an object of a superclass, whose fields are copied. */
function initFields(cx: Context, { self, fields }: Built, args: readonly Argument[]): Shape {
  const given = args.filter(({ empty }) => !empty).map((arg) => arg.withValue(arg.shape));
  if (given.some(({ name }) => !name))
    forgetFields(cx, [fields], unknown('a field that is set from arguments that are not known'));
  for (const { name, shape, code } of given) if (name) bindMember(cx, fields, name, shape, code?.expr);
  return self;
}

function field(cx: Context, { fields }: Built, args: readonly Argument[], { node }: Site): Shape {
  const { named } = matchArguments(['name', 'value'], args);
  const [name, value] = [stringOf(named.get('name')?.shape), named.get('value')];
  const lost = unknown('a field whose name is not known');
  if (value && name === undefined) forgetFields(cx, [fields], lost);
  if (name === undefined) return lost;
  if (value) bindMember(cx, fields, name, value.shape, value.code?.expr);
  const cell = value ? undefined : cx.flow.read(fields, name);
  cx.flow.dependsOnTiming();
  if (cell) cx.recorder.use(node, cell.origins, false);
  return cell?.shape ?? unknown('the value of a call that sets a field');
}

/** R makes a new object without arguments, and then copies the fields. */
function copy(cx: Context, definition: FormalClass, original: Built, site: Site): Shape {
  const made = instantiate(cx, definition, [], site);
  for (const cell of fieldsIn(cx, original.fields)) {
    if (definition.slots.has(cell.variable.name)) copyField(cx, cell, made.fields, copiedDeeply(cell.shape));
  }
  return made.self;
}

function standardMethods(cx: Context, definition: FormalClass, built: Built): Map<string, MadeFunction['call']> {
  const inspect: MadeFunction['call'] = (args, site) =>
    callUnknownFunction(cx, unknown('a standard method of a reference class'), args, site);
  const initialize: MadeFunction['call'] = (args) => initFields(cx, built, args);
  return new Map([
    ...INSPECTING.map((name) => [name, inspect] as const),
    ['initFields', initialize],
    ['initialize', initialize],
    ['field', (args, site) => field(cx, built, args, site)],
    ['copy', (_args, site) => copy(cx, definition, built, site)],
  ]);
}

function instantiate(cx: Context, definition: FormalClass, args: readonly Argument[], site: Site): Built {
  const [holders, names] = [[] as Scope[], new Set<string>()];
  const instance = { holders, methods: names };
  const methods = scopeOfInstance(cx, instance, cx.position.process.global);
  const fields = scopeOfInstance(cx, instance, methods);
  holders.push(fields);
  const built = { self: objectShape(cx, fields, [...definition.classes, REFERENCE_CLASS]), fields };
  for (const [name, { initial }] of definition.slots) bind(cx, fields, name, initial);
  bind(cx, fields, '.self', built.self);
  const install = (name: string, method: Shape): void => {
    names.add(name);
    bind(cx, methods, name, method);
  };
  for (const [name, run] of standardMethods(cx, definition, built))
    install(name, new MadeFunction(name, fields, run).shape);
  for (const { name, shape } of definition.methods ?? []) {
    const enclosure = pin(cx.flow.newScope(fields));
    const overridden = cx.flow.read(methods, name)?.shape ?? new MadeFunction('callSuper', fields, () => NULL).shape;
    bind(cx, enclosure, 'callSuper', overridden);
    install(name, enclosedBy(shape, enclosure));
  }
  callValue(cx, cx.flow.read(methods, 'initialize')?.shape ?? NOT_FOLLOWED, args, { ...site, direct: false });
  return built;
}

export const newReference = (cx: Context, definition: FormalClass, args: readonly Argument[], site: Site): Shape =>
  definition.foreign ? callUnknownValue(cx, NOT_FOLLOWED, args, site) : instantiate(cx, definition, args, site).self;

/** `inherited` is the number of methods that come from superclasses; a later one of the class replaces its own. */
function withMethods(
  cx: Context,
  definition: FormalClass,
  added: readonly Field[] | undefined,
  inherited: number,
): FormalClass | undefined {
  if (!added) return undefined;
  const names = [
    '.self',
    'callSuper',
    ...definition.slots.keys(),
    ...[...(definition.methods ?? []), ...added].map(({ name }) => name),
  ];
  declareMethods(
    cx,
    added.map(({ shape }) => shape),
    names,
    cx.position.process.global,
  );
  const kept = (definition.methods ?? []).filter(
    ({ name }, i) => i < inherited || added.every((one) => one.name !== name),
  );
  return { ...definition, methods: [...kept, ...added] };
}

function generator(cx: Context, name: string, inherited: number): Shape {
  const { global } = cx.position.process;
  const create: MadeFunction['call'] = (args, site) => {
    const definition = CLASSES.get(cx, name);
    const indirect = { ...site, direct: false };
    return definition
      ? newReference(cx, definition, args, indirect)
      : callUnknownValue(cx, NOT_FOLLOWED, args, indirect);
  };
  const addMethods: MadeFunction['call'] = (args) => {
    const added = allKnown(
      args.map((arg) =>
        arg.name
          ? [{ name: arg.name, shape: arg.shape }]
          : arg.shape.kind === 'list' && !arg.spread
            ? namedItems(arg.shape)
            : undefined,
      ),
    );
    const definition = CLASSES.get(cx, name);
    for (const { shape } of args) loosenClosures(cx, shape);
    CLASSES.set(cx, name, definition && withMethods(cx, definition, added?.flat(), inherited));
    return unknown('the value of `$methods()`');
  };
  const members = new Map([
    ['new', new MadeFunction(`${name}$new`, global, create).shape],
    ['methods', new MadeFunction(`${name}$methods`, global, addMethods).shape],
  ]);
  const member = (key: string | undefined): Shape =>
    members.get(key ?? '') ?? unknown('a member of the generator of a reference class');
  return new MadeFunction(name, global, create, member).shape;
}

const isGenerator = (value: Shape): boolean =>
  value.kind === 'function' && value.targets?.every((target) => target instanceof MadeFunction) === true;

export function defineReferenceClass(call: RowCall, cx: Context): Shape {
  const name = call.string('Class');
  const items = namedItems(call.shape('fields', NULL));
  // A function in place of a class makes an active field, which `<<-` would call.
  const isPlain = items?.every(({ shape }) => shape.kind === 'vector' || isGenerator(shape)) === true;
  const types = isPlain ? declaredTypes(items) : undefined;
  const parents = call.strings('contains', [])?.filter((one) => one !== 'VIRTUAL' && one !== REFERENCE_CLASS);
  for (const { value } of call.args) loosenClosures(cx, value ?? NULL);
  if (name === undefined) return call.unknown();
  const base = extending(cx, name, parents ?? []);
  const inherited = (parents ?? []).toReversed().flatMap((parent) => CLASSES.get(cx, parent)?.methods ?? []);
  const own = [...(types ?? [])].map(([slot, type]) => [slot, { type, initial: prototypeOf(type) }] as const);
  const foreign = base.foreign || !types || !parents || call.args.some(({ spread }) => spread);
  const definition = { ...base, foreign, slots: new Map([...base.slots, ...own]), methods: inherited };
  CLASSES.set(cx, name, withMethods(cx, definition, namedItems(call.shape('methods', NULL)), inherited.length));
  return generator(cx, name, inherited.length);
}
