/** Why a result differs: the edits behind it, and what differs outside the scripts. */
import { cached } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { calleeName, containsNode, nameOrString } from '../../flowr/walk.js';
import { oneOf } from '../../interpreter/trace.js';
import { makingsOf, type Result } from '../../lineage/results.js';
import { restrictionsOf } from '../../lineage/sample.js';
import { stageOf } from '../../recognizer/text.js';
import type { Cause, ChangedCode } from '../changes.js';
import type { Version } from '../version.js';
import type { Edits, Fate } from './edits.js';
import { isPipeInput, pieceAround, textOfPiece } from './pieces.js';
import type { Reach, Way } from './reach.js';
import { type Happening, type Words, wordsFor, wordsForCall } from './words.js';

/** One version's side of a result that both make. */
export interface Sided {
  readonly version: Version;
  readonly result: Result;
  readonly reach: Reach;
}

/** Code that is the same in both versions says little, so a few pieces of it will do. */
const MAX_UNEDITED = 4;

const restrictionsIn = cached((result: Result, { lineages }: Version): ReadonlySet<Expr> => {
  const values = makingsOf(result).flatMap(({ value, files }) => (files.size > 0 ? [...files.values()] : value));
  const calls = restrictionsOf(lineages.needs, oneOf(values));
  // A fit's `subset` is told of with its other arguments.
  return new Set(
    calls.flatMap(({ node, circumstances }) => (circumstances?.value.kind === 'model' ? [] : pieceAround(node))),
  );
});

const codeAt = (version: Version, piece: Expr): ChangedCode => ({
  ...version.placeOf(piece),
  code: textOfPiece(piece),
});

function throughOf(version: Version, { doubt }: Way): Cause['through'] {
  return (
    doubt && {
      ...version.placeOf(doubt.node),
      version: version.side,
      reason: version.run.workspace.privateValues.shownReason(doubt.reason, doubt.node),
    }
  );
}

class Explanation {
  private readonly told = new Set<Expr>();

  constructor(
    private readonly old: Sided,
    private readonly current: Sided,
    private readonly edits: Edits,
  ) {}

  private get sides(): readonly (readonly [Sided, Sided])[] {
    return [
      [this.current, this.old],
      [this.old, this.current],
    ];
  }

  private restricts({ result, version }: Sided, piece: Expr | undefined): boolean {
    return piece !== undefined && restrictionsIn(result, version).has(piece);
  }

  private causeAt({ version }: Sided, piece: Expr, words: Words, way: Way): Cause {
    return { ...words, ...codeAt(version, piece), version: version.side, through: throughOf(version, way) };
  }

  /** `before` is absent for a piece that is added, and `after` for one that is dropped. */
  private edit(
    before: Expr | undefined,
    after: Expr | undefined,
    fate: Fate,
    through: Cause['through'],
    way: Way,
  ): Cause[] {
    const { old, current } = this;
    const [{ version }, piece] = [after ? current : old, after ?? before];
    if (!piece || this.told.has(piece)) return [];
    this.told.add(piece);
    if (before) this.told.add(before);
    const happening: Happening = !before ? 'added' : !after ? 'dropped' : fate === 'moved' ? 'moved' : 'edited';
    const restricts = this.restricts(old, before) || this.restricts(current, after);
    const own =
      happening === 'edited' ? wordsForCall([old.version, old.result], [version, current.result], piece) : undefined;
    const words = own ?? wordsFor(version, piece, happening, way, restricts);
    const was = before && after ? codeAt(old.version, before) : undefined;
    return [{ ...words, ...codeAt(version, piece), version: version.side, was, through }];
  }

  /** A column of a `mutate` that is new as a whole, or the first stage of an assignment that has become a pipe. */
  private isToldByOuter(own: Sided, piece: Expr): boolean {
    const { parent } = piece;
    if (parent?.kind !== 'call' || this.edits.fateOf(piece) !== 'alone' || this.restricts(own, piece)) return false;
    if (!isPipeInput(piece)) return this.edits.fateOf(parent) === 'alone' && own.reach.pieces.has(parent);
    return piece.kind === 'call' && !piece.pipe && this.edits.fateOf(parent) === 'alone';
  }

  withFate(...fates: Fate[]): Cause[] {
    return this.sides.flatMap(([own]) =>
      [...own.reach.pieces].flatMap(([piece, way]) => {
        const { version } = own;
        const [fate, other] = [this.edits.fateOf(piece), this.edits.counterpartOf(piece)];
        const [before, after] = version.side === 'new' ? [other, piece] : [piece, other];
        return fates.includes(fate) && !this.isToldByOuter(own, piece)
          ? this.edit(before, after, fate, throughOf(version, way), way)
          : [];
      }),
    );
  }

  /** The pieces that both versions have, and only one has behind the result. */
  unedited(piecesOf: (making: Sided) => Iterable<Expr>): Cause[] {
    return this.sides.flatMap(([own, other]) => {
      const theirs = new Set(piecesOf(other));
      return [...piecesOf(own)].flatMap((piece) => {
        const counterpart = this.edits.counterpartOf(piece);
        if (!counterpart || theirs.has(counterpart) || this.told.has(piece) || this.told.has(counterpart)) return [];
        this.told.add(piece);
        const way = own.reach.pieces.get(piece) ?? {};
        const words = wordsFor(
          own.version,
          piece,
          own === this.current ? 'joins' : 'leaves',
          way,
          this.restricts(own, piece),
        );
        return this.causeAt(own, piece, words, way);
      });
    });
  }

  /** The same name may stand for another package's function. */
  otherFunctions(): Cause[] {
    const { old, current, edits } = this;
    const homeOf = (callee: string): string => callee.split('::', 1)[0] ?? '';
    const before = new Map(
      [...old.reach.callees].map(([node, callee]) => [`${pieceAround(node).id} ${calleeName(node)}`, callee]),
    );
    return [...current.reach.callees].flatMap(([node, callee]) => {
      const [piece, name] = [pieceAround(node), calleeName(node)];
      const was = before.get(`${edits.counterpartOf(piece)?.id} ${name}`);
      const isOther =
        [callee, was].every((one) => one?.endsWith(`::${name}`)) && was !== callee && edits.fateOf(piece) === 'kept';
      if (!isOther || was === undefined) return [];
      const words: Words = {
        kind: 'package',
        message: `\`${name}\` now comes from ${homeOf(callee)} instead of ${homeOf(was)}`,
      };
      return this.causeAt(current, piece, words, current.reach.pieces.get(piece) ?? {});
    });
  }

  /** `isEdited`: a package that is named only by code which is new is no cause of its own. */
  notes(isEdited: boolean): Cause[] {
    return this.sides.flatMap(([own, other]) =>
      [...own.reach.notes.values()].flatMap(({ note: { kind, message, at, word }, ...way }): Cause[] => {
        const { version } = own;
        const isShared = other.reach.notes.has(message);
        const isDifference = kind === 'data' || 'code' in at;
        if (isShared && (!isDifference || own === this.old)) return [];
        const through = throughOf(version, way);
        if ('code' in at) return [{ kind, message, ...at, version: 'new', through }];
        const place = { ...version.placeOf(at), code: stageOf(at), version: version.side, through };
        if (word === undefined)
          return [
            {
              kind,
              message: kind === 'failure' && own === this.old ? message.replace('stops', 'no longer stops') : message,
              ...place,
            },
          ];
        const names = (piece: Expr): boolean =>
          version.scripts.includes(piece.script) && containsNode(piece, (node) => nameOrString(node) === word);
        const edit = this.edits.touched.find(names);
        if (!edit && isEdited) return [];
        const when = own === this.old ? 'only in the old version' : 'only in the new version';
        return [{ kind, message: `${message} ${when}`, ...place, ...(edit && codeAt(version, edit)) }];
      }),
    );
  }

  unexplained(): Cause {
    const { current } = this;
    const { node = current.result.node, isLayout, way = {} } = current.reach.parting ?? {};
    const message = isLayout
      ? 'a table has other columns, or has them in another order'
      : 'this step gets other values or names than before';
    return this.causeAt(current, pieceAround(node), { kind: 'step', message }, way);
  }
}

/** A long list is cut, so what a reader asks first comes first. */
const rankOf = ({ kind }: Cause): number =>
  Number(kind === 'variable' || kind === 'condition') + 2 * Number(kind === 'step');

const byPlace = (a: Cause, b: Cause): number => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1);

/** At least one. `inFull` gives both sides with the code too that has its like in the other version, for that may have moved. */
export function causesOf(old: Sided, current: Sided, edits: Edits, inFull: () => [Sided, Sided]): Cause[] {
  const explanation = new Explanation(old, current, edits);
  const edited = explanation.withFate('edited', 'alone');
  const causes = [...edited, ...explanation.otherFunctions(), ...explanation.notes(edited.length > 0)];
  if (causes.length === 0) causes.push(...explanation.withFate('renamed'));
  if (causes.length === 0) causes.push(...new Explanation(...inFull(), edits).withFate('moved').slice(0, MAX_UNEDITED));
  const isNews = (cause: Cause): boolean =>
    !causes.some((other) => byPlace(cause, other) === 0 && other.version === cause.version);
  causes.push(...explanation.unedited(({ result, version }) => restrictionsIn(result, version)).filter(isNews));
  if (causes.length === 0)
    causes.push(...explanation.unedited(({ reach }) => reach.pieces.keys()).slice(0, MAX_UNEDITED));
  return causes.length > 0
    ? causes.sort((a, b) => rankOf(a) - rankOf(b) || byPlace(a, b))
    : [explanation.unexplained()];
}
