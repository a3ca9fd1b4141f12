/** Tables that test the terms of a fit, or fits against one another. */
import { looseFields, type Shape, stringOf, stringsOf } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { extract } from '../../dialects/fits/methods.js';
import { anovaTable } from '../../dialects/fits/result-tables.js';
import {
  firstClassOf,
  generic,
  instance,
  OBJECT,
  remembered,
  returns,
  someFrame,
  withColumns,
} from '../../dialects/fits/results.js';
import { entryOf } from '../../facts.js';

/** The columns by the value of `test`. The empty name stands for a call without one. */
type ByTest = Readonly<Record<string, string>>;

const withTests = (columns: string, tests: ByTest): ByTest =>
  Object.fromEntries(Object.entries(tests).map(([test, added]) => [test, `${columns}, ${added}`]));

/** Since R 4.4 there is a test even if none is asked for; which one depends on the family. */
const DEVIANCE_TESTS: ByTest = {
  '': 'F?, Pr(>F)?, Pr(>Chi)?',
  Chisq: 'Pr(>Chi)',
  LRT: 'Pr(>Chi)',
  F: 'F, Pr(>F)',
  Rao: 'Rao, Pr(>Chi)',
};

const LINEAR_TERMS = { '': 'Df, Sum Sq, Mean Sq, F value, Pr(>F)' };
const MIXED_TERMS = { '': 'npar, Sum Sq, Mean Sq, F value' };
const SATTERTHWAITE = { '': 'Sum Sq, Mean Sq, NumDF, DenDF, F value, Pr(>F)' };

const OF_ONE: Readonly<Record<string, ByTest>> = {
  lm: LINEAR_TERMS,
  aov: LINEAR_TERMS,
  glm: withTests('Df, Deviance, Resid. Df, Resid. Dev', DEVIANCE_TESTS),
  lmerMod: MIXED_TERMS,
  glmerMod: MIXED_TERMS,
  lmerModLmerTest: SATTERTHWAITE,
};

const LINEAR_FITS = withTests('Res.Df, RSS, Df, Sum of Sq', { '': 'F, Pr(>F)', F: 'F, Pr(>F)', Chisq: 'Pr(>Chi)' });
/** lme4 has renamed the deviance. */
const MIXED_FITS = withTests('npar, AIC, BIC, logLik, deviance?, -2*log(L)?, Chisq, Df', {
  '': 'Pr(>Chisq):any',
  Chisq: 'Pr(>Chisq):any',
});

const OF_SEVERAL: Readonly<Record<string, ByTest>> = {
  lm: LINEAR_FITS,
  aov: LINEAR_FITS,
  glm: withTests('Resid. Df, Resid. Dev, Df, Deviance', DEVIANCE_TESTS),
  nls: { '': 'Res.Df, Res.Sum Sq, Df, Sum Sq, F value, Pr(>F)' },
  lmerMod: MIXED_FITS,
  glmerMod: MIXED_FITS,
  lmerModLmerTest: MIXED_FITS,
};

const LINEAR_CHANGES = withTests('Df, Sum of Sq, RSS, AIC', { '': '', F: 'F value, Pr(>F)', Chisq: 'Pr(>Chi)' });
/** Only a family with a fixed dispersion has a likelihood ratio. */
const RATIO = 'LRT?, scaled dev.?, Pr(>Chi)';

/** A family without a likelihood has no AIC. */
const OF_CHANGES: Readonly<Record<string, ByTest>> = {
  lm: LINEAR_CHANGES,
  aov: LINEAR_CHANGES,
  glm: withTests('Df, Deviance, AIC?', { '': '', F: 'F value, Pr(>F)', Chisq: RATIO, LRT: RATIO }),
};

function tableFrom(call: Call, tables: Readonly<Record<string, ByTest>>): Shape | undefined {
  const test = call.string('test', '');
  const columns =
    test === undefined ? undefined : entryOf(entryOf(tables, firstClassOf(call.shape('object')) ?? ''), test);
  return columns === undefined ? undefined : anovaTable(columns);
}

/** Fits of different responses are dropped with a warning, so that one may be left. */
function haveOneResponse(fits: readonly Shape[]): boolean {
  const outcomes = fits.map((fit) => stringsOf(remembered(fit, 'outcome'))?.join());
  return outcomes.every((outcome) => outcome !== undefined && outcome === outcomes[0]);
}

function anova(call: Call): Shape {
  const object = call.shape('object');
  const [fits, options] = [call.dots.filter(({ name }) => !name), call.dots.filter(({ name }) => name)];
  const areNeutral = options.every(
    ({ name, shape }) =>
      name === 'type' ||
      name === 'refit' ||
      (name === 'ddf' && stringOf(shape) !== 'lme4' && stringOf(shape) !== undefined),
  );
  const isComparison = fits.length > 0 && haveOneResponse([object, ...fits.map(({ shape }) => shape)]);
  const tables = fits.length === 0 ? OF_ONE : isComparison ? OF_SEVERAL : {};
  return (areNeutral ? tableFrom(call, tables) : undefined) ?? extract('anova')(call);
}

const DIFFERENCES = withColumns(['diff', 'lwr', 'upr', 'p adj']);

export default defineStatistics({
  rows: {
    anova: generic('object, ..., test', anova),
    'drop1 add1': generic('object, scope, ..., test', (call) => {
      const known = call.dots.every(({ name }) => name) ? tableFrom(call, OF_CHANGES) : undefined;
      return known ?? (remembered(call.shape('object'), 'anova') ? someFrame() : call.unknown());
    }),
    TukeyHSD: returns('x, *', (call) =>
      call.shape('x').kind === 'model'
        ? { ...instance('TukeyHSD multicomp'), fields: looseFields([], DIFFERENCES) }
        : OBJECT,
    ),
  },
});
