import { listOf, matrix } from '../../../lattice/index.js';
import { POSTERIOR_ROWS } from '../dialects/fits/bayesian.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { argumentNamed, type Layout } from '../dialects/fits/ingredients.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { each, instance, NUMBER_MATRIX, random, returns, someFrame, STRINGS } from '../dialects/fits/results.js';
import { ANY_COLUMNS } from '../operations/fit.js';
const SUMMARIES = matrix('number', null);

const BRMSFIT = fit(
  'brmsfit',
  { data: someFrame() },
  {
    summary: instance('brmssummary', { fixed: someFrame() }),
    ...each('fixef vcov', NUMBER_MATRIX),
    ...each('fitted residuals predict', SUMMARIES),
    ...each('coef ranef', listOf(SUMMARIES)),
    VarCorr: listOf(),
  },
);

/** `y | weights(w) + trials(n) ~ x` adds to the response. */
const LAYOUT: Layout = {
  grouping: true,
  freeNames: true,
  specials: { weights: 'weights' },
  // Its own formulas, which `bf()` makes, are not known here.
  further: (call) => (argumentNamed(call, 'autocor') ? [ANY_COLUMNS] : []),
};

const PRIORS = someFrame(each('prior class coef group', STRINGS));

export default defineStatistics({
  traits: { 'unsafe to try': 'brm' },
  rows: {
    brm: random(estimator('formula, data:data, family, prior, ...', BRMSFIT, LAYOUT)),
    'summary.brmsfit': SUMMARY,
    add_criterion: returns('x, ...', (call) => (call.shape('x').kind === 'model' ? call.shape('x') : BRMSFIT)),
    'bf brmsformula': returns('formula, ...', instance('brmsformula bform')),
    prior: returns('prior:quoted, ...:quoted', PRIORS),
    'set_prior prior_string': returns('prior, ...', PRIORS),
    'get_prior default_prior': returns('*', PRIORS),
    'bernoulli negbinomial student cumulative categorical Beta zero_inflated_poisson zero_inflated_negbinomial':
      returns('link:quoted, ...:quoted', instance('brmsfamily family')),
    posterior_summary: returns('x, ...', SUMMARIES),
    ...POSTERIOR_ROWS,
  },
  reexports: { nlme: ['fixef', 'ranef', 'VarCorr'] },
});
