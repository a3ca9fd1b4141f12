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
import type { FindingRule } from '../finding-rules.js';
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
function plainTypeOf(column: Shape): 'text' | 'numbers' | undefined {
  if (column.kind !== 'vector') return undefined;
  if (column.element === 'factor') return 'text';
  if (column.classes?.length !== 0) return undefined;
  return column.element === 'string' ? 'text' : column.element === 'number' ? 'numbers' : undefined;
}

/** Two columns that are matched without conversion. */
export function areComparable(left: Table, leftName: string, right: Table, rightName: string): UnmetDemand | undefined {
  const [a, b] = [fieldShape(left.shape.fields, leftName), fieldShape(right.shape.fields, rightName)].map(plainTypeOf);
  if (!a || !b || a === b) return undefined;
  const message = `the key \`${leftName}\` holds ${a} in the first table, and \`${rightName}\` holds ${b} in the second`;
  return new UnmetDemand('incompatible-types', message, { subject: right.arg });
}

/** For a demand that one dialect makes beyond those of the operation. */
export function insistOn(unmet: UnmetDemand | undefined): void {
  if (unmet) throw unmet;
}
