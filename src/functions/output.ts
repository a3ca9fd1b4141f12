/** `cat`, `writeLines` and their like either print or write a file; the call says which. */
import { isCallTo, isDots } from '../flowr/walk.js';
import { ArgProp } from './properties.js';
import type { Callee } from './receivers.js';
import type { Trait } from './summary.js';

const TO_FILE: readonly Trait[] = ['file', 'writes'];

export function effectsOfCall({ summary, receivers, steps }: Callee): ReadonlySet<Trait> {
  const target = summary.roles.findIndex((roles) => roles.has(ArgProp.Resource));
  if (steps > 0 || target < 0 || !summary.traits.has('prints')) return summary.traits;
  const [given] = [...receivers].find(([, places]) => places.includes(target)) ?? [];
  if (given && isDots(given)) return summary.traits;
  const others = [...summary.traits].filter((trait) => trait !== 'prints' && !TO_FILE.includes(trait));
  const where = given?.value;
  const toConsole = !where || (where.kind === 'literal' && where.value === '') || isCallTo(where, 'stdout');
  return new Set(toConsole ? [...others, 'prints'] : isCallTo(where, 'stderr') ? others : [...others, ...TO_FILE]);
}
