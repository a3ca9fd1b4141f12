/** Joins, and the verbs that change the rows of one table by those of another. */
import {
  ANY_COLUMN,
  ANY_DATASET,
  anyField,
  atLeast,
  atMost,
  constant,
  constants,
  type Dataset,
  type Field,
  type Fields,
  fieldShape,
  findField,
  hasField,
  type Interval,
  isAmong,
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
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { containsNode, isCallTo, nameOrString } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { commonType } from '../../dialects/tidy/columns.js';
import { dynamicDots, embraced, inject, nameOf, subcode } from '../../dialects/tidy/eval/injection.js';
import { naturalJoin } from '../../dialects/tidy/natural-join.js';
import { joining } from '../../dialects/tidy/steps.js';
import { rebuilt } from '../../dialects/tidy/tables.js';
import { compoundVerb, tableIn, TIDY, verbOf } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { requireColumns } from '../../operations/demands.js';
import { type Join, type JoinKeys, joinTables, type JoinType } from '../../operations/join.js';
import { setColumn } from '../../operations/set-columns.js';
import { given, type Table } from '../../operations/traced.js';
import { mayBeGiven } from '../../shared/cells.js';
import { allKnown } from '../../shared/text.js';
import { fieldsFrom } from '../../shared/unique-columns.js';
import { withGaps } from '../../shared/columns.js';

const INEQUALITIES = ['<', '>', '<=', '>=', 'closest', 'between', 'within', 'overlaps'];

function keysOf(by: Shape): JoinKeys | undefined {
  if (by.kind === 'object' || by.kind === 'list') {
    const [x, y] = ['x', 'y'].map((side) =>
      stringsOf(findField(by.kind === 'list' ? by.fields : by.attributes, side)?.shape),
    );
    return x && y && { left: x, right: y, partial: by.kind === 'object' && !!findField(by.attributes, 'partial') };
  }
  const y = stringsOf(by);
  if (by.kind !== 'vector' || !y || !by.names) return undefined;
  const { names } = by;
  return { left: y.map((name, index) => (names[index] ? names[index] : name)), right: y };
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
    known
      ? { x: constants(x, 'string'), y: constants(y, 'string'), ...(others.length > 0 && { partial: constant(true) }) }
      : undefined,
  );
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

function keyedJoin(x: Fields, y: Fields, keys: JoinKeys, [left = '', right = '']: Names, keep: boolean): Fields {
  const isKey = (name: string, side: Names): boolean => !keep && isAmong(side, name);
  const fromX = x.entries.flatMap((entry) => {
    if (!isKey(entry.name, keys.left))
      return suffixed([entry], left, (name) => !isKey(name, keys.right) && hasField(y, name));
    return [
      {
        ...entry,
        shape: commonType(entry.shape, fieldShape(y, keys.right[positionOfName(keys.left, entry.name)] ?? '')),
      },
    ];
  });
  const added = y.entries.filter((entry) => !isKey(entry.name, keys.right));
  const entries = [...fromX, ...suffixed(added, right, (name) => hasField(x, name))];
  if (x.exact && y.exact) return fieldsFrom(entries);
  const sure = entries.filter((entry) => !entry.optional);
  return fieldsFrom(sure, false, withGaps(join(anyField(x), anyField(y))));
}

function joinedFields(x: Fields, y: Fields, { keys, suffixes }: Matching, keep: boolean | undefined): Fields {
  if (keys === 'common' && keep === false) return naturalJoin(x, y);
  if (keys && keys !== 'common' && suffixes && keep !== undefined) {
    return keyedJoin(requireColumns(x, keys.left), requireColumns(y, keys.right), keys, suffixes, keep);
  }
  // A column of `x` that `y` lacks keeps its name, whatever the keys are.
  const own = x.entries.filter((entry) => !entry.optional && hasField(y, entry.name) === false);
  return looseFields(
    own.map(({ name, shape }) => ({ name, shape: join(shape, ANY_COLUMN) })),
    join(ANY_COLUMN, join(anyField(x), anyField(y))),
  );
}

type Matching = Omit<Join, 'layout'>;

function matchingOf(call: Call, left: Table, type: JoinType): Matching {
  const by = type === 'cross' ? constants([], 'string') : call.shape('by', NULL);
  const right = tableIn(call, 'y') ?? given(call, call.arg('y'), ANY_DATASET);
  const keys = by.kind === 'null' ? 'common' : keysOf(by);
  // A data.table may be lazy, and sf's tables have methods of their own.
  const typed = [left, right].every(({ shape }) => shape.flavor !== undefined);
  return { left, right, type, keys, suffixes: call.strings('suffix', ['.x', '.y']), typed, needsKeys: typed };
}

function mutatingJoin(type: JoinType): Model {
  const signature = `x:data, y:data, ${type === 'cross' ? '' : 'by, '}copy:flag, suffix, ..., keep:flag`;
  return verbOf(joinTables, signature, joining(type), (call, x) => {
    const plan = matchingOf(call, x, type);
    const keep = mayBeGiven(call, 'keep') ? call.flag('keep', false) : false;
    const layout = (rows: Interval): Dataset =>
      rebuilt(x.shape, joinedFields(x.shape.fields, plan.right.shape.fields, plan, keep), rows);
    return { ...plan, layout, keepsOrder: true };
  });
}

const withKeys = ({ left, keys }: Matching): Fields =>
  requireColumns(left.shape.fields, (keys !== 'common' && keys?.left) || []);

function filteringPlan(call: Call, x: Table, type: JoinType): Join {
  const plan = matchingOf(call, x, type);
  return { ...plan, layout: (rows) => rebuilt(x.shape, withKeys(plan), rows) };
}

const filteringJoin = (type: JoinType): Model =>
  verbOf(joinTables, 'x:data, y:data, *', joining(type), (call, x) => filteringPlan(call, x, type));

function nestJoin(call: Call, x: Table): Table {
  const expr = call.arg('y')?.code?.expr;
  const name = call.string('name', expr?.kind === 'name' ? expr.name : undefined);
  const plan = { ...matchingOf(call, x, 'left'), name: 'nest' };
  const fields = (): Fields => mapFields(withKeys(plan), (column) => join(column, ANY_COLUMN));
  const table = joinTables(call, { ...plan, layout: () => ({ ...rebuilt(x.shape, fields()), flavor: undefined }) });
  const value = { shape: listOf(ANY_DATASET), from: plan.right.from };
  return setColumn(call, { table, dialect: TIDY, name, value });
}

/** Any column may take cells from the other table's of its name. The key is by default that table's first column. */
const changingRows = (name: string, type: JoinType, rows: (x: Interval) => Interval): Model =>
  verbOf(joinTables, 'x:data, y:data, by, ...', joining(name), (call, x) => {
    const plan = matchingOf(call, x, type);
    const keys = plan.keys === 'common' ? undefined : plan.keys;
    const layout = (): Dataset => rebuilt(x.shape, mapFields(x.shape.fields, withGaps), rows(x.shape.rows));
    return { ...plan, keys, suffixes: ['', ''], typed: false, name, layout };
  });

export default definePackage({
  rows: {
    left_join: mutatingJoin('left'),
    right_join: mutatingJoin('right'),
    full_join: mutatingJoin('full'),
    inner_join: mutatingJoin('inner'),
    cross_join: mutatingJoin('cross'),
    semi_join: filteringJoin('semi'),
    anti_join: filteringJoin('anti'),
    nest_join: compoundVerb('x:data, y:data, keep:flag, *', joining('nest'), nestJoin),
    join_by: { signature: '...:quoted', result: joinBy },
    'rows_update rows_patch': changingRows('update', 'left', (rows) => rows),
    'rows_insert rows_append rows_upsert': changingRows('insert', 'full', (rows) => atLeast(rows[0])),
    rows_delete: changingRows('delete', 'anti', atMost),
  },
});
