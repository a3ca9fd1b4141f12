/** `setNames`. */
import { withNames } from '../../dialects/base/naming.js';
import { RENAME_STEP } from '../../dialects/base/steps.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    setNames: {
      signature: 'object, nm',
      result: (call) => withNames(call.shape('object', call.shape('nm')), call.shape('nm')),
      wholeUnions: true,
      strict: true,
      step: { ...RENAME_STEP, params: { columns: 'nm' } },
    },
  },
});
