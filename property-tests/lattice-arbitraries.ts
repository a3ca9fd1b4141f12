import fc from 'fast-check';
import * as L from '../lattice/index.js';

// Few names and values, so that two random shapes often overlap.
const name = fc.constantFrom('a', 'b', 'ab', '1', '__proto__');
const optional = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const text = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 3 });

export const interval = fc
  .tuple(fc.nat(3), fc.constantFrom(0, 1, 2, Infinity))
  .map(([min, more]): L.Interval => [min, min + more]);
export const dimensions = optional(fc.array(interval, { minLength: 2, maxLength: 3 }));
export const names = optional(fc.array(name, { maxLength: 2 }));
export const element = fc.constantFrom<L.Element>('string', 'number', 'bool', 'factor', 'date', 'any');
export const cellElement = fc.oneof(element, fc.constant('mixed' as const));
export const affixes = optional(fc.record({ prefix: text, suffix: text }).filter((a) => a.prefix + a.suffix !== ''));
export const handles = optional(
  fc
    .uniqueArray(fc.nat(6), { minLength: 1, maxLength: 3 })
    .map((ids) => ids.map((id) => ({ key: JSON.stringify({ id }), label: { id } }))),
);

export const distinct = optional(
  fc
    .record({
      values: fc.uniqueArray(fc.constantFrom('a', 'b', 'c', null), { maxLength: 3 }),
      occur: fc.constantFrom('some', 'all', 'in order'),
      shown: fc.boolean(),
    })
    .map((claim): L.Distinct => (claim.occur === 'some' ? L.someOf({ ...claim, occur: 'all' }) : claim)),
);

const constants = fc
  .oneof(
    fc.array(fc.nat(2), { minLength: 1, maxLength: 2 }),
    fc.array(text, { minLength: 1, maxLength: 2 }),
    fc.array(fc.boolean(), { minLength: 1, maxLength: 2 }),
  )
  .map((values) => L.constants(values));

const leaf: fc.Arbitrary<L.Shape> = fc.oneof(
  { weight: 3, arbitrary: constants },
  {
    weight: 3,
    arbitrary: fc
      .tuple(element, interval, names, names)
      .map(([type, length, named, classes]) => L.vector(type, length, { names: named, classes })),
  },
  fc
    .tuple(cellElement, dimensions, names)
    .map(([type, dims, columnNames]) => L.matrix(type, dims ?? null, { columnNames })),
  distinct.map((claim) => L.withDistinct(L.vector('string'), claim)),
  handles.map((targets): L.Shape => ({ kind: 'function', targets })),
  fc.constantFrom<L.Shape>(L.NULL, L.ANY_FORMULA, L.ANY_ENVIRONMENT, L.ANY_VECTOR, L.unknown('why')),
);

export const { shape, fields } = fc.letrec<{ shape: L.Shape; fields: L.Fields }>((tie) => ({
  fields: fc.oneof(
    fc
      .array(fc.record({ name: fc.oneof(name, fc.constant('')), shape: tie('shape') }), { maxLength: 3 })
      .map(L.exactFields),
    fc
      .tuple(
        fc.uniqueArray(fc.record({ name, shape: tie('shape'), optional: fc.boolean() }), {
          maxLength: 3,
          selector: (e) => e.name,
        }),
        fc.oneof(fc.constant(L.UNREACHABLE), tie('shape')),
        names,
      )
      .map(([entries, rest, others]) => L.withOtherNames(L.looseFields(entries, rest), others)),
  ),
  shape: fc.oneof(
    { maxDepth: 3 },
    leaf,
    tie('fields').map((members) => L.listWith(members)),
    fc
      .tuple(
        fc.uniqueArray(fc.record({ name, shape: leaf }), { maxLength: 3, selector: (e) => e.name }),
        fc.boolean(),
        interval,
      )
      .chain(([columns, complete, rows]) =>
        optional(fc.constantFrom<L.Flavor>('data.frame', 'tibble')).map((flavor) =>
          (complete ? L.dataset : L.openDataset)(columns, { rows, flavor }),
        ),
      ),
    fc
      .tuple(fc.constantFrom(L.model, L.object), names, tie('fields'))
      .map(([make, classes, members]) => ({ ...make(classes), fields: members })),
    fc.tuple(tie('shape'), tie('shape')).map(([a, b]) => L.join(a, b)),
  ),
}));
