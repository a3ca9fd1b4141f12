/** The working directories of a slice, which must hold wherever the project lies. */
import type { Expr } from '../../flowr/syntax.js';
import { containsNode } from '../../flowr/walk.js';
import { isAnchored, isInside, parentOf, relativePath, resolveFrom, withSlashes } from '../../project/paths.js';
import { isIntrinsic } from './code.js';
import { type Part, withDescendants } from './parts.js';
import type { Plan } from './plan.js';

/** The variable that holds the folder in which the slice starts. */
export const START = '.slice_start';

export const rString = (text: string): string => JSON.stringify(text);

export const folderCode = (start: string, folder: string): string =>
  folder === start ? START : `file.path(${START}, ${rString(relativePath(start, folder))})`;

/** The folder in which a script starts, as its first relative path shows: a Makefile or knitr may have chosen it. */
export function startFolderOf({ timeline, files }: Plan, script: Part): string | undefined {
  const { workspace } = timeline.index.run;
  const isNotebook = workspace.notebooks.of(script.script) !== undefined;
  for (const part of timeline.parts.slice(script.index, script.end + 1)) {
    if (
      files.folderChangesOf(part).length > 0 ||
      (part !== script && part.launch && (part.launch.changesFolder || part.launch.apart))
    )
      break;
    if (part.script !== script.script || !part.node) continue;
    for (const { path, location } of timeline.index.accessesOf(part.node).concat(timeline.ownCode(part).accesses)) {
      if (!path?.complete || path.fromRoot || isAnchored(path.text) || !location || location.guess) continue;
      const ending = resolveFrom('/', withSlashes(path.text));
      if (!path.text.includes('..') && location.path.endsWith(ending)) return location.path.slice(0, -ending.length);
    }
  }
  if (isNotebook) return parentOf(script.script.path);
  return script.launch ? undefined : workspace.startDirectory(script.script);
}

/** Where a script's statements must run, if not in the folder of the code that starts it. */
export function ownFolderOf(plan: Plan, script: Part): string | undefined {
  const { launch } = script;
  if (![...withDescendants(script)].some((part) => plan.kept.has(part) && plan.files.usesFiles(part))) return undefined;
  if (launch?.changesFolder) return parentOf(script.script.path);
  const isNotebook = plan.timeline.index.run.workspace.notebooks.of(script.script) !== undefined;
  return !launch || launch.apart || isNotebook ? startFolderOf(plan, script) : undefined;
}

export interface Redirection {
  /** The project's folder that is meant; absent if that is not known. */
  readonly folder?: string;
}

const asksEditor = (node: Expr): boolean =>
  containsNode(node, (inner) => {
    const word =
      inner.kind === 'name'
        ? `${inner.namespace ?? ''}::${inner.name}`
        : inner.kind === 'literal'
          ? String(inner.value)
          : '';
    return /^rstudioapi::|^::get\w+Context$|^ofile$|^(this\.path)?::this\.(path|dir)$/.test(word);
  });

/** For a `setwd()` that only works on its author's machine or in their editor. */
export function redirectionOf({ timeline }: Plan, { node, script }: Part, start: string): Redirection | undefined {
  const { index } = timeline;
  const { workspace } = index.run;
  const target = node?.kind === 'call' && isIntrinsic(index.callAt(node), 'setwd') ? node.args[0]?.value : undefined;
  if (!target) return undefined;
  const [text, other] = index.stringsOf(target) ?? [];
  if (asksEditor(target)) {
    const shape = index.shapeOf(target);
    const ending = shape?.kind === 'vector' ? shape.affixes?.suffix : undefined;
    let folder = parentOf(script.path);
    while (ending && !folder.endsWith(ending) && isInside(parentOf(folder), workspace.root)) folder = parentOf(folder);
    return { folder };
  }
  if (text === undefined || other !== undefined || (text !== '' && !isAnchored(withSlashes(text)))) return undefined;
  if (isInside(withSlashes(text), workspace.root)) return undefined;
  const { folder } = workspace.changeDirectory(
    { text, complete: true },
    { directory: start, script, line: node?.line },
  );
  if (isInside(folder, workspace.root)) return { folder };
  const findsFiles = index.facts.files.some(
    (access) => access.node.script === script && access.location?.status === 'found',
  );
  return findsFiles || text === '' ? {} : undefined;
}
