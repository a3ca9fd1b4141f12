/** From the public kinds to the working form. */
import {
  ANY_COLUMN,
  constants,
  datasetWith,
  defaultClasses,
  inheriting,
  listOf,
  listWith,
  vector,
} from './construct.js';
import { exactFields, looseFields, OPEN_FIELDS, UNKNOWN_MEMBER } from './fields.js';
import { ANY_COUNT, type Interval } from './interval.js';
import { joinAll } from './order.js';
import type { MemberDetails, Members, OpaqueVector, PublicDataset, PublicShape, Range } from './public-shape.js';
import { type Field, type Fields, type Names, NULL, type Shape, unknown, UNREACHABLE } from './shape.js';

const toInterval = (range?: Range): Interval => (range ? [range[0], range[1] ?? Infinity] : ANY_COUNT);
const orDefault = (names: Names | null | undefined, assumed: Names | undefined): Names | undefined =>
  names === null ? undefined : (names ?? assumed);

function memberOf(members: Members | undefined, name: string): Shape | undefined {
  return members && Object.hasOwn(members, name) ? fromPublic(members[name] as PublicShape) : undefined;
}

function toFields(details: MemberDetails, element?: PublicShape): Fields {
  if (details.names) {
    const shapeAt = (name: string, i: number): Shape =>
      details.items?.[i] ? fromPublic(details.items[i]) : (memberOf(details.members, name) ?? UNKNOWN_MEMBER);
    const names = details.names.length > 0 ? details.names : (details.items ?? []).map(() => '');
    return exactFields(names.map((name, i) => ({ name, shape: shapeAt(name, i) })));
  }
  const entries = (members: Members | undefined, optional: boolean): Field[] =>
    Object.entries(members ?? {}).map(([name, shape]) => ({ name, shape: fromPublic(shape), optional }));
  const rest = details.otherMembers ?? element;
  return looseFields(
    [...entries(details.members, false), ...entries(details.optionalMembers, true)],
    rest ? fromPublic(rest) : UNKNOWN_MEMBER,
  );
}

function toDataset(claim: PublicDataset): Shape {
  const column = (name: string): Field => ({ name, shape: memberOf(claim.columnShapes, name) ?? ANY_COLUMN });
  const named = new Set<string>();
  const columns = claim.columns.map((name) => {
    const isRepeat = named.has(name);
    named.add(name);
    return isRepeat ? { name, shape: ANY_COLUMN } : column(name);
  });
  const optional = (claim.optionalColumns ?? []).map((name) => ({ ...column(name), optional: true }));
  const rest = claim.otherColumns ? fromPublic(claim.otherColumns) : ANY_COLUMN;
  return datasetWith(claim.complete ? exactFields(columns) : looseFields([...columns, ...optional], rest), {
    rows: toInterval(claim.rows),
    flavor: claim.flavor,
    groups: orDefault(claim.groups, []),
    classes: orDefault(claim.class, []),
  });
}

function toVector({ element, names, levels, affixes, ...claim }: OpaqueVector): Shape {
  const length = toInterval(claim.length);
  if (!element) {
    return joinAll([vector('any', length), listOf(undefined, length), claim.nullable === false ? UNREACHABLE : NULL]);
  }
  return vector(element, length, { names, levels, affixes, classes: orDefault(claim.class, defaultClasses(element)) });
}

export function fromPublic(claim: PublicShape): Shape {
  switch (claim.kind) {
    case 'vector-opaque':
      return toVector(claim);
    case 'named-list':
      return listWith(toFields({ members: claim.members, names: claim.names ?? Object.keys(claim.members) }));
    case 'list-opaque':
      return listWith(toFields(claim, claim.element), toInterval(claim.length));
    case 'dataset':
      return toDataset(claim);
    case 'matrix': {
      const { rowNames, columnNames, element = 'mixed' } = claim;
      const classes = orDefault(claim.class, defaultClasses(element));
      return { kind: 'matrix', element, dims: claim.dims?.map(toInterval), rowNames, columnNames, classes };
    }
    case 'function':
      return { kind: 'function', targets: claim.definitions?.map((label) => ({ key: JSON.stringify(label), label })) };
    case 'environment':
      return { kind: 'environment', classes: claim.class };
    case 'model':
    case 'object':
      return {
        kind: claim.kind,
        classes: claim.class,
        fields: toFields(claim),
        attributes: claim.inherits ? inheriting(claim.inherits).attributes : OPEN_FIELDS,
      };
    case 'union':
      return joinAll(claim.options.map(fromPublic));
    case 'unknown':
      return unknown(claim.reason);
    case 'null':
    case 'formula':
    case 'unreachable':
      return { kind: claim.kind };
    default: {
      const values = constants('value' in claim ? [claim.value] : claim.values);
      return { ...values, names: orDefault(claim.names, []), classes: orDefault(claim.class, []) };
    }
  }
}
