/** What the functions that work group by group share. */
import {
  ANY_COUNT,
  atLeast,
  columnOf,
  constants,
  type Dependence,
  distinctOf,
  exactCount,
  hasField,
  type Interval,
  isKind,
  join,
  lengthOf,
  type List,
  listWith,
  mapOptions,
  marked,
  matrix,
  type Names,
  ONE,
  PRIVATE,
  type Shape,
  unknown,
  UNREACHABLE,
  valuesOf,
  vector,
  withOtherNames,
  withoutNull,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { rowCountOf } from '../../shared/columns.js';
import { boundAt, cellText, sortedValues, spellsPlainly } from '../../shared/distinct.js';
import { assumeAtomic, partOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';
import { fieldsFrom } from '../../shared/unique-columns.js';

export const summarise = (call: Call, group: Shape, from?: Dependence): Shape =>
  call.repeatedly(() => call.invoke(call.shape('FUN'), [{ shape: group, from }, ...call.dots]));

/** Of NULL there is no group. */
export const groupOf = (column: Shape): Shape =>
  mapOptions(assumeAtomic(column.kind === 'union' ? withoutNull(column) : column), (option) =>
    option.kind === 'vector' ? partOf(option, atLeast(1)) : unknown('a group of rows'),
  );

/** How many factors an index holds. */
export function factorCount(index: Shape): Interval {
  const shape = assumeAtomic(index);
  return isKind(shape, 'vector', 'matrix', 'null')
    ? ONE
    : isKind(shape, 'list', 'dataset')
      ? lengthOf(shape)
      : atLeast(1);
}

/** An array of counts. `margins` has one name for each dimension. */
export function countsOfRank(rank: Interval, classes: Names | undefined, margins?: Names): Shape {
  const count = exactCount(rank);
  const details = { classes, margins: margins?.length === count ? margins : undefined };
  const cells = matrix('number', count ? new Array<Interval>(count).fill(ANY_COUNT) : null, details);
  return join(rank[0] <= 1 ? vector('number', ANY_COUNT, details) : UNREACHABLE, rank[1] > 1 ? cells : UNREACHABLE);
}

/** Whether its bounds show that it may be empty. The counts of no rows lose their margins when they are listed. */
export function mayCountNothing(source: Shape): boolean {
  const [least, most] = rowCountOf(source);
  return least === 0 && most < Infinity;
}

/** Whether `table()` may find no level in it, as in a column that is all NA. */
export function mayHaveNoLevel(source: Shape): boolean {
  if (valuesOf(source)?.length || (source.kind === 'vector' && source.levels?.length)) return false;
  const own = distinctOf(source);
  if (rowCountOf(source)[0] === 0 || own?.values.every((value) => value === null)) return true;
  return !own || own.occur === 'some';
}

/** The one factor of `split`: a vector, or the column in `~ g`. */
function splitFactor(call: Call, source: Shape): Shape | undefined {
  const groups = call.shape('f');
  if (groups.kind !== 'formula') return groups;
  const formula = call.codeOf(groups)?.expr;
  const term = isCallTo(formula, '~') && formula.args.length === 1 ? formula.args[0]?.value : undefined;
  const isColumn = term?.kind === 'name' && source.kind === 'dataset' && hasField(source.fields, term.name);
  return isColumn ? columnOf(source, term.name) : undefined;
}

/** The pieces of `split`, under the names of the levels. Those are data, so they are marked unless the code spells them. */
export function namedGroups(call: Call, source: Shape, pieces: List): List {
  const factor = splitFactor(call, source);
  // data.table's method has an order of its own.
  const isPlain = isKind(source, 'vector', 'list') || (source.kind === 'dataset' && source.flavor !== undefined);
  if (factor?.kind !== 'vector' || !spellsPlainly(factor) || !isPlain || call.dots.length > 0) return pieces;
  const bound = boundAt(factor, factor.length);
  if (!bound) return pieces;
  const levels = factor.element === 'factor' && call.flag('drop', false) === false ? factor.levels : undefined;
  const ordered = levels ?? (bound.occur === 'some' ? undefined : sortedValues(factor, bound, 'locale'));
  const names = allKnown(
    (ordered ?? bound.values).flatMap((value) => (value === null ? [] : [cellText(value) ?? undefined])),
  );
  // A factor of no values has no levels, and "NA" may be taken for a missing one.
  if (!names?.length || names.includes('') || names.includes('NA')) return pieces;
  if (!levels && bound.occur === 'some') return { ...pieces, fields: withOtherNames(pieces.fields, [...names, 'NaN']) };
  const entries = names.map((name) => ({ name, shape: pieces.fields.rest }));
  const named = listWith(
    fieldsFrom(entries, ordered !== undefined && !(source.kind === 'dataset' && source.flavor === 'data.table')),
  );
  if (bound.shown) return named;
  call.workspace.privateValues.adopt(constants(names));
  return marked(named, PRIVATE.names);
}
