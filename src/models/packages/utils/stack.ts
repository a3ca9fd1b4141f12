/** `stack` and `unstack`. */
import { ATOMIC, dataset, isKind, listOf, oneOf, openDataset, vector } from '../../../../lattice/index.js';
import { BASE_FRAME } from '../../dialects/base/frame-layout.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    stack: {
      signature: 'x, ...:masked',
      result: (call) =>
        isKind(call.shape('x'), 'dataset', 'list')
          ? dataset({ values: ATOMIC, ind: vector('factor') }, BASE_FRAME)
          : call.unknown(),
      step: { kind: 'data-reshape', anyObject: true, params: () => ({ direction: 'long' }) },
    },
    unstack: {
      signature: 'x, form, ...',
      result: oneOf(openDataset([], BASE_FRAME), listOf(ATOMIC)),
      step: { kind: 'data-reshape', params: () => ({ direction: 'wide' }) },
    },
  },
});
