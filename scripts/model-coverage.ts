/** Lists the rows that no sample reaches, for all packages or the named ones. `--write` updates docs/reference/packages.md instead. */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { measureCoverage, MODELS_DOC, withCoverage } from '../test/support/coverage.js';

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean' } },
});

const packages = await measureCoverage();
if (flags.write) {
  writeFileSync(MODELS_DOC, withCoverage(readFileSync(MODELS_DOC, 'utf8'), packages));
} else {
  for (const { name, rows, unchecked } of packages) {
    if (unchecked.length === 0 || (wanted.length > 0 && !wanted.includes(name))) continue;
    console.log(`${name} (${unchecked.length} of ${rows}): ${unchecked.join(' ')}`);
  }
}
