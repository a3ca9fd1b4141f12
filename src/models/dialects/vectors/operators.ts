/** Operators on cells. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  type Dataset,
  exactNames,
  lengthOf,
  matrix,
  type Shape,
} from '../../../../lattice/index.js';

/** The logical matrix that a test on each cell of a dataset gives. */
export function logicalMatrixOf(data: Dataset): Shape {
  const { fields } = data;
  const nested = (column: Shape): boolean =>
    column.kind !== 'vector' && column.kind !== 'unreachable' && column !== ANY_COLUMN;
  const flat = !nested(fields.rest) && !fields.entries.some(({ shape }) => nested(shape));
  const columns = flat ? lengthOf(data) : ANY_COUNT;
  const rows = columns[0] > 0 ? data.rows : ANY_COUNT;
  return matrix('bool', [rows, columns], { columnNames: flat && rows[0] > 0 ? exactNames(fields) : undefined });
}
