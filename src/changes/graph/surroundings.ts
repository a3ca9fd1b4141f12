/** What a call learns by asking which variables or files there are. */
import { holdsPrivate, type Shape, stringsOf } from '../../../lattice/index.js';
import type { Computation } from '../../interpreter/trace.js';
import { hasTrait } from '../../models/traits.js';
import { anythingBefore } from './gaps.js';
import { differingFiles } from './inputs.js';
import type { Graph, Vertex } from './vertex.js';

/** A file that the path itself names counts where the path is written. */
function differingBelow({ files }: Graph, path: Shape | undefined): string[] {
  const texts = path && !holdsPrivate(path) ? stringsOf(path) : undefined;
  const folders = texts?.map((text) => text.replace(/[^/]*[*?[].*/s, ''));
  if (!folders || folders.some((folder) => /(^|\/)\.+\/?$|^$/.test(folder))) return files.differingInputs();
  return folders.flatMap((folder) => files.differingWithin(folder));
}

export function surroundingsSeenBy(graph: Graph, { node, circumstances }: Computation): Vertex[] {
  const { row, args = [], value } = circumstances ?? {};
  if (!row || !graph.hasDoubts) return [];
  const { name, signature } = row;
  if (hasTrait(name, 'lists variables'))
    return [anythingBefore(graph, { node, reason: `\`${name}\` lists the variables` })];
  // A listing that is known in full is compared as a constant.
  const seesPresence = hasTrait(name, 'tests for a file') || (hasTrait(name, 'lists files') && !stringsOf(value));
  if (!seesPresence && !hasTrait(name, 'describes files')) return [];
  const path = args.find((arg) => arg.name === undefined || arg.name === signature.names[0]);
  return differingFiles(graph, node, `\`${name}\` may ask about that file`, () =>
    differingBelow(graph, path?.shape).filter((file) => !seesPresence || graph.files.isInOneVersion(file)),
  );
}
