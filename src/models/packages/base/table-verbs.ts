/** `subset`, `transform`, `within`, `stack` and `reshape`. */
import {
  addUnknownFields,
  ANY_DATASET,
  atLeast,
  atMost,
  type Dataset,
  datasetWith,
  type Field,
  type Fields,
  foldFields,
  foldShape,
  hasField,
  isAmong,
  isKind,
  join,
  lengthOf,
  listOf,
  listWith,
  loosen,
  matrix,
  mayBeKind,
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
import { isCallTo, nameOrString, rootOfTarget, walk } from '../../../flowr/walk.js';
import type { Arg, Call } from '../../call.js';
import { BASE_FRAME, checkedNames } from '../../dialects/base/frame-layout.js';
import { MERGE } from '../../dialects/base/merge.js';
import { rowsAndColumns, selectColumns, withUniqueNames } from '../../dialects/base/read-dataset.js';
import { selectByWords, variablesIn } from '../../dialects/base/select.js';
import { ALL, subscriptOf } from '../../dialects/base/subscript.js';
import { storedColumn } from '../../dialects/base/write-dataset.js';
import { assignMember } from '../../dialects/base/write-list.js';
import { definePackage } from '../../model.js';
import { asDataset, longestCount, withColumn, withFields, withRows } from '../../shared/columns.js';
import { assumeAtomic, cellsOf, isPlain, itemOf, partOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';
import type { StepParams, StepSite } from '../../step.js';

/** An argument's value among the columns of `data`. */
const evaluateAmong = (call: Call, arg: Arg, data: Shape): Shape =>
  arg.code ? call.evaluate(arg.code, { data }) : arg.shape;

function subsetTable(call: Call, data: Dataset): Shape {
  const [condition, select] = [call.arg('subset'), call.arg('select')];
  const filtered = condition
    ? withRows(data, atMost(longestCount([data.rows, lengthOf(evaluateAmong(call, condition, data))])))
    : data;
  const selected = !select
    ? withUniqueNames(filtered)
    : select.code
      ? selectByWords(call, filtered, select.code)
      : selectColumns(filtered, subscriptOf(select));
  const drop = call.flag('drop', false);
  return drop === false || selected.kind !== 'dataset'
    ? selected
    : rowsAndColumns(call, selected, [ALL, ALL], data.flavor === 'data.frame' ? drop : undefined);
}

function subset(call: Call): Shape {
  const source = call.shape('x');
  switch (source.kind) {
    case 'dataset':
      return subsetTable(call, source);
    case 'vector':
      return partOf(source);
    case 'list':
      return listOf(orNull(itemOf(source)));
    case 'matrix': {
      const block = matrix(source.element, undefined, {
        columnNames: call.has('select') ? undefined : source.columnNames,
        classes: isPlain(source) ? [] : undefined,
      });
      return call.flag('drop', false) === false && !source.classes?.length && source.dims?.length === 2
        ? block
        : join(block, cellsOf(block));
    }
    case 'unknown': {
      // Only a table's method finds a name that the program never defines.
      const { expr, scope } = call.arg('subset')?.code ?? {};
      const object = nameOrString(call.arg('x')?.code?.expr);
      return expr && variablesIn(expr).some((name) => name !== object && !call.lookup(name, scope))
        ? subsetTable(call, ANY_DATASET)
        : call.unknown();
    }
    default:
      return source.kind === 'null' ? NULL : call.unknown();
  }
}

function transform(call: Call): Shape {
  const source = call.shape('_data');
  if (!mayBeKind(source, 'dataset'))
    return isKind(source, 'model', 'object') ? call.unknown() : openDataset([], BASE_FRAME);
  const data = asDataset(source);
  const values = call.dots
    .map((arg) => ({ name: arg.name ?? '', shape: evaluateAmong(call, arg, data) }))
    .filter(({ name }) => name !== '');
  // A value is spread over several if it is a matrix or a table.
  const spreads = ({ name, shape }: Field): boolean =>
    !isKind(assumeAtomic(shape), 'vector', 'null') && !(shape.kind === 'unknown' && hasField(data.fields, name));
  const plain = values.filter((value) => !spreads(value));
  const changed = foldShape(plain, data, (table, { name, shape }) => withColumn(table, name, assumeAtomic(shape)));
  if (values.length === 0) return changed;
  const spread = values.filter(spreads);
  const fields = foldFields(spread, changed.fields, (sofar, { name }) =>
    addUnknownFields(removeField(sofar, name), UNKNOWN_MEMBER),
  );
  const flavor = data.flavor === 'tibble' ? 'data.frame' : data.flavor;
  return datasetWith(checkedNames(fields, undefined), {
    flavor,
    rows: atLeast(data.rows[0]),
    classes: data.classes?.length === 0 ? [] : undefined,
  });
}

/** `rm` drops columns, which the mask does not see; `assign` may add any. */
function withoutRemoved(fields: Fields, body: Expr): Fields {
  let result = fields;
  walk(body, (node) => {
    if (isCallTo(node, 'assign', 'eval', 'list2env')) result = setUnknownFields(result, UNKNOWN_MEMBER);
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

function assignWithin(call: Call): Shape {
  const source = call.shape('data');
  const code = call.arg('expr')?.code;
  const assigned: (Field & { readonly surely: boolean })[] = [];
  if (code)
    call.evaluate(code, { data: source, assigned: (name, shape, surely) => assigned.push({ name, shape, surely }) });
  if (!code || (source.kind !== 'dataset' && source.kind !== 'list')) return call.unknown();
  const assign = (fields: Fields, { name, shape, surely }: (typeof assigned)[number]): Fields => {
    const set =
      source.kind === 'dataset'
        ? withColumn(withFields(source, fields), name, storedColumn(source, shape)).fields
        : assignMember(fields, name, shape);
    return surely ? set : records.join(set, fields);
  };
  // New variables come out of the environment last first.
  const fields = withoutRemoved(foldFields(assigned.toReversed(), source.fields, assign), code.expr);
  return source.kind === 'list'
    ? listWith(loosen(fields))
    : withFields(source, source.flavor === 'data.frame' || source.flavor === 'tibble' ? fields : loosen(fields));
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
    subset: {
      signature: 'x, subset:masked, select:quoted, drop:flag, ...:masked',
      result: subset,
      step: {
        kind: (site) => (site.expr('subset') ? 'data-filter' : 'data-select'),
        params: { condition: 'subset', columns: 'select' },
      },
    },
    transform: {
      signature: '_data:data, ...:masked',
      result: transform,
      step: { kind: 'data-mutate', params: dotNames },
    },
    within: {
      signature: 'data, expr:masked, ...',
      result: assignWithin,
      step: { kind: 'data-mutate', params: assignedNames },
    },
  },
});
