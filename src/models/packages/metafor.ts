import { object, orNull, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, type Extracts, fit, type Specification, usingData } from '../dialects/fits/estimator.js';
import type { Layout } from '../dialects/fits/ingredients.js';
import {
  each,
  extending,
  type Members,
  NUMBER,
  NUMBER_MATRIX,
  OBJECT,
  returns,
  SERIES,
  someFrame,
} from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';

const ESTIMATES = { ...each('b beta vb', NUMBER_MATRIX), ...each('se zval pval ci.lb ci.ub', SERIES) };

/** A model of the scale has two sets of coefficients, and each extractor gives a list of both. */
const OF_LOCATION: Extracts = { coef: SERIES, vcov: NUMBER_MATRIX, confint: OBJECT, fitted: SERIES };

const metaFit = (members: Members): Shape =>
  fit(
    undefined,
    { ...ESTIMATES, ...each('k p m', NUMBER), ...each('yi vi tau2 QE QEp QM QMp', SERIES), ...members },
    {
      predict: object(undefined, each('pred ci.lb ci.ub', SERIES)),
      summary: object(undefined, { ...ESTIMATES, ...members }),
      ...OF_LOCATION,
    },
  );

const UNIVARIATE = metaFit(each('I2 H2', SERIES));
const MULTIVARIATE = metaFit({ ...each('sigma2 rho gamma2 phi', SERIES), 's.nlevels': orNull(SERIES) });

const univariate = ({ call }: Specification): Shape =>
  call.dots.some(({ name }) => name === 'scale') ? ANY_FIT : UNIVARIATE;

const META: Layout = {
  parts: { outcome: 'yi', covariates: 'mods', groups: 'random', weights: 'weights W' },
  grouping: true,
  freeNames: true,
};

/** The effect sizes and their variances are added to the data. */
function escalc({ call, data }: Specification): Shape {
  const isUsual = !call.dots.some(({ name }) => ['var.names', 'append'].includes(name ?? ''));
  return isUsual ? extending(data, ['yi', 'vi']) : someFrame();
}

export default defineStatistics({
  rows: {
    'rma rma.uni': estimator('yi:masked, ...:masked, data:data', univariate, META),
    'rma.mv': estimator('yi:masked, ...:masked, data:data', MULTIVARIATE, META),
    escalc: usingData('measure, ...:masked, data:data', escalc),
    trimfill: returns('x, ...', UNIVARIATE),
    'regtest ranktest leave1out': returns('x, ...:lazy', OBJECT),
    'forest funnel': drawing('x, ...:lazy'),
  },
});
