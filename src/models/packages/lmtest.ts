import type { Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { FREE, usingData } from '../dialects/fits/estimator.js';
import { HTEST } from '../dialects/fits/htest.js';
import { anovaTable, ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { returns, someFrame, withWidth } from '../dialects/fits/results.js';

/** `vcov.` may be a function, which is called on the fit. */
const withCovariance =
  (result: Shape) =>
  (call: Call): Shape => {
    const covariance = call.arg('vcov.')?.shape;
    if (covariance?.kind === 'function')
      call.maybe(() => call.invoke(covariance, [{ shape: call.shape('x') }, ...call.dots]));
    return result;
  };

const TEST = { ...HTEST, classes: undefined };

export default defineStatistics({
  traits: { 'lists coefficients': 'coeftest' },
  rows: {
    coeftest: returns('x, vcov.:callee, *', withCovariance(withWidth(4, ['coeftest']))),
    coefci: returns('x, vcov.:callee, *', withCovariance(withWidth(2))),
    'confint.coeftest': returns('object, ...', withWidth(2)),
    waldtest: returns('object, ...', resultTable('Res.Df, Df, ...', ANY_CLASS)),
    lrtest: returns('object, ...', anovaTable('#Df, LogLik, Df, Chisq, Pr(>Chisq)')),
    'encomptest coxtest jtest': returns('formula1, ...', someFrame()),
    grangertest: returns('x, ...', someFrame()),
    'bptest dwtest bgtest gqtest resettest raintest harvtest': usingData('formula, ..., data:data', TEST, FREE),
  },
});
