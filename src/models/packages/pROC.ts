import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { each, firstClassOf, instance, OBJECT, returns, SERIES } from '../dialects/fits/results.js';
import { plotting } from '../dialects/output/ggplot.js';

const CURVE = instance('roc', each('sensitivities specificities thresholds', SERIES));

/** A formula gives a curve for each of its terms, and a table comes before the names of its columns. */
const isOneCurve = (call: Call): boolean =>
  call.shape('response').kind === 'vector' || firstClassOf(call.shape('response')) === 'roc';

export default defineStatistics({
  secondary: true,
  rows: {
    roc: returns('response, predictor:lazy, ...:lazy, smooth:flag', (call) =>
      isOneCurve(call) && !call.has('smooth') ? CURVE : call.unknown(),
    ),
    'auc ci.auc': returns('response, ...:lazy', (call) => (isOneCurve(call) ? SERIES : call.unknown())),
    'roc.test': returns('roc1, ...:lazy', OBJECT),
    ggroc: plotting('data, ...'),
  },
});
