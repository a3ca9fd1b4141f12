/** The files that the code reads and writes. What it has written is kept in the store, path by path. */
import { addTo, constant, joinAll, partOf, type Shape, stringsOf, UNREACHABLE } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { FileContents } from '../../models/call.js';
import { alternativesOf } from '../../models/dialects/vectors/paste.js';
import {
  fitsPattern,
  hasStem,
  isAnchored,
  isPattern,
  mayCoincide,
  nameOf,
  UNKNOWN_PART,
  writtenNameOf,
} from '../../project/paths.js';
import type { FileAccess } from '../facts.js';
import type { ChangedFiles, FileChange } from '../inputs.js';
import { cellOf, NO_ORIGINS } from '../state/cells.js';
import { type Context, sessionOf } from '../state/context.js';
import { isVague, keyOfChange, mayConcern } from '../state/file-changes.js';
import { imported } from '../state/handles.js';
import { isInternal } from '../state/scope.js';
import { rewritesInput } from '../state/syntax-facts.js';
import { withoutIdentities } from '../state/tables.js';
import { pathClaim } from './directory.js';
import { gapAt, mixed, NOTHING, oneOf, openAlternatives, type Trace } from '../trace.js';
import { accesses, accessesAt, type OpenAccess, outlineOf } from './file-accesses.js';

const nodesOf = (origins: readonly { readonly node: Expr }[]): Expr[] => origins.map(({ node }) => node);

/** The changes that this run has or may have made on the current path. */
export function ownChanges({ seen, flow, disk }: Context): ChangedFiles[] {
  return [...seen.fileChanges].flatMap(([key, change]) => {
    const cell = flow.read(disk, key);
    return cell ? { change, contents: cell.shape, writers: nodesOf(cell.origins), trace: flow.tracer?.read(cell) } : [];
  });
}

/** The calls that have written files which a partly known path may mean. */
function writersOfPattern(cx: Context, pattern: string): Expr[] {
  cx.flow.dependsOnCaller();
  const own = [...cx.seen.writtenByName.values()].flat().filter((path) => fitsPattern(pattern, path));
  const earlier = [...cx.earlier.files].filter(([path]) => fitsPattern(pattern, path));
  return [
    ...own.flatMap((path) => nodesOf(cx.flow.read(cx.disk, path)?.origins ?? [])),
    ...earlier.flatMap(([, { writers }]) => writers),
  ];
}

/** A call that fills a folder explains only those files in it that nothing else does. */
function makersOf(changes: readonly ChangedFiles[], path: string, isExplained: boolean): Expr[] {
  return changes.flatMap(({ change: { makes }, writers }) =>
    makes !== undefined && mayCoincide(makes, path) && (!isExplained || makes === path || hasStem(nameOf(makes)))
      ? writers
      : [],
  );
}

function contentsAt(cx: Context, access: OpenAccess): FileContents {
  const { node, location, writers } = access;
  const { tracer } = cx.flow;
  if (!location || isPattern(location.path)) tracer?.give(gapAt(node, 'it is not known which file is read'));
  if (!location) return { shipped: [], opaque: true };
  const { path } = location;
  const own = cx.flow.read(cx.disk, path);
  const isOwn = own !== undefined && !own.partial;
  const earlier = isOwn ? undefined : cx.earlier.files.get(path);
  const named = [...nodesOf(own?.origins ?? []), ...(earlier?.writers ?? [])];
  for (const writer of named) writers.add(writer);
  const isHeld = cx.workspace.holds(path);
  // After several writers, or one that has read it, the shipped file may be of another stage.
  const isCopy =
    isHeld &&
    named.length === 1 &&
    named[0]?.script !== node.script &&
    !earlier?.revises &&
    !cx.seen.inputFiles.has(path);
  const copy = isCopy && cx.workspace.readsData ? path : undefined;
  tracer?.give(own && tracer.read(own));
  if (isOwn) return { written: own.shape, shipped: [], copy, opaque: false };

  if (earlier) cx.seen.inheritedFiles.add(path);
  else if (!own && isHeld) cx.seen.inputFiles.add(path);
  const untouched = !earlier || earlier.partial;
  const all = [...ownChanges(cx), ...(untouched ? cx.earlier.changes.values() : [])];
  const makers = makersOf(all, path, location.status === 'found' || named.length > 0);
  for (const writer of [...makers, ...(isPattern(path) ? writersOfPattern(cx, path) : [])]) {
    if (writer !== node) writers.add(writer);
  }
  const changes = all.filter(({ change }) => change.effect === 'replaces' && mayConcern(change, path));
  access.mayBeMade ||= changes.some(({ change, writers }) => !isVague(change) && !writers.includes(node));
  if (tracer) {
    if (untouched && (isHeld || (!own && !earlier))) tracer.give({ kind: 'input', node, file: access });
    for (const other of [earlier, ...changes]) tracer.give(other?.trace);
  }
  const others = [...(earlier ? [earlier] : []), ...changes].map(({ contents }) => imported(contents, cx.elsewhere));
  const written = joinAll([own?.shape ?? UNREACHABLE, ...others]);
  if (untouched && cx.workspace.declaredColumns(path)) {
    return { written: written.kind === 'unreachable' ? undefined : written, shipped: [path], opaque: false };
  }
  const isShipped = untouched && isHeld;
  return {
    written: written.kind === 'unreachable' ? undefined : written,
    shipped: isShipped && cx.workspace.readsData ? [path] : [],
    copy: changes.length === 0 ? copy : undefined,
    // Where a file is written on some paths only and is not shipped, the others fail.
    opaque: isShipped ? !cx.workspace.readsData : !own && !earlier,
  };
}

/** The other files that a path may lead to, where the working directory is only a guess. */
function namesakesOf(cx: Context, path: Shape): readonly string[] {
  const claim = sessionOf(cx).parts.directoryGuessed ? pathClaim(cx.privacy.given(path)) : undefined;
  return claim?.complete && !claim.fromRoot && !isAnchored(claim.text) ? cx.workspace.namesakes(claim.text) : [];
}

function united(all: readonly FileContents[]): Pick<FileContents, 'written' | 'shipped'> {
  const written = joinAll(all.map((contents) => contents.written ?? UNREACHABLE));
  return {
    written: written.kind === 'unreachable' ? undefined : written,
    shipped: all.flatMap(({ shipped }) => shipped),
  };
}

export function readFile(cx: Context, node: Expr, path: Shape): FileContents {
  const several = stringsOf(path) ?? [];
  if (several.length > 1) {
    for (const text of several) readFile(cx, node, partOf(path)(constant(text)));
    return { shipped: [], opaque: true };
  }
  const alternatives = alternativesOf(path);
  if (alternatives && path.kind === 'vector') {
    const each = alternatives.map((standsFor) => readFile(cx, node, { ...path, standsFor }));
    return { ...united(each), opaque: path.length[1] > 1 || each.some(({ opaque }) => opaque) };
  }
  const likeliest = accesses(cx, node, 'read', path);
  const all = likeliest.map((access) => contentsAt(cx, access));
  // What the run has written under this path, it reads back wherever it stands.
  const isOwn = likeliest.every(({ location }) => location && cx.flow.read(cx.disk, location.path)?.partial === false);
  for (const file of isOwn ? [] : namesakesOf(cx, path)) {
    if (likeliest.some(({ location }) => location?.path === file)) continue;
    all.push(
      contentsAt(cx, {
        node,
        access: 'read',
        dead: false,
        location: { path: file, status: 'found' },
        writers: new Set(),
        mayBeMade: false,
      }),
    );
  }
  const { written, shipped } = united(all);
  return {
    written: written && cx.privacy.taken(written),
    shipped,
    copy: all.length === 1 ? all[0]?.copy : undefined,
    opaque: sessionOf(cx).parts.directoryLost || all.some(({ opaque }) => opaque),
  };
}

/** Files that fit the change may now hold `contents`. `overwritten` tells that of those that the run has written. */
export function noteChange(
  cx: Context,
  node: Expr,
  change: FileChange,
  contents: Shape,
  overwritten = change.effect === 'replaces',
  // Files that a call only makes, as out of an archive, are inputs themselves.
  trace: Trace | undefined = change.makes === undefined || !cx.flow.tracer ? undefined : openAlternatives(),
): void {
  const { flow, disk, seen } = cx;
  const key = keyOfChange(change);
  if (!seen.fileChanges.has(key)) seen.version++;
  seen.fileChanges.set(key, change);
  const makers = change.makes === undefined ? NO_ORIGINS : [cx.recorder.unnamedDefinition(node)];
  flow.writeWeakly(disk.variable(key), flow.cell(disk.variable(key), contents, makers, trace));
  if (!overwritten) return;
  flow.dependsOnCaller();
  const origins = change.prefix || change.suffix ? [cx.recorder.unnamedDefinition(node)] : NO_ORIGINS;
  for (const variable of disk.variables.values()) {
    const fits = !isInternal(variable.name) && cellOf(flow.store, variable) && mayConcern(change, variable.name);
    if (fits) flow.writeWeakly(variable, flow.cell(variable, contents, origins, trace));
  }
}

/** Of what a file holds that is appended to. */
function traceBefore(cx: Context, path: string, accesses: readonly FileAccess[]): Trace {
  const cell = cellOf(cx.flow.store, cx.disk.variable(path));
  const own = cell && cx.flow.tracer?.read(cell);
  if (cell && !cell.partial) return own ?? NOTHING;
  const earlier = cx.earlier.files.get(path);
  const file =
    !earlier && cx.workspace.holds(path) ? accesses.find(({ location }) => location?.path === path) : undefined;
  return oneOf([own, earlier?.trace, file && { kind: 'input', node: file.node, file }]);
}

/** Gives the accesses that it has recorded. */
export function writeFile(
  cx: Context,
  node: Expr,
  path: Shape,
  value: Shape,
  trace?: Trace,
  appends = false,
): readonly FileAccess[] {
  const { flow, disk, seen } = cx;
  const contents = withoutIdentities(value);
  const claim = pathClaim(cx.privacy.given(path));
  const recorded = accessesAt(cx, node, 'write', claim);
  const places = recorded.flatMap(({ location }) => location?.path ?? []);
  const isOpen = !claim?.complete && isPattern(claim?.text ?? UNKNOWN_PART);
  // Two paths that fit one pattern need not be one file.
  const paths = places.filter((place) => !isOpen || !nameOf(place).includes(UNKNOWN_PART));
  for (const written of paths) {
    const variable = disk.variable(written);
    const cell = flow.cell(
      variable,
      contents,
      [cx.recorder.unnamedDefinition(node)],
      trace &&
        flow.tracer?.assigned(
          variable,
          appends ? mixed([trace, traceBefore(cx, written, recorded)]) : trace,
          undefined,
        ),
    );
    if (!seen.writtenByName.get(writtenNameOf(written))?.includes(written)) {
      addTo(seen.writtenByName, writtenNameOf(written), written);
    }
    if (paths.length === 1) flow.write(variable, cell);
    else flow.writeWeakly(variable, cell);
  }
  if (paths.length > 0 && !isOpen) return recorded;
  const outline = outlineOf(cx, node, claim);
  // Any other path of which nothing is known is no input's (assumption A12).
  const isNamed =
    outline.folder !== undefined || outline.prefix !== '' || /\.\w+$/.test(outline.suffix) || rewritesInput(node);
  const change: FileChange = { ...outline, effect: isNamed ? 'replaces' : 'creates', makes: places[0] };
  noteChange(cx, node, change, contents, isNamed || claim?.text.startsWith(UNKNOWN_PART) === false, trace);
  return recorded;
}
