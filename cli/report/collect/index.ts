/** Gathers what the report's page shows, a part at a time, so that a large project's are not all in memory at once. */
import { basename } from 'node:path';
import { auditOf } from '../../../src/audit/index.js';
import { lineagesOf } from '../../../src/lineage/describe.js';
import { ALL_COLUMNS } from '../../../src/lineage/sources.js';
import { type AnalysisRun, coverageOf, describeCoverage } from '../../../src/program/index.js';
import { addSteps } from '../../../src/recognizer/cut.js';
import { type Pipeline, recognize } from '../../../src/recognizer/index.js';
import { compactPipeline } from '../compact-pipeline.js';
import { LINEAGES_PER_PART, type Overview, type Part, SCRIPTS_PER_PART } from '../data.js';
import { ColumnOrigins } from './columns.js';
import { findingsOf, remarksOf } from './findings.js';
import { ResultList } from './results.js';
import { scriptText } from './scripts.js';

const batches = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_none, at) => items.slice(at * size, (at + 1) * size));

function* lineageParts(
  run: AnalysisRun,
  { steps }: Pipeline,
  list: ResultList,
  origins: ColumnOrigins,
): Generator<Part> {
  const lineages = lineagesOf(run);
  const { linker } = run.graph.part(addSteps, run);
  for (const [number, some] of batches(lineages.results, LINEAGES_PER_PART).entries()) {
    const value = some.map((result) => {
      const step = steps[(result.step ?? linker.ownerOf(result.node))?.index ?? -1];
      const details = lineages.describe(result);
      list.add(details, step, result.making === undefined);
      for (const { file, column } of details.sources)
        if (column !== ALL_COLUMNS) origins.addToFile(file, [{ name: column }]);
      return details;
    });
    yield { name: 'lineages', number, value };
  }
}

export function* partsOf(run: AnalysisRun, showsOpaque: boolean): Generator<Part> {
  const pipeline = recognize(run);
  yield { name: 'pipeline', number: 0, value: compactPipeline(pipeline) };

  const origins = new ColumnOrigins(run, pipeline);
  const scripts = run.facts.scripts.filter((script) => !script.computed);
  for (const [number, some] of batches(scripts, SCRIPTS_PER_PART).entries())
    yield { name: 'scripts', number, value: some.map((script) => scriptText(run.facts, script, origins)) };

  const results = new ResultList();
  yield* lineageParts(run, pipeline, results, origins);
  yield { name: 'columns', number: 0, value: origins.index };

  const { diagnostics, ...audit } = auditOf(run);
  const overview: Overview = {
    title: titleOf(run),
    audit,
    findings: findingsOf(run, diagnostics),
    ...remarksOf(run),
    results: results.rows(audit.exhibits),
    files: pipeline.files,
    scripts: scripts.map(({ path }) => run.displayPath(path)),
    coverage: describeCoverage(coverageOf(run)),
    stepCount: pipeline.steps.length,
    showsOpaque,
  };
  yield { name: 'overview', number: 0, value: overview };
}

export function titleOf({ facts, workspace }: AnalysisRun): string {
  const [first, ...others] = facts.scripts.filter((script) => !script.computed);
  return basename(first && others.length === 0 ? first.path : workspace.root);
}
