/** stats: classical tests. */
import { type Classed, exactly, oneOf, vector } from '../../../../lattice/index.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { estimator } from '../../dialects/fits/estimator.js';
import { htest, HTEST } from '../../dialects/fits/htest.js';
import { each, instance, NUMBERS, returns, SERIES, SERIES_MATRIX } from '../../dialects/fits/results.js';
import type { Model } from '../../model.js';

const WITH_ESTIMATE = htest({
  ...each('statistic estimate', SERIES),
  parameter: NUMBERS,
  'conf.int': SERIES,
  'p.value': vector('number', exactly(1), { classes: undefined }),
});

/** A test of samples, or of a formula and data. With a formula, the data come second. */
function sampleTest(result: Classed): Model {
  return estimator('x, y, ..., data:data, subset:masked', result);
}

export default defineStatistics({
  rows: {
    't.test': sampleTest(WITH_ESTIMATE),
    'cor.test': sampleTest(htest(each('statistic estimate', SERIES))),
    'chisq.test': sampleTest(
      htest({ statistic: NUMBERS, ...each('expected observed residuals', oneOf(SERIES, SERIES_MATRIX)) }),
    ),
    [`wilcox.test var.test kruskal.test bartlett.test fligner.test mood.test ansari.test mcnemar.test mantelhaen.test
    shapiro.test`]: sampleTest(HTEST),
    'quade.test': { ...sampleTest(HTEST), signature: 'y, ..., data:data, subset:masked' },
    'mauchly.test': returns('object, ...', HTEST),
    'oneway.test friedman.test': estimator('formula, data:data, subset:masked, ...', HTEST),
    'fisher.test': sampleTest(htest()),
    'ks.test': sampleTest({ ...HTEST, classes: undefined }),
    'Box.test PP.test prop.test binom.test poisson.test prop.trend.test': returns('x, ...', HTEST),
    'pairwise.t.test pairwise.wilcox.test pairwise.prop.test': returns('x, ...', instance('pairwise.htest')),
    'power.t.test power.prop.test power.anova.test': returns('...', instance('power.htest', each('n power', NUMBERS))),
  },
});
