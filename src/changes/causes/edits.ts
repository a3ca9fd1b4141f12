/** What has become of each piece of code. This only explains a difference, and never decides that there is none. */
import { diffArrays } from 'diff';
import { distance } from 'fastest-levenshtein';
import { cached, groupBy } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { nameOf } from '../../project/paths.js';
import { syntaxKeyOf } from '../syntax-keys.js';
import type { Version } from '../version.js';
import { isPiece, isPipeInput, nameSetBy, piecesIn, subjectOf } from './pieces.js';

/** Past so many differences, a script counts as written anew. */
const MAX_EDITS = 2000;
const MAX_COMPARISONS = 2500;
const MAX_COMPARED_LENGTH = 600;
const MIN_LIKENESS = 0.6;

/** `renamed`: only its variables are others. `alone`: the other version has nothing in its place. */
export type Fate = 'kept' | 'moved' | 'renamed' | 'edited' | 'alone';

interface Piece {
  readonly node: Expr;
  /** Without the variables that the other version lacks. */
  readonly key: string;
}

const omits = (node: Expr): boolean => isPiece(node) || (node.kind === 'block' && node.bracket === '{');

const setting = (node: Expr): string => (node.kind === 'assign' ? '' : (nameSetBy(node) ?? ''));

const piecesOf = (script: Script | undefined, version: Version): Piece[] =>
  (script?.body ?? [])
    .flatMap((statement) => piecesIn(statement))
    .map((node) => {
      const spelling = { omits, isHole: ({ name }: { name: string }) => version.isOwnVariable(name) };
      return { node, key: `${setting(node)} ${syntaxKeyOf(node, spelling).text}` };
    });

const outlineOf = ({ node }: Piece, version: Version): string =>
  `${setting(node)} ${syntaxKeyOf(node, { omits: (inner) => omits(inner) || isPipeInput(inner), isHole: version.isVariable }).text}`;

function likeness(a: Piece, b: Piece): number {
  const [left, right] = [a.key.slice(0, MAX_COMPARED_LENGTH), b.key.slice(0, MAX_COMPARED_LENGTH)];
  const similar = 1 - distance(left, right) / Math.max(left.length, right.length);
  return a.node.kind === b.node.kind && subjectOf(a.node) === subjectOf(b.node) ? similar + MIN_LIKENESS : similar;
}

/** By path, and then by name for a script that has moved to another folder. */
function scriptPairs(old: Version, current: Version): [Script | undefined, Script | undefined][] {
  const pairs: [Script, Script][] = [];
  const [before, after] = [new Set(old.scripts), new Set(current.scripts)];
  for (const keyOf of [(path: string): string => path, nameOf]) {
    const olds = groupBy(before, ({ path }) => keyOf(old.fromRoot(path)));
    for (const script of after) {
      const former = olds.get(keyOf(current.fromRoot(script.path)))?.shift();
      if (former && before.delete(former) && after.delete(script)) pairs.push([former, script]);
    }
  }
  return [
    ...pairs,
    ...[...before].map((one): [Script, undefined] => [one, undefined]),
    ...[...after].map((one): [undefined, Script] => [undefined, one]),
  ];
}

type Hunk = readonly [old: Piece[], current: Piece[]];

export class Edits {
  private readonly counterparts = new Map<Expr, { readonly other: Expr; readonly fate: Fate }>();
  /** The pieces of both versions that have not been kept. */
  readonly touched: Expr[];

  constructor(
    private readonly old: Version,
    private readonly current: Version,
  ) {
    const hunks = scriptPairs(old, current).flatMap(([a, b]) => this.align(piecesOf(a, old), piecesOf(b, current)));
    const all: Hunk = [hunks.flatMap(([own]) => own), hunks.flatMap(([, own]) => own)];
    // A name is this version's own also where the other has only lost its definition.
    for (const hunk of hunks)
      this.pairBy(hunk, ({ node }) => `${setting(node)} ${syntaxKeyOf(node, { omits }).text}`, 'kept');
    this.pairBy(all, ({ key }) => key, 'moved');
    for (const hunk of hunks) {
      this.pairBy(hunk, outlineOf, 'renamed');
      this.pairAlike(hunk);
    }
    // What is edited and moved at once, as with its whole script.
    this.pairBy(all, ({ node }) => (nameSetBy(node) === undefined ? undefined : subjectOf(node)), 'edited', true);
    this.touched = all.flat().flatMap(({ node }) => (this.fateOf(node) === 'kept' ? [] : node));
  }

  fateOf(piece: Expr): Fate {
    return this.counterparts.get(piece)?.fate ?? (piece.script.computed || !isPiece(piece) ? 'kept' : 'alone');
  }

  counterpartOf(piece: Expr): Expr | undefined {
    return this.counterparts.get(piece)?.other;
  }

  /** Those in the code that have not been kept. */
  readonly touchedIn = cached((code: Expr): readonly Expr[] =>
    piecesIn(code).filter((piece) => this.fateOf(piece) !== 'kept'),
  );

  private pair(a: Piece | undefined, b: Piece | undefined, fate: Fate): void {
    if (a && b) this.counterparts.set(a.node, { other: b.node, fate }).set(b.node, { other: a.node, fate });
  }

  private readonly isFree = ({ node }: Piece): boolean => !this.counterparts.has(node);

  private align(before: Piece[], after: Piece[]): Hunk[] {
    const changes = diffArrays(
      before.map(({ key }) => key),
      after.map(({ key }) => key),
      { maxEditLength: MAX_EDITS },
    );
    if (!changes) return [[before, after]];
    const hunks: Hunk[] = [[[], []]];
    let [i, j] = [0, 0];
    for (const { added, removed, count } of changes) {
      const [gone, come] = hunks.at(-1) ?? [[], []];
      for (let n = 0; n < count; n++) {
        const [a, b] = [added ? undefined : before[i++], removed ? undefined : after[j++]];
        if (a && b) this.pair(a, b, 'kept');
        else if (a) gone.push(a);
        else if (b) come.push(b);
      }
      if (!added && !removed) hunks.push([[], []]);
    }
    return hunks;
  }

  private pairBy(
    [before, after]: Hunk,
    keyOf: (piece: Piece, version: Version) => string | undefined,
    fate: Fate,
    onlyUnique = false,
  ): void {
    const olds = groupBy(before.filter(this.isFree), (piece) => keyOf(piece, this.old));
    for (const [key, pieces] of groupBy(after.filter(this.isFree), (piece) => keyOf(piece, this.current))) {
      const alike = key === undefined ? [] : (olds.get(key) ?? []);
      if (onlyUnique && (pieces.length > 1 || alike.length > 1)) continue;
      for (const [at, piece] of pieces.entries()) this.pair(alike[at], piece, fate);
    }
  }

  private pairAlike(hunk: Hunk): void {
    const [before, after] = [hunk[0].filter(this.isFree), hunk[1].filter(this.isFree)];
    if (before.length * after.length > MAX_COMPARISONS) {
      this.pairBy(hunk, ({ node }) => subjectOf(node), 'edited');
      return;
    }
    const candidates = before.flatMap((a) => after.map((b) => ({ a, b, score: likeness(a, b) })));
    for (const { a, b, score } of candidates.sort((x, y) => y.score - x.score))
      if (score >= MIN_LIKENESS && this.isFree(a) && this.isFree(b)) this.pair(a, b, 'edited');
  }
}
