import { dependenceOn, NULL, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Model } from '../model.js';

/** A function whose value is its first argument. */
export const handsBack = (signature: string, effects?: Model['effects']): Model => ({
  signature,
  result(call: Call): Shape {
    const [first] = call.args;
    if (first && call.traces) call.dependsOn(dependenceOn(first));
    return first?.shape ?? NULL;
  },
  wholeUnions: true,
  sharesArgument: true,
  effects,
});
