/** Making data.tables, and stacking them. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_COUNT,
  ATOMIC,
  dataset,
  type Dataset,
  datasetWith,
  exactFields,
  exactNames,
  join,
  joinAll,
  lengthOf,
  mapFields,
  mayBeKind,
  NULL,
  optionOf,
  optionsOf,
  sameItems,
  type Shape,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import { calleeName } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { frameOf, frameOfList, type FrameStyle } from '../../dialects/base/frame-layout.js';
import { MERGE } from '../../dialects/base/merge.js';
import { CONVERT_STEP, CREATE_STEP } from '../../dialects/base/steps.js';
import { asDataTable } from '../../dialects/data-table/dialect.js';
import { ANY_TABLE, asTable, DATA_TABLE, EMPTY_TABLE } from '../../dialects/data-table/tables.js';
import { definePackage } from '../../model.js';
import { compound } from '../../operations/operation.js';
import { argument } from '../../operations/traced.js';
import { concatFields, withFields, withRows } from '../../shared/columns.js';
import { itemOf, itemsOf } from '../../shared/items.js';
import { stackRows } from '../../shared/stack.js';

const styleOf = (call: Call): FrameStyle => ({
  flavor: 'data.table',
  factors: call.flag('stringsAsFactors', false),
  checkNames: call.flag('check.names', false),
});

function dataTable(call: Call): Shape {
  const table = frameOf(call.dots, styleOf(call));
  return call.has('keep.rownames') ? withFields(table, addUnknownFields(table.fields, ATOMIC)) : table;
}

function crossJoin(call: Call): Shape {
  const columns = call.dots.map(({ name, shape, code }, i) => ({
    name: name ?? (code?.expr.kind === 'name' ? code.expr.name : `V${i + 1}`),
    shape: optionOf(shape, 'vector') ?? ANY_COLUMN,
  }));
  return dataset(columns, DATA_TABLE);
}

/** The items of a list as tables; NULL and lists without members are skipped. */
function stackable(item: Shape): Dataset | undefined {
  if (item.kind === 'unknown') return ANY_TABLE;
  const tables = optionsOf(item).map((option) => {
    if (option.kind === 'dataset') return datasetWith(option.fields, { ...DATA_TABLE, rows: option.rows });
    return option.kind === 'list' && !option.fields.entries.some(({ shape }) => shape.kind === 'null')
      ? frameOfList(option, { flavor: 'data.table', factors: false, checkNames: false })
      : option.kind === 'null'
        ? UNREACHABLE
        : ANY_TABLE;
  });
  const table = optionOf(joinAll(tables), 'dataset');
  return table && lengthOf(table)[1] > 0 ? table : undefined;
}

function stackList(source: Shape, fill: boolean | undefined): Dataset {
  const items = itemsOf(source);
  const certain = items?.every((item) => item.kind === 'null' || !mayBeKind(item, 'null'));
  if (items && certain) {
    const [first, ...others] = items.flatMap((item) => stackable(item) ?? []);
    if (!first) return EMPTY_TABLE;
    // By position, any column may be put under any other.
    const aligned = others.every(({ fields }) => sameItems(exactNames(fields) ?? [], exactNames(first.fields) ?? ['']));
    const stacked = stackRows(first, others, fill === true);
    if (aligned || fill) return stacked;
    const mixed = mapFields(stacked.fields, () => ANY_COLUMN);
    return withFields(stacked, fill === false ? mixed : addUnknownFields(mixed, ANY_COLUMN));
  }
  const each = stackable(itemOf(source));
  if (!each) return EMPTY_TABLE;
  const stacked = withRows(
    each.fields.exact || fill
      ? each
      : withFields(
          each,
          mapFields(each.fields, () => ANY_COLUMN),
        ),
    ANY_COUNT,
  );
  return lengthOf(source)[0] > 0 && !mayBeKind(itemOf(source), 'null')
    ? stacked
    : (join(stacked, EMPTY_TABLE) as Dataset);
}

function rbindlist(call: Call): Shape {
  const table = stackList(call.shape('l'), call.flag('fill', false));
  const id = call.shape('idcol', NULL).kind === 'null' ? false : (call.string('idcol') ?? call.flag('idcol', false));
  if (id === false) return table;
  if (id === undefined || lengthOf(table)[0] === 0) return withFields(table, addUnknownFields(table.fields, ATOMIC));
  return withFields(
    table,
    concatFields([exactFields([{ name: id === true ? '.id' : id, shape: ATOMIC }]), table.fields]),
  );
}

export default definePackage({
  rows: {
    'data.table': {
      signature: '..., keep.rownames, check.names:flag, key, stringsAsFactors:flag',
      result: dataTable,
      wholeUnions: true,
      step: CREATE_STEP,
    },
    'as.data.table': compound({ signature: 'x, keep.rownames, ...', step: CONVERT_STEP }, (call) =>
      asDataTable(call, argument(call, 'x')),
    ),
    CJ: { signature: '..., sorted:flag, unique:flag', result: crossJoin, wholeUnions: true, step: CREATE_STEP },
    copy: { signature: 'x', result: (call) => call.shape('x'), wholeUnions: true, strict: true },
    rbindlist: {
      signature: 'l, use.names:flag, fill:flag, idcol, ignore.attr:flag',
      result: rbindlist,
      step: { kind: 'data-bind', params: () => ({ axis: 'rows' }) },
    },
    'merge.data.table': MERGE,
    'funion fintersect fsetdiff': {
      signature: 'x:data, y:data, all:flag',
      result: (call) => withRows(asTable(call.shape('x')), ANY_COUNT),
      step: { kind: (site) => (calleeName(site.node) === 'funion' ? 'data-bind' : 'data-filter'), subject: 'x' },
    },
    foverlaps: {
      signature: 'x:data, y:data, ..., which:flag',
      result: (call) => (call.has('which') ? call.unknown() : ANY_TABLE),
      step: { kind: 'data-join', subject: 'x' },
    },
  },
});
