import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runAnalysis } from '../../src/program/index.js';
import { stronglyConnected } from '../../src/graphs/components.js';
import { type CallGraph, callGraphOf, loadGraphs } from '../../src/graphs/index.js';

const factsOf = async (...code: string[]) => (await runAnalysis({ code: code.join('\n') })).facts;

const nameIn =
  ({ graph }: CallGraph) =>
  (key: string) =>
    graph.getNodeAttribute(key, 'name') ?? 'top';

const callsIn = (calls: CallGraph) =>
  calls.graph
    .mapEdges((_key, { sites }, from, to) => `${[from, to].map(nameIn(calls)).join('>')} ${sites[0].provenance}`)
    .sort();

describe('strongly connected components', () => {
  it('are the classes of mutual reachability, successors first', () => {
    const graphs = fc.array(fc.array(fc.nat(7), { maxLength: 3 }), { minLength: 8, maxLength: 8 });
    const property = fc.property(graphs, (next) => {
      const reaches = (from: number, to: number) => {
        const seen = new Set([from]);
        for (const node of seen) for (const other of next[node]) seen.add(other);
        return seen.has(to);
      };
      const components = stronglyConnected(next.keys(), (node) => next[node]);
      const at = (node: number) => components.findIndex((component) => component.includes(node));
      expect(components.flat().sort()).toEqual([...next.keys()]);
      for (const a of next.keys()) {
        for (const b of next.keys()) {
          expect(at(a) === at(b)).toBe(reaches(a, b) && reaches(b, a));
          if (reaches(a, b)) expect(at(b)).toBeLessThanOrEqual(at(a));
        }
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('are found on a chain of any length', () => {
    expect(stronglyConnected([0], (n) => (n < 100_000 ? [n + 1] : []))).toHaveLength(100_001);
  });
});

describe('the call graph', () => {
  it('has components in order, and knows recursion', async () => {
    const calls = callGraphOf(
      await factsOf(
        'leaf <- function() 1',
        'even <- function(n) if (n == 0) leaf() else odd(n - 1)',
        'odd <- function(n) if (n == 0) 0 else even(n - 1)',
        'even(sample(9, 1))',
      ),
    );
    expect(calls.components.map((keys) => keys.map(nameIn(calls)).sort())).toEqual([
      ['leaf'],
      ['even', 'odd'],
      ['top'],
    ]);
    expect([...calls.recursive].map(nameIn(calls)).sort()).toEqual(['even', 'odd']);
  });

  it('has the calls that flowR misses', async () => {
    const facts = await factsOf(
      'f <- function(a) a',
      'print.k <- function(x) 1',
      'Map(f, 1:2)',
      'print(structure(1, class = "k"))',
    );
    expect(callsIn((await loadGraphs(facts)).calls)).toEqual(['top>f interpreter', 'top>print.k interpreter']);
  });

  it("has flowR's edge for a call that nothing evaluates", async () => {
    const facts = await factsOf('f <- function() 1', 'g <- function(a = f()) 2', 'g(1)');
    expect(callsIn((await loadGraphs(facts)).calls)).toEqual(['g>f flowr', 'top>g interpreter']);
  });
});

describe('the def-use graph', () => {
  async function readsOfX(...code: string[]) {
    const { defUse, skipped } = await loadGraphs(await factsOf(...code));
    const reads = defUse.mapEdges((_key, { name, provenance }, _from, _to, from, to) =>
      name === 'x' ? [`${from.node.line}>${to.node.line} ${provenance}`] : [],
    );
    return { reads: reads.flat().sort(), skipped: skipped.length };
  }

  it("takes the interpreter's edge where flowR's is wrong", async () => {
    const { reads } = await readsOfX('x <- 1', 'f <- function() x', 'g <- function() { x <- list(); f() }', 'g()');
    expect(reads).toEqual(['1>2 interpreter']);
  });

  it("takes flowR's edge for a name that nothing evaluates", async () => {
    expect((await readsOfX('g <- function(x,', 'a = x) 2', 'g(1, 2)')).reads).toEqual(['1>2 flowr']);
  });

  it("has the interpreter's edges alone past flowR's limits", async () => {
    expect(await readsOfX('x <- 1', `x${' + 1'.repeat(600)}`)).toEqual({ reads: ['1>2 interpreter'], skipped: 1 });
  });
});
