/** Runs the `name = expression` arguments of `mutate()`, `summarise()` and `tibble()` in turn. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  datasetWith,
  type Fields,
  fieldShape,
  hasField,
  type Interval,
  intervals,
  isClosed,
  loosen,
  MAX_ITEMS,
  mayBeKind,
  NO_FIELDS,
  resized,
  ROWS,
  type Shape,
  source,
  type Sources,
  uniteSources,
  WidthMeter,
  withRowsChosenBy,
} from '../../../../../lattice/index.js';
import type { Call } from '../../../call.js';
import { requireColumns } from '../../../operations/demands.js';
import { setColumn, setColumns } from '../../../operations/set-columns.js';
import { independent, seenAs, sourcesOf, type Table, type Traced } from '../../../operations/traced.js';
import { rowCountOf } from '../../../shared/columns.js';
import { isRowwise } from '../tables.js';
import { computedIn, TIDY } from '../verbs.js';
import { isPronounAccess } from './deparse.js';
import { automaticName, type Dot } from './injection.js';

export type Size = Interval | undefined;

export interface Definitions {
  /** The table afterwards. */
  readonly table: Table;
  /** Those that the arguments define, in the order of their first mention. */
  readonly defined: Fields;
  /** The size of each value; `undefined` for one about which nothing is known. */
  readonly sizes: readonly Size[];
}

/** The size to which values are recycled: only those of size one stretch. */
export function commonSize(given: readonly Size[]): Interval {
  const sizes = given.map((size) => size ?? ANY_COUNT);
  const fixed = sizes.find(([min, max]) => min > 1 || max < 1);
  return fixed ?? sizes.reduce((a, b) => intervals.join(a, b), [1, 1]);
}

/** The name in an unnamed argument that is only `x` or `.data$x`. */
function bareName(call: Call, { name, open, operand }: Dot): string | undefined {
  const expr = name === undefined && !open ? operand.code?.expr : undefined;
  return expr && (expr.kind === 'name' || isPronounAccess(expr, '.data')) ? automaticName(call, operand) : undefined;
}

/** The same, if it can be nothing but a column. */
function mentionedColumn(call: Call, dot: Dot, options: DefinitionOptions): string | undefined {
  const name = bareName(call, dot);
  const { code } = dot.operand;
  if (name === undefined || options.namesAreColumns || code?.expr.kind !== 'name') return name;
  return options.fromScratch || call.isAssigned(name, code.scope) ? undefined : name;
}

function existingColumn(call: Call, dot: Dot, fields: Fields): Shape | undefined {
  const name = bareName(call, dot);
  return name !== undefined && hasField(fields, name) ? fieldShape(fields, name) : undefined;
}

interface AssignmentOptions {
  /** The argument only names a column that is there. */
  readonly isColumn: boolean;
  readonly fills?: boolean;
}

/** Without a name, a table gives all of its columns, and anything else is named after its code. */
function assigned(call: Call, table: Table, dot: Dot, value: Traced, options: AssignmentOptions): Table {
  const { shape } = value;
  const set = (name: string | undefined, column = value): Table =>
    setColumn(call, { table, dialect: TIDY, name, value: column, fills: options.fills && dot.open !== 'count' });
  if (dot.name !== undefined || dot.open) return set(dot.name);
  if (shape.kind === 'null') return table;
  if (shape.kind === 'dataset' && !options.isColumn) {
    return setColumns(call, { table, dialect: TIDY, values: seenAs(value, shape), fills: options.fills });
  }
  if (!options.isColumn && mayBeKind(shape, 'dataset')) return set(undefined, seenAs(value, ANY_COLUMN));
  return set(automaticName(call, dot.operand));
}

/** What decides the size of a value: not the cells of its own code's result. */
function sizeSources(value: Traced, { operand: { code } }: Dot): Sources {
  return uniteSources(
    [...sourcesOf(value).keys()].map(({ input, part }) => source(input, input === code ? ROWS : part)),
  );
}

export interface DefinitionOptions {
  /** Each column has a size of its own, as in a summary. */
  readonly ownSizes?: boolean;
  /** Each value must have one element, or one for each row. */
  readonly fills?: boolean;
  /** A bare name must be a column, whatever variables there are. */
  readonly namesAreColumns?: boolean;
  /** There is no table yet, so a name that is not found is a missing variable and no missing column. */
  readonly fromScratch?: boolean;
}

const BLANK = datasetWith(NO_FIELDS);

export function defineColumns(
  call: Call,
  input: Table,
  dots: readonly Dot[],
  options: DefinitionOptions = {},
): Definitions {
  const data = input.shape;
  let [all, from] = [data.fields, input.from];
  let defined = NO_FIELDS;
  const sizes: Size[] = [];
  const rows = options.ownSizes ? ANY_COUNT : data.rows;
  // Columns forget their lengths, which the later arguments of a summary need.
  const summarises = options.ownSizes === true && !options.fromScratch;
  const removed = new Set<string | undefined>();
  const sized = new Map<string, Shape>();
  const meter = new WidthMeter();
  for (const dot of dots) {
    [all, defined] = [meter.fields(all), meter.fields(defined)];
    if (sized.size > MAX_ITEMS) sized.clear();
    const mention = mentionedColumn(call, dot, options);
    if (mention !== undefined && (options.namesAreColumns || !isClosed(all))) all = requireColumns(all, [mention]);
    const variables = Object.fromEntries(sized);
    const table = { shape: { ...data, fields: all, rows }, from };
    const made = computedIn(call, table, dot.operand, { ...options, variables });
    const value = made.shape;
    const column = isRowwise(data) ? undefined : existingColumn(call, dot, all);
    const isColumn = column !== undefined;
    const next = assigned(call, table, dot, seenAs(made, column ?? value), { isColumn, fills: options.fills });
    // A column that is only named keeps its sources.
    [all, from] = [next.shape.fields, isColumn ? from : next.from];
    const alone = independent({ ...BLANK, fields: defined });
    defined = assigned(call, alone, dot, independent(column ?? value), { isColumn }).shape.fields;
    if (options.fromScratch && call.traces) from = withRowsChosenBy(from, sizeSources(made, dot));
    // A column that is removed and made again goes back to its old place.
    if (value.kind === 'null') removed.add(dot.name);
    else if (dot.name !== undefined && removed.has(dot.name)) [all, defined] = [loosen(all), loosen(defined)];
    if (dot.name === undefined) sized.clear();
    else if (summarises && value.kind === 'vector') sized.set(dot.name, resized(value, value.length));
    else sized.delete(dot.name);
    if (value.kind !== 'null')
      sizes.push(dot.open === 'count' ? ANY_COUNT : value.kind === 'unknown' ? undefined : rowCountOf(value));
  }
  return { table: { ...input, shape: { ...data, fields: all }, from }, defined, sizes };
}
