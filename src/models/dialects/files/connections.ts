/** The file that an argument names, by its path or through a connection. */
import { type Shape, stringOf, unknown } from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';

const FILE_CONNECTIONS = new Set(['file', 'gzfile', 'bzfile', 'xzfile', 'url', 'gzcon', 'unz']);

const ARCHIVE_CONNECTIONS = new Set(['unz']);

/** The arguments of `arg`, if it is written as a call to one of these library functions. */
export function argumentsOfCallTo(
  call: Call,
  arg: Arg | undefined,
  names: ReadonlySet<string>,
): readonly Arg[] | undefined {
  const code = arg?.code;
  if (code?.expr.kind !== 'call' || code.expr.callee.kind !== 'name') return undefined;
  const { name } = code.expr.callee;
  const redefined = (): boolean => call.lookup(name, code.scope)?.kind === 'function';
  return names.has(name) && !redefined() ? call.argumentsOf(code.expr, code.scope) : undefined;
}

/** A connection is a number with a class, and no other number can stand for a file. */
export const isConnection = (shape: Shape): boolean => shape.kind === 'vector' && shape.element === 'number';

export const isConsole = (path: Shape): boolean => ['', 'stdin', 'clipboard'].includes(stringOf(path) ?? '.');

/** The member that the call reads through `unz(archive, member)`; `null` if there is no such connection. */
export function memberIn(call: Call, args: readonly Arg[] = call.args): string | null | undefined {
  for (const arg of args) {
    const inner = argumentsOfCallTo(call, arg, ARCHIVE_CONNECTIONS);
    if (inner)
      return stringOf((inner.find(({ name }) => name === 'filename') ?? inner.filter(({ name }) => !name)[1])?.shape);
    const wrapped = argumentsOfCallTo(call, arg, FILE_CONNECTIONS);
    if (wrapped) return memberIn(call, wrapped);
  }
  return null;
}

/** The path that an argument names, also through `gzfile(path)` and its like. */
export function pathIn(call: Call, arg: Arg | undefined): Shape {
  if (!arg) return unknown('no path is given');
  const inner = argumentsOfCallTo(call, arg, FILE_CONNECTIONS);
  const plain = inner && !inner[0]?.name && !inner.some(({ name }) => name === 'encoding');
  return plain ? pathIn(call, inner[0]) : arg.shape;
}

/** The formals with the role `resource`. */
export const resourcesOf = (signature: string): string[] =>
  [...signature.matchAll(/([\w.]+):resource/g)].map(([, name = '']) => name);
