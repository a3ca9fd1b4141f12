import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { partsOf } from '../../cli/report/collect/index.js';
import { compactPipeline, expandPipeline } from '../../cli/report/compact-pipeline.js';
import { pack, unpack } from '../../cli/report/pack.js';
import { runAnalysis } from '../../src/program/index.js';
import { recognize } from '../../src/recognizer/index.js';

const sent = (value: unknown) => unpack(JSON.parse(JSON.stringify(pack(value))));

describe("the page's data", () => {
  it('comes back as it was packed, with and without repeats', () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
        const value = [a, { b, a }, structuredClone([b, a]), b, structuredClone({ b, a })];
        expect(JSON.stringify(sent(value))).toBe(JSON.stringify(value));
      }),
      { seed: 1 },
    );
  });

  it('holds equal values once', () => {
    const steps = Array.from({ length: 50 }, () => ({ file: 'clean.R', code: 'filter(age > 20)' }));
    expect(JSON.stringify(pack(steps)).match(/clean|filter/g)).toEqual(['clean', 'filter']);
  });

  it('keeps the pipeline whole', async () => {
    const sources = {
      'a.R':
        'library(dplyr)\nd <- read.csv("d.csv") |>\n filter(x > 1) |>\n mutate(y =\n 2)\nsource("b.R")\nlm(y ~ x, d)',
      'b.R': 'while (runif(1) > 0.5) {\n d$x <- d$y\n d <- d[d$x > 0, ]\n}',
    };
    const pipeline = recognize(await runAnalysis({ sources }));
    expect([pipeline.loopEdges.length > 0, pipeline.steps.some((step) => step.follows)]).toEqual([true, true]);
    expect(expandPipeline(compactPipeline(pipeline))).toEqual(pipeline);
  });

  it('lists the results of the scripts that were past the work for traces, and marks them', async () => {
    const sources = { 'a.R': 'm <- lm(dist ~ speed, cars)', 'b.R': 'm <- lm(dist ~ speed, cars)' };
    const run = await runAnalysis({ sources }, { traces: true, tracedWork: 1 });
    const overview = [...partsOf(run, false)].find((part) => part.name === 'overview').value;
    expect(overview.results.map(({ isUntraced, isRepeat }) => [isUntraced, isRepeat])).toEqual([
      [false, false],
      [true, false],
    ]);
    expect(overview.audit.models.map(({ complete }) => complete)).toEqual([true, false]);
  });
});
