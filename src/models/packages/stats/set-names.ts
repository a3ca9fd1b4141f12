/** `setNames`. */
import { renamedByPosition, withNames } from '../../dialects/base/naming.js';
import { RENAME_STEP } from '../../dialects/base/steps.js';
import { definePackage } from '../../model.js';
import { compound } from '../../operations/operation.js';

export default definePackage({
  rows: {
    setNames: compound(
      { signature: 'object, nm', wholeUnions: true, strict: true, step: { ...RENAME_STEP, params: { columns: 'nm' } } },
      (call) => renamedByPosition(call, 'object', withNames(call.shape('object', call.shape('nm')), call.shape('nm'))),
    ),
  },
});
