/** The steps that a table has come through, read backward from the code as long as there is one way. */
import { exactNames, MAX_SLICE_NODES, sameItems } from '../../lattice/index.js';
import type { CallExpr, Expr } from '../flowr/syntax.js';
import { calleeName, isCallTo, nameOrString, rootOfTarget, withoutParentheses } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import type { StepKind } from '../models/step.js';
import { hasTrait, isCallWith } from '../models/traits.js';
import { callsAround, rowOf, shapeAs, userOf } from './library-calls.js';

export interface Stage {
  readonly node: Expr;
  /** Absent for a step of which nothing is known. It is the last. */
  readonly kind?: StepKind;
  /** The code of each column that it sets; `undefined` if it may set others. */
  readonly sets: ReadonlyMap<string, Expr> | undefined;
}

const NONE: ReadonlyMap<string, Expr> = new Map();
const KEEPING_CELLS: readonly StepKind[] = ['data-filter', 'data-sort', 'data-join'];

/** What was assigned to, or passed for, a name that has one definition. */
export function valueBehind(facts: Facts, node: Expr): Expr | undefined {
  const [origin, other] = node.kind === 'name' ? facts.originsOf(node) : [];
  const isPlain = origin && !other && (origin.role === 'assignment' || origin.role === 'parameter');
  return isPlain && origin.sources.size === 1 ? [...origin.sources][0] : undefined;
}

/** The table and the name in `d$x`, `d[["x"]]` and `d[, "x"]`. */
export function columnAccess(node: Expr): { table: Expr; name: string } | undefined {
  if (!isCallTo(node, '$', '[[', '[')) return undefined;
  const [table, index] = [node.args[0]?.value, node.args.at(-1)?.value];
  const isWhole = node.callee.name !== '[' || (node.args.length === 3 && !node.args[1]?.value);
  const name = index?.kind === 'literal' && isWhole ? nameOrString(index) : undefined;
  return table && name !== undefined ? { table, name } : undefined;
}

const namedIn = (call: CallExpr): Map<string, Expr> =>
  new Map(call.args.flatMap(({ name, value }) => (name && value ? [[name, value] as const] : [])));

function indexStage(node: CallExpr): Stage {
  const columns = node.args.length > 2 && !node.args[2]?.name ? node.args[2]?.value : undefined;
  if (!columns) return { node, kind: 'data-filter', sets: NONE };
  if (!isCallWith(columns, 'updates columns')) {
    const isList = isCallTo(columns, '.', 'list');
    return { node, kind: 'data-select', sets: isList ? namedIn(columns) : NONE };
  }
  const [target, value] = columns.args;
  if (target?.name) return { node, kind: 'data-mutate', sets: namedIn(columns) };
  const name = nameOrString(target?.value);
  return { node, kind: 'data-mutate', sets: name && value?.value ? new Map([[name, value.value]]) : undefined };
}

function callStage(facts: Facts, node: CallExpr, input: Expr | undefined): Stage {
  if (node.form === 'index') return isCallTo(node, '[') ? indexStage(node) : { node, sets: undefined };
  const row = rowOf(facts, node);
  const rule = row?.model.step?.kind;
  const told = (['data-bind', 'data-join', 'data-aggregate'] as const).find((one) => facts.stepOf(node, one));
  const indirect = [...(facts.calleesOf(node)?.indirectRows ?? [])].some(({ model }) => model.stacksRows);
  const kind = typeof rule === 'string' ? rule : (told ?? (indirect ? 'data-bind' : undefined));
  if (kind && KEEPING_CELLS.includes(kind)) return { node, kind, sets: NONE };
  if (kind) {
    const onlyNames = kind === 'data-select' || kind === 'data-group' || kind === 'data-rename';
    const isAllNamed = node.args.every(({ name, value }) => name !== undefined || value === input);
    const takesDots = row?.signature.formals.some(({ name, evaluation }) => name === '...' && evaluation === 'masked');
    const namesAll = kind === 'data-rename' ? isAllNamed : onlyNames || (isAllNamed && takesDots === true);
    return { node, kind, sets: namesAll ? namedIn(node) : undefined };
  }
  const [before, after] = [input, node]
    .map((one) => shapeAs(facts, one, 'dataset')?.fields)
    .map((f) => f && exactNames(f));
  const recasts = row && node.args.length === 1 && before && after && sameItems(before, after);
  return recasts ? { node, kind: 'data-group', sets: NONE } : { node, sets: undefined };
}

/** One step back. Without a stage, the value is only handed on. */
function stepBack(facts: Facts, node: Expr): { stage?: Stage; input?: Expr } {
  if (node.kind === 'call') {
    const input = node.args.find(({ value }) => shapeAs(facts, value, 'dataset'))?.value;
    const stage = callStage(facts, node, input);
    return { stage, input: stage.kind && input };
  }
  const [origin, other] = facts.originsOf(node);
  if (origin?.role !== 'update' || other) return { input: valueBehind(facts, node) };
  const { binder } = origin;
  if (binder.kind !== 'assign') return { input: binder };
  const access = columnAccess(binder.target);
  const sets = access?.table.kind === 'name' ? new Map([[access.name, binder.value]]) : undefined;
  return { stage: { node: binder, kind: 'data-mutate', sets }, input: rootOfTarget(binder.target) };
}

/** The nearest first. */
export function* historyOf(facts: Facts, table: Expr): Generator<Stage> {
  const seen = new Set<Expr>();
  for (let node: Expr | undefined = table; node && !seen.has(node) && seen.size < MAX_SLICE_NODES;) {
    seen.add(node);
    const { stage, input } = stepBack(facts, withoutParentheses(node));
    if (stage) yield stage;
    node = input;
  }
}

/** The last step that may have set the column, and the code of its value if that is known. */
export function makerOf(facts: Facts, table: Expr, column: string): { stage: Stage; value?: Expr } | undefined {
  for (const stage of historyOf(facts, table)) {
    const value = stage.sets?.get(column);
    if (value ?? (!stage.sets || stage.kind === 'data-aggregate' || stage.kind === 'data-bind'))
      return { stage, value };
  }
  return undefined;
}

/** The call whose data a bare name may be a column of, and that data. */
export function maskAround(facts: Facts, node: Expr): { call: CallExpr; table: Expr } | undefined {
  if (node.kind !== 'name' || facts.originsOf(node).length > 0) return undefined;
  for (const call of callsAround(node)) {
    const masks = rowOf(facts, call)?.signature.formals.some(({ evaluation }) => evaluation === 'masked');
    const table = call.args.find(({ value }) => shapeAs(facts, value, 'dataset'))?.value;
    if (masks ? call.args[0]?.value : table && call.form === 'index') return { call, table: table ?? call.callee };
  }
  return undefined;
}

/** The code that last gave a variable or a column its value. */
export function definitionOf(facts: Facts, node: Expr): Expr | undefined {
  const access = columnAccess(node);
  if (access) return makerOf(facts, access.table, access.name)?.value;
  const mask = maskAround(facts, node);
  if (!mask || node.kind !== 'name') return valueBehind(facts, node);
  const inTurn = hasTrait(calleeName(mask.call), 'defines in turn') ? mask.call.args : [];
  const earlier = inTurn.findLast(({ name, value }) => name === node.name && value && value.end <= node.start);
  return earlier?.value ?? makerOf(facts, mask.table, node.name)?.value;
}

/** The variable, column or argument that the node's value is stored under. */
export function nameGivenTo(node: Expr): string | undefined {
  const user = userOf(node);
  if (user?.kind === 'assign') return columnAccess(user.target)?.name ?? nameOrString(user.target);
  if (user?.kind !== 'call') return undefined;
  const name = user.args.find(({ value }) => value && withoutParentheses(value) === node)?.name;
  return name ?? (isCallWith(user, 'updates columns') ? nameOrString(user.args[0]?.value) : undefined);
}
