import { numberOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { FREE, usingData } from '../dialects/fits/estimator.js';
import { ANY_CLASS, columnsIf, hasOnly, resultTable } from '../dialects/fits/result-tables.js';
import { firstClassOf, NUMBER, returns, someFrame } from '../dialects/fits/results.js';
import type { Model } from '../model.js';

const INTERVAL = 'CI, CI_low:any, CI_high:any';

/** The size of the difference between two samples, or between the groups of a formula. */
const difference = (name: string): Model =>
  usingData(
    'x, y, data:data, ..., ci',
    ({ call }) => {
      if (!hasOnly(call, 'pooled_sd mu paired alternative verbose')) return someFrame();
      const level = call.shape('ci', NUMBER);
      const hasInterval = level.kind === 'null' ? false : numberOf(level) !== undefined || !call.has('ci') || undefined;
      return resultTable(`${name}, ${columnsIf(hasInterval, INTERVAL)}`, ANY_CLASS);
    },
    FREE,
  );

/** With one term, the partial size is the whole one, and is named so. */
const shareOfVariance = (name: string): Model =>
  returns('model, ...', (call) =>
    call.dots.length === 0 && ['lm', 'aov'].includes(firstClassOf(call.shape('model')) ?? '')
      ? resultTable(`Parameter:text, ${name}?, ${name}_partial?, ${INTERVAL}`, ANY_CLASS)
      : someFrame(),
  );

export default defineStatistics({
  secondary: true,
  traits: { 'named like data': 'phi' },
  rows: {
    cohens_d: difference('Cohens_d'),
    hedges_g: difference('Hedges_g'),
    rank_biserial: difference('r_rank_biserial'),
    eta_squared: shareOfVariance('Eta2'),
    omega_squared: shareOfVariance('Omega2'),
    epsilon_squared: shareOfVariance('Epsilon2'),
    'cramers_v phi': returns('x, ...', someFrame()),
    effectsize: returns('model, ...', someFrame()),
  },
});
