/** Places as editors count them: lines from 0, and UTF-16 units from 0. Texts have `\n` line ends. */
import { cached } from '../../lattice/index.js';
import { LineCounter } from '../flowr/lines.js';
import { lineSpan } from '../flowr/node-index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import type { AnalysisRun } from '../program/run.js';

export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

export interface Place {
  /** Absolute. */
  readonly path: string;
  readonly range: Range;
}

export interface Edit extends Place {
  readonly newText: string;
}

/** Offsets into a text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const emptyRange = (line: number, character = 0): Range => ({
  start: { line, character },
  end: { line, character },
});

function positionBy(lines: LineCounter, offset: number): Position {
  const character = lines.moveTo(offset) - 1;
  return { line: lines.line - 1, character };
}

const rangeBy = (lines: LineCounter, { start, end }: Span): Range => ({
  start: positionBy(lines, start),
  end: positionBy(lines, end),
});

const linesOf = cached(({ text }: Script) => new LineCounter(text));

export const rangeIn = (text: string, span: Span): Range => rangeBy(new LineCounter(text), span);

export const placeIn = (script: Script, span: Span): Place => ({
  path: script.path,
  range: rangeBy(linesOf(script), span),
});

export const placeOf = (node: Expr): Place => placeIn(node.script, node);

/** A position past the end of its line means that end. */
export function offsetIn(text: string, { line, character }: Position): number {
  let start = 0;
  for (let passed = 0; passed < line; passed++) {
    start = text.indexOf('\n', start) + 1;
    if (start === 0) return text.length;
  }
  const end = text.indexOf('\n', start);
  return Math.min(start + character, end < 0 ? text.length : end);
}

/** A notebook's code has the document's lines and columns, but other offsets. */
export function offsetInCode(script: Script, { line, character }: Position): number | undefined {
  const span = lineSpan(script, line + 1);
  return span && span[0] + character <= span[1] ? span[0] + character : undefined;
}

export const scriptAt = ({ facts, workspace }: AnalysisRun, path: string): Script | undefined =>
  facts.scripts.find((script) => script.path === path) ?? workspace.script(path);

/** Each once, by file and position. */
export function inOrder<T extends Place>(places: readonly T[]): T[] {
  const keyed = places.map((one) => [`${one.range.start.line} ${one.range.start.character} ${one.path}`, one] as const);
  return [...new Map(keyed).values()].sort(({ path, range: { start } }, other) =>
    path === other.path
      ? start.line - other.range.start.line || start.character - other.range.start.character
      : path < other.path
        ? -1
        : 1,
  );
}
