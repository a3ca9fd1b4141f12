/** The order on fields: a must-set of names, a may-set, and a shape for each. */
import { MAX_LISTED, MAX_WIDENED, WIDE } from './bounds.js';
import { type Ascent, type Domain, sameItems } from './domain.js';
import { exactFields, hasField, isClosed, looseFields, mayHaveOther, withOtherNames } from './fields.js';
import { type Field, type Fields, type Names, type Shape, UNREACHABLE } from './shape.js';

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

/** Every name that a member may have, where those are bounded. */
const possibleNames = (fields: Fields): Names | undefined =>
  isClosed(fields) || fields.otherNames
    ? [...fields.entries.map(({ name }) => name), ...(fields.otherNames ?? [])]
    : undefined;

const allowsName = (fields: Fields, name: string): boolean => !fields.otherNames || hasField(fields, name) !== false;

const allowsNamesOf = (bound: Fields, fields: Fields): boolean =>
  !bound.otherNames || (possibleNames(fields)?.every((name) => allowsName(bound, name)) ?? false);

/** The bound on the other names of an upper bound of both. */
function unitedNames(a: Fields, b: Fields, ascent: Ascent): Names | undefined {
  if (a.otherNames && allowsNamesOf(a, b)) return a.otherNames;
  const [own, other] = [possibleNames(a), possibleNames(b)];
  const all = ascent === 'join' && own && other ? [...new Set([...own, ...other])] : undefined;
  return all && all.length <= MAX_LISTED ? all : undefined;
}

/** A lower bound without the names that the bounds of either side rule out. */
function withinNames(both: Fields, a: Fields, b: Fields): Fields | null {
  const isAllowed = (name: string): boolean => allowsName(a, name) && allowsName(b, name);
  if (both.entries.some(({ name, optional }) => !optional && !isAllowed(name))) return null;
  if (both.exact) return both;
  const entries = both.entries.filter(({ name }) => isAllowed(name));
  return withOtherNames(looseFields(entries, both.rest), possibleNames(a.otherNames ? a : b)?.filter(isAllowed));
}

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
    if (!allowsNamesOf(b, a)) return false;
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
        return members.leq(entry?.shape ?? (mayHaveOther(a, bound.name) ? loose.rest : UNREACHABLE), bound.shape);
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

  function ascend(a: Fields, b: Fields, ascent: Ascent): Fields {
    if (a === b) return a;
    const both = ascendMembers(a, b, ascent);
    return a.otherNames || b.otherNames ? withOtherNames(both, unitedNames(a, b, ascent)) : both;
  }

  function ascendMembers(first: Fields, second: Fields, ascent: Ascent): Fields {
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
    const both = meetMembers(a, b);
    return both && (a.otherNames || b.otherNames) ? withinNames(both, a, b) : both;
  }

  function meetMembers(a: Fields, b: Fields): Fields | null {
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
