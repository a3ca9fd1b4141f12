import { measureCoverage } from '../../test/support/coverage.js';
import { codeList, table } from './markdown.js';

export async function packageParts(): Promise<Record<string, string>> {
  const packages = await measureCoverage();
  const all = packages.reduce((sum, { rows }) => sum + rows, 0);
  const run = all - packages.flatMap(({ unchecked }) => unchecked).length;
  const totals = `The table has ${all.toLocaleString('en')} rows for ${packages.length} packages. Samples run ${run.toLocaleString('en')} of them in R.`;
  const rows = packages.map(({ name, rows, unchecked }) => [name, String(rows), codeList(unchecked)]);
  return { 'src/models/packages/ and the samples': `${totals}\n\n${table(['package', 'rows', 'not run in R'], rows)}` };
}
