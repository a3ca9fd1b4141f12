/** From the working form to the public kinds. What only the interpreter needs (handles, identities) is left out. */
import { cached } from './cached.js';
import { ANY_COLUMN, defaultClasses } from './construct.js';
import { sameItems } from './domain.js';
import { anyField } from './edit.js';
import { certainNames, exactNames, findField } from './fields.js';
import { isFormalObject, sureClasses } from './inspect.js';
import type { Interval } from './interval.js';
import { equivalent } from './order.js';
import { withoutPrivate } from './private-marks.js';
import type { MemberDetails, Members, PublicDataset, PublicShape, Range } from './public-shape.js';
import type * as S from './shape.js';

const toRange = ([min, max]: Interval): Range => [min, max === Infinity ? null : max];
const informative = (count: Interval): Range | undefined =>
  count[0] === 0 && count[1] === Infinity ? undefined : toRange(count);

function compact<T extends object>(claim: T): T {
  return Object.fromEntries(Object.entries(claim).filter(([, value]) => value !== undefined)) as T;
}

/** Absent where the list is what a reader would assume, `null` where less than that is known. */
function unlessDefault(names: S.Names | undefined, assumed: S.Names | undefined): S.Names | null | undefined {
  if (names === undefined) return assumed ? null : undefined;
  return assumed && names.length === 0 ? undefined : names;
}

function toMembers(entries: readonly S.Field[]): Members | undefined {
  const first = new Map<string, PublicShape>();
  for (const { name, shape } of entries) if (name !== '' && !first.has(name)) first.set(name, toPublic(shape));
  return first.size > 0 ? Object.fromEntries(first) : undefined;
}

function memberDetails(fields: S.Fields): MemberDetails {
  const members = toMembers(fields.entries.filter((entry) => !entry.optional));
  const allNamed = Object.keys(members ?? {}).length === fields.entries.length;
  const names = exactNames(fields);
  return {
    members,
    optionalMembers: toMembers(fields.entries.filter((entry) => entry.optional)),
    otherMembers: fields.exact || fields.rest.kind === 'unknown' ? undefined : toPublic(fields.rest),
    names: names?.every((name) => name === '') ? [] : names,
    items: fields.exact && !allNamed ? fields.entries.map((entry) => toPublic(entry.shape)) : undefined,
  };
}

function publicVector(shape: S.Vector): PublicShape {
  const { element, values, levels, affixes } = shape;
  const classes = unlessDefault(shape.classes, defaultClasses(element));
  if (!values) {
    const length = informative(shape.length);
    return { kind: 'vector-opaque', element, length, names: shape.names, class: classes, levels, affixes };
  }
  const contents =
    values.length === 1 ? { kind: `scalar-${element}`, value: values[0] } : { kind: `vector-${element}`, values };
  return { ...contents, names: unlessDefault(shape.names, []), class: classes } as PublicShape;
}

const isConstant = (shape: PublicShape): boolean =>
  'value' in shape || 'values' in shape || shape.kind === 'named-list';

function publicList(shape: S.List): PublicShape {
  const details = memberDetails(shape.fields);
  const members = details.members ?? {};
  if (details.names && !details.items && Object.values(members).every(isConstant)) {
    // JavaScript moves integer keys to the front; only then do the names need stating.
    const reordered = !sameItems(details.names, Object.keys(members));
    return { kind: 'named-list', members, names: reordered ? details.names : undefined };
  }
  const length = informative(shape.length);
  if (shape.fields.entries.length === 0) return { kind: 'list-opaque', element: details.otherMembers, length };
  const element = anyField(shape.fields);
  const telling = element.kind !== 'unknown' && element.kind !== 'union';
  return { kind: 'list-opaque', ...details, element: telling ? toPublic(element) : undefined, length };
}

type Columns = Pick<PublicDataset, 'columns' | 'complete' | 'columnShapes' | 'optionalColumns' | 'otherColumns'>;

const isOpenColumn = (shape: S.Shape): boolean => shape.kind === 'union' && equivalent(shape, ANY_COLUMN);

const publicColumns = cached((fields: S.Fields): Columns => {
  const optional = fields.entries.filter((entry) => entry.optional).map((entry) => entry.name);
  // A name that is there twice stands for its first column.
  const firsts = fields.entries.filter((entry) => findField(fields, entry.name) === entry);
  return {
    columns: certainNames(fields),
    complete: fields.exact,
    columnShapes: toMembers(firsts.filter((entry) => !isOpenColumn(entry.shape))),
    optionalColumns: optional.length > 0 ? optional : undefined,
    otherColumns: fields.exact || isOpenColumn(fields.rest) ? undefined : toPublic(fields.rest),
  };
});

function publicDataset(shape: S.Dataset): PublicShape {
  return {
    kind: 'dataset',
    ...publicColumns(shape.fields),
    rows: informative(shape.rows),
    flavor: shape.flavor,
    groups: unlessDefault(shape.groups, []),
    class: unlessDefault(shape.classes, []),
  };
}

/** The "atomic or list" that `c()` of an unknown value gives, which is one public kind. */
export function asBareVector({ options }: S.Union): { length: Interval; nullable: boolean } | undefined {
  const [atomic, list, third] = options;
  if (atomic?.kind !== 'vector' || list?.kind !== 'list' || (third && third.kind !== 'null')) return undefined;
  if (atomic.element !== 'any' || list.fields.exact || list.fields.rest.kind !== 'unknown') return undefined;
  const min = third ? 0 : Math.min(atomic.length[0], list.length[0]);
  return { length: [min, Math.max(atomic.length[1], list.length[1])], nullable: third !== undefined };
}

function convert(shape: S.Shape): PublicShape {
  switch (shape.kind) {
    case 'vector':
      return publicVector(shape);
    case 'list':
      return publicList(shape);
    case 'dataset':
      return publicDataset(shape);
    case 'matrix':
      return {
        kind: 'matrix',
        element: shape.element === 'mixed' ? undefined : shape.element,
        dims: shape.dims?.map(toRange),
        rowNames: shape.rowNames,
        columnNames: shape.columnNames,
        class: unlessDefault(shape.classes, defaultClasses(shape.element)),
      };
    case 'function': {
      const labels = shape.targets?.map((target) => target.label ?? {});
      const distinct = labels && new Map(labels.map((label) => [label.id ?? label.name, label]));
      return { kind: 'function', definitions: distinct && [...distinct.values()] };
    }
    case 'environment':
      if (isFormalObject(shape) || shape.classes?.some((name) => name === 'R6' || name === 'R6ClassGenerator'))
        return { kind: 'object', class: shape.classes };
      return { kind: 'environment', class: shape.classes?.length ? shape.classes : undefined };
    case 'model':
    case 'object':
      return {
        kind: shape.kind,
        class: shape.classes,
        inherits: shape.classes ? undefined : (unlessDefault(sureClasses(shape), []) ?? undefined),
        ...memberDetails(shape.fields),
      };
    case 'union': {
      const bare = asBareVector(shape);
      if (!bare) return { kind: 'union', options: shape.options.map(toPublic) };
      return { kind: 'vector-opaque', length: informative(bare.length), nullable: bare.nullable ? undefined : false };
    }
    case 'unknown':
      return { kind: 'unknown', reason: shape.reason };
    default:
      return { kind: shape.kind };
  }
}

/** Shapes share structure, and so do their public forms. */
export const toPublic = cached((shape: S.Shape): PublicShape => compact(convert(withoutPrivate(shape))));
