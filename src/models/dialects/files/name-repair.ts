/** The tidyverse's repairs of the names that a file gives its columns. */
import type { Names } from '../../../../lattice/index.js';
import { makeName } from '../../shared/names.js';

/** Empty and repeated names get their position: `...1`, `x...2`. */
function positionalRepair(names: Names): string[] {
  const stems = names.map((name) => name.replace(/(\.\.\.\d+)+$/, '').replace(/^\.\.(\.|\d+)$/, ''));
  const counts = new Map<string, number>();
  for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return stems.map((stem, i) => (stem === '' || counts.get(stem) !== 1 ? `${stem}...${i + 1}` : stem));
}

/** `undefined` for a strategy, or a name under it, that is not followed. */
export function repairNames(names: Names, strategy: string): Names | undefined {
  if (strategy === 'minimal' || strategy === 'check_unique') return names;
  if (strategy === 'unique' || strategy === 'unique_quiet') return positionalRepair(names);
  if (!strategy.startsWith('universal')) return undefined;
  const repaired = names.map((name) => name.replace(/[^\p{L}\p{Nd}._]/gu, '.'));
  const followed = repaired.every((name) => name === '' || makeName(name) === name);
  return followed ? positionalRepair(repaired) : undefined;
}
