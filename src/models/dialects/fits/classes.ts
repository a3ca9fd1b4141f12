/** Predictions of a class, or of the probability of each. */
import type { Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { prediction } from './prediction.js';
import { byChoice, FACTOR } from './results.js';

export const classOrProbabilities = (probabilities: (call: Call) => Shape): Model =>
  prediction('type:flag, ...', (call) => byChoice(call, 'type', { class: FACTOR, probs: probabilities(call) }));
