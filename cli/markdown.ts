/** Markdown in which the project's text stays text: no link, image, tag or table cell comes of it. */
import { printable } from '../src/project/printable.js';

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };
/** Renderers disagree on these within a code span, above all in a table. */
const UNSAFE_IN_CODE = /[`\\]|<[a-z/!?]|\]\(|^\s|\s$|^$/i;

export const text = (raw: string): string =>
  printable(raw)
    .replace(/[\\`*_[\]~$@#!:]|(?<=www)\./gi, (char, at: number, all: string) =>
      char === ':' && !all.startsWith('//', at + 1) ? char : `\\${char}`,
    )
    .replace(/[<>&]/g, (char) => ENTITIES[char] ?? char);

export const code = (raw: string): string => (UNSAFE_IN_CODE.test(printable(raw)) ? text(raw) : `\`${raw}\``);

/** A fence that nothing in the text can close. */
export const fenceFor = (raw: string): string =>
  '`'.repeat(Math.max(2, ...(raw.match(/`+/g) ?? []).map(({ length }) => length)) + 1);

/** A message whose names stand between backticks. */
export const message = (raw: string): string =>
  raw
    .split(/`([^`]+)`/)
    .map((piece, at) => (at % 2 === 1 ? code(piece) : text(piece)))
    .join('');

/** The cells are Markdown already. A column that is empty throughout is left out. */
export function table(heads: readonly string[], rows: readonly (readonly string[])[]): string[] {
  if (rows.length === 0) return [];
  const kept = heads.map((_, at) => rows.some((cells) => cells[at]));
  const line = (cells: readonly string[]): string =>
    `| ${cells.flatMap((cell, at) => (kept[at] ? cell.replaceAll('|', '\\|') : [])).join(' | ')} |`;
  return [[line(heads), line(heads.map(() => '---')), ...rows.map(line)].join('\n')];
}
