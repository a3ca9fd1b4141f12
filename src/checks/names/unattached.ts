/** Which package a name that nothing provides is taken from. */
import { cached, groupBy } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { isCallTo, nameOrString, walk } from '../../flowr/walk.js';
import { type Facts, type Miss, rowsAt } from '../../interpreter/facts.js';
import { describedPackages, entryOf, factsOf, summaryOf } from '../../models/facts.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import type { AnalysisRun } from '../../program/index.js';
import type { Neighbours } from '../neighbours.js';
import { bareRowOf } from './masking.js';
import { openMisses } from './open-misses.js';
import { attachedElsewhere, attachesPackages, packagesWithFunction } from './providers.js';
import { matchedIn } from '../library-calls.js';

/** A package that attaches more than this is a bundle, as tidyverse is. */
const MOST_DEPENDENCIES = 6;

const missedFunctions = cached((run: AnalysisRun) => {
  const byScript = groupBy(
    openMisses(run).filter(({ kind }) => kind === 'function'),
    ({ node }) => node.script,
  );
  return cached((script: Script) => {
    const names = new Set(byScript.get(script)?.map(({ name }) => name));
    return groupBy(
      [...names].flatMap((name) => packagesWithFunction(run.models, name)),
      (home) => home,
    );
  });
});

/** How many of the functions that the script lacks the package has. */
export const coverage = (run: AnalysisRun, script: Script, packageName: string): number =>
  missedFunctions(run)(script).get(packageName)?.length ?? 0;

export const isDependedOn = (packageName: string): boolean =>
  describedPackages().some((other) => {
    const attaches = summaryOf(other)?.attaches ?? [];
    return attaches.length <= MOST_DEPENDENCIES && attaches.includes(packageName);
  });

/** The words that a script hands to code which may attach packages where no run sees it: workers, or an unknown helper. */
export const handedToUnseen = cached(
  (script: Script, { facts, models }: AnalysisRun): ReadonlySet<string | undefined> => {
    const words = new Set<string | undefined>();
    walk(script.body, (node) => {
      if (node.kind !== 'call') return;
      const isUnfollowed = attachesPackages(models, node) && facts.shapeIfReached(node) === undefined;
      const isUnknown = facts.calleesOf(node)?.unknown === true && facts.calleesOf(node)?.rows.size === 0;
      for (const { name, value } of node.args) {
        if (!isUnfollowed && !isUnknown && !/^\.?(future\.)?packages$/.test(name ?? '')) continue;
        for (const word of isCallTo(value, 'c') ? value.args.map((one) => one.value) : [value])
          words.add(nameOrString(word));
      }
    });
    return words;
  },
);

const isExportedBy = (packageName: string, name: string): boolean => {
  const facts = factsOf(packageName);
  return facts !== undefined && (facts.datasets.includes(name) || facts.values.includes(name));
};

function isPassedAsFunction(facts: Facts, node: Expr): boolean {
  const call = node.parent;
  if (call?.kind !== 'call') return false;
  return rowsAt(facts, call).some(({ signature }) => {
    const { named } = matchedIn(call, signature.names);
    return signature.formals.some(({ name, roles }) => roles.includes('callee') && named.get(name)?.value === node);
  });
}

export const mayBeFunction = (facts: Facts, { kind, node }: Miss): boolean =>
  kind === 'function' ||
  isPassedAsFunction(facts, node) ||
  (node.parent?.kind === 'call' &&
    node.parent.args.some(
      ({ name, value }) => value === node && /fun|^\.?fn?s?$|family|method|vcov|label/i.test(name ?? ''),
    ));

/** The likeliest: one that another script attaches, then the one that has most of what this script lacks. */
export function providerOf(run: AnalysisRun, neighbours: Neighbours, miss: Miss): string | undefined {
  const { name, node } = miss;
  const elsewhere = attachedElsewhere(neighbours, run)(node.script);
  const isShown = (one: string): boolean => elsewhere.has(one) || coverage(run, node.script, one) > 0;
  const candidates = mayBeFunction(run.facts, miss)
    ? packagesWithFunction(run.models, name)
    : describedPackages().filter((one) => isShown(one) && isExportedBy(one, name));
  const usual = run.models.assumedFunction(name)?.package;
  const weight = (one: string): number =>
    (elsewhere.has(one) ? 1e6 : 0) +
    8 * coverage(run, node.script, one) +
    (one === usual ? 4 : 0) +
    (entryOf(factsOf(one)?.homes, name) ? 0 : 2) +
    (run.models.listsExports(one) ? 1 : 0);
  return candidates.filter((one) => !miss.packages.includes(one)).sort((a, b) => weight(b) - weight(a))[0];
}

/** In `filter(d, age > 3)` without dplyr, the name is a column, and it is the function that is not the one meant. */
export function verbAround(run: AnalysisRun, { node }: Miss): { call: Expr; name: string; home: string } | undefined {
  for (let inner = node; inner.parent?.kind === 'call' && inner.parent.pipe?.input !== inner; inner = inner.parent) {
    const call = inner.parent;
    const row = bareRowOf(run, call);
    if (!row || !DEFAULT_PACKAGES.includes(row.package) || call.form !== 'call' || call.args[0]?.value === inner)
      continue;
    const masks = ({ signature }: typeof row): boolean =>
      signature.formals.some(({ evaluation }) => evaluation === 'masked');
    const verb = masks(row) ? undefined : run.models.rowsNamed(row.name).find(masks);
    if (verb) return { call, name: row.name, home: verb.package };
  }
  return undefined;
}
