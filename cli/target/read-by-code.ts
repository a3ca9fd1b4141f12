/** What `-o` refuses to replace because the analysed code reads it. */
import type { Expr } from '../../src/flowr/syntax.js';
import { walk } from '../../src/flowr/walk.js';
import type { FileAccess } from '../../src/interpreter/facts.js';
import { lineName } from '../../src/program/places.js';
import type { AnalysisRun } from '../../src/program/run.js';
import { realPath } from '../../src/project/file-tree.js';
import { absolutePath, bareName, fitsPattern, isInside } from '../../src/project/paths.js';
import { CONFIG_FILE } from '../../src/project/root.js';
import { refusal, type Target, targetAtRisk, type TargetOptions } from './guard.js';
import { isOwnReport, isReportName } from './kinds.js';
import { writing } from './write.js';

const isNamed = (target: Target, path: string): boolean => target.paths.map(bareName).includes(bareName(path));

/** A file that code with an unknown path, or code that could not be analysed, may have in mind. */
const isFairGame = ({ paths }: Target, run: AnalysisRun): boolean =>
  isInside(paths[1], realPath(run.workspace.root)) && !isReportName(paths[1]);

/** For a read that was not traced to one file. */
function mayMean({ path, location }: FileAccess, target: Target, run: AnalysisRun): boolean {
  if (!path) return isFairGame(target, run);
  if (!path.complete) return target.paths.some((one) => fitsPattern(bareName(path.text), bareName(one)));
  if (location?.status === 'found' || location?.status === 'url') return false;
  // The path may be a folder that is read whole.
  return isNamed(target, path.text) || target.paths.some((one) => location && isInside(one, location.path));
}

/** A string with the file's name that no known read or write accounts for: it may go to a reader without a model. */
function looseMention(target: Target, { facts }: AnalysisRun): Expr | undefined {
  if (facts.files.some(({ path }) => path && isNamed(target, path.text))) return undefined;
  let found: Expr | undefined;
  for (const { body } of facts.scripts) {
    walk(body, (node) => {
      if (node.kind === 'literal' && typeof node.value === 'string' && isNamed(target, node.value)) found ??= node;
    });
  }
  return found;
}

/** Throws an `InputError`. Where the code only may read the file, an earlier report is still replaced. */
export function guardReadFiles(options: TargetOptions, run: AnalysisRun): void {
  const target = targetAtRisk(options);
  if (!target) return;
  const reads = run.facts.files.filter(({ access }) => access !== 'write');
  const reader = reads.find(({ location }) => location && location.status !== 'url' && target.is(location.path));
  if (reader) throw refusal(target, `${lineName(run, reader.node)} reads it`);
  const own = [absolutePath(run.workspace.root, CONFIG_FILE), ...run.facts.scripts.map(({ path }) => path)];
  if (own.some((path) => target.is(path))) throw refusal(target, 'this command reads it');

  const suspect = reads.find((read) => mayMean(read, target, run))?.node ?? looseMention(target, run);
  const unseen = isFairGame(target, run) ? run.problems.find(({ severity }) => severity === 'error') : undefined;
  const place = suspect ? lineName(run, suspect) : unseen && run.displayPath(unseen.file);
  if (place && !writing(target.given, () => isOwnReport(target.given))) throw refusal(target, `${place} may read it`);
}
