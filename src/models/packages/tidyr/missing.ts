/** Dropping and filling in what is missing. */
import {
  allDiffer,
  ANY_COUNT,
  atLeast,
  ATOMIC,
  datasetWith,
  type Fields,
  forgetNames,
  isKind,
  lengthOf,
  mapFields,
  mapOptions,
  NO_FIELDS,
  NULL,
  removeUnknownFields,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { assignColumns, mixture } from '../../dialects/tidy/columns.js';
import { defineColumns } from '../../dialects/tidy/eval/definitions.js';
import { automaticName, dynamicDots, operandOf } from '../../dialects/tidy/eval/injection.js';
import { asTibble, reshaped } from '../../dialects/tidy/layout.js';
import { naturalJoin } from '../../dialects/tidy/natural-join.js';
import { selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { onColumns, reshape, ROW_CHOICE } from '../../dialects/tidy/steps.js';
import { groupColumns, rebuilt } from '../../dialects/tidy/tables.js';
import {
  compoundVerb,
  computedIn,
  deriving,
  groupedBy,
  knowing,
  mixedFrom,
  TIDY,
  verbOf,
} from '../../dialects/tidy/verbs.js';
import { definePackage } from '../../model.js';
import type { Dialect } from '../../operations/dialect.js';
import { inspect, recast } from '../../operations/extract.js';
import { type Join, joinTables } from '../../operations/join.js';
import { compound } from '../../operations/operation.js';
import { keepRows, type KeptRows } from '../../operations/rows.js';
import { candidateNames, isCertain, selectedFields } from '../../operations/selection.js';
import { setColumns } from '../../operations/set-columns.js';
import { argument, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { columnNamed, withoutColumns } from '../../shared/unique-columns.js';
import { withGaps } from '../../shared/columns.js';

/** Replacements are cast to the column's type, so only a logical column, which may hold NA alone, can change. */
const filled = (fields: Fields): Fields =>
  mapFields(fields, (column) =>
    mapOptions(withGaps(column), (option) => (option.kind === 'vector' && option.element === 'bool' ? ATOMIC : option)),
  );

function replaceMissing(call: Call): Traced | Shape | undefined {
  const data = call.shape('data');
  const replacement = call.shape('replace', NULL);
  if (data.kind === 'dataset')
    return recast(call, { table: argument(call, 'data'), result: rebuilt(data, filled(data.fields)) });
  // Versions differ in whether a logical vector takes the replacement's type.
  if (data.kind === 'vector' && (data.element === 'bool' || data.element === 'any')) return vector('any', data.length);
  if (!isKind(data, 'vector', 'list')) return undefined;
  return mixture(call, [data, data.kind === 'vector' ? replacement : NULL], lengthOf(data));
}

function dropMissing(call: Call, table: Table): KeptRows {
  const { fields, selection } = selectFormal(call, table.shape.fields, '...');
  // A selection of nothing stands for all columns.
  const cells = selection.picks.some(isCertain) ? candidateNames(selection) : undefined;
  const dialect: Dialect = {
    ...TIDY,
    rebuilt: (data, columns, rows = data.rows) => reshaped(data, columns, rows),
    groupsOf: () => [],
  };
  return { table: knowing(table, fields), dialect, by: [inspect(call, { table, cells, result: vector('bool') })] };
}

/** A cell takes the value of a neighbour in its group. */
function fill(call: Call, input: Table): Table {
  const table = groupedBy(call, input);
  const { fields, selection } = selectFormal(call, table.shape.fields, '...');
  const where = [inspect(call, { table, cells: table.shape.groups, result: vector('bool') })];
  const values = seenAs(table, datasetWith(selectedFields(fields, selection)));
  return seenAs(setColumns(call, { table, dialect: TIDY, values, where }), rebuilt(input.shape, fields));
}

/** The grouping columns, then one column for each argument. */
function combinations(call: Call, input: Table): Table {
  const data = input.shape;
  const dots = dynamicDots(call);
  const { table, defined } = defineColumns(call, input, dots, { ownSizes: true });
  // An expression that is given twice makes two numbered columns.
  const unnamed = dots.flatMap(({ name, operand }) => (name === undefined && automaticName(call, operand)) || []);
  const fields = assignColumns(groupColumns(data), !allDiffer(unnamed) ? forgetNames(defined) : defined);
  const keys = seenAs(table, asTibble(data, fields, ANY_COUNT));
  if (!fields.exact) return mixedFrom(call, table, keys.shape);
  return seenAs(keepRows(call, { table: keys, dialect: TIDY, by: [keys], regroups: true }), keys.shape);
}

function complete(call: Call, table: Table): Join {
  const left = combinations(call, table);
  const joined = naturalJoin(left.shape.fields, table.shape.fields);
  const result = asTibble(table.shape, call.has('fill') ? filled(joined) : joined, atLeast(table.shape.rows[0]));
  return { left, right: table, type: 'full', keys: 'common', suffixes: [], layout: () => result };
}

function uncount(call: Call, input: Table): Table {
  const arg = call.arg('weights');
  const expr = arg?.code?.expr;
  const removes = call.flag('.remove', true);
  const name = expr?.kind === 'name' ? expr.name : undefined;
  let { fields } = input.shape;
  if (removes && name !== undefined) fields = withoutColumns(fields, [name]);
  else if (removes !== false) fields = removeUnknownFields(fields);
  const id = call.has('.id') ? columnNamed(call.string('.id'), vector('number')) : NO_FIELDS;
  const by = arg ? [computedIn(call, input, operandOf(call, arg))] : [];
  const table = keepRows(call, { table: input, dialect: TIDY, by, rows: ANY_COUNT });
  return deriving(call, table, [], id, reshaped(input.shape, assignColumns(fields, id), ANY_COUNT));
}

export default definePackage({
  traits: {
    'keeps some values': 'drop_na fill',
  },
  rows: {
    drop_na: verbOf(keepRows, 'data:data, ...:quoted', ROW_CHOICE, dropMissing),
    fill: compoundVerb('data:data, ...:quoted, .by:quoted, .direction:flag', onColumns('data-mutate', '...'), fill),
    replace_na: compound(
      { signature: 'data, *', step: { ...onColumns('data-mutate', 'replace'), anyObject: true } },
      replaceMissing,
    ),
    expand: compoundVerb('data:data, ...:masked, .name_repair:flag', reshape('expand', '...'), combinations),
    complete: verbOf(joinTables, 'data:data, ...:masked, *', reshape('complete', '...'), complete),
    uncount: compoundVerb('data:data, weights:masked, *', reshape('longer', 'weights'), uncount),
    full_seq: { signature: 'x, *', result: ATOMIC },
    extract_numeric: { signature: 'x', result: vector('number') },
  },
});
