import { auditOf } from '../../src/audit/index.js';
import { diagnose, verdictsOf } from '../../src/checks/index.js';
import {
  type AnalysisRun,
  bindingsOf,
  coverageOf,
  InputError,
  outcomeOf,
  problemsOf,
  runAnalysis,
} from '../../src/program/index.js';
import { causeOf } from '../../src/project/errors.js';
import { kindOnDisk } from '../../src/project/file-tree.js';
import { isHeapShortage } from '../../src/project/memory.js';
import { recognize } from '../../src/recognizer/index.js';
import { failure, type Job, type Outcome, outcome } from './protocol.js';

/** The analysis stops short of the heap's limit, which here is a share of `--memory`. */
const outOfMemory = (project: string, startedAt: number): Outcome =>
  failure(project, 'out-of-memory', startedAt, 'the project does not fit the memory limit; --memory raises it');

/** The findings stand once in a line, and in the same place with and without the audit. */
function findingsOf(run: AnalysisRun, { check, audit }: Job): object {
  if (!audit) return check ? { diagnostics: diagnose(run), verdicts: verdictsOf(run) } : {};
  const { diagnostics, verdicts, ...lists } = auditOf(run);
  return { diagnostics, verdicts, audit: lists };
}

export async function analyseProject(job: Job): Promise<Outcome> {
  const { project, readData, configFile, shapes, audit } = job;
  const startedAt = performance.now();
  try {
    // Its neighbours are other people's projects, so the root is never wider than the folder.
    const root = kindOnDisk(project) === 'folder' ? project : undefined;
    const run = await runAnalysis(project, { root, readData, configFile, keepLoops: false, traces: audit });
    const problems = problemsOf(run);
    if (problems.some(isHeapShortage)) return outOfMemory(project, startedAt);
    const body = {
      ...recognize(run, run.config),
      coverage: coverageOf(run),
      bindings: shapes ? bindingsOf(run) : undefined,
      ...findingsOf(run, job),
      problems,
    };
    return outcome(project, outcomeOf(run), startedAt, body);
  } catch (error) {
    if (error instanceof Error && isHeapShortage(error)) return outOfMemory(project, startedAt);
    if (error instanceof InputError) return failure(project, 'failed', startedAt, error.message);
    return failure(project, 'crashed', startedAt, `internal error: ${causeOf(error)}`);
  }
}
