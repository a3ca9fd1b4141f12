/** `bind_rows()`, `bind_cols()` and the set operations. */
import { ANY_COUNT, atMost, type Dataset, isKind, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { dynamicDots, plainValue } from '../../dialects/tidy/eval/injection.js';
import {
  bindByColumn,
  bindByRow,
  bindRowsOfOne,
  columnParts,
  partsOf,
  partsOfArgument,
  withSourceColumn,
} from '../../dialects/tidy/stacking.js';
import { binding, joining } from '../../dialects/tidy/steps.js';
import { rebuilt } from '../../dialects/tidy/tables.js';
import { definePackage, type Model } from '../../model.js';
import type { StepRule } from '../../step.js';

function bindRows(call: Call): Shape {
  const dots = dynamicDots(call).map((dot) => ({ ...dot, value: plainValue(call, dot.operand) }));
  const [only, second] = dots;
  if (only && !second && !only.open && only.name === undefined) return bindRowsOfOne(call, only.value);
  // Named vectors alone are the columns of one table.
  const areColumns =
    dots.length > 0 && dots.every(({ name, value }) => name !== undefined && !isKind(value, 'dataset', 'null'));
  const parts = dots.flatMap(({ open, value }) =>
    open === 'count' || areColumns ? partsOf(areColumns ? call.unknown() : value, ANY_COUNT) : partsOfArgument(value),
  );
  return withSourceColumn(call, parts, bindByRow(parts), '.id');
}

function bindColumns(call: Call): Shape {
  const parts = dynamicDots(call).flatMap(({ name, open, operand }) => {
    const value = plainValue(call, operand);
    return columnParts(name, open ? call.unknown() : value);
  });
  return bindByColumn(parts, !call.has('.name_repair'));
}

/** On anything but tables, these are base R's. */
function setOperation(step: StepRule, ofTables: (x: Dataset, y: Shape) => Dataset): Model {
  return {
    signature: 'x, y, ...',
    step: { ...step, subject: 'x', anyObject: true },
    result(call) {
      const x = call.shape('x');
      if (x.kind === 'dataset') return ofTables(x, call.shape('y'));
      if (!isKind(x, 'vector', 'list', 'null', 'matrix') || ['union_all', 'symdiff'].includes(call.name))
        return call.unknown();
      return call.delegate(`base::${call.name}`, [{ shape: x }, { shape: call.shape('y') }]);
    },
  };
}

function combined(x: Dataset, y: Shape, rows = ANY_COUNT): Dataset {
  const { fields } = bindByRow([...partsOf(x), ...partsOf(y)]);
  return rebuilt(x, fields, rows);
}

export default definePackage({
  rows: {
    bind_rows: {
      signature: '...:lazy+data, .id',
      step: binding('rows'),
      stacksRows: true,
      wholeUnions: true,
      result: bindRows,
    },
    bind_cols: {
      signature: '...:lazy+data, .name_repair:flag',
      step: binding('columns'),
      wholeUnions: true,
      result: bindColumns,
    },
    'union union_all symdiff': setOperation(binding('rows'), combined),
    intersect: setOperation(joining('semi'), (x, y) => combined(x, y, atMost(x.rows))),
    setdiff: setOperation(joining('anti'), (x, y) => combined(x, y, atMost(x.rows))),
  },
});
