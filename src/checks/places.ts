import type { AnalysisRun } from '../program/index.js';
import type { Expr } from '../flowr/syntax.js';
import { oneLine } from '../project/printable.js';
import { shownCode, shownText } from '../project/privacy/shown-code.js';

const MAX_CODE_LENGTH = 40;

export function lineOf({ script, start, column }: Expr): string {
  const end = script.text.indexOf('\n', start);
  return shownText(script, start - column + 1, end < 0 ? undefined : end);
}

export const codeOf = (node: Expr): string => oneLine(shownCode(node), MAX_CODE_LENGTH);

/** `line 3`, with the file where that is another one than `from`'s. */
export const describePlace = (run: AnalysisRun, node: Expr, from: Expr): string =>
  `line ${node.line}${node.script === from.script ? '' : ` of ${run.displayPath(node.script.path)}`}`;

/** Keeps the first item for each key. */
export function firstOfEach<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
