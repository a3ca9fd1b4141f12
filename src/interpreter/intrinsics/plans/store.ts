/** Where built targets are kept: among the files that a run leaves, though they are in no inventory. */
import { join, list, listedNames, NULL, type Shape, UNREACHABLE } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { ancestorsOf, isInside, parentOf } from '../../../project/paths.js';
import type { Definition } from '../../facts.js';
import { scriptOf, standpointsOf } from '../../semantics/directory.js';
import type { Context } from '../../state/context.js';
import { TARGET_STORE } from '../../state/file-changes.js';
import { imported } from '../../state/handles.js';
import { oneOf, type Trace } from '../../trace.js';
import { ANY_SUFFIX } from './plan.js';

export interface Built {
  readonly shape: Shape;
  readonly origins: readonly Definition[];
  readonly trace?: Trace;
}

const objectPath = (folder: string, name: string): string => `${folder}/${TARGET_STORE}/objects/${name}`;
const indexPath = (folder: string): string => `${folder}/${TARGET_STORE}/meta/meta`;

function write({ flow, disk }: Context, path: string, { shape, origins, trace }: Built): void {
  flow.write(disk.variable(path), flow.cell(disk.variable(path), shape, origins, trace));
}

function read(cx: Context, path: string, name: string): Built | undefined {
  const own = cx.flow.read(cx.disk, path);
  const earlier = own?.partial === false ? undefined : cx.earlier.files.get(path);
  if (!earlier) return own;
  // The program joins these with the definitions of the run that built the target.
  const origins = earlier.writers.map((node) => cx.recorder.definition(name, 'assignment', node, node));
  const shape = join(own?.shape ?? UNREACHABLE, imported(earlier.contents, cx.elsewhere));
  return {
    shape,
    origins: [...(own?.origins ?? []), ...origins],
    trace: earlier.trace && oneOf([own?.trace, earlier.trace]),
  };
}

export const storeTarget = (cx: Context, folder: string, name: string, built: Built): void =>
  write(cx, objectPath(folder, name), built);

export const storeIndex = (cx: Context, folder: string, names: readonly string[]): void =>
  write(cx, indexPath(folder), { shape: list(names.map((name) => ({ name, shape: NULL }))), origins: [] });

/** `undefined` where no plan has been built. */
export function storedNames(cx: Context, folder: string): readonly string[] | undefined {
  const index = read(cx, indexPath(folder), '')?.shape;
  return index && (index.kind === 'list' ? listedNames(index.fields) : []);
}

/** Of these names, the one under which a target is kept: its own, or the one for all branches of its kind. */
export function nameAmong(all: readonly string[], name: string): string | undefined {
  if (all.includes(name)) return name;
  const kinds = all.filter((one) => one.endsWith(ANY_SUFFIX) && name.startsWith(one.slice(0, -1)));
  return kinds.length === 1 ? kinds[0] : undefined;
}

export const storedTarget = (cx: Context, folder: string, name: string): Built | undefined =>
  read(cx, objectPath(folder, name), name);

/** The folders whose plan the code may mean, the likeliest first. */
export function planFolders(cx: Context, node: Expr): string[] {
  const starts = [...standpointsOf(cx, node).map(({ directory }) => directory), parentOf(scriptOf(cx, node).path)];
  return [...new Set(starts.flatMap(ancestorsOf))].filter((folder) => isInside(folder, cx.workspace.root));
}
