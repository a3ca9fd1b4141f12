import { cached } from '../../../lattice/index.js';
import type { Script } from '../../flowr/syntax.js';
import { calleeName, containsNode } from '../../flowr/walk.js';
import type { AnalysisRun } from '../../program/index.js';
import { liveCalls } from '../live-code.js';
import type { Neighbours } from '../neighbours.js';
import { firstOfEach } from '../places.js';
import type { Report, Rule } from '../rule.js';

function unattachedPackages({ facts, models }: AnalysisRun, neighbours: Neighbours): Report[] {
  // A package that is not known by its exports may have the function, for a script that goes on where another has ended.
  const anyMayExport = [...facts.packages].some((name) => !models.listsExports(name));
  const continuesSession = cached((script: Script): boolean =>
    script.body.some((statement) => containsNode(statement, (node) => facts.isFree(node))),
  );
  const assumed = liveCalls(facts).flatMap((node) => {
    const name = facts.calleesOf(node)?.unattachedPackage;
    return name === undefined || facts.packages.has(name) || (anyMayExport && continuesSession(node.script))
      ? []
      : [{ node, name }];
  });
  return firstOfEach(assumed, ({ node, name }) => `${node.script.path} ${name}`)
    .filter(
      ({ node, name }) => !models.attachersOf(name).some((attacher) => neighbours.namePackage(node.script, attacher)),
    )
    .map(({ node, name }) => ({
      node,
      message: `\`${calleeName(node) ?? 'this function'}\` is in the package ${name}, which is never attached`,
      suggestion: `add \`library(${name})\``,
    }));
}

export default {
  severity: 'warning',
  stops: true,
  summary: 'A function whose package is never attached',
  doc: 'No script of the project attaches it. Reported once per package and script.',
  example: 'fast <- mutate(cars, ratio = dist / speed)',
  find: unattachedPackages,
} satisfies Rule;
