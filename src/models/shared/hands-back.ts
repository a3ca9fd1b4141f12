import { NULL, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Model } from '../model.js';

/** A function whose value is its first argument. */
export const handsBack = (signature: string, effects?: Model['effects']): Model => ({
  signature,
  result: (call: Call): Shape => call.args[0]?.shape ?? NULL,
  wholeUnions: true,
  sharesArgument: true,
  effects,
});
