import type { Model } from '../model.js';

/** A function that attaches the packages of its first formal. `quoted+value` takes a variable, or else a bare name. */
export const attaching = (signature: string): Model => ({
  signature,
  intrinsic: 'library',
  effects: ['scope', 'invisible'],
});
