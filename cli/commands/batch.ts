import { availableParallelism, constants } from 'node:os';
import { readConfig } from '../../src/program/config/load.js';
import { InputError } from '../../src/project/errors.js';
import { realPath } from '../../src/project/file-tree.js';
import { absolutePath, isInside } from '../../src/project/paths.js';
import { openJournal } from '../batch/journal.js';
import { Lane } from '../batch/lane.js';
import { lock } from '../batch/lock.js';
import type { BatchOptions } from '../batch/options.js';
import { selectProjects } from '../batch/projects.js';
import type { Status } from '../batch/protocol.js';
import { ProgressLine } from '../progress.js';
import { EXIT } from '../status.js';
import { guardTarget, refusal, targetAtRisk } from '../target/guard.js';
import { isOwnReport, isReportName } from '../target/kinds.js';
import { isStream, outputFile } from '../target/write.js';
import { printable } from '../terminal.js';
import { Tables } from '../batch/tables.js';

class Tally {
  private readonly counts = new Map<Status, number>();
  private finished = 0;

  constructor(private readonly total: number) {}

  add(status: Status): void {
    this.counts.set(status, (this.counts.get(status) ?? 0) + 1);
    this.finished++;
  }

  get exitStatus(): number {
    if ((this.counts.get('done') ?? 0) === this.total) return EXIT.done;
    return this.counts.get('failed') === this.total ? EXIT.failed : EXIT.partial;
  }

  toString(): string {
    const parts = [...this.counts].map(([status, count]) => `${count} ${status}`).sort();
    return `${this.finished} of ${this.total} projects${parts.length > 0 ? ` (${parts.join(', ')})` : ''}`;
  }
}

/** Ends between two lines, so that the output stays whole. */
function stopOnSignals(farewell: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => {
      farewell();
      process.exitCode = 128 + constants.signals[signal];
      process.stdout.write('', () => process.exit());
    });
  }
}

/** The first line is written before most projects are analysed, so any file of theirs may be one that their code reads. */
function guardProjectFiles(projects: readonly string[], options: BatchOptions): void {
  const target = options.resume ? undefined : targetAtRisk(options);
  if (!target || isReportName(target.given) || isOwnReport(target.given)) return;
  const holds = (project: string): boolean =>
    isInside(target.paths[0], absolutePath(project)) || isInside(target.paths[1], realPath(project));
  const owner = projects.find(holds);
  if (owner !== undefined) throw refusal(target, `it is a file of the project ${owner}, whose code may read it`);
}

async function claimOutput(file: string, options: BatchOptions): Promise<void> {
  await lock(file, (rival) => {
    const busy = `another batch (${rival}) is writing ${file}`;
    if (!options.resume) throw new InputError(`${busy}; --resume waits for it`);
    process.stderr.write(`Waiting: ${printable(busy)}.\n`);
  });
  // Another batch may have finished lines since the command started.
  await guardTarget(options, []);
}

export async function run(dirs: readonly string[], options: BatchOptions): Promise<void> {
  const { resume = false, config, jobs = availableParallelism() } = options;
  const output = outputFile(options);
  if (resume && output === undefined) throw new InputError('--resume needs -o FILE, the output of the earlier run');
  if (config !== undefined) await readConfig(config, config);
  const projects = await selectProjects(dirs, options);
  guardProjectFiles(projects, options);
  const tables = options.tables === undefined ? undefined : new Tables(options.tables, options);
  if (output !== undefined && !isStream(output)) await claimOutput(output, options);
  const { finished, append } = await openJournal(output, resume, tables?.add);

  const tally = new Tally(projects.length);
  const pending = projects.filter((project) => {
    const status = finished.get(absolutePath(project));
    if (status) tally.add(status);
    return !status;
  });
  const progress = new ProgressLine();
  const lanes = pending.slice(0, jobs).map(() => new Lane(options));
  const queue = pending.toReversed();
  const state = { stopped: false };
  const stop = (): void => {
    state.stopped = true;
    for (const lane of lanes) lane.stop();
    progress.clear();
  };
  stopOnSignals(() => {
    stop();
    process.stderr.write(`Stopped after ${tally.toString()}.${output === undefined ? '' : ' --resume continues.'}\n`);
  });
  const ticker = setInterval(() => {
    progress.show(tally.toString());
  }, 200);

  const work = async (lane: Lane): Promise<void> => {
    for (let project = queue.pop(); project !== undefined; project = queue.pop()) {
      const job = { project, readData: options.data !== false, configFile: config, shapes: options.shapes ?? false };
      const { status, line } = await lane.run({ ...job, check: options.check, audit: options.audit ?? !!tables });
      if (state.stopped) return;
      progress.clear();
      append(line);
      tables?.add(line);
      tally.add(status);
    }
    lane.stop();
  };
  try {
    await Promise.all(lanes.map(work));
    if (state.stopped) return;
  } finally {
    clearInterval(ticker);
    stop();
  }
  tables?.write();
  process.stderr.write(`Finished ${tally.toString()}.\n`);
  process.exitCode = tally.exitStatus;
}
