/** `bind_rows()`, `bind_cols()` and the set operations. */
import {
  ANY_COUNT,
  atMost,
  type Dataset,
  hasField,
  isKind,
  join,
  loosen,
  NULL,
  type Shape,
  stringOf,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model, Rows } from '../../model.js';
import { itemsOf, namesOf } from '../../shared/items.js';
import type { StepRule } from '../../step.js';
import { dynamicDots, plainValue } from '../../dialects/tidy/eval/injection.js';
import {
  columnParts,
  type Part,
  partsOf,
  partsOfArgument,
  partsOfList,
  bindByColumn,
  bindByRow,
} from '../../dialects/tidy/stacking.js';
import { binding, joining } from '../../dialects/tidy/steps.js';
import { columnNamed, sideBySide, rebuilt, withoutColumns } from '../../dialects/tidy/tables.js';

/** Puts the column that says where each row came from in front. */
export function withSourceColumn(
  call: Call,
  parts: readonly Part[],
  data: Dataset,
  formal: string,
  shape: Shape = vector('string'),
): Shape {
  const given = call.shape(formal, NULL);
  if (given.kind === 'null' || parts.length === 0) return data;
  const name = stringOf(given);
  const fields = sideBySide(columnNamed(name, shape), withoutColumns(data.fields, name === undefined ? [] : [name]));
  const marked = rebuilt(data, name !== undefined && hasField(data.fields, name) ? loosen(fields) : fields);
  return parts.some(({ times }) => times[0] > 0) ? marked : join(data, marked);
}

/** `bind_rows()` of one value. The vectors of a named list are rows if all have names, and otherwise columns. */
export function bindRowsOfOne(call: Call, value: Shape): Shape {
  const bound = (parts: readonly Part[]): Shape => withSourceColumn(call, parts, bindByRow(parts), '.id');
  const members = value.kind === 'list' && namesOf(value)?.every(Boolean) ? (itemsOf(value) ?? []) : [];
  const isNamedList = members.length > 0 && namesOf(value)?.length === members.length;
  if (!isNamedList || !members.every((member) => isKind(member, 'vector'))) return bound(partsOfArgument(value));
  const areNamed = members
    .map((member) => namesOf(member))
    .map((names) => names && names.length > 0 && !names.includes(''));
  if (areNamed.includes(false)) return bindByRow(partsOf(value));
  return bound(areNamed.every(Boolean) ? partsOfList(value) : partsOf(call.unknown(), ANY_COUNT));
}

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

export const bindingRows: Rows = {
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
};
