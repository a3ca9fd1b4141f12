import path from 'node:path';
import { expect, test } from 'vitest';
import { caseFiles } from '../support/cases.js';
import { checkDependence } from '../support/dependence.js';

for (const file of caseFiles('samples/dependence')) {
  test.concurrent(`${path.basename(file)}: what moves in R is among the sources`, async () => {
    expect(await checkDependence(file)).toEqual([]);
  });
}
