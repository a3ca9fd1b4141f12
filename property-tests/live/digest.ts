/** All that readers can learn from an analysis, as lines of text. Ids differ between analyses, so places stand for them. */
import { type Shape, toPublic } from '../../lattice/index.js';
import { diagnose } from '../../src/checks/index.js';
import type { Expr } from '../../src/flowr/syntax.js';
import { walk } from '../../src/flowr/walk.js';
import type { AnalysisRun } from '../../src/program/run.js';

const placeOf = (node: Expr | undefined): string =>
  !node || node.script.computed ? '-' : `${node.script.path}:${node.line}:${node.column}-${node.end}`;

const withoutIds = (value: unknown): string =>
  JSON.stringify(value, (key, part: unknown) => (key === 'id' || key === 'at' ? undefined : part));

const shown = (shape: Shape | undefined): string => (shape ? withoutIds(toPublic(shape)) : '-');

export function digestOfCode({ facts }: AnalysisRun, code: Expr | readonly Expr[]): string[] {
  const lines: string[] = [];
  walk(code, (node) => {
    const callees = facts.calleesOf(node);
    const parts = [
      [node.kind, node.script.text.slice(node.start, node.end).slice(0, 30), shown(facts.shapeIfReached(node))],
      [facts.shapeOf(node) !== undefined, facts.isFree(node)],
      facts.masksOf(node).map(shown),
      facts
        .originsOf(node)
        .map((origin) => `${origin.name} ${placeOf(origin.node)}`)
        .sort(),
      facts.definitionsAt(node).map(({ name, shape }) => `${name} ${shown(shape)}`),
      [...(callees?.functions ?? [])].map(placeOf),
      [...(callees?.rows ?? [])].map(({ name }) => name),
    ];
    lines.push(`${placeOf(node)} ${parts.join(' | ')}`);
  });
  return lines;
}

export function digestOf(run: AnalysisRun): string[] {
  const { facts } = run;
  return [
    `entries ${run.entries.map(({ path }) => path).join()}`,
    ...facts.scripts.flatMap(({ body }) => digestOfCode(run, body)),
    ...facts.files.map(
      ({ node, access, location, writers }) =>
        `${placeOf(node)} ${access} ${withoutIds(location)} ${[...writers].map(placeOf).join()}`,
    ),
    ...diagnose(run).map(withoutIds),
    ...run.problems.map(withoutIds),
    `work ${facts.work}`,
  ];
}

export function firstDifference(actual: readonly string[], expected: readonly string[]): string | undefined {
  const at = (actual.length > expected.length ? actual : expected).findIndex((_, i) => actual[i] !== expected[i]);
  return at < 0 ? undefined : `${actual[at]}\ninstead of\n${expected[at]}`;
}
