/** What keeps a package from running, or from giving the same numbers, on another machine. */
import { addTo, cached, NULL, stringOf, withoutPrivate } from '../../lattice/index.js';
import type { CallExpr, Expr, Script } from '../flowr/syntax.js';
import { calleeName, containsNode, walk } from '../flowr/walk.js';
import { mayBeMadeIn } from '../program/graph/files.js';
import type { AnalysisRun } from '../program/index.js';
import { nameOf, UNKNOWN_PART, withSlashes } from '../project/paths.js';
import type { Report } from './diagnostic.js';
import type { Neighbours } from './neighbours.js';
import { firstOfEach } from './places.js';

const ABSOLUTE = /^(?:~|[A-Za-z]:\/|\/(?!dev\/))/;

function liveCalls({ facts }: AnalysisRun): CallExpr[] {
  const calls: CallExpr[] = [];
  for (const script of facts.scripts) {
    walk(script.body, (node) =>
      node.kind === 'call' && node.form === 'call' && facts.shapeOf(node) ? calls.push(node) : true,
    );
  }
  return calls;
}

function missingInputs(run: AnalysisRun, neighbours: Neighbours): Report[] {
  const { facts } = run;
  const analysed = new Set(facts.scripts.map(({ path }) => path));
  const mayBeMade = mayBeMadeIn(run);
  const absent = facts.files.flatMap((file) => {
    const { node, access, path, location, dead } = file;
    if (dead || access === 'write' || !path || location?.status !== 'missing' || mayBeMade(file)) return [];
    if (!path.complete && path.text.startsWith(UNKNOWN_PART)) return [];
    // Where only part of the project is analysed, any other script that names the file may be its writer.
    const [name = ''] = nameOf(location.path).split(UNKNOWN_PART);
    return neighbours.nameFile(node.script, name, analysed) ? [] : { node, text: path.text };
  });
  const byCall = new Map<Expr, string[]>();
  for (const { node, text } of firstOfEach(absent, (one) => `${one.node.script.path} ${one.text}`))
    addTo(byCall, node, text);
  return [...byCall].map(([node, texts]) => {
    const names = texts.map((text) => `\`${text}\``).join(', ');
    const [verb, pronoun] = texts.length === 1 ? ['is', 'it'] : ['are', 'them'];
    return {
      rule: 'missing-input',
      node,
      message: `${names} ${verb} not in the project, and no script writes ${pronoun}`,
    };
  });
}

function wrongCases(run: AnalysisRun): Report[] {
  return run.facts.files.flatMap(({ node, path, location, dead }): Report[] => {
    if (dead || !path || location?.guess !== 'case') return [];
    const message = `\`${path.text}\` differs in case from the file, so it is not found on Linux`;
    return [{ rule: 'path-case', node, message, suggestion: `the file is ${run.displayPath(location.path)}` }];
  });
}

function absolutePaths({ facts }: AnalysisRun, calls: readonly CallExpr[]): Report[] {
  const isSetwd = (call: CallExpr): boolean =>
    [...(facts.calleesOf(call)?.rows ?? [])].some(({ model }) => model.intrinsic === 'setwd');
  const named: [Expr, string | undefined][] = [
    ...calls
      .filter(isSetwd)
      .map((call): [Expr, string | undefined] => [
        call,
        stringOf(withoutPrivate((call.args[0]?.value && facts.shapeOf(call.args[0].value)) ?? NULL)),
      ]),
    ...facts.files
      .filter(({ dead, path }) => !dead && path?.complete)
      .map(({ node, path }): [Expr, string | undefined] => [node, path?.text]),
  ];
  const absolute = named.flatMap(([node, text = '']) => (ABSOLUTE.test(withSlashes(text)) ? [{ node, text }] : []));
  return firstOfEach(
    absolute,
    ({ node, text }) => `${node.script.path} ${withSlashes(text).split('/', 3).join('/')}`,
  ).map(({ node, text }) => ({
    rule: 'absolute-path',
    node,
    message: `\`${text}\` is an absolute path, which other machines will not have`,
    suggestion: "name it relative to the project's folder",
  }));
}

function unattachedPackages(
  { facts, models }: AnalysisRun,
  neighbours: Neighbours,
  calls: readonly CallExpr[],
): Report[] {
  // A package that is not known by its exports may have the function, for a script that goes on where another has ended.
  const anyMayExport = [...facts.packages].some((name) => !models.listsExports(name));
  const continuesSession = cached((script: Script): boolean =>
    script.body.some((statement) => containsNode(statement, (node) => facts.isFree(node))),
  );
  const assumed = calls.flatMap((node) => {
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
      rule: 'unattached-package',
      node,
      message: `\`${calleeName(node) ?? 'this function'}\` is in the package ${name}, which is never attached`,
      suggestion: `add \`library(${name})\``,
    }));
}

function unseededDraws({ facts, entries }: AnalysisRun, neighbours: Neighbours): Report[] {
  // A master script that is not among the analysed ones may set the seed before it sources this one.
  const seededElsewhere = (node: Expr): boolean =>
    neighbours.seedBeforeSourcing(node.script, new Set(entries.map(({ path }) => path)));
  return facts.unseededDraws
    .filter((node) => !seededElsewhere(node))
    .map((node) => ({
      rule: 'unseeded-random',
      node,
      message: `\`${calleeName(node) ?? 'this call'}\` draws random numbers before any seed is set, so results differ from run to run`,
      suggestion: 'call `set.seed()` first',
    }));
}

export function portabilityReports(run: AnalysisRun, neighbours: Neighbours): Report[] {
  const calls = liveCalls(run);
  return [
    ...missingInputs(run, neighbours),
    ...wrongCases(run),
    ...absolutePaths(run, calls),
    ...unattachedPackages(run, neighbours, calls),
    ...unseededDraws(run, neighbours),
  ];
}
