/** The namespaces and modules that a process has loaded. Each is loaded once. */
import type { Context } from '../state/context.js';
import { environmentShape } from '../state/handles.js';
import type { Cell, Scope } from '../state/scope.js';
import { onlyScope } from './environments.js';

const keyOf = (path: string): string => `\0loaded ${path}`;

export function loadedFrom(cx: Context, path: string): Scope | undefined {
  const cell = cx.flow.read(cx.position.process.searchPath, keyOf(path));
  return cell && !cell.partial ? onlyScope(cell.shape) : undefined;
}

export function noteLoaded({ flow, position }: Context, path: string, scope: Scope): void {
  const variable = position.process.searchPath.variable(keyOf(path));
  flow.write(variable, flow.cell(variable, environmentShape(scope)));
}

/** Binds another name to a value, whose uses then lead to its own definition. */
export function alias({ flow }: Context, scope: Scope, name: string, { shape, origins }: Cell): void {
  flow.write(scope.variable(name), flow.cell(scope.variable(name), shape, origins));
}
