/** Gathers what the report's page shows, a part at a time, so that a large project's are not all in memory at once. */
import { basename } from 'node:path';
import { auditOf } from '../../../src/audit/index.js';
import { lineagesOf } from '../../../src/lineage/describe.js';
import { ALL_COLUMNS } from '../../../src/lineage/sources.js';
import { type AnalysisRun, coverageOf, describeCoverage } from '../../../src/program/index.js';
import { addSteps } from '../../../src/recognizer/cut.js';
import { type Pipeline, recognize } from '../../../src/recognizer/index.js';
import { LINEAGES_PER_PART, type Overview, type Part } from '../data.js';
import { ColumnOrigins } from './columns.js';
import { findingsOf, remarksOf } from './findings.js';
import { ResultList } from './results.js';
import { scriptText } from './scripts.js';

function* lineageParts(run: AnalysisRun, { steps }: Pipeline, list: ResultList, origins: ColumnOrigins): Generator<Part> {
  const lineages = lineagesOf(run);
  const { linker } = run.graph.part(addSteps, run);
  for (let start = 0; start < lineages.results.length; start += LINEAGES_PER_PART) {
    const value = lineages.results.slice(start, start + LINEAGES_PER_PART).map((result) => {
      const step = steps[(result.step ?? linker.ownerOf(result.node))?.index ?? -1];
      const details = lineages.describe(result);
      list.add(details, step);
      for (const { file, column } of details.sources)
        if (column !== ALL_COLUMNS) origins.addToFile(file, [{ name: column }]);
      return details;
    });
    yield { name: 'lineages', number: start / LINEAGES_PER_PART, value };
  }
}

export function* partsOf(run: AnalysisRun, showsOpaque: boolean): Generator<Part> {
  const pipeline = recognize(run);
  yield { name: 'pipeline', number: 0, value: pipeline };

  const origins = new ColumnOrigins(run, pipeline);
  const scripts = run.facts.scripts.filter((script) => !script.computed);
  for (const [number, script] of scripts.entries())
    yield { name: 'script', number, value: scriptText(run.facts, script, origins) };

  const results = new ResultList();
  yield* lineageParts(run, pipeline, results, origins);
  yield { name: 'columns', number: 0, value: origins.index };

  const { diagnostics, ...audit } = auditOf(run);
  const overview: Overview = {
    title: titleOf(run),
    audit,
    findings: findingsOf(run, diagnostics),
    ...remarksOf(run),
    results: results.rows(),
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
