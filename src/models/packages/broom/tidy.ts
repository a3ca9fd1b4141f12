/** The terms of a fit, or the result of a test, as a tibble. */
import { type Dataset, exactNames, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { ANY_CLASS, columnsIf, hasOnly, resultTable, TIBBLE } from '../../dialects/fits/result-tables.js';
import { firstClassOf, generic, remembered, someFrame } from '../../dialects/fits/results.js';
import { entryOf } from '../../facts.js';
import { allKnown, words } from '../../shared/text.js';

const TESTED = 'estimate, std.error, statistic, p.value';
const USUAL = `term:text, ${TESTED}, CI`;

/** By class. `CI` is where `conf.int` puts its columns. */
const TERMS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    words('lm glm negbin nls felm plm fixest ivreg coeftest svyglm summary.lm').map((name) => [name, USUAL]),
  ),
  multinom: `y.level:text, ${USUAL}`,
  polr: 'term:text, estimate, std.error, statistic, CI, coef.type:text',
  clm: `${USUAL}, coef.type:text`,
  // Without residual degrees of freedom there is no test.
  aov: 'term:text, df, sumsq, meansq, statistic?, p.value?',
  TukeyHSD: 'term:text, contrast:text, null.value, estimate, conf.low, conf.high, adj.p.value',
  'pairwise.htest': 'group1:text, group2:text, p.value',
  ...Object.fromEntries(words('coxph survreg clogit mlm').map((name) => [name, 'term:text, estimate, ...'])),
};

/** broom.mixed's, after the columns that tell the kind of effect. */
const MIXED_TERMS: Readonly<Record<string, string>> = {
  lmerMod: 'estimate, std.error, statistic',
  lmerModLmerTest: 'estimate, std.error, statistic, df, p.value',
  glmerMod: TESTED,
  lme: 'estimate, std.error, df, statistic, p.value',
  glmmTMB: TESTED,
};

/** estimatr has a method of its own, which gives the interval unasked. */
const ROBUST_TERMS =
  'term:text, estimate, std.error:any, statistic:any, p.value:any, conf.low:any, conf.high:any, df:any, outcome:text';

const NEUTRAL = 'conf.level conf.method exponentiate se vcov cluster se.type';

function mixedTerms(call: Call, className: string, estimates: string): string | undefined {
  const effects = call.string('effects', 'all');
  if (effects !== 'fixed' && call.has('effects')) return undefined;
  const isTmb = className === 'glmmTMB';
  // Only glmmTMB fits models without random effects.
  const group = columnsIf(effects === 'fixed' ? false : isTmb ? undefined : true, 'group:text');
  return `effect:text, ${columnsIf(isTmb, 'component:text')}, ${group}, term:text, ${estimates}, CI`;
}

/** broom's names for the columns of an analysis of variance. */
const RENAMED: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Df: 'df',
    'Sum Sq': 'sumsq',
    'Mean Sq': 'meansq',
    'F value': 'statistic',
    Chisq: 'statistic',
    'LR Chisq': 'statistic',
    'Pr(>F)': 'p.value',
    'Pr(>Chisq)': 'p.value',
    NumDF: 'NumDF',
    DenDF: 'DenDF',
  }),
);

function varianceTerms(table: Dataset): string | undefined {
  const names = exactNames(table.fields);
  const renamed = names && allKnown(names.map((name) => RENAMED.get(name)));
  // Levene's test, which has no sums of squares, has a form of its own.
  return renamed && (renamed.includes('sumsq') || !names.includes('F value'))
    ? `term:text, ${renamed.join()}`
    : undefined;
}

function termsOf(call: Call, fit: Shape): string | undefined {
  const className = firstClassOf(fit) ?? '';
  if (fit.kind === 'dataset') return className === 'anova' ? varianceTerms(fit) : undefined;
  const mixed = entryOf(MIXED_TERMS, className);
  return mixed ? mixedTerms(call, className, mixed) : entryOf(TERMS, className);
}

function tidy(call: Call): Shape {
  const fit = call.shape('x');
  const className = firstClassOf(fit);
  const isPlain = hasOnly(call, NEUTRAL);
  const interval = call.flag('conf.int', className === 'lm_robust' || className === 'iv_robust');
  if (className === 'lm_robust' || className === 'iv_robust')
    return resultTable(
      isPlain && interval ? ROBUST_TERMS : 'term:text, estimate, ...',
      isPlain && interval ? {} : ANY_CLASS,
    );
  const terms = isPlain ? termsOf(call, fit) : undefined;
  if (terms) return resultTable(terms.replace('CI', columnsIf(interval, 'conf.low, conf.high')), TIBBLE);
  return remembered(fit, 'tidy') ?? (className === 'htest' ? resultTable('p.value:any, ...', TIBBLE) : someFrame());
}

export default defineStatistics({ rows: { tidy: generic('x, conf.int:flag, ..., effects', tidy) } });
