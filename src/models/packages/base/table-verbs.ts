/** `subset`, `transform`, `within`, `stack` and `reshape`. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_DATASET,
  atLeast,
  atMost,
  certainNames,
  datasetWith,
  exactCount,
  type Field,
  type Fields,
  foldFields,
  hasField,
  isAmong,
  isKind,
  join,
  lengthOf,
  listedNames,
  listOf,
  listWith,
  loosen,
  matrix,
  mayBeKind,
  type Names,
  NULL,
  openDataset,
  orNull,
  records,
  removeField,
  removeUnknownFields,
  setUnknownFields,
  type Shape,
  UNKNOWN_MEMBER,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { containsNode, isCallTo, nameOrString, rootOfTarget, walk } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { BASE_R, maskedArgument, onTableOr } from '../../dialects/base/dialect.js';
import { BASE_FRAME, checkedNames } from '../../dialects/base/frame-layout.js';
import { rowsAndColumns } from '../../dialects/base/index-dataset.js';
import { MERGE } from '../../dialects/base/merge.js';
import { selectColumns, withUniqueNames } from '../../dialects/base/read-dataset.js';
import { selectByWords, variablesIn } from '../../dialects/base/select.js';
import { ALL, subscriptOf } from '../../dialects/base/subscript.js';
import { someItems } from '../../dialects/base/take.js';
import { storedColumn } from '../../dialects/base/write-dataset.js';
import { assignMember } from '../../dialects/base/write-list.js';
import { definePackage } from '../../model.js';
import { compound } from '../../operations/operation.js';
import { placeColumns } from '../../operations/pick-columns.js';
import { keepRows } from '../../operations/rows.js';
import { setCells, setColumn } from '../../operations/set-columns.js';
import { argument, computed, given, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';
import { asDataset, longestCount, mayBeDataTable, withFields } from '../../shared/columns.js';
import { assumeAtomic, cellsOf, itemOf, partOf } from '../../shared/items.js';
import { makeName } from '../../shared/names.js';
import { allKnown } from '../../shared/text.js';
import type { StepParams, StepSite } from '../../step.js';
import { plural } from '../../../project/printable.js';
import { wrongLength } from '../../dialects/base/failures.js';
import { isFrame } from '../../dialects/base/requirements.js';
import { insistOn, type UnmetDemand } from '../../operations/demands.js';
import { countIn } from '../../operations/operands.js';

function subsetTable(call: Call, table: Table): Traced {
  const [condition, select] = [call.arg('subset'), call.arg('select')];
  const by = condition ? [maskedArgument(call, table, condition)] : [];
  const rows = atMost(longestCount([table.shape.rows, ...by.map(({ shape }) => lengthOf(shape))]));
  const filtered = condition
    ? keepRows(call, { table, dialect: BASE_R, by, rows, conditions: [condition.code?.expr] })
    : table;
  const data = filtered.shape;
  const result = !select
    ? withUniqueNames(data)
    : select.code
      ? selectByWords(call, data, select.code)
      : selectColumns(data, subscriptOf(select));
  // A name that the table did not have is a repeated one, made unique.
  const renames = call.traces && certainNames(result.fields).some((name) => hasField(data.fields, name) === false);
  const selected = placeColumns(call, { table: filtered, result, origins: () => undefined, renames });
  const drop = call.flag('drop', false);
  return drop === false
    ? selected
    : rowsAndColumns(call, selected, [ALL, ALL], data.flavor === 'data.frame' ? drop : undefined);
}

function subset(call: Call): Traced | Shape {
  const source = call.shape('x');
  switch (source.kind) {
    case 'vector':
      return someItems(call, 'x', partOf(source), false);
    case 'list':
      return listOf(orNull(itemOf(source)));
    case 'matrix': {
      const block = matrix(source.element, undefined, {
        columnNames: call.has('select') ? undefined : source.columnNames,
        classes: isClassless(source) ? [] : undefined,
      });
      return call.flag('drop', false) === false && !source.classes?.length && source.dims?.length === 2
        ? block
        : join(block, cellsOf(block));
    }
    case 'unknown': {
      // Only a table's method finds a name that the program never defines.
      const { expr, scope } = call.arg('subset')?.code ?? {};
      const object = nameOrString(call.arg('x')?.code?.expr);
      return expr && variablesIn(expr).some((name) => name !== object && !call.peek(name, scope))
        ? subsetTable(call, given(call, call.arg('x'), ANY_DATASET))
        : call.unknown();
    }
    default:
      return source.kind === 'null' ? NULL : call.unknown();
  }
}

/** A value that is longer than the table has the table's rows recycled in turn. */
function recyclesEvenly(call: Call, data: Shape, values: readonly Shape[]): UnmetDemand | undefined {
  const rows = isFrame(data) ? exactCount(data.rows) : undefined;
  const counts = allKnown(values.map(countIn));
  if (!rows || !counts || counts.some((count) => count > rows)) return undefined;
  const uneven = counts.find((count) => count > 0 && rows % count !== 0);
  return uneven === undefined ? undefined : wrongLength(call, uneven, plural(rows, 'row'));
}

function transform(call: Call): Traced | Shape {
  const source = call.shape('_data');
  if (!mayBeKind(source, 'dataset'))
    return isKind(source, 'model', 'object') ? call.unknown() : openDataset([], BASE_FRAME);
  const data = asDataset(source);
  const original = given(call, call.arg('_data'), data);
  const values = call.dots
    .map((arg) => ({ name: arg.name ?? '', value: maskedArgument(call, original, arg) }))
    .filter(({ name }) => name !== '');
  if (values.length === 0) return original;
  // Beside a named argument, one without a name becomes a column too, which is named after its cells.
  if (values.length < call.dots.filter((arg) => !arg.empty).length) return call.unknown();
  insistOn(
    recyclesEvenly(
      call,
      source,
      values.map(({ value }) => value.shape),
    ),
  );
  let table = original;

  for (const { name, value } of values) {
    const shape = assumeAtomic(value.shape);
    if (isKind(shape, 'vector', 'null') || (shape.kind === 'unknown' && hasField(data.fields, name))) {
      table = setColumn(call, { table, dialect: BASE_R, name, value: seenAs(value, shape) });
      continue;
    }
    // A matrix or a table is spread over several columns.
    const result = withFields(table.shape, addUnknownFields(removeField(table.shape.fields, name), UNKNOWN_MEMBER));
    table = setCells(call, { table, columns: () => undefined, value, result });
  }
  const { fields } = table.shape;
  const result = datasetWith(checkedNames(fields, undefined), {
    flavor: data.flavor === 'tibble' ? 'data.frame' : data.flavor,
    rows: atLeast(data.rows[0]),
    classes: data.classes?.length === 0 ? [] : undefined,
  });
  const renames = call.traces && listedNames(fields).some((name) => makeName(name) !== name);
  return placeColumns(call, { table, result, origins: () => undefined, renames });
}

/** `rm` drops columns, which the mask does not see; `assign` may add any. */
function withoutRemoved(fields: Fields, body: Expr): Fields {
  let result = fields;
  walk(body, (node) => {
    if (isCallTo(node, ...MAY_ASSIGN)) result = setUnknownFields(result, UNKNOWN_MEMBER);
    if (!isCallTo(node, 'rm', 'remove')) return;
    const names = allKnown(node.args.map(({ name, value }) => (name ? undefined : nameOrString(value))));
    const last = node === body || (body.kind === 'block' && body.body.at(-1) === node);
    result =
      names && last
        ? foldFields(names, result, removeField)
        : removeUnknownFields(result, (name) => !names || isAmong(names, name));
  });
  return result;
}

const MAY_ASSIGN = ['assign', 'eval', 'list2env'];

function assignWithin(call: Call): Traced | Shape {
  const data = argument(call, 'data');
  const source = data.shape;
  const code = call.arg('expr')?.code;
  if (!code) return call.unknown();
  const assigned: (Field & { readonly surely: boolean })[] = [];
  const value = computed(call, data, [], () => {
    call.evaluate(code, { data: source, assigned: (name, shape, surely) => assigned.push({ name, shape, surely }) });
    return ANY_COLUMN;
  });
  if (source.kind !== 'dataset' && source.kind !== 'list') return call.unknown();
  const assign = (fields: Fields, { name, shape, surely }: (typeof assigned)[number]): Fields => {
    const set =
      source.kind === 'dataset'
        ? BASE_R.withColumn(fields, name, storedColumn(source, shape))
        : assignMember(fields, name, shape);
    return surely ? set : records.join(set, fields);
  };
  // New variables come out of the environment last first.
  const fields = withoutRemoved(foldFields(assigned.toReversed(), source.fields, assign), code.expr);
  if (source.kind === 'list') return listWith(loosen(fields));
  const columns = (): Names | undefined =>
    containsNode(code.expr, (node) => isCallTo(node, ...MAY_ASSIGN)) ? undefined : assigned.map(({ name }) => name);
  const result = withFields(source, mayBeDataTable(source) ? loosen(fields) : fields);
  return setCells(call, { table: seenAs(data, source), columns, value, where: [], result });
}

const dotNames = (site: StepSite): StepParams => ({ columns: site.dots.flatMap(({ name }) => name ?? []) });

function assignedNames(site: StepSite): StepParams {
  const columns = new Set<string>();
  walk(site.expr('expr') ?? [], (node) => {
    const name = node.kind === 'assign' ? nameOrString(rootOfTarget(node.target)) : undefined;
    if (name !== undefined) columns.add(name);
  });
  return { columns: [...columns] };
}

export default definePackage({
  rows: {
    merge: MERGE,
    subset: onTableOr(
      {
        signature: 'x, subset:masked, select:quoted, drop:flag, ...:masked',
        step: {
          kind: (site) => (site.expr('subset') ? 'data-filter' : 'data-select'),
          params: { condition: 'subset', columns: 'select' },
        },
      },
      subsetTable,
      subset,
    ),
    transform: compound(
      { signature: '_data:data, ...:masked', step: { kind: 'data-mutate', params: dotNames } },
      transform,
    ),
    within: compound(
      { signature: 'data, expr:masked, ...', step: { kind: 'data-mutate', params: assignedNames } },
      assignWithin,
    ),
  },
});
