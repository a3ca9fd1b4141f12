import { ANY_COLUMN, type Dataset, dataset, exactly, openDataset, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import {
  each,
  firstClassOf,
  generic,
  type Members,
  NUMBERS,
  remembered,
  SERIES,
  someFrame,
  STRINGS,
} from '../../dialects/fits/results.js';

const TIBBLE = { flavor: 'tibble' } as const;
const ESTIMATES: Members = { term: STRINGS, ...each('estimate std.error statistic p.value', NUMBERS) };
const INTERVAL = each('conf.low conf.high', NUMBERS);

/** Fits whose tidy form has just the usual columns. */
const USUAL = ['lm', 'glm', 'negbin', 'nls', 'felm', 'plm', 'fixest', 'ivreg', 'coeftest'];
/** Those that have these columns among others. */
const EXTENDED = ['coxph', 'survreg', 'clogit', 'lm_robust', 'iv_robust', 'multinom', 'mlm'];
/** Arguments that leave the columns as they are. */
const NEUTRAL = ['conf.level', 'exponentiate', 'se', 'vcov', 'cluster', 'se.type'];

function tidy(call: Call): Dataset {
  const className = firstClassOf(call.shape('x')) ?? '';
  if (EXTENDED.includes(className)) return someFrame({ term: STRINGS, estimate: NUMBERS });
  // Without residual degrees of freedom there is no test.
  if (className === 'aov' && call.dots.length === 0)
    return openDataset({ term: STRINGS, ...each('df sumsq meansq', NUMBERS) }, TIBBLE);
  if (className === 'htest') return openDataset({ 'p.value': ANY_COLUMN }, { ...TIBBLE, rows: [1, Infinity] });
  if (!USUAL.includes(className) || !call.dots.every(({ name }) => NEUTRAL.includes(name ?? ''))) return someFrame();
  const interval = call.flag('conf.int', false);
  if (interval === undefined) return openDataset(ESTIMATES, TIBBLE);
  return dataset(interval ? { ...ESTIMATES, ...INTERVAL } : ESTIMATES, TIBBLE);
}

const GLANCES: Readonly<Record<string, string>> = {
  lm: 'r.squared adj.r.squared sigma statistic p.value df logLik AIC BIC deviance df.residual nobs',
  glm: 'null.deviance df.null logLik AIC BIC deviance df.residual nobs',
};

function glance(call: Call): Shape {
  const columns = GLANCES[firstClassOf(call.shape('x')) ?? ''];
  return columns ? dataset(each(columns, ANY_COLUMN), { ...TIBBLE, rows: exactly(1) }) : someFrame();
}

function augment(call: Call): Shape {
  const fit = call.shape('x');
  if (!['lm', 'glm'].includes(firstClassOf(fit) ?? '') || remembered(fit, 'coef')?.kind !== 'vector')
    return someFrame();
  const source = call.shape('newdata', call.shape('data'));
  const kept =
    source.kind === 'dataset'
      ? source.fields.entries.filter(({ name, optional }) => !optional && !name.startsWith('.'))
      : [];
  return someFrame({ ...Object.fromEntries(kept.map(({ name, shape }) => [name, shape])), '.fitted': SERIES });
}

export default defineStatistics({
  rows: {
    tidy: generic('x, conf.int:flag, ...', tidy),
    glance: generic('x, ...', glance),
    augment: generic('x, data:data, newdata:data, ...', augment),
  },
});
