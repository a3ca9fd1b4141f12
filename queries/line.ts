/** A query as people type it: `@type (criteria) code`, or a JSON array followed by the code. */
import { causeOf, InputError } from '../src/project/errors.js';

export type QueryLine = { readonly rest: string } & (
  { readonly type: string } | { readonly requests: readonly unknown[] }
);

const QUOTED = /^(?:"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*')/;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', '"': '"', "'": "'", '\\': '\\' };

/** Any other backslash stays, so that `\(x)` does. */
const unescaped = (text: string): string => text.replace(/\\([^])/g, (whole, char: string) => ESCAPES[char] ?? whole);

/** Code in one pair of quotes loses them. Bare code is taken as it is, but `\n` outside its strings starts a line. */
export function decodeCode(typed: string): string {
  const text = typed.trim();
  if (QUOTED.exec(text)?.[0] === text) return unescaped(text.slice(1, -1));
  if (text.startsWith('file://')) return text;
  return text.replace(/\\[^]|"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|`[^`]*`/g, (part) =>
    part.startsWith('\\') ? unescaped(part) : part,
  );
}

/** Takes a leading `(1@x;2@y)` off. Code may start with a parenthesis too, and is left alone. */
export function criteriaAtStart(text: string): { readonly criteria?: string[]; readonly rest: string } {
  const [group, inside] = /^\(([^()]*)\)(?=\s|$)/.exec(text) ?? [];
  if (group === undefined || inside === undefined) {
    if (/^\(\d+@[^()]*$/.test(text)) throw new InputError('the criteria lack their closing `)`');
    return { rest: text };
  }
  const criteria = inside.split(';').flatMap((part) => part.trim() || []);
  const isCode = /\s|<-|=/.test(inside) && !criteria.every((part) => /\d@|\d:\d+$|^\$/.test(part));
  return isCode ? { rest: text } : { criteria, rest: text.slice(group.length).trim() };
}

/** The length of the JSON array or object that the text starts with; all of it, if that is never closed. */
function jsonLength(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\[^])*"?|[[\]{}]/g)) {
    depth += Number(token === '[' || token === '{') - Number(token === ']' || token === '}');
    if (depth === 0) return index + 1;
  }
  return text.length;
}

function parseRequests(json: string): unknown[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch (error) {
    throw new InputError(`the query is not valid JSON: ${causeOf(error)}`);
  }
  const requests = [parsed].flat();
  if (requests.length === 0) throw new InputError('the array holds no query');
  return requests;
}

/** Throws an `InputError`. A bare word asks for the calls of that name, as it does in flowR. */
export function parseQueryLine(typed: string): QueryLine {
  const text = typed.trim();
  if (text === '') throw new InputError('no query given; write @TYPE or a JSON array');
  const quoted = QUOTED.exec(text)?.[0];
  const length = quoted?.length ?? (/^[[{]/.test(text) ? jsonLength(text) : text.search(/\s|(?=\()(?<=^@[\w-]+)|$/));
  const rest = text.slice(length).trim();
  const head = quoted ? quoted.slice(1, -1).replace(/\\(["'\\])/g, '$1') : text.slice(0, length);
  if (head.startsWith('@')) return quoted ? parseQueryLine(`${head} ${rest}`) : { type: head.slice(1), rest };
  return { requests: /^[[{]/.test(head) ? parseRequests(head) : [{ type: 'call-context', callName: head }], rest };
}
