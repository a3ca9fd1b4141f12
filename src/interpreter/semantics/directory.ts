/** R's working directory, and the paths that are taken from it. */
import {
  isPrivate,
  joinAll,
  PRIVATE,
  scalar,
  type Shape,
  stringOf,
  type Vector,
  withoutNull,
} from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { sourceText } from '../../flowr/walk.js';
import { inProject } from '../../models/dialects/files/paths.js';
import { DIRECTORY_MARK, sketchOf } from '../../models/dialects/vectors/paste.js';
import { claimOf, isAnchored, isInside, type PathClaim, UNKNOWN_PART } from '../../project/paths.js';
import type { Standpoint } from '../../project/workspace.js';
import { changeSession, type Context, sessionOf } from '../state/context.js';
import type { Whereabouts } from '../state/session.js';

/** `undefined` if nothing is known of the path. */
export function pathClaim(path: Shape): PathClaim | undefined {
  const known = withoutNull(path);
  if (known.kind !== 'vector' || (known.element === 'number' && known.standsFor === undefined)) return undefined;
  const text = stringOf(known);
  const claim = text === undefined ? claimOf(sketchOf(known)) : { text, complete: true };
  if (claim.text === UNKNOWN_PART) return undefined;
  return isPrivate(known, PRIVATE.contents) ? { ...claim, private: true } : claim;
}

/** A folder is looked for by all of its path, or by how that ends. */
export function folderClaim(path: Shape): PathClaim | undefined {
  const claim = pathClaim(path);
  if (!claim || claim.complete) return claim;
  const text = claim.text.slice(claim.text.lastIndexOf(UNKNOWN_PART));
  return text === UNKNOWN_PART ? undefined : { ...claim, text, fromRoot: false };
}

/** The script in which a node stands, or which has put it together. */
export const scriptOf = (cx: Context, { script }: Expr): Script =>
  script.computed ? (cx.position.scripts.at(-1) ?? cx.entry) : script;

/**
 * One for each directory that the process may be in. A folder of another machine is the project as its author had it,
 * and adds nothing to one that lies in the project.
 */
export function standpointsOf(cx: Context, node: Expr): Standpoint[] {
  const { directories } = sessionOf(cx).parts;
  const own = directories.filter((directory) => isInside(directory, cx.workspace.root));
  const [script, line] = [scriptOf(cx, node), node.script.computed ? undefined : node.line];
  return (own.length > 0 ? own : directories.slice(0, 1)).map((directory) => ({ directory, script, line }));
}

/** What `getwd()` gives. Where the project lies depends on the machine, so only the path's ending is claimed. */
export function workingDirectory(cx: Context, node: Expr): Shape {
  const { directories, directoryLost, directoryGuessed } = sessionOf(cx).parts;
  if (directoryLost) return scalar('string');
  const endings = standpointsOf(cx, node).map(({ directory }) => inProject(cx.workspace.root, directory));
  const [only] = endings;
  if (directories.length === 1 && !directoryGuessed && only?.standsFor !== undefined) return only;
  const standsFor = directories.map((one) => DIRECTORY_MARK + one).join('') + (directoryGuessed ? DIRECTORY_MARK : '');
  return { ...(joinAll(endings) as Vector), standsFor };
}

export function whereabouts(cx: Context): Whereabouts {
  const { directories, directoryLost, directoryGuessed } = sessionOf(cx).parts;
  return { directories, directoryLost, directoryGuessed };
}

/** Ways to ask for the script's own folder or the project's, which is what an unknown target is guessed to be. */
const ASKS_FOR_OWN_FOLDER = /rstudioapi|get\w+Context|this\.(path|dir)|\bofile\b|\bhere\(|rprojroot/;

export function changeDirectory(cx: Context, node: Expr, target: Shape): void {
  if (target.kind === 'vector' && target.standsFor?.startsWith(DIRECTORY_MARK)) {
    const directories = target.standsFor.split(DIRECTORY_MARK).filter(Boolean);
    changeSession(cx, {
      directories,
      directoryLost: false,
      directoryGuessed: target.standsFor.endsWith(DIRECTORY_MARK),
    });
    return;
  }
  const claim = folderClaim(target);
  const directories = standpointsOf(cx, node).map((from) => {
    const { folder, notice } = cx.workspace.changeDirectory(claim, from);
    if (notice !== undefined) cx.recorder.problem(node, 'notice', notice);
    return folder;
  });
  const before = whereabouts(cx);
  const isRelative = claim?.complete === true && !claim.fromRoot && !isAnchored(claim.text);
  const isOpen = !claim?.complete && !claim?.text.includes('/') && !ASKS_FOR_OWN_FOLDER.test(sourceText(node));
  changeSession(cx, {
    directories: [...new Set(directories)],
    directoryLost: before.directoryLost && isRelative,
    directoryGuessed: isOpen || (before.directoryGuessed && isRelative),
  });
}

/** Runs `body`, and then goes back to the directory that it started in. */
export function keepingDirectory(cx: Context, body: () => Shape): Shape {
  const before = whereabouts(cx);
  const value = body();
  changeSession(cx, before);
  return value;
}

export const inDirectory = (cx: Context, directory: string, body: () => Shape): Shape =>
  keepingDirectory(cx, () => {
    changeSession(cx, { directories: [directory], directoryLost: false, directoryGuessed: false });
    return body();
  });
