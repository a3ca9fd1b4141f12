/** reshape2's `melt()` and casts. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  atMost,
  ATOMIC,
  type Dataset,
  datasetWith,
  exactly,
  type Field,
  matrix,
  multiplyCounts,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import { isCallTo } from '../../flowr/walk.js';
import type { Call } from '../call.js';
import { coercedType } from '../dialects/tidy/columns.js';
import { selectValue } from '../dialects/tidy/select/evaluate.js';
import { reshape } from '../dialects/tidy/steps.js';
import { FRAME, verb } from '../dialects/tidy/tables.js';
import { termNames } from '../dialects/tidy/terms.js';
import { definePackage } from '../model.js';
import { meetingDemands } from '../operations/demands.js';
import {
  complement,
  matching,
  selectedFields,
  selectedNames,
  selectedShapes,
  type Selection,
  type Verdict,
} from '../operations/selection.js';
import { possibleColumn } from '../shared/columns.js';
import { columnNamed, columnsNamed, fieldsFrom, sideBySide, UNKNOWN_COLUMNS } from '../shared/unique-columns.js';

/** Without either argument, the columns of text identify a row. */
function isText({ shape }: Field): Verdict {
  return shape.kind !== 'vector' || shape.element === 'any'
    ? undefined
    : ['string', 'factor', 'bool'].includes(shape.element);
}

function meltTable(call: Call, data: Dataset): Shape {
  let { fields } = data;
  const select = (formal: string): Selection | undefined => {
    if (!call.has(formal)) return undefined;
    const selected = selectValue(call, fields, call.shape(formal));
    fields = selected.fields;
    return selected.selection;
  };
  const [given, measured] = [select('id.vars'), select('measure.vars')];
  const ids = given ?? (measured ? complement(fields, measured) : matching(fields, isText));
  const values = measured ?? complement(fields, ids);
  const count = selectedNames(values)?.length;
  if (count === 0) return datasetWith(UNKNOWN_COLUMNS, { classes: undefined, groups: undefined });
  const columns = sideBySide(
    selectedFields(fields, ids),
    columnNamed(call.string('variable.name', 'variable'), vector('factor')),
    columnNamed(call.string('value.name', 'value'), coercedType(selectedShapes(fields, values))),
  );
  const rows = count === undefined ? ANY_COUNT : multiplyCounts(data.rows, exactly(count));
  return datasetWith(columns, { rows: call.flag('na.rm', false) === false ? rows : atMost(rows), classes: undefined });
}

function melt(call: Call): Shape {
  const data = call.shape('data');
  if (data.kind === 'dataset') return meetingDemands(call, () => meltTable(call, data));
  if (data.kind !== 'matrix') return datasetWith(UNKNOWN_COLUMNS, { classes: undefined });
  // The dimensions' own names, which are not tracked, replace `Var1` and `Var2`.
  const isUnnamed = data.rowNames?.length === 0 && data.columnNames?.length === 0 && data.dims?.length === 2;
  const keys = columnsNamed(call.strings('varnames', isUnnamed ? ['Var1', 'Var2'] : undefined), ATOMIC);
  return datasetWith(sideBySide(keys, columnNamed(call.string('value.name', 'value'), ANY_COLUMN)), FRAME);
}

function dcast(call: Call, data: Dataset): Shape {
  const formula = call.codeOf(call.shape('formula'))?.expr;
  const names = isCallTo(formula, '~')
    ? termNames(formula.args[0]?.value)?.filter((name) => !name.startsWith('.'))
    : [];
  const shapeOf = (name: string): Shape => (call.has('margins') ? ANY_COLUMN : possibleColumn(data, name));
  return datasetWith(
    fieldsFrom(
      (names ?? []).map((name) => ({ name, shape: shapeOf(name) })),
      false,
      ANY_COLUMN,
    ),
    FRAME,
  );
}

const CAST = 'data:data, formula, fun.aggregate:callee, ..., margins, subset:quoted, fill, drop:flag, value.var';

export default definePackage({
  secondary: true,
  rows: {
    melt: {
      signature: 'data, id.vars, measure.vars, variable.name, ..., na.rm:flag, value.name, varnames',
      step: reshape('longer', 'measure.vars'),
      result: melt,
    },
    dcast: verb(CAST, reshape('wider', 'formula'), dcast),
    acast: { signature: CAST, result: matrix('mixed', null) },
    colsplit: {
      signature: 'string, pattern, names',
      result: (call) => datasetWith(columnsNamed(call.strings('names'), ATOMIC), FRAME),
    },
  },
});
