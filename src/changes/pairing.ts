/** Which result of OLD each one of NEW stands for: by what it writes, by its name, and by how it is made. */
import { groupBy } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { callSitesOf } from '../interpreter/facts.js';
import type { Result } from '../lineage/results.js';
import type { Edits } from './causes/edits.js';
import { pieceAround } from './causes/pieces.js';
import { syntaxKeyOf } from './syntax-keys.js';
import type { Version } from './version.js';

/** In a group of results that look alike, each is tried against so many. */
const MAX_TRIED = 64;

interface Marks {
  readonly result: Result;
  readonly kind: string;
  /** Empty where it writes no file. */
  readonly paths: string;
  readonly script: string;
  /** The other version has a script of that path too. */
  readonly isScriptShared: boolean;
  readonly name: string | undefined;
  /** Of its call and those that lead to it: with the names of variables, and without. */
  readonly code: string;
  readonly outline: string;
  /** The same calls, as the pieces that NEW has for them. */
  readonly pieces: string;
}

function marksOf(version: Version, edits: Edits): Marks[] {
  const keys = new Map<Expr, readonly [string, string]>();
  const keysOf = (node: Expr): readonly [string, string] => {
    const known = keys.get(node) ?? [syntaxKeyOf(node).text, syntaxKeyOf(node, { isHole: version.isVariable }).text];
    keys.set(node, known);
    return known;
  };
  const inNew = (piece: Expr): unknown =>
    version.side === 'new' ? piece.id : (edits.counterpartOf(piece)?.id ?? 'none');
  return version.lineages.results.map((result) => {
    const { kind, node, step, making, writes } = result;
    const sites = callSitesOf(making?.context);
    const calls = [...sites, node];
    const script = version.fromRoot((sites[0] ?? node).script.path);
    const holder = sites[0]?.parent;
    return {
      result,
      kind,
      paths: [
        ...new Set(writes.map(({ location, path }) => version.fromRoot(location?.path ?? path?.text ?? '?'))),
      ].join('\0'),
      script,
      isScriptShared: version.other.fileAt(script) !== undefined,
      name: holder?.kind === 'assign' ? keysOf(holder.target)[0] : (step?.storedIn ?? step?.output ?? undefined),
      code: calls.map((call) => keysOf(call)[0]).join('\0'),
      outline: calls.map((call) => keysOf(call)[1]).join('\0'),
      pieces: calls.map((call) => inNew(pieceAround(call))).join(),
    };
  });
}

interface Round {
  /** Absent for a result that takes no part. */
  readonly keyOf: (marks: Marks) => readonly unknown[] | undefined;
  /** Only those that are made in the same way are paired. */
  readonly needsEquality?: boolean;
}

/** From the surest sign to the weakest. */
const ROUNDS: readonly Round[] = [
  { keyOf: ({ paths, script, name, code }) => [paths, script, name, code] },
  { keyOf: ({ paths, name, pieces }) => [paths, name, pieces] },
  { keyOf: ({ paths, script, name }) => (name === undefined ? undefined : [paths, script, name]) },
  { keyOf: ({ paths, outline }) => [paths, outline], needsEquality: true },
  { keyOf: ({ paths, pieces }) => [paths, pieces] },
  { keyOf: ({ paths }) => (paths === '' ? undefined : [paths]) },
  { keyOf: ({ name }) => (name === undefined ? undefined : [name]), needsEquality: true },
  { keyOf: ({ paths, name, outline }) => [paths, name, outline] },
  { keyOf: ({ paths, script }) => [paths, script], needsEquality: true },
  { keyOf: ({ paths, name, isScriptShared }) => (name === undefined || isScriptShared ? undefined : [paths, name]) },
];

/** By the result of NEW. */
export function pairResults(
  old: Version,
  current: Version,
  edits: Edits,
  areEqual: (old: Result, current: Result) => boolean,
): Map<Result, Result> {
  const [before, after] = [new Set(marksOf(old, edits)), new Set(marksOf(current, edits))];
  const pairs = new Map<Result, Result>();
  const pairWhere = (olds: readonly Marks[], news: readonly Marks[], fits: (a: Marks, b: Marks) => boolean): void => {
    const free = new Set(olds.filter((one) => before.has(one)));
    for (const b of news.filter((one) => after.has(one))) {
      let tried = 0;
      for (const a of free) {
        if (tried++ === MAX_TRIED) break;
        if (!fits(a, b)) continue;
        pairs.set(b.result, a.result);
        for (const set of [free, before]) set.delete(a);
        after.delete(b);
        break;
      }
    }
  };
  const isInPlace = (a: Marks, b: Marks): boolean => a.pieces === b.pieces;
  const isEqual = (a: Marks, b: Marks): boolean => areEqual(a.result, b.result);
  for (const { keyOf, needsEquality } of ROUNDS) {
    const grouped = (all: Iterable<Marks>): Map<string | undefined, Marks[]> =>
      groupBy(all, (marks) => keyOf(marks) && JSON.stringify([marks.kind, keyOf(marks)]));
    const oldGroups = grouped(before);
    for (const [key, news] of grouped(after)) {
      const olds = key === undefined ? [] : (oldGroups.get(key) ?? []);
      // Where none has come or gone, the first stays the first, even if it now equals the second.
      if (olds.length !== news.length || needsEquality) {
        pairWhere(olds, news, (a, b) => isInPlace(a, b) && isEqual(a, b));
        if (!needsEquality) pairWhere(olds, news, isInPlace);
        pairWhere(olds, news, isEqual);
      }
      if (!needsEquality) pairWhere(olds, news, () => true);
    }
  }
  return pairs;
}
