/** What the author may have meant by a name that nothing defines. */
import { cached, groupBy, listedNames } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { enclosingFunction, nameOrString } from '../../flowr/walk.js';
import type { Definition, Facts, Miss } from '../../interpreter/facts.js';
import { isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { didYouMean } from '../fixes.js';
import { liveCalls, momentOf } from '../live-code.js';
import { describePlace } from '../places.js';
import type { Hint } from '../rule.js';
import { closestName } from '../suggestions.js';
import { packagesWithDataset } from './providers.js';
import { exportsOf, ownNames } from './spelling.js';

/** Beyond this many names, only those one slip away are looked for. */
const MAX_COMPARED = 2000;

export const definitionsByName = cached((facts: Facts) => groupBy(facts.definitions, ({ name }) => name));

/** The definitions of the name in the scripts of its run. */
export const ownDefinitions = (facts: Facts, { name, scripts }: Miss): Definition[] =>
  (definitionsByName(facts).get(name) ?? []).filter(({ node, role }) => scripts.has(node.script) && role !== 'update');

const removalsIn = cached((facts: Facts) => liveCalls(facts).filter((call) => isCallWith(call, 'removes variables')));

/** The `rm()` between a definition and the use. */
export function removalOf(facts: Facts, miss: Miss): Expr | undefined {
  const now = momentOf(facts, miss.node);
  const moments = ownDefinitions(facts, miss)
    .filter(
      ({ node, shape }) =>
        shape.kind !== 'unreachable' && [undefined, enclosingFunction(miss.node)].includes(enclosingFunction(node)),
    )
    .map(({ binder }) => momentOf(facts, binder));
  if (moments.length === 0) return undefined;
  return removalsIn(facts).findLast((call) => {
    if (!miss.scripts.has(call.script)) return false;
    const moment = momentOf(facts, call);
    const names = call.args.some(({ name, value }) => name === 'list' || nameOrString(value) === miss.name);
    return names && moment < now && moments.some((defined) => defined < moment);
  });
}

const tablesByColumn = cached((facts: Facts) => {
  const tables = new Map<string, Definition>();
  const distinct = new Map(facts.definitions.map((one) => [one.shape.kind === 'dataset' && one.shape.fields, one]));
  for (const [fields, table] of distinct)
    if (fields) for (const column of listedNames(fields)) if (!tables.has(column)) tables.set(column, table);
  return tables;
});

export function nearName(facts: Facts, { kind, name, packages }: Miss): string | undefined {
  const own = ownNames(facts)[kind === 'function' ? 'function' : 'variable'];
  const others = kind === 'function' ? packages.map(exportsOf) : [];
  const [near] = [own, ...others].flatMap((vocabulary) => vocabulary.near(name));
  if (near !== undefined || own.names.length > MAX_COMPARED) return near;
  return (
    closestName(
      name,
      own.names.filter((other) => other !== name),
    ) ?? (kind === 'variable' ? exportsOf('datasets').near(name)[0] : undefined)
  );
}

function whyOutOfReach(run: AnalysisRun, miss: Miss): string | undefined {
  const definitions = ownDefinitions(run.facts, miss);
  const definition = definitions.find(({ node }) => !enclosingFunction(node)) ?? definitions[0];
  if (!definition) return undefined;
  const place = describePlace(run, definition.node, miss.node);
  const home = enclosingFunction(definition.node);
  if (home && home !== enclosingFunction(miss.node)) return `the \`${miss.name}\` of ${place} is local to its function`;
  if (definition.shape.kind === 'unreachable') return `${place} defines it, but is never run`;
  return `${place} defines it, but has not run by then`;
}

export function hintFor(run: AnalysisRun, miss: Miss): Hint | undefined {
  const { kind, name } = miss;
  const near = didYouMean(nearName(run.facts, miss));
  if (kind === 'function') return whyOutOfReach(run, miss) ?? near;
  const table = tablesByColumn(run.facts).get(name)?.name;
  const asColumn = table && `\`${table}\` has such a column: write \`${table}$${name}\``;
  const asDataset = (among?: readonly string[]): string | undefined => {
    const [home] = packagesWithDataset(name, among);
    return home && `${home} has such a dataset: add \`data("${name}", package = "${home}")\``;
  };
  return whyOutOfReach(run, miss) ?? asDataset(miss.packages) ?? asColumn ?? near ?? asDataset();
}
