/** The shapes of the datasets and other values that packages ship. */
import { cached, joinAll, type Shape, unknown, widen } from '../../lattice/index.js';
import { type RValue, shapeOfRValue } from '../project/formats/index.js';
import { type CompactValue, dataOf, entryOf, factsOf, type PackageFacts } from './facts.js';

const expand = (value: CompactValue): RValue =>
  typeof value === 'string' ? { type: value } : { ...value, items: value.items?.map(expand) };

const shapeOfVariants = cached((variants: readonly CompactValue[]): Shape => {
  const versions = variants.map((variant) => shapeOfRValue(expand(variant)));
  // A size that has changed once will change again.
  return joinAll(versions.map((version) => widen(version, joinAll(versions))));
});

export function datasetOf(packageName: string, name: string): Shape | undefined {
  const variants = entryOf(dataOf(packageName)?.objects, name);
  return variants && shapeOfVariants(variants);
}

/** Pronouns such as `.data` and `.SD` are exported only to quieten R's checks: their masks give them their values. */
const visibleIn = cached(
  ({ datasets, values }: PackageFacts) => new Set([...datasets, ...values.filter((name) => !name.startsWith('.'))]),
);

/** `package::name`, where that is no function. */
export function packagedValue(packageName: string, name: string): Shape | undefined {
  const facts = factsOf(packageName);
  if (!facts || !visibleIn(facts).has(name)) return undefined;
  return datasetOf(packageName, name) ?? unknown(`\`${packageName}::${name}\` is not modelled`);
}
