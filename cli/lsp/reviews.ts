/** Keeps the findings of each open project up to date, once the typing pauses. */
import { groupBy } from '../../lattice/multimap.js';
import type { Finding } from '../../src/editor/findings.js';
import { CONFIG_FILE } from '../../src/project/root.js';
import type { Documents } from './documents.js';
import type { Answer, ProjectRoot } from './jobs.js';
import type { Lane } from './lane.js';

const PAUSE_MS = 200;

export interface ReviewListener {
  publish(path: string, findings: readonly Finding[]): void;
  /** All projects are up to date. These are the folders that they depend on. */
  settled(folders: readonly string[]): void;
  failed(message: string): void;
}

/** The user's fault can only be in the configuration, once a script is open. */
function inConfiguration({ root }: ProjectRoot, message: string): Finding {
  const start = { line: Number(/\.json:(\d+):/.exec(message)?.[1] ?? 1) - 1, character: 0 };
  return {
    path: `${root}/${CONFIG_FILE}`,
    range: { start, end: start },
    severity: 'error',
    message,
    related: [],
    fixes: [],
  };
}

export class Reviews {
  isWanted = true;
  private timer?: NodeJS.Timeout;
  private round?: AbortController;
  private state: 'idle' | 'due' | 'running' | 'outdated' = 'idle';
  /** By path, what the editor shows. */
  private readonly shown = new Map<string, string>();

  constructor(
    private readonly lane: Lane,
    private readonly documents: Documents,
    private readonly listener: ReviewListener,
  ) {}

  stop(): void {
    clearTimeout(this.timer);
    this.round?.abort();
  }

  schedule(): void {
    if (!this.isWanted) return;
    this.stop();
    const { signal } = (this.round = new AbortController());
    this.state = 'due';
    this.timer = setTimeout(() => {
      this.state = 'running';
      void this.review(signal).then(() => this.ended(signal));
    }, PAUSE_MS);
  }

  /** Lets a review that is under way end first. */
  scheduleAfterThis(): void {
    if (this.state === 'idle') this.schedule();
    else if (this.state === 'running') this.state = 'outdated';
  }

  private ended(signal: AbortSignal): void {
    if (signal.aborted) return;
    if (this.state === 'outdated') this.schedule();
    else this.state = 'idle';
  }

  private async review(signal: AbortSignal): Promise<void> {
    const projects = this.documents.projects();
    const [reviewed, folders] = [new Set<string>(), [] as string[]];
    for (const project of projects.values()) {
      const outcome = await this.lane.ask({ project, topic: 'review', query: null }, signal);
      if (signal.aborted || outcome.status === 'cancelled') return;
      if (outcome.status !== 'done') this.listener.failed(`${project.root} was not analysed: ${outcome.message}`);
      const answer = outcome.status === 'done' ? (outcome.answer as Answer<'review'>) : undefined;
      const findings =
        outcome.status === 'refused' ? [inConfiguration(project, outcome.message)] : (answer?.findings ?? []);
      folders.push(...(answer?.folders ?? [project.root]));
      for (const [path, own] of groupBy(findings, (finding) => finding.path)) {
        // A project inside this one speaks for its own files.
        const { root } = this.documents.projectOf(path);
        if (root !== project.root && projects.has(root)) continue;
        reviewed.add(path);
        this.show(path, own);
      }
    }
    for (const path of new Set([...this.shown.keys(), ...this.documents.scripts()]))
      if (!reviewed.has(path)) this.show(path, []);
    this.listener.settled(folders);
  }

  /** Each version of an open document gets its findings, even if they are the same. */
  private show(path: string, findings: readonly Finding[]): void {
    const version = this.documents.versionOf(path);
    const state = JSON.stringify([version, findings]);
    if (this.shown.get(path) !== state) this.listener.publish(path, findings);
    if (findings.length > 0 || version !== undefined) this.shown.set(path, state);
    else this.shown.delete(path);
  }
}
