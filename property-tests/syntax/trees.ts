/** Our reading of a text beside that of R's parser. */
import { readFileSync } from 'node:fs';
import type { ScriptParser } from '../../src/flowr/parser.js';
import type { Argument, Expr } from '../../src/flowr/syntax.js';
import { brokenStatementsOf } from '../../src/flowr/walk.js';

// The path also holds from the command's bundle, which lies as deep as this file.
export const R_PARSER = readFileSync(new URL('../../property-tests/syntax/parse.R', import.meta.url), 'utf8');

const ascii = (text: string): string => Buffer.from(text.replace(/[^\0-\x7f]/g, '')).toString('hex');
const name = (text: string): string => `n${ascii(text)}`;
const number = (value: number): string => `#${value.toPrecision(12)}`;
const list = (...parts: string[]): string => `(${parts.join(' ')})`;
const argument = ({ name: tag, value }: Argument): string =>
  `${tag === undefined ? '' : `${ascii(tag)}=`}${value ? form(value) : '_'}`;

function form(node: Expr): string {
  switch (node.kind) {
    case 'literal':
      if (node.value === undefined) return node.type === 'null' ? 'NULL' : node.type === 'complex' ? 'complex' : 'NA';
      if (typeof node.value === 'string') return `s${ascii(node.value)}`;
      return typeof node.value === 'number' ? number(node.value) : String(node.value).toUpperCase();
    case 'name':
      return node.namespace === undefined ? name(node.name) : `${name(node.namespace)}:${ascii(node.name)}`;
    case 'call':
      return list(form(node.callee), ...node.args.map(argument));
    case 'assign':
      return list(name(node.outer ? '<<-' : '<-'), form(node.target), form(node.value));
    case 'function': {
      const parameters = node.parameters.map((one) => argument({ name: one.name.name, value: one.default }));
      return list(name('function'), parameters.length > 0 ? list(...parameters) : 'NULL', form(node.body));
    }
    case 'block':
      return list(name(node.bracket), ...node.body.map(form));
    case 'if':
      return list(name('if'), ...[node.condition, node.then, node.otherwise ?? []].flat().map(form));
    case 'for':
      return list(name('for'), form(node.variable), form(node.sequence), form(node.body));
    case 'while':
      return list(name('while'), form(node.condition), form(node.body));
    case 'repeat':
      return list(name('repeat'), form(node.body));
    default:
      return list(name(node.kind));
  }
}

/** We rewrite magrittr's pipes, and to R they are operators like any other. */
export const withoutMagrittr = (text: string): string => text.replace(/%(?:|<|T|!)>%|%\$%/g, '%p%');

export interface Difference {
  readonly kind: 'refused' | 'accepted' | 'tree';
  readonly detail: string;
}

/** `answer` is the text's line from parse.R. */
export function differenceFromR(parser: ScriptParser, text: string, answer: string): Difference | undefined {
  const script = parser.parse('main.R', text);
  const [broken] = brokenStatementsOf(script);
  if (answer.startsWith('!')) return broken ? undefined : { kind: 'accepted', detail: `R: ${answer.slice(1)}` };
  if (broken) return { kind: 'refused', detail: `line ${broken.error.line}: ${broken.error.message}` };
  const rounded = answer.replace(/#([^\s);]+)/g, (_, digits: string) =>
    number(Number(digits.replace('Inf', 'Infinity'))),
  );
  const theirs = rounded === '' ? [] : rounded.split(';');
  const other = script.body.find((statement, index) => form(statement) !== theirs[index]);
  if (!other && theirs.length === script.body.length) return undefined;
  return { kind: 'tree', detail: other ? text.slice(other.start, other.end) : 'R has more statements' };
}
