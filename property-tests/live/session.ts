/** Plays edits to a live project, and holds each answer against a fresh analysis. */
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Expr } from '../../src/flowr/syntax.js';
import { containsNode, enclosingFunction } from '../../src/flowr/walk.js';
import { type Cancellation, LiveProject } from '../../src/program/live/live-project.js';
import { runAnalysis } from '../../src/program/run-analysis.js';
import type { AnalysisRun } from '../../src/program/run.js';
import { absolutePath, isScriptName } from '../../src/project/paths.js';
import { digestOf, digestOfCode, firstDifference } from './digest.js';
import { edited, type Session } from './edits.js';

class Cancelled extends Error {}

function cancelledAfter(looks: number): Cancellation {
  let left = looks;
  return {
    throwIfAborted() {
      if (left-- <= 0) throw new Cancelled();
    },
  };
}

export const freshAnalysis = (root: string, buffers: ReadonlyMap<string, string>): Promise<AnalysisRun> =>
  runAnalysis(
    { paths: [root, ...[...buffers.keys()].filter(isScriptName)], sources: Object.fromEntries(buffers) },
    { cwd: root, root, keepMasks: true, keepLoops: false, wantsEdges: false },
  );

const statementAt = ({ workspace }: AnalysisRun, path: string, offset: number): Expr | undefined => {
  const body = workspace.script(path)?.body ?? [];
  return body.find(({ end }) => end >= offset) ?? body.at(-1);
};

/** Code that no run reaches may find what any script leaves, of which `upTo` knows only the earlier ones. */
function leansOnLaterRuns({ facts }: AnalysisRun, statement: Expr): boolean {
  const called = new Set(facts.runs.flatMap(({ functions }) => [...functions]));
  const isUnreached = (node: Expr): boolean => {
    const fn = enclosingFunction(node);
    return facts.shapeOf(node) === undefined || (fn !== undefined && !called.has(fn));
  };
  const isLeft = (node: Expr): boolean =>
    node.kind === 'name'
      ? facts.originsOf(node).length === 0 && facts.leftNames.some(({ names }) => names.has(node.name))
      : facts.files.some((file) => file.node === node && file.writers.size > 0);
  return containsNode(statement, (node) => isUnreached(node) && isLeft(node));
}

export function differenceAt(live: AnalysisRun, fresh: AnalysisRun, path: string, offset: number): string | undefined {
  const [own, expected] = [live, fresh].map((run) => statementAt(run, path, offset));
  if (expected && leansOnLaterRuns(fresh, expected)) return undefined;
  return firstDifference(digestOfCode(live, own ?? []), digestOfCode(fresh, expected ?? []));
}

export async function inFolder<T>(files: Session['files'], work: (root: string) => Promise<T>): Promise<T> {
  const root = absolutePath(realpathSync(mkdtempSync(join(tmpdir(), 'shapeflow-live-'))));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(`${root}/${name}`, text);
    return await work(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

async function playIn(root: string, { steps }: Session): Promise<string | undefined> {
  const project = new LiveProject({ root, keepMasks: true });
  const buffers = new Map<string, string>();
  for (const [number, { edit, via, cancelAfter, cursor }] of steps.entries()) {
    const path = `${root}/${edit.script}`;
    const old = buffers.get(path) ?? readFileSync(path, 'utf8');
    const text = edit.kind === 'data' ? old : edited(old, edit);
    if (edit.kind === 'data') {
      writeFileSync(`${root}/data.csv`, edit.text);
      project.changedOnDisk(`${root}/data.csv`);
    } else if (via === 'disk') {
      writeFileSync(path, text);
      buffers.delete(path);
      project.setBuffer(path, undefined);
      project.changedOnDisk(path);
    } else if (via === 'buffer' || cursor === undefined) {
      buffers.set(path, text);
      project.setBuffer(path, text);
    }
    const offset = Math.floor((cursor ?? 0) * text.length);
    const ask = (signal?: Cancellation): Promise<AnalysisRun> =>
      cursor === undefined ? project.whole(signal) : project.upTo(path, text, offset, signal);
    if (cancelAfter !== undefined) {
      await ask(cancelledAfter(cancelAfter)).catch((error: unknown) => {
        if (!(error instanceof Cancelled)) throw error;
      });
    }
    const live = await ask();
    const texts = cursor === undefined ? buffers : new Map(buffers).set(path, text);
    const fresh = await freshAnalysis(root, texts);
    const difference =
      cursor === undefined ? firstDifference(digestOf(live), digestOf(fresh)) : differenceAt(live, fresh, path, offset);
    if (difference === undefined) continue;
    const scripts = fresh.facts.scripts.map((script) => `--- ${script.path}\n${script.text}`).join('');
    return `step ${number} ${JSON.stringify(steps[number])}:\n${difference}\n${scripts}`;
  }
  return undefined;
}

/** Gives the first answer that differs. */
export const play = (session: Session): Promise<string | undefined> =>
  inFolder(session.files, (root) => playIn(root, session));
