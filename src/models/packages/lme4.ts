import { ANY_COLUMN, vector } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, fit, FORMULA_DATA } from '../dialects/fits/estimator.js';
import { hasFixedDispersion, T_COLUMNS, withUsualLink, Z_TABLE } from '../dialects/fits/linear.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { GROUPED, mixedEstimator, mixedExtracts } from '../dialects/fits/mixed.js';
import { prediction, withErrors } from '../dialects/fits/prediction.js';
import {
  each,
  FACTOR,
  firstClassOf,
  FLAG,
  frame,
  frameWith,
  generic,
  type Members,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  returns,
  SERIES,
  STRINGS,
  withColumns,
} from '../dialects/fits/results.js';
import { entryOf } from '../facts.js';

const LMER = fit('lmerMod', {}, mixedExtracts('summary.merMod', withColumns(T_COLUMNS.slice(0, 3))));
const ANY_MIXED = fit(undefined, {}, mixedExtracts('summary.merMod', NUMBER_MATRIX));
const WITH_Z = { ...mixedExtracts('summary.merMod', Z_TABLE), withOtherTerms: ANY_MIXED };

const COMPONENTS: Members = {
  ...each('theta lower beta fixef u y mu offset Gp Tp n N p q sigma', SERIES),
  ...each('X RX RZX', NUMBER_MATRIX),
  ...each('Z Zt Lambda Lambdat A L', OBJECT),
};

export default defineStatistics({
  traits: { 'names coefficients by terms': 'lmer glmer', 'lists coefficients': 'fixef' },
  rows: {
    lmer: mixedEstimator(() => LMER),
    glmer: mixedEstimator((call) =>
      hasFixedDispersion(call) ? fit('glmerMod', {}, withUsualLink(call, WITH_Z)) : ANY_MIXED,
    ),
    'glmer.nb': estimator(FORMULA_DATA, fit('glmerMod', {}, WITH_Z), GROUPED),
    'summary.lmerMod summary.glmerMod': SUMMARY,
    'predict.lmerMod predict.glmerMod': prediction('..., se.fit:flag', (call) => withErrors(call, SERIES)),
    'as.data.frame.VarCorr.merMod': returns(
      'x, ...',
      frame({ ...each('grp var1', STRINGS), var2: vector('any'), ...each('vcov sdcor', NUMBERS) }),
    ),
    'as.data.frame.ranef.mer': returns(
      'x, ...',
      frameWith({ grpvar: ANY_COLUMN, ...each('term grp', FACTOR), condval: NUMBERS }),
    ),
    refitML: returns('x, ...', (call) => (call.shape('x').kind === 'model' ? call.shape('x') : ANY_FIT)),
    getME: generic('object, name, ...', (call) => {
      const isOwn = /^(lmerMod|glmerMod)/.test(firstClassOf(call.shape('object')) ?? '');
      return (isOwn ? entryOf(COMPONENTS, call.string('name') ?? '') : undefined) ?? call.unknown();
    }),
    isSingular: returns('x, ...', FLAG),
    ngrps: generic('object, ...', NUMBERS),
    'lmerControl glmerControl': returns('...', OBJECT),
  },
  reexports: { nlme: ['fixef', 'ranef', 'VarCorr'] },
});
