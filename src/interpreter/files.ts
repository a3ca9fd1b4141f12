/** The files that the code reads, writes and runs. What it has written is kept in the store, path by path. */
import { isKind, isPrivate, optionOf, PRIVATE, type Shape, stringOf, withoutNull } from '../../lattice/index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import type { FileContents } from '../models/call.js';
import type { PathClaim, Standpoint } from '../project/workspace.js';
import { writeWeakly } from './binding.js';
import { joinCells } from './cells.js';
import type { FileAccess } from './facts.js';
import type { Machine } from './machine.js';
import { withoutIdentities } from './references.js';
import { cellOf, mergeStores } from './store.js';

const MAX_SCRIPT_DEPTH = 40;

export function pathClaim(path: Shape): PathClaim | undefined {
  const known = withoutNull(path);
  const text = stringOf(known) ?? (known.kind === 'vector' ? known.standsFor : undefined);
  const mark = known.kind === 'vector' && isPrivate(known, PRIVATE.contents) ? { private: true } : undefined;
  if (text !== undefined) return { text, complete: true, ...mark };
  const suffix = isKind(known, 'vector') ? optionOf(known, 'vector')?.affixes?.suffix : undefined;
  return suffix ? { text: suffix, complete: false, ...mark } : undefined;
}

export const standpointOf = (m: Machine, node: Expr): Standpoint => ({
  directory: m.process.directory,
  script: node.script.computed ? (m.process.scripts.at(-1) ?? node.script) : node.script,
  line: node.script.computed ? undefined : node.line,
});

function access(m: Machine, node: Expr, kind: FileAccess['access'], shape: Shape): FileAccess & { writers: Set<Expr> } {
  const claim = pathClaim(m.privacy.given(shape));
  // `.csv` alone names no file.
  const path = claim && (claim.complete || /\/|^[\p{L}\d].*\.\w+$/u.test(claim.text)) ? claim : undefined;
  const location =
    path && m.workspace.locate(path, standpointOf(m, node), kind === 'write' ? kind : 'read', m.writtenPaths);
  const key = `${node.id} ${kind} ${location?.path ?? ''}`;
  const record = m.recorder.files.get(key) ?? {
    node,
    access: kind,
    path: claim && m.workspace.privateValues.shownClaim(claim),
    location,
    writers: new Set(),
    dead: m.recorder.inDeadCode,
  };
  m.recorder.files.set(key, record);
  return record;
}

export function readFile(m: Machine, node: Expr, path: Shape): FileContents {
  const { location, writers } = access(m, node, 'read', path);
  if (!location) return { opaque: true };
  const cell = m.read(m.disk, location.path);
  if (cell) m.contentsRead.add(cell);
  for (const origin of cell?.origins ?? []) writers.add(origin.node);
  const untouched = !cell || cell.partial === true;
  const present = location.status === 'found';
  const shipped = untouched && present && m.workspace.readsData ? location.path : undefined;
  // Where a file is written on some paths only and is not shipped, the others fail.
  return {
    location,
    written: m.privacy.taken(cell?.shape),
    shipped,
    opaque: untouched && !shipped && (present || !cell),
  };
}

export function writeFile(m: Machine, node: Expr, path: Shape, contents: Shape): void {
  const { location } = access(m, node, 'write', path);
  const shape = withoutIdentities(contents);
  const origin = m.recorder.unnamedDefinition(node);
  if (location) {
    if (!m.writtenPaths.has(location.path)) m.changeWorld();
    m.writtenPaths.add(location.path);
    const variable = m.disk.variable(location.path);
    m.write(variable, { variable, shape, origins: [origin] });
    return;
  }
  // A computed name may be that of a file that was written before, if it starts and ends alike.
  const affixes = optionOf(path, 'vector')?.affixes;
  const outline = affixes?.prefix.includes('/') ? affixes.prefix : '';
  if (!m.computedPaths.has(outline)) m.changeWorld();
  m.computedPaths.add(outline);
  if (!affixes?.prefix) return;
  const nameStart = affixes.prefix.split('/').at(-1) ?? '';
  for (const variable of m.disk.variables.values()) {
    const fits = variable.name.includes(nameStart) && variable.name.endsWith(affixes.suffix);
    if (fits && cellOf(m.store, variable)) writeWeakly(m, { variable, shape, origins: [origin] });
  }
}

/**
 * Runs an entry point. Nothing says whether it comes before or after another that writes the same file, unless it reads
 * that one's version; so later readers may get either.
 */
export function amongRivalWriters(m: Machine, runEntry: () => void): void {
  const before = m.store;
  m.contentsRead.clear();
  runEntry();
  m.store = mergeStores(m.store, before, (own, earlier) =>
    own?.variable.scope === m.disk && earlier && !m.contentsRead.has(earlier)
      ? { ...joinCells(own, earlier), partial: own.partial }
      : own,
  );
}

export function listFiles(m: Machine, node: Expr, folder: Shape, recursive: boolean): readonly string[] | undefined {
  const claim = pathClaim(folder);
  if (!claim) return undefined;
  const name = claim.text.split(/[\\/]/).findLast((part) => part !== '' && part !== '.' && part !== '..');
  const mayBeInside = (path: string): boolean => name === undefined || path.includes(name);
  if ([...m.writtenPaths, ...m.computedPaths].some((path) => path === '' || mayBeInside(path))) return undefined;
  return m.workspace.list(claim, standpointOf(m, node), recursive);
}

/** The script that a call runs. `unseen` if it cannot be followed, `running` if following it would go round in a circle. */
export function scriptAt(m: Machine, node: Expr, kind: 'source' | 'run', shape: Shape): Script | 'unseen' | 'running' {
  const { location } = access(m, node, kind, shape);
  const script = location?.status === 'found' ? m.workspace.script(location.path) : undefined;
  const { scripts } = m.process;
  if (script) return scripts.includes(script) || scripts.length >= MAX_SCRIPT_DEPTH ? 'running' : script;
  return 'unseen';
}
