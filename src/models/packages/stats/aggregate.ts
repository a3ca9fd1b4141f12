/** `aggregate` and `ave`. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  ATOMIC,
  datasetWith,
  type Dependence,
  exactCount,
  exactFields,
  exactNames,
  type Fields,
  indirectly,
  isKind,
  join,
  listWith,
  looseFields,
  mapFields,
  matrix,
  mayBeKind,
  mixtureOf,
  NULL,
  openDataset,
  optionOf,
  resized,
  scalar,
  type Shape,
  unknown,
  UNKNOWN_MEMBER,
  UNREACHABLE,
  vector,
  withoutNull,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, syntaxKey } from '../../../flowr/walk.js';
import type { Call, Scope } from '../../call.js';
import { deparsed } from '../../dialects/base/deparse.js';
import { BASE_R, computedAmong, maskedArgument } from '../../dialects/base/dialect.js';
import { formulaSides, summands } from '../../dialects/base/formula-sides.js';
import { BASE_FRAME, frameOfList, isTable, matrixColumns } from '../../dialects/base/frame-layout.js';
import { groupOf, summarise } from '../../dialects/base/groups.js';
import { variablesIn } from '../../dialects/base/select.js';
import { overwritten } from '../../dialects/base/write-vector.js';
import { definePackage } from '../../model.js';
import { aggregate as aggregateRows, type Aggregation } from '../../operations/aggregate.js';
import { type Block, makeTable } from '../../operations/bind.js';
import { mapElements } from '../../operations/map.js';
import { compound } from '../../operations/operation.js';
import { keepRows } from '../../operations/rows.js';
import { argument, given, givenDots, independent, seenAs, sourcesOfAll, type Traced } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';
import { asDataset, concatFields, dropColumns, withFieldNames, withFields } from '../../shared/columns.js';
import { assumeAtomic, bareVector } from '../../shared/items.js';

const isDot = (expr: Expr | undefined): boolean => expr?.kind === 'name' && expr.name === '.';

/** Answers of one value each make a vector; longer ones make a matrix column. */
function summaryColumn(call: Call, column: Shape, from?: Dependence): Shape {
  const answer = assumeAtomic(summarise(call, groupOf(column), from));
  const size = answer.kind === 'vector' && call.flag('simplify', true) ? exactCount(answer.length) : undefined;
  if (answer.kind !== 'vector' || !size) return unknown('summaries that may have several values');
  if (size === 1) return isClassless(answer) ? vector(answer.element) : ATOMIC;
  return matrix(isClassless(answer) ? answer.element : 'any', [ANY_COUNT, answer.length], {
    columnNames: answer.names,
    classes: [],
  });
}

/** A variable of a formula, under the name that a model frame gives it. */
function variableOf(call: Call, data: Traced, expr: Expr, scope: Scope): Block {
  const value = computedAmong(call, data, { expr, scope });
  const shape = assumeAtomic(value.shape);
  const name = expr.kind === 'name' ? expr.name : deparsed(expr);
  const column = shape.kind === 'unknown' && expr.kind === 'name' ? ANY_COLUMN : shape;
  const isSingle = name !== undefined && !mayBeKind(column, 'matrix');
  return { value, fields: isSingle ? exactFields([{ name, shape: column }]) : looseFields([], ANY_COLUMN) };
}

function responsesOf(call: Call, data: Traced, left: Expr, scope: Scope): Block[] {
  if (!isCallTo(left, 'cbind')) return [variableOf(call, data, left, scope)];
  return left.args.map(({ name, value: expr }, i) => ({
    value: expr ? computedAmong(call, data, { expr, scope }) : independent(NULL),
    fields: exactFields([{ name: name ?? (expr?.kind === 'name' ? expr.name : `V${i + 1}`), shape: ATOMIC }]),
  }));
}

/** The groups and the responses in one table, with each response summed up. */
function summarised(
  call: Call,
  groups: readonly Block[],
  responses: readonly Block[],
): Pick<Aggregation, 'table' | 'columns' | 'flavor' | 'classes' | 'groups'> {
  const summaries = responses.map(({ fields, value }) => {
    const from = call.traces ? mixtureOf(sourcesOfAll([value, ...groups.map((group) => group.value)])) : undefined;
    return mapFields(fields, (column) => summaryColumn(call, column, from));
  });
  const blocks = [...groups, ...responses];
  const columns = concatFields([...groups.map(({ fields }) => fields), ...summaries]);
  const table = makeTable(call, { blocks, keepsNames: true, layout: () => datasetWith(columns, BASE_FRAME) });
  return { table, columns, ...BASE_FRAME, classes: [], groups: [] };
}

function aggregateByFormula(call: Call, formula: Shape, data: Traced): Traced | Shape {
  const sides = formulaSides(call, formula);
  if (!sides?.left)
    return openDataset([], BASE_FRAME, summaryColumn(call, ATOMIC).kind === 'vector' ? ANY_COLUMN : UNKNOWN_MEMBER);
  const { left, right, scope } = sides;
  const others = (used: Expr, change = (fields: Fields): Fields => fields): Block => {
    const rest = dropColumns(asDataset(data.shape), variablesIn(used));
    const fields = change(rest.fields);
    return { value: seenAs(data, withFields(rest, fields)), fields };
  };
  const terms = summands(right).filter((term) => term.kind !== 'literal');
  const distinct = [...new Map(terms.map((term) => [syntaxKey(term), term])).values()];
  const groups = distinct.map((term) => (isDot(term) ? others(left) : variableOf(call, data, term, scope)));
  const responses = isDot(left)
    ? [others(right, (fields) => mapFields(fields, () => ATOMIC))]
    : responsesOf(call, data, left, scope);
  const plan = summarised(call, groups, responses);
  const subset = call.arg('subset');
  const table = keepRows(call, {
    table: plan.table,
    dialect: BASE_R,
    by: subset ? [maskedArgument(call, data, subset)] : [],
    regroups: !subset,
  });
  // A row with a missing value in any variable is left out.
  return aggregateRows(call, {
    ...plan,
    table,
    keys: exactNames(concatFields(groups.map(({ fields }) => fields))),
    rowsFrom: 'any',
  });
}

function groupColumns(by: Shape): Fields {
  if (by.kind !== 'list' && by.kind !== 'dataset') return looseFields([], ANY_COLUMN);
  const fields = mapFields(by.fields, (column) => optionOf(column, 'vector') ?? ATOMIC);
  return fields.exact
    ? withFieldNames(
        fields,
        fields.entries.map(({ name }, i) => name || `Group.${i + 1}`),
      )
    : addUnknownFields(fields, ATOMIC);
}

/** A member that is NULL would make the call fail. */
function listColumns(source: Shape): Fields {
  if (source.kind !== 'list') return looseFields([], ANY_COLUMN);
  const members = mapFields(source.fields, (member) => (member.kind === 'union' ? withoutNull(member) : member));
  return frameOfList(listWith(members, source.length), { ...BASE_FRAME, factors: false, checkNames: true }).fields;
}

function aggregate(call: Call): Traced | Shape {
  const [x, by] = [argument(call, 'x'), call.shape('by')];
  // Without rows, as of NULL, the call fails.
  const source = assumeAtomic(x.shape.kind === 'union' ? withoutNull(x.shape) : x.shape);
  const dataOr = (formal: string): Traced => argument(call, call.has('data') ? 'data' : formal);
  if (call.has('formula')) return aggregateByFormula(call, call.shape('formula'), dataOr('x'));
  if (by.kind === 'formula') return aggregateByFormula(call, by, x);
  if (source.kind === 'formula') return aggregateByFormula(call, source, dataOr('by'));
  const series =
    (source.kind === 'vector' || source.kind === 'matrix') &&
    source.classes?.some((name) => name === 'ts' || name === 'zoo');
  if (
    series ||
    source.kind === 'object' ||
    (source.kind !== 'dataset' && !isKind(by, 'list', 'dataset') && !call.has('data'))
  ) {
    // The method for `ts` takes the frequency second, so its function may stand where `by` does.
    if (call.has('FUN')) summarise(call, ATOMIC);
    else if (by.kind === 'function') call.repeatedly(() => call.invoke(by, [{ shape: ATOMIC }]));
    if (source.kind === 'vector' && source.classes?.includes('ts')) return ATOMIC;
    if (source.kind === 'matrix' && (series || !call.has('by') || isKind(by, 'vector')))
      return join(matrix('any'), (source.dims?.[1]?.[0] ?? 0) > 1 ? UNREACHABLE : ATOMIC);
    return call.unknown();
  }
  if ((source.kind === 'vector' || source.kind === 'matrix') && isTable(source))
    return openDataset([], BASE_FRAME, UNKNOWN_MEMBER);
  const columns =
    source.kind === 'dataset'
      ? source.fields
      : source.kind === 'vector'
        ? exactFields([{ name: 'x', shape: source }])
        : source.kind === 'matrix'
          ? matrixColumns(source, false, (at) => `V${at}`)
          : listColumns(source);
  const groups = { value: argument(call, 'by'), fields: groupColumns(by) };
  const plan = summarised(call, [groups], [{ value: x, fields: columns }]);
  if (optionOf(source, 'dataset')?.classes?.includes('sf')) return ANY_DATASET;
  // The keys are no columns of the data, and may go by names that the code never spells.
  const table = keepRows(call, { table: plan.table, dialect: BASE_R, by: [groups.value], regroups: true });
  return aggregateRows(call, { ...plan, table, keys: [] });
}

function ave(call: Call): Shape {
  const source = assumeAtomic(call.shape('x'));
  const answer = call.has('FUN')
    ? call.repeatedly(() => call.invoke(call.shape('FUN'), [{ shape: groupOf(source) }]))
    : scalar('number');
  if (source.kind !== 'vector') return source.kind === 'unknown' ? bareVector() : call.unknown();
  return join(resized(source, source.length), overwritten(source, optionOf(answer, 'vector') ?? ATOMIC, source.length));
}

export default definePackage({
  rows: {
    aggregate: compound(
      {
        signature: 'x, by, FUN:callee, ...:lazy, simplify:flag, drop:flag, formula, data, subset:masked, na.action',
        wholeUnions: true,
        step: { kind: 'data-aggregate', params: { by: 'by', summary: 'FUN' } },
      },
      aggregate,
    ),
    'aggregate.formula': compound(
      {
        signature: 'x, data:data, FUN:callee, ...:lazy, subset:masked, na.action, simplify:flag, drop:flag, formula',
        step: { kind: 'data-aggregate', params: { formula: 'x', summary: 'FUN', subset: 'subset' } },
      },
      (call) =>
        aggregateByFormula(
          call,
          call.shape('formula', call.shape('x')),
          given(call, call.arg('data'), call.shape('data', NULL)),
        ),
    ),
    ave: compound({ signature: 'x, ..., FUN:callee', wholeUnions: true }, (call) =>
      mapElements(call, {
        operands: [argument(call, 'x')],
        others: call.traces ? [mixtureOf(indirectly(sourcesOfAll(givenDots(call))))] : [],
        result: ave(call),
      }),
    ),
  },
});
