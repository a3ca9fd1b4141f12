/** Contingency tables. */
import {
  addCounts,
  ANY_COUNT,
  atLeast,
  exactCount,
  exactly,
  type Interval,
  isKind,
  join,
  lengthOf,
  mapFields,
  mapOptions,
  matrix,
  type Names,
  NULL,
  ONE,
  scalar,
  type Shape,
  UNREACHABLE,
  vector,
  ZERO,
} from '../../../lattice/index.js';
import { isCallTo, nameOrString, sourceText } from '../../flowr/walk.js';
import type { Arg, Call } from '../call.js';
import type { Rows } from '../model.js';
import { storedElement } from '../shared/coerce.js';
import { withFields } from '../shared/columns.js';
import { isPlain } from '../shared/items.js';
import { makeUniqueNames } from '../shared/names.js';
import { allKnown } from '../shared/text.js';
import { followsPlainRules } from './failures.js';
import { isTable } from './frame-layout.js';
import { plainFrame } from './frames.js';
import { factorCount, formulaSides, summands } from './groups.js';
import { formulaOf, readVariables } from '../dialects/formula/formula.js';

function countsOfRank(rank: Interval, classes: Names): Shape {
  const count = exactCount(rank);
  const cells = matrix('number', count ? new Array<Interval>(count).fill(ANY_COUNT) : null, { classes });
  return join(rank[0] <= 1 ? vector('number', ANY_COUNT, { classes }) : UNREACHABLE, rank[1] > 1 ? cells : UNREACHABLE);
}

function table(call: Call): Shape {
  const [first] = call.dots;
  return countsOfRank(first && call.dots.length === 1 ? factorCount(first.shape) : exactly(call.dots.length), [
    'table',
  ]);
}

function xtabs(call: Call): Shape {
  if (call.flag('sparse', false) !== false) return call.unknown();
  const sides = formulaSides(call, call.shape('formula'));
  const formula = formulaOf(call, call.shape('formula'));
  if (formula) readVariables(call, formula, call.arg('data')?.shape, true);
  const terms = sides && summands(sides.right);
  const known = terms?.every((term) => nameOrString(term) !== '.' && !isCallTo(term, '-'))
    ? new Set(terms.map(sourceText)).size
    : undefined;
  const extra =
    sides?.left && sides.left.kind !== 'name' ? (isCallTo(sides.left, 'cbind') ? ONE : ([0, 1] as const)) : ZERO;
  return countsOfRank(known ? addCounts(exactly(known), extra) : atLeast(1), ['xtabs', 'table']);
}

/** The names that `as.data.frame` gives to the margins of a `table(...)` written in place; no shape records them. */
export function tableMargins(arg: Arg | undefined, call?: Call): Names | undefined {
  let expr = arg?.code?.expr;
  while (isCallTo(expr, 'prop.table', 'proportions', 'round') && !expr.args[0]?.name) expr = expr.args[0]?.value;
  if (!arg || !isCallTo(expr, 'table') || expr.pipe) return undefined;
  const factors = expr.args.filter(({ name }) => name !== 'useNA' && name !== 'exclude');
  const rank = arg.shape.kind === 'matrix' ? arg.shape.dims?.length : 1;
  if (factors.length !== rank || factors.some(({ name }) => name === 'dnn' || name === 'deparse.level'))
    return undefined;
  const names = factors.map(({ name, value }, i) => {
    // A lone argument may be a table of one column, which brings its own name.
    const atomic =
      factors.length > 1 ||
      isCallTo(value, '$', '[[', 'factor', 'cut') ||
      (value?.kind === 'name' && isKind(call?.lookup(value.name, arg.code?.scope) ?? NULL, 'vector'));
    return !atomic ? undefined : (name ?? (value?.kind === 'name' ? value.name : `Var${i + 1}`));
  });
  const known = allKnown(names);
  return known && makeUniqueNames(known);
}

function proportions(call: Call): Shape {
  const source = call.shape('x');
  if (source.kind === 'vector')
    return vector('number', source.length, { names: source.names, classes: source.classes });
  if (source.kind === 'dataset')
    return plainFrame(
      withFields(
        source,
        mapFields(source.fields, () => vector('number')),
      ),
    );
  return source.kind === 'matrix' ? { ...source, element: 'number' } : call.unknown();
}

function margins(call: Call): Shape {
  if (!call.has('margin')) return scalar('number');
  return mapOptions(countsOfRank(lengthOf(call.shape('margin')), []), (counts) => ({ ...counts, classes: undefined }));
}

export const tableRows: Rows = {
  table: { signature: '..., exclude, useNA:flag, dnn, deparse.level:flag', result: table, wholeUnions: true },
  'prop.table proportions': { signature: 'x, margin', result: proportions, strict: true },
  'margin.table marginSums': { signature: 'x, margin', result: margins, strict: true },
  'as.table': {
    signature: 'x, ...',
    result: (call) =>
      mapOptions(call.shape('x'), (source) => {
        if (source.kind === 'vector')
          return vector(storedElement(source.element), source.length, {
            classes: isTable(source) ? source.classes : isPlain(source) ? ['table'] : undefined,
          });
        if (source.kind !== 'matrix' || !followsPlainRules(source)) return call.unknown();
        return isTable(source)
          ? source
          : matrix(source.element, source.dims ?? null, { classes: isPlain(source) ? ['table'] : undefined });
      }),
  },
};

export const crossTableRows: Rows = {
  xtabs: {
    signature:
      'formula, data:data, subset:masked, sparse:flag, na.action, na.rm:flag, addNA:flag, exclude, drop.unused.levels:flag',
    result: xtabs,
    step: { kind: 'data-aggregate', anyObject: true, params: { formula: 'formula', subset: 'subset' } },
  },
  ftable: { signature: '...:lazy', result: matrix('number', undefined, { classes: ['ftable'] }) },
  addmargins: {
    signature: 'A, margin, FUN:callee, quiet:flag',
    result: (call) =>
      mapOptions(call.shape('A'), (source) =>
        source.kind === 'matrix'
          ? matrix('number', source.dims?.map(([min]) => atLeast(min)) ?? null, { classes: undefined })
          : vector('number', ANY_COUNT, { classes: undefined }),
      ),
    strict: true,
  },
};
