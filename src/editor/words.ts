/** The places that spell a name: names, strings, and the labels of arguments. */
import { addTo, cached } from '../../lattice/index.js';
import { Kind, Lexer } from '../flowr/lexer.js';
import { unquoted } from '../flowr/quoted.js';
import type { Argument, CallExpr, Expr, Script } from '../flowr/syntax.js';
import { accessNamedBy, callNamedBy, nameOrString, walk } from '../flowr/walk.js';
import { makeName } from '../models/shared/names.js';
import type { AnalysisRun } from '../program/run.js';
import { offsetInCode, type Place, placeIn, type Position, scriptAt, type Span } from './places.js';

export type Word =
  | { readonly name: string; readonly node: Expr; readonly label?: undefined }
  | { readonly name: string; readonly node: CallExpr; readonly label: Argument };

/** Pipes make up names, which stand where their stage does. */
const isWritten = (node: Expr, name: string): boolean =>
  node.kind !== 'name' ||
  node.namespace !== undefined ||
  unquoted(node.script.text.slice(node.start, node.end)) === name;

/** Of a top-level statement, by name. */
export const wordsIn = cached((statement: Expr): ReadonlyMap<string, readonly Word[]> => {
  const words = new Map<string, Word[]>();
  walk(statement, (node) => {
    const name = nameOrString(node);
    if (name !== undefined && isWritten(node, name)) addTo(words, name, { name, node });
    if (node.kind !== 'call') return;
    for (const label of node.args) if (label.name) addTo(words, label.name, { name: label.name, node, label });
  });
  return words;
});

const writtenScripts = ({ facts }: AnalysisRun): Script[] => facts.scripts.filter(({ computed }) => !computed);

export const wordsNamed = (run: AnalysisRun, name: string): Word[] =>
  writtenScripts(run).flatMap(({ body }) => body.flatMap((statement) => wordsIn(statement).get(name) ?? []));

export const allWords = (run: AnalysisRun): Word[] =>
  writtenScripts(run).flatMap(({ body }) => body.flatMap((statement) => [...wordsIn(statement).values()].flat()));

/** A string that is written with quotes or stands for one: not the `a` of `d$a`. */
export const isString = ({ node }: Word): boolean => node.kind === 'literal' && !accessNamedBy(node);

/** With its quotes or backticks. */
export function spanOf({ node, label }: Word): Span {
  if (!label) return node;
  const before = node.args.slice(0, node.args.indexOf(label)).map(({ value }) => value?.end ?? 0);
  const lexer = new Lexer(node.script.text);
  lexer.seek(before.reduce((last, end) => (end < node.end ? Math.max(last, end) : last), node.callee.end));
  while (lexer.start < node.end) {
    const { start, end, lexeme } = lexer;
    if (lexer.advance() === Kind.Equals && unquoted(lexeme) === label.name) return { start, end };
  }
  return node.callee;
}

function lexemeOf(word: Word): string {
  const { start, end } = spanOf(word);
  return word.node.script.text.slice(start, end);
}

export const placeOfWord = (word: Word): Place => placeIn(word.node.script, spanOf(word));

/** The cursor may stand just behind the word. */
export function wordAt(run: AnalysisRun, path: string, position: Position): Word | undefined {
  const script = scriptAt(run, path);
  const offset = script && offsetInCode(script, position);
  if (!script || offset === undefined) return undefined;
  // A pipe's own span is that of its last stage, so only its end tells.
  const statement = script.body.find(({ end }) => end >= offset);
  const touching = [...(statement ? wordsIn(statement).values() : [])].flat().filter((word) => {
    const { node, label } = word;
    if (node.start > offset || node.end < offset) return false;
    if (!label) return (callNamedBy(node)?.form ?? 'call') === 'call';
    const { start, end } = spanOf(word);
    return start <= offset && offset <= end;
  });
  return touching.find((word) => spanOf(word).end > offset) ?? touching[0];
}

export const escaped = (text: string, quote: string): string =>
  text.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`).replaceAll('\n', '\\n').replaceAll('\r', '\\r');

/** As a name in code, with backticks if it needs them. */
export const asName = (name: string): string => (makeName(name) === name ? name : `\`${escaped(name, '`')}\``);

/** Another name in the word's place: a string stays one. */
export function respelt(word: Word, name: string): string {
  const quote = /^[rR]?(["'])/.exec(lexemeOf(word))?.[1];
  return quote ? quote + escaped(name, quote) + quote : asName(name);
}
