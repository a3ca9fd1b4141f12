/** `dt[i, j, by]`. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_COUNT,
  type Dataset,
  datasetWith,
  exactFields,
  hasField,
  INDEPENDENT,
  mapFields,
  NULL,
  records,
  removeUnknownFields,
  type Shape,
  vector,
  withOtherValues,
  withRowsChosenBy,
  withSomeValues,
} from '../../../../lattice/index.js';
import { containsNode, isCallTo, nameOrString, withoutParentheses } from '../../../flowr/walk.js';
import type { Arg, Call, Code } from '../../call.js';
import { selectColumns } from '../../dialects/base/read-dataset.js';
import { selectsColumns } from '../../dialects/base/select.js';
import { subscriptOf } from '../../dialects/base/subscript.js';
import { isAssignment, type Update, updated, updateFits, updatesOf } from '../../dialects/data-table/assign.js';
import { computation, isSubset } from '../../dialects/data-table/computing.js';
import {
  changedInPlace,
  DATA_TABLE_DIALECT,
  dataTableIn,
  demandColumns,
  withChosenColumns,
} from '../../dialects/data-table/dialect.js';
import { type Grouping, groupingByNames, groupingOf } from '../../dialects/data-table/grouping.js';
import { groupedResult, ungroupedResult } from '../../dialects/data-table/results.js';
import { type Picked, pickRows } from '../../dialects/data-table/rows.js';
import { evaluateInTable, isListCall, selectByValue } from '../../dialects/data-table/scope.js';
import { withSubstitutions } from '../../dialects/data-table/substitution.js';
import { ANY_TABLE, asTable, DATA_TABLE } from '../../dialects/data-table/tables.js';
import { definePackage, type Model } from '../../model.js';
import { insistOn } from '../../operations/demands.js';
import { inspect } from '../../operations/extract.js';
import { compound } from '../../operations/operation.js';
import { sortRows } from '../../operations/rows.js';
import { seenAs, sourcesOf, type Table, type Traced } from '../../operations/traced.js';
import { concatFields, dropColumns, unshared, withFields, withGaps, withRows } from '../../shared/columns.js';

/** `.SD`, or the failure that `.SDcols` is. */
function subsetOf(call: Call, data: Dataset, grouping: Grouping | undefined): Shape {
  const columns = call.arg('.SDcols');
  const others = (table: Dataset): Dataset => {
    if (!grouping) return table;
    return grouping.used ? dropColumns(table, grouping.used) : withFields(table, removeUnknownFields(table.fields));
  };
  if (!columns) return others(data);
  if (!columns.code) return selectColumns(data, subscriptOf(columns));
  const chosen = selectByValue(call, data, columns.code);
  // "All but these" leaves out the grouping columns too.
  const excludes = isCallTo(withoutParentheses(columns.code.expr), '-', '!');
  if (!excludes || chosen.kind !== 'dataset') return chosen;
  // One from which a group is computed may stay.
  const computed = grouping?.used?.some((name) => !hasField(grouping.keys.shape.fields, name));
  return computed ? withFields(chosen, records.join(chosen.fields, others(chosen).fields)) : others(chosen);
}

/** A call's `i`, `j` and `by` (or `keyby`), as they are to be evaluated. */
interface Query {
  readonly table: Table;
  readonly i: Arg | undefined;
  readonly by: Arg | undefined;
  readonly j: Code;
}

const isEachRow = (by: Arg | undefined): boolean => nameOrString(by?.code?.expr) === '.EACHI';

/** The rows of the table that code in `j` sees at one time. */
function inGroups(call: Call, reach: Table, grouping: Grouping | undefined): Table {
  if (!grouping) return seenAs(reach, withRows(reach.shape, reach.shape.rows));
  const from = call.traces ? withRowsChosenBy(reach.from, sourcesOf(grouping.keys)) : reach.from;
  return { shape: withRows(withSomeValues(reach.shape), ANY_COUNT), from };
}

function update(
  call: Call,
  { table, i }: Query,
  updates: readonly Update[],
  picked: Picked,
  grouping?: Grouping,
): Traced | Shape {
  const rows = { shape: NULL, from: { ...INDEPENDENT, rows: picked.reach.from.rows } };
  const extent = { where: i && [rows], whole: !grouping && !i };
  for (const one of updates) insistOn(updateFits(one, extent.whole ? table.shape.rows : ANY_COUNT));
  return changedInPlace(call, table, (alias) => {
    const changed = updates.reduce(
      (sofar, one) => updated(call, sofar, one, extent),
      seenAs(alias, asTable(alias.shape)),
    );
    const sorts = grouping && call.has('keyby');
    return sorts ? sortRows(call, { table: changed, dialect: DATA_TABLE_DIALECT, by: [grouping.keys] }) : changed;
  });
}

function compute(call: Call, query: Query, picked: Picked): Traced | Shape {
  const {
    table: { shape: data },
    by,
    j,
  } = query;
  const grouping =
    by && (isEachRow(by) ? groupingByNames(call, picked.table, picked.keys) : groupingOf(call, picked.reach, by));
  const table = inGroups(call, picked.reach, grouping);
  const joins = picked.reach !== picked.table && !isEachRow(by);
  // A row that does not exist leaves NULL or NA in a list column.
  const own = query.i ? mapFields(data.fields, withGaps) : data.fields;
  const whole = withFields(data, joins ? addUnknownFields(own, ANY_COLUMN) : own);
  const cells = picked.reach !== picked.table ? withOtherValues(whole) : query.i || by ? withSomeValues(whole) : whole;
  const subset = subsetOf(call, withRows(cells, table.shape.rows), grouping);
  if (subset.kind !== 'dataset') return subset;
  const frame = { table, subset: unshared(subset) };
  const once = (code: Code): Shape => evaluateInTable(call, code, table.shape, frame.subset);
  const evaluate = grouping ? (code: Code): Shape => call.repeatedly(() => once(code)) : once;
  const node = (j.expr.kind === 'block' && j.expr.body.length === 1 ? j.expr.body[0] : undefined) ?? j.expr;
  if (isAssignment(node))
    return update(
      call,
      query,
      updatesOf(call, node, j.scope, (code) => computation(call, frame, code, evaluate)),
      picked,
      grouping,
    );
  const computed = computation(call, frame, { ...j, expr: node }, () => evaluate(j));
  return grouping
    ? groupedResult(call, computed, grouping.keys, picked.reach.shape.rows[0] > 0)
    : ungroupedResult(call, computed);
}

/** Code that is not known in full may be an update, unless what is known of it shows another kind. */
function unfollowed(call: Call, table: Table): Shape {
  const j = call.arg('j')?.code?.expr;
  if (!table.arg || !j || !(j.kind === 'name' || containsNode(j, isAssignment)))
    return isListCall(j) ? ANY_TABLE : call.unknown();
  const changed = call.changeInPlace(table.arg, () => ANY_TABLE);
  return isAssignment(j) ? changed : call.unknown();
}

function query(call: Call): Traced | Shape {
  const table = dataTableIn(call, 'x');
  const parts = withSubstitutions(call, [call.arg('i'), call.arg('j'), call.arg('by') ?? call.arg('keyby')]);
  if (!parts) return unfollowed(call, table);
  const [i, j, by] = parts;
  const picked = pickRows(call, table, i, j?.code?.expr);
  if ('kind' in picked) return j ? call.unknown() : picked;
  const which = call.flag('which', false);
  if (which !== false)
    return which
      ? inspect(call, { table: picked.table, cells: [], ignoresNames: true, result: vector('number') })
      : call.unknown();
  if (!j) return i ? seenAs(picked.table, unshared(picked.table.shape)) : table;
  if (!j.code) return call.unknown('a column index passed as a value');
  const { expr } = j.code;
  const usesColumns = call.flag('with', true);
  if (!isAssignment(expr) && (usesColumns === false || (!by && selectsColumns(expr)))) {
    const chosen = selectByValue(call, unshared(picked.table.shape), j.code);
    return chosen.kind === 'dataset' ? withChosenColumns(call, picked.table, chosen) : chosen;
  }
  if (usesColumns === undefined) return call.unknown();
  if (!by && expr.kind === 'name' && !expr.name.startsWith('.')) demandColumns(picked.reach, [expr.name]);
  return compute(call, { table, i, by, j: j.code }, picked);
}

/** `j` runs once for each set of groups, and `by` has all of them. The other groups are NA, or have a label. */
function groupingSets(call: Call): Traced | Shape {
  const [table, j, by] = [dataTableIn(call, 'x'), call.arg('j')?.code, call.arg('by')];
  if (!j || !by || call.has('jj')) return ANY_TABLE;
  const result = compute(call, { table, i: undefined, by: { shape: by.shape }, j }, { table, reach: table });
  if ('kind' in result || result.shape.kind !== 'dataset') return ANY_TABLE;
  const id = call.flag('id', false);
  const fields = mapFields(result.shape.fields, () => ANY_COLUMN);
  const numbered = id ? concatFields([exactFields([{ name: 'grouping', shape: vector('number') }]), fields]) : fields;
  // Without `.SDcols`, a column that one set groups by is summed up in another.
  const mayGain = id === undefined || (containsNode(j.expr, isSubset) && !call.has('.SDcols'));
  return mayGain ? ANY_TABLE : seenAs(result, datasetWith(numbered, DATA_TABLE));
}

const summingUp = (signature: string): Model =>
  compound({ signature, step: { kind: 'data-aggregate', params: { by: 'by' } } }, groupingSets);

export default definePackage({
  rows: {
    '[.data.table': compound(
      {
        signature:
          'x:data, i:masked, j:masked, by:masked, keyby:masked, mult:flag, .SDcols:quoted, verbose:flag, allow.cartesian:flag, drop:flag, on:quoted, showProgress:flag, *',
        sharesArgument: true,
      },
      query,
    ),
    'cube rollup': summingUp('x:data, j:masked, by, .SDcols:quoted, id:flag, label, ...'),
    groupingsets: summingUp('x:data, j:masked, by, sets, .SDcols:quoted, id:flag, jj, label, ...'),
  },
});
