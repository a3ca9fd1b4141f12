import type { AnalysisRun } from '../../program/index.js';
import { parentOf, relativePath, resolveFrom, withSlashes } from '../../project/paths.js';
import { reliesOnFile } from '../precautions.js';
import type { Report, Rule } from '../rule.js';

function misplacedInputs(run: AnalysisRun): Report[] {
  return run.facts.files.flatMap(({ node, access, path, location, directory, writers, mayBeMade, dead }): Report[] => {
    if (dead || access === 'write' || !path?.complete || path.private || !location || directory === undefined)
      return [];
    const isElsewhere = location.guess === 'folder' || location.guess === 'suffix' || location.status === 'ambiguous';
    if (!isElsewhere || mayBeMade || !reliesOnFile(run.facts, node)) return [];
    const direct = resolveFrom(directory, withSlashes(path.text));
    // Its writer has a finding of its own, or spells the path as this call does.
    if (writers.size > 0 || run.madeByDrivers.has(direct)) return [];
    const start = directory === run.workspace.root ? "the project's root" : run.displayPath(directory);
    const message = `\`${path.text}\` is not found from the working directory, which is ${start}`;
    const cause = `folder of ${parentOf(direct)} ${parentOf(location.path)}`;
    if (location.status === 'ambiguous')
      return [{ node, message, cause, suggestion: 'several files in other folders have that name' }];
    const fix = `write \`${relativePath(directory, location.path)}\``;
    const suggestion =
      location.guess === 'folder' ? `${fix}, or start R in the folder that the path is meant for` : fix;
    return [{ node, message, cause, suggestion }];
  });
}

export default {
  severity: 'warning',
  stops: true,
  summary: 'A relative path that misses a file which is shipped in another folder',
  doc: 'The path works only from another working directory, or the project has lost its folders. It depends on where R starts, which `--workdir` sets. Not reported where the working directory is not known.',
  example: 'd <- read.csv("survey.csv")',
  exampleFiles: { 'data/survey.csv': 'id,age\n1,40\n' },
  find: misplacedInputs,
} satisfies Rule;
