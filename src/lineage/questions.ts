/** The two questions: what is behind this result, and what changes if this column is wrong. */
import { closest } from 'fastest-levenshtein';
import type { Expr } from '../flowr/syntax.js';
import { callSitesOf } from '../interpreter/facts.js';
import type { AnalysisRun } from '../program/run.js';
import { InputError } from '../project/errors.js';
import { withSlashes } from '../project/paths.js';
import { pathOf } from '../recognizer/files.js';
import type { Lineages } from './describe.js';
import type { ResultLineage } from './lineage.js';
import type { Result } from './results.js';
import type { Selection } from './selector.js';
import { ALL_COLUMNS } from './sources.js';
import { isWithin } from '../flowr/walk.js';

/** Those that write the file, or that the code makes, itself or in a function that it calls. Else its value is one. */
export function selectedResults(run: AnalysisRun, { results }: Lineages, { nodes, writes }: Selection): Result[] {
  const isMadeBy = (result: Result, node: Expr): boolean =>
    (node.kind !== 'name' && isWithin(node, result.node)) ||
    [result.node, ...callSitesOf(result.making?.context)].some((one) => isWithin(one, node));
  // A second run that traces has accesses of its own.
  const isWritten = (result: Result): boolean =>
    result.writes.some((own) => writes.some((one) => one.node === own.node && pathOf(run, one) === pathOf(run, own)));
  const found = results.filter((one) =>
    writes.length > 0 ? isWritten(one) : nodes.some((node) => isMadeBy(one, node)),
  );
  if (found.length > 0) return found;
  return run.makingsAt(nodes).map((making) => ({
    kind: 'data',
    node: making.node,
    anchor: making.node,
    making,
    shown: [],
    settings: [],
    writes: [],
  }));
}

/** The file of `FILE:NAME`, where either may hold a colon. */
function splitColumn(text: string, files: readonly string[]): [file: string, column: string] {
  const given = withSlashes(text).replace(/^\.\//, '');
  const cuts = [...given.matchAll(/:/g)].map(({ index }) => [
    given.slice(0, index),
    text.slice(index + 1 - given.length),
  ]);
  for (const isMeant of [
    (file: string, path: string) => file === path,
    (file: string, path: string) => file.endsWith(`/${path}`),
  ]) {
    for (const [path = '', column = ''] of cuts.filter(([, name]) => name !== text)) {
      const [file, other] = files.filter((one) => isMeant(one, path));
      if (other !== undefined) throw new InputError(`${path} may be ${file} or ${other}`);
      if (file !== undefined) return [file, column];
    }
  }
  if (cuts.length === 0) throw new InputError('name a column as FILE:NAME, such as data/people.csv:wage');
  const path = cuts.at(-1)?.[0] ?? '';
  const hint = files.length > 0 ? `; the nearest that one does is ${closest(path, files)}` : '';
  throw new InputError(`no result comes from a raw file ${path}${hint}`);
}

/** The results that depend on the column, and those that are not complete, and so may. */
export function dependingOn(all: readonly ResultLineage[], text: string): ResultLineage[] {
  const [file, column] = splitColumn(text, [...new Set(all.flatMap(({ inputs }) => inputs))]);
  return all.flatMap((result): ResultLineage[] => {
    const own = result.sources.filter((source) => source.file === file);
    const how = own.find((source) => source.column === column)?.how;
    const dependence =
      how ?? (!result.complete || own.some((one) => one.column === ALL_COLUMNS) ? 'perhaps' : undefined);
    return dependence ? [{ ...result, dependence }] : [];
  });
}
