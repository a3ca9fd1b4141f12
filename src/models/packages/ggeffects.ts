import { exactCount, listOf, NULL, oneOf, orNull, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { hasOnly, resultTable } from '../dialects/fits/result-tables.js';
import { byFlag, firstClassOf, OBJECT, returns } from '../dialects/fits/results.js';
import { plotting } from '../dialects/output/ggplot.js';
import { words } from '../shared/text.js';

/** Fits for which there is one prediction, with an interval. */
const WITH_INTERVAL = words('lm glm negbin lmerMod lmerModLmerTest glmerMod glmmTMB');
const PANELS = ['', '', 'facet:any', 'facet:any, panel:any'];

/** Without terms, there is a table for each predictor. */
function predicted(call: Call): Shape {
  const [fit, terms] = [call.shape('model'), call.shape('terms', NULL)];
  if (fit.kind !== 'model' || terms.kind === 'unknown') return call.unknown();
  if (terms.kind === 'null') return oneOf(OBJECT, listOf());
  const count = terms.kind === 'vector' ? exactCount(terms.length) : undefined;
  const panels = count === undefined ? undefined : PANELS[count - 1];
  const isPlain =
    panels !== undefined && WITH_INTERVAL.includes(firstClassOf(fit) ?? '') && hasOnly(call, 'condition typical');
  return resultTable(
    isPlain ? `x:any, predicted, std.error, conf.low, conf.high, group:any, ${panels}` : 'x:any, predicted, ...',
    { classes: ['ggeffects'] },
  );
}

export default defineStatistics({
  rows: {
    'ggpredict predict_response': returns('model, terms, ...', predicted),
    'ggemmeans ggeffect': returns('model, terms, ...', (call) => {
      const table = predicted(call);
      // They give a message and NULL where the package behind them fails.
      return table.kind === 'unknown' ? table : orNull(table);
    }),
    'plot.ggeffects': plotting('x, ..., one_plot:flag', byFlag('one_plot', true, OBJECT, oneOf(OBJECT, listOf()))),
  },
});
