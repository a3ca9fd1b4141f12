/** Lists the rows that no sample reaches, for all packages or the named ones. */
import { measureCoverage } from '../test/support/coverage.js';

const wanted = process.argv.slice(2);
for (const { name, rows, unchecked } of await measureCoverage()) {
  if (unchecked.length === 0 || (wanted.length > 0 && !wanted.includes(name))) continue;
  console.log(`${name} (${unchecked.length} of ${rows}): ${unchecked.join(' ')}`);
}
