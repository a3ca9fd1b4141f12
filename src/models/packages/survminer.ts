import { listOf, matrix, oneOf, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, FREE } from '../dialects/fits/estimator.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { instance, OBJECT, returns, someFrame } from '../dialects/fits/results.js';
import { SURVIVAL_CURVES } from '../dialects/fits/survival.js';
import { decorating, PLOT, plotting } from '../dialects/output/ggplot.js';
import { inspect } from '../operations/extract.js';
import { row } from '../operations/operation.js';
import { argument } from '../operations/traced.js';

/** A list of fits gives a list of tables, or one with a further column. */
const tableOfCurves = (call: Call, columns: string): Shape =>
  call.shape('fit').kind === 'model' && call.dots.length === 0 ? resultTable(columns) : oneOf(someFrame(), listOf());

export default defineStatistics({
  rows: {
    // Lists of formulas or tables, and groups, give a list of fits.
    surv_fit: estimator(
      'formula, data:data, ...:lazy, *',
      ({ call, formula, data }) =>
        formula && data?.kind === 'dataset' && data.groups?.length === 0 && !call.has('group.by')
          ? SURVIVAL_CURVES
          : oneOf(SURVIVAL_CURVES, listOf()),
      FREE,
    ),
    // Facets give one ggplot, and several fits or groups a list.
    ggsurvplot: plotting('fit, data:data, ..., facet.by, group.by', (call) => {
      const isOne = call.shape('fit').kind === 'model' && !call.has('facet.by') && !call.has('group.by');
      return isOne ? instance('ggsurvplot ggsurv list', { plot: PLOT }) : oneOf(OBJECT, listOf());
    }),
    arrange_ggsurvplots: plotting('x, ...', OBJECT),
    ggforest: plotting('model, data:data, ...'),
    ggcoxdiagnostics: plotting('fit, ...'),
    ggcoxzph: plotting('fit, ...', OBJECT),
    'theme_survminer theme_cleantable': decorating(),
    surv_pvalue: row(inspect, { signature: 'fit, data:data, method, ...' }, (call) => ({
      table: argument(call, 'data'),
      cells: undefined,
      result: tableOfCurves(call, 'variable:text, pval:any, method:text, pval.txt:text'),
    })),
    surv_median: returns('fit, ...', (call) => tableOfCurves(call, 'strata:any, median:any, lower:any, upper:any')),
    surv_summary: row(inspect, { signature: 'x, data:data' }, (call) => ({
      table: argument(call, 'data'),
      cells: undefined,
      result: resultTable('time, n.risk, n.event, n.censor, surv, ...', ANY_CLASS),
    })),
    pairwise_survdiff: estimator(
      'formula, data:data, ...',
      instance('pairwise.htest', { 'p.value': matrix('any') }),
      FREE,
    ),
  },
});
