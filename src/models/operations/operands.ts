/** What functions demand of the types and lengths of their arguments. A value of another class may bring a method. */
import { exactCount, lengthOf, type Shape } from '../../../lattice/index.js';
import type { Arg, Call } from '../call.js';
import type { Requirement } from '../model.js';
import { isCells, isClassless } from '../shared/cells.js';
import { words } from '../shared/text.js';
import { haveOneType, plainTypeOf, UnmetDemand } from './demands.js';

export type Sort = 'text' | 'a factor' | 'an ordered factor' | 'numbers' | 'dates' | 'a list' | 'NULL';

export const FACTORS: readonly Sort[] = ['a factor', 'an ordered factor'];

export function sortOf(value: Shape): Sort | undefined {
  if (value.kind === 'null') return 'NULL';
  if (value.kind === 'list') return value.length[0] > 0 ? 'a list' : undefined;
  if (!isCells(value)) return undefined;
  const [first] = value.classes ?? [];
  if (value.element === 'factor')
    return first === 'factor' ? 'a factor' : first === 'ordered' ? 'an ordered factor' : undefined;
  if (value.element === 'date') return first === 'Date' || first === 'POSIXct' ? 'dates' : undefined;
  if (!isClassless(value)) return undefined;
  return value.element === 'string' ? 'text' : value.element === 'number' ? 'numbers' : undefined;
}

/** `...` stands for those of the dots that have no name. */
export const argumentsIn = (call: Call, formals: string): Arg[] =>
  words(formals).flatMap((formal) => {
    if (formal === '...') return call.dots.filter(({ name, empty }) => !name && !empty);
    return call.arg(formal) ?? call.dots.find(({ name, empty }) => name === formal && !empty) ?? [];
  });

export const refuses =
  (formals: string, needed: string, sorts: readonly Sort[]): Requirement =>
  (call) => {
    for (const subject of argumentsIn(call, formals)) {
      const sort = sortOf(subject.shape);
      if (sort && sorts.includes(sort))
        return new UnmetDemand('incompatible-types', `\`${call.name}\` needs ${needed}, but is given ${sort}`, {
          subject,
        });
    }
    return undefined;
  };

export const needsNumbers = (formals: string, ...others: Sort[]): Requirement =>
  refuses(formals, 'numbers', ['text', ...FACTORS, ...others]);

/** A table without rows becomes a logical matrix, and so passes in some functions. */
export const needsNumericColumns =
  (formals: string, refused: readonly Sort[] = ['text', ...FACTORS, 'dates']): Requirement =>
  (call) => {
    for (const subject of argumentsIn(call, formals)) {
      const { shape } = subject;
      if (shape.kind !== 'dataset' || shape.classes?.some((name) => name !== 'spec_tbl_df')) continue;
      for (const column of shape.fields.entries) {
        const sort = column.optional ? undefined : sortOf(column.shape);
        if (!sort || !refused.includes(sort)) continue;
        const message = `\`${call.name}\` needs numbers, but the column \`${column.name}\` holds ${sort}`;
        if (shape.rows[0] > 0) return new UnmetDemand('incompatible-types', message, { subject });
        call.warn('incompatible-types', `${message}, so it fails unless the table is empty`, { subject });
        return undefined;
      }
    }
    return undefined;
  };

/** The number of values in a vector, if it is known and no class has a say in it. */
export function countIn(value: Shape): number | undefined {
  const isPlain = value.kind === 'vector' && (isClassless(value) || sortOf(value) !== undefined);
  return isPlain || value.kind === 'null' ? exactCount(lengthOf(value)) : undefined;
}

export function haveOneLength(call: Call, args: readonly Arg[]): UnmetDemand | undefined {
  const sized = args.filter(({ shape }) => countIn(shape) !== undefined);
  const counts = sized.map(({ shape }) => countIn(shape) ?? 0);
  if (new Set(counts).size < 2) return undefined;
  const subject = sized[counts.indexOf(counts.reduce((a, b) => Math.min(a, b)))];
  const message = `\`${call.name}\` needs vectors of one length, but gets lengths ${[...new Set(counts)].join(' and ')}`;
  return new UnmetDemand('non-conformable', message, { subject });
}

export const pairsUp =
  (formals: string): Requirement =>
  (call) =>
    haveOneLength(call, argumentsIn(call, formals));

/** The arguments go into one vector without conversion, unless a formal gives its type. */
export const combines =
  (formals: string, typeFormal = ''): Requirement =>
  (call) => {
    const values = words(formals).flatMap((formal) => {
      const arg = call.arg(formal);
      return arg ? { label: `\`${formal}\``, shape: arg.shape, arg } : [];
    });
    return call.has(typeFormal) ? undefined : haveOneType(values, 'combined');
  };

export const takesTest =
  (formal: string): Requirement =>
  (call) => {
    const type = plainTypeOf(call.shape(formal));
    return type && type !== 'TRUE or FALSE'
      ? new UnmetDemand(
          'invalid-condition',
          `\`${call.name}\` needs TRUE or FALSE in \`${formal}\`, but is given ${type}`,
        )
      : undefined;
  };

/** A function of tables, which has no method for bare vectors, matrices and lists. */
export const needsTable =
  (formal: string): Requirement =>
  (call) => {
    const value = call.shape(formal);
    const isBare = isCells(value)
      ? isClassless(value) || sortOf(value)
      : value.kind === 'list' || value.kind === 'null';
    if (!isBare) return undefined;
    const given = value.kind === 'null' ? 'NULL' : `a ${value.kind}`;
    return new UnmetDemand('incompatible-types', `\`${call.name}\` needs a data frame, but is given ${given}`);
  };
