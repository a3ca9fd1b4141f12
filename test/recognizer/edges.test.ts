import { hasCycle } from 'graphology-dag';
import { describe, expect, it } from 'vitest';
import { runAnalysis } from '../../src/program/index.js';
import { lineageOf, recognize, stepGraph } from '../../src/recognizer/index.js';
import { arrows, onLine, pipelineOf, verbs } from './steps.js';

const lines = (...code: string[]) => code.join('\n');
const LOAD = 'd <- read.csv("a.csv")';

describe('a step', () => {
  it('names its inputs, the object first, and its output', async () => {
    const pipeline = await pipelineOf(lines(LOAD, 'cut <- 3', 'm <- lm(y ~ I(x > cut), data = d, weights = w)'));
    expect(onLine(pipeline, 3)).toMatchObject([
      {
        inputs: ['d', 'cut'],
        output: 'm',
        evidence: null,
        params: { estimator: 'lm', formula: 'y ~ I(x > cut)', weights: 'w' },
      },
    ]);
  });

  it("starts on its statement's line, or on its own in a pipe", async () => {
    const { steps } = await pipelineOf(
      lines(LOAD, 'k <-', '  d[d$x > 1, ]', 'r <- k |>', '  subset(y > # why', '   2) |>', '  transform(z = 1)'),
    );
    expect(steps.slice(1).map(({ line, endLine, output }) => [line, endLine, output])).toEqual([
      [2, 3, 'k'],
      [5, 6, null],
      [7, 7, 'r'],
    ]);
    expect(steps[2].params.condition).toBe('y > 2');
  });

  it('has the output through wrappers and branches', async () => {
    const { steps } = await pipelineOf(
      lines(
        'a <- suppressWarnings(try(read.csv("a.csv")))',
        'b <- if (runif(1) > 0.5) a[1:2, ] else switch(u, k = a[3:4, ], stop())',
      ),
    );
    expect(steps.map(({ output }) => output)).toEqual(['a', 'b', 'b']);
  });

  it('shows a formula that is kept in a variable or pasted together', async () => {
    const pipeline = await pipelineOf(lines(LOAD, 'f <- as.formula(paste("y ~", "x"))', 'lm(f, d)'));
    expect(onLine(pipeline, 3)[0].params.formula).toBe('y ~ x');
  });

  it('is marked in dead code', async () => {
    const { steps } = await pipelineOf(lines(LOAD, 'if (FALSE) d$a <- 1', 'd$b <- 2'));
    expect(steps.map(({ dead }) => dead)).toEqual([undefined, true, undefined]);
  });

  it('is marked where it can drop rows', async () => {
    const { steps } = await pipelineOf(
      lines(
        LOAD,
        'na.omit(d)',
        'merge(d, d)',
        'merge(d, d, all = TRUE)',
        'lm(y ~ x, d, subset = g == 1)',
        'lm(y ~ x, d)',
      ),
    );
    expect(steps.filter((step) => step.restricts).map(({ line }) => line)).toEqual([2, 3, 5]);
  });
});

describe('edges', () => {
  it('follow the definitions that reach a use', async () => {
    const pipeline = await pipelineOf(lines(LOAD, 'd$a <- 1', 'if (runif(1) > 0.5) d <- d[d$a > 0, ]', 'lm(y ~ a, d)'));
    expect(arrows(pipeline).sort()).toEqual(['1>2 d', '2>3 d', '2>4 d', '3>4 d']);
  });

  it('pass through an unmodelled call', async () => {
    const pipeline = await pipelineOf(lines(LOAD, 'e <- mystery(d)', 'lm(y ~ x, e)'));
    expect(arrows(pipeline)).toEqual(['1>2 d', '2>3 e']);
    expect(pipeline.steps[1]).toMatchObject({ kind: 'webr-opaque', unmodelled: true });
  });

  it('reach the variables of a formula without data', async () => {
    expect(arrows(await pipelineOf(lines(LOAD, 'x <- d$a', 'lm(d$y ~ x)'))).sort()).toEqual([
      '1>2 d',
      '1>3 d',
      '2>3 x',
    ]);
  });

  it('do not lead from a dataset to a column of its name', async () => {
    expect(arrows(await pipelineOf(lines(LOAD, 'x <- read.csv("b.csv")', 'lm(y ~ x, d)')))).toEqual(['1>3 d']);
  });

  it('go into a function and out of it', async () => {
    const pipeline = await pipelineOf(lines(LOAD, 'clean <- function(t) {', '  t[t$x > 0, ]', '}', 'k <- clean(d)'));
    expect(arrows(pipeline).sort()).toEqual(['1>3 t', '1>5 d', '3>5']);
  });

  it('go into the function of an lapply', async () => {
    const pipeline = await pipelineOf(
      lines(LOAD, 'parts <- split(d, d$g)', 'lapply(parts, function(p) {', 'lm(y ~ x, p)', '})'),
    );
    expect(arrows(pipeline)).toContain('2>4 p');
  });

  it('cross source()', async () => {
    const pipeline = await pipelineOf({ 'main.R': 'source("load.R")\nlm(y ~ x, d)', 'load.R': LOAD });
    expect(arrows(pipeline)).toEqual(['load.R:1>2 d']);
    expect(pipeline.runOrder).toEqual([{ file: 'main.R' }, { file: 'load.R', startedBy: { file: 'main.R', line: 1 } }]);
  });

  it('cross a file that one script writes and another reads', async () => {
    const pipeline = await pipelineOf({ 'b.R': lines(LOAD, 'saveRDS(d, "d.rds")'), 'a.R': 'k <- readRDS("d.rds")' });
    expect(arrows(pipeline)).toEqual(['b.R:1>b.R:2 d', 'b.R:2>a.R:1 d.rds']);
  });

  it('tie a free name to the one script that defines it, as assumed', async () => {
    const files = { 'a.R': 'lm(y ~ x, d)', 'b.R': LOAD };
    const pipeline = await pipelineOf(files);
    expect(arrows(pipeline)).toEqual(['b.R:1>a.R:1 d']);
    expect(pipeline.edges[0].assumed).toBe(true);
    expect((await pipelineOf({ ...files, 'c.R': LOAD })).edges).toEqual([]);
  });

  it('follow an inherited name through the scripts that change it', async () => {
    const pipeline = await pipelineOf({
      '1.R': LOAD,
      '2.R': 'd <- d[d$x > 0, ]',
      '3.R': 'lm(y ~ x, d)',
      '4.R': 'd$z <- 1',
    });
    expect(arrows(pipeline)).toEqual(['1.R:1>2.R:1 d', '2.R:1>3.R:1 d', '2.R:1>4.R:1 d']);
  });

  it("keep a loop's back edges apart", async () => {
    const pipeline = await pipelineOf(lines(LOAD, 'while (runif(1) > 0.5) {', 'd$a <- 1', 'd <- d[-1, ]', '}'));
    expect(arrows(pipeline).sort()).toEqual(['1>3 d', '3>4 d']);
    expect(arrows(pipeline, pipeline.loopEdges)).toEqual(['4>3 d']);
  });

  it('have no cycle under recursion and repeated calls', async () => {
    const pipeline = await pipelineOf(
      lines(LOAD, 'f <- function(t) {', 't <- t[-1, ]', 'if (nrow(t) > 0) f(t) else t', '}', 'a <- f(d)', 'b <- f(a)'),
    );
    expect(hasCycle(stepGraph(pipeline))).toBe(true);
    expect(hasCycle(stepGraph({ ...pipeline, loopEdges: [] }))).toBe(false);
  });
});

describe('files', () => {
  it('are listed with their status and steps', async () => {
    const { files } = await pipelineOf({
      'main.R': lines(
        LOAD,
        'read.csv("b.csv")',
        'read.csv("https://example.org/c.csv")',
        'write.csv(d, "d.csv")',
        'read.csv("d.csv")',
      ),
      'a.csv': 'x\n1\n',
    });
    expect(files).toEqual([
      { path: 'a.csv', status: 'shipped', present: true, readBy: ['s1'], writtenBy: [] },
      { path: 'b.csv', status: 'missing', present: false, readBy: ['s2'], writtenBy: [] },
      { path: 'https://example.org/c.csv', status: 'url', present: false, readBy: ['s3'], writtenBy: [] },
      { path: 'd.csv', status: 'generated', present: false, readBy: ['s5'], writtenBy: ['s4'] },
    ]);
  });

  it('of a graphics device are written by the plots drawn on it', async () => {
    const pipeline = await pipelineOf(lines(LOAD, 'pdf("f.pdf")', 'plot(d$x)', 'lines(d$y)', 'dev.off()', 'plot(d$y)'));
    expect(pipeline.files.at(-1).writtenBy).toEqual([onLine(pipeline, 4)[0].id]);
    expect(arrows(pipeline)).toContain('3>4');
  });
});

describe('lineage', () => {
  const PROGRAM = lines(
    LOAD,
    'e <- read.csv("b.csv")',
    'clean <- function(t) {',
    't[t$x > 0, ]',
    '}',
    'a <- clean(d)',
    'b <- clean(e)',
  );

  it("leaves out the arguments of a helper's other calls", async () => {
    const pipeline = await pipelineOf(PROGRAM);
    const ids = lineageOf(stepGraph(pipeline), [onLine(pipeline, 7)[0].id]);
    expect(pipeline.steps.filter(({ id }) => ids.has(id)).map(({ line }) => line)).toEqual([2, 4, 7]);
  });

  it('leaves out the other objects of an .RData file', async () => {
    const pipeline = await pipelineOf(
      lines(
        LOAD,
        'a <- d[d$x > 0, ]',
        'b <- d[d$x < 0, ]',
        'save(a, b, file = "f.RData")',
        'rm(a, b)',
        'load("f.RData")',
        'lm(y ~ x, b)',
      ),
    );
    const ids = lineageOf(stepGraph(pipeline), [onLine(pipeline, 7)[0].id]);
    expect(pipeline.steps.filter(({ id }) => ids.has(id)).map(({ line }) => line)).toEqual([1, 3, 4, 6, 7]);
  });

  it('is all that is kept for given bindings', async () => {
    const run = await runAnalysis({ code: PROGRAM });
    const leadingTo = run.facts.definitions.filter(({ name }) => name === 'a').map(({ node }) => node);
    const { steps, files } = recognize(run, { leadingTo });
    expect(verbs(steps)).toBe('load filter opaque');
    expect(files.map(({ path }) => path)).toEqual(['a.csv']);
  });
});

describe('long programs', () => {
  it.each([
    ['a pipe', `${LOAD}\nk <- d${' |>\n subset(x > 1)'.repeat(1000)}`, 1001],
    ['column writes', lines(LOAD, ...Array.from({ length: 10_000 }, (_, i) => `d$c${i % 50} <- 1`)), 10_001],
  ])('give one chain for %s', async (_title, code, count) => {
    const pipeline = await pipelineOf(code);
    expect([pipeline.steps.length, pipeline.edges.length]).toEqual([count, count - 1]);
    expect(lineageOf(stepGraph(pipeline), [pipeline.steps.at(-1).id]).size).toBe(count);
  });
});
