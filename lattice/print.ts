/** The compact form of a shape, for people: the public kind, then what is known, in R's notation. */
import type { MemberDetails, PublicDataset, PublicShape, Range } from './public-shape.js';
import { shorten } from './text.js';

const MAX_ITEMS = 12;
const MAX_NESTED_ITEMS = 4;
const MAX_TEXT = 48;
const SYNTACTIC_NAME = /^(?:\p{L}|\.(?!\d))[\p{L}\d._]*$/u;

// JSON's escapes are R's too; C1 controls are added so that no text can drive a terminal.
const escape = (text: string): string =>
  JSON.stringify(text).replace(/[\u007f-\u009f]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`);

const printName = (name: string): string => (SYNTACTIC_NAME.test(name) ? name : `\`${escape(name).slice(1, -1)}\``);

function printValue(value: string | number | boolean): string {
  if (typeof value === 'string') return escape(shorten(value, MAX_TEXT));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(7)));
}

function printRange(range: Range | undefined): string {
  if (!range || (range[0] === 0 && range[1] === null)) return '?';
  if (range[1] === null) return `${range[0]}+`;
  return range[0] === range[1] ? `${range[0]}` : `${range[0]}..${range[1]}`;
}

function printItems<T>(items: readonly T[], print: (item: T) => string, depth: number, open = false): string {
  const limit = depth === 0 ? MAX_ITEMS : MAX_NESTED_ITEMS;
  const parts = items.slice(0, limit).map(print);
  if (items.length > limit) parts.push(`+${items.length - limit} more`);
  if (open) parts.push('…');
  return parts.join(', ');
}

function printMembers({ members = {}, names, items }: MemberDetails, depth: number, open: boolean): string {
  const entries = items?.map((item, i): [string, PublicShape] => [names?.[i] ?? '', item]) ?? Object.entries(members);
  const print = ([name, shape]: [string, PublicShape]): string =>
    (name === '' ? '' : `${printName(name)} = `) + (depth > 1 ? shape.kind : printShape(shape, depth + 1));
  return `(${printItems(entries, print, depth, open)})`;
}

function printDataset(shape: PublicDataset, depth: number): string {
  const columns = [...shape.columns.map(printName), ...(shape.optionalColumns ?? []).map((c) => `${printName(c)}?`)];
  const open = !shape.complete && shape.otherColumns?.kind !== 'unreachable';
  const notes = [
    shape.flavor === 'data.frame' ? undefined : shape.flavor,
    shape.rows && `${printRange(shape.rows)} ${printRange(shape.rows) === '1' ? 'row' : 'rows'}`,
    shape.groups?.length ? `by ${shape.groups.map(printName).join(', ')}` : undefined,
  ].filter((note) => note !== undefined);
  const detail = depth === 0 && notes.length > 0 ? ` [${notes.join(', ')}]` : '';
  return `dataset(${printItems(columns, String, depth, open)})${detail}`;
}

const printType = (type: string | undefined): string => (type ? `<${type}>` : '');
const printLength = (length: Range | undefined): string => (length ? `[${printRange(length)}]` : '');
const printClass = (classes: readonly string[] | null | undefined): string | undefined =>
  classes?.[0] === undefined ? undefined : printName(classes[0]);

/** For example `dataset(id, wage, …) [tibble]`, `named-list(tol = 0.001)` or `vector-opaque<number>[10]`. */
export function printShape(shape: PublicShape, depth = 0): string {
  const tagged = (text: string): string => (depth === 0 ? `${shape.kind} ${text}` : text);
  switch (shape.kind) {
    case 'scalar-string':
    case 'scalar-number':
    case 'scalar-bool':
      return tagged(printValue(shape.value));
    case 'vector-string':
    case 'vector-number':
    case 'vector-bool':
      return tagged(`c(${printItems<string | number | boolean>(shape.values, printValue, depth)})`);
    case 'vector-opaque':
      return `vector-opaque${printType(printClass(shape.class) ?? shape.element)}${printLength(shape.length)}`;
    case 'named-list':
      return `named-list${printMembers(shape, depth, false)}`;
    case 'list-opaque':
      if (shape.members || (shape.items && !shape.element)) {
        return `list-opaque${printMembers(shape, depth, !shape.names)}`;
      }
      return `list-opaque${printType(shape.element && printShape(shape.element, depth + 1))}${printLength(shape.length)}`;
    case 'dataset':
      return printDataset(shape, depth);
    case 'matrix':
      return `matrix${printType(shape.element)}${shape.dims ? `[${shape.dims.map(printRange).join(' x ')}]` : ''}`;
    case 'model':
    case 'object':
      return shape.kind + printType(printClass(shape.class ?? shape.inherits));
    case 'environment':
      return shape.kind + printType(printClass(shape.class));
    case 'union':
      return shape.options.map((option) => printShape(option, depth)).join(' | ');
    case 'unknown':
      return depth === 0 ? `unknown (${escape(shape.reason).slice(1, -1).replaceAll('\\"', '"')})` : 'unknown';
    default:
      return shape.kind;
  }
}
