/** `data.frame`, `as.data.frame` and `expand.grid`. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  dataset,
  type Dataset,
  datasetWith,
  distinctOf,
  exactFields,
  type Fields,
  isKind,
  lengthOf,
  list,
  mapFields,
  multiplyCounts,
  NULL,
  openDataset,
  removeUnknownFields,
  type Shape,
  UNKNOWN_MEMBER,
  withDistinct,
  ZERO,
} from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import {
  askedColumn,
  BASE_FRAME,
  columnFrom,
  frameOfList,
  framePlan,
  type FrameStyle,
  isTable,
  matrixColumns,
  plainFrame,
  tableColumns,
  tableFrom,
  writtenName,
} from '../../dialects/base/frame-layout.js';
import { CONVERT_STEP, CREATE_STEP } from '../../dialects/base/steps.js';
import { definePackage } from '../../model.js';
import { makeTable, type SideBySide } from '../../operations/bind.js';
import { recast } from '../../operations/extract.js';
import { compound, row } from '../../operations/operation.js';
import { anyOf, argument, givenDots, isTakenForTable, seenAs, type Traced } from '../../operations/traced.js';
import { makesFactors, rowCountOf, withFields } from '../../shared/columns.js';
import { asList, classesOfPart, partOf } from '../../shared/items.js';

const baseStyle = (call: Call, checkNames: boolean | undefined): FrameStyle => ({
  flavor: 'data.frame',
  factors: makesFactors(call),
  checkNames,
});

function dataFrame(call: Call): SideBySide {
  const plan = framePlan(call, call.dots, baseStyle(call, call.flag('check.names', true)));
  const rowNames = call.shape('row.names', NULL);
  if (rowNames.kind === 'null') return plan;
  const layout = (): Dataset => {
    const frame = plan.layout();
    // A single name or number says which column holds the row names.
    const takesColumn = lengthOf(rowNames)[0] <= 1 && frame.rows[1] !== 1;
    return { ...frame, rows: ANY_COUNT, fields: takesColumn ? removeUnknownFields(frame.fields) : frame.fields };
  };
  return { ...plan, layout };
}

function convertedFrame(call: Call, source: Shape): Dataset {
  const style = baseStyle(call, call.flag('optional', false) === false && call.flag('check.names', true));
  if (source.kind === 'dataset')
    return source.classes?.includes('pdata.frame')
      ? plainFrame(
          withFields(
            source,
            mapFields(source.fields, () => ANY_COLUMN),
          ),
        )
      : plainFrame(source);
  if (source.kind === 'null') return dataset([], { ...BASE_FRAME, rows: ZERO });
  if (source.kind === 'list' && !call.has('col.names')) return frameOfList(source, style);
  if (source.kind !== 'vector' && source.kind !== 'matrix') return openDataset([], BASE_FRAME);
  if (isTable(source) && call.name !== 'as.data.frame.matrix') {
    const count = call.string('responseName', 'Freq');
    return count === undefined
      ? openDataset([], BASE_FRAME)
      : datasetWith(tableColumns(count, source.margins), { ...BASE_FRAME, rows: lengthOf(source) });
  }
  const known = source.classes !== undefined && classesOfPart(source) !== undefined;
  if (!known && call.name !== 'as.data.frame.matrix') return openDataset([], BASE_FRAME);
  const rows = rowCountOf(source);
  if (source.kind === 'matrix')
    return datasetWith(
      matrixColumns(source, style.factors, (at) => `V${at}`),
      { ...BASE_FRAME, rows },
    );
  const name = source.classes?.includes('ts') ? 'x' : writtenName(call.arg('x') as Arg, 'data.frame', 1);
  const shape = columnFrom(source, style.factors);
  // With `optional`, the column gets no name.
  return name === undefined || call.flag('optional', false) !== false
    ? openDataset([], { ...BASE_FRAME, rows }, shape)
    : dataset([{ name, shape }], { ...BASE_FRAME, rows });
}

function gridOf(call: Call): Dataset {
  const [first] = call.dots;
  const given = first && call.dots.length === 1 && !isKind(first.shape, 'vector') ? first.shape : undefined;
  const source = given ?? list(call.dots.map(({ name, shape }) => ({ name: name ?? '', shape })));
  if ((source.kind !== 'list' && source.kind !== 'dataset') || !source.fields.exact) return openDataset([], BASE_FRAME);
  const { entries } = asList(source).fields;
  // An empty grid keeps its strings.
  const isEmpty = entries.some(({ shape }) => lengthOf(shape)[1] === 0);
  const factors = isEmpty ? undefined : call.flag('stringsAsFactors', true);
  const columns = entries.map(({ name, shape }, i) => ({
    name: name || `Var${i + 1}`,
    shape:
      shape.kind === 'vector'
        ? columnFrom(withDistinct(partOf(shape), distinctOf(shape)), factors)
        : isKind(shape, 'vector', 'list', 'matrix', 'null')
          ? ANY_COLUMN
          : UNKNOWN_MEMBER,
  }));
  const rows = entries.length > 0 ? entries.map(({ shape }) => lengthOf(shape)).reduce(multiplyCounts) : ZERO;
  return dataset(columns, { ...BASE_FRAME, rows });
}

function asDataFrame(call: Call): Traced {
  const value = argument(call, 'x');
  const source = (value.arg && askedColumn(value.arg)) ?? value.shape;
  const convert = (shape: Shape): Traced => {
    const [table, result] = [seenAs(value, shape), convertedFrame(call, shape)];
    return shape.kind === 'dataset' || isTakenForTable(table)
      ? recast(call, { table, result })
      : tableFrom(call, table, result);
  };
  return source.kind === 'union' ? anyOf(call, source.options.map(convert)) : convert(source);
}

function expandGrid(call: Call): SideBySide {
  const grid = gridOf(call);
  const values = givenDots(call);
  const { exact, entries } = grid.fields;
  const fieldsAt = (at: number): Fields =>
    exact && entries.length === values.length ? exactFields(entries.slice(at, at + 1)) : grid.fields;
  return { blocks: values.map((value, at) => ({ value, fields: fieldsAt(at) })), keepsNames: true, layout: () => grid };
}

export default definePackage({
  rows: {
    'data.frame': row(
      makeTable,
      {
        signature: '..., *',
        wholeUnions: true,
        step: CREATE_STEP,
      },
      // Otherwise the columns of unnamed arguments keep empty names.
      (call) => (call.flag('fix.empty.names', true) ? dataFrame(call) : undefined),
    ),
    'as.data.frame as.data.frame.matrix': compound(
      {
        signature: 'x, row.names, optional:flag, ..., stringsAsFactors:flag, check.names:flag, col.names, responseName',
        wholeUnions: true,
        step: CONVERT_STEP,
      },
      asDataFrame,
    ),
    list2DF: compound({ signature: 'x, nrow', step: CREATE_STEP }, (call) => {
      const source = call.shape('x', list([]));
      const table = source.kind === 'list' ? datasetWith(source.fields, BASE_FRAME) : openDataset([], BASE_FRAME);
      return tableFrom(call, argument(call, 'x'), table);
    }),
    'expand.grid': row(makeTable, { signature: '...:not-null, *', wholeUnions: true, step: CREATE_STEP }, expandGrid),
  },
});
