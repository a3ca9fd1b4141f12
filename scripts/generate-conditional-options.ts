// Writes src/models/generated/conditional-options.json, by running inspect-fn-props on the source of R's own functions.
// Usage: npx tsx scripts/generate-conditional-options.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { WebR } from 'webr';
import { ScriptParser } from '../src/flowr/parser.js';
import { nameOrString } from '../src/flowr/walk.js';
import { ArgProp, functionProperties } from '../src/functions/index.js';
import type { Known } from '../src/functions/targets.js';
import { BUILT_IN_MODELS } from '../src/models/index.js';
import { DEFAULT_PACKAGES, ModelTable } from '../src/models/table.js';

/** Evaluated whenever they are given, behind tests of `missing()` or dispatch that the analysis does not see through. */
const EVALUATED = new Set(['base::seq to', 'base::seq.default to', 'utils::head n', 'utils::tail n']);

const models = new ModelTable(BUILT_IN_MODELS);
const rows = models.rows().filter((row) => DEFAULT_PACKAGES.includes(row.package) && !row.model.intrinsic);
const byName = new Map(
  rows.filter(({ name }) => /^[\w.]+$/.test(name)).map((row) => [`${row.package}::${row.name}`, row]),
);

const webR = new WebR();
await webR.init();
const describer = readFileSync(new URL('describe-sources.R', import.meta.url), 'utf8');
const wanted = [...byName.keys()].map((name) => `"${name}"`).join(', ');
const sources = await webR.evalRRaw(`${describer}\ndescribe_sources(c(${wanted}))`, 'string[]');
webR.close();

const parser = new ScriptParser();
// The sources are only read: interpreting them would take long and resolve no further call.
const facts: Known = {
  scripts: sources.map((text, index) => parser.parse(`${index}.R`, text)),
  packages: { attached: new Set(), complete: true },
  calleesOf: () => undefined,
  originsOf: () => [],
  shapeOf: () => undefined,
  shapeIfReached: () => undefined,
};

const table: Record<string, string> = {};
for (const { node, formals } of functionProperties({ facts, models })) {
  const name = node.parent?.kind === 'assign' ? (nameOrString(node.parent.target) ?? '') : '';
  const declared = byName
    .get(name)
    ?.signature.formals.slice(1)
    .filter(({ evaluation }) => evaluation === 'forced');
  const isNeeded = (option: string): boolean => {
    const index = formals.findIndex((formal) => formal.node.name === option);
    if (index === 0 || (formals[index]?.bits ?? 0) & ArgProp.Forced) return true;
    // A formal without a default counts as evaluated once it is given. One that the source lacks lands in its dots.
    if (index < 0) return option !== '...' && formals.some((formal) => formal.node.name === '...') && isNeeded('...');
    return option !== '...' && !node.parameters[index]?.default;
  };
  const options = (declared ?? [])
    .map((formal) => formal.name)
    .filter((option) => !isNeeded(option) && !EVALUATED.has(`${name} ${option}`));
  if (options.length > 0) table[name] = options.join(' ');
}
const sorted = Object.fromEntries(Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1)));
writeFileSync(
  new URL('../src/models/generated/conditional-options.json', import.meta.url),
  `${JSON.stringify(sorted, null, 2)}\n`,
);
