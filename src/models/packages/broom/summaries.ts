/** A fit's figures in one row, and its values beside each observation. */
import {
  datasetWith,
  exactly,
  type Field,
  looseFields,
  openDataset,
  type Shape,
  UNKNOWN_MEMBER,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { columnsIn, resultTable, TIBBLE } from '../../dialects/fits/result-tables.js';
import { firstClassOf, generic, remembered, SERIES, someFrame } from '../../dialects/fits/results.js';
import { entryOf } from '../../facts.js';
import { ANY_COLUMNS, useModel } from '../../operations/fit.js';
import { row } from '../../operations/operation.js';
import { argument } from '../../operations/traced.js';
import { words } from '../../shared/text.js';

const DEVIANCES = 'null.deviance df.null logLik AIC BIC deviance df.residual nobs';

const GLANCES: Readonly<Record<string, string>> = {
  lm: 'r.squared adj.r.squared sigma statistic p.value df logLik AIC BIC deviance df.residual nobs',
  glm: DEVIANCES,
  negbin: DEVIANCES,
  svyglm: 'null.deviance df.null AIC BIC deviance df.residual nobs',
  nls: 'sigma isConv finTol logLik AIC BIC deviance df.residual nobs',
  felm: 'r.squared adj.r.squared sigma statistic p.value df df.residual nobs',
  polr: 'edf logLik AIC BIC deviance df.residual nobs',
  coxph: `n nevent statistic.log p.value.log statistic.sc p.value.sc statistic.wald p.value.wald statistic.robust
    p.value.robust r.squared r.squared.max concordance std.error.concordance logLik AIC BIC nobs`,
  fixest: 'r.squared adj.r.squared within.r.squared pseudo.r.squared sigma nobs AIC BIC logLik',
  // Which criterion comes depends on how the model was fitted.
  ...Object.fromEntries(
    words('lmerMod lmerModLmerTest').map((name) => [name, 'nobs sigma logLik AIC BIC REMLcrit? deviance? df.residual']),
  ),
  glmerMod: 'nobs sigma logLik AIC BIC deviance df.residual',
};

function glance(call: Call): Shape {
  const fit = call.shape('x');
  const figures = call.dots.length === 0 ? entryOf(GLANCES, firstClassOf(fit) ?? '') : undefined;
  if (!figures) return remembered(fit, 'tidy') ?? someFrame();
  const columns = words(figures).map((name) => name.replace(/\??$/, ':any$&'));
  return resultTable(columns.join(), { ...TIBBLE, rows: exactly(1) });
}

const INFLUENCE = '.hat:any?, .sigma:any?, .cooksd:any?, .std.resid:any?';

/** Row names come first, unless they only count. Which figures come, and in which order, varies with the version. */
function augment(call: Call): Shape {
  const fit = call.shape('x');
  const className = firstClassOf(fit) ?? '';
  if (!['lm', 'glm'].includes(className) || remembered(fit, 'coef')?.kind !== 'vector') return someFrame();
  const source = call.shape('newdata', call.shape('data'));
  const columns = source.kind === 'dataset' ? source.fields.entries : [];
  const kept = columns.filter(({ name, optional }) => !optional && !name.startsWith('.'));
  const added = ['.fitted', ...(call.has('newdata') ? [] : ['.resid'])].map((name): Field => ({ name, shape: SERIES }));
  if (source.kind === 'dataset' && source.fields.exact && kept.length === columns.length && call.dots.length === 0) {
    const further = columnsIn(`.rownames:text?, ${call.has('newdata') ? '.resid:any?, ' : ''}${INFLUENCE}`);
    return datasetWith(looseFields([...kept, ...added, ...further], UNREACHABLE), { classes: undefined });
  }
  return openDataset([...kept, ...added], { classes: undefined }, UNKNOWN_MEMBER);
}

export default defineStatistics({
  rows: {
    glance: generic('x, ...', glance),
    augment: row(useModel, { signature: 'x, data:data, newdata:data, ...', effects: ['generic'] }, (call) => ({
      data: argument(call, call.has('newdata') ? 'newdata' : 'data'),
      ingredients: [{ ...ANY_COLUMNS, value: argument(call, 'x') }],
      result: augment(call),
    })),
  },
});
