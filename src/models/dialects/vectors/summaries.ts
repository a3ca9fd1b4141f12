/** The type of a statistic. */
import { type Element, type Interval, type Shape, vector, type Vector } from '../../../../lattice/index.js';
import { hasClass, isCells, isNumeric, isPlainNumeric, NONE } from '../../shared/cells.js';

/** The type of a sum, mean or extreme of these arguments. Dates, durations and ordered factors keep their class. */
export function summaryOf(parts: readonly Shape[], length: Interval): Vector {
  const bare = (part: Shape): boolean =>
    part.kind === 'null' || isPlainNumeric(part) || (isCells(part) && isNumeric(part) && isSeriesOrTable(part));
  if (parts.every(bare)) return vector('number', length, { names: NONE });
  const all = (element: Element): boolean => parts.every((part) => isCells(part) && part.element === element);
  if (all('date')) return vector('date', length);
  return vector(parts.every((part) => isCells(part) && isNumeric(part)) ? 'number' : 'any', length, {
    classes: undefined,
  });
}

const isSeriesOrTable = (x: Shape): boolean => hasClass(x, 'ts') || hasClass(x, 'table');
