/** `diff`: which results a change touches, and why. */
import { newFindings } from '../checks/index.js';
import { callSitesOf } from '../interpreter/facts.js';
import type { Result } from '../lineage/results.js';
import { pathOf } from '../recognizer/files.js';
import { codeOf } from '../recognizer/text.js';
import { causesOf, type Sided } from './causes/causes.js';
import { Edits } from './causes/edits.js';
import { reachOf } from './causes/reach.js';
import type { Cause, ChangeProblem, Changes, ChangeStatus, ResultChange } from './changes.js';
import { Files } from './files.js';
import { furtherCauses } from './further/index.js';
import { isUnseeded } from './randomness.js';
import { Comparison } from './graph/compare.js';
import { VersionGraph } from './graph/graph.js';
import { vertexOfResult } from './graph/results.js';
import type { Vertex } from './graph/vertex.js';
import { Packages } from './packages.js';
import { pairResults } from './pairing.js';
import { Version } from './version.js';
import type { Opened } from './versions/open.js';

export type * from './changes.js';
export { type Opened, type VersionOptions, withVersions } from './versions/open.js';

/** Both versions, with all that can matter to a result or with only what is seen to. */
class View {
  private readonly graphs: readonly [VersionGraph, VersionGraph];
  private readonly comparison = new Comparison();

  constructor(old: Version, files: Files, packages: Packages, hasDoubts: boolean) {
    this.graphs = [
      new VersionGraph(old, files, packages, hasDoubts),
      new VersionGraph(old.other, files, packages, hasDoubts),
    ];
  }

  readonly areEqual = (before: Result, after: Result): boolean =>
    this.comparison.areEqual(vertexOfResult(this.graphs[0], before), vertexOfResult(this.graphs[1], after));

  causesOf(before: Result, after: Result, edits: Edits): Cause[] {
    const { mismatched } = this.comparison;
    const sides = (matched: ReadonlySet<Vertex>): [Sided, Sided] => {
      const side = (graph: VersionGraph, result: Result): Sided => ({
        version: graph.version,
        result,
        reach: reachOf(vertexOfResult(graph, result), { matched, mismatched }, edits),
      });
      return [side(this.graphs[0], before), side(this.graphs[1], after)];
    };
    return causesOf(...sides(this.comparison.matched), edits, () => sides(new Set()));
  }
}

function describe(
  version: Version,
  result: Result,
  status: ChangeStatus,
  causes: readonly Cause[] = [],
  before?: Result,
): ResultChange {
  const { kind, node, anchor, step, making, writes } = result;
  return {
    kind,
    ...version.placeOf(anchor),
    status,
    causes,
    endLine: anchor.endLine,
    version: version.side,
    code: codeOf(node),
    name: step?.storedIn ?? step?.output ?? undefined,
    paths: [...new Set(writes.flatMap((access) => pathOf(version.run, access) ?? []))],
    calls: callSitesOf(making?.context).map(version.codeAt),
    was: before && version.other.placeOf(before.anchor),
    isSavedLater: version.lineages.saverOf(result) !== undefined,
    isUnseeded: isUnseeded(version, result),
  };
}

function problemsOf(version: Version): ChangeProblem[] {
  const { run, side, opened } = version;
  const { standIns, notices } = opened.layout;
  const isOwn = ({ file, severity }: (typeof run.problems)[number]): boolean =>
    severity === 'error' || (side === 'new' && !Object.hasOwn(standIns, version.fromRoot(file)));
  return [
    ...notices.map((message) => ({ file: '.', severity: 'notice' as const, message })),
    ...run.problems.filter(isOwn).map((problem) => ({ ...problem, file: run.displayPath(problem.file) })),
  ].map((problem) => ({ ...problem, version: side }));
}

export function changesBetween(before: Opened, after: Opened): Changes {
  const old: Version = new Version('old', before, () => current);
  const current: Version = new Version('new', after, () => old);
  const [files, packages, edits] = [new Files(old, current), new Packages(old, current), new Edits(old, current)];
  const [possible, seen] = [new View(old, files, packages, true), new View(old, files, packages, false)];
  const pairs = pairResults(old, current, edits, possible.areEqual);
  // All are compared before any is explained, so that what has its like is known.
  const views = new Map(
    [...pairs].map(([result, former]) => [
      result,
      possible.areEqual(former, result) ? undefined : seen.areEqual(former, result) ? possible : seen,
    ]),
  );
  const further = furtherCauses(current, pairs);
  const results = current.lineages.results.map((result) => {
    const [former, view] = [pairs.get(result), views.get(result)];
    if (!former) return describe(current, result, 'added');
    if (view) {
      const status = view === seen ? 'changed' : 'unsure';
      return describe(current, result, status, view.causesOf(former, result, edits), former);
    }
    const causes = further(result);
    const status = causes.some(({ through }) => !through) ? 'changed' : causes.length > 0 ? 'unsure' : 'unchanged';
    return describe(current, result, status, causes, former);
  });
  const kept = new Set(pairs.values());
  const removed = old.lineages.results.flatMap((result) => (kept.has(result) ? [] : describe(old, result, 'removed')));
  const problems = [...problemsOf(old), ...problemsOf(current)];
  return {
    status: problems.some(({ severity }) => severity === 'error') ? 'partial' : 'done',
    results: [...results, ...removed],
    diagnostics: newFindings(old.diagnostics(), current.diagnostics()),
    problems,
  };
}
