/** Joins and set operations. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  type Dataset,
  datasetWith,
  INDEPENDENT,
  mapFields,
  mixtureOf,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { MERGE } from '../../dialects/base/merge.js';
import { DATA_TABLE_DIALECT, dataTableIn } from '../../dialects/data-table/dialect.js';
import { ANY_TABLE, DATA_TABLE } from '../../dialects/data-table/tables.js';
import { definePackage } from '../../model.js';
import { bindColumns, stackTables } from '../../operations/bind.js';
import { joinTables } from '../../operations/join.js';
import { compound, row } from '../../operations/operation.js';
import { keepRows } from '../../operations/rows.js';
import { argument, seenAs, sourcesOf, type Table, type Traced } from '../../operations/traced.js';
import { concatFields, dropColumns, keepColumns, perhapsShared, rowCountOf, unshared } from '../../shared/columns.js';
import { itemsOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';

/** The columns of the two tables are the same, and all of them decide. */
function setOperation(call: Call): Table {
  const [x, y] = [dataTableIn(call, 'x'), dataTableIn(call, 'y')];
  const both =
    call.name === 'funion'
      ? seenAs(stackTables(call, { parts: [x, y], byName: true, layout: () => x.shape }), x.shape)
      : x;
  return keepRows(call, { table: both, dialect: DATA_TABLE_DIALECT, by: [x, y], rows: ANY_COUNT });
}

/** Where either table is empty, `x` itself is given back. */
function setDifference(call: Call): Traced {
  const kept = setOperation(call);
  const mayBeEmpty = ['x', 'y'].some((formal) => rowCountOf(call.shape(formal))[0] === 0);
  return seenAs(kept, (mayBeEmpty ? perhapsShared : unshared)(kept.shape));
}

const SET_FILTER = { signature: 'x:data, y:data, all:flag', step: { kind: 'data-filter', subject: 'x' } } as const;

/** Which table a column comes from is not kept for the members of a list. */
function tablesIn(call: Call): readonly Table[] | undefined {
  const list = argument(call, 'l');
  const from = call.traces ? mixtureOf(sourcesOf(list)) : INDEPENDENT;
  return allKnown(
    itemsOf(list.shape)?.map((shape) => (shape.kind === 'dataset' ? { shape, from } : undefined)) ?? [undefined],
  );
}

function sideBySide(call: Call): Table | Shape {
  const blocks = tablesIn(call)?.map((value) => ({ value, fields: value.shape.fields }));
  if (!blocks) return ANY_TABLE;
  return bindColumns(call, {
    blocks,
    keepsNames: true,
    layout: () => datasetWith(concatFields(blocks.map(({ fields }) => fields)), DATA_TABLE),
  });
}

const MERGES = ['left', 'inner', 'full', 'right'] as const;

/** The keys come first. No other name may be in two of the tables. */
function mergeList(call: Call): Table | Shape {
  const [first, ...others] = tablesIn(call) ?? [];
  const [on, how] = [call.strings('on'), call.string('how', 'left')];
  const type = MERGES.find((one) => one === how);
  if (!first || others.length === 0 || !on || !type || call.has('cols')) return ANY_TABLE;
  const layout = (left: Dataset, right: Dataset): Dataset => {
    const fields = concatFields(
      [keepColumns(left, on), dropColumns(left, on), dropColumns(right, on)].map((part) => part.fields),
    );
    return datasetWith(
      mapFields(fields, () => ANY_COLUMN),
      DATA_TABLE,
    );
  };
  const keys = { left: on, right: on };
  return others.reduce(
    (left, right) =>
      joinTables(call, { left, right, type, keys, suffixes: ['', ''], layout: () => layout(left.shape, right.shape) }),
    first,
  );
}

export default definePackage({
  rows: {
    'merge.data.table': MERGE,
    funion: compound(
      { signature: 'x:data, y:data, all:flag', step: { kind: 'data-bind', subject: 'x' } },
      setOperation,
    ),
    fintersect: compound(SET_FILTER, setOperation),
    fsetdiff: compound({ ...SET_FILTER, sharesArgument: true }, setDifference),
    foverlaps: row(joinTables, { signature: 'x:data, y:data, which:flag, *', step: { subject: 'x' } }, (call) =>
      call.has('which')
        ? undefined
        : {
            left: dataTableIn(call, 'x'),
            right: dataTableIn(call, 'y'),
            type: call.has('nomatch') ? undefined : ('left' as const),
            name: 'overlap',
            keys: undefined,
            suffixes: undefined,
            layout: () => ANY_TABLE,
          },
    ),
    cbindlist: compound(
      { signature: 'l', step: { kind: 'data-bind', params: () => ({ axis: 'columns' }) } },
      sideBySide,
    ),
    mergelist: compound({ signature: '*', step: { kind: 'data-join' } }, mergeList),
  },
});
