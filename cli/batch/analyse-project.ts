import { bindingsOf, coverageOf, InputError, outcomeOf, problemsOf, runAnalysis } from '../../src/program/index.js';
import { causeOf } from '../../src/project/errors.js';
import { kindOnDisk } from '../../src/project/file-tree.js';
import { recognize } from '../../src/recognizer/index.js';
import { failure, type Job, type Outcome, outcome } from './protocol.js';

export async function analyseProject({ project, readData, configFile, shapes }: Job): Promise<Outcome> {
  const startedAt = performance.now();
  try {
    // Its neighbours are other people's projects, so the root is never wider than the folder.
    const root = kindOnDisk(project) === 'folder' ? project : undefined;
    const run = await runAnalysis(project, { root, readData, configFile, keepLoops: false });
    const body = {
      ...recognize(run, run.config),
      coverage: coverageOf(run),
      bindings: shapes ? bindingsOf(run) : undefined,
      problems: problemsOf(run),
    };
    return outcome(project, outcomeOf(run), startedAt, body);
  } catch (error) {
    if (error instanceof InputError) return failure(project, 'failed', startedAt, error.message);
    return failure(project, 'crashed', startedAt, `internal error: ${causeOf(error)}`);
  }
}
