import { expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { layOut } from '../project/folder.js';

async function kindOfResult(code: string, other = '') {
  const root = layOut({ 'main.R': code, 'setup.R': other });
  const { bindings } = await analyze({ paths: [`${root}/main.R`] });
  return bindings.at(-1)?.shape.kind;
}

// R cannot judge these: the installers need a network, and the others another script's session.
it.each([
  'wanted <- c("MASS", "dplyr"); groundhog::groundhog.library(wanted, "2023-01-10")',
  'groundhog::groundhog.library(pkg = dplyr, "2023-01-10")',
  'groundhog::groundhog.library("library(MASS)\\nlibrary(dplyr)", "2023-01-10")',
  'wanted <- c("MASS", "dplyr"); librarian::shelf(wanted)',
  'librarian::shelf(MASS, tidyverse / dplyr)',
  'pacman::p_load_gh("tidyverse/dplyr@main")',
])('attaches by %s', async (code) => {
  expect(await kindOfResult(`${code}\nr <- filter(cars, speed > 5)`)).toBe('dataset');
});

it.each([
  ['nothing else could provide it', '', '', 'dataset'],
  ['a package without facts could', 'library(inhouse)', '', 'unknown'],
  ['another script attaches its package', 'library(inhouse)', 'library(tidyverse)', 'dataset'],
  ['a script that cannot be read could', 'source("absent.R")', 'library(tidyverse)', 'unknown'],
])('resolves a function of a package that is not attached, where %s', async (_where, code, other, kind) => {
  expect(await kindOfResult(`${code}\nr <- drop_na(cars)`, other)).toBe(kind);
});
