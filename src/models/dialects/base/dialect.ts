/** Base R's dialect. It keeps a table's classes, and knows no groups. */
import {
  ANY_DATASET,
  asColumn,
  type Dataset,
  type Fields,
  hasField,
  isClosed,
  setUnknownFields,
  type Shape,
} from '../../../../lattice/index.js';
import type { Arg, Call, Code } from '../../call.js';
import type { Model } from '../../model.js';
import type { Dialect } from '../../operations/dialect.js';
import { compound, type CompoundTraits } from '../../operations/operation.js';
import { computed, given, type Table, type Traced } from '../../operations/traced.js';
import { withColumn, withColumns, withFields, withRows } from '../../shared/columns.js';

export function ungroupedIfLost(data: Dataset): Dataset {
  return data.groups?.some((name) => !hasField(data.fields, name)) ? { ...data, groups: undefined } : data;
}

const holding = (fields: Fields): Dataset => withFields(ANY_DATASET, fields);

export const BASE_R: Dialect = {
  rebuilt: (data, fields, rows) => ungroupedIfLost(withFields(rows ? withRows(data, rows) : data, fields)),
  withColumn: (fields, name, value) =>
    name === undefined ? setUnknownFields(fields, asColumn(value)) : withColumn(holding(fields), name, value).fields,
  withColumns: (fields, added) =>
    withColumns(holding(isClosed(added) ? fields : setUnknownFields(fields, added.rest)), added.entries).fields,
  groupsOf: () => [],
};

/** The argument of a formal, where it is surely a table. */
export function tableArgument(call: Call, formal: string): Table | undefined {
  const shape = call.shape(formal);
  return shape.kind === 'dataset' ? given(call, call.arg(formal), shape) : undefined;
}

/** The value of code among the columns of `data`. */
export const computedAmong = (call: Call, data: Traced, code: Code): Traced =>
  computed(call, data, [], () => call.evaluate(code, { data: data.shape }));

/** The same for a masked argument, which has no code if `do.call` passes it. */
export const maskedArgument = (call: Call, data: Traced, arg: Arg): Traced =>
  arg.code ? computedAmong(call, data, arg.code) : given(call, arg, arg.shape);

/** A row for a generic that is an operation on a table, and gives a bare shape for other values. */
export const onTableOr = (
  traits: CompoundTraits,
  ofTable: (call: Call, table: Table) => Traced,
  ofOther: (call: Call) => Traced | Shape,
): Model => {
  const [subject = ''] = traits.signature.split(/[:,]/);
  return compound(traits, (call) => {
    const table = tableArgument(call, subject);
    return table ? ofTable(call, table) : ofOther(call);
  });
};
