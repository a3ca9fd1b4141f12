/** Joins, and the verbs that change the rows of one table by those of another. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  anyField,
  atLeast,
  atMost,
  constants,
  type Dataset,
  type Field,
  type Fields,
  fieldShape,
  findField,
  hasField,
  type Interval,
  isAmong,
  isClosed,
  join,
  listOf,
  looseFields,
  mapFields,
  type Names,
  NULL,
  object,
  positionOfName,
  type Shape,
  stringsOf,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { containsNode, isCallTo, nameOrString } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import type { Model, Rows } from '../../model.js';
import { allKnown } from '../../shared/text.js';
import { assignColumn, commonType, withGaps } from '../../dialects/tidy/columns.js';
import { dynamicDots, embraced, inject, nameOf, subcode } from '../../dialects/tidy/eval/injection.js';
import { joining } from '../../dialects/tidy/steps.js';
import { fieldsFrom, rebuilt, requireColumns, tableOf, verb } from '../../dialects/tidy/tables.js';

interface Keys {
  readonly x: Names;
  readonly y: Names;
}

const INEQUALITIES = ['<', '>', '<=', '>=', 'closest', 'between', 'within', 'overlaps'];

function keysOf(by: Shape): Keys | undefined {
  if (by.kind === 'object' || by.kind === 'list') {
    const [x, y] = ['x', 'y'].map((side) =>
      stringsOf(findField(by.kind === 'list' ? by.fields : by.attributes, side)?.shape),
    );
    return x && y && { x, y };
  }
  const y = stringsOf(by);
  if (by.kind !== 'vector' || !y || !by.names) return undefined;
  const { names } = by;
  return { x: y.map((name, index) => (names[index] ? names[index] : name)), y };
}

/** Only the columns of equalities are merged; those of other conditions stay, like any other. */
function joinBy(call: Call): Shape {
  const dots = dynamicDots(call);
  const others = dots.flatMap(({ operand: { code } }) => (isCallTo(code?.expr, ...INEQUALITIES) ? code.expr : []));
  const pairs = dots.flatMap(({ operand, open }) => {
    const { code } = operand;
    if (others.some((other) => other === code?.expr)) return [];
    if (open || !code || !isCallTo(code.expr, '==')) return [[open ? undefined : nameOf(call, operand)]];
    return [code.expr.args.map(({ value }) => value && nameOf(call, inject(call, { code: subcode(code, value) })))];
  });
  const [x, y] = [0, -1].map((side) => allKnown(pairs.map((pair) => pair.at(side))));
  const isUsedTwice = (node: Expr): boolean =>
    embraced(node) !== undefined || isCallTo(node, '!') || [x, y].flat().includes(nameOrString(node) ?? '');
  const known = x && y && !others.some((other) => containsNode(other, isUsedTwice));
  return object(
    ['dplyr_join_by'],
    undefined,
    known ? { x: constants(x, 'string'), y: constants(y, 'string') } : undefined,
  );
}

/** A column of one side after a join on all common names. */
export function joinedColumn(entry: Field, other: Fields, combine = commonType): Field {
  const shared = hasField(other, entry.name);
  if (shared === false) return { ...entry, shape: withGaps(entry.shape) };
  const theirs = fieldShape(other, entry.name);
  const alone = join(shared ? UNREACHABLE : entry.shape, entry.optional ? theirs : UNREACHABLE);
  const shape = withGaps(join(combine(entry.shape, theirs), alone));
  return entry.optional && !shared ? { ...entry, shape } : { name: entry.name, shape };
}

/** A join by all common columns gives each name once. */
export function naturalJoin(x: Fields, y: Fields, combine = commonType): Fields {
  const added = y.entries.filter((entry) => !findField(x, entry.name));
  const entries = [
    ...x.entries.map((entry) => joinedColumn(entry, y, combine)),
    ...added.map((entry) => joinedColumn(entry, x, combine)),
  ];
  const rest = isClosed(x) || isClosed(y) ? join(x.rest, y.rest) : join(ANY_COLUMN, join(x.rest, y.rest));
  return fieldsFrom(entries, x.exact && y.exact, withGaps(rest));
}

/** The names that columns go by in the result; `clashes` says whether the other table has the name too. */
function suffixed(entries: readonly Field[], suffix: string, clashes: (name: string) => boolean | undefined): Field[] {
  return entries.flatMap((entry) => {
    const field = { ...entry, shape: withGaps(entry.shape) };
    const clash = suffix !== '' && clashes(entry.name);
    if (clash === false) return [field];
    let name = entry.name + suffix;
    while (clashes(name)) name += suffix;
    return clash ? [{ ...field, name }] : [field, { ...field, name }].map((option) => ({ ...option, optional: true }));
  });
}

function keyedJoin(x: Fields, y: Fields, keys: Keys, [left = '', right = '']: Names, keep: boolean): Fields {
  const isKey = (name: string, side: Names): boolean => !keep && isAmong(side, name);
  const fromX = x.entries.flatMap((entry) => {
    if (!isKey(entry.name, keys.x)) return suffixed([entry], left, (name) => !isKey(name, keys.y) && hasField(y, name));
    return [
      { ...entry, shape: commonType(entry.shape, fieldShape(y, keys.y[positionOfName(keys.x, entry.name)] ?? '')) },
    ];
  });
  const added = y.entries.filter((entry) => !isKey(entry.name, keys.y));
  const entries = [...fromX, ...suffixed(added, right, (name) => hasField(x, name))];
  if (x.exact && y.exact) return fieldsFrom(entries);
  const sure = entries.filter((entry) => !entry.optional);
  return fieldsFrom(sure, false, withGaps(join(anyField(x), anyField(y))));
}

function joinedFields(call: Call, x: Fields, y: Fields): Fields {
  const by = call.name === 'cross_join' ? constants([], 'string') : call.shape('by', NULL);
  const keep = call.shape('keep', NULL).kind === 'null' ? false : call.flag('keep', false);
  if (by.kind === 'null' && keep === false) return naturalJoin(x, y);
  const keys = keysOf(by);
  const suffixes = call.strings('suffix', ['.x', '.y']);
  if (keys && suffixes && keep !== undefined) {
    return keyedJoin(requireColumns(x, keys.x, 'x'), requireColumns(y, keys.y, 'y'), keys, suffixes, keep);
  }
  // A column of `x` that `y` lacks keeps its name, whatever the keys are.
  const own = x.entries.filter((entry) => !entry.optional && hasField(y, entry.name) === false);
  return looseFields(
    own.map(({ name, shape }) => ({ name, shape: join(shape, ANY_COLUMN) })),
    join(ANY_COLUMN, join(anyField(x), anyField(y))),
  );
}

const otherTable = (call: Call): Dataset => tableOf(call.shape('y')) ?? ANY_DATASET;

function mutatingJoin(type: string, rows: (x: Interval, y: Interval) => Interval): Model {
  const keyFormals = type === 'cross' ? '' : 'by, ';
  const signature = `x:data, y:data, ${keyFormals}copy:flag, suffix, ..., keep:flag`;
  return verb(signature, joining(type), (call, x) => {
    const y = otherTable(call);
    return rebuilt(x, joinedFields(call, x.fields, y.fields), rows(x.rows, y.rows));
  });
}

function withKeys(call: Call, x: Dataset): Fields {
  const keys = keysOf(call.shape('by'));
  requireColumns(otherTable(call).fields, keys?.y ?? [], 'y');
  return requireColumns(x.fields, keys?.x ?? [], 'x');
}

const filteringJoin = (type: string): Model =>
  verb('x:data, y:data, by, copy:flag, ...', joining(type), (call, x) => rebuilt(x, withKeys(call, x), atMost(x.rows)));

function nestJoin(call: Call, x: Dataset): Shape {
  const expr = call.arg('y')?.code?.expr;
  const name = call.string('name', expr?.kind === 'name' ? expr.name : undefined);
  const fields = mapFields(withKeys(call, x), (column) => join(column, ANY_COLUMN));
  return { ...rebuilt(x, assignColumn(fields, name, listOf(ANY_DATASET))), flavor: undefined };
}

const changingRows = (type: string, rows: (x: Interval) => Interval): Model =>
  verb('x:data, y:data, by, ...', { ...joining(type), restricts: type === 'delete' }, (_, x) =>
    rebuilt(x, mapFields(x.fields, withGaps), rows(x.rows)),
  );

export const joinRows: Rows = {
  left_join: mutatingJoin('left', (x) => atLeast(x[0])),
  right_join: mutatingJoin('right', (_, y) => atLeast(y[0])),
  full_join: mutatingJoin('full', (x, y) => atLeast(Math.max(x[0], y[0]))),
  inner_join: mutatingJoin('inner', () => ANY_COUNT),
  cross_join: mutatingJoin('cross', (x, y) => atLeast(x[0] * y[0])),
  semi_join: filteringJoin('semi'),
  anti_join: filteringJoin('anti'),
  nest_join: verb('x:data, y:data, by, copy:flag, keep:flag, name, ...', joining('nest'), nestJoin),
  join_by: { signature: '...:quoted', result: joinBy },
  'rows_update rows_patch': changingRows('update', (rows) => rows),
  'rows_insert rows_append rows_upsert': changingRows('insert', (rows) => atLeast(rows[0])),
  rows_delete: changingRows('delete', atMost),
};
