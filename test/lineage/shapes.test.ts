import path from 'node:path';
import { expect, test } from 'vitest';
import { toPublic } from '../../lattice/index.js';
import { analyseProgram } from '../support/analyse.js';
import { caseFiles, type Program, readCases } from '../support/cases.js';

async function claimsOf(program: Program, traces: boolean): Promise<string[]> {
  const { run, placeOf } = await analyseProgram(program, { traces });
  const claims = [
    ...run.facts.definitions.map(
      ({ node, name, shape }) => `${placeOf(node)} ${name} ${JSON.stringify(toPublic(shape))}`,
    ),
    ...run.facts.findings.map(({ node, message }) => `${placeOf(node)} ${message}`),
  ];
  return claims.map((claim) => claim.replaceAll(run.workspace.root, ''));
}

for (const file of ['samples/base', 'samples/packages', 'samples/dependence', 'lineage'].flatMap(caseFiles)) {
  test(`tracing changes no shape or finding in ${path.basename(path.dirname(file))}/${path.basename(file)}`, async () => {
    for (const { program } of readCases(file))
      expect(await claimsOf(program, true)).toEqual(await claimsOf(program, false));
  });
}
