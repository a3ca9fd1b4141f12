/** Whether a run would make the same of two things that earlier runs have left. */
import { isSyntax } from '../../interpreter/resume/snapshot.js';
import { RowHandle } from '../../interpreter/state/handles.js';

const partsOf = (value: object): readonly unknown[] | undefined =>
  Array.isArray(value) || value instanceof Map || value instanceof Set ? [...(value as Iterable<unknown>)] : undefined;

/** Stricter than the lattice's equality, since reasons and places show in results. Code and traces must be the very same. */
export function areAlike(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (a.constructor !== b.constructor || isSyntax(a) || a instanceof RowHandle) return false;
  const [parts, others] = [partsOf(a), partsOf(b)];
  if (parts && others) return parts.length === others.length && parts.every((part, i) => areAlike(part, others[i]));
  const [own, other] = [a as Record<string, unknown>, b as Record<string, unknown>];
  return Object.keys({ ...own, ...other }).every((key) =>
    key === 'trace' ? own[key] === other[key] : areAlike(own[key], other[key]),
  );
}
