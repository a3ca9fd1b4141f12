/** After each stage of a pipe, the columns that it gains and loses. */
import { hasField, isClosed, listedNames, optionOf } from '../../lattice/index.js';
import type { CallExpr } from '../flowr/syntax.js';
import { walk } from '../flowr/walk.js';
import type { AnalysisRun } from '../program/run.js';
import { printable } from '../project/printable.js';
import { lists } from './members.js';
import { placeOf, type Position, type Range, scriptAt } from './places.js';
import { asName } from './words.js';

export interface Hint {
  readonly position: Position;
  readonly label: string;
  /** All of the names, where the label has only the first. */
  readonly tooltip?: string;
}

const MAX_NAMES = 4;

function hintAfter({ facts }: AnalysisRun, stage: CallExpr): Hint | undefined {
  const [before, after] = [stage.pipe?.input, stage].map((node) => {
    const shape = node && facts.shapeIfReached(node);
    return shape && optionOf(shape, 'dataset');
  });
  if (!before || !after) return undefined;
  const gained = listedNames(after.fields).filter((name) => !lists(before, name));
  const lost = listedNames(before.fields).filter((name) => hasField(after.fields, name) === false);
  const [wasOpen, isOpen] = [!isClosed(before.fields), !isClosed(after.fields)];
  // A table that is not fully known may have had the columns that a selection keeps.
  const keepsOnly = wasOpen && !isOpen;
  const print = (limit: number): string => {
    const list = (sign: string, names: readonly string[]): string[] => [
      ...names.slice(0, limit).map((name) => sign + printable(asName(name))),
      ...(names.length > limit ? [`${sign}${names.length - limit} more`] : []),
    ];
    if (keepsOnly) return ['only', ...list('', listedNames(after.fields))].join(' ');
    return [...list('+', gained), ...(isOpen && !wasOpen ? ['+…'] : []), ...list('−', lost)].join(' ');
  };
  const [label, full] = [print(MAX_NAMES), print(Infinity)];
  return label ? { position: placeOf(stage).range.end, label, tooltip: full === label ? undefined : full } : undefined;
}

export function hintsIn(run: AnalysisRun, path: string, { start, end }: Range): Hint[] {
  const hints: Hint[] = [];
  walk(scriptAt(run, path)?.body ?? [], (node) => {
    if (node.endLine <= start.line) return false;
    const hint = node.kind === 'call' && node.pipe && node.endLine <= end.line + 1 ? hintAfter(run, node) : undefined;
    if (hint) hints.push(hint);
    return true;
  });
  return hints.sort((a, b) => a.position.line - b.position.line || a.position.character - b.position.character);
}
