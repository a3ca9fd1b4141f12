/** What a thread that analyses can be asked. */
import { cached } from '../../lattice/index.js';
import { completionsAt } from '../../src/editor/completion.js';
import { definitionsAt } from '../../src/editor/definition.js';
import { findingsOf } from '../../src/editor/findings.js';
import { hintsIn } from '../../src/editor/hints.js';
import { hoverAt } from '../../src/editor/hover.js';
import { offsetIn, type Position, type Range } from '../../src/editor/places.js';
import { referencesAt } from '../../src/editor/references.js';
import { renamableAt, renameAt, type Trial } from '../../src/editor/rename/rename.js';
import type { Cancellation, LiveProject } from '../../src/program/live/live-project.js';
import type { AnalysisRun } from '../../src/program/run.js';
import { isInside, parentOf } from '../../src/project/paths.js';

export interface Asked {
  readonly project: LiveProject;
  readonly signal: Cancellation;
  readonly trial: Trial;
}

export interface Cursor {
  readonly path: string;
  /** As it was when the editor asked. */
  readonly text: string;
  readonly position: Position;
}

const upTo = ({ project, signal }: Asked, { path, text, position }: Cursor): Promise<AnalysisRun> =>
  project.upTo(path, text, offsetIn(text, position), signal);

const whole = ({ project, signal }: Asked): Promise<AnalysisRun> => project.whole(signal);

/** The folders in which a change matters, with those that lead to them. */
function foldersOf({ facts, workspace: { root } }: AnalysisRun): string[] {
  const folders = new Set([root]);
  for (const path of [
    ...facts.scripts.map((script) => script.path),
    ...facts.files.flatMap(({ location }) => location?.path ?? []),
  ]) {
    for (let folder = parentOf(path); isInside(folder, root) && !folders.has(folder); folder = parentOf(folder))
      folders.add(folder);
  }
  return [...folders];
}

const reviewOf = cached((run: AnalysisRun) => ({ findings: findingsOf(run), folders: foldersOf(run) }));

export const QUESTIONS = {
  prepare: async (asked: Asked, at: Cursor) => {
    await upTo(asked, at);
  },
  completion: ({ project, signal }: Asked, { path, text, position }: Cursor) =>
    completionsAt(project, path, text, offsetIn(text, position), signal),
  hover: async (asked: Asked, at: Cursor) => hoverAt(await upTo(asked, at), at.path, at.position),
  definition: async (asked: Asked, at: Cursor) => definitionsAt(await upTo(asked, at), at.path, at.position),
  definitionInProject: async (asked: Asked, at: Cursor) => definitionsAt(await whole(asked), at.path, at.position),
  review: async (asked: Asked, _query: null) => reviewOf(await whole(asked)),
  hints: async (asked: Asked, { path, range }: { path: string; range: Range }) =>
    hintsIn(await whole(asked), path, range),
  references: async (asked: Asked, at: Cursor & { withDefinitions: boolean }) =>
    referencesAt(await whole(asked), at.path, at.position, at.withDefinitions),
  renamable: async (asked: Asked, at: Cursor) => renamableAt(await whole(asked), at.path, at.position),
  rename: async (asked: Asked, at: Cursor & { newName: string }) =>
    renameAt(await whole(asked), at.path, at.position, at.newName, asked.trial),
};

export type Questions = typeof QUESTIONS;
