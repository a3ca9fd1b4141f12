import { object, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, type Specification, usingData } from '../dialects/fits/estimator.js';
import type { Layout } from '../dialects/fits/ingredients.js';
import {
  each,
  extending,
  NUMBER,
  NUMBER_MATRIX,
  OBJECT,
  returns,
  SERIES,
  someFrame,
} from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';
const META_FIT = fit(
  undefined,
  { ...each('b beta vb', NUMBER_MATRIX), ...each('se zval pval ci.lb ci.ub', SERIES), k: NUMBER },
  {
    vcov: NUMBER_MATRIX,
    predict: OBJECT,
    confint: OBJECT,
    summary: object(undefined, { ...each('b beta', NUMBER_MATRIX), ...each('se pval ci.lb ci.ub', SERIES) }),
  },
);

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
    'rma rma.uni rma.mv': estimator('yi:masked, ...:masked, data:data', META_FIT, META),
    escalc: usingData('measure, ...:masked, data:data', escalc),
    trimfill: returns('x, ...', META_FIT),
    'regtest ranktest leave1out': returns('x, ...:lazy', OBJECT),
    'forest funnel': drawing('x, ...:lazy'),
  },
});
