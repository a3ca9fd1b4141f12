/** The order on fields: a must-set of names, a may-set, and a shape for each. */
import { MAX_WIDENED, WIDE } from './bounds.js';
import { type Ascent, type Domain, sameItems } from './domain.js';
import { exactFields, isClosed, looseFields } from './fields.js';
import { type Field, type Fields, type Shape, UNREACHABLE } from './shape.js';

const sameLayout = (a: Fields, b: Fields): boolean =>
  a.exact === b.exact &&
  a.entries.length === b.entries.length &&
  a.entries.every((entry, i) => entry.name === b.entries[i]?.name && !entry.optional === !b.entries[i].optional);

function byName(fields: Fields): Map<string, Field> {
  const named = new Map<string, Field>();
  for (const entry of fields.entries) named.set(entry.name, entry);
  return named;
}

const shapeAt = (fields: Fields, i: number): Shape => (fields.entries[i] as Field).shape;

export interface RecordDomain extends Domain<Fields> {
  /** Forgets order and position: unnamed and repeated members move into `rest`. */
  loosen(fields: Fields): Fields;
}

export function recordDomain(members: Domain<Shape>): RecordDomain {
  function loosen(fields: Fields): Fields {
    if (!fields.exact) return fields;
    const named = new Map<string, Field>();
    let rest: Shape = UNREACHABLE;
    for (const entry of fields.entries) {
      if (entry.name === '' || named.has(entry.name)) rest = members.join(rest, entry.shape);
      else named.set(entry.name, entry);
    }
    return looseFields([...named.values()], rest);
  }

  function leq(a: Fields, b: Fields): boolean {
    if (a === b) return true;
    if (sameLayout(a, b)) {
      return members.leq(a.rest, b.rest) && a.entries.every((entry, i) => members.leq(entry.shape, shapeAt(b, i)));
    }
    if (b.exact) return false;
    const loose = loosen(a);
    const [own, other] = [byName(loose), byName(b)];
    return (
      members.leq(loose.rest, b.rest) &&
      loose.entries.every((entry) => other.has(entry.name) || members.leq(entry.shape, b.rest)) &&
      b.entries.every((bound) => {
        const entry = own.get(bound.name);
        if (!bound.optional && (!entry || entry.optional)) return false;
        return members.leq(entry?.shape ?? loose.rest, bound.shape);
      })
    );
  }

  function ascendPairwise(a: Fields, b: Fields, ascent: Ascent): Fields {
    const rest = members[ascent](a.rest, b.rest);
    const entries = a.entries.map((entry, i) => {
      if (entry === b.entries[i]) return entry;
      const shape = members[ascent](entry.shape, shapeAt(b, i));
      return shape === entry.shape ? entry : { ...entry, shape };
    });
    if (rest === a.rest && sameItems(entries, a.entries)) return a;
    return a.exact ? exactFields(entries) : looseFields(entries, rest);
  }

  function ascend(first: Fields, second: Fields, ascent: Ascent): Fields {
    if (first === second) return first;
    if (sameLayout(first, second)) return ascendPairwise(first, second, ascent);
    const [a, b] = [loosen(first), loosen(second)];
    const unmatched = byName(b);
    const entries = a.entries.map((entry): Field => {
      const other = unmatched.get(entry.name);
      unmatched.delete(entry.name);
      if (other === entry) return entry;
      const shape = members[ascent](entry.shape, other?.shape ?? b.rest);
      const optional = entry.optional === true || !other || other.optional === true;
      if (shape === entry.shape && optional === (entry.optional ?? false)) return entry;
      return optional ? { name: entry.name, shape, optional } : { name: entry.name, shape };
    });
    let rest = members[ascent](a.rest, b.rest);
    const optional = entries.reduce((count, entry) => count + Number(entry.optional === true), 0);
    // Joining many records, each with names of its own, would copy an ever longer one.
    let room = ascent === 'widen' ? MAX_WIDENED.optionalMembers - optional : optional > WIDE.table.free ? 0 : Infinity;
    for (const { name, shape } of unmatched.values()) {
      if (room-- > 0) entries.push({ name, shape: members[ascent](a.rest, shape), optional: true });
      else rest = members[ascent](rest, shape);
    }
    return rest === a.rest && sameItems(entries, a.entries) ? a : looseFields(entries, rest);
  }

  function meetExact(exact: Fields, other: Fields): Fields | null {
    if (other.exact && !sameLayout(exact, other)) return null;
    const bounds = byName(other);
    const entries: Field[] = [];
    for (const [i, entry] of exact.entries.entries()) {
      const bound = other.exact ? shapeAt(other, i) : (bounds.get(entry.name)?.shape ?? other.rest);
      bounds.delete(entry.name);
      const shape = members.meet(entry.shape, bound) ?? UNREACHABLE;
      if (shape.kind === 'unreachable') return null;
      entries.push({ name: entry.name, shape });
    }
    return [...bounds.values()].every((bound) => bound.optional) ? exactFields(entries) : null;
  }

  function meet(a: Fields, b: Fields): Fields | null {
    if (a.exact) return meetExact(a, b);
    if (b.exact) return meetExact(b, a);
    const [left, right] = [byName(a), byName(b)];
    const entries: Field[] = [];
    for (const name of new Set([...left.keys(), ...right.keys()])) {
      const [x, y] = [left.get(name), right.get(name)];
      const shape = members.meet(x?.shape ?? a.rest, y?.shape ?? b.rest) ?? UNREACHABLE;
      const required = (x && !x.optional) === true || (y && !y.optional) === true;
      if (required && shape.kind === 'unreachable') return null;
      entries.push(required ? { name, shape } : { name, shape, optional: true });
    }
    const result = looseFields(entries, members.meet(a.rest, b.rest) ?? UNREACHABLE);
    const possible = entries.filter((entry) => entry.shape.kind !== 'unreachable');
    return isClosed(result) ? looseFields(possible, UNREACHABLE) : result;
  }

  return { leq, meet, loosen, join: (a, b) => ascend(a, b, 'join'), widen: (a, b) => ascend(a, b, 'widen') };
}
