import { type Dataset, mapFields, mapOptions, type Shape } from '../../../lattice/index.js';

/** Applies `change` to the tables in a shape; `several` is true for one that stands for many members of a list. */
export function mapTables(shape: Shape, change: (table: Dataset, several: boolean) => Shape, several = false): Shape {
  if (shape.kind === 'dataset') return change(shape, several);
  if (shape.kind === 'union') return mapOptions(shape, (option) => mapTables(option, change, several));
  if ((shape.kind !== 'list' && shape.kind !== 'object') || shape.fields.depth < 2) return shape;
  const fields = mapFields(shape.fields, (member, name) => mapTables(member, change, several || name === undefined));
  return fields === shape.fields ? shape : { ...shape, fields };
}
