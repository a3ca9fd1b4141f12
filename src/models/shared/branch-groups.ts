import { setField, type Shape, unknown, vector } from '../../../lattice/index.js';

/** A table with the column by which targets cuts it into dynamic branches. */
export const withBranchGroups = (value: Shape): Shape =>
  value.kind === 'dataset'
    ? { ...value, fields: setField(value.fields, 'tar_group', vector('number')), groups: undefined, classes: undefined }
    : value.kind === 'unknown'
      ? value
      : unknown('what is cut into groups is not known to be a table');
