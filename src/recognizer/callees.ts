/** What the model table says of a call as it is written. */
import { cached, optionOf } from '../../lattice/index.js';
import type { Argument, CallExpr, Expr } from '../flowr/syntax.js';
import { isCallTo } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import type { LibraryFunction } from '../models/model.js';
import { DATA_TABLE_ARGUMENTS } from '../models/shared/habits.js';
import { type Formal, matchArguments, type Role } from '../models/signature.js';

export function rowOf(facts: Facts, node: Expr): LibraryFunction | undefined {
  for (const row of facts.calleesOf(node)?.rows ?? []) return row;
  return undefined;
}

/** The generic of which the row is a method. */
export function genericOf(facts: Facts, node: Expr, method: LibraryFunction): LibraryFunction | undefined {
  return [...(facts.calleesOf(node)?.indirectRows ?? [])].find((row) => method.name.startsWith(`${row.name}.`));
}

export interface Passed {
  readonly value: Expr;
  readonly name?: string;
  /** Absent unless the callee has a row. */
  readonly formal?: Formal;
}

/** The call's arguments in their order, each with the formal that takes it. */
export function passedTo(facts: Facts, node: CallExpr): Passed[] {
  const signature = rowOf(facts, node)?.signature;
  const slots = node.args.map(({ value, name }) => ({ value, name, formal: undefined as Formal | undefined }));
  if (signature) {
    const { named, dots } = matchArguments(signature.names, slots);
    for (const formal of signature.formals) {
      const slot = named.get(formal.name);
      if (slot) slot.formal = formal;
      else if (formal.name === '...') for (const dot of dots) dot.formal = formal;
    }
  }
  return slots.filter((slot): slot is typeof slot & Passed => slot.value !== undefined);
}

/** Which formals a row has. Most have none of these, and then their arguments need no matching. */
export const traitsOf = cached(({ signature: { formals } }: LibraryFunction) => ({
  defers: formals.some(({ evaluation }) => evaluation === 'masked' || evaluation === 'quoted'),
  takesData: formals.some((formal) => hasRole(formal, 'data')),
  takesNonData: formals.some((formal) => hasRole(formal, 'not-data')),
  takesCallee: formals.some((formal) => hasRole(formal, 'callee')),
}));

export const hasRole = (formal: Formal | undefined, role: Role): boolean => formal?.roles.includes(role) ?? false;

export const attachesPackage = (row: LibraryFunction): boolean => row.model.intrinsic === 'library';

export const isSpecialSymbol = (node: Expr): boolean => node.kind === 'name' && /^\.(N|SD|I|GRP)$/.test(node.name);

const showsDataTable = ({ name, value }: Argument): boolean =>
  DATA_TABLE_ARGUMENTS.has(name ?? '') ||
  (value !== undefined && (isSpecialSymbol(value) || isCallTo(value, ':=', '.')));

/** A `[` whose object is a data.table, or whose syntax shows one. */
export function isDataTableCall(facts: Facts, node: CallExpr): boolean {
  if (node.form !== 'index' || !isCallTo(node, '[')) return false;
  const [object, ...indices] = node.args;
  const shape = object?.value && facts.shapeIfReached(object.value);
  return (shape && optionOf(shape, 'dataset')?.flavor === 'data.table') || indices.some(showsDataTable);
}
