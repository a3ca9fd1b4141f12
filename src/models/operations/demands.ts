/** What operations need of their arguments. Each function gives the demand if it is unmet in every run. */
import {
  exactCount,
  type Fields,
  fieldShape,
  hasField,
  type Interval,
  listedNames,
  type Names,
  setFields,
  type Shape,
} from '../../../lattice/index.js';
import type { Arg, Call, FindingDetails } from '../call.js';
import type { FindingRule } from '../generated/finding-rules.js';
import type { Refusal } from '../model.js';
import { missingColumn } from '../shared/columns.js';
import type { Table } from './traced.js';

/** Thrown, since it ends the call from any depth of its decoding. `meetingDemands` makes a finding of it. */
export class UnmetDemand extends Error {
  constructor(
    readonly rule: FindingRule,
    message: string,
    readonly details: FindingDetails = {},
  ) {
    super(message);
  }
}

export class MissingColumn extends UnmetDemand {
  constructor(name: string, fields: Fields, subject?: Arg) {
    super('undefined-column', `column \`${name}\` does not exist`, { name, available: listedNames(fields), subject });
  }
}

const IS_FUNCTION_NAME = /^[\w.]+$/;

export function meetingDemands(call: Call, body: () => Shape): Shape {
  try {
    return body();
  } catch (error) {
    if (!(error instanceof UnmetDemand)) throw error;
    const saysWhere = error instanceof MissingColumn && IS_FUNCTION_NAME.test(call.name);
    const where = saysWhere ? ` in the data given to \`${call.name}()\`` : '';
    return call.fail(error.rule, error.message + where, error.details);
  }
}

export function hasColumns({ shape, arg }: Table, names: Names | undefined): UnmetDemand | undefined {
  const name = names && missingColumn(shape, names);
  return name === undefined ? undefined : new MissingColumn(name, shape.fields, arg);
}

/** The fields, given that a call which needs these columns has completed. */
export function requireColumns(fields: Fields, names: Names, subject?: Arg): Fields {
  const learnt = names.flatMap((name) => {
    const present = hasField(fields, name);
    if (present === false) throw new MissingColumn(name, fields, subject);
    return present ? [] : { name, shape: fieldShape(fields, name) };
  });
  return setFields(fields, learnt);
}

/** Only a single value is recycled. */
export function fillsRows(size: Interval | undefined, rows: Interval): UnmetDemand | undefined {
  const [values, needed] = [size && exactCount(size), exactCount(rows)];
  if (!values || !needed || values === 1 || values === needed) return undefined;
  return new UnmetDemand(
    'replacement-length',
    `a new column has ${values} values, but must have 1 or ${needed}, one per row`,
  );
}

/** A class may bring its own conversions, and a logical vector may hold only NA. */
export function plainTypeOf(value: Shape): 'text' | 'numbers' | 'dates' | 'TRUE or FALSE' | undefined {
  if (value.kind !== 'vector') return undefined;
  if (value.element === 'factor') return 'text';
  if (value.element === 'date') return ['Date', 'POSIXct'].includes(value.classes?.[0] ?? '') ? 'dates' : undefined;
  if (value.classes?.length !== 0) return undefined;
  if (value.element === 'bool') return value.values && 'TRUE or FALSE';
  return value.element === 'string' ? 'text' : value.element === 'number' ? 'numbers' : undefined;
}

/** A value that goes into one vector with others. */
export interface Ingoing {
  /** What a message calls it. */
  readonly label: string;
  readonly shape: Shape;
  readonly arg?: Arg;
}

/** Values that are combined or matched without conversion, but for that of logicals to numbers. */
export function haveOneType(values: readonly Ingoing[], purpose: string): UnmetDemand | undefined {
  const typed = values.flatMap((value) => {
    const type = plainTypeOf(value.shape);
    return type ? { ...value, type, family: type === 'TRUE or FALSE' ? 'numbers' : type } : [];
  });
  const [first] = typed;
  const other = typed.find(({ family }) => family !== first?.family);
  if (!first || !other) return undefined;
  const message = `${first.label} holds ${first.type} and ${other.label} holds ${other.type}, which cannot be ${purpose}`;
  return new UnmetDemand('incompatible-types', message, { subject: other.arg });
}

/** Two columns that are matched without conversion. */
export function areComparable(left: Table, leftName: string, right: Table, rightName: string): UnmetDemand | undefined {
  const key = ({ shape, arg }: Table, name: string, side: string): Ingoing => ({
    label: `\`${name}\` of the ${side} table`,
    shape: fieldShape(shape.fields, name),
    arg,
  });
  return haveOneType([key(left, leftName, 'first'), key(right, rightName, 'second')], 'matched as keys');
}

/** The names that a result is sure to have. */
export function areDistinct(names: Names, remedy: string): UnmetDemand | undefined {
  const seen = new Set<string>();
  const twice = names.find((name) => name !== '' && (seen.has(name) || !seen.add(name)));
  return twice === undefined
    ? undefined
    : new UnmetDemand('name-taken', `the result would have two columns \`${twice}\`; ${remedy}`);
}

/** For a demand that one dialect makes beyond those of the operation. */
export function insistOn(unmet: Refusal | undefined): void {
  if (unmet) throw unmet instanceof UnmetDemand ? unmet : new UnmetDemand(unmet.rule, unmet.message, unmet.details);
}
