/** S4 and reference classes. */
import { list, object, scalar, type Shape, vector } from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import { definePackage } from '../../model.js';
import { CLASS_TEST } from '../../shared/class-tests.js';

const DEFINES = ['scope', 'invisible'] as const;

/** Only the formal classes of Matrix, SparseM and sp are told; to a basic class, `as` may leave its argument as it is. */
function convert(call: Call): Shape {
  const isFormal = /^(?:\w+Matrix|matrix\.(?:diag\.)?(?:csr|csc|coo)|Spatial\w*)$/.test(call.string('Class') ?? '');
  return isFormal ? object() : call.unknown();
}

const argumentList = (call: Call): Shape => list(call.dots.map(({ name = '', shape }) => ({ name, shape })));

const values = (call: Call, ...formals: string[]): Arg[] => formals.map((formal) => ({ shape: call.shape(formal) }));

export default definePackage({
  rows: {
    hasArg: { signature: 'name:quoted+presence', intrinsic: 'hasArg' },
    is: { signature: 'object:shape, class2', test: CLASS_TEST },
    setClass: {
      signature:
        'Class, representation, prototype, contains, validity, access, where, version, sealed:flag, package, S3methods:flag, slots',
      intrinsic: 'setClass',
      effects: DEFINES,
    },
    setClassUnion: { signature: 'name, members, where', intrinsic: 'setClassUnion', effects: DEFINES },
    setValidity: { signature: 'Class, method, where', intrinsic: 'setValidity', effects: DEFINES },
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
    signature: { signature: '...', result: (call) => call.delegate('base::c', call.dots) },
    new: { signature: 'Class, ...:lazy', intrinsic: 'new' },
    initialize: { signature: '.Object, ...', intrinsic: 'initialize' },
    validObject: {
      signature: 'object, test:flag, complete:flag',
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
      signature: 'object, name, check:flag, value',
      result: (call) => call.delegate('base::@<-', values(call, 'object', 'name', 'value')),
      sharesArgument: true,
    },
    slotNames: { signature: 'x', result: vector('string') },
    as: { signature: 'object, Class, strict:flag, ext', result: convert },

    setGeneric: {
      signature:
        'name, def, group, valueClass, where, package, signature, useAsDefault, genericFunction, simpleInheritanceOnly',
      intrinsic: 'setGeneric',
      effects: [...DEFINES, 'prints'],
    },
    setMethod: {
      signature: 'f, signature, definition, where, valueClass, sealed:flag',
      intrinsic: 'setMethod',
      effects: DEFINES,
    },
    setReplaceMethod: {
      signature: 'f, signature, definition, ..., where',
      intrinsic: 'setReplaceMethod',
      effects: DEFINES,
    },
    removeMethod: { signature: 'f, signature, where', intrinsic: 'removeMethod', effects: ['scope'] },
    callNextMethod: { signature: '...:lazy', intrinsic: 'callNextMethod' },
    'isGeneric existsMethod hasMethod': { signature: 'f, ...', result: scalar('bool') },
  },
});
