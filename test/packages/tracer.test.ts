import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
// @ts-expect-error: the benchmarks are plain JavaScript.
import { Score } from '../../bench/accuracy/score.mjs';
import { layOut } from '../project/folder.js';
import { pipelineOf } from '../recognizer/steps.js';

const TRACER = path.join(import.meta.dirname, '../../bench/accuracy/trace.R');
const SCRIPT = `both <- list(tab = cars, m = diag(2))
both$tab$z <- 1
both$m[1, 2] = 5
errors <- coef(summary(lm(dist ~ speed, cars)))[, # the second
  2]
top <- function() head(cars)[1:2, ]
top()
n <- 0
both$tab[n <- n + 1, ]$z <- 2
once <- if (n == 2) "as in plain R" else FALSE
d <- data.frame(both$m[1, ])
`;

interface Site {
  name: string;
  code?: string;
  values: { kind: string; type?: string; names?: string[] }[];
}

it("the benchmark's tracer records objects that are no variable, and its scorer judges their steps", async () => {
  const root = layOut({ 'main.R': SCRIPT });
  const out = path.join(root, 'out.jsonl');
  expect(spawnSync(process.env.RSCRIPT ?? 'Rscript', [TRACER, root, 'main.R', '.', out]).status).toBe(0);
  const sites = readFileSync(out, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Site);
  expect(sites.filter(({ code }) => code).map(({ name, values }) => `${name}: ${values[0].kind}`)).toEqual([
    'coef(summary(lm(dist~speed,cars))): matrix',
    'head(cars): dataset',
    'both$tab: dataset',
    'both$m: matrix',
    'both$tab: dataset',
  ]);
  // Tracing evaluates an index no more often than R does, and changes no name that R makes of code.
  const valueOf = (wanted: string) => sites.find(({ name }) => name === wanted)?.values[0];
  expect([valueOf('once')?.type, valueOf('d')?.names]).toEqual(['character', ['both.m.1...']]);

  const { steps } = await pipelineOf(SCRIPT);
  const scoreOf = (found: object[]) => {
    const score = new Score();
    score.add({ name: 'main.R', root, cwd: root, sites }, { pipeline: { steps: found } });
    return [score.counts.nestedFound, score.counts.nestedPhantoms];
  };
  expect(scoreOf(steps)).toEqual([3, 0]);
  expect(scoreOf(steps.map((step) => ({ ...step, kind: step.line === 3 ? 'data-mutate' : 'webr-opaque' })))).toEqual([
    0, 1,
  ]);
}, 120_000);
