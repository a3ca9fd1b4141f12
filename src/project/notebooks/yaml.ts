/** YAML as R's yaml package reads it, and the R code for its values. */
import type { Node, Pair, Scalar } from 'yaml';
import { yaml } from '../libraries.js';
import { type Piece, quoted } from './code-text.js';
import type { Excerpt } from './dialects.js';
import type { ParseCode } from './notebook.js';

/** Its readers recurse. */
const MAX_DEPTH = 100;

/** Where a key is repeated, or the nesting is too deep. The library's own search for repeats takes quadratic time. */
function flawIn(node: Node | undefined, depth = 0): number | undefined {
  if (!yaml().isCollection(node)) return undefined;
  if (depth > MAX_DEPTH) return node.range?.[0] ?? 0;
  const names = new Set<string>();
  const entries = entriesOf(node);
  const repeated = entries.find(({ name }) => names.size === names.add(name).size);
  if (repeated) return repeated.key.range?.[0] ?? 0;
  const members = yaml().isSeq(node) ? itemsOf(node) : entries.map(({ value }) => value);
  return members.reduce<number | undefined>((found, member) => found ?? flawIn(member, depth + 1), undefined);
}

/** Scalars stay text, since R types them by rules of its own. */
export function parseYaml(text: string): { root?: Node; errorAt?: number } {
  const options = { schema: 'failsafe', prettyErrors: false, uniqueKeys: false };
  const { contents, errors } = yaml().parseDocument(text, options);
  const root = contents ?? undefined;
  const errorAt = errors[0]?.pos[0] ?? flawIn(root);
  return errorAt === undefined ? { root } : { errorAt };
}

export function entriesOf(node: Node | undefined): { name: string; key: Scalar; value: Node | undefined }[] {
  const pairs = yaml().isMap(node) ? (node.items as Pair<Node, Node | null>[]) : [];
  return pairs.flatMap(({ key, value }) =>
    yaml().isScalar(key) ? { name: String(key.value), key, value: value ?? undefined } : [],
  );
}

export const valueAt = (node: Node | undefined, ...names: string[]): Node | undefined =>
  names.reduce((outer, name) => entriesOf(outer).find((entry) => entry.name === name)?.value, node);

export const textOf = (node: Node | undefined): string | undefined =>
  yaml().isScalar(node) ? String(node.value) : undefined;

/** The items of a sequence; anything else is its own only item. */
export const itemsOf = (node: Node | undefined): Node[] =>
  yaml().isSeq(node) ? (node.items as Node[]) : node ? [node] : [];

const isPlain = (node: Node | undefined): boolean => yaml().isScalar(node) && node.type === 'PLAIN' && !node.tag;

/** knitr keeps `y` and `n` as text. */
export function flagOf(node: Node | undefined): boolean | undefined {
  const text = (isPlain(node) ? textOf(node) : undefined) ?? '';
  if (/^(?:[Tt]rue|TRUE|[Yy]es|YES|[Oo]n|ON)$/.test(text)) return true;
  return /^(?:[Ff]alse|FALSE|[Nn]o|NO|[Oo]ff|OFF)$/.test(text) ? false : undefined;
}

interface Value {
  readonly code: string;
  /** Scalars of one type make a vector. */
  readonly type?: 'logical' | 'integer' | 'double' | 'character';
}

/** Octal, hexadecimal and other spellings of numbers, and R's own names for NA. */
const MAY_BE_NUMBER = /^[-+]?(?:\d[\d,_.:]*(?:e[-+]?\d+)?|0x[\da-f,]+|\.[\w.+-]*)$/i;

function plainValue(node: Scalar): Value | undefined {
  const [text, flag] = [String(node.value), flagOf(node)];
  if (flag !== undefined) return { code: flag ? 'TRUE' : 'FALSE', type: 'logical' };
  if (/^(?:|~|[Nn]ull|NULL)$/.test(text)) return { code: 'NULL' };
  if (/^-?(?:0|[1-9]\d{0,8})$/.test(text)) return { code: `${text}L`, type: 'integer' };
  if (/^-?\d+\.\d+$/.test(text)) return { code: text, type: 'double' };
  return MAY_BE_NUMBER.test(text) && !/^\.+$/.test(text) ? undefined : { code: quoted(text), type: 'character' };
}

function scalarValue(node: Scalar, parse: ParseCode): Value | undefined {
  const text = String(node.value);
  if (isPlain(node)) return plainValue(node);
  if (!node.tag) return { code: quoted(text), type: 'character' };
  const [statement, other] = node.tag === '!r' || node.tag === '!expr' ? parse(text) : [];
  return statement && !other ? { code: text.slice(0, statement.end) } : undefined;
}

function valueOf(node: Node | undefined, parse: ParseCode): Value | undefined {
  if (!node) return { code: 'NULL' };
  if (yaml().isScalar(node)) return scalarValue(node, parse);
  if (yaml().isAlias(node)) return undefined;
  const members = yaml().isSeq(node)
    ? itemsOf(node).map((value) => ({ value, tag: '' }))
    : entriesOf(node).map(({ name, value }) => ({ value, tag: `${quoted(name)}=` }));
  const values = members.map(({ value }) => valueOf(value, parse));
  if (!values.every((value) => value !== undefined)) return undefined;
  const code = values.map((value, i) => `${members[i]?.tag}${value.code}`).join(',');
  if (!yaml().isSeq(node) || values.length === 0) return { code: `list(${code})` };
  const isUniform = values.every(({ type }) => type && type === values[0]?.type);
  // Whether R simplifies nested sequences and computed items depends on their values.
  const isDoubtful = members.some(({ value }) => yaml().isSeq(value) || value?.tag);
  return isDoubtful ? undefined : { code: `${isUniform ? 'c' : 'list'}(${code})` };
}

const lineCount = (text: string): number => text.split('\n').length;

/** The R code for a value of the YAML text `source`. What is not worked out here is left to a call of R's own reader. */
export function codeFor(node: Node, source: Excerpt, parse: ParseCode): Piece {
  const [start = 0, end = 0] = node.range ?? [];
  const written = source.text.slice(start, end).trimEnd();
  const value = valueOf(node, parse);
  const fits = value && lineCount(value.code) <= lineCount(written);
  // The characters of a string stay in their columns.
  const shift = isPlain(node) && value?.type === 'character' ? -1 : Number(Boolean(node.tag) && /^["']/.test(written));
  return { at: source.at + start + shift, code: fits ? value.code : `yaml::yaml.load(${quoted(written)})` };
}
