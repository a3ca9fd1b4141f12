/** Which R a sample of packages runs in, and what must be installed there. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { RULES } from '../../src/checks/index.js';
import { caseFiles } from './cases.js';
import { DEFAULT_RSCRIPT, rscriptRunner, type Runner } from './runners.js';

export type Distribution = 'debian' | 'conda';

const SHIPPED_WITH_R =
  'base compiler datasets graphics grDevices grid methods parallel splines stats stats4 tools utils';

export const CONDA_PREFIX = process.env.CONDA_R ?? path.resolve(import.meta.dirname, '../../.cache/conda-r');

export const distributionOf = (file: string): Distribution =>
  /^# R: conda\b/m.test(readFileSync(file, 'utf8')) ? 'conda' : 'debian';

export const rscriptOf = (distribution: Distribution): string =>
  distribution === 'conda' ? path.join(CONDA_PREFIX, 'bin', 'Rscript') : DEFAULT_RSCRIPT;

export const installedRFor = (file: string): Runner => rscriptRunner(rscriptOf(distributionOf(file)));

function packagesIn(code: string): string[] {
  const listed = [...code.matchAll(/^# needs: (.*)/gm)].flatMap(([, names = '']) => names.trim().split(/\s+/));
  const uses = code.replace(/(^|\s)#.*/g, '').matchAll(/\b(?:library|require)\("?([\w.]+)"?\)|([A-Za-z][\w.]*)::/g);
  const isOwn = (name: string): boolean => code.includes(`\nPackage: ${name}\n`);
  return [...listed, ...[...uses].map(([, attached, qualified]) => attached ?? qualified ?? '')].filter(
    (name) => !isOwn(name),
  );
}

/** Those that do not come with R. */
export const packagesNeededBy = (code: string): string[] =>
  packagesIn(code).filter((name) => !SHIPPED_WITH_R.split(' ').includes(name));

export function packagesFor(distribution: Distribution): string[] {
  const files = ['samples/packages', 'samples/dependence']
    .flatMap(caseFiles)
    .filter((file) => distributionOf(file) === distribution);
  // That rule's example names a package that does not exist.
  const rules = Object.values(RULES).filter((rule) => rule !== RULES['misspelt-import']);
  const examples = rules.flatMap(({ example, exampleFiles = {} }) => [example, ...Object.values(exampleFiles)]);
  const texts = [...files.map((file) => readFileSync(file, 'utf8')), ...(distribution === 'conda' ? examples : [])];
  return [...new Set(texts.flatMap(packagesNeededBy))].sort();
}
