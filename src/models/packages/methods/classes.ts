/** S4, reference and R6 classes. Their methods are functions that unknown code may call. */
import { ANY_FUNCTION, object, scalar, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { definePackage } from '../../model.js';
import { CLASS_TEST } from '../../shared/class-tests.js';

const DEFINES = ['scope', 'invisible'] as const;

/** Only the formal classes of Matrix, SparseM and sp are told; to a basic class, `as` may leave its argument as it is. */
function convert(call: Call): Shape {
  const isFormal = /^(?:\w+Matrix|matrix\.(?:diag\.)?(?:csr|csc|coo)|Spatial\w*)$/.test(call.string('Class') ?? '');
  return isFormal ? object() : call.unknown();
}

export default definePackage({
  rows: {
    hasArg: { signature: 'name:quoted+presence', intrinsic: 'hasArg' },
    is: { signature: 'object:shape, class2', test: CLASS_TEST },
    setClass: { signature: 'Class, ...', result: ANY_FUNCTION, effects: DEFINES },
    setRefClass: { signature: 'Class, ...', effects: DEFINES },
    setGeneric: {
      signature: 'name, def, ...',
      result(call): Shape {
        const name = call.string('name');
        if (name !== undefined && call.has('def')) call.define(name, ANY_FUNCTION);
        return scalar('string');
      },
      effects: [...DEFINES, 'prints'],
    },
    setMethod: { signature: 'f, signature, definition, ...', result: scalar('string'), effects: DEFINES },
    setValidity: { signature: 'Class, method, where', result: object(), effects: DEFINES },
    validObject: { signature: 'object, test:flag, complete:flag', effects: ['throws', 'invisible'] },
    isVirtualClass: { signature: 'Class, ...', result: scalar('bool') },
    as: { signature: 'object, Class, strict:flag, ext', result: convert },
    new: {
      signature: 'Class, ...',
      result: (call) =>
        /^(?:numeric|character|logical|integer|list|matrix|environment|data\.frame|function|)$/.test(
          call.string('Class') ?? '',
        )
          ? call.unknown()
          : object(),
    },
  },
});
