/** stats: classical tests. */
import { type Classed, exactly, oneOf, vector } from '../../../lattice/index.js';
import type { Model, Rows } from '../model.js';
import { estimator } from '../dialects/fits/estimator.js';
import {
  each,
  instance,
  type Members,
  NUMBERS,
  returns,
  SERIES,
  SERIES_MATRIX,
  STRINGS,
} from '../dialects/fits/results.js';

/** A statistic can carry the class of the data that it was computed from, and a p-value can be a bare NA. */
const htest = (members: Members = {}): Classed =>
  instance('htest', { 'p.value': vector('any', exactly(1)), method: STRINGS, ...members });

export const HTEST = htest({ statistic: SERIES });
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

export const hypothesisRows: Rows = {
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
};
