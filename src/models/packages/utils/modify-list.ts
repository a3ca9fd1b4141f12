/** `modifyList`. */
import {
  unknown,
  datasetWith,
  fieldShape,
  foldFields,
  hasField,
  listWith,
  loosen,
  mayBeKind,
  NULL,
  removeUnknownFields,
  setUnknownFields,
  type Shape,
  UNKNOWN_MEMBER,
} from '../../../../lattice/index.js';
import { assignMember } from '../../dialects/base/write-list.js';
import { definePackage } from '../../model.js';
import { withFields } from '../../shared/columns.js';

function modifyList(base: Shape, changes: Shape, keepNull: boolean | undefined): Shape {
  if (base.kind !== 'list' && base.kind !== 'dataset')
    return base.kind === 'unknown' ? base : unknown('a modified object');
  if (changes.kind !== 'list' || !changes.fields.exact || keepNull !== false) {
    const fields = removeUnknownFields(setUnknownFields(base.fields, UNKNOWN_MEMBER));
    return base.kind === 'list' ? listWith(fields) : withFields(base, fields);
  }
  const fields = foldFields(loosen(changes.fields).entries, base.fields, (sofar, { name, shape }) => {
    const old = hasField(sofar, name) === false ? NULL : fieldShape(sofar, name);
    const nested = [old, shape].every((side) => mayBeKind(side, 'list', 'dataset', 'model', 'object'));
    if (!nested) return assignMember(sofar, name, shape);
    const merged = hasField(sofar, name) && old.kind === 'list' && shape.kind === 'list';
    return assignMember(sofar, name, merged ? modifyList(old, shape, false) : UNKNOWN_MEMBER);
  });
  return base.kind === 'list' ? listWith(fields) : datasetWith(fields, base);
}

export default definePackage({
  rows: {
    modifyList: {
      signature: 'x, *',
      result: (call) => modifyList(call.shape('x'), call.shape('val'), call.flag('keep.null', false)),
      strict: true,
    },
  },
});
