import type { Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { anovaTable, ANY_CLASS, hasOnly, resultTable } from '../dialects/fits/result-tables.js';
import {
  firstClassOf,
  NUMBER_MATRIX,
  NUMBERS_OR_MATRIX,
  OBJECT,
  remembered,
  returns,
  someFrame,
} from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';
import { entryOf } from '../facts.js';

const SUMS = 'Sum Sq, Df, F value, Pr(>F)';
const RATIOS = 'LR Chisq, Df, Pr(>Chisq)';
const WALD = 'Chisq, Df, Pr(>Chisq)';

const OF_TERMS: Readonly<Record<string, string>> = {
  lm: SUMS,
  aov: SUMS,
  glm: RATIOS,
  negbin: RATIOS,
  polr: RATIOS,
  multinom: RATIOS,
  lmerMod: WALD,
  lmerModLmerTest: WALD,
  glmerMod: WALD,
  lme: WALD,
  glmmTMB: WALD,
};

/** Fits with several responses get objects of their own. */
const tableOfTests = (call: Call, fit: Shape): Shape =>
  remembered(fit, 'coef')?.kind === 'vector' ? someFrame() : call.unknown();

function analysis(call: Call): Shape {
  const fit = call.shape('mod');
  const className = firstClassOf(fit) ?? '';
  const columns = hasOnly(call, 'type singular.ok') ? entryOf(OF_TERMS, className) : undefined;
  if (columns) return anovaTable(columns);
  return entryOf(OF_TERMS, className) ? someFrame() : tableOfTests(call, fit);
}

function hypothesis(call: Call): Shape {
  const fit = call.shape('model');
  const isPlain = call.dots.length === 0 && ['lm', 'glm'].includes(firstClassOf(fit) ?? '');
  if (!isPlain) return tableOfTests(call, fit);
  return anovaTable(
    firstClassOf(fit) === 'lm' ? 'Res.Df, RSS, Df, Sum of Sq, F, Pr(>F)' : 'Res.Df, Df, Chisq, Pr(>Chisq)',
  );
}

export default defineStatistics({
  traits: { 'tests coefficients': 'linearHypothesis lht' },
  rows: {
    Anova: returns('mod, ...', analysis),
    'linearHypothesis lht': returns('model, hypothesis.matrix, ...', hypothesis),
    vif: returns('mod, ...', (call) => (call.dots.length > 0 ? call.unknown() : NUMBERS_OR_MATRIX)),
    hccm: returns('model, ...', NUMBER_MATRIX),
    deltaMethod: returns('object, ...', resultTable('Estimate, SE, ...', ANY_CLASS)),
    leveneTest: returns('y, ...', anovaTable('Df, F value, Pr(>F)')),
    'ncvTest durbinWatsonTest outlierTest': returns('model, ...', OBJECT),
    powerTransform: returns('object, ...', OBJECT),
    'qqPlot scatterplot scatterplotMatrix': drawing('x, ...'),
    'avPlots crPlots residualPlots influencePlot': drawing('model, ...'),
  },
});
