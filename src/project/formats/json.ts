/** The outline of a JSON file: which members and kinds of value stand at each place. No value is kept. */
import { isUtf8 } from 'node:buffer';
import type { JSONVisitor } from 'jsonc-parser';
import { allDiffer, sameItems } from '../../../lattice/index.js';
import { type DataFile, fileSize } from '../data-file.js';
import { lineAt } from '../decode.js';
import { jsoncParser } from '../libraries.js';
import { leadingBytes } from './bytes.js';
import { unpackedChunks } from './compression.js';
import { DataProblem, MEBIBYTE, pastLimit } from './problem.js';

/** Readers take `missing-text`, such as "NA", for a number, and may take `time-text` for a date. */
export type JsonKind = 'null' | 'bool' | 'number' | 'string' | 'missing-text' | 'time-text' | 'array' | 'object';

/** All the values at one place, where the items of an array share theirs. */
export interface JsonOutline {
  count: number;
  readonly kinds: Set<JsonKind>;
  /** Of the objects, in the order in which they first appear. */
  readonly members: Map<string, JsonOutline>;
  /** The keys that every object has, in one order; `null` if they differ. */
  keys?: readonly string[] | null;
  hasRepeatedKey?: boolean;
  items?: JsonOutline;
}

const MAX_JSON_BYTES = 32 * MEBIBYTE;
const MAX_PLACES = 100_000;
const MAX_DEPTH = 100;

function kindOf(value: unknown): JsonKind {
  if (typeof value !== 'string') return value === null ? 'null' : typeof value === 'number' ? 'number' : 'bool';
  if (/^(NA|NaN|-?Inf)$/.test(value)) return 'missing-text';
  return /^\s*T?[-+]?\d+[-/:]\d/.test(value) ? 'time-text' : 'string';
}

/** A visitor that adds each value that it is shown to `root`. */
function outliner(): { root: JsonOutline; visitor: JSONVisitor } {
  let places = 0;
  const newPlace = (): JsonOutline => {
    if (++places > MAX_PLACES) throw new DataProblem('has more than 100,000 different members');
    return { count: 0, kinds: new Set(), members: new Map() };
  };
  const root = newPlace();
  const open: { place: JsonOutline; keys?: string[] }[] = [];
  const note = (kind: JsonKind): JsonOutline => {
    const parent = open.at(-1);
    const key = parent?.keys?.at(-1);
    let place = root;
    if (parent && key === undefined) place = parent.place.items ??= newPlace();
    else if (parent && key !== undefined)
      parent.place.members.set(key, (place = parent.place.members.get(key) ?? newPlace()));
    place.count++;
    place.kinds.add(kind);
    return place;
  };
  const enter = (kind: JsonKind, keys?: string[]): void => {
    if (open.push({ place: note(kind), keys }) > MAX_DEPTH)
      throw new DataProblem(`nests deeper than ${MAX_DEPTH} levels`);
  };
  const leave = (): void => {
    const { place, keys } = open.pop() ?? {};
    if (!place || !keys || (place.keys && sameItems(place.keys, keys))) return;
    place.keys = place.keys === undefined ? keys : null;
    if (!allDiffer(keys)) place.hasRepeatedKey = true;
  };
  const visitor: JSONVisitor = {
    onObjectBegin: () => enter('object', []),
    onArrayBegin: () => enter('array'),
    onObjectProperty: (key) => void open.at(-1)?.keys?.push(key),
    onLiteralValue: (value) => void note(kindOf(value)),
    onObjectEnd: leave,
    onArrayEnd: leave,
  };
  return { root, visitor };
}

function textOf(file: DataFile): string {
  const bytes =
    fileSize(file) > MAX_JSON_BYTES
      ? undefined
      : leadingBytes(unpackedChunks(file, MAX_JSON_BYTES + 1), MAX_JSON_BYTES + 1);
  if (!bytes || bytes.length > MAX_JSON_BYTES) throw pastLimit('JSON', MAX_JSON_BYTES);
  if (!isUtf8(bytes)) throw new DataProblem('is not encoded as UTF-8');
  return bytes.toString().replace(/^\ufeff/, '');
}

/** Each match of `documents` is one value. */
function outlineOf(text: string, documents: RegExp): JsonOutline {
  const { root, visitor } = outliner();
  const { visit } = jsoncParser();
  let start = 0;
  visitor.onError = (_cause, offset) => {
    throw new DataProblem(`is no valid JSON (line ${lineAt(text, start + offset)})`);
  };
  for (const { 0: document, index } of text.matchAll(documents)) {
    start = index;
    visit(document, visitor, { allowEmptyContent: true });
  }
  return root;
}

export const readJson = (file: DataFile): JsonOutline => outlineOf(textOf(file), /[^]+/g);

/** A file with one value on each line. The outline is that of all of them. */
export const readJsonLines = (file: DataFile): JsonOutline => outlineOf(textOf(file), /[^\n]+/g);
