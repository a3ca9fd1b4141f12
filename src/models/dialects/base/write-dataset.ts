/** Replacement in data frames, tibbles and data.tables. */
import {
  addUnknownFields,
  allDiffer,
  ANY_COLUMN,
  ANY_COUNT,
  asColumn,
  ATOMIC,
  certainNames,
  type Dataset,
  distinctOf,
  exactCount,
  exactNames,
  fieldShape,
  hasField,
  intervals,
  join,
  lengthOf,
  listOf,
  mapFields,
  mapOptions,
  mayBeKind,
  NULL,
  optionOf,
  removeUnknownFields,
  resized,
  type Shape,
  unknown,
  UNKNOWN_MEMBER,
  UNREACHABLE,
  vector,
  withDistinct,
  withoutNull,
  withSomeValues,
} from '../../../../lattice/index.js';
import { isCallTo, syntaxKey } from '../../../flowr/walk.js';
import { plural } from '../../../project/printable.js';
import type { Call } from '../../call.js';
import { insistOn, UnmetDemand } from '../../operations/demands.js';
import { inspect } from '../../operations/extract.js';
import { placeColumns } from '../../operations/pick-columns.js';
import { setCells, setColumn } from '../../operations/set-columns.js';
import { anyOf, givenDots, independent, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';
import {
  hasRepeats,
  mayBeDataTable,
  rowCountOf,
  withAnyCells,
  withColumns,
  withFields,
  withRows,
} from '../../shared/columns.js';
import { assumeAtomic, cellsOf, classesOfPart, isBare, itemOf, recycledItem } from '../../shared/items.js';
import { BASE_R, ungroupedIfLost } from './dialect.js';
import { failOnDimensions, wrongLength } from './failures.js';
import { readsWhatItWrites, replacedCode } from './filling.js';
import { pickedNames, withUniqueNames } from './read-dataset.js';
import { ALL, grownCount, mayPick, namesIn, pickedCount, positionsOf, type Subscript, within } from './subscript.js';
import { overwritten } from './write-vector.js';

/** A table without columns takes its rows from the first one. */
function readyForColumns(data: Dataset): Dataset {
  return lengthOf(data)[0] === 0 && data.rows[0] === 0 ? withRows(data, ANY_COUNT) : data;
}

/** A value that is shorter than the table is repeated with `rep`, which keeps only the classes of factors and times. */
function recycled(data: Dataset, value: Shape): Shape {
  return mapOptions(value, (option) =>
    option.kind === 'vector' && option.length[0] < data.rows[1] && classesOfPart(option) !== option.classes
      ? { ...option, classes: undefined }
      : option,
  );
}

/** A data.table unwraps a list of one vector. */
export function storedColumn(data: Dataset, value: Shape): Shape {
  const unwraps = data.flavor !== 'data.frame' && data.flavor !== 'tibble';
  return unwraps && value.kind !== 'unknown' && !isBare(value) && mayBeKind(value, 'list', 'dataset', 'matrix')
    ? unknown('a list stored in a data.table')
    : recycled(data, value);
}

/** A data.table converts a single value to the type of the column that it fills. */
function filling(data: Dataset, old: Shape | undefined, value: Shape): Shape {
  const converts = old && mayBeDataTable(data) && value.kind !== 'null' && lengthOf(value)[0] <= 1;
  return converts ? join(withAnyCells(old), value) : value;
}

function fitsRows(call: Call, data: Dataset, value: Shape): UnmetDemand | undefined {
  const [rows, given] = [exactCount(data.rows), exactCount(rowCountOf(value))];
  if (value.kind !== 'vector' || rows === undefined || given === undefined || given === rows) return undefined;
  const fits =
    data.flavor === 'tibble'
      ? given === 1
      : data.flavor === 'data.frame'
        ? given > 0 && given < rows && rows % given === 0
        : given === 0 || rows === 0 || rows % given === 0;
  return fits ? undefined : wrongLength(call, given, `data with ${plural(rows, 'row')}`);
}

/** `d$name <- value`, which `fills` a data.table's column, or `d[["name"]] <- value`, which replaces it. */
export function writeColumn(call: Call, table: Table, name: string, value: Traced, fills = false): Table {
  const data = table.shape;
  insistOn(fitsRows(call, data, value.shape));
  const old = fills && hasField(data.fields, name) !== false ? fieldShape(data.fields, name) : undefined;
  const stored = seenAs(value, filling(data, old, storedColumn(data, value.shape)));
  return setColumn(call, { table: seenAs(table, readyForColumns(data)), dialect: BASE_R, name, value: stored });
}

/** The positions or names of the columns that are written, in order, where they are known. */
function targetsOf(data: Dataset, index: Subscript): readonly (string | number)[] | undefined {
  const names = namesIn(index);
  const positions = !names && data.fields.exact ? positionsOf(index, lengthOf(data), undefined) : undefined;
  return names ?? (positions && within(positions, data.fields.entries.length) ? positions : undefined);
}

type Rewrite = (old: Shape | undefined, nth: number | undefined) => Shape;

/** Gives each column that `index` picks the shape that `rewrite` makes of it; NULL removes it. If they surely `exist`, none is added. */
export function rewriteColumns(data: Dataset, index: Subscript, rewrite: Rewrite, exist = false): Dataset {
  const targets = targetsOf(data, index);
  if (targets) {
    const names = targets.map((target) =>
      typeof target === 'string' ? target : (data.fields.entries[target]?.name ?? ''),
    );
    const ambiguous = data.fields.exact && hasRepeats(data.fields);
    if (!ambiguous && !names.includes('')) {
      const old = (name: string): Shape | undefined =>
        hasField(data.fields, name) === false ? undefined : fieldShape(data.fields, name);
      return ungroupedIfLost(
        withColumns(
          data,
          names.map((name, nth) => ({ name, shape: rewrite(old(name), nth) })),
        ),
      );
    }
  }
  const fresh = rewrite(undefined, undefined);
  const picks = (name: string | undefined): boolean => name === undefined || mayPick(index, name);
  let fields = mapFields(data.fields, (old, name) => {
    const written = picks(name) ? asColumn(withoutNull(rewrite(old, undefined))) : old;
    return index.kind === 'all' && fresh.kind !== 'null' ? written : join(old, written);
  });
  const adds =
    index.kind !== 'all' && index.kind !== 'bool' && grownCount(index, lengthOf(data))[1] > lengthOf(data)[0];
  const excludes = index.kind === 'number' && index.values?.every((value) => Number(value) <= 0);
  if (adds && !exist && !excludes && fresh.kind !== 'null')
    fields = addUnknownFields(fields, asColumn(withoutNull(fresh)));
  if (optionOf(fresh, 'null')) fields = removeUnknownFields(fields, picks);
  return ungroupedIfLost(withFields(data, fields));
}

/** Unlike `$<-`, the brackets make a data frame's names unique when they add a column. */
function withNamesRepaired(call: Call, before: Dataset, table: Table): Table {
  const after = table.shape;
  if (!before.fields.exact || before.flavor === 'tibble') return table;
  const names = certainNames(before.fields);
  if (lengthOf(after)[1] <= names.length || allDiffer(names)) return table;
  const result =
    after.flavor === 'data.frame' && after.fields.exact
      ? withUniqueNames(after)
      : withFields(after, addUnknownFields(after.fields, ANY_COLUMN));
  return placeColumns(call, { table, result, origins: () => exactNames(after.fields), renames: true });
}

function replaceColumnAt(call: Call, table: Table, index: Subscript, value: Traced): Table {
  const data = table.shape;
  if (index.length[0] > 1) {
    const result = withFields(
      data,
      mapFields(data.fields, () => UNKNOWN_MEMBER),
    );
    return setCells(call, { table, columns: () => undefined, value, result });
  }
  const [name] = namesIn(index) ?? [];
  if (name !== undefined) return writeColumn(call, table, name, value);
  insistOn(fitsRows(call, data, value.shape));
  const result = rewriteColumns(readyForColumns(data), index, () => storedColumn(data, value.shape));
  return setCells(call, { table, columns: () => pickedNames(data, index), value, result });
}

/** `d[[j]] <- value`. */
export const writeColumnAt = (call: Call, table: Table, index: Subscript, value: Traced): Table =>
  withNamesRepaired(call, table.shape, replaceColumnAt(call, table, index, value));

/** A vector must fill the cells of one column of a data frame a whole number of times. */
function fitsCells(
  call: Call,
  data: Dataset,
  rows: Subscript,
  columns: Subscript,
  value: Shape,
): UnmetDemand | undefined {
  const single = exactCount(columns.length) === 1 && (columns.kind === 'string' || columns.positive);
  if (!single || data.flavor !== 'data.frame' || value.kind !== 'vector' || !isClassless(value)) return undefined;
  const [needed, given] = [exactCount(pickedCount(rows, data.rows)), exactCount(value.length)];
  return needed && given && needed % given !== 0 && (rows.kind !== 'all' || given < needed)
    ? wrongLength(call, given, plural(needed, 'row'))
    : undefined;
}

/** `d[is.na(d)] <- 0` changes each column by its own gaps, so that the index adds nothing but its size. */
function marksOwnGaps(call: Call): boolean {
  const [target, index] = [replacedCode(call), call.dots[0]?.code?.expr];
  const tested = isCallTo(index, 'is.na') ? index.args[0]?.value : undefined;
  return !!target && !!tested && syntaxKey(tested) === syntaxKey(target) && lengthOf(call.shape('value'))[1] === 1;
}

/** The cells in some rows of some columns. The first index in the dots chooses the rows. */
function replaceCells(call: Call, table: Table, rows: Subscript, columns: Subscript, value: Traced): Table {
  const data = table.shape;
  const plan = { table, value, columns: () => pickedNames(data, columns) };
  if (rows.kind === 'all') {
    // A list of bounded length shows that it may be empty, which removes the columns.
    const [fewest, most] = lengthOf(value.shape);
    const mayEmpty = columns.kind === 'all' && value.shape.kind === 'list' && fewest === 0 && most < Infinity;
    const share = (nth?: number): Shape => join(shareOf(value.shape, nth), mayEmpty ? NULL : UNREACHABLE);
    const result = rewriteColumns(
      columns.kind === 'all' ? data : readyForColumns(data),
      columns,
      (old, nth) => filling(data, old, withSomeValues(asColumnValues(share(nth)))),
      !mayBeDataTable(data) && readsWhatItWrites(call),
    );
    return setCells(call, { ...plan, result });
  }
  const grows = rows.kind !== 'bool' && !isCallTo(call.dots[0]?.code?.expr, 'which');
  const reached = rows.kind === 'bool' || data.flavor === 'data.table' ? data.rows : grownCount(rows, data.rows);
  // A data.table never gains rows in this way.
  const count = mayBeDataTable(data) ? intervals.join(data.rows, reached) : reached;
  const grown = withRows(grows && count[1] > data.rows[0] ? withSomeValues(data) : data, count);
  const result = rewriteColumns(grown, columns, (old, nth) => partlyReplaced(old, shareOf(value.shape, nth)));
  const index = givenDots(call).slice(0, 1);
  const where =
    call.traces && marksOwnGaps(call)
      ? index.map((marks) => inspect(call, { table: marks, cells: [], ignoresNames: true, result: marks.shape }))
      : index;
  return setCells(call, { ...plan, where, grows, result });
}

/** `d[...] <- value`. */
export function writeCells(call: Call, table: Table, indices: readonly Subscript[], value: Traced): Traced {
  const data = table.shape;
  const [first = ALL, second] = indices;
  if (indices.length > 2) return independent(failOnDimensions(call, data, indices.length));
  insistOn(fitsCells(call, data, second ? first : ALL, second ?? first, value.shape));
  const write = (rows: Subscript, columns: Subscript): Table =>
    withNamesRepaired(call, data, replaceCells(call, table, rows, columns, value));
  if (second) return write(first, second);
  const cells = (): Table => write({ ...first, kind: 'bool' }, ALL);
  if (first.matrix) return cells();
  const mayPickRows =
    first.kind !== 'all' && (data.flavor === 'data.table' || (!data.flavor && first.kind !== 'string'));
  return mayPickRows || first.matrix === undefined ? anyOf(call, [write(ALL, first), cells()]) : write(ALL, first);
}

/** Constants count as the values of a column, of which each written column may get only some. */
const asColumnValues = (value: Shape): Shape => mapOptions(value, (option) => withDistinct(option, distinctOf(option)));

/** What the `nth` of the written columns gets: a list or a table gives each its own. */
function shareOf(value: Shape, nth: number | undefined): Shape {
  return mapOptions(assumeAtomic(value), (option) => {
    if (option.kind === 'matrix') return join(option, cellsOf(option));
    if (option.kind === 'vector') return isClassless(option) ? option : join(option, vector('any'));
    if (option.kind === 'null') return option;
    const item = nth === undefined ? undefined : recycledItem(option, nth);
    return item ?? (lengthOf(option)[1] === 0 ? NULL : itemOf(option));
  });
}

/** A column after some of its rows are replaced. A value that is not known is taken not to be a list. */
function partlyReplaced(old: Shape | undefined, value: Shape): Shape {
  const given = optionOf(value, 'vector') ?? ATOMIC;
  if (!old)
    return given.element === 'factor' || given.element === 'date' || !isClassless(given)
      ? ATOMIC
      : join(resized(given), vector('bool'));
  return mapOptions(old, (option) => {
    if (option.kind !== 'vector') return option.kind === 'list' ? listOf() : unknown('a column of several columns');
    // Tibbles and data.tables may convert the value instead of the column, and no row may be picked.
    const promoted = overwritten(option, given);
    return promoted.element === option.element ? promoted : join(option, vector('any'));
  });
}
