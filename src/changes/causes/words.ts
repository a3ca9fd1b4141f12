/** An edit in a person's words. */
import { groupBy } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { calleeName, containsNode, isCallTo } from '../../flowr/walk.js';
import type { Effect } from '../../models/model.js';
import { ESTIMATOR_FORMALS } from '../../models/shared/habits.js';
import { matchArguments } from '../../models/signature.js';
import type { Result } from '../../lineage/results.js';
import type { Cause, CauseKind } from '../changes.js';
import { syntaxKeyOf } from '../syntax-keys.js';
import type { Version } from '../version.js';
import { isHeader, nameSetBy, pieceAround } from './pieces.js';
import type { Way } from './reach.js';

export type Words = Pick<Cause, 'kind' | 'message'>;

/** `joins` and `leaves` are for code that both versions have, and that only one has behind this result. */
export type Happening = 'added' | 'dropped' | 'edited' | 'moved' | 'joins' | 'leaves';

const VERBS: Readonly<Record<Happening, string>> = {
  added: 'is added',
  dropped: 'is dropped',
  edited: 'is changed',
  moved: 'is moved',
  joins: 'now comes before it',
  leaves: 'no longer comes before it',
};

const hasEffect = ({ run }: Version, piece: Expr, effect: Effect): boolean =>
  containsNode(
    piece,
    (node) =>
      pieceAround(node) === piece &&
      [...(run.facts.calleesOf(node)?.rows ?? [])].some(({ model }) => model.effects?.includes(effect)),
  );

function functionAround(piece: Expr): string | undefined {
  for (let at: Expr | undefined = piece; at; at = at.parent)
    if (at.kind === 'assign' && at.value.kind === 'function' && at.target.kind === 'name') return at.target.name;
  return undefined;
}

export function wordsFor(
  version: Version,
  piece: Expr,
  happening: Happening,
  { state }: Way,
  restricts: boolean,
): Words {
  const said = (kind: CauseKind, what: string): Words => ({ kind, message: `${what} ${VERBS[happening]}` });
  if (hasEffect(version, piece, 'seeds'))
    return said(
      'seed',
      state === 'option' ? 'a choice of random numbers' : happening === 'edited' ? 'the seed' : 'a seed',
    );
  if (state === 'draw')
    return said(
      'draw',
      hasEffect(version, piece, 'random') ? 'an earlier random draw' : 'a step behind an earlier random draw',
    );
  if (state === 'option' && hasEffect(version, piece, 'configures')) return said('option', 'an option');
  if (restricts) return said('restriction', 'a restriction');
  if (isHeader(piece)) return said('condition', piece.kind === 'for' ? 'a loop' : 'a condition');
  if (piece.kind === 'assign' && piece.value.kind === 'function')
    return said('step', `the function \`${nameSetBy(piece)}\``);
  const name = nameSetBy(piece);
  if (name !== undefined && happening === 'edited') {
    const isConstant = piece.kind === 'assign' && piece.value.kind === 'literal';
    return { kind: 'variable', message: `\`${name}\` ${isConstant ? 'has another value' : 'is computed otherwise'}` };
  }
  if (name !== undefined) return said('variable', `a step that sets \`${name}\``);
  const [callee, home] = [
    piece.kind === 'call' && piece.form === 'call' ? calleeName(piece) : undefined,
    functionAround(piece),
  ];
  return said(
    'step',
    `${callee === undefined ? 'a step' : `a call of \`${callee}\``}${home === undefined ? '' : ` in \`${home}\``}`,
  );
}

/** By formal where the function is known, and else by name or position. */
function argumentsOf({ making }: Result, call: CallExpr): Map<string, Expr[]> {
  const { named } = matchArguments(making?.row?.signature.names ?? ['...'], call.args);
  const formals = new Map([...named].map(([formal, arg]) => [arg, formal]));
  const given = call.args.filter(({ value }) => value && value !== call.pipe?.input);
  const groups = groupBy(given, (arg) =>
    isCallTo(arg.value, '~') && !arg.name ? (formals.get(arg) ?? 'formula') : (formals.get(arg) ?? arg.name ?? ''),
  );
  return new Map([...groups].map(([name, args]) => [name, args.flatMap(({ value }) => value ?? [])]));
}

function partNamed(formal: string, kind: Result['kind']): [CauseKind, string] {
  if (ESTIMATOR_FORMALS.formula.test(formal)) return ['formula', 'the formula'];
  if (ESTIMATOR_FORMALS.weights.test(formal)) return ['weights', 'the weights'];
  if (ESTIMATOR_FORMALS.cluster.test(formal)) return ['clusters', 'the clusters'];
  if (kind === 'model' && formal === 'subset') return ['restriction', 'the restriction `subset`'];
  return ['argument', formal === '' ? 'what it is given' : formal === 'data' ? 'the data' : `\`${formal}\``];
}

const listed = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join();

/** For an edit within the call that makes the result. */
export function wordsForCall(
  [old, before]: readonly [Version, Result],
  [current, after]: readonly [Version, Result],
  piece: Expr,
): Words | undefined {
  const [a, b] = [before.node, after.node];
  if (a.kind !== 'call' || b.kind !== 'call' || a.form !== 'call' || b.form !== 'call' || pieceAround(b) !== piece)
    return undefined;
  if (calleeName(a) !== calleeName(b))
    return { kind: 'argument', message: `it is made by \`${calleeName(b)}\` instead of \`${calleeName(a)}\`` };
  const [was, now] = [argumentsOf(before, a), argumentsOf(after, b)];
  const keyOf = (version: Version, code: readonly Expr[] = []): string =>
    code.map((one) => syntaxKeyOf(one, { isHole: ({ name }) => version.isOwnVariable(name) }).text).join();
  const differing = [...new Set([...now.keys(), ...was.keys()])].filter(
    (name) => keyOf(old, was.get(name)) !== keyOf(current, now.get(name)),
  );
  const byVerb = groupBy(differing, (name) => (was.has(name) ? (now.has(name) ? 'changed' : 'dropped') : 'added'));
  const clauses = [...byVerb].map(([verb, names]) => {
    const parts = names.map((name) => partNamed(name, after.kind)[1]);
    return `${listed(parts)} ${parts.length > 1 || /^the \w+s$/.test(parts.join()) ? 'are' : 'is'} ${verb}`;
  });
  return differing[0] === undefined
    ? undefined
    : { kind: partNamed(differing[0], after.kind)[0], message: clauses.join('; ') };
}
