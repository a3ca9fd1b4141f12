/** The verbs on tables. They keep a table's classes, to which `fgroup_by` adds its own. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_COUNT,
  type Dataset,
  datasetWith,
  exactNames,
  type Flavor,
  hasField,
  isAmong,
  isKind,
  mapFields,
  type Names,
  OPEN_FIELDS,
  openDataset,
  optionOf,
  type Shape,
} from '../../../../lattice/index.js';
import { isCallTo, nameOrString } from '../../../flowr/walk.js';
import type { Arg, Call, Code } from '../../call.js';
import { BASE_R, maskedArgument, tableArgument } from '../../dialects/base/dialect.js';
import { selectByWords } from '../../dialects/base/select.js';
import { CONVERT_STEP } from '../../dialects/base/steps.js';
import { argumentsOfCallTo } from '../../dialects/files/connections.js';
import { definePackage, type Model } from '../../model.js';
import { aggregate } from '../../operations/aggregate.js';
import { inspect, recast } from '../../operations/extract.js';
import { compound, row } from '../../operations/operation.js';
import { placeColumns } from '../../operations/pick-columns.js';
import { groupRows, keepRows, sortRows } from '../../operations/rows.js';
import { setColumn } from '../../operations/set-columns.js';
import { argument, computed, given, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { keepColumns, unshared, withFieldNames, withRows } from '../../shared/columns.js';
import { allKnown } from '../../shared/text.js';
import type { StepParams, StepRule, StepSite } from '../../step.js';

const UNSEEN_TABLE = openDataset([], { classes: undefined, groups: undefined });

/** Most of them take plain lists, vectors or matrices too, which are not followed. */
function verb(signature: string, step: StepRule | undefined, run: (call: Call, table: Table) => Traced | Shape): Model {
  const [subject = ''] = signature.split(':');
  return compound({ signature, step }, (call) => {
    const table = tableArgument(call, subject);
    return table && run(call, table);
  });
}

const codesOf = ({ dots }: Call): readonly Code[] | undefined => allKnown(dots.map(({ code }) => code));

const isNegation = ({ expr }: Code): boolean => isCallTo(expr, '-') && expr.args.length === 1;

/** The columns that bare names, ranges, positions or strings choose, with their new names. */
function chosenIn(call: Call, data: Dataset): { olds: Names; news: Names } | undefined {
  const codes = codesOf(call);
  if (!codes?.length) return undefined;
  if (codes.some(isNegation)) {
    const kept = codes.every(isNegation)
      ? allKnown(codes.map((code) => exactNames(selectByWords(call, data, code).fields)))
      : undefined;
    const olds = kept?.reduce((some, others) => some.filter((name) => isAmong(others, name)));
    return olds && { olds, news: olds };
  }
  const lists = allKnown(codes.map((code) => exactNames(selectByWords(call, data, code).fields)));
  const renames = call.dots.some(({ name }) => name);
  if (!lists || (renames && lists.some(({ length }) => length !== 1))) return undefined;
  const olds = lists.flat();
  return { olds, news: olds.map((old, at) => (renames && call.dots[at]?.name) || old) };
}

function selected(call: Call, table: Table): Table {
  const chosen = chosenIn(call, table.shape);
  const fields = chosen ? withFieldNames(keepColumns(table.shape, chosen.olds).fields, chosen.news) : OPEN_FIELDS;
  const isSpatial = table.shape.classes?.includes('sf');
  const result = BASE_R.rebuilt(unshared(table.shape), isSpatial ? addUnknownFields(fields, ANY_COLUMN) : fields);
  return placeColumns(call, { table, result, origins: () => chosen?.olds, renames: true });
}

function subset(call: Call, table: Table): Table {
  const condition = call.arg('subset');
  const kept = keepRows(call, {
    table,
    dialect: BASE_R,
    by: condition && [maskedArgument(call, table, condition)],
    rows: ANY_COUNT,
  });
  return call.dots.length > 0 ? selected(call, kept) : kept;
}

/** Sets the arguments as columns. Each sees those before it only if they come `inTurn`. */
function withValues(call: Call, table: Table, groups: Names | undefined, inTurn: boolean): Table {
  return call.dots.reduce((sofar, arg) => {
    const [seen, { name, code }] = [inTurn ? sofar : table, arg];
    const value = code
      ? computed(call, seen, groups, () => call.evaluate(code, { data: withRows(seen.shape, ANY_COUNT) }))
      : given(call, arg, arg.shape);
    const column = optionOf(value.shape, 'null') ? value.shape : ANY_COLUMN;
    const shape = isKind(value.shape, 'vector') ? value.shape : column;
    return setColumn(call, { table: sofar, dialect: BASE_R, name, value: seenAs(value, shape) });
  }, table);
}

function mutate(call: Call, table: Table): Traced | Shape {
  if (call.has('.keep') || call.has('.cols') || call.dots.some(({ name }) => !name)) return UNSEEN_TABLE;
  const inTurn = call.name === 'fmutate' || call.name === 'mtt';
  return withValues(call, table, inTurn ? groupsOf(call, table) : [], inTurn);
}

/** The columns that the arguments name, if each is the bare name of one. */
function columnWords(call: Call, { fields }: Dataset, args: readonly Arg[]): Names | undefined {
  const words = allKnown(
    args.map(({ name, code }) => (name || code?.expr.kind !== 'name' ? undefined : code.expr.name)),
  );
  return words?.length && words.every((name) => hasField(fields, name) ?? !call.peek(name)) ? words : undefined;
}

/** Its groups are not those of dplyr, so the shape claims none. */
const grouped = (call: Call, table: Table): Table =>
  groupRows(call, { table, groups: undefined, flavor: undefined, classes: undefined });

const GROUPERS = new Set(['fgroup_by', 'gby']);

/** They are known where the table comes straight from `fgroup_by`. */
function groupsOf(call: Call, { shape, arg }: Table): Names | undefined {
  const args = argumentsOfCallTo(call, arg, GROUPERS);
  return args ? columnWords(call, shape, args.slice(1)) : shape.groups?.length === 0 ? [] : undefined;
}

function summarised(call: Call, table: Table): Traced | Shape {
  const keys = groupsOf(call, table);
  const names = allKnown(call.dots.map(({ name }) => name));
  if (!keys || !names || call.has('keep.group_vars') || names.some((name) => isAmong(keys, name))) return UNSEEN_TABLE;
  const all = withValues(call, table, keys, false);
  const columns = mapFields(keepColumns(all.shape, [...keys, ...names]).fields, () => ANY_COLUMN);
  return aggregate(call, {
    table: all,
    keys,
    columns,
    rowsFrom: names,
    flavor: undefined,
    classes: undefined,
    groups: undefined,
  });
}

function sorted(call: Call, table: Table): Table {
  const words = call.dots.map(({ code }) =>
    nameOrString(isCallTo(code?.expr, '-') ? code.expr.args[0]?.value : code?.expr),
  );
  const keys = allKnown(
    words.map((word) => (word !== undefined && hasField(table.shape.fields, word) ? word : undefined)),
  );
  const order = sortRows(call, { table, dialect: BASE_R, keys, by: keys?.length ? [] : [table] });
  return call.has('na.last') ? seenAs(order, withRows(order.shape)) : order;
}

const namedColumns = ({ dots }: StepSite): StepParams => ({ columns: dots.flatMap(({ name }) => name ?? []) });

const converter = (flavor: Flavor): Model =>
  row(recast, { signature: 'X, ...', step: CONVERT_STEP }, (call) => {
    const table = argument(call, 'X');
    const isKept = table.shape.kind === 'dataset' && call.dots.length === 0;
    const result =
      table.shape.kind === 'dataset' && isKept
        ? datasetWith(table.shape.fields, { flavor, rows: table.shape.rows })
        : UNSEEN_TABLE;
    return { table: isKept ? table : inspect(call, { table, cells: undefined, result }), result };
  });

export default definePackage({
  rows: {
    'fselect slt': verb(
      '.x:data, ...:quoted, return',
      { kind: 'data-select', params: { columns: '...' } },
      (call, table) => (call.has('return') ? call.unknown() : selected(call, table)),
    ),
    'fsubset sbt': verb(
      '.x:data, subset:masked, ...:quoted',
      { kind: 'data-filter', anyObject: true, params: { condition: 'subset' } },
      subset,
    ),
    'fmutate mtt': verb('.data:data, ...:masked, *', { kind: 'data-mutate', params: namedColumns }, mutate),
    'ftransform tfm': verb('.data:data, ...:masked', { kind: 'data-mutate', params: namedColumns }, mutate),
    'fgroup_by gby': verb('.X:data, ...:masked, *', { kind: 'data-group', params: { by: '...' } }, grouped),
    fungroup: verb('X:data, ...', undefined, (call, table) =>
      groupRows(call, { table, groups: [], flavor: undefined, classes: undefined }),
    ),
    'fsummarise fsummarize smr': verb(
      '.data:data, ...:masked, *',
      { kind: 'data-aggregate', params: namedColumns },
      summarised,
    ),
    roworder: verb(
      'X:data, ...:quoted, na.last:flag, verbose:flag',
      { kind: 'data-sort', params: { by: '...' } },
      sorted,
    ),
    'collap collapv': verb('X:data, ...:lazy', { kind: 'data-aggregate' }, (call) =>
      call.dots.some(({ name }) => name === 'return') ? call.unknown() : UNSEEN_TABLE,
    ),
    qDF: converter('data.frame'),
    qDT: converter('data.table'),
    qTBL: converter('tibble'),
  },
});
