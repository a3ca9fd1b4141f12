import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as L from '../lattice/index.js';
import * as any from './lattice-arbitraries.js';

const RUNS = { seed: 20_261, numRuns: 600 };

function obeysTheLaws<T>(title: string, domain: L.Domain<T>, item: fc.Arbitrary<T>) {
  const same = (a: T, b: T) => domain.leq(a, b) && domain.leq(b, a);
  const holds = (law: string, check: (a: T, b: T, c: T) => boolean) => {
    it(law, () => {
      fc.assert(fc.property(item, item, item, check), RUNS);
    });
  };

  describe(title, () => {
    holds('is reflexive', (a) => domain.leq(a, structuredClone(a)));
    holds('is transitive', (a, b, c) => {
      const above = domain.join(a, b);
      const chance = !domain.leq(a, b) || !domain.leq(b, c) || domain.leq(a, c);
      return chance && domain.leq(a, domain.join(above, c));
    });
    holds('joins to an upper bound', (a, b) => domain.leq(a, domain.join(a, b)) && domain.leq(b, domain.join(a, b)));
    holds('joins in either order alike', (a, b) => same(domain.join(a, b), domain.join(b, a)));
    holds('gains nothing from what it already covers', (a, b) =>
      same(domain.join(domain.join(a, b), a), domain.join(a, b)),
    );
    holds('meets at a lower bound', (a, b) => {
      const both = domain.meet(a, b);
      return both === null || (domain.leq(both, a) && domain.leq(both, b));
    });
    holds('loses in a meet nothing that both sides allow', (a, b, c) => {
      const both = domain.meet(domain.join(a, b), domain.join(a, c));
      return both !== null && domain.leq(a, both);
    });
    holds('widens to an upper bound', (a, b) => domain.leq(a, domain.widen(a, b)) && domain.leq(b, domain.widen(a, b)));
  });
}

obeysTheLaws('intervals', L.intervals, any.interval);
obeysTheLaws('dimensions', L.dimensions, any.dimensions);
obeysTheLaws('constant name lists', L.nameLists, any.names);
obeysTheLaws('elements', L.elements, any.element);
obeysTheLaws('matrix cells', L.cellElements, any.cellElement);
obeysTheLaws('affixes', L.affixes, any.affixes);
obeysTheLaws('distinct values', L.distinctValues, any.distinct);
obeysTheLaws('handle sets', L.handleSets, any.handles);
obeysTheLaws('records', L.records, any.fields);
obeysTheLaws('shapes', L.shapes, any.shape);

describe('widening', () => {
  const growth: ((shape: L.Shape, step: number) => L.Shape)[] = [
    (shape) => L.list({ inner: shape }),
    (shape) => L.listOf(shape),
    (_, step) => L.vector('number', L.exactly(step)),
    (_, step) => L.constant(`name ${step}`),
    (_, step) => L.asColumn(L.constant(step)),
    (_, step) => L.listWith(L.withOtherNames(L.OPEN_FIELDS, [`name ${step}`])),
    (shape, step) => L.list({ [`member ${step}`]: shape }),
    (_, step) => L.dataset({ [`column ${step}`]: L.ATOMIC }, { rows: L.exactly(step) }),
    (_, step) => ({ kind: 'function', targets: [{ key: `closure ${step}` }] }),
    (shape) => L.object(['node'], { left: shape, right: shape }),
  ];

  it('ends every chain that grows without bound', () => {
    fc.assert(
      fc.property(any.shape, fc.array(fc.constantFrom(...growth), { minLength: 1, maxLength: 2 }), (start, steps) => {
        let shape = start;
        for (let step = 0; step < 100; step++) {
          const next = steps.reduce((grown, grow) => grow(grown, step), shape);
          if (L.leq(next, shape)) return true;
          shape = L.widen(shape, next);
        }
        return false;
      }),
      { ...RUNS, numRuns: 100 },
    );
  });
});

describe('the public form', () => {
  const throughJson = (shape: L.Shape) => L.fromPublic(JSON.parse(JSON.stringify(L.toPublic(shape))) as L.PublicShape);

  it('survives JSON, and claims no more than the working form', () => {
    fc.assert(
      fc.property(any.shape, (shape) => {
        const back = throughJson(shape);
        expect(L.leq(shape, back)).toBe(true);
        expect(L.equivalent(throughJson(back), back)).toBe(true);
        expect(L.toPublic(back).kind).toBe(L.toPublic(shape).kind);
      }),
      RUNS,
    );
  });

  it('prints on one line, starting with its kind', () => {
    fc.assert(
      fc.property(any.shape, (shape) => {
        const claim = L.toPublic(shape);
        const kind = claim.kind === 'union' ? claim.options[0]?.kind : claim.kind;
        expect(L.printShape(claim)).toMatch(new RegExp(`^${kind ?? ''}[^\\n]*$`));
      }),
      RUNS,
    );
  });
});
