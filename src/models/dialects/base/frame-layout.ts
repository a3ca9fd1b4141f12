/** The columns that the arguments of `data.frame()`, `data.table()` and `cbind()` become. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  anyField,
  ATOMIC,
  type Dataset,
  datasetWith,
  distinctOf,
  exactCount,
  exactFields,
  exactNames,
  type Fields,
  type Flavor,
  type Interval,
  intervals,
  lengthOf,
  type List,
  listOf,
  looseFields,
  mapFields,
  type Matrix,
  MAX_LISTED,
  type Names,
  NO_FIELDS,
  openDataset,
  type Option,
  optionOf,
  optionsOf,
  orNull,
  records,
  type Shape,
  type Vector,
  vector,
  withDistinct,
  withoutNull,
  ZERO,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Arg, Call } from '../../call.js';
import { makeTable, type SideBySide } from '../../operations/bind.js';
import { given, type Table, type Traced } from '../../operations/traced.js';
import {
  concatFields,
  longestCount,
  recycledCount,
  renameFields,
  rowCountOf,
  withFieldNames,
} from '../../shared/columns.js';
import { assumeAtomic, cellsOf, classesOfPart, itemOf } from '../../shared/items.js';
import { makeName, makeUniqueNames } from '../../shared/names.js';
import { deparsed, substituted } from './deparse.js';
import { plainRowsOf } from './requirements.js';

export const BASE_FRAME = { flavor: 'data.frame' } as const;

export interface FrameStyle {
  readonly flavor: Flavor;
  /** Whether strings become factors. */
  readonly factors: boolean | undefined;
  readonly checkNames: boolean | undefined;
}

/** The columns and rows that one argument brings. */
interface Columns {
  readonly fields: Fields;
  readonly rows: Interval;
}

const UNKNOWN_BLOCK: Columns = { fields: looseFields([], ANY_COLUMN), rows: ANY_COUNT };

/** The column that a vector becomes. */
export function columnFrom(value: Vector, factors: boolean | undefined): Shape {
  const plain = value.classes?.includes('ts') ? { ...value, classes: undefined } : value;
  if (value.element !== 'string' || factors === false) return plain;
  return factors ? withDistinct(vector('factor'), distinctOf(value)) : ATOMIC;
}

/** A matrix's columns; `nameAt` names those that have no name. */
export function matrixColumns(
  source: Matrix,
  factors: boolean | undefined,
  nameAt: (position: number) => string,
): Fields {
  const cells = cellsOf(source);
  const column = cells.kind === 'vector' ? columnFrom(cells, factors) : cells;
  const count =
    source.dims?.length === 2 ? source.columnNames?.length || exactCount(source.dims[1] as Interval) : undefined;
  const narrow = (source.dims?.[1]?.[1] ?? Infinity) < Infinity && (source.dims?.[1]?.[0] ?? 0) <= 1;
  if (count === undefined || count > MAX_LISTED || !source.columnNames)
    return looseFields([], narrow ? column : ANY_COLUMN);
  const { columnNames } = source;
  return exactFields(
    Array.from({ length: count }, (_, i) => ({ name: columnNames[i] || nameAt(i + 1), shape: column })),
  );
}

/** The name that an argument's code gives its column. */
export function writtenName(arg: Arg, flavor: Flavor, position: number): string | undefined {
  const expr = substituted(arg);
  if (flavor === 'data.table') return expr && (expr.kind === 'name' ? expr.name : `V${position}`);
  return deparsed(expr);
}

/** The columns of an argument that holds several get its name in front, if it has one. */
function prefixed(fields: Fields, name: string | undefined): Fields {
  if (!name) return fields;
  if (!fields.exact) return looseFields([], anyField(fields));
  return fields.entries.length === 1 ? fields : renameFields(fields, (inner) => `${name}.${inner}`);
}

function matrixBlock(source: Matrix, arg: Arg, style: FrameStyle, written: string | undefined): Fields {
  const single = exactCount(source.dims?.[1] ?? ANY_COUNT) === 1;
  if (style.flavor === 'data.table') {
    return source.columnNames?.length && !single
      ? prefixed(
          matrixColumns(source, style.factors, (at) => `V${at}`),
          arg.name,
        )
      : looseFields([], cellsOf(source));
  }
  if (single && source.columnNames?.length === 0) {
    const name = arg.name || written;
    return name === undefined ? looseFields([], ANY_COLUMN) : matrixColumns(source, style.factors, () => name);
  }
  const numbered = source.columnNames?.length === 0 ? '' : 'V';
  return prefixed(
    matrixColumns(source, style.factors, (at) => `${numbered}${at}`),
    arg.name,
  );
}

/** A contingency table in long form. */
export function tableColumns(count: string, margins?: Names): Fields {
  const counts = { name: count, shape: vector('number') };
  // A margin without levels shifts the names, and leaves NULL under the next one.
  if (!margins) return looseFields([counts], orNull(ATOMIC));
  return checkedNames(
    exactFields([...margins.map((name, at) => ({ name: name || `Var${at + 1}`, shape: ATOMIC })), counts]),
    true,
  );
}

export const isTable = (source: Vector | Matrix): boolean => source.classes?.includes('table') === true;

function blockOf(source: Option, arg: Arg, style: FrameStyle, position: number): Columns {
  const written = writtenName(arg, style.flavor, position);
  const single = (shape: Shape): Fields => {
    const name = arg.name || written;
    return name === undefined ? looseFields([], shape) : exactFields([{ name, shape }]);
  };
  const rows = rowCountOf(source);
  switch (source.kind) {
    case 'null':
      return { fields: NO_FIELDS, rows: ZERO };
    case 'vector':
      if (isTable(source)) return tableBlock(source, arg.name, style);
      return { fields: single(columnFrom(source, style.factors)), rows };
    case 'matrix':
      if (isTable(source) && style.flavor !== 'data.table') return tableBlock(source, arg.name, style);
      if (classesOfPart(source)?.length !== 0 && source.classes) return UNKNOWN_BLOCK;
      return { fields: matrixBlock(source, arg, style, written), rows };
    case 'dataset':
      return style.flavor === 'data.table' && arg.name && lengthOf(source)[0] < 2
        ? UNKNOWN_BLOCK
        : { fields: prefixed(source.fields, arg.name), rows };
    case 'list': {
      if (style.flavor === 'data.table')
        return { fields: single(source.length[0] > 0 ? source : listOf(orNull(itemOf(source)))), rows };
      const inner = frameOfList(source, { ...style, checkNames: false });
      return { fields: prefixed(inner.fields, arg.name), rows: inner.rows };
    }
    case 'object':
      // A POSIXlt becomes a POSIXct.
      return style.flavor === 'data.frame' && source.classes?.[0] === 'POSIXlt'
        ? { fields: single(vector('date')), rows: ANY_COUNT }
        : UNKNOWN_BLOCK;
    default:
      return UNKNOWN_BLOCK;
  }
}

/** `data.frame` fails on NULL beside a column with rows; a column that is asked for by name is taken to exist. */
function givenValue(arg: Arg, hasRows: boolean): Shape {
  const shape = assumeAtomic(arg.shape);
  const asked = optionOf(shape, 'vector')?.element === 'any' && isCallTo(arg.code?.expr, '$', '[[', '[');
  return shape.kind === 'union' && (hasRows || asked) ? withoutNull(shape) : shape;
}

function argumentBlock(arg: Arg, style: FrameStyle, position: number, hasRows: boolean): Columns {
  const shape = givenValue(arg, hasRows);
  if (shape.kind === 'unknown' || shape.kind === 'unreachable')
    return {
      ...UNKNOWN_BLOCK,
      fields: arg.name
        ? looseFields([{ name: arg.name, shape: ANY_COLUMN, optional: true }], ANY_COLUMN)
        : UNKNOWN_BLOCK.fields,
    };
  if (isCallTo(arg.code?.expr, 'I') && arg.name)
    return { fields: exactFields([{ name: arg.name, shape }]), rows: rowCountOf(shape) };
  return optionsOf(shape)
    .map((option) => blockOf(option, arg, style, position))
    .reduce((a, b) => ({ fields: records.join(a.fields, b.fields), rows: intervals.join(a.rows, b.rows) }));
}

export function checkedNames(fields: Fields, check: boolean | undefined): Fields {
  if (check === false) return fields;
  const names = exactNames(fields);
  const checked = names ? withFieldNames(fields, makeUniqueNames(names)) : renameFields(fields, makeName);
  return check ? checked : records.join(fields, checked);
}

function argumentBlocks(args: readonly Arg[], style: FrameStyle): Columns[] {
  const hasRows =
    style.flavor === 'data.frame' && args.some(({ shape }) => shape.kind === 'vector' && shape.length[0] > 0);
  return args.map((arg, i) => argumentBlock(arg, style, i + 1, hasRows));
}

function assembled(blocks: readonly Columns[], style: FrameStyle): Dataset {
  const fields = checkedNames(concatFields(blocks.map((block) => block.fields)), style.checkNames);
  const counts = blocks.map((block) => block.rows);
  return datasetWith(fields, {
    flavor: style.flavor,
    rows: style.flavor === 'data.table' ? recycledCount(counts) : longestCount(counts),
  });
}

/** The table that `data.frame(...)` or `data.table(...)` makes of these arguments. */
export const frameOf = (args: readonly Arg[], style: FrameStyle): Dataset =>
  assembled(
    argumentBlocks(
      args.filter((arg) => !arg.empty),
      style,
    ),
    style,
  );

export function frameOfList(source: List, style: FrameStyle): Dataset {
  if (source.fields.exact) return frameOf(source.fields.entries, style);
  const item = assumeAtomic(itemOf(source));
  if (item.kind !== 'vector') return openDataset([], { flavor: style.flavor });
  const fields = mapFields(source.fields, (member) => columnFrom(optionOf(member, 'vector') ?? ATOMIC, style.factors));
  return datasetWith(checkedNames(fields, style.checkNames), { flavor: style.flavor });
}

export const plainFrame = (data: Dataset): Dataset => datasetWith(data.fields, { ...BASE_FRAME, rows: data.rows });

/** The same, as a plan for `makeTable` or `bindColumns`. */
export function framePlan(call: Call, dots: readonly Arg[], style: FrameStyle): SideBySide {
  const args = dots.filter((arg) => !arg.empty);
  const columns = argumentBlocks(args, style);
  return {
    blocks: args.map((arg, at) => ({
      value: given(call, arg, arg.shape),
      fields: (columns[at] as Columns).fields,
      rows: plainRowsOf(arg.shape),
    })),
    recycles: style.flavor === 'data.frame' ? 'whole' : undefined,
    keepsNames: style.checkNames === false,
    layout: () => assembled(columns, style),
  };
}

/** A table whose columns all come from one value. */
export const tableFrom = (call: Call, value: Traced, table: Dataset): Table =>
  makeTable(call, { blocks: [{ value, fields: table.fields }], keepsNames: true, layout: () => table });

function tableBlock(source: Vector | Matrix, name: string | undefined, { flavor }: FrameStyle): Columns {
  const rows = lengthOf(source);
  if (flavor === 'data.table') return name ? UNKNOWN_BLOCK : { fields: tableColumns('N'), rows };
  return { fields: prefixed(tableColumns('Freq', source.margins), name), rows };
}

/** A column of which nothing is known but that the code asks for it is taken to be there, and plain (assumption A6). */
export function askedColumn({ shape, code }: Arg): Vector | undefined {
  const column = assumeAtomic(shape.kind === 'union' ? withoutNull(shape) : shape);
  const isAsked = column.kind === 'vector' && column.element === 'any' && isCallTo(code?.expr, '$', '[[');
  return isAsked ? { ...column, classes: column.classes ?? [] } : undefined;
}
