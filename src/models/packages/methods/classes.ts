/** S4 and reference classes. */
import { list, object, orNull, scalar, type Shape, vector } from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import { definePackage, type TypeTest } from '../../model.js';
import { CLASS_TEST } from '../../shared/class-tests.js';

const DEFINES = ['scope', 'invisible'] as const;

/** Only the formal classes of Matrix, SparseM and sp are told; to a basic class, `as` may leave its argument as it is. */
function convert(call: Call): Shape {
  const isFormal = /^(?:\w+Matrix|matrix\.(?:diag\.)?(?:csr|csc|coo)|Spatial\w*)$/.test(call.string('Class') ?? '');
  return isFormal ? object() : call.unknown();
}

const argumentList = (call: Call): Shape => list(call.dots.map(({ name = '', shape }) => ({ name, shape })));

const values = (call: Call, ...formals: string[]): Arg[] => formals.map((formal) => ({ shape: call.shape(formal) }));

/** Without a class to test for, it lists those that the object has. */
const IS: TypeTest = {
  ...CLASS_TEST,
  instead: (call) => (call.has('class2') ? CLASS_TEST.instead?.(call) : vector('string')),
};

export default definePackage({
  rows: {
    hasArg: { signature: 'name:quoted+presence', intrinsic: 'hasArg' },
    is: { signature: 'object:shape, class2', test: IS },
    setClass: {
      signature: 'Class, *',
      intrinsic: 'setClass',
      effects: DEFINES,
    },
    setClassUnion: { signature: 'name, *', intrinsic: 'setClassUnion', effects: DEFINES },
    setValidity: { signature: 'Class, *', intrinsic: 'setValidity', effects: DEFINES },
    setRefClass: {
      signature: 'Class, fields, contains, methods, where, ...',
      intrinsic: 'setRefClass',
      effects: DEFINES,
    },
    '$.refObjectGenerator': { signature: 'x, name', intrinsic: 'generator member' },
    representation: { signature: '...', result: argumentList },
    prototype: {
      signature: '...',
      result: (call) => object(undefined, {}, { slots: argumentList(call) }),
      sharesArgument: true,
    },
    signature: { signature: '...:not-null', result: (call) => call.delegate('base::c', call.dots) },
    new: { signature: 'Class, ...:lazy', intrinsic: 'new' },
    initialize: { signature: '.Object, ...', intrinsic: 'initialize' },
    validObject: {
      signature: 'object, *',
      intrinsic: 'validObject',
      effects: ['throws', 'invisible'],
    },
    isVirtualClass: { signature: 'Class, where', intrinsic: 'isVirtualClass' },
    slot: {
      signature: 'object, name',
      result: (call) => call.delegate('base::@', values(call, 'object', 'name')),
      sharesArgument: true,
    },
    'slot<-': {
      signature: 'object, *',
      // Unchecked, it sets an attribute of any value.
      result: (call) =>
        call.flag('check', true) === true || call.shape('object').kind === 'object'
          ? call.delegate('base::@<-', values(call, 'object', 'name', 'value'))
          : call.unknown(),
      sharesArgument: true,
    },
    slotNames: { signature: 'x', result: orNull(vector('string')) },
    as: { signature: 'object, *', result: convert },

    setGeneric: {
      signature: 'name, *',
      intrinsic: 'setGeneric',
      effects: [...DEFINES, 'prints'],
    },
    setMethod: {
      signature: 'f, *',
      intrinsic: 'setMethod',
      effects: DEFINES,
    },
    setReplaceMethod: {
      signature: 'f, signature, definition, ..., where',
      intrinsic: 'setReplaceMethod',
      effects: DEFINES,
    },
    removeMethod: { signature: 'f, *', intrinsic: 'removeMethod', effects: ['scope'] },
    callNextMethod: { signature: '...:lazy', intrinsic: 'callNextMethod' },
    'isGeneric existsMethod hasMethod': { signature: 'f, ...', result: scalar('bool') },
  },
});
