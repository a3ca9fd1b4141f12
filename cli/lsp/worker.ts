/** A thread that analyses. It gets one job at a time. */
import { parentPort } from 'node:worker_threads';
import { LiveProject } from '../../src/program/live/live-project.js';
import { causeOf, InputError } from '../../src/project/errors.js';
import { isInside, parentOf } from '../../src/project/paths.js';
import type { Job, Outcome, ProjectRoot } from './jobs.js';
import { type Asked, QUESTIONS } from './questions.js';

const buffers = new Map<string, string>();
const projects = new Map<string, { readonly place: ProjectRoot; readonly project: LiveProject }>();

const covers = ({ root, onlyBuffers }: ProjectRoot, path: string): boolean =>
  onlyBuffers ? parentOf(path) === root : isInside(path, root);

function open(place: ProjectRoot, texts: Iterable<readonly [string, string]>): LiveProject {
  const project = new LiveProject({ ...place, keepMasks: true });
  for (const [path, text] of texts) if (covers(place, path)) project.setBuffer(path, text);
  return project;
}

/** Takes in the job's changes, and forgets the projects in which nothing is open. */
function projectFor(job: Job): LiveProject {
  for (const [path, text] of job.buffers) {
    if (text === undefined) buffers.delete(path);
    else buffers.set(path, text);
  }
  const key = JSON.stringify(job.project);
  for (const [own, { place, project }] of projects) {
    for (const [path, text] of job.buffers) if (covers(place, path)) project.setBuffer(path, text);
    for (const path of job.changedOnDisk) if (isInside(path, place.root)) project.changedOnDisk(path);
    if (own !== key && ![...buffers.keys()].some((path) => covers(place, path))) projects.delete(own);
  }
  const entry = projects.get(key) ?? { place: job.project, project: open(job.project, buffers) };
  projects.set(key, entry);
  return entry.project;
}

async function outcomeOf(job: Job): Promise<Outcome> {
  const isCancelled = (): boolean => Atomics.load(job.cancelled, 0) !== 0;
  const signal = {
    throwIfAborted(): void {
      if (isCancelled()) throw new DOMException('the analysis was cancelled', 'AbortError');
    },
  };
  try {
    const asked: Asked = {
      project: projectFor(job),
      signal,
      trial: (texts) => open(job.project, [...buffers, ...texts]).whole(signal),
    };
    const answer = QUESTIONS[job.topic] as (asked: Asked, query: Job['query']) => Promise<unknown>;
    return { status: 'done', answer: await answer(asked, job.query) };
  } catch (error) {
    if (isCancelled()) return { status: 'cancelled' };
    if (error instanceof InputError) return { status: 'refused', message: error.message };
    // What it remembers may be half updated.
    projects.delete(JSON.stringify(job.project));
    if (process.env.SHAPEFLOW_DEBUG) console.error(error);
    return { status: 'crashed', message: causeOf(error) };
  }
}

parentPort?.on('message', (job: Job) => {
  void outcomeOf(job).then((outcome) => parentPort?.postMessage(outcome));
});
