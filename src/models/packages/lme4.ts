import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, fit } from '../dialects/fits/estimator.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { MER_MOD, mixedEstimator } from '../dialects/fits/mixed.js';
import { prediction, withErrors } from '../dialects/fits/prediction.js';
import { FLAG, OBJECT, returns, SERIES } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    lmer: mixedEstimator('formula, data:data', fit('lmerMod', {}, MER_MOD)),
    glmer: mixedEstimator('formula, data:data, family', fit(undefined, {}, MER_MOD)),
    'summary.lmerMod': SUMMARY,
    'predict.lmerMod': prediction('..., se.fit:flag', (call) => withErrors(call, SERIES)),
    refitML: returns('x, ...', (call) => (call.shape('x').kind === 'model' ? call.shape('x') : ANY_FIT)),
    isSingular: returns('x, ...', FLAG),
    'lmerControl glmerControl': returns('...', OBJECT),
  },
  reexports: { nlme: ['fixef', 'ranef', 'VarCorr'] },
});
