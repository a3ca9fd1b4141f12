/** Verbs that run code on each group as a table of its own. */
import {
  ANY_COUNT,
  ANY_DATASET,
  type Dataset,
  datasetWith,
  type Fields,
  indirectly,
  listOf,
  type Shape,
  withRowsChosenBy,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { underKeys } from '../../dialects/tidy/columns.js';
import { dynamicDots } from '../../dialects/tidy/eval/injection.js';
import { selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { bindByRow, partsOf, withoutRepeats } from '../../dialects/tidy/stacking.js';
import { groupColumns, isRowwise, isUngrouped, rebuilt, tableOf } from '../../dialects/tidy/tables.js';
import { compoundVerb, knowing, verbOf } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { recast } from '../../operations/extract.js';
import { selectedNames } from '../../operations/selection.js';
import { computedOnPieces, sourcesOf, type Table } from '../../operations/traced.js';
import { columnNamed, sideBySide } from '../../shared/unique-columns.js';
import type { StepRule } from '../../step.js';
import { groupCount, grouped, groupKeys, groupPiece } from './grouping.js';

const BY_GROUP: StepRule = { kind: 'data-aggregate' };

const forEachGroup = (call: Call, data: Dataset, body: () => Shape): Shape =>
  isUngrouped(data) ? body() : call.repeatedly(body);

function applyToGroups(call: Call, table: Table): Shape {
  const data = table.shape;
  const piece = groupPiece(data, call.flag('.keep', false));
  const from = call.traces ? withRowsChosenBy(table.from, indirectly(sourcesOf(table, data.groups))) : undefined;
  const args = [{ shape: piece, from }, { shape: groupKeys(data), from }, ...call.dots];
  return forEachGroup(call, data, () => call.invoke(call.shape('.f'), args));
}

/** Without any group the code still runs once, on an empty table, to find the columns. */
function stackedUnderKeys(data: Dataset, piece: Shape): Fields {
  const table = tableOf(piece);
  // What becomes of a name that is there twice depends on dplyr's version.
  const part = table ? { ...table, fields: withoutRepeats(table.fields) } : ANY_DATASET;
  return underKeys(groupColumns(data), bindByRow(partsOf(part, [1, Infinity])).fields);
}

function doByGroup(call: Call, data: Dataset): Shape {
  const variables = { '.': isRowwise(data) ? listOf() : groupPiece(data, true) };
  const dots = dynamicDots(call).map(({ name, operand: { code, value } }) => ({
    name,
    value: code ? forEachGroup(call, data, () => call.evaluate(code, { variables })) : value,
  }));
  const [first] = dots;
  if (first && first.name === undefined) {
    const fields = stackedUnderKeys(data, first.value);
    return datasetWith(fields, { groups: data.groups?.length ? data.groups : undefined, classes: undefined });
  }
  const columns = dots.map(({ name, value }) =>
    columnNamed(name, listOf(value.kind === 'unreachable' ? undefined : value)),
  );
  const classes = data.groups?.length ? ['rowwise_df'] : undefined;
  return datasetWith(sideBySide(groupColumns(data), ...columns), { groups: undefined, classes });
}

const byGroup = (signature: string, step: StepRule | undefined, run: (call: Call, table: Table) => Shape): Model =>
  compoundVerb(signature, step, (call, table) => computedOnPieces(call, table, () => run(call, table)));

const SIGNATURE = '.data:data, .f:callee, *';

export default definePackage({
  rows: {
    do: byGroup('.data:data, ...:quoted', BY_GROUP, (call, { shape }) => doByGroup(call, shape)),
    group_map: byGroup(SIGNATURE, undefined, (call, table) =>
      listOf(applyToGroups(call, table), groupCount(table.shape)),
    ),
    group_modify: byGroup(SIGNATURE, BY_GROUP, (call, table) => {
      const [data, result] = [table.shape, applyToGroups(call, table)];
      if (isUngrouped(data)) return result;
      return data.groups ? rebuilt(data, stackedUnderKeys(data, result), ANY_COUNT) : ANY_DATASET;
    }),
    group_walk: verbOf(recast, SIGNATURE, false, (call, table) => {
      applyToGroups(call, table);
      return { table, result: table.shape };
    }),
    with_groups: byGroup('.data:data, .groups:quoted, .f:callee, ...:lazy', BY_GROUP, (call, table) => {
      const { fields, selection } = selectFormal(call, table.shape.fields, '.groups');
      const { shape } = grouped(call, knowing(table, fields), selectedNames(selection));
      const result = tableOf(call.invoke(call.shape('.f'), [{ shape }, ...call.dots])) ?? ANY_DATASET;
      return rebuilt(table.shape, result.fields, result.rows);
    }),
  },
});
