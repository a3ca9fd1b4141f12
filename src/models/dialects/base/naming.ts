/** Setting names and dimensions. */
import {
  addUnknownFields,
  ANY_COLUMN,
  ANY_COUNT,
  anyField,
  ATOMIC,
  exactCount,
  exactFields,
  exactly,
  exactNames,
  type Fields,
  forgetNames,
  type Interval,
  isClosed,
  join,
  lengthOf,
  listWith,
  mapOptions,
  type Names,
  NULL,
  type Shape,
  unknown,
  withOtherNames,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { renamedMembers, telling } from '../../operations/members.js';
import { placeColumns } from '../../operations/pick-columns.js';
import { argument, type Traced } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';
import { withFieldNames } from '../../shared/columns.js';
import { cellsOf, itemsOf } from '../../shared/items.js';
import { tableArgument } from './dialect.js';
import { arrayOf, dimnamesOf, isBareMatrix, labelsOf, UNNAMED_MARGINS } from './matrices.js';
import { withMembers } from './write-list.js';

/** What further columns are called after a table was given one name, which suggests that there are none. */
export const LEFT_UNNAMED: Names = ['NA', ''];

/** Fields under new names. Too few names leave the other members named NA. */
function renamed(fields: Fields, count: Interval, labels: Names | undefined): Fields {
  if (labels?.length === 0) return fields.exact ? withFieldNames(fields, []) : forgetNames(fields);
  if (!labels) return forgetNames(fields);
  if (fields.exact && labels.length === fields.entries.length) return withFieldNames(fields, labels);
  const item = anyField(fields);
  const given = exactFields(
    labels.map((name, i) => ({ name, shape: (fields.exact ? fields.entries[i]?.shape : undefined) ?? item })),
  );
  return labels.length >= count[1] ? given : addUnknownFields(given, item);
}

export function withNames(target: Shape, value: Shape): Shape {
  const labels = labelsOf(value);
  return mapOptions(target, (option) => {
    switch (option.kind) {
      case 'vector':
        return {
          ...option,
          margins: undefined,
          names: value.kind === 'null' || labels?.length === exactCount(option.length) ? labels : undefined,
        };
      case 'list':
        return listWith(renamed(option.fields, option.length, labels), option.length);
      case 'dataset': {
        const named = renamed(option.fields, lengthOf(option), labels?.length ? labels : undefined);
        // Columns of any type are what tells `d[rows, ]` that there are several.
        const several = named.entries.length === 0 && lengthOf(option)[0] > 1;
        const fields = several
          ? addUnknownFields(named, ANY_COLUMN)
          : labels?.length === 1 && !isClosed(named)
            ? withOtherNames(named, LEFT_UNNAMED)
            : named;
        return { ...option, fields, groups: option.groups?.length === 0 ? [] : undefined };
      }
      case 'model':
      case 'object':
        return withMembers(option, renamed(option.fields, ANY_COUNT, labels));
      case 'matrix':
        return { ...option, classes: isClassless(option) ? undefined : option.classes };
      default:
        return option;
    }
  });
}

export const withoutNames = (shape: Shape): Shape =>
  mapOptions(shape, (option) =>
    option.kind === 'matrix'
      ? { ...option, rowNames: [], columnNames: [], margins: undefined }
      : withNames(option, NULL),
  );

export function withAxisNames(target: Shape, axis: number, value: Shape): Shape {
  return mapOptions(target, (option) => {
    if (option.kind === 'dataset') return axis === 0 ? option : withNames(option, value);
    if (option.kind === 'vector') return value.kind === 'null' ? option : { ...option, names: undefined };
    if (option.kind !== 'matrix') return option;
    const labels = labelsOf(value);
    const dims = labels?.length
      ? option.dims?.map((extent, i) => (i === axis ? exactly(labels.length) : extent))
      : option.dims;
    const margins = isBareMatrix(option) && isClassless(option) ? UNNAMED_MARGINS : option.margins;
    return { ...option, dims, margins, [axis === 0 ? 'rowNames' : 'columnNames']: labels };
  });
}

export function withDimnames(target: Shape, value: Shape): Shape {
  return mapOptions(target, (option) => {
    if (option.kind === 'matrix')
      return { ...option, ...dimnamesOf(value), ...(!isClassless(option) && { margins: undefined }) };
    if (option.kind === 'dataset') return withNames(option, itemsOf(value)?.[1] ?? ATOMIC);
    return option.kind === 'vector' ? { ...option, names: undefined, margins: undefined } : option;
  });
}

export function withDim(target: Shape, value: Shape): Shape {
  return mapOptions(target, (option) => {
    if (option.kind !== 'vector' && option.kind !== 'matrix' && option.kind !== 'list')
      return unknown('an object given dimensions');
    const element = option.kind === 'list' ? 'mixed' : option.element;
    const details = { rowNames: [], columnNames: [], classes: option.kind === 'list' ? [] : option.classes };
    if (value.kind !== 'null') return arrayOf(element, value, details);
    return option.kind === 'matrix' ? cellsOf(option) : join(option, withoutNames(option));
  });
}

/** The value in a formal has become `result` by new names. If it is a table, each column has kept its place. */
export function renamedByPosition(call: Call, formal: string, result: Shape): Traced | Shape {
  if (call.shape(formal).kind === 'list')
    return telling(call, result, () => renamedMembers(argument(call, formal), result));
  const table = tableArgument(call, formal);
  if (!table || result.kind !== 'dataset') return result;
  return placeColumns(call, { table, result, origins: () => exactNames(table.shape.fields), renames: true });
}
