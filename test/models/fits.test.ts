import { expect, test } from 'vitest';
import { recognize } from '../../src/recognizer/index.js';
import { analyseProgram } from '../support/analyse.js';

const pipelineOf = async (code: string) => recognize((await analyseProgram({ 'main.R': code })).run);

test.each([
  [
    'lm(y ~ x, d, weights = w, subset = year > 2000)',
    { estimator: 'lm', formula: 'y ~ x', weights: 'w', subset: 'year > 2000' },
  ],
  ['glm(as.formula(paste("y ~", "x")), binomial, d)', { estimator: 'glm', formula: 'y ~ x', family: 'binomial' }],
  ['fixest::feols(y ~ x | id, d, cluster = ~id)', { estimator: 'feols', formula: 'y ~ x | id', cluster: '~id' }],
  ['estimatr::lm_robust(y ~ x, d, clusters = id)', { estimator: 'lm_robust', formula: 'y ~ x', cluster: 'id' }],
  [
    'fixest::feols(log(y) ~ x + i(t) | a + b | e ~ z, d, vcov = ~g)',
    { outcome: 'log(y)', covariates: ['x', 'i(t)', 'e'], fixedEffects: ['a', 'b'], instruments: ['z'], cluster: '~g' },
  ],
  ['fixest::feols(y ~ x | a + b + c, d, "twoway")', { cluster: 'a, b' }],
  [
    'fixest::fepois(c(y, v) ~ sw(x, z), d, fixef = "a")',
    { outcome: 'y, v', covariates: ['x', 'z'], fixedEffects: ['a'] },
  ],
  ['fixest::feols(y ~ x.[1:2], d)', { formula: 'y ~ x.[1:2]', covariates: ['x1', 'x2'] }],
  [
    'lfe::felm(y ~ x | a | (e | f ~ z) | g + h, d)',
    { covariates: ['x', 'e', 'f'], fixedEffects: ['a'], instruments: ['z'], cluster: 'g, h' },
  ],
  ['AER::ivreg(y ~ e + x | z + x, data = d)', { covariates: ['e', 'x'], instruments: ['z', 'x'] }],
  ['lme4::lmer(y ~ x - 1 + (t | g) + offset(o), d)', { covariates: ['x', 't'], groups: ['g'], offset: 'o' }],
  ['nlme::lme(y ~ x, d, ~ 1 | g)', { groups: ['g'] }],
  ['brms::brm(y | weights(w) ~ x, d)', { outcome: 'y', weights: 'w' }],
  ['survival::coxph(Surv(t, e) ~ x + strata(s) + cluster(g), d)', { covariates: ['x'], strata: ['s'], cluster: 'g' }],
  [
    'did::att_gt("y", "t", "id", "g", ~x, d, weightsname = "w", clustervars = "s")',
    { outcome: 'y', treatment: 'g', covariates: ['x'], index: ['t', 'id'], weights: 'w', cluster: 's' },
  ],
  ['MatchIt::matchit(treat ~ x, d)', { treatment: 'treat' }],
  ['lavaan::sem("y ~ x", d, cluster = "g")', { cluster: 'g' }],
  [
    'survey::svyglm(y ~ x, survey::svydesign(~psu, strata = ~s, weights = ~w, data = d))',
    { weights: '~w', cluster: '~psu', strata: ['s'] },
  ],
  ['parsnip::fit(parsnip::linear_reg(), y ~ x, d)', { estimator: 'fit', formula: 'y ~ x' }],
])('%s is one fit', async (code, params) => {
  const { steps } = await pipelineOf(`m <- ${code}`);
  expect(steps).toMatchObject([{ kind: 'model-fit', output: 'm', params, evidence: null }]);
});

test('an update keeps the estimator and the parts that it does not change', async () => {
  const { steps } = await pipelineOf('m <- glm(y ~ x, poisson, d, weights = w)\nn <- update(m, . ~ . + z)');
  expect(steps[1].params).toEqual({
    estimator: 'glm',
    formula: 'y ~ x + z',
    outcome: 'y',
    covariates: ['x', 'z'],
    weights: 'w',
  });
});

test('a macro that only one branch sets is not filled in', async () => {
  const code = 'library(fixest)\nsetFixest_fml(..a = ~x, ..b = ~z)\nif (wide) setFixest_fml(..b = ~v)';
  const { steps } = await pipelineOf(`${code}\nm <- feols(y ~ ..a, d)\nn <- feols(y ~ ..b, d)`);
  expect(steps.slice(-2).map(({ params }) => params.covariates)).toEqual([['x'], ['..b']]);
});

test.each([
  ['gsynth(y ~ t, data = d, index = c("id", "year"))', { estimator: 'gsynth', outcome: 'y', index: ['id', 'year'] }],
  ['robustbase::lmrob(y ~ x, d, x > 0, w)', { formula: 'y ~ x', subset: 'x > 0', weights: 'w' }],
  ['fect(Y = "y", D = "t", data = d)', { outcome: 'y', treatment: 't' }],
  ['fect(earlier$formula, data = d)', { estimator: 'fect' }],
  ['coxme(as.formula(text), cars)', { estimator: 'coxme' }],
])('%s is an assumed fit', async (code, params) => {
  const { steps } = await pipelineOf(`m <- ${code}`);
  expect(steps).toMatchObject([{ kind: 'model-fit', output: 'm', params, evidence: 'assumed' }]);
});

test.each([
  'm <- panelview(y ~ t, data = d)',
  'm <- doBy::orderBy(y ~ x, d)',
  'm <- dunnTest(y ~ g, data = d)',
  'm <- mystery(y ~ x, data = d, xlab = "x")',
  'm <- mystery(~x, data = d)',
  'mystery(y ~ x, data = d)',
  'm <- mystery(y ~ x, data = d)\nn <- dplyr::filter(m, y > 0)',
  'own <- function(formula, data) nrow(data)\nm <- own(y ~ x, data = d)',
])('%s fits no model', async (code) => {
  const { steps } = await pipelineOf(code);
  expect(steps.map(({ kind }) => kind)).not.toContain('model-fit');
});

test.each([
  ['stargazer::stargazer(m, out = "t.tex")', ['t.tex']],
  ['print(xtable::xtable(cars), file = "t.tex")', ['t.tex']],
  ['print(xtable::xtable(cars), file = "")', []],
  ['modelsummary::modelsummary(m, output = "t.docx")', ['t.docx']],
  ['modelsummary::modelsummary(m, output = "latex")', []],
  ['modelsummary::modelsummary(m, output = "data.frame")', []],
  ['ggplot2::ggsave("p.pdf", p, path = "figures")', ['figures/p.pdf']],
  ['png("p.png"); plot(cars); dev.off()', ['p.png']],
])('%s writes %j', async (code, paths) => {
  const { files } = await pipelineOf(code);
  expect(files.map(({ path }) => path)).toEqual(paths);
});

test('the layers of a plot are no steps', async () => {
  const { steps } = await pipelineOf('library(ggplot2)\np <- ggplot(cars, aes(speed)) + geom_histogram() + theme_bw()');
  expect(steps).toMatchObject([{ kind: 'plot', output: 'p' }]);
});

test('a histogram that is not drawn is no plot', async () => {
  const { steps } = await pipelineOf('h <- hist(x, plot = FALSE)\nhist(x)');
  expect(steps.map(({ kind }) => kind)).toEqual(['webr-opaque', 'plot']);
});
