import { factsOf } from '../../models/facts.js';
import { isWindowsOnly, onceExported } from '../../models/other-versions.js';
import type { AnalysisRun } from '../../program/index.js';
import { graded } from '../names/grades.js';
import { type OpenMiss, openMisses } from '../names/open-misses.js';
import { packagesWithDataset, packagesWithFunction, versionDoubt } from '../names/providers.js';
import { exportsOf } from '../names/spelling.js';
import { didYouMean } from '../fixes.js';
import { firstOfEach } from '../places.js';
import type { Report, Rule } from '../rule.js';
import { callChain } from '../call-chain.js';
import { closestName } from '../suggestions.js';

function reportOn(run: AnalysisRun, { name, namespace = '', node, certainty, context }: OpenMiss): Report[] {
  const written = node.kind === 'call' ? node.callee : node;
  const isInternal = written.script.text.slice(written.start, written.end).includes(':::');
  const exported = exportsOf(namespace);
  if (!factsOf(namespace) || isInternal || name.startsWith('.') || exported.names.includes(name)) return [];
  if (namespace === 'datasets' && !exported.near(name)[0]) return [];
  const near = exported.near(name)[0] ?? closestName(name, exported.names);
  const [home] = [...packagesWithFunction(run.models, name), ...packagesWithDataset(name, [namespace])];
  const elsewhere =
    home === namespace ? `load it with \`data("${name}", package = "${home}")\`` : home && `${home} has it`;
  const doubt = onceExported(namespace, name)
    ? `${namespace} is not one of the old versions that had it`
    : isWindowsOnly(name)
      ? 'it does not run on Windows'
      : versionDoubt(run, namespace);
  return [
    {
      node: written,
      ...graded(`${namespace} does not export \`${name}\``, certainty.provided, doubt),
      suggestion: elsewhere ?? didYouMean(near),
      calls: callChain(run, context),
    },
  ];
}

export default {
  severity: 'error',
  summary: 'A `package::name` that the package does not export',
  doc:
    'For the packages whose exports are recorded. It is a warning where another version may have the name: the ' +
    'package once had it, still changes much, or renv.lock asks for a version that is not recorded.',
  example: 'stats::cor.tests(cars$speed, cars$dist)',
  find: (run) =>
    firstOfEach(
      openMisses(run).filter(({ kind }) => kind === 'export'),
      ({ node, namespace, name }) => `${node.script.path} ${namespace ?? ''} ${name}`,
    ).flatMap((miss) => reportOn(run, miss)),
} satisfies Rule;
