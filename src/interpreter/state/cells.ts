/** Reading the store, and joining what variables hold where paths meet. */
import { join, leq, MAX_ORIGINS, sameItems, type Shape } from '../../../lattice/index.js';
import type { Definition } from '../facts.js';
import type { Cell, Store, Variable } from './scope.js';
import { type Combine, entryAt, mergeTries, withEntry } from './trie.js';
import { oneOf } from '../trace.js';

export const NO_ORIGINS: readonly Definition[] = [];

export const cellOf: (store: Store, variable: Variable) => Cell | undefined = entryAt;
/** `undefined` unbinds the variable. */
export const withCell: (store: Store, variable: Variable, cell: Cell | undefined) => Store = withEntry;
/** Calls `combine` for each variable whose cells differ. */
export const mergeStores: (a: Store, b: Store, combine: Combine<Cell>) => Store = mergeTries;

export function uniteOrigins(a: readonly Definition[], b: readonly Definition[]): readonly Definition[] {
  if (a === b || b.length === 0) return a;
  if (a.length === 0) return b;
  if (b.length === 1 ? a.includes(b[0] as Definition) : sameItems(a, b)) return a;
  const all = [...new Set(a.concat(b))];
  if (all.length === a.length) return a;
  return all.length > MAX_ORIGINS ? all.sort((x, y) => x.node.id - y.node.id).slice(-MAX_ORIGINS) : all;
}

export type Ascend = (a: Shape, b: Shape) => Shape;

export function joinCells(a: Cell, b: Cell, ascend: Ascend = join): Cell {
  const shape = ascend(a.shape, b.shape);
  const origins = uniteOrigins(a.origins, b.origins);
  const since = Math.min(a.since, b.since);
  const partial = a.partial || b.partial;
  const promise = a.promise ?? b.promise;
  const missing = a.missing === b.missing ? a.missing : 'maybe';
  const setting = a.setting && b.setting ? a.setting.join(b.setting) : a.setting;
  const trace = a.trace === b.trace ? a.trace : oneOf([a.trace, b.trace]);
  const same = shape === a.shape && origins === a.origins && since === a.since && partial === a.partial;
  if (same && promise === a.promise && missing === a.missing && setting === a.setting && trace === a.trace) return a;
  return { variable: a.variable, shape, origins, since, partial, promise, missing, setting, trace };
}

const asPartial = (cell: Cell): Cell => (cell.partial ? cell : { ...cell, partial: true });

/** The cell after a write that may or may not happen. `undefined` is a variable that is not bound, or its removal. */
export function afterPossibleWrite(old: Cell | undefined, written: Cell | undefined): Cell | undefined {
  const one = old ?? written;
  return old && written ? joinCells(old, written) : one && asPartial(one);
}

/** Whether `next`, a join of `previous` with something, allows no more than it. Origins are not compared. */
export const addsNothing = (previous: Cell | undefined, next: Cell): boolean =>
  previous !== undefined &&
  leq(next.shape, previous.shape) &&
  (previous.partial || !next.partial) &&
  previous.promise === next.promise &&
  previous.missing === next.missing &&
  previous.setting === next.setting;

export function joinStores(
  a: Store,
  b: Store,
  ascend?: Ascend,
  seen?: (before: Cell | undefined, after: Cell) => void,
): Store {
  // A variable is not "maybe unbound" for the lack of a path on which its whole scope does not exist.
  const alone = (cell: Cell, other: Store): Cell =>
    cellOf(other, cell.variable.scope.marker) ? asPartial(cell) : cell;
  return mergeStores(a, b, (x, y) => {
    const cell = x && y ? joinCells(x, y, ascend) : x ? alone(x, b) : alone(y as Cell, a);
    if (cell !== x) seen?.(x, cell);
    return cell;
  });
}

/** `undefined` stands for a path that has ended. */
export const joinPaths = (a: Store | undefined, b: Store | undefined): Store | undefined =>
  a && b ? joinStores(a, b) : (a ?? b);
