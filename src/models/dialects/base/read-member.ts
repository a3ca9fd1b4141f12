/** `$`, `[[` and `@`. */
import {
  anyField,
  type Classed,
  constant,
  type Constant,
  type Dataset,
  fieldShape,
  findField,
  hasField,
  isClosed,
  join,
  joinAll,
  lengthOf,
  type List,
  listedNames,
  listWith,
  type Names,
  NULL,
  ONE,
  type Option,
  orNull,
  type Shape,
  type Vector,
  withRowCount,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { isClassless } from '../../shared/cells.js';
import { itemOf } from '../../shared/items.js';
import { failOnBounds, failOnDimensions, failOnFunction, followsPlainRules } from './failures.js';
import { failOnCells } from './read-part.js';
import { ALL, mayPick, namesIn, pick, positionsOf, type Subscript } from './subscript.js';

type Container = List | Dataset | Classed;

const valueIn = (source: Container, member: Shape): Shape =>
  source.kind === 'dataset' ? withRowCount(member, source.rows) : member;

/** The member of exactly that name, or NULL. */
function exactMember(source: Container, name: string): Shape {
  const member = valueIn(source, fieldShape(source.fields, name));
  return hasField(source.fields, name) ? member : orNull(member);
}

function prefixMember(call: Call, source: Container, name: string): Shape {
  const { fields } = source;
  if (hasField(fields, name)) return exactMember(source, name);
  const flavor = source.kind === 'dataset' ? source.flavor : 'data.frame';
  const longer = flavor === 'tibble' ? [] : fields.entries.filter((entry) => entry.name.startsWith(name));
  const possible = join(exactMember(source, name), valueIn(source, joinAll(longer.map(({ shape }) => shape))));
  const [match] = longer;
  const isListed =
    isClosed(fields) || fields.otherNames?.every((other) => flavor === 'tibble' || !other.startsWith(name));
  const settled = isListed && hasField(fields, name) === false && longer.every((entry) => !entry.optional);
  if (!settled || !flavor) return possible;
  // On a fit, `fit$coef` is the usual way to write it.
  if (source.kind === 'model' || source.kind === 'object') return match && longer.length === 1 ? match.shape : NULL;
  const details = { name, available: listedNames(fields) };
  const noun = source.kind === 'dataset' ? 'column' : 'member';
  if (match && longer.length === 1) {
    call.warn(
      'dollar-prefix',
      `there is no ${noun} \`${name}\`; \`$\` takes \`${match.name}\`, which starts with it`,
      details,
    );
    return valueIn(source, match.shape);
  }
  call.warn('dollar-null', `there is no ${noun} \`${name}\`, so this is NULL`, details);
  return NULL;
}

export function readDollar(call: Call, source: Option, name: string | undefined): Shape {
  if (source.kind === 'null') return NULL;
  if (source.kind === 'function') return failOnFunction(call);
  if (source.kind === 'vector' || source.kind === 'matrix') {
    if (!followsPlainRules(source) || source.element === 'mixed') return call.unknown();
    const instead = source.kind === 'matrix' ? `[, "${name ?? 'name'}"]` : `[["${name ?? 'name'}"]]`;
    return call.fail('dollar-on-atomic', `\`$\` is invalid for an atomic ${source.kind}; use \`${instead}\``, { name });
  }
  return 'fields' in source && name !== undefined ? prefixMember(call, source, name) : call.unknown();
}

function memberAt(call: Call, source: Container, index: Subscript): Shape {
  const { fields } = source;
  const [name] = namesIn(index) ?? [];
  if (name !== undefined)
    return call.flag('exact', true) ? exactMember(source, name) : orNull(valueIn(source, anyField(fields)));
  const count = source.kind === 'list' || source.kind === 'dataset' ? lengthOf(source) : listWith(fields).length;
  const failure = failOnBounds(call, index, count, undefined, source.kind === 'dataset' ? 'column' : 'element');
  if (failure) return failure;
  if (index.kind === 'number' && index.values?.length === 1 && index.values[0] === 0 && source.kind === 'list') {
    return call.fail('out-of-bounds', 'element 0 is asked for, but R counts from 1');
  }
  const [entry] = (fields.exact && pick(fields.entries, positionsOf(index, count, undefined))) || [];
  if (entry) return valueIn(source, entry.shape);
  const candidates = fields.entries.filter((other) => mayPick(index, other.name)).map(({ shape }) => shape);
  const member = valueIn(source, joinAll([...candidates, fields.rest]));
  const byName = index.kind === 'string' || index.kind === 'any';
  // Reading from an empty list fails, but that is no reason to end the analysis.
  return byName ? orNull(member) : member.kind === 'unreachable' ? call.unknown('an element of an empty list') : member;
}

function itemOfVector(call: Call, source: Vector, index: Subscript): Shape {
  const names = call.flag('exact', true) ? source.names : undefined;
  const failure = followsPlainRules(source) ? failOnBounds(call, index, source.length, names, 'element') : undefined;
  const [value] = pick(source.values, positionsOf(index, source.length, source.names)) ?? [];
  return failure ?? (value !== undefined && isClassless(source) ? constant(value) : itemOf(source));
}

/** `x[[c(1, 2)]]` is `x[[1]][[2]]`. R dispatches on none of the inner values. */
function itemAtPath(call: Call, source: Container, index: Subscript): Shape {
  const [first, last, further] = index.values ?? [];
  const step = (value: Constant): Subscript => ({ ...index, length: ONE, values: [value] });
  if (first === undefined || last === undefined || further !== undefined) return call.unknown();
  const inner = memberAt(call, source, step(first));
  if (inner.kind === 'vector' && isClassless(inner)) return itemOfVector(call, inner, step(last));
  return inner.kind === 'list' ? memberAt(call, inner, step(last)) : call.unknown();
}

/** `x[[...]]`. An index of unknown length is taken to be a single one, not a path into nested lists. */
export function readItem(call: Call, source: Option, indices: readonly Subscript[]): Shape {
  const [index = ALL, second] = indices;
  switch (source.kind) {
    case 'null':
      return NULL;
    case 'function':
      return failOnFunction(call);
    case 'vector':
      return second ? failOnDimensions(call, source, indices.length) : itemOfVector(call, source, index);
    case 'matrix':
      return (second && failOnCells(call, source, indices)) ?? itemOf(source);
    case 'formula':
    case 'environment':
      return call.unknown();
    default:
      if (second?.length[1] === 1 && source.kind === 'dataset') return itemOf(memberAt(call, source, second));
      if (second && source.kind === 'list') return failOnDimensions(call, source, indices.length);
      if (second) return call.unknown();
      return index.length[0] > 1 ? itemAtPath(call, source, index) : memberAt(call, source, index);
  }
}

export function readSlot(call: Call, source: Option, name: string | undefined): Shape {
  const slot = 'attributes' in source && name !== undefined ? findField(source.fields, name) : undefined;
  return slot?.shape ?? call.unknown('a slot that is not known');
}

/** The columns that `$` may take. One that was never seen is taken to exist under that very name (assumption A6). */
export const namesByPrefix = ({ fields }: Dataset, name: string): Names =>
  hasField(fields, name) ? [name] : [name, ...listedNames(fields).filter((other) => other.startsWith(name))];
