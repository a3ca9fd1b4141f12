import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { nameOrString } from '../../flowr/walk.js';
import { rowsAt } from '../../interpreter/facts.js';
import { dataOf, describedPackages, factsOf } from '../../models/facts.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import type { AnalysisRun } from '../../program/index.js';
import { didYouMean } from '../fixes.js';
import { liveCalls } from '../live-code.js';
import { attachesPackages } from '../names/providers.js';
import { mayFailAt } from '../names/reach.js';
import { isPlainSlip, Vocabulary } from '../names/spelling.js';
import { coverage } from '../names/unattached.js';
import type { Report, Rule } from '../rule.js';
import { closestName } from '../suggestions.js';

const SHORTEST_TELLING = 4;

/** The bare names and strings that a call is given by position. */
const wordsOf = ({ args }: CallExpr): [Expr, string][] =>
  args.flatMap(({ name, value }) => {
    const word = name ? undefined : nameOrString(value);
    return value && word ? [[value, word] as [Expr, string]] : [];
  });

let packageNames: Vocabulary | undefined;

function ofPackages(run: AnalysisRun, call: CallExpr): Report[] {
  return wordsOf(call).flatMap(([node, name]) => {
    if (run.models.knowsPackage(name) || !run.facts.packages.has(name)) return [];
    const packages = describedPackages();
    // Many real packages are one letter from another, so the script must also need the one that is meant.
    const meant = [
      ...(packageNames ??= new Vocabulary(packages)).near(name),
      ...packages.filter((one) => name.length > SHORTEST_TELLING && [one.slice(0, -1), `${one}s`].includes(name)),
    ].find((one) => coverage(run, node.script, one) > 0 || (isPlainSlip(name, one) && one.length >= SHORTEST_TELLING));
    return meant ? [{ node, message: `no package \`${name}\` is known`, suggestion: didYouMean(meant) }] : [];
  });
}

function ofDatasets({ facts }: AnalysisRun, call: CallExpr): Report[] {
  const given = call.args.find(({ name }) => name === 'package')?.value;
  const named = given?.kind === 'literal' ? nameOrString(given) : undefined;
  if ((given && !named) || facts.files.some(({ node }) => node === call)) return [];
  const packages = named ? [named] : [...facts.packages, ...DEFAULT_PACKAGES];
  const topics = packages.flatMap((one) => Object.keys({ ...dataOf(one)?.topics, ...dataOf(one)?.objects }));
  const areAllKnown = packages.every(factsOf);
  return wordsOf(call).flatMap(([node, name]) => {
    if (topics.includes(name)) return [];
    const meant =
      topics.find((topic) => isPlainSlip(name, topic)) ?? (areAllKnown ? closestName(name, topics) : undefined);
    const message = `${named ?? 'no attached package'} ${named ? 'has no' : 'is known to have a'} dataset \`${name}\``;
    return meant ? [{ node, message, suggestion: didYouMean(meant), cause: `name ${meant}` }] : [];
  });
}

function misspeltImports(run: AnalysisRun): Report[] {
  const { facts, models } = run;
  return liveCalls(facts).flatMap((call) => {
    const loadsData = rowsAt(facts, call).some((row) => row === models.exported('utils', 'data'));
    const reports = loadsData ? ofDatasets(run, call) : attachesPackages(models, call) ? ofPackages(run, call) : [];
    return reports.length > 0 && mayFailAt(run, call) ? reports : [];
  });
}

export default {
  severity: 'warning',
  stops: true,
  summary: '`library()` or `data()` of a name that is nearly a known one',
  doc: 'A package or dataset that is merely not known is not reported.',
  example: 'library(splinnes)',
  find: misspeltImports,
} satisfies Rule;
