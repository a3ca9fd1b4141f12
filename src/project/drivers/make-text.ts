/** The variables and functions of GNU make. */
import { nameOf, resolveFrom, UNKNOWN_PART } from '../paths.js';
import { secretKindOf } from '../privacy/secret-names.js';
import { type Host, wordsIn } from './host.js';

export interface Variable {
  readonly text: string;
  /** It was expanded where it was set. */
  readonly isSimple: boolean;
}

export type Variables = ReadonlyMap<string, Variable>;

export const simple = (text: string): Variable => ({ text, isSimple: true });

/** What `%` stands for, if the word fits the pattern. */
export function stemOf(pattern: string, word: string): string | undefined {
  const at = pattern.indexOf('%');
  if (at < 0) return pattern === word ? '' : undefined;
  const [start, end] = [pattern.slice(0, at), pattern.slice(at + 1)];
  const fits = word.length >= start.length + end.length && word.startsWith(start) && word.endsWith(end);
  return fits ? word.slice(start.length, word.length - end.length) : undefined;
}

export const withStem = (pattern: string, stem: string): string => pattern.replace('%', () => stem);

/** The first place of one of the characters outside `$(…)` and other brackets, or -1. */
export function indexOutside(text: string, characters: string, from = 0): number {
  for (let at = from, depth = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (depth === 0 && characters.includes(character)) return at;
    if ('({'.includes(character)) depth++;
    else if (')}'.includes(character) && depth > 0) depth--;
  }
  return -1;
}

export function splitAtCommas(text: string, most = Infinity): string[] {
  const parts: string[] = [];
  let from = 0;
  for (let at; parts.length < most - 1 && (at = indexOutside(text, ',', from)) >= 0; from = at + 1)
    parts.push(text.slice(from, at));
  return [...parts, text.slice(from)];
}

const eachWord = (text: string, change: (word: string) => string): string =>
  wordsIn(text).map(change).filter(Boolean).join(' ');

function substitute(from: string, to: string, text: string): string {
  return eachWord(text, (word) => {
    const stem = stemOf(from, word);
    return stem === undefined ? word : withStem(to, stem);
  });
}

const filtered = (patterns: string, text: string, keeps: boolean): string => {
  const all = wordsIn(patterns);
  return eachWord(text, (word) => (all.some((pattern) => stemOf(pattern, word) !== undefined) === keeps ? word : ''));
};

export const folderPart = (word: string): string => word.slice(0, word.lastIndexOf('/') + 1);

/** Each takes as many arguments as it has parameters. */
const TEXT_FUNCTIONS = new Map<string, (...args: string[]) => string>([
  ['subst', (from, to, text) => (from === '' ? text + to : text.replaceAll(from, () => to))],
  ['patsubst', (from, to, text) => substitute(from.trim(), to.trim(), text)],
  ['strip', (text) => wordsIn(text).join(' ')],
  ['findstring', (part, text) => (text.includes(part) ? part : '')],
  ['filter', (patterns, text) => filtered(patterns, text, true)],
  ['filter-out', (patterns, text) => filtered(patterns, text, false)],
  ['sort', (text) => [...new Set(wordsIn(text))].sort().join(' ')],
  ['word', (at, text) => wordsIn(text)[Number(at) - 1] ?? ''],
  [
    'wordlist',
    (from, to, text) =>
      wordsIn(text)
        .slice(Number(from) - 1, Number(to))
        .join(' '),
  ],
  ['words', (text) => String(wordsIn(text).length)],
  ['firstword', (text) => wordsIn(text)[0] ?? ''],
  ['lastword', (text) => wordsIn(text).at(-1) ?? ''],
  ['dir', (text) => eachWord(text, (word) => folderPart(word) || './')],
  ['notdir', (text) => eachWord(text, (word) => (word.endsWith('/') ? '' : nameOf(word)))],
  ['suffix', (text) => eachWord(text, (word) => /\.[^./]*$/.exec(word)?.[0] ?? '')],
  ['basename', (text) => eachWord(text, (word) => word.replace(/\.[^./]*$/, ''))],
  ['addsuffix', (end, text) => eachWord(text, (word) => word + end.trim())],
  ['addprefix', (start, text) => eachWord(text, (word) => start.trim() + word)],
]);

/** Their answer may be any, once an argument is partly known. */
const INSPECTS = /^(?:findstring|filter|filter-out|sort|word|wordlist|words)$/;

export class Expander {
  readonly variables = new Map<string, Variable>();

  constructor(
    private readonly host: Host,
    private readonly directory: string,
    /** What `$(eval)` and `$(shell)` do. */
    private readonly outer: { evaluate(text: string): void; outputOf(command: string): string },
  ) {}

  expand(text: string, local?: Variables): string {
    this.host.spend(1 + text.length / 100);
    let result = '';
    let from = 0;
    for (let at; (at = text.indexOf('$', from)) >= 0;) {
      const next = text.charAt(at + 1);
      const isLong = next === '(' || next === '{';
      const end = isLong ? indexOutside(text, next === '(' ? ')' : '}', at + 2) : at + 1;
      if (end < 0) return result + text.slice(from, at) + UNKNOWN_PART;
      const value =
        next === '$' ? '$' : this.host.nested(() => this.reference(isLong ? text.slice(at + 2, end) : next, local));
      this.host.spend(1 + value.length / 100);
      result += text.slice(from, at) + value;
      from = end + 1;
    }
    return result + text.slice(from);
  }

  /** A name in capitals that nothing sets may come from the environment. */
  valueOf(name: string, local?: Variables, unset = /^[A-Z_]{2,}$/.test(name) ? UNKNOWN_PART : ''): string {
    const variable = local?.get(name) ?? this.variables.get(name);
    if (variable && secretKindOf(name)) return UNKNOWN_PART;
    if (!variable) return name.includes(UNKNOWN_PART) ? UNKNOWN_PART : unset;
    return variable.isSimple ? variable.text : this.expand(variable.text, local);
  }

  private reference(text: string, local?: Variables): string {
    const [head, name] = /^([a-z-]+)\s+/.exec(text) ?? [];
    if (head && name) return this.call(name, text.slice(head.length), local);
    const whole = this.expand(text, local);
    const [, variable, from = '', to = ''] = /^([^:]*):([^=]*)=(.*)$/s.exec(whole) ?? [];
    if (variable === undefined) return this.valueOf(whole, local);
    const start = from.includes('%') ? '' : '%';
    return substitute(start + from, start + to, this.valueOf(variable, local));
  }

  private call(name: string, text: string, local?: Variables): string {
    const expand = (part = ''): string => this.expand(part, local);
    const having = (values: [string, string][]): Variables => {
      this.host.spend((local?.size ?? 0) / 20);
      return new Map([...(local ?? []), ...values.map(([key, value]) => [key, simple(value)] as const)]);
    };
    const plain = TEXT_FUNCTIONS.get(name);
    if (plain) {
      const args = splitAtCommas(text, plain.length).map(expand);
      if (args.length < plain.length || (INSPECTS.test(name) && args.join('').includes(UNKNOWN_PART)))
        return UNKNOWN_PART;
      // Each of the last argument's words or characters may meet all of the others.
      this.host.spend((args.slice(0, -1).join('').length * (args.at(-1)?.length ?? 0)) / 2000);
      return plain(...args);
    }
    switch (name) {
      case 'wildcard':
        return wordsIn(expand(text))
          .flatMap((word) => (word.includes(UNKNOWN_PART) ? word : this.host.glob(word, this.directory)))
          .join(' ');
      case 'abspath':
      case 'realpath':
        return eachWord(expand(text), (word) => resolveFrom(this.directory, word));
      case 'foreach': {
        const [variable, list, body = ''] = splitAtCommas(text, 3);
        const key = expand(variable).trim();
        return wordsIn(expand(list))
          .map((word) => this.expand(body, having([[key, word]])))
          .join(' ');
      }
      case 'call': {
        const args = splitAtCommas(text).map(expand);
        return this.valueOf(args[0]?.trim() ?? '', having(args.map((value, i) => [String(i), value])));
      }
      case 'if': {
        const [condition, then, otherwise] = splitAtCommas(text, 3);
        const value = expand(condition).trim();
        return value === UNKNOWN_PART ? value : expand(value ? then : otherwise);
      }
      case 'eval':
        this.outer.evaluate(expand(text));
        return '';
      case 'shell':
        return wordsIn(this.outer.outputOf(expand(text))).join(' ');
      default:
        return /^(?:info|warning|error)$/.test(name) ? '' : UNKNOWN_PART;
    }
  }
}
