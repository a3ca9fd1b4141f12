/** `melt()` and the casts, as reshape and reshape2 share them. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  ATOMIC,
  type DatasetDetails,
  datasetWith,
  type Field,
  hasField,
  type Matrix,
  type Names,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { lengthen, type Widening } from '../../operations/reshape.js';
import {
  candidateNames,
  complement,
  matching,
  selectedFields,
  selectedNames,
  selectedShapes,
  type Selection,
  type Verdict,
} from '../../operations/selection.js';
import { argument, seenAs, type Table } from '../../operations/traced.js';
import { type Naming, wideColumns } from '../../operations/wide-columns.js';
import { possibleColumn } from '../../shared/columns.js';
import { holdingTexts } from '../../shared/distinct.js';
import { columnNamed, columnsNamed, fieldsFrom, sideBySide, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';
import { coercedType } from './columns.js';
import { selectValue } from './select/evaluate.js';
import { FRAME } from './tables.js';
import { termNames } from './terms.js';
import { knowing, mixedFrom } from './verbs.js';
import { hasUnnamedMargins, isBareMatrix } from '../base/matrices.js';

/** Without either argument, the columns of text identify a row. */
function isText({ shape }: Field): Verdict {
  return shape.kind !== 'vector' || shape.element === 'any'
    ? undefined
    : ['string', 'factor', 'bool'].includes(shape.element);
}

function meltTable(call: Call, table: Table, variable: string | undefined, value: string | undefined): Table {
  let { fields } = table.shape;
  const select = (formal: string): Selection | undefined => {
    if (!call.has(formal)) return undefined;
    const selected = selectValue(call, fields, call.shape(formal));
    fields = selected.fields;
    return selected.selection;
  };
  const [given, measured] = [select('id.vars'), select('measure.vars')];
  const ids = given ?? (measured ? complement(fields, measured) : matching(fields, isText));
  const values = measured ?? complement(fields, ids);
  const times = selectedNames(values)?.length;
  if (times === 0) return mixedFrom(call, table, ANY_DATASET);
  return lengthen(call, {
    table: knowing(table, fields),
    ids: selectedFields(fields, ids),
    measured: candidateNames(values),
    labels: columnNamed(variable, holdingTexts(vector('factor'), selectedNames(values))),
    values: columnNamed(value, coercedType(selectedShapes(fields, values))),
    times,
    cellsChooseRows: call.flag('na.rm', false) !== false,
    layout: (columns, rows) => datasetWith(columns, { rows, classes: undefined }),
  });
}

/** `axes` names the columns that hold a matrix's rows and columns, where its dimensions have no names. */
export function melt(
  call: Call,
  variableFormal: string,
  value: string | undefined,
  axes: Names,
  namedAxes?: (data: Matrix) => Names | undefined,
): Table {
  const input = argument(call, 'data');
  const data = input.shape;
  if (data.kind === 'dataset')
    return meltTable(call, seenAs(input, data), call.string(variableFormal, 'variable'), value);
  if (data.kind !== 'matrix') return mixedFrom(call, input, datasetWith(UNKNOWN_COLUMNS, { classes: undefined }));
  const isUnnamed = isBareMatrix(data) || hasUnnamedMargins(data);
  const keys = columnsNamed(call.strings('varnames', isUnnamed ? axes : namedAxes?.(data)), ATOMIC);
  return mixedFrom(call, input, datasetWith(sideBySide(keys, columnNamed(value, ANY_COLUMN)), FRAME));
}

/** The columns on each side of a formula, which may be given as text. `.` is none, and `...` all that are left. */
function sidesOf(call: Call): readonly (Names | undefined)[] {
  const text = call.string('formula');
  const formula = (text === undefined ? call.codeOf(call.shape('formula')) : call.parse(text))?.expr;
  if (!isCallTo(formula, '~') || formula.args.length !== 2) return [];
  return formula.args.map(({ value }) => termNames(value)?.filter((name) => name !== '.'));
}

export function cast(call: Call, table: Table, valueFormal: string, details: DatasetDetails): Widening {
  const data = table.shape;
  const [left, right] = sidesOf(call);
  const valuesFrom = call.strings(valueFormal, hasField(data.fields, 'value') ? ['value'] : undefined);
  const isColumn = (name: string): boolean =>
    hasField(data.fields, name) === true || (name !== '...' && !call.peek(name));
  const shapeOf = (name: string): Shape => (call.has('margins') ? ANY_COLUMN : possibleColumn(data, name));
  const entries = (left ?? []).filter((name) => name !== '...').map((name) => ({ name, shape: shapeOf(name) }));
  // A term that is no column is a variable, whose code is an argument.
  const isPlain = left?.every(isColumn) === true && right?.every(isColumn) === true;
  // reshape's `cast` also makes columns of the several values that a summary may have.
  const isNamed =
    isPlain && left.length > 0 && call.name === 'dcast' && !call.has('margins') && call.flag('drop', true);
  const naming: Naming = {
    keys: isNamed ? right : undefined,
    order: 'locale',
    partial: call.has('subset'),
    names: (combinations) => combinations.map((texts) => texts.join('_')),
  };
  return {
    table,
    ids: fieldsFrom(entries),
    needs: call.strings(valueFormal),
    namesFrom: right,
    valuesFrom,
    values: wideColumns(data, naming, ANY_COLUMN),
    rowsFrom: isPlain && !call.has('subset') ? [] : 'any',
    rows: ANY_COUNT,
    layout: (fields, rows) => datasetWith(fields, { ...details, rows }),
  };
}
