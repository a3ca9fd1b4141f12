/** plyr: split, apply and combine, and its verbs that share their names with dplyr's. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  certainNames,
  constants,
  type Dataset,
  datasetWith,
  exactCount,
  exactNames,
  type Fields,
  findField,
  hasField,
  isAmong,
  isKind,
  join,
  lengthOf,
  listOf,
  MAX_LISTED,
  type Names,
  NULL,
  object,
  ONE,
  orNull,
  positionOfName,
  resized,
  type Shape,
  stringsOf,
  UNREACHABLE,
  vector,
  ZERO,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Arg, Call } from '../../call.js';
import { assignColumns, underKeys } from '../../dialects/tidy/columns.js';
import { defineColumns } from '../../dialects/tidy/eval/definitions.js';
import { dynamicDots } from '../../dialects/tidy/eval/injection.js';
import { bindByRow, type Part, partsOf, partsOfArgument, withoutRepeats } from '../../dialects/tidy/stacking.js';
import { AGGREGATE, binding, MUTATE, onColumns, SORT } from '../../dialects/tidy/steps.js';
import { FRAME, rebuilt, ungrouped } from '../../dialects/tidy/tables.js';
import { termNames } from '../../dialects/tidy/terms.js';
import {
  compoundVerb,
  computedArguments,
  deriving,
  mixedFrom,
  renamingAll,
  tableIn,
  TIDY,
  verbOf,
} from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { aggregate, type Aggregation } from '../../operations/aggregate.js';
import { stackTables } from '../../operations/bind.js';
import { type Join, joinTables } from '../../operations/join.js';
import { compound, row } from '../../operations/operation.js';
import { sortRows } from '../../operations/rows.js';
import { argument, computedOnPieces, given, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { possibleColumn } from '../../shared/columns.js';
import { namesOf } from '../../shared/items.js';
import { collectAnswers, mapItems, type Mapped } from '../../shared/mapping.js';
import { numberedNames } from '../../shared/names.js';
import { stackColumn } from '../../shared/stack.js';
import { allKnown } from '../../shared/text.js';
import { columnNamed, fieldsFrom, sideBySide, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';

/** The columns in `.(a, b)`, `~ a + b` or `c("a", "b")`. */
function variablesOf(call: Call, given: Shape): Names | undefined {
  if (given.kind === 'object') return stringsOf(findField(given.attributes, 'variables')?.shape);
  const expr = call.codeOf(given)?.expr;
  if (isCallTo(expr, '~')) return expr.args.length === 1 ? termNames(expr.args[0]?.value) : undefined;
  const names = namesOf(given)?.length === 0 ? stringsOf(given) : undefined;
  return names?.every((name) => /^[A-Za-z][\w.]*$/.test(name)) && names.length > 0 ? names : undefined;
}

function keyColumns(data: Dataset, names: Names | undefined): Fields {
  return names ? fieldsFrom(names.map((name) => ({ name, shape: possibleColumn(data, name) }))) : UNKNOWN_COLUMNS;
}

const fillRows = (parts: readonly Part[]): Dataset => {
  const { fields, rows } = bindByRow(parts, stackColumn, withoutRepeats);
  return datasetWith(fields, { rows, classes: undefined, groups: undefined });
};

function applyByGroup(call: Call, data: Dataset): Shape {
  const piece = rebuilt(data, data.fields, [0, data.rows[1]]);
  return call.has('.fun')
    ? call.repeatedly(() => call.invoke(call.shape('.fun'), [{ shape: piece }, ...call.dots]))
    : piece;
}

/** The answers as rows: tables are stacked, and vectors become rows with their names or with `V1`, `V2`, ... */
function answerColumns(each: Shape, atLeastOne: boolean): Fields {
  const count =
    each.kind === 'vector' && each.classes?.length === 0 && each.names?.length === 0
      ? exactCount(each.length)
      : undefined;
  const named =
    each.kind === 'vector' && count !== undefined && count <= MAX_LISTED
      ? { ...each, names: numberedNames('V', count) }
      : each;
  if (!isKind(named, 'dataset', 'vector', 'null')) return UNKNOWN_COLUMNS;
  return fillRows(partsOf(named, [atLeastOne ? 1 : 0, Infinity])).fields;
}

function ddply(call: Call, data: Dataset): Shape {
  const keys = keyColumns(data, variablesOf(call, call.shape('.variables')));
  const fields = underKeys(keys, answerColumns(applyByGroup(call, data), true));
  // A table without rows is given back as it is.
  return join(datasetWith(fields, FRAME), data.rows[0] > 0 ? UNREACHABLE : rebuilt(data, data.fields, ZERO));
}

/** Each row of a table is a piece, or with `mdply()` a set of arguments. Its columns are kept beside the answers. */
function byRow(call: Call): Shape {
  const data = call.shape('.data');
  const spreads = call.name === 'mdply';
  const isPlain = data.kind === 'dataset' && (spreads ? data.fields.exact : call.number('.margins') === 1);
  if (!isPlain || !call.has('.fun')) {
    call.invoke(call.unknown(), [{ shape: call.shape('.fun') }, ...call.dots]);
    return ANY_DATASET;
  }
  const cells = (): Arg[] =>
    data.fields.entries.map(({ name, shape }) => ({
      name,
      shape: shape.kind === 'vector' && shape.element !== 'factor' ? resized(shape, ONE) : call.unknown(),
    }));
  const args = spreads ? cells() : [{ shape: rebuilt(data, data.fields, ONE) }];
  const answers = answerColumns(
    call.repeatedly(() => call.invoke(call.shape('.fun'), [...args, ...call.dots])),
    true,
  );
  const isSure = data.rows[0] > 0 && !call.has('.expand') && !call.has('.id');
  return isSure ? datasetWith(underKeys(data.fields, answers), { classes: undefined }) : ANY_DATASET;
}

function mapList(call: Call): Mapped {
  const apply = ([shape = NULL]: readonly Shape[]): Shape =>
    call.has('.fun') ? call.invoke(call.shape('.fun'), [{ shape }, ...call.dots]) : shape;
  return mapItems(call, [call.shape('.data')], apply);
}

function ldply(call: Call): Shape {
  const input = call.shape('.data');
  const { each, length } = mapList(call);
  const columns = answerColumns(each, length[0] > 0);
  // A named or split input brings columns of labels.
  return datasetWith(namesOf(input)?.length === 0 ? columns : sideBySide(UNKNOWN_COLUMNS, columns), FRAME);
}

const JOIN_TYPES = ['left', 'right', 'inner', 'full'] as const;

function joined(call: Call, left: Table): Join {
  const right = tableIn(call, 'y') ?? given(call, call.arg('y'), ANY_DATASET);
  const [x, y] = [left.shape, right.shape];
  const keys = call.strings(
    'by',
    x.fields.exact && y.fields.exact ? certainNames(x.fields).filter((name) => hasField(y.fields, name)) : undefined,
  );
  const names = [...certainNames(x.fields), ...certainNames(y.fields).filter((name) => !hasField(x.fields, name))];
  const isPlain =
    keys &&
    x.fields.exact &&
    y.fields.exact &&
    certainNames(y.fields).every((name) => isAmong(keys, name) || !hasField(x.fields, name));
  // Which table's columns come first, and whether the keys move, depends on the type and on `match`.
  const keysLead = keys?.every((name, index) => names[index] === name) ?? false;
  const entries = names.map((name) => ({ name, shape: ANY_COLUMN }));
  const fields = fieldsFrom(entries, keysLead, isPlain ? UNREACHABLE : ANY_COLUMN);
  return {
    left,
    right,
    type: JOIN_TYPES.find((type) => type === call.string('type', 'left')),
    keys: call.has('by') ? keys && { left: keys, right: keys } : 'common',
    // A name that both tables have is repeated, or its columns are merged.
    suffixes: isPlain ? [] : undefined,
    layout: () => datasetWith(fields, { groups: undefined, classes: undefined }),
  };
}

function rename(call: Call): Traced | Shape {
  const x = argument(call, 'x');
  if (x.shape.kind !== 'dataset')
    return call.delegate('base::names<-', [{ shape: x.shape }, { name: 'value', shape: vector('string') }]);
  const replacements = call.shape('replace');
  const [from, to] = [namesOf(replacements), stringsOf(replacements)];
  return renamingAll(call, seenAs(x, x.shape), from && to && ((name) => to[positionOfName(from, name)] ?? name));
}

function summarise(call: Call, input: Table): Aggregation {
  const dots = dynamicDots(call);
  const { table, defined, sizes } = defineColumns(call, seenAs(input, ungrouped(input.shape)), dots, {
    ownSizes: true,
  });
  const areNamed = dots.every((dot) => dot.name !== undefined);
  const isOneRow = sizes.every((size) => size && exactCount(size) === 1);
  const columns = areNamed ? defined : UNKNOWN_COLUMNS;
  const rowsFrom = isOneRow && areNamed ? [] : (exactNames(columns) ?? 'any');
  return { ...FRAME, table, keys: [], columns, rows: isOneRow ? ONE : ANY_COUNT, rowsFrom, groups: [], classes: [] };
}

function count(call: Call): Traced {
  const input = argument(call, 'df');
  const data = input.shape;
  const names = data.kind === 'dataset' ? variablesOf(call, call.shape('vars')) : undefined;
  const keys = data.kind === 'dataset' ? keyColumns(data, names) : UNKNOWN_COLUMNS;
  // Beside a key called `freq`, the counts get another name.
  const counts = columnNamed(isAmong(names, 'freq') ? 'freq.1' : 'freq', vector('number'));
  const result = datasetWith(assignColumns(keys, counts), FRAME);
  if (data.kind !== 'dataset' || !names?.every((name) => hasField(data.fields, name)))
    return mixedFrom(call, input, result);
  // Without `wt_var`, a column called `freq` weights the rows.
  const table = deriving(call, seenAs(input, data), call.has('wt_var') ? undefined : ['freq'], counts, data);
  return aggregate(call, { ...result, table, keys: names, columns: result.fields });
}

const OPTIONS = '...:lazy, .progress:flag, .inform:flag, .drop:flag, .parallel:flag, .paropts, .id';
const byGroup = (result: (call: Call, data: Dataset) => Shape, step?: Model['step']): Model =>
  compoundVerb(`.data:data, .variables, .fun:callee, ${OPTIONS}`, step, (call, table) =>
    computedOnPieces(call, table, () => result(call, table.shape)),
  );
const overList = (result: (call: Call) => Shape): Model => ({
  signature: `.data, .fun:callee, ${OPTIONS}`,
  wholeUnions: true,
  result,
});
const BY_VARIABLES: Model['step'] = { kind: 'data-aggregate', params: { by: '.variables' } };

export default definePackage({
  secondary: true,
  rows: {
    '.': {
      signature: '...:quoted, .env',
      result(call) {
        const names = allKnown(
          call.dots.map(({ name, code }) => (!name && code?.expr.kind === 'name' ? code.expr.name : undefined)),
        );
        return object(['quoted'], undefined, names && { variables: constants(names, 'string') });
      },
    },
    ddply: byGroup(ddply, BY_VARIABLES),
    // Without a function, the pieces come back as an object of class `split`.
    dlply: byGroup((call, data) => (call.has('.fun') ? listOf(applyByGroup(call, data)) : call.unknown())),
    d_ply: byGroup((call, data) => {
      applyByGroup(call, data);
      return NULL;
    }),
    llply: overList((call) => collectAnswers(mapList(call), call.shape('.data'))),
    'adply mdply': { signature: '.fun:callee, ...:lazy, *', result: byRow },
    ldply: overList(ldply),
    l_ply: overList((call) => {
      mapList(call);
      return NULL;
    }),
    'rbind.fill': row(
      stackTables,
      { signature: '...:data', step: binding('rows'), stacksRows: true, wholeUnions: true },
      (call) => {
        const parts = call.dots.flatMap(({ shape }) => partsOfArgument(shape));
        const isSure =
          parts.some(({ times }) => times[0] > 0) || call.dots.some(({ shape }) => shape.kind === 'unknown');
        const layout = (): Shape => (isSure ? fillRows(parts) : orNull(fillRows(parts)));
        return { parts: call.dots.map((arg) => given(call, arg, arg.shape)), byName: true, layout };
      },
    ),
    join: verbOf(
      joinTables,
      'x:data, y:data, by, type:flag, match:flag',
      {
        kind: 'data-join',
        params: (site) => ({ type: site.text('type') ?? 'left', by: site.texts('by') }),
        restricts: (site) => ['inner', 'right'].includes(site.text('type') ?? 'left'),
      },
      joined,
    ),
    join_all: { signature: 'dfs:list, by, type:flag, match:flag', result: ANY_DATASET },
    mutate: compoundVerb('.data:data, ...:masked', MUTATE, (call, input) => {
      const named = dynamicDots(call).filter((dot) => dot.name !== undefined);
      const { table } = defineColumns(call, seenAs(input, ungrouped(input.shape)), named);
      return seenAs(table, rebuilt(input.shape, table.shape.fields));
    }),
    'summarise summarize': verbOf(aggregate, '.data:data, ...:masked', AGGREGATE, summarise),
    arrange: verbOf(sortRows, 'df:data, ...:masked', SORT, (call, table) => ({
      table,
      dialect: TIDY,
      by: computedArguments(call, table),
    })),
    rename: compound(
      {
        signature: 'x, *',
        step: { ...onColumns('data-rename', 'replace'), anyObject: true },
      },
      rename,
    ),
    count: compound(
      { signature: 'df, *', step: { kind: 'data-aggregate', anyObject: true, params: { by: 'vars' } } },
      count,
    ),
    'revalue mapvalues': {
      signature: 'x, ...',
      result(call) {
        const x = call.shape('x');
        if (x.kind !== 'vector') return x.kind === 'null' ? x : call.unknown();
        return vector(x.element === 'factor' || x.element === 'string' ? x.element : 'any', x.length, {
          classes: undefined,
        });
      },
    },
    round_any: {
      signature: 'x, accuracy, f:callee',
      result: (call) =>
        isKind(call.shape('x'), 'vector')
          ? vector('any', call.has('f') ? ANY_COUNT : lengthOf(call.shape('x')))
          : call.unknown(),
    },
    desc: {
      signature: 'x',
      result: (call) =>
        call.shape('x').kind === 'matrix' ? call.unknown() : vector('number', ANY_COUNT, { classes: undefined }),
    },
  },
});
