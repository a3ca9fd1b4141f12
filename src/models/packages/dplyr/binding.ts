/** `bind_rows()`, `bind_cols()` and the set operations. */
import {
  ANY_COUNT,
  atMost,
  exactCount,
  type Interval,
  isKind,
  NO_FIELDS,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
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
import { type DotValue, dotValues, TIDY } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { bindColumns, type Block, type SideBySide, type Stacking, stackTables } from '../../operations/bind.js';
import { compound, row } from '../../operations/operation.js';
import { keepRows } from '../../operations/rows.js';
import { argument, seenAs } from '../../operations/traced.js';
import { UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';
import type { StepRule } from '../../step.js';

function stacked(call: Call, dots: readonly DotValue[]): Shape {
  const [only, second] = dots;
  if (only && !second && !only.open && only.name === undefined) return bindRowsOfOne(call, only.value.shape);
  // Named vectors alone are the columns of one table.
  const areColumns =
    dots.length > 0 && dots.every(({ name, value }) => name !== undefined && !isKind(value.shape, 'dataset', 'null'));
  const parts = dots.flatMap(({ open, value: { shape: value } }) =>
    open === 'count' || areColumns ? partsOf(areColumns ? call.unknown() : value, ANY_COUNT) : partsOfArgument(value),
  );
  return withSourceColumn(call, parts, bindByRow(parts), '.id');
}

function bindRows(call: Call): Stacking {
  const dots = dotValues(call);
  return { parts: dots.map(({ value }) => value), byName: true, typed: true, layout: () => stacked(call, dots) };
}

function columnsBound(call: Call): SideBySide {
  const dots = dotValues(call).map(({ name, open, value }) => ({
    value,
    parts: columnParts(name, open ? call.unknown() : value.shape),
  }));
  const blocks = dots.map(({ value, parts: [part, other] }): Block => {
    const isOne = part && !other && exactCount(part.times) === 1;
    return isOne
      ? { value, fields: part.table.fields, rows: part.table.rows }
      : { value, fields: part ? UNKNOWN_COLUMNS : NO_FIELDS };
  });
  return {
    blocks,
    recycles: 'single',
    layout: () =>
      bindByColumn(
        dots.flatMap(({ parts }) => parts),
        !call.has('.name_repair'),
      ),
  };
}

/** On anything but tables, these are base R's. Whole rows are compared, unless all are kept. */
function setOperation(step: StepRule, rowsOf: (x: Interval) => Interval): Model {
  return compound({ signature: 'x, *', step: { ...step, subject: 'x', anyObject: true } }, (call) => {
    const [x, y] = [argument(call, 'x'), argument(call, 'y')];
    if (x.shape.kind !== 'dataset') {
      const isBase =
        isKind(x.shape, 'vector', 'list', 'null', 'matrix') && !['union_all', 'symdiff'].includes(call.name);
      return isBase ? call.delegate(`base::${call.name}`, [{ shape: x.shape }, { shape: y.shape }]) : undefined;
    }
    const result = rebuilt(x.shape, bindByRow([...partsOf(x.shape), ...partsOf(y.shape)]).fields, rowsOf(x.shape.rows));
    const table = seenAs(stackTables(call, { parts: [x, y], byName: true, layout: () => result }), result);
    return call.name === 'union_all' ? table : keepRows(call, { table, dialect: TIDY, by: [table], rows: result.rows });
  });
}

export default definePackage({
  rows: {
    bind_rows: row(
      stackTables,
      { signature: '...:lazy+data, .id', step: binding('rows'), stacksRows: true, wholeUnions: true },
      bindRows,
    ),
    bind_cols: row(
      bindColumns,
      { signature: '...:lazy+data, .name_repair:flag', step: binding('columns'), wholeUnions: true },
      columnsBound,
    ),
    'union union_all symdiff': setOperation(binding('rows'), () => ANY_COUNT),
    intersect: setOperation(joining('semi'), atMost),
    setdiff: setOperation(joining('anti'), atMost),
  },
});
