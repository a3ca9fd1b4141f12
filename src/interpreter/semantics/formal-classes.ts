/** The S4 and reference classes of the source, and whether a value is of one. */
import {
  dataset,
  dispatchClasses,
  type Element,
  type Field,
  type Interval,
  isFormalObject,
  isKind,
  list,
  NULL,
  type Option,
  optionsOf,
  type Shape,
  stringOf,
  unknown,
  vector,
} from '../../../lattice/index.js';
import { itemsOf, namesOf } from '../../models/shared/items.js';
import { allKnown } from '../../models/shared/text.js';
import type { Context } from '../state/context.js';
import { Declarations } from './declarations.js';

export interface FormalClass {
  /** Itself, then what it extends, the nearest first. */
  readonly classes: readonly string[];
  /** It extends a class that the source does not define. */
  readonly foreign: boolean;
  readonly virtual: boolean;
  /** The declared class and the first value of each slot or field, inherited ones included. */
  readonly slots: ReadonlyMap<string, { readonly type: string | undefined; readonly initial: Shape }>;
  readonly validity?: Shape;
  /** For a class union. */
  readonly members?: readonly string[];
  /** For a reference class: its methods, those that they override first. */
  readonly methods?: readonly Field[];
}

export const CLASSES = new Declarations<FormalClass>('class');

const EMPTY: Interval = [0, 0];

const PROTOTYPES = new Map<string, Shape>([
  ['numeric', vector('number', EMPTY)],
  ['integer', vector('number', EMPTY)],
  ['character', vector('string', EMPTY)],
  ['logical', vector('bool', EMPTY)],
  ['list', list([])],
  ['data.frame', dataset([], { rows: EMPTY })],
  ['NULL', NULL],
]);

export const prototypeOf = (type: string | undefined): Shape =>
  PROTOTYPES.get(type ?? '') ?? unknown('a slot or field that has not been set');

/** What a class inherits from its direct superclasses. */
export function extending(cx: Context, name: string, parents: readonly string[]): FormalClass {
  const known = parents.map((parent) => CLASSES.get(cx, parent));
  return {
    classes: [...new Set([name, ...parents, ...known.flatMap((parent) => parent?.classes ?? [])])],
    foreign: known.some((parent) => parent?.foreign !== false),
    virtual: false,
    slots: new Map(known.toReversed().flatMap((parent) => [...(parent?.slots ?? [])])),
  };
}

const ELEMENT_CLASSES: Partial<Record<Element, string>> = { number: 'numeric', string: 'character', bool: 'logical' };

/** No one of these extends another, but for a data frame, which is a list. */
const BASIC = new Set([
  'numeric',
  'character',
  'logical',
  'list',
  'function',
  'NULL',
  'data.frame',
  'matrix',
  'factor',
]);

function basicClassOf(value: Option): string | undefined {
  if (value.kind === 'vector') return value.classes?.length === 0 ? ELEMENT_CLASSES[value.element] : undefined;
  if (value.kind === 'dataset')
    return value.flavor === 'data.frame' && value.classes?.length === 0 ? 'data.frame' : undefined;
  return value.kind === 'null' ? 'NULL' : value.kind === 'list' ? 'list' : undefined;
}

const agreed = (answers: readonly (boolean | undefined)[]): boolean | undefined =>
  answers.every((answer) => answer === answers[0]) ? answers[0] : undefined;

/** `undefined` stands for an argument that is missing. */
function optionIs(cx: Context, value: Option | undefined, name: string): boolean | undefined {
  const definition = CLASSES.get(cx, name);
  if (value && isFormalObject(value) && dispatchClasses(value).classes.includes(name)) return true;
  if (definition?.members) {
    const answers = definition.members.map((member) => optionIs(cx, value, member));
    return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
  }
  if (!value || name === 'missing') return !value && name === 'missing';
  if (!definition && CLASSES.has(cx, name)) return undefined;
  if (isFormalObject(value) && dispatchClasses(value).classes.length > 0)
    return definition || BASIC.has(name) ? false : undefined;
  const basic = basicClassOf(value);
  if (basic === undefined)
    return definition && !definition.foreign && isKind(value, 'dataset', 'matrix') ? false : undefined;
  if (basic === 'data.frame' && name === 'list') return undefined;
  return basic === name || (definition || BASIC.has(name) ? false : undefined);
}

/** Whether a method for the class applies to the value; `undefined` where that is open. */
export function isOfClass(cx: Context, value: Shape | undefined, name: string): boolean | undefined {
  if (name === 'ANY') return true;
  if (value?.kind === 'unknown') return name === 'missing' ? false : undefined;
  return agreed((value ? optionsOf(value) : [undefined]).map((option) => optionIs(cx, option, name)));
}

export function extendsClass(cx: Context, name: string, other: string): boolean {
  if (other === 'ANY' || name === other || CLASSES.get(cx, name)?.classes.includes(other)) return true;
  return CLASSES.get(cx, other)?.members?.includes(name) === true;
}

/** The items of a list or vector with their names, where all are known. */
export function namedItems(value: Shape): Field[] | undefined {
  const [items, names] = [itemsOf(value), namesOf(value)];
  return names && items?.map((shape, i) => ({ name: names[i] ?? '', shape }));
}

/** Slots or fields with their classes. A name alone stands for one of any class. */
export function declaredTypes(items: readonly Field[]): Map<string, string | undefined> | undefined {
  const names = allKnown(items.map(({ name, shape }) => name || stringOf(shape)));
  return names && new Map(items.map(({ name, shape }, i) => [names[i] ?? name, name ? stringOf(shape) : 'ANY']));
}
