import { listOf, type Shape } from '../../../lattice/index.js';
import { POSTERIOR_ROWS } from '../dialects/fits/bayesian.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { BY_NAME, estimator, type Extracts, fit } from '../dialects/fits/estimator.js';
import { GROUPED, RANDOM_EFFECTS } from '../dialects/fits/mixed.js';
import { each, NUMBER_MATRIX, NUMBERS, OBJECT, random, returns, SERIES_MATRIX } from '../dialects/fits/results.js';
import type { Model } from '../model.js';
const STANREG: Extracts = { vcov: NUMBER_MATRIX, summary: SERIES_MATRIX };
const MEMBERS = each('coefficients ses', NUMBERS);
const sampler = (formals: string, result: Shape): Model =>
  random(estimator(`formula, ${formals}, ${BY_NAME}`, result, GROUPED));

const SINGLE_LEVEL = fit(undefined, MEMBERS, { ...STANREG, coef: NUMBERS, fixef: NUMBERS });
const MULTILEVEL = fit(undefined, MEMBERS, { ...STANREG, ...RANDOM_EFFECTS, coef: OBJECT });

export default defineStatistics({
  traits: { 'unsafe to try': 'stan_glm stan_lm stan_glm.nb stan_lmer stan_glmer.nb stan_glmer' },
  rows: {
    stan_glm: sampler('family, data:data', SINGLE_LEVEL),
    'stan_lm stan_glm.nb': sampler('data:data', SINGLE_LEVEL),
    'stan_lmer stan_glmer.nb': sampler('data:data', MULTILEVEL),
    stan_glmer: sampler('data:data, family', MULTILEVEL),
    'normal student_t cauchy laplace exponential decov': returns('...', listOf()),
    ...POSTERIOR_ROWS,
  },
  reexports: { nlme: ['fixef', 'ranef', 'VarCorr'] },
  secondary: true,
});
