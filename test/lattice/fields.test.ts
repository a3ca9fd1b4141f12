import { expect, it } from 'vitest';
import {
  constant,
  exactFields,
  type Field,
  join,
  leq,
  list,
  listWith,
  loosen,
  MAX_MEMBERS,
  positionOfField,
  setField,
  setFields,
  WIDE,
  WidthMeter,
} from '../../lattice/index.js';
import fc from 'fast-check';

const SEEDED = { seed: 1, numRuns: 50 };
const numbered = (count: number, name = (i: number) => `c${i}`): Field[] =>
  Array.from({ length: count }, (_, i) => ({ name: name(i), shape: constant(i % 2 === 0 ? i : `${i}`) }));

it('a name leads to its first member, before and after the list has an index', () => {
  const fields = exactFields(numbered(300, (i) => `c${i % 100}`));
  const found = numbered(101).map(({ name }) => positionOfField(fields, name));
  expect(found).toEqual([...Array(100).keys(), -1]);
});

it('setting members together is setting them in turn', () => {
  const members = fc.array(
    fc.record({ name: fc.constantFrom('a', 'b', 'c', 'd', ''), shape: fc.nat(3).map(constant) }),
  );
  fc.assert(
    fc.property(members, members, fc.boolean(), (old, added, exact) => {
      const fields = exact ? exactFields(old) : loosen(exactFields(old));
      const inTurn = listWith(added.reduce((sofar, { name, shape }) => setField(sofar, name, shape), fields));
      const together = listWith(setFields(fields, added));
      return leq(inTurn, together) && leq(together, inTurn);
    }),
    SEEDED,
  );
});

it.each([
  ['distinct', (i: number) => `c${i}`],
  ['repeated', (i: number) => `c${i % 150}`],
  ['missing', (i: number) => (i % 3 === 0 ? '' : `c${i}`)],
])('what a spent meter leaves of %s names allows the whole', (_, name) => {
  const whole = list(numbered(WIDE.table.free + 1, name));
  const left = new WidthMeter(0).shape(whole);
  expect(left.fields.entries.length).toBeLessThanOrEqual(2 * WIDE.keptAtEachEnd);
  expect(leq(whole, left)).toBe(true);
});

it('a join that names no further members still allows both sides', () => {
  const [wide, other] = [list(numbered(WIDE.table.free + 1)), list({ z: constant(true) })];
  const both = join(wide, other);
  expect([leq(wide, both), leq(other, both)]).toEqual([true, true]);
});

it('too many members leave a list that allows any', () => {
  const { fields, length } = list(numbered(MAX_MEMBERS + 1));
  expect({ ...fields, length }).toMatchObject({
    entries: [],
    exact: false,
    rest: { kind: 'unknown' },
    length: [0, Infinity],
  });
});
