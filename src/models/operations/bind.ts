/** Operations that put tables on top of each other, and columns side by side. */
import {
  allSources,
  ANY_DATASET,
  anyField,
  certainNames,
  columnSources,
  concatenated,
  type Dataset,
  type Dependence,
  dependenceOn,
  type Distinct,
  distinctOf,
  exactCount,
  exactNames,
  type Fields,
  groupBy,
  hasField,
  INDEPENDENT,
  indirectly,
  type Interval,
  isClosed,
  isKind,
  listedNames,
  MAX_STACKED_IN_TURN,
  mixtureOf,
  type Names,
  narrowedTo,
  NO_SOURCES,
  optionOf,
  optionsOf,
  type Shape,
  someOf,
  type Sources,
  uniteDependences,
  uniteSources,
  withMergedSources,
  withOtherValues,
  withoutNull,
  withRowsChosenBy,
} from '../../../lattice/index.js';
import type { Arg, Call } from '../call.js';
import { sureColumn, withColumnValues } from '../shared/distinct.js';
import { assumeAtomic, itemsOf } from '../shared/items.js';
import { allKnown } from '../shared/text.js';
import { hasColumns, haveOneType, UnmetDemand } from './demands.js';
import { itemAt } from './members.js';
import { operation, type Operation } from './operation.js';
import { independent, isTakenForTable, ownDependence, sourcesOf, type Table, type Traced } from './traced.js';

export function differingSizes(call: Call, noun: string, sizes: readonly number[], subject?: Arg): UnmetDemand {
  const message = `the arguments of \`${call.name}\` have differing numbers of ${noun}s: ${[...new Set(sizes)].join(', ')}`;
  return new UnmetDemand('non-conformable', message, { subject });
}

export interface Stacking {
  /** Tables. Any other value, such as a vector or a list of tables, may fill any column. */
  readonly parts: readonly Traced[];
  /** What the result depends on, where that is known better than the parts are. */
  readonly origins?: readonly Traced[];
  /** Columns are matched by name, and otherwise by position; `undefined` when it may be either. */
  readonly byName: boolean | undefined;
  /** Missing columns are filled in, so that names surely decide. */
  readonly fills?: boolean;
  /** Those of the parts that must have the same columns. */
  readonly alike?: readonly Table[];
  /** Columns of one name are stacked without conversion. */
  readonly typed?: boolean;
  /** The stacked table in the dialect's order of columns and with its classes. */
  readonly layout: () => Shape;
}

function haveSameColumns({ alike = [], byName }: Stacking, call: Call): UnmetDemand | undefined {
  const [first, ...others] = alike;
  const columns = first && exactNames(first.shape.fields);
  if (!first || !columns?.length) return undefined;
  for (const { shape, arg } of others) {
    const names = exactNames(shape.fields);
    if (!names?.length) continue;
    if (names.length !== columns.length) return differingSizes(call, 'column', [columns.length, names.length], arg);
    const unmatched = byName ? hasColumns(first, names) : undefined;
    if (unmatched) return unmatched;
  }
  return undefined;
}

function haveSameTypes({ parts, typed }: Stacking): UnmetDemand | undefined {
  if (!typed) return undefined;
  const tables = parts.flatMap(({ shape, arg }) =>
    (shape.kind === 'list' ? (itemsOf(shape) ?? []) : [shape]).map((table) => ({ table, arg })),
  );
  const columns = tables.flatMap(({ table, arg }, at) =>
    (table.kind === 'dataset' ? table.fields.entries : [])
      .filter(({ optional }) => !optional)
      .map(({ name, shape }) => ({ name, shape, arg, label: `\`${name}\` of table ${at + 1}` })),
  );
  return [...groupBy(columns, ({ name }) => name).values()].map((alike) => haveOneType(alike, 'stacked')).find(Boolean);
}

const columnNamesOf = ({ shape }: Traced): Names | undefined =>
  shape.kind === 'dataset' ? exactNames(shape.fields) : undefined;

const isUnnamed = (list: Shape): boolean =>
  list.kind === 'list' && listedNames(list.fields).every((name) => name === '');

/** What a part gives to the columns of the result, which has these names. */
function stackedPart(part: Traced, byName: boolean | undefined, names: Names | undefined): Dependence {
  const { shape, from } = part;
  const item = shape.kind === 'list' ? anyField(shape.fields) : undefined;
  const isListed = item && (item.kind === 'unknown' ? byName && isUnnamed(shape) : isKind(item, 'dataset', 'null'));
  if (item && isListed) {
    const table = {
      shape: item.kind === 'unknown' ? ANY_DATASET : withoutNull(item),
      from: dependenceOn(itemAt(part)),
    };
    // Tables that all have the same columns are stacked alike by name and by position.
    return withRowsChosenBy(stackedPart(table, byName, byName === undefined ? columnNamesOf(table) : names), from.rows);
  }

  if (byName && isTakenForTable(part)) return from;
  // The cells of a list may be tables, and so decide the rows.
  if (!isKind(shape, 'dataset', 'vector', 'matrix', 'null')) return mixtureOf(sourcesOf(part));
  if (byName && isKind(shape, 'dataset', 'null')) return ownDependence(part);
  const own = columnNamesOf(part);
  if (!own || own.length !== names?.length) return { ...INDEPENDENT, rest: sourcesOf(part), rows: from.rows };
  const placed = own.map((name, at) => [names[at] ?? name, columnSources(from, name)] as const);
  const byPosition = withMergedSources({ ...INDEPENDENT, rows: from.rows }, placed);
  return byName === false ? byPosition : uniteDependences([byPosition, ownDependence(part)]);
}

interface Layer {
  readonly table: Dataset;
  /** It is there exactly once. */
  readonly sure: boolean;
}

/** The tables in a part, in order; `undefined` if it may hold anything else. */
function layersOf(shape: Shape, sure = true): readonly Layer[] | undefined {
  if (shape.kind === 'dataset') return [{ table: shape, sure }];
  if (shape.kind === 'unknown') return undefined;
  if (shape.kind === 'null' || shape.kind === 'unreachable') return [];
  if (shape.kind === 'union') return allKnown(optionsOf(shape).map((option) => layersOf(option, false)))?.flat();
  if (shape.kind !== 'list') return undefined;
  const { fields } = shape;
  if (!fields.exact) return layersOf(anyField(fields), false);
  return allKnown(fields.entries.map((entry) => layersOf(entry.shape, sure)))?.flat();
}

const GAPS: Distinct = { values: [null], occur: 'in order', shown: true };

/** Each column has the values of all the tables, where it has one type in them. */
function stackedValues({ parts, byName, layout }: Stacking, call: Call): Shape {
  const result = withOtherValues(layout());
  // A column that tells the source takes the place of another.
  const isPlain = byName && !call.args.some(({ name }) => name === '.id' || name === 'idcol' || name === 'names_to');
  const layers = isPlain ? allKnown(parts.map(({ shape }) => layersOf(shape)))?.flat() : undefined;
  if (result.kind !== 'dataset' || !layers?.length || layers.length > MAX_STACKED_IN_TURN) return result;
  return withColumnValues(result, (name, column) => {
    const valuesIn = ({ table, sure }: Layer): Distinct | undefined => {
      const own = sureColumn(table, name);
      const isAlike = own?.kind === 'vector' && own.element === optionOf(column, 'vector')?.element;
      const values = hasField(table.fields, name) === false ? GAPS : isAlike ? distinctOf(own) : undefined;
      return values && !(sure && table.rows[0] > 0) ? someOf(values) : values;
    };
    const each = allKnown(layers.map(valuesIn));
    return each && layers.some(({ table }) => hasField(table.fields, name)) ? concatenated(each) : undefined;
  });
}

export const stackTables = operation<Stacking, Shape>({
  step: 'data-bind',
  demands: (plan, call) => [haveSameColumns(plan, call), haveSameTypes(plan)],
  shape: stackedValues,
  dependence({ parts, origins = parts, byName, fills }, shape) {
    const names = columnNamesOf(independent(shape));
    return uniteDependences(origins.map((part) => stackedPart(part, fills === true || byName, names)));
  },
});

/** A value that becomes one column or several. */
export interface Block {
  readonly value: Traced;
  /** Its columns, under the names that they have before any repair. */
  readonly fields: Fields;
  /** Absent if they need not fit those of the others. */
  readonly rows?: Interval;
}

export interface SideBySide {
  readonly blocks: readonly Block[];
  /** A shorter block must have a `single` row, or fit a `whole` number of times. Absent if any will do. */
  readonly recycles?: 'single' | 'whole';
  /** No name is repaired, not even one that is repeated. */
  readonly keepsNames?: boolean;
  /** The table. If its columns are known exactly, they are those of the blocks in their order. */
  readonly layout: () => Dataset;
}

function rowsFit({ blocks, recycles }: SideBySide, call: Call): UnmetDemand | undefined {
  const sizes = blocks.map(({ rows }) => rows && exactCount(rows));
  if (!recycles || !sizes.every((size): size is number => Boolean(size))) return undefined;
  const most = sizes.reduce((a, b) => Math.max(a, b), 0);
  const odd = sizes.findIndex((size) => (recycles === 'whole' ? most % size !== 0 : size !== 1 && size !== most));
  return odd < 0 ? undefined : differingSizes(call, 'row', sizes, blocks[odd]?.value.arg);
}

/** The sources of each of a block's columns, whose number is known. */
function blockColumns({ value, fields }: Block): Sources[] {
  const own = columnNamesOf(value);
  return own?.length === fields.entries.length
    ? own.map((name) => columnSources(value.from, name))
    : fields.entries.map(() => sourcesOf(value));
}

/** A block's columns, found by the names that it gives them. */
function blockByName(block: Block): Dependence {
  const { value, fields } = block;
  if (optionOf(value.shape, 'dataset')?.fields === fields) return ownDependence(value);
  const sources = fields.exact ? blockColumns(block) : [];
  const named = fields.entries.map(({ name }, at) => [name, sources[at] ?? sourcesOf(value)] as const);
  return withMergedSources({ ...INDEPENDENT, rest: isClosed(fields) ? NO_SOURCES : sourcesOf(value) }, named);
}

function sideBySide({ blocks, keepsNames }: SideBySide, result: Dataset): Dependence {
  const rows = uniteSources(
    blocks.map(({ value }) =>
      // The members of a list may be columns, whose lengths then decide.
      isKind(assumeAtomic(value.shape), 'dataset', 'vector', 'matrix', 'null')
        ? value.from.rows
        : indirectly(sourcesOf(value)),
    ),
  );
  const names = exactNames(result.fields);
  const placed = blocks.every(({ fields }) => fields.exact) ? blocks.flatMap(blockColumns) : undefined;
  if (names && placed?.length === names.length)
    return withMergedSources(
      { ...INDEPENDENT, rows },
      names.map((name, at) => [name, placed[at] ?? NO_SOURCES]),
    );
  const byName = { ...uniteDependences(blocks.map(blockByName)), rows };
  if (keepsNames) return byName;
  // A repair may give any other name to any column.
  const kept = certainNames(result.fields).filter((name) => blocks.some(({ fields }) => hasField(fields, name)));
  return { ...narrowedTo(byName, kept), rest: allSources(byName) };
}

const placing = (step: 'data-bind' | 'data-create'): Operation<SideBySide> =>
  operation<SideBySide>({
    step,
    demands: (plan, call) => [rowsFit(plan, call)],
    shape: ({ layout }) => layout(),
    dependence: sideBySide,
  });

export const bindColumns = placing('data-bind');
export const makeTable = placing('data-create');
