import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BUDGET } from '../lattice/index.js';
import { sizeOf } from '../src/interpreter/state/syntax-facts.js';
import { analyze } from '../src/index.js';
import { analyseInMemory } from '../test/support/analyse.js';
import { STARVED } from './dialects.js';
import { BASE } from './grammars/base.js';
import { CONTROL } from './grammars/control.js';
import { programOf, programsOf } from './programs.js';
import { sampled } from './search.js';
import { SEED, SLOW } from './suite.js';

/** What a script can do to its own process, and so could leak to the next. */
const DISTURBANCES = [
  '',
  'library(MASS)',
  'library(unheard.of)',
  'source("gone#.R")',
  'library(Sys.getenv("P"), character.only = TRUE)',
  'setwd("/home/someone/paper#")',
  'set.seed(1); draw <- runif(1)',
  'saveRDS(cars, "own#.rds"); back <- readRDS("own#.rds")',
  'system("python3 build#.py")',
  'attach(cars)',
  'format.k# <- function(x, ...) 1; bump <- function() counter <<- 1',
  'unused <- function(p) { inner <- p; if (FALSE) dead <- cars }',
];
const SENSITIVE = ['slim <- select(cars, speed)', 'bad <- subset(cars, typo > 1)', 'coin <- runif(1)'];

/** A script whose variables and files no other has. */
function isolated({ statements }, opening, tag) {
  const text = [opening.replaceAll('#', tag), ...SENSITIVE, ...statements].join('\n');
  const own = new Set([...text.matchAll(/([\w.]+)(?= <<?- | in )/g)].map(([name]) => name));
  return text.replace(/[\w.]+/g, (word) => (own.has(word) ? `${word}_${tag}` : word));
}

async function answersOn(file, sources, exceptRule) {
  const analysis = await analyze({ sources });
  const own = (items) => items.filter((item) => item.file === file);
  const { steps, edges } = analysis.pipeline();
  const places = new Map(own(steps).map(({ id }, i) => [id, i]));
  const links = edges.filter(({ to }) => places.has(to)).map(({ from, to }) => [places.get(from), places.get(to)]);
  const findings = own(analysis.diagnostics()).filter(({ rule }) => rule !== exceptRule);
  const answers = [own(analysis.bindings), own(steps), links, findings, own(analysis.problems)];
  return JSON.parse(JSON.stringify(answers, (key, value) => (key === 'id' || key === 'follows' ? undefined : value)));
}

it('adding, removing or reordering unrelated scripts changes no answer', SLOW, async () => {
  const script = fc.tuple(programsOf(BASE), fc.constantFrom(...DISTURBANCES));
  const property = fc.asyncProperty(script, script, script, async (...drawn) => {
    const [own, a, b] = drawn.map(([one, opening], i) => isolated(one, opening, `s${i}`));
    // A script that attaches MASS is related to one that calls its `select`: a finding says that it counts on that script.
    const except = [a, b].some((other) => other.includes('library(MASS)')) ? 'unattached-package' : undefined;
    const alone = await answersOn('m.R', { 'm.R': own }, except);
    expect(alone[0].length).toBeGreaterThan(0);
    expect(await answersOn('m.R', { 'a.R': a, 'b.R': b, 'm.R': own }, except)).toEqual(alone);
    expect(await answersOn('m.R', { 'a.R': b, 'm.R': own, 'z.R': a }, except)).toEqual(alone);
  });
  await fc.assert(property, { seed: SEED, numRuns: Number(process.env.ISOLATION_RUNS ?? 40), endOnFailure: true });
});

it('the work stays within a bound that is linear in the code', SLOW, async () => {
  const { reserve, refillPerNode, minimumReserve, perNode, exhausted } = { ...BUDGET, ...STARVED };
  let pastBudget = 0;
  for (const one of sampled(programsOf(CONTROL), SEED, 75)) {
    const { facts, problems } = (await analyseInMemory(programOf(one), { limits: STARVED })).run;
    const nodes = facts.scripts.flatMap(({ body }) => body).reduce((sum, statement) => sum + sizeOf(statement), 0);
    // At most, every node has an allowance of its own.
    expect(facts.work).toBeLessThan(exhausted * (reserve + nodes * (refillPerNode + minimumReserve + perNode)));
    if (problems.some(({ message }) => message.includes('budget'))) pastBudget++;
  }
  expect(pastBudget).toBeGreaterThan(15);
});
