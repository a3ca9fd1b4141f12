/** Grids of marginal means, whose summaries are data frames. */
import {
  ATOMIC,
  boolsOf,
  constant,
  constants,
  type Field,
  isKind,
  listOf,
  loosen,
  type Names,
  NULL,
  object,
  type Shape,
  stringOf,
  stringsOf,
  truthOf,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_CLASS, columnsIf, hasOnly, resultTable } from '../dialects/fits/result-tables.js';
import { byFlag, firstClassOf, instance, OBJECT, remembered, returns, someFrame } from '../dialects/fits/results.js';
import { formulaOf, mentionsCall, summands, variablesIn } from '../dialects/formula/formula.js';
import { PLOT, plotting } from '../dialects/output/ggplot.js';
import type { Model } from '../model.js';
import { words } from '../shared/text.js';

/** What decides the columns of a grid's summary. */
interface Grid {
  readonly keys: Names;
  readonly by: Names;
  /** The column of the estimates; absent where the scale of the response is not known. */
  readonly estimate?: string;
  /** No factor is averaged over. One that is may turn out to be nested, and then it becomes a key. */
  readonly complete: boolean;
  /** Whether its tests have finite degrees of freedom, which decides their names. */
  readonly finite?: boolean;
}

const ANY_GRID = object(['emmGrid']);
const ANY_SUMMARY = someFrame();

const shapeOf = (grid: Grid | undefined): Shape =>
  grid
    ? object(['emmGrid'], undefined, {
        keys: constants(grid.keys, 'string'),
        by: constants(grid.by, 'string'),
        ...(grid.estimate !== undefined && { estimate: constant(grid.estimate) }),
        complete: constant(grid.complete),
        ...(grid.finite !== undefined && { finite: constant(grid.finite) }),
      })
    : ANY_GRID;

function gridIn(shape: Shape): Grid | undefined {
  const [keys, by] = [stringsOf(remembered(shape, 'keys')), stringsOf(remembered(shape, 'by'))];
  const holds = (name: string): boolean => truthOf(remembered(shape, name)) === true;
  const estimate = stringOf(remembered(shape, 'estimate'));
  return (
    keys && by && { keys, by, estimate, complete: holds('complete'), finite: truthOf(remembered(shape, 'finite')) }
  );
}

const namesIn = (expr: Expr | undefined): string[] => [
  ...new Set(expr ? variablesIn(expr).map(({ name }) => name) : []),
];

/** The variables of the fixed effects. */
function predictorsOf(call: Call, fit: Shape): Names | undefined {
  const formula = formulaOf(call, remembered(fit, 'formula') ?? NULL);
  return formula && summands(formula.terms).flatMap((term) => (mentionsCall(term, '|', '||') ? [] : namesIn(term)));
}

function specified(call: Call, terms: Expr | undefined): Pick<Grid, 'keys' | 'by'> | undefined {
  const [left, right] = isCallTo(terms, '|') ? terms.args.map(({ value }) => value) : [terms];
  const all = terms ? namesIn(left) : call.strings('specs');
  const by = call.has('by') ? (right ? undefined : call.strings('by')) : namesIn(right);
  const isPlain = all?.length && by && !mentionsCall(left, '|') && ![...all, ...by].some((name) => /^[.1]$/.test(name));
  return isPlain ? { keys: all.filter((name) => !by.includes(name)), by } : undefined;
}

const NEUTRAL = 'at weights data level lmer.df pbkrtest.limit lmerTest.limit rg.limit vcov. adjust';
const isLinear = (fit: Shape): boolean => ['lm', 'aov'].includes(firstClassOf(fit) ?? '');
const ONE_RESPONSE = words('lm aov glm negbin lmerMod lmerModLmerTest glmerMod lme glmmTMB');

const MEANS_BY_FAMILY: Readonly<Record<string, string>> = { poisson: 'rate', binomial: 'prob' };
const CONTRASTS_BY_MEANS: Readonly<Record<string, string>> = { rate: 'ratio', prob: 'odds.ratio' };

const isRatio = (estimate: string): boolean => Object.values(CONTRASTS_BY_MEANS).includes(estimate);

/** A response that is computed in the formula may be transformed back as well. */
function nameOfMeans(call: Call, fit: Shape): string | undefined {
  if (!call.has('type')) return 'emmean';
  const response = formulaOf(call, remembered(fit, 'formula') ?? NULL)?.response;
  if (call.string('type') !== 'response' || !(response?.kind === 'name' || isCallTo(response, 'cbind')))
    return undefined;
  return isLinear(fit) ? 'emmean' : MEANS_BY_FAMILY[stringOf(remembered(fit, 'familyWithUsualLink')) ?? ''];
}

function gridOf(call: Call, terms: Expr | undefined): Grid | undefined {
  const fit = call.shape('object');
  const spec = specified(call, terms);
  if (!spec || !hasOnly(call, NEUTRAL) || !ONE_RESPONSE.includes(firstClassOf(fit) ?? '')) return undefined;
  const trend = call.name === 'emtrends' ? call.string('var') : undefined;
  const covered = [...spec.keys, ...spec.by];
  const complete = predictorsOf(call, fit)?.every((name) => covered.includes(name) || name === trend) === true;
  const slope = trend && !call.has('type') ? `${trend}.trend` : undefined;
  const estimate = call.name === 'emtrends' ? slope : nameOfMeans(call, fit);
  const finite = remembered(fit, 'familyWithUsualLink') ? false : isLinear(fit) || undefined;
  return { ...spec, estimate, complete, finite };
}

/** A nested factor goes into the labels of contrasts, unless they are made within groups. */
const contrastsOf = (grid: Grid | undefined): Grid | undefined =>
  grid && {
    ...grid,
    keys: ['contrast'],
    estimate:
      grid.estimate && (isRatio(grid.estimate) ? grid.estimate : (CONTRASTS_BY_MEANS[grid.estimate] ?? 'estimate')),
    complete: grid.complete || grid.by.length === 0,
  };

/** A left side, as in `pairwise ~ dose`, asks for contrasts as well. */
function means(call: Call): Shape {
  const specs = call.shape('specs');
  const formula = specs.kind === 'formula' ? formulaOf(call, specs) : undefined;
  if (call.has('contr') || !(formula || isKind(specs, 'vector'))) return OBJECT;
  // A dot asks for a list of all grids.
  if (namesIn(formula?.terms).includes('.') || call.string('specs') === '.') return OBJECT;
  const grid = gridOf(call, formula?.terms);
  if (!formula?.response) return shapeOf(grid);
  const first = call.name === 'emmeans' ? 'emmeans' : 'emtrends';
  return instance('emm_list list', { [first]: shapeOf(grid), contrasts: shapeOf(contrastsOf(grid)) });
}

/** Several `simple` factors give a list of grids. */
function contrasts(call: Call): Shape {
  const means = call.shape('object', call.shape('x'));
  if (firstClassOf(means) !== 'emmGrid' || call.has('simple')) return OBJECT;
  const grid = hasOnly(call, 'adjust reverse ref') ? contrastsOf(gridIn(means)) : undefined;
  // Only contrasts whose weights sum to zero are ratios.
  const isUnsure = grid?.estimate !== undefined && isRatio(grid.estimate) && call.name === 'contrast';
  return shapeOf(isUnsure ? { ...grid, estimate: undefined } : grid);
}

/** Whether there are intervals, and whether there are tests. */
type Inference = readonly [intervals: boolean | undefined, tests: boolean | undefined];

function tableOf(grid: Grid, [intervals, tests]: Inference): Shape {
  const { keys, by, estimate, complete, finite } = grid;
  const leading = [...keys, ...by].map((name): Field => ({ name, shape: ATOMIC }));
  if (estimate === undefined) return resultTable('SE:any, df:any, ...', ANY_CLASS, leading);
  const either = (ifFinite: string, otherwise: string): string =>
    [columnsIf(finite, ifFinite), columnsIf(finite === undefined ? undefined : !finite, otherwise)]
      .filter(Boolean)
      .join(', ');
  const limits = either('lower.CL:any, upper.CL:any', 'asymp.LCL:any, asymp.UCL:any');
  const isBackTransformed = isRatio(estimate) || estimate in CONTRASTS_BY_MEANS;
  const statistics = `${isBackTransformed ? 'null:any, ' : ''}${either('t.ratio:any', 'z.ratio:any')}, p.value:any`;
  const rest = `SE:any, df:any, ${columnsIf(intervals, limits)}, ${columnsIf(tests, statistics)}`;
  const table = resultTable(complete ? rest : `${rest}, ...`, ANY_CLASS, [
    ...leading,
    { name: estimate, shape: ATOMIC },
  ]);
  // A factor that is nested in another changes the order of the keys.
  return leading.length > 1 ? { ...table, fields: loosen(table.fields) } : table;
}

const summarising = (signature: string, asked?: Inference): Model =>
  returns(signature, (call) => {
    const grid = gridIn(call.shape(signature.split(',')[0] ?? ''));
    if (!grid || !hasOnly(call, 'adjust level')) return ANY_SUMMARY;
    const isContrast = grid.keys[0] === 'contrast';
    const [intervals, tests = intervals] = call.has('infer')
      ? (boolsOf(call.shape('infer')) ?? [])
      : [!isContrast, isContrast];
    return tableOf(grid, asked ?? [intervals, tests]);
  });

export default defineStatistics({
  rows: {
    emmeans: returns('object, specs, by, ..., contr, type', means),
    lsmeans: returns('...', OBJECT),
    emtrends: returns('object, specs, var, ..., by, contr, type', means),
    'ref_grid regrid': returns('object, ...', ANY_GRID),
    eff_size: returns('object, ...', (call) => (firstClassOf(call.shape('object')) === 'emmGrid' ? ANY_GRID : OBJECT)),
    contrast: returns('object, method, ..., simple', contrasts),
    'pairs.emmGrid': returns('x, ..., simple', contrasts),
    'summary.emmGrid': summarising('object, infer, ...'),
    'as.data.frame.emmGrid': summarising('x, ..., infer'),
    'confint.emmGrid': summarising('object, ...', [true, false]),
    'test.emmGrid': summarising('object, ...', [false, true]),
    'cld.emmGrid cld.emm_list': returns(
      'object, ..., details:flag',
      byFlag('details', false, listOf(), resultTable('.group:text, ...', ANY_CLASS)),
    ),
    'as.data.frame.emm_list': returns('x, ...', ANY_SUMMARY),
    'plot.emmGrid': plotting('x, ..., plotit:flag', byFlag('plotit', true, PLOT, ANY_SUMMARY)),
    emmip: plotting('object, formula, ..., plotit:flag, engine', (call) =>
      call.has('engine') ? call.unknown() : byFlag('plotit', true, PLOT, ANY_SUMMARY)(call),
    ),
    joint_tests: returns('object, ...', resultTable('model term:any, p.value, ...', ANY_CLASS)),
    emm_options: { signature: '...', effects: ['configures', 'invisible'] },
  },
});
