import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { stronglyConnected } from '../../src/program/graph/components.js';

const analysisOf = (...code: string[]) => analyze({ code: code.join('\n') });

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
  async function callsIn(...code: string[]) {
    const { nodes, edges } = (await analysisOf(...code)).callGraph();
    const nameOf = (id: string) => nodes.find((node) => node.id === id)?.name ?? 'top';
    return {
      calls: edges.map(({ from, to }) => `${nameOf(from)}>${nameOf(to)}`).sort(),
      recursive: nodes.filter(({ recursive }) => recursive).map(({ name }) => name),
    };
  }

  it('knows recursion', async () => {
    expect(
      await callsIn(
        'leaf <- function() 1',
        'even <- function(n) if (n == 0) leaf() else odd(n - 1)',
        'odd <- function(n) if (n == 0) 0 else even(n - 1)',
        'even(sample(9, 1))',
      ),
    ).toEqual({ calls: ['even>leaf', 'even>odd', 'odd>even', 'top>even'], recursive: ['even', 'odd'] });
  });

  it('has the calls that flowR misses', async () => {
    const { calls } = await callsIn(
      'f <- function(a) a',
      'print.k <- function(x) 1',
      'Map(f, 1:2)',
      'print(structure(1, class = "k"))',
    );
    expect(calls).toEqual(['top>f', 'top>print.k']);
  });
});

describe('the uses', () => {
  async function readsOfX(...code: string[]) {
    const edges = (await (await analysisOf(...code)).defUse()).filter(({ name }) => name === 'x');
    return edges.map(({ definition, use, provenance }) => `${definition.line}>${use.line} ${provenance}`).sort();
  }

  it("take the interpreter's edge where flowR's is wrong", async () => {
    const reads = await readsOfX('x <- 1', 'f <- function() x', 'g <- function() { x <- list(); f() }', 'g()');
    expect(reads).toEqual(['1>2 interpreter']);
  });

  it("take flowR's edge for a name that nothing evaluates", async () => {
    expect(await readsOfX('g <- function(x,', 'a = x) 2', 'g(1, 2)')).toEqual(['1>2 flowr']);
  });

  it.each([
    'dplyr::select(cars, x)',
    'lm(dist ~ x, cars)',
    'ggplot2::aes(x)',
    'quote(x + 1)',
    'f <- function(a) substitute(a); f(x)',
    'f <- function(a) 1; f(x)',
    'f <- function(a = subset(cars, x > 1), b = y ~ x) 1; f()',
    'f <- function(a = { x <- 2 }) 1; f()',
  ])('have no edge to a name that is no variable: %s', async (code) => {
    expect((await readsOfX('x <- 1', code)).filter((edge) => edge.endsWith('flowr'))).toEqual([]);
  });

  it("have no edge to a caller's local variable", async () => {
    const code = ['f <- function(a = x) 1', 'g <- function() {', 'x <- 2', 'f()', '}', 'g()'];
    expect(await readsOfX(...code)).toEqual([]);
  });

  it("have flowR's edges within a statement of a script that is too long for it", async () => {
    expect(await readsOfX('g <- function(x,', 'a = x) 2', 'g(1, 2)', 'y <- 1\n'.repeat(3000))).toEqual(['1>2 flowr']);
  });

  it("have the interpreter's edges alone past flowR's limits", async () => {
    expect(await readsOfX('x <- 1', `x${' + 1'.repeat(600)}`)).toEqual(['1>2 interpreter']);
  });
});
