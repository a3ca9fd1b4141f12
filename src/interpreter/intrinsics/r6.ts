/** R6: generators, and the environments that `$new()` builds. */
import { constant, type Field, NULL, object, type Shape, stringOf, truthOf, unknown } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { matchArguments } from '../../models/signature.js';
import { ANY_NAME, bind, bindUnknown } from '../semantics/binding.js';
import { callValue } from '../semantics/calling.js';
import { Declarations } from '../semantics/declarations.js';
import {
  bindMember,
  copiedDeeply,
  copyField,
  declareMethods,
  enclosedBy,
  fieldsIn,
  objectShape,
  scopeOfInstance,
} from '../semantics/instances.js';
import { peek } from '../semantics/lookup.js';
import { callUnknownValue, escapeLater } from '../semantics/unknown-calls.js';
import { type Context, loosenClosures, type RowCall } from '../state/context.js';
import { environmentShape, MadeFunction, pin } from '../state/handles.js';
import type { Argument, Scope, Site } from '../state/scope.js';
import { sharedDefault } from '../state/tables.js';
import { onlyScope } from './environments.js';
import { declareActive } from './members.js';

const GROUPS = ['public', 'private', 'active'] as const;

interface Member extends Field {
  readonly group: (typeof GROUPS)[number];
  readonly source: Expr | undefined;
}

interface R6Class {
  readonly name: string | undefined;
  readonly members: readonly Member[];
  /** R6 evaluates it for each new object. */
  readonly inherit: Expr | undefined;
  readonly parent: Scope;
  /** Without it, members are also variables of the methods. */
  readonly portable: boolean;
  readonly hasClass: boolean;
}

/** Kept in each generator's own scope. */
const DEFINITIONS = new Declarations<R6Class>('R6 class');

/** The members of a generator in which R6 keeps the class. */
const INTERNALS = [
  'public_fields',
  'public_methods',
  'private_fields',
  'private_methods',
  'active',
  'inherit',
  'parent_env',
];
const OWN_NAMES = ['self', 'private', 'super'];
const NOT_FOLLOWED = unknown('an object of an R6 class that is not known in full');

const isMethod = ({ group, shape }: Member): boolean => group !== 'active' && shape.kind === 'function';

/** The class and its ancestors, the oldest first. */
function lineage(
  cx: Context,
  generator: Scope | undefined,
  heirs: readonly R6Class[] = [],
): readonly R6Class[] | undefined {
  const own = generator && DEFINITIONS.get(cx, '', generator);
  if (!own || heirs.includes(own) || INTERNALS.some((name) => cx.flow.read(generator, name))) return undefined;
  // An assignment to the bare name of an active member could not be told from one to a field.
  if (!own.portable && own.members.some(({ group }) => group === 'active')) return undefined;
  const parent = own.inherit ? cx.evaluate(own.inherit, own.parent) : NULL;
  return parent.kind === 'null' ? [own, ...heirs] : lineage(cx, onlyScope(parent), [own, ...heirs]);
}

interface Built {
  readonly self: Shape;
  readonly public: Scope;
  readonly private: Scope;
}

/** An object before `initialize`. Each class has an enclosure of its own, whose `super` has the methods before it. */
function build(cx: Context, classes: readonly R6Class[]): Built {
  const own = classes.at(-1) as R6Class;
  const methods = classes.flatMap(({ members }) => members.filter(isMethod).map(({ name }) => name));
  const holders: Scope[] = [];
  const instance = { holders, methods: new Set([...methods, 'clone']) };
  const hidden = scopeOfInstance(cx, instance, own.portable ? undefined : own.parent);
  const shown = scopeOfInstance(cx, instance, own.portable ? undefined : hidden);
  holders.push(shown, hidden);
  const names = own.hasClass ? [...classes.flatMap(({ name }) => name ?? []).reverse(), 'R6'] : [];
  const built = { self: objectShape(cx, shown, names), public: shown, private: hidden };
  const inherited: Member[] = [];
  const place = (scope: Scope, { group, name, shape, source }: Member): void => {
    if (group === 'active') declareActive(cx, scope, name, shape);
    else bindMember(cx, scope, name, shape, source);
  };
  for (const { members, parent, portable } of classes) {
    const enclosure = scopeOfInstance(cx, instance, portable ? parent : shown);
    const ancestors = scopeOfInstance(cx, instance, undefined);
    for (const member of inherited) place(ancestors, member);
    bind(cx, enclosure, 'self', built.self);
    bind(cx, enclosure, 'private', objectShape(cx, hidden, []));
    if (inherited.length > 0) bind(cx, enclosure, 'super', environmentShape(ancestors));
    bind(cx, shown, '.__enclos_env__', environmentShape(enclosure));
    for (const written of members) {
      const member = { ...written, shape: enclosedBy(written.shape, enclosure) };
      place(member.group === 'private' ? hidden : shown, member);
      if (member.shape.kind === 'function') inherited.push(member);
    }
  }
  bind(cx, shown, 'clone', new MadeFunction('clone', shown, (args) => clone(cx, classes, built, args)).shape);
  return built;
}

function clone(cx: Context, classes: readonly R6Class[], original: Built, [deep]: readonly Argument[]): Shape {
  const isShallow = !deep || truthOf(deep.shape) === false;
  const copy = build(cx, classes);
  const isCustom = !isShallow && peek(cx, original.private, 'deep_clone') !== undefined;
  for (const group of ['public', 'private'] as const) {
    for (const cell of fieldsIn(cx, original[group])) {
      if (cell.variable.name === '.__enclos_env__') continue;
      const shape = isCustom
        ? unknown('a field that `deep_clone` copies')
        : isShallow
          ? cell.shape
          : copiedDeeply(cell.shape);
      copyField(cx, cell, copy[group], shape);
    }
  }
  return copy.self;
}

function instantiate(cx: Context, generator: Scope, args: readonly Argument[], site: Site): Shape {
  const classes = lineage(cx, generator);
  if (!classes) return callUnknownValue(cx, NOT_FOLLOWED, args, { ...site, direct: false });
  const built = build(cx, classes);
  const initialize = cx.flow.read(built.public, 'initialize')?.shape;
  if (initialize) callValue(cx, initialize, args, { ...site, direct: false });
  return built.self;
}

function declare(cx: Context, generator: Scope, definition: R6Class, added: readonly Member[]): void {
  const members = [...definition.members.filter(({ name }) => added.every((one) => one.name !== name)), ...added];
  DEFINITIONS.set(cx, '', { ...definition, members }, generator);
  const names = definition.portable ? OWN_NAMES : [...OWN_NAMES, ...members.map(({ name }) => name)];
  declareMethods(
    cx,
    added.map(({ shape }) => shape),
    names,
    definition.parent,
  );
}

/** `Generator$set("public", "name", value)`. */
function setMember(cx: Context, generator: Scope, args: readonly Argument[]): Shape {
  const { named } = matchArguments(['which', 'name', 'value', 'overwrite'], args);
  const [which, name, value] = [
    stringOf(named.get('which')?.shape),
    stringOf(named.get('name')?.shape),
    named.get('value'),
  ];
  const [definition, group] = [DEFINITIONS.get(cx, '', generator), GROUPS.find((one) => one === which)];
  if (definition && group && name !== undefined && value) {
    declare(cx, generator, definition, [{ group, name, shape: value.shape, source: value.code?.expr }]);
  } else {
    loosenClosures(cx, value?.shape ?? NULL);
    DEFINITIONS.set(cx, '', undefined, generator);
  }
  return NULL;
}

function membersOf(call: RowCall, group: Member['group']): Member[] | undefined {
  const given = call.shape(group, NULL);
  if (given.kind === 'null') return [];
  const source = call.arg(group)?.code?.expr;
  return given.kind === 'list' && given.fields.exact
    ? given.fields.entries.map((field) => ({
        ...field,
        shape: sharedDefault(field.shape),
        group,
        source: field.shape.kind === 'function' ? undefined : source,
      }))
    : undefined;
}

export function defineR6Class(call: RowCall, cx: Context): Shape {
  const [name, portable, hasClass] = [call.string('classname'), call.flag('portable', true), call.flag('class', true)];
  const parent = call.has('parent_env') ? onlyScope(call.shape('parent_env')) : pin(call.scope);
  const [groups, inherit] = [GROUPS.map((group) => membersOf(call, group)), call.arg('inherit')];
  const isNamed = name !== undefined || call.shape('classname', NULL).kind === 'null';
  const isWritten = call.args.every(({ spread }) => !spread) && (!inherit || inherit.code?.scope === call.scope);
  if (
    !parent ||
    !isNamed ||
    !isWritten ||
    portable === undefined ||
    hasClass === undefined ||
    groups.includes(undefined)
  ) {
    for (const { value } of call.args) escapeLater(cx, value ?? NULL);
    return object(['R6ClassGenerator']);
  }
  const generator = cx.flow.newScope(undefined);
  const definition = { name, members: [], inherit: inherit?.code?.expr, parent, portable, hasClass };
  declare(
    cx,
    generator,
    definition,
    groups.flatMap((members) => members ?? []),
  );
  bindUnknown(cx, generator, ANY_NAME, unknown('a member of an R6 generator'));
  bind(cx, generator, 'classname', name === undefined ? NULL : constant(name));
  bind(
    cx,
    generator,
    'new',
    new MadeFunction('new', generator, (args, site) => instantiate(cx, generator, args, site)).shape,
  );
  bind(cx, generator, 'set', new MadeFunction('set', generator, (args) => setMember(cx, generator, args)).shape);
  return { kind: 'environment', targets: [pin(generator)], classes: ['R6ClassGenerator'] };
}
