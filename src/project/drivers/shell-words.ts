/** What a shell makes of a word: variables, braces, globs and splitting. */
import type { ParameterExpansionPart, ParsedScript, Word, WordPart } from 'unbash';
import { UNKNOWN_PART } from '../paths.js';
import { type Host, range, wordsIn } from './host.js';

export interface Surroundings {
  readonly host: Host;
  readonly directory: string;
  /** A variable's items; `undefined` if the script has not set it. */
  valueOf(name: string): readonly string[] | undefined;
  assign(name: string, value: string): void;
  outputOf(script: ParsedScript): string;
}

/** `${x%pattern}` and its like, for a pattern with at most one `*`. */
function trimmed(text: string, operator: string, pattern: string): string {
  const [start = '', end, ...more] = pattern.split('*');
  if (more.length > 0 || /[?[…]/.test(pattern) || text.includes(UNKNOWN_PART)) return UNKNOWN_PART;
  const isLongest = operator.length === 2;
  if (operator.startsWith('#')) {
    if (!text.startsWith(start)) return text;
    const at = end === undefined ? start.length : isLongest ? text.lastIndexOf(end) : text.indexOf(end, start.length);
    return at < start.length ? text : text.slice(at + (end?.length ?? 0));
  }
  if (end === undefined) return text.endsWith(start) ? text.slice(0, text.length - start.length) : text;
  const head = text.slice(0, text.length - end.length);
  const at = !text.endsWith(end) ? -1 : isLongest ? head.indexOf(start) : head.lastIndexOf(start);
  return at < 0 ? text : text.slice(0, at);
}

function parameter(part: ParameterExpansionPart, around: Surroundings): readonly string[] {
  const { parameter: name, prefix, index, operation } = part;
  const all = around.valueOf(name);
  const at = index ? textOf(index, around) : name === '@' || name === '*' ? '@' : '0';
  if (prefix || !/^(?:[@*]|\d+)$/.test(at)) return [UNKNOWN_PART];
  const items = /\d/.test(at) ? all?.slice(Number(at), Number(at) + 1) : all;
  if (operation?.type === 'Default' && /[-=]/.test(operation.operator)) {
    // What the script does not set is taken not to be set (assumption A12).
    if (items?.length && (items.join('') !== '' || !operation.operator.startsWith(':'))) return items;
    const fallback = textOf(operation.operand, around);
    if (operation.operator.endsWith('=')) around.assign(name, fallback);
    return [fallback];
  }
  if (!items) return [UNKNOWN_PART];
  if (!operation || (operation.type === 'Default' && operation.operator.endsWith('?'))) return items;
  if (operation.type !== 'Remove') return [UNKNOWN_PART];
  return items.map((item) => trimmed(item, operation.operator, textOf(operation.operand, around)));
}

/** Several items come only from `$@` and arrays. */
function itemsOf(part: WordPart, around: Surroundings): readonly string[] {
  switch (part.type) {
    case 'Literal':
    case 'Glob':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [part.value];
    case 'SimpleExpansion': {
      const items = around.valueOf(part.text.slice(1)) ?? [UNKNOWN_PART];
      return /^\$[@*]$/.test(part.text) ? items : [items[0] ?? ''];
    }
    case 'ParameterExpansion':
      return parameter(part, around);
    case 'CommandExpansion':
      return [part.script ? around.outputOf(part.script) : UNKNOWN_PART];
    case 'DoubleQuoted':
    case 'LocaleString': {
      const pieces = part.parts.map((inner) => itemsOf(inner, around));
      const [only] = pieces;
      return only && pieces.length === 1 && !/\*[\]}]*"$/.test(part.text)
        ? only
        : [pieces.map((items) => items.join(' ')).join('')];
    }
    default:
      return [UNKNOWN_PART];
  }
}

/** As in an assignment: neither split nor globbed. */
export function textOf(word: Word, around: Surroundings): string {
  const text = word.parts?.map((part) => itemsOf(part, around).join(' ')).join('') ?? word.value;
  around.host.spend(1 + text.length / 100);
  return text;
}

function alternativesIn(braces: string): string[] | undefined {
  const [, from = '', to = ''] = /^\{(-?\d+)\.\.(-?\d+)\}$/.exec(braces) ?? [];
  const width = /^0\d/.test(from) || /^0\d/.test(to) ? Math.max(from.length, to.length) : 0;
  if (from) return range(Number(from), Number(to))?.map((text) => text.padStart(width, '0'));
  return /^\{[\w.,/-]*\}$/.test(braces) ? braces.slice(1, -1).split(',') : undefined;
}

const isSplit = ({ type }: WordPart): boolean => type.endsWith('Expansion') && type !== 'BraceExpansion';

/** The arguments that a word becomes. */
export function fieldsOf(word: Word, around: Surroundings): string[] {
  const { parts } = word;
  if (!parts) return [textOf(word, around)];
  // One list of fields for each alternative of the braces. `undefined` is a field that nothing has begun.
  let lists: (string | undefined)[][] = [[undefined]];
  const append = (
    fields: readonly (string | undefined)[],
    [first, ...rest]: readonly (string | undefined)[],
  ): (string | undefined)[] => {
    const last = first === undefined ? fields.at(-1) : (fields.at(-1) ?? '') + first;
    around.host.spend(1 + (fields.length + rest.length + (last?.length ?? 0)) / 100);
    return [...fields.slice(0, -1), last, ...rest];
  };
  for (const part of parts) {
    const items = itemsOf(part, around);
    around.host.spend(items.join('').length / 100);
    const fields = isSplit(part)
      ? items
          .join(' ')
          .split(/\s+/)
          .map((text) => text || undefined)
      : items;
    const options = (part.type === 'BraceExpansion' && alternativesIn(part.text)?.map((text) => [text])) || [fields];
    lists = lists.flatMap((list) => options.map((option) => append(list, option)));
  }
  const fields = lists.flat().filter((field) => field !== undefined);
  if (!parts.some((part) => part.type === 'Glob' || isSplit(part))) return fields;
  return fields.flatMap((field) => {
    if (!/[*?[]/.test(field)) return field;
    const files = around.host.glob(field, around.directory);
    // What matches nothing now may match what an earlier command makes.
    return files.length > 0 ? files : wordsIn(field.replace(/[*?]+|\[[^[\]]*\]/g, UNKNOWN_PART));
  });
}
