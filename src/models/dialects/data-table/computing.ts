/** What code inside `dt[...]` depends on. All of it is worked out only for a call that traces. */
import {
  type Dataset,
  exactNames,
  hasField,
  type Names,
  type Shape,
  source,
  type Sources,
  uniteSources,
  WHOLE,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import {
  argumentValues,
  containsNode,
  enclosingFunction,
  isCallTo,
  nameOrString,
  withoutParentheses,
} from '../../../flowr/walk.js';
import type { Call, Code } from '../../call.js';
import { possibleNames, sourcesOf, type Table } from '../../operations/traced.js';
import { allKnown } from '../../shared/text.js';
import { variablesIn } from '../base/select.js';

/** Where `j` or `by` runs. */
export interface Frame {
  /** The columns in reach. What picks and groups the rows is among the sources of its rows. */
  readonly table: Table;
  /** `.SD` */
  readonly subset: Dataset;
}

export interface Evaluated {
  readonly frame: Frame;
  readonly code: Code;
  readonly shape: Shape;
  /** The columns that it read without spelling them; `undefined` for any. */
  readonly unspelt: Names | undefined;
  /** All that it looked for among the columns, which leaves out the parameters of its functions. */
  readonly sought?: ReadonlySet<string>;
}

export function computation(call: Call, frame: Frame, code: Code, evaluate: (code: Code) => Shape): Evaluated {
  if (!call.traces) return { frame, code, shape: evaluate(code), unspelt: undefined };
  const { value, columns } = call.reading(() => evaluate(code), frame.table.from);
  // `get(name)` may as well reach the columns of a query around this one.
  if (!columns) call.readsColumns(undefined);
  const spelt = new Set(variablesIn(code.expr));
  return {
    frame,
    code,
    shape: value,
    unspelt: columns?.filter((name) => !spelt.has(name)),
    sought: columns && new Set(columns),
  };
}

export const isSubset = (expr: Expr | undefined): boolean => expr?.kind === 'name' && expr.name === '.SD';

const SPECIAL = /^\.(SD|N|I|GRP|NGRP|BY)$|^\.\./;

/** The sources of some parts of the code, or of all of it. */
export function sourcesOfCode(
  { frame: { table, subset }, code, unspelt, sought }: Evaluated,
  parts: readonly Expr[] = [code.expr],
): Sources {
  const names = [...parts.flatMap(variablesIn), ...(unspelt ?? [])];
  const inSubset = names.includes('.SD') ? possibleNames(subset) : [];
  const own = names.filter(
    (name) => hasField(table.shape.fields, name) ?? (!SPECIAL.test(name) && sought?.has(name) !== false),
  );
  const columns = sourcesOf(table, unspelt && inSubset && [...own, ...inSubset]);
  return uniteSources([columns, ...parts.map((expr) => source({ ...code, expr }, WHOLE))]);
}

/** One member of the list that the code gives. */
export interface Item {
  readonly sources: Sources;
  /** It has one value, or one for each row, whatever the cells hold. */
  readonly keepsLength: boolean;
}

const ELEMENTWISE = ['+', '-', '*', '/', '^', '==', '!=', '<', '>', '<=', '>=', '&', '|', '!'];

function keepsLength(table: Table, expr: Expr): boolean {
  const node = withoutParentheses(expr);
  if (node.kind === 'name') return hasField(table.shape.fields, node.name) === true;
  return (
    node.kind === 'literal' ||
    (isCallTo(node, ...ELEMENTWISE) && argumentValues(node).every((one) => keepsLength(table, one)))
  );
}

function itemsIn(computed: Evaluated, expr: Expr): Item[] | undefined {
  const { table, subset } = computed.frame;
  const columns = (others: readonly Expr[]): Item[] | undefined =>
    exactNames(subset.fields)?.map((name) => ({
      sources: uniteSources([sourcesOf(table, [name]), sourcesOfCode(computed, others)]),
      keepsLength: others.length === 0,
    }));
  if (isSubset(expr)) return columns([]);
  if (expr.kind !== 'call') return undefined;
  const operands = argumentValues(expr);
  if (isCallTo(expr, 'lapply'))
    return isSubset(operands[0]) && !expr.args[0]?.name ? columns(operands.slice(1)) : undefined;
  if (isCallTo(expr, 'c')) return allKnown(operands.map((part) => itemsIn(computed, part)))?.flat();
  if (!isCallTo(expr, '.', 'list', 'J') || operands.some((one) => nameOrString(one) === '...')) return undefined;
  return operands.map((one) => ({ sources: sourcesOfCode(computed, [one]), keepsLength: keepsLength(table, one) }));
}

/** The members of `.(a, b)`, `lapply(.SD, f)` and `c()` of those, if there are this many and none can affect another. */
export function itemsOfCode(computed: Evaluated, count: number | undefined): Item[] | undefined {
  const { expr } = computed.code;
  const assigns = containsNode(
    expr,
    (node) => node.kind === 'assign' && (node.outer || enclosingFunction(node) === enclosingFunction(expr)),
  );
  const items = assigns ? undefined : itemsIn(computed, expr);
  return items?.length === count ? items : undefined;
}
