/** Where a node is, and what it says. */
import type { Expr, NodeId } from '../flowr/syntax.js';
import { sourcePlaceOf } from '../program/places.js';
import type { AnalysisRun } from '../program/run.js';
import { oneLine } from '../project/printable.js';
import { shownCode, shownStage } from '../project/privacy/shown-code.js';

/** An analysis with the node ids of whoever asks: its own, or those of a flowR analyzer. */
export interface Numbered<Id> {
  readonly run: AnalysisRun;
  idOf(node: Expr): Id;
}

/** A node of the syntax tree. Its `id` serves as a criterion. */
export interface Place<Id = NodeId> {
  readonly id: Id;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

const MAX_CODE_LENGTH = 60;

export const placeOfNode = <Id>(subject: Numbered<Id>, node: Expr): Place<Id> => ({
  id: subject.idOf(node),
  ...sourcePlaceOf(subject.run, node),
});

/** The start of the node's code, on one line. A pipe stage comes without its input. */
export function excerpt(node: Expr): string {
  const whole = node.kind === 'call' && node.pipe ? shownStage(node) : shownCode(node);
  return oneLine(whole, MAX_CODE_LENGTH);
}
