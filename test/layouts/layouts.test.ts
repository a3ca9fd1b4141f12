import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { recognize } from '../../src/recognizer/index.js';
import { type AnalysedProgram, analyseProgram } from '../support/analyse.js';
import { type Case, caseFiles, readCases } from '../support/cases.js';
import { unmetExpectations } from '../support/check.js';

/** The whole folder where the title says so, and otherwise the first file. */
function analyse({ title, program }: Case): Promise<AnalysedProgram> {
  const files = Object.fromEntries(Object.entries(program).filter(([, text]) => text.trim()));
  return analyseProgram(files, { workdir: undefined }, title.endsWith('(folder)') ? ['.'] : undefined);
}

for (const file of caseFiles('layouts')) {
  describe(path.basename(file), () => {
    test.each(readCases(file))('$title', async (one) => {
      expect(unmetExpectations(one.expectations, await analyse(one))).toEqual([]);
    });
  });
}

async function pipelineOf(titleStart: string) {
  const one = caseFiles('layouts')
    .flatMap(readCases)
    .find(({ title }) => title.startsWith(titleStart));
  const { run } = await analyse(one as Case);
  const { steps, edges, runOrder } = recognize(run);
  const label = (id: string) =>
    steps.flatMap((step) => (step.id === id ? (step.output ?? `${step.file}:${step.line}`) : []));
  const entries = run.entries.map((script) => run.displayPath(script.path));
  return {
    edges: edges.map(({ from, to }) => [from, to].map(label).join(' > ')),
    order: runOrder.map(({ file }) => file),
    entries,
  };
}

test('edges run between targets, and on to the documents that read them', async () => {
  const { edges, order } = await pipelineOf('targets are built');
  expect(edges).toEqual(expect.arrayContaining(['path > raw', 'raw > adults', 'adults > fit', 'slim > d']));
  expect(order).toEqual(['_targets.R', 'R/steps/f.R', '0_report.qmd']);
});

test('edges run through reactive expressions and values', async () => {
  const { edges } = await pipelineOf('reactive code runs');
  expect(edges).toEqual(expect.arrayContaining(['fast > slim', 'slim > d', 'state > e']));
});

test('the files of R/ start no run', async () => {
  expect((await pipelineOf('use_data() feeds')).entries).toEqual(['data-raw/make.R', 'paper/fit.R']);
  expect((await pipelineOf('an app of several')).order).toEqual(['global.R', 'R/module.R', 'ui.R', 'server.R']);
});
