import { expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { runAnalysis } from '../../src/program/index.js';

/** Each script sources the next one twice, so that there are 2^30 paths to the last. */
async function diamonds(body: (next: string, level: number) => string, last = 'd <- cars') {
  const levels = Array.from({ length: 30 }, (_, i) => [`s${i}.R`, body(`source("s${i + 1}.R")`, i)]);
  const sources = {
    'main.R': 'k <- 0\nkept <- women\nsource("s0.R")\nr <- d\nr <- kept',
    ...Object.fromEntries(levels),
    's30.R': last,
  };
  const analysis = await analyze({ paths: ['main.R'], sources });
  return { problems: analysis.problems, result: analysis.shapeAt('main.R:4@r'), kept: analysis.shapeAt('main.R:5@r') };
}

it.each([
  ['in the same state', (next) => `${next}\n${next}`, undefined],
  [
    'after a write that it does not read',
    (next, i) => `if (runif(1) > 0.5) ${next} else { k <- ${i}; ${next} }`,
    undefined,
  ],
  [
    'with a counter that it reads',
    (next) => `if (runif(1) > 0.5) ${next} else { k <- k + 1; ${next} }`,
    'd <- cars[k, ]',
  ],
])('a script that is sourced again %s is remembered', async (_, body, last) => {
  const { problems, result, kept } = await diamonds(body, last);
  expect(problems).toEqual([]);
  expect(result).toMatchObject({ columns: ['speed', 'dist'], complete: true });
  expect(kept).toMatchObject({ columns: ['height', 'weight'], complete: true });
});

it('a replayed script makes tables of its own', async () => {
  const main = [
    'library(data.table)',
    ...['a', 'b', 'c'].map((name) => `source("make.R"); ${name} <- made`),
    'c[, extra := 1]',
    'r <- b',
    'r <- made',
  ];
  const analysis = await analyze({
    paths: ['main.R'],
    sources: { 'main.R': main.join('\n'), 'make.R': 'made <- data.table(x = 1)' },
  });
  expect(analysis.shapeAt('main.R:6@r')).toMatchObject({ columns: ['x'], complete: true });
  expect(analysis.shapeAt('main.R:7@r')).toMatchObject({ columns: ['x', 'extra'], complete: true });
});

it('a loop that runs out of budget costs only what it assigns', async () => {
  const shifts = Array.from({ length: 400 }, (_, i) => `a${i} <- a${i + 1}`).join('; ');
  const code = `main <- function() {
    kept <- cars
    ${Array.from({ length: 401 }, (_, i) => `a${i} <- 1`).join('; ')}
    while (runif(1) > 0.5) { ${shifts}; a400 <- cars }
    lost <- a0
    after <- lapply(1:2, function(i) kept)
  }
  main()`;
  const analysis = await analyze({ code });
  expect(analysis.shapeAt('5@lost')).toMatchObject({ kind: 'unknown', reason: expect.stringContaining('budget') });
  expect(analysis.shapeAt('6@after')).toMatchObject({ element: { columns: ['speed', 'dist'] } });
  expect(analysis.problems.length).toBeGreaterThan(0);
  for (const problem of analysis.problems) expect(problem).toMatchObject({ line: 4, severity: 'warning' });
});

it('a retry that removes its fit, in a parallel loop in a loop, ends', async () => {
  const analysis = await analyze({
    code: `library(foreach)
      for (i in 1:nrow(cars)) {
        res <- foreach(j = 1:nrow(women)) %dopar% {
          repeat {
            tryCatch({ fit <- lm(dist ~ speed, cars); ok <- TRUE }, error = function(e) ok <<- FALSE)
            if (ok) { est <- fit$rank; rm(fit); break }
          }
          est
        }
      }`,
  });
  expect(analysis.problems).toEqual([]);
  expect(analysis.shapeAt('3@res').kind).toBe('list-opaque');
});

it('a long chain of scripts stays within the stack when it is traced', async () => {
  const chain = Array.from({ length: 150 }, (_, i) => [`s${i}.R`, `v${i} <- cars\nsource("s${i + 1}.R")`]);
  const sources = { ...Object.fromEntries(chain), 's150.R': 'last <- cars' };
  const { problems } = await runAnalysis({ paths: ['s0.R'], sources }, { traces: true });
  expect([...new Set(problems.map(({ message }) => message))]).toEqual([
    expect.stringContaining('too many levels deep'),
  ]);
});
