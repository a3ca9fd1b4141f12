/** What is kept of one object in R's serialization format, and its description as an `RValue`. */
import { type Constant, type Distinct, type Names } from '../../../lattice/index.js';
import type { RValue } from './r-value.js';

export interface Node {
  readonly type: RValue['type'];
  readonly length?: number;
  /** Only for short vectors; `null` stands for NA and for text that could not be decoded. */
  readonly values?: readonly (Constant | null)[];
  /** Of a factor, they are its codes. */
  readonly distinct?: Distinct;
  readonly items?: readonly Node[];
  /** The tags of a pairlist. */
  readonly tags?: readonly (string | undefined)[];
  readonly symbol?: string;
  readonly attributes?: Node;
}

const MAX_CONSTANTS = 100;
/** The lattice forgets what lies deeper. */
const MAX_DESCRIBED_DEPTH = 8;

const attribute = (node: Node, name: string): Node | undefined =>
  node.attributes?.items?.[node.attributes.tags?.indexOf(name) ?? -1];

function strings(node: Node | undefined): Names | null | undefined {
  if (!node || node.type === 'null') return undefined;
  return node.values?.every((value) => typeof value === 'string') ? node.values : null;
}

function extents(node: Node | undefined): readonly number[] | null | undefined {
  if (!node) return undefined;
  const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
  return node.values?.every(isCount) ? node.values : null;
}

/** Automatic row names are stored as NA and the count, which may be negated. */
function rowCount(rowNames: Node | undefined): number | undefined {
  if (rowNames?.type !== 'number' || rowNames.length !== 2) return rowNames?.length;
  const [first, count] = rowNames.values ?? [];
  if (first === null) return Number.isSafeInteger(count) ? Math.abs(count as number) : undefined;
  return first === undefined ? undefined : 2;
}

export function describeNode(node: Node, depth = 0): RValue {
  const classes = strings(attribute(node, 'class'));
  const dimnames = attribute(node, 'dimnames');
  const axisNames = (axis: number): Names | null | undefined =>
    dimnames && (dimnames.items ? strings(dimnames.items[axis]) : null);
  const groups = attribute(node, 'groups');
  const members = node.type === 's4' ? node.attributes : node;
  const { values } = node;
  return {
    type: node.type,
    length: classes?.includes('data.frame') ? rowCount(attribute(node, 'row.names')) : node.length,
    values: values && values.length <= MAX_CONSTANTS && values.every((value) => value !== null) ? values : undefined,
    distinct: node.distinct,
    items: depth < MAX_DESCRIBED_DEPTH ? members?.items?.map((item) => describeNode(item, depth + 1)) : undefined,
    names: node.type === 's4' ? members?.tags?.map((tag) => tag ?? '') : strings(attribute(node, 'names')),
    classes,
    levels: strings(attribute(node, 'levels')),
    dim: extents(attribute(node, 'dim')),
    rowNames: axisNames(0),
    columnNames: axisNames(1),
    groups: groups && strings(attribute(groups, 'names'))?.slice(0, -1),
  };
}
