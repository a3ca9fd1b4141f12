/** `dt[i, j, by]`. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_COUNT,
  type Dataset,
  datasetWith,
  exactFields,
  exactNames,
  type Fields,
  hasField,
  isKind,
  looseFields,
  mapFields,
  mapOptions,
  mayBeKind,
  NO_FIELDS,
  OPEN_FIELDS,
  type Option,
  optionOf,
  records,
  removeUnknownFields,
  type Shape,
  UNKNOWN_MEMBER,
  vector,
  withoutNull,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, nameOrString, withoutParentheses } from '../../../flowr/walk.js';
import type { Arg, Call, Code } from '../../call.js';
import { selectColumns } from '../../dialects/base/read-dataset.js';
import { selectsColumns } from '../../dialects/base/select.js';
import { subscriptOf } from '../../dialects/base/subscript.js';
import { assignmentOf, isAssignment } from '../../dialects/data-table/assign.js';
import { type Grouping, groupingByNames, groupingOf, UNKNOWN_GROUPING } from '../../dialects/data-table/grouping.js';
import { type Picked, pickRows } from '../../dialects/data-table/rows.js';
import { evaluateInTable, selectByValue } from '../../dialects/data-table/scope.js';
import { ANY_TABLE, asTable, DATA_TABLE } from '../../dialects/data-table/tables.js';
import { definePackage } from '../../model.js';
import { meetingDemands } from '../../operations/demands.js';
import {
  concatFields,
  dropColumns,
  failOnMissingColumn,
  withFieldNames,
  withFields,
  withRows,
} from '../../shared/columns.js';
import { assumeAtomic, cellsOf, isBare } from '../../shared/items.js';
import { makeUnique } from '../../shared/names.js';

/** The columns that a value of `j` makes. */
function resultColumns(value: Shape, j: Expr): Fields {
  const columns = (option: Option): Fields => {
    if (option.kind === 'dataset') return option.fields;
    if (option.kind === 'null') return NO_FIELDS;
    if (option.kind === 'vector' || option.kind === 'matrix') {
      const name = j.kind === 'name' ? j.name.replace(/^\.(?=(N|I|GRP)$)/, '') : 'V1';
      return exactFields([{ name, shape: option.kind === 'matrix' ? cellsOf(option) : option }]);
    }
    if (option.kind !== 'list') return looseFields([], ANY_COLUMN);
    const fields = mapFields(option.fields, (item) =>
      isKind(item, 'vector', 'list')
        ? item
        : isKind(assumeAtomic(withoutNull(item)), 'vector')
          ? withoutNull(item)
          : item.kind === 'unknown'
            ? ANY_COLUMN
            : UNKNOWN_MEMBER,
    );
    const spreads = option.fields.entries.some(
      ({ shape }) =>
        shape.kind !== 'unknown' &&
        !isBare(shape) &&
        (mayBeKind(shape, 'matrix', 'dataset', 'null') || optionOf(shape, 'vector')?.classes?.includes('table')),
    );
    if (spreads) return looseFields([], ANY_COLUMN);
    return fields.exact
      ? withFieldNames(
          fields,
          fields.entries.map(({ name }, i) => name || `V${i + 1}`),
        )
      : fields;
  };
  const shape = assumeAtomic(value);
  if (shape.kind === 'unknown' || shape.kind === 'unreachable') return looseFields([], ANY_COLUMN);
  // A group that gives NULL is left out.
  const present = shape.kind === 'union' ? shape.options.filter((option) => option.kind !== 'null') : [shape];
  return present.map(columns).reduce((a, b) => records.join(a, b));
}

function ungroupedResult(value: Shape, j: Expr): Shape {
  if (j.kind === 'name' || isBare(value) || isCallTo(j, 'get')) return value;
  return mapOptions(value, (option) =>
    option.kind === 'list' ? datasetWith(resultColumns(option, j), DATA_TABLE) : option,
  );
}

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
  const computed = grouping?.used?.some((name) => !hasField(grouping.keys, name));
  return computed ? withFields(chosen, records.join(chosen.fields, others(chosen).fields)) : others(chosen);
}

/** A column that is grouped by twice is numbered the second time. */
function checkedKeys(keys: Fields): Fields {
  const names = exactNames(keys);
  return names ? withFieldNames(keys, makeUnique(names)) : keys;
}

function compute(call: Call, data: Dataset, picked: Picked, j: Code): Shape {
  const by = call.arg('by') ?? call.arg('keyby');
  const eachRow = nameOrString(by?.code?.expr) === '.EACHI';
  const grouping = !by
    ? undefined
    : !eachRow
      ? groupingOf(call, picked.reach, by)
      : picked.keys
        ? groupingByNames(picked.table, picked.keys)
        : UNKNOWN_GROUPING;
  if (grouping && 'kind' in grouping) return grouping;
  const rows = grouping ? ANY_COUNT : picked.reach.rows;
  const subset = subsetOf(
    call,
    withRows(
      picked.reach === picked.table || eachRow ? data : withFields(data, addUnknownFields(data.fields, ANY_COLUMN)),
      rows,
    ),
    grouping,
  );
  if (subset.kind !== 'dataset') return subset;
  const once = (code: Code): Shape =>
    evaluateInTable(call, code, withRows(picked.reach, rows), { ...subset, identities: undefined });
  const evaluate = grouping ? (code: Code): Shape => call.repeatedly(() => once(code)) : once;
  const node = (j.expr.kind === 'block' && j.expr.body.length === 1 ? j.expr.body[0] : undefined) ?? j.expr;
  if (isAssignment(node)) {
    const change = assignmentOf(call, node, j.scope, evaluate, !grouping && !call.has('i'));
    return call.changeInPlace(call.arg('x') as Arg, (table) => change(asTable(table)));
  }
  if (!grouping) return ungroupedResult(evaluate(j), node);
  const value = evaluate(j);
  const lone = node.kind === 'name' && node.name !== '.SD' && !isKind(assumeAtomic(value), 'vector');
  return datasetWith(
    concatFields([checkedKeys(grouping.keys), lone ? OPEN_FIELDS : resultColumns(value, node)]),
    DATA_TABLE,
  );
}

function query(call: Call): Shape {
  const data = asTable(call.shape('x'));
  // `env` substitutes code, so nothing can be read from the expressions as written.
  if (call.has('env'))
    return isAssignment(call.arg('j')?.code?.expr)
      ? call.changeInPlace(call.arg('x') as Arg, () => ANY_TABLE)
      : call.unknown();
  const picked = pickRows(call, data);
  if ('kind' in picked) return picked.kind === 'dataset' && call.has('j') ? call.unknown() : picked;
  if (call.has('which') && call.flag('which', false) !== false)
    return call.flag('which', false) ? vector('number') : call.unknown();
  const j = call.arg('j');
  if (!j) return call.has('i') ? { ...picked.table, identities: undefined } : data;
  const table = { ...picked.table, identities: undefined };
  if (!j.code) return call.unknown('a column index passed as a value');
  const { expr } = j.code;
  const grouped = call.has('by') || call.has('keyby');
  const usesColumns = call.flag('with', true);
  if (!isAssignment(expr) && (usesColumns === false || (!grouped && selectsColumns(expr))))
    return selectByValue(call, table, j.code);
  if (usesColumns === undefined) return call.unknown();
  if (!grouped && expr.kind === 'name' && !expr.name.startsWith('.')) {
    const failure = failOnMissingColumn(call, picked.reach, [expr.name]);
    if (failure) return failure;
  }
  return compute(call, data, picked, j.code);
}

export default definePackage({
  rows: {
    '[.data.table': {
      signature:
        'x:data, i:masked, j:masked, by:masked, keyby:masked, with:flag, nomatch, mult:flag, roll, rollends, which:flag, .SDcols:quoted, verbose:flag, allow.cartesian:flag, drop:flag, on:quoted, env, showProgress:flag',
      result: (call) => meetingDemands(call, () => query(call)),
      sharesArgument: true,
    },
  },
});
