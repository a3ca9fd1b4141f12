/** Checks the given sample or case files against real R, without the test runner: `npm run sample -- FILE...`. */
import path from 'node:path';
import { parseArgs } from 'node:util';
import { printShape, toPublic } from '../lattice/index.js';
import { analyseProgram } from '../test/support/analyse.js';
import { type Case, readCases } from '../test/support/cases.js';
import { checkCase } from '../test/support/check.js';
import { checkDependence } from '../test/support/dependence.js';
import { installedRFor } from '../test/support/packages.js';
import { webRRunner } from '../test/support/runners.js';

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { rscript: { type: 'boolean' }, shapes: { type: 'boolean' } },
});

async function printShapes({ program }: Case): Promise<void> {
  const { run, placeOf } = await analyseProgram(program);
  for (const { node, name, shape } of run.facts.definitions) {
    console.log(`${placeOf(node)} ${name}: ${printShape(toPublic(shape))}`);
  }
}

const webR = webRRunner();
let [passed, failed] = [0, 0];
for (const file of files) {
  const folder = path.basename(path.dirname(path.resolve(file)));
  for (const one of readCases(file)) {
    if (flags.shapes) await printShapes(one);
    const runner = folder === 'packages' || flags.rscript ? installedRFor(file) : webR;
    const checked = folder === 'dependence' ? checkDependence(file) : checkCase(one, runner);
    const messages = await checked.catch((error: unknown) => [(error as Error).stack]);
    if (messages.length > 0) {
      console.log(`FAIL ${one.title}\n  ${messages.join('\n  ')}`);
      failed++;
    } else passed++;
  }
}
await webR.close();
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
