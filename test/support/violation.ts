/** Judges a claim against a value that R produced. Each check gives the first thing that is wrong, or `undefined`. */
import type {
  MemberDetails,
  OpaqueVector,
  PublicDataset,
  PublicMatrix,
  PublicShape,
  Range,
} from '../../lattice/public-shape.js';
import { type Observed, summarize } from './observed.js';

type Verdict = string | undefined;
type Items = readonly unknown[];
type ConstantShape = Extract<PublicShape, { value: unknown } | { values: unknown }>;

const UNCLASSED_ELEMENTS = ['string', 'number', 'bool'];
const FLAVOR_CLASSES = ['grouped_df', 'tbl_df', 'tbl', 'data.table', 'data.frame'];
/** observe.R cuts longer vectors of names off here. */
const MAX_ELEMENTS = 2001;

const show = (value: unknown): string => JSON.stringify(value).slice(0, 400);
const differs = (what: string, said: unknown, was: unknown): string => `${what}: said ${show(said)}, was ${show(was)}`;
const inside = (where: string, verdict: Verdict): Verdict => verdict && `${where}: ${verdict}`;

function firstOf<T>(items: Iterable<T>, check: (item: T, index: number) => Verdict): Verdict {
  let index = 0;
  for (const item of items) {
    const verdict = check(item, index++);
    if (verdict) return verdict;
  }
  return undefined;
}

/** R's reader of decimal numbers can be off by a last digit. */
const sameItem = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) <= 2 * Number.EPSILON * Math.abs(a));

function items(what: string, said: Items | null | undefined, was: Items | undefined): Verdict {
  if (!said || !was) return undefined;
  const compared = was.length === MAX_ELEMENTS ? said.slice(0, MAX_ELEMENTS) : said;
  const same = compared.length === was.length && compared.every((item, i) => sameItem(item, was[i]));
  return same ? undefined : differs(what, said, was);
}

function range(what: string, said: Range | undefined, was: number | undefined): Verdict {
  if (!said || was === undefined) return undefined;
  return was >= said[0] && was <= (said[1] ?? Infinity) ? undefined : differs(what, said, was);
}

/** An absent claim means "none"; only `null` leaves it open. */
const noneIfAbsent = (claim: Items | null | undefined): Items | null => (claim === undefined ? [] : claim);

function elementAndClass({ element, class: classes }: OpaqueVector | PublicMatrix, value: Observed): Verdict {
  const fits = element === undefined || (element === 'any' ? value.element !== 'list' : element === value.element);
  if (!fits) return differs('element', element, value.element);
  return items('class', UNCLASSED_ELEMENTS.includes(element ?? '') ? noneIfAbsent(classes) : classes, value.class);
}

function constant(shape: ConstantShape, value: Observed): Verdict {
  const values = 'value' in shape ? [shape.value] : shape.values;
  const element = shape.kind.split('-')[1] as OpaqueVector['element'];
  return (
    elementAndClass({ kind: 'vector-opaque', element, class: shape.class }, value) ??
    range('length', [values.length, values.length], value.length) ??
    items('values', values, value.values) ??
    items('names', noneIfAbsent(shape.names), value.names)
  );
}

function opaqueVector(shape: OpaqueVector, value: Observed): Verdict {
  const { affixes } = shape;
  const fitsAffixes = (text: unknown): boolean =>
    !affixes || (typeof text === 'string' && text.startsWith(affixes.prefix) && text.endsWith(affixes.suffix));
  return (
    elementAndClass(shape, value) ??
    range('length', shape.length, value.length ?? 0) ??
    items('names', shape.names, value.names) ??
    items('levels', shape.levels, value.levels) ??
    firstOf(value.values ?? [], (text) => (fitsAffixes(text) ? undefined : differs('affixes', affixes, text)))
  );
}

function members(claim: MemberDetails, value: Observed, element?: PublicShape): Verdict {
  if (!value.names) return undefined;
  const names = value.names.length > 0 ? value.names : Array<string>(value.length ?? 0).fill('');
  const listed = new Map(Object.entries({ ...claim.optionalMembers, ...claim.members }));
  const member = (observed: Observed, i: number): Verdict => {
    const name = names[i] ?? '';
    const byName = names.indexOf(name) === i ? listed.get(name) : undefined;
    const own = claim.items?.[i] ?? byName ?? claim.otherMembers;
    const verdict = firstOf([own, element], (shape) => shape && violation(shape, observed));
    return inside(name === '' ? `[[${i + 1}]]` : `$${name}`, verdict);
  };
  return (
    items('names', claim.names?.length === 0 ? (claim.items ?? []).map(() => '') : claim.names, names) ??
    firstOf(Object.keys(claim.members ?? {}), (name) =>
      names.includes(name) ? undefined : `\`${name}\` is not among ${show(names)}`,
    ) ??
    firstOf(value.members ?? [], member)
  );
}

const ANY_COLUMN: PublicShape = { kind: 'vector-opaque', nullable: false };

function flavorOf({ class: classes }: Observed): PublicDataset['flavor'] {
  if (classes.includes('data.table')) return 'data.table';
  return classes.includes('tbl_df') ? 'tibble' : 'data.frame';
}

function dataset(shape: PublicDataset, value: Observed): Verdict {
  const shapes = new Map(Object.entries(shape.columnShapes ?? {}));
  const columns = (names: readonly string[]): Record<string, PublicShape> =>
    Object.fromEntries(names.filter(Boolean).map((name) => [name, shapes.get(name) ?? ANY_COLUMN]));
  const claim: MemberDetails = {
    names: shape.complete ? shape.columns : undefined,
    members: columns(shape.columns),
    optionalMembers: columns(shape.optionalColumns ?? []),
    otherMembers: shape.otherColumns,
  };
  const extraClasses = value.class.filter((name) => !FLAVOR_CLASSES.includes(name));
  return (
    members(claim, value) ??
    range('rows', shape.rows, value.rows) ??
    items('flavor', shape.flavor && [shape.flavor], [flavorOf(value)]) ??
    items('groups', noneIfAbsent(shape.groups), value.groups) ??
    items('class', noneIfAbsent(shape.class), extraClasses)
  );
}

function matrix(shape: PublicMatrix, value: Observed): Verdict {
  const { dims } = shape;
  if (dims && dims.length !== value.dims?.length) return differs('dimensions', dims, value.dims);
  return (
    elementAndClass(shape, value) ??
    firstOf(dims ?? [], (extent, i) => range(`dimension ${i + 1}`, extent, value.dims?.[i])) ??
    items('row names', shape.rowNames, value.rowNames) ??
    items('column names', shape.columnNames, value.columnNames)
  );
}

function hasKind(shape: PublicShape, value: Observed): boolean {
  switch (shape.kind) {
    case 'vector-opaque':
      if (shape.element || value.kind === 'vector') return value.kind === 'vector';
      return value.kind === 'list' || (value.kind === 'null' && shape.nullable !== false);
    case 'named-list':
    case 'list-opaque':
      return value.kind === 'list';
    case 'model':
    case 'object':
      // R6 objects are environments, and `terms` objects and quosures are formulas.
      if (value.kind === 'environment') return value.class.length > 0;
      return value.kind === 'object' || (value.kind === 'formula' && value.class.length > 1);
    default:
      return value.kind === ('value' in shape || 'values' in shape ? 'vector' : shape.kind);
  }
}

/** Why the shape does not allow the value; `undefined` when it does. */
export function violation(shape: PublicShape, value: Observed): Verdict {
  if (shape.kind === 'unknown') return undefined;
  if (shape.kind === 'union') {
    const verdicts = shape.options.filter((option) => hasKind(option, value)).map((option) => violation(option, value));
    if (verdicts.length > 0) return verdicts.includes(undefined) ? undefined : verdicts[0];
    return `said ${shape.options.map((option) => option.kind).join(' or ')}, was ${summarize(value)}`;
  }
  if (!hasKind(shape, value)) return `said ${shape.kind}, was ${summarize(value)}`;
  switch (shape.kind) {
    case 'vector-opaque':
      return opaqueVector(shape, value);
    case 'named-list':
      return members({ members: shape.members, names: shape.names ?? Object.keys(shape.members) }, value);
    case 'list-opaque':
      return range('length', shape.length, value.length) ?? members(shape, value, shape.element);
    case 'dataset':
      return dataset(shape, value);
    case 'matrix':
      return matrix(shape, value);
    case 'environment':
      return items('class', shape.class, value.class);
    case 'model':
    case 'object':
      // An S4 object names only its own class; the claim may go on with those that it extends.
      return (
        items('class', value.s4 ? shape.class?.slice(0, 1) : shape.class, value.class) ??
        firstOf(shape.inherits ?? [], (name) =>
          value.class.includes(name) ? undefined : differs('class', name, value.class),
        ) ??
        members(shape, value)
      );
    default:
      return 'value' in shape || 'values' in shape ? constant(shape, value) : undefined;
  }
}
