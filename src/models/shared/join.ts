/** The columns of a join. */
import {
  addUnknownFields,
  ANY_COLUMN,
  anyField,
  type Dataset,
  exactFields,
  exactNames,
  type Field,
  type Fields,
  hasField,
  isAmong,
  looseFields,
  loosen,
  type Names,
  removeUnknownFields,
  setFields,
} from '../../../lattice/index.js';
import { concatFields, dropColumns, possibleColumn } from './columns.js';
import { mixColumns, uniteColumns } from './stack.js';

export interface JoinLayout {
  /** The key columns of each side, pairwise; `undefined` when they are not known. */
  readonly keys: { readonly left: Names; readonly right: Names } | undefined;
  /** For other names that both sides have; `undefined` when they are not known. */
  readonly suffixes: readonly [string, string] | undefined;
  /** `merge` moves the keys to the front; dplyr leaves them where they are. */
  readonly keysFirst: boolean;
  /** No keys were given, so every common name is one and none gets a suffix. */
  readonly natural?: boolean;
}

/** The names that both have, in the first one's order, where that is known exactly. */
export function commonNames(left: Fields, right: Fields): Names | undefined {
  const names = exactNames(left);
  if (!names || names.some((name) => hasField(right, name) === undefined)) return undefined;
  return names.filter((name) => hasField(right, name));
}

/** One side's other columns; `clashes` says whether the other side has the name too. */
function suffixed(fields: Fields, clashes: (name: string) => boolean | undefined, suffix: string | undefined): Fields {
  const verdicts = fields.entries.map(({ name }) => (suffix === '' ? false : clashes(name)));
  const decided = verdicts.every((clash) => clash === false || (clash && suffix !== undefined));
  const entries = fields.entries.flatMap((entry, i): Field[] => {
    if (verdicts[i] === false) return [entry];
    if (verdicts[i] && suffix !== undefined) return [{ ...entry, name: entry.name + suffix }];
    return [{ ...entry, optional: true }];
  });
  if (decided && fields.exact) return exactFields(entries);
  const distinct = [...new Map(entries.map((entry) => [entry.name, entry])).values()];
  return looseFields(distinct, decided ? fields.rest : anyField(fields));
}

export function joinColumns(left: Dataset, right: Dataset, layout: JoinLayout): Fields {
  const common = layout.natural ? commonNames(left.fields, right.fields) : undefined;
  const keys = common ? { left: common, right: common } : layout.keys;
  if (layout.natural && !common) return loosen(uniteColumns(left.fields, right.fields, mixColumns));
  const [leftSuffix, rightSuffix] = layout.suffixes ?? [];
  if (!keys) {
    const inOther = (other: Dataset) => (name: string) => (hasField(other.fields, name) === false ? false : undefined);
    const kept = suffixed(left.fields, inOther(right), undefined);
    const added = removeUnknownFields(suffixed(right.fields, inOther(left), undefined));
    return addUnknownFields(uniteColumns(kept, added), ANY_COLUMN);
  }
  const keyColumns = keys.left.map((name, i) => ({
    name,
    shape: mixColumns(possibleColumn(left, name), possibleColumn(right, keys.right[i] ?? name)),
  }));
  const [leftRest, rightRest] = [dropColumns(left, keys.left).fields, dropColumns(right, keys.right).fields];
  const added = suffixed(rightRest, (name) => isAmong(keys.left, name) || hasField(leftRest, name), rightSuffix);
  const clashes = (name: string): boolean | undefined => !isAmong(keys.left, name) && hasField(rightRest, name);
  const keyed = layout.keysFirst
    ? concatFields([exactFields(keyColumns), leftRest])
    : setFields(left.fields, keyColumns);
  const kept = suffixed(keyed, clashes, leftSuffix);
  // Clashes have been renamed, so an unseen column of one side hides none of the other's.
  return kept.exact && added.exact ? concatFields([kept, added]) : uniteColumns(kept, added);
}
