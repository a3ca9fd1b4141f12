/**
 * The mutable state of a run at one moment, to which it can be set back. It finds that state by following references, so
 * that no rule needs to know of it, and a run that takes none pays nothing. It cannot see what only a function's closure or
 * a `WeakMap` holds.
 */
import type { Shape } from '../../../lattice/index.js';
import type { Script } from '../../flowr/syntax.js';
import type { Context } from '../state/context.js';
import { handlesIn, RowHandle } from '../state/handles.js';
import type { NodeFacts } from '../state/recorder.js';
import { SearchPath } from '../state/search-path.js';

const SHAPE_KINDS: Record<Shape['kind'], true> = {
  unknown: true,
  unreachable: true,
  null: true,
  vector: true,
  list: true,
  dataset: true,
  matrix: true,
  function: true,
  formula: true,
  environment: true,
  model: true,
  object: true,
  union: true,
};

/** Misses and steps have kinds too. */
const isShape = (value: object): value is Shape =>
  'kind' in value && Object.hasOwn(SHAPE_KINDS, String(value.kind)) && !('node' in value) && !('params' in value);

export const isSyntax = (value: object): boolean => ('endLine' in value ? 'script' in value : 'firstId' in value);

const isShared = (value: object): boolean =>
  isSyntax(value) ||
  ('signature' in value && 'model' in value) ||
  value instanceof RowHandle ||
  value instanceof SearchPath ||
  ArrayBuffer.isView(value);

const isNodeFacts = (value: object): value is NodeFacts => 'deadShape' in value;
const isCell = (value: object): boolean => 'since' in value && 'variable' in value;

type Fields = Record<string, unknown>;

/** Without those of getters, since to ask one may evaluate code. */
function storedFields(value: object): Fields {
  const fields: Fields = {};
  for (const key of Object.keys(value)) {
    const property = Object.getOwnPropertyDescriptor(value, key);
    if (property?.writable) fields[key] = property.value;
  }
  return fields;
}

export class Snapshot {
  private readonly entry: Script;
  private readonly arrays = new Map<unknown[], readonly unknown[]>();
  private readonly sets = new Map<Set<unknown>, readonly unknown[]>();
  private readonly maps = new Map<Map<unknown, unknown>, ReadonlyMap<unknown, unknown>>();
  private readonly objects = new Map<object, Fields>();
  /** By far the most numerous, so they take a quicker way. */
  private readonly nodes: [NodeFacts, NodeFacts][] = [];

  /** Of all that the context and `also` lead to, but for what is `final`. */
  constructor(cx: Context, also: readonly object[] = [], final: readonly object[] = []) {
    const { workspace, models, earlier, intrinsics } = cx;
    this.entry = cx.entry;
    const seen = new Set<object>([workspace, workspace.privateValues, models, earlier, intrinsics, ...final]);
    const pending: object[] = [];
    const reach = (value: unknown): void => {
      if (typeof value !== 'object' || value === null) return;
      if (isNodeFacts(value)) {
        this.nodes.push([value, { ...value }]);
        reach(value.definitions);
      } else if (!seen.has(value) && !isShared(value)) {
        seen.add(value);
        pending.push(value);
      }
    };
    [cx, ...also].forEach(reach);
    for (let value = pending.pop(); value; value = pending.pop()) for (const part of this.save(value)) reach(part);
  }

  /** Gives what it refers to. */
  private save(value: object): readonly unknown[] {
    if (Array.isArray(value) || value instanceof Set) {
      const items: unknown[] = [...(value as Iterable<unknown>)];
      if (value instanceof Set) this.sets.set(value, items);
      else if (!Object.isFrozen(value)) this.arrays.set(value, items);
      return items;
    }
    if (value instanceof Map) {
      const entries = new Map<unknown, unknown>(value);
      this.maps.set(value, entries);
      return [...entries.keys(), ...entries.values()];
    }
    if (isShape(value)) return handlesIn(value);
    if (isCell(value)) return Object.values(value);
    const fields = storedFields(value);
    this.objects.set(value, fields);
    return Object.values(fields);
  }

  /** `entry` takes the place of the script that it has been made from. */
  restore(entry: Script): void {
    const renewed = (value: unknown): unknown => (value === this.entry ? entry : value);
    for (const [facts, saved] of this.nodes) Object.assign(facts, saved);
    for (const [array, items] of this.arrays) {
      array.length = items.length;
      for (let i = 0; i < items.length; i++) array[i] = renewed(items[i]);
    }
    for (const [set, items] of this.sets) {
      set.clear();
      for (const item of items) set.add(renewed(item));
    }
    for (const [map, entries] of this.maps) {
      map.clear();
      for (const [key, value] of entries) map.set(renewed(key), renewed(value));
    }
    for (const [object, fields] of this.objects) {
      for (const key of Object.keys(object)) {
        if (key in fields) (object as Fields)[key] = renewed(fields[key]);
        else Reflect.set(object, key, undefined);
      }
    }
  }
}
