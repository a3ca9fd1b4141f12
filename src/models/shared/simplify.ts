/** How `sapply` turns a list of answers into a vector or a matrix. */
import {
  ANY_COUNT,
  type Element,
  exactCount,
  type Interval,
  intervals,
  joinAll,
  lengthOf,
  list,
  listOf,
  matrix,
  type Matrix,
  mayBeKind,
  type Shape,
  vector,
  withoutNull,
} from '../../../lattice/index.js';
import { commonElement, flatten } from './coerce.js';
import { assumeAtomic, bareVector, itemOf, namesOf } from './items.js';

/** The type of the cells once such answers are put together. */
function cellType(answers: readonly Shape[]): Matrix['element'] {
  const types = answers.map((answer): Matrix['element'] => {
    const atomic = assumeAtomic(withoutNull(answer));
    return atomic.kind === 'vector' || atomic.kind === 'matrix' ? atomic.element : 'mixed';
  });
  if (types.includes('mixed')) return 'mixed';
  const elements = types as Element[];
  return elements.every((element) => element === 'factor') ? 'factor' : elements.reduce(commonElement, 'bool');
}

/** The lengths that all the answers may have in common. */
function commonLength(answers: readonly Shape[]): Interval | null {
  return answers.reduce<Interval | null>(
    (common, answer) => common && intervals.meet(common, lengthOf(answer)),
    ANY_COUNT,
  );
}

export function simplify(shape: Shape): Shape {
  if (shape.kind !== 'list' || shape.length[1] === 0) return shape;
  const answers = shape.fields.exact ? shape.fields.entries.map((entry) => entry.shape) : [itemOf(shape)];
  const common = commonLength(answers);
  if (!common || common[1] === 0) return shape;
  const count: Interval = [Math.max(shape.length[0], 1), shape.length[1]];
  const type = cellType(answers);
  const names = namesOf(shape);
  const outcomes: Shape[] = shape.length[0] === 0 ? [list([])] : [];
  const uneven = answers.some((answer) => exactCount(lengthOf(answer)) === undefined);
  if (common[0] === 0 || (uneven && count[1] > 1)) outcomes.push(shape);
  if (common[0] <= 1) {
    const constant = shape.fields.exact && answers.every((answer) => answer.kind === 'vector');
    if (constant && !uneven) outcomes.push(flatten(shape));
    else if (type !== 'mixed') outcomes.push(vector(type, count));
    else if (answers.every((answer) => answer.kind === 'list'))
      outcomes.push(listOf(joinAll(answers.map(itemOf)), count));
    else
      outcomes.push(
        answers.some((answer) => !mayBeKind(answer, 'vector', 'matrix')) ? listOf(undefined, count) : bareVector(count),
      );
  }
  if (common[1] > 1) {
    const rowNames = shape.fields.exact || !uneven ? namesOf(answers[0] as Shape) : undefined;
    const dims: Interval[] = [[Math.max(common[0], 2), common[1]], count];
    outcomes.push(matrix(type === 'factor' ? 'any' : type, dims, { rowNames, columnNames: names, classes: [] }));
  }
  return joinAll(outcomes);
}
