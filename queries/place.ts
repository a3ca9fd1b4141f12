/** Where a node is, for JSON and for text. */
import type { FlowrId } from '../src/flowr/analyzer-ids.js';
import type { Expr } from '../src/flowr/syntax.js';
import { CODE_NAME } from '../src/project/input.js';
import { oneLine } from '../src/project/printable.js';
import { shownCode, shownStage } from '../src/project/privacy/shown-code.js';
import type { Subject } from './query.js';

export interface Place {
  readonly id: FlowrId;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

const MAX_CODE_LENGTH = 60;

export const placeOfNode = (subject: Subject, node: Expr): Place => ({
  id: subject.idOf(node),
  file: subject.run.displayPath(node.script.path),
  line: node.line,
  column: node.column,
});

/** Code that came without a file needs no name. */
export const filePrefix = (file: string): string => (file === CODE_NAME ? '' : `${file}:`);

export const placeText = ({ file, line, column }: Omit<Place, 'id'>): string => `${filePrefix(file)}${line}:${column}`;

/** The start of the node's code, on one line. A pipe stage comes without its input. */
export function excerpt(node: Expr): string {
  const whole = node.kind === 'call' && node.pipe ? shownStage(node) : shownCode(node);
  return oneLine(whole, MAX_CODE_LENGTH);
}
