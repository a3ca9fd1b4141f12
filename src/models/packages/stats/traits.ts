import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'labels by code': 'AIC BIC ts.union ts.intersect',
    'titles its x axis': 'qqplot interaction.plot',
    'titles its y axis': 'qqplot interaction.plot',
    'titles its plot': 'density ecdf acf pacf ccf',
    'reads only the fit': 'coef coefficients vcov residuals resid fitted nobs logLik AIC BIC deviance',
    summarises: 'sd var median quantile IQR mad weighted.mean cor cov',
    'ignores other arguments': `median quantile weighted.mean t.test cor.test wilcox.test lm predict.lm predict.glm
      summary.lm summary.glm`,
    'sums up numbers': 'median sd var quantile weighted.mean cor',
    'names levels': 'relevel',
    'tracks values': 'setNames reshape',
    'keeps some values': 'na.omit',
    dispatches: `predict coef residuals fitted update median quantile anova logLik vcov nobs confint simulate
      aggregate`,
    'named like data': `df dt weights time D C sigma formula family start end step terms dist density filter line
      predict residuals coef cov cor var offset window ts qt pt rt pf rf ar lag power lm effects
      fitted profile mad`,
    'takes only data': 'pnorm qnorm pt qt pchisq qchisq pf qf',
    'takes data first': 'sd var cor',
    'names coefficients by terms': 'lm glm aov',
    'lists coefficients': 'coef coefficients vcov confint',
    'takes numbers': 'rnorm runif',
  },
});
