/** Nonlinear fits, smoothers, time-series models and multivariate methods. */
import {
  ANY_FUNCTION,
  exactly,
  holdsPrivate,
  type Interval,
  list,
  listOf,
  matrix,
  type Names,
  NULL,
  oneOf,
  openList,
  orNull,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { asMatrix } from '../../dialects/base/matrices.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, fit, FORMULA_DATA, FREE, REGRESSION } from '../../dialects/fits/estimator.js';
import { ANOVA_TABLE, summaryWith, T_TABLE } from '../../dialects/fits/linear.js';
import { hasOnly } from '../../dialects/fits/result-tables.js';
import {
  each,
  instance,
  type Members,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  returns,
  SERIES,
  SERIES_MATRIX,
  SERIES_OR_MATRIX,
  withColumns,
} from '../../dialects/fits/results.js';
import { rowCountOf } from '../../shared/columns.js';
import { numberedNames } from '../../shared/names.js';

const CURVE = list(each('x y', NUMBERS));
const DENDROGRAM = instance('dendrogram');
const MATRIX_OR_FORMULA = 'x, data:data, ..., subset:masked';

const NLS = fit(
  'nls',
  {},
  {
    ...REGRESSION,
    ...each('fitted residuals', SERIES_OR_MATRIX),
    summary: summaryWith('summary.nls', T_TABLE, { sigma: NUMBER }),
    anova: ANOVA_TABLE,
    confint: NUMBERS_OR_MATRIX,
  },
);

const ARIMA = fit(
  'Arima',
  { coef: NUMBERS, residuals: SERIES, ...each('sigma2 loglik', NUMBER) },
  { coef: NUMBERS, vcov: NUMBERS_OR_MATRIX, residuals: SERIES },
);

/** The names of the columns of `x`, if it is a table or a matrix. */
function variablesOf(call: Call): Names | undefined {
  const x = call.shape('x');
  return x.kind === 'dataset' || x.kind === 'matrix' ? asMatrix(x).columnNames : undefined;
}

/** There is a component for each variable, unless the observations are fewer or an option leaves some out. */
function prcomp(call: Call): Shape {
  const count = variablesOf(call)?.length;
  const isFull =
    count && rowCountOf(call.shape('x'))[0] >= count && !call.has('data') && hasOnly(call, 'center scale scale. retx');
  const axes = (rows: Interval): Shape =>
    isFull ? matrix('number', [rows, exactly(count)], { columnNames: numberedNames('PC', count) }) : NUMBER_MATRIX;
  const scores: Members = call.dots.some(({ name }) => name === 'retx') ? {} : { x: axes(rowCountOf(call.shape('x'))) };
  const members = { sdev: NUMBERS, rotation: axes(exactly(count ?? 0)), ...scores };
  return fit('prcomp', members, { summary: instance('summary.prcomp', { ...members, importance: axes(exactly(3)) }) });
}

/** It refuses fewer observations than variables, so there is a component for each variable. */
function princomp(call: Call): Shape {
  const count = variablesOf(call)?.length;
  const scores: Members = hasOnly(call, 'cor')
    ? { scores: count ? withColumns(numberedNames('Comp.', count)) : NUMBER_MATRIX }
    : {};
  return fit('princomp', { sdev: NUMBERS, loadings: SERIES_MATRIX, ...scores }, { summary: OBJECT });
}

function kmeans(call: Call): Shape {
  const names = variablesOf(call);
  return fit('kmeans', {
    ...each('cluster withinss size', NUMBERS),
    centers: names?.length && !holdsPrivate(call.shape('x')) ? withColumns(names) : NUMBER_MATRIX,
    ...each('totss tot.withinss betweenss', NUMBER),
  });
}

/** Only the bare matrix of points, unless more is asked for. */
function cmdscale(call: Call): Shape {
  const extras = ['eig', 'add', 'x.ret', 'list.'].map((formal) => call.flag(formal, false));
  const listed = openList({ points: NUMBER_MATRIX });
  if (extras.every((wanted) => wanted === false)) return NUMBER_MATRIX;
  return extras.includes(true) && !call.has('list.') ? listed : oneOf(listed, NUMBER_MATRIX);
}

function cutree(call: Call): Shape {
  const cuts = call.shape('k', call.shape('h'));
  return cuts.kind === 'vector' && cuts.length[1] === 1 ? NUMBERS : NUMBERS_OR_MATRIX;
}

function deriv(call: Call): Shape {
  const formals = call.shape('function.arg', NULL);
  const wantsFunction =
    formals.kind === 'function' || call.strings('function.arg')?.length || call.flag('function.arg', false);
  return wantsFunction ? ANY_FUNCTION : oneOf(ANY_FUNCTION, OBJECT);
}

export default defineStatistics({
  rows: {
    nls: estimator(
      'formula, data:data, start:not-data, control:not-data, ..., subset:masked, weights:masked',
      NLS,
      FREE,
    ),
    'nls.control loess.control': returns('...', listOf()),
    loess: estimator('formula, data:data, weights:masked, subset:masked, ..., method:flag', ({ call }) =>
      call.has('method')
        ? call.unknown()
        : fit('loess', each('fitted residuals', SERIES), { ...each('fitted residuals', SERIES), summary: OBJECT }),
    ),
    'loess.smooth': returns('x:array, y:array, ...', CURVE),
    'smooth.spline': estimator(
      'x, y, ...',
      fit('smooth.spline', { ...each('x y', NUMBERS), df: NUMBER }, each('fitted residuals', SERIES)),
    ),
    ppr: estimator(FORMULA_DATA, ANY_FIT),
    tsSmooth: returns('object, ...', SERIES_OR_MATRIX),
    selfStart: returns('model, ...', ANY_FUNCTION),
    isoreg: returns('x, y', instance('isoreg', { yf: NUMBERS })),
    'deriv deriv3': returns('expr, namevec, function.arg, ...', deriv),
    D: returns('expr, name', oneOf(OBJECT, NUMBER)),
    loglin: returns('table, margin, ...', openList(each('lrt pearson df', NUMBER))),

    arima: estimator('x, order, seasonal, xreg, ...', ARIMA),
    'ar ar.ols ar.yw': estimator('x, ...', fit('ar', { order: NUMBER })),
    HoltWinters: estimator(
      'x, ...',
      fit(
        'HoltWinters',
        { fitted: SERIES_MATRIX, SSE: NUMBER },
        { fitted: SERIES_MATRIX, residuals: SERIES_OR_MATRIX, coef: NUMBERS },
      ),
    ),
    StructTS: estimator('x, ...', fit('StructTS', { coef: NUMBERS }, { fitted: SERIES_OR_MATRIX })),
    'acf pacf ccf': {
      signature: 'x, ...',
      result: instance('acf', each('acf lag', matrix('number', null))),
      effects: ['draws-graphics'],
    },
    'spectrum spec.pgram spec.ar': {
      signature: 'x, ...',
      result: instance('spec', { freq: NUMBERS }),
      effects: ['draws-graphics'],
    },

    prcomp: estimator(MATRIX_OR_FORMULA, ({ call }) => prcomp(call)),
    princomp: estimator(MATRIX_OR_FORMULA, ({ call }) => princomp(call)),
    factanal: estimator(
      'x, factors, data:data, ..., subset:masked',
      fit('factanal', { loadings: SERIES_MATRIX, uniquenesses: NUMBERS }),
    ),
    loadings: returns('x, ...', (call) => (call.shape('x').kind === 'model' ? orNull(SERIES_MATRIX) : call.unknown())),
    cancor: returns('x, y, ...', openList({ cor: NUMBERS, ...each('xcoef ycoef', NUMBER_MATRIX) })),
    cmdscale: returns('d, list.:flag, *', cmdscale),
    kmeans: estimator('x, centers, ...', ({ call }) => kmeans(call), { effects: ['random'] }),
    dist: returns('x, method:flag, *', vector('number', undefined, { classes: ['dist'] })),
    'as.dist': returns('m, *', SERIES),
    cophenetic: returns('x', SERIES),
    hclust: estimator(
      'd, method:flag, members',
      fit('hclust', { merge: NUMBER_MATRIX, ...each('height order', NUMBERS) }),
    ),
    'as.hclust': returns('x, ...', fit('hclust')),
    // A single leaf is a number, but a clustering has two at least.
    'as.dendrogram': returns('object, ...', (call) =>
      call.shape('object').kind === 'model' ? DENDROGRAM : oneOf(DENDROGRAM, SERIES),
    ),
    'cut.dendrogram': returns('x, *', list({ upper: oneOf(DENDROGRAM, SERIES), lower: listOf() })),
    'reorder.dendrogram rev.dendrogram': returns('x, ...', DENDROGRAM),
    line: estimator('x, *', fit('tukeyline', {}, { coef: NUMBERS, ...each('fitted residuals', SERIES) })),
    kernel: returns('coef, ...', instance('tskernel')),
    kernapply: returns('x, ...', (call) => (call.shape('x').kind === 'vector' ? SERIES : call.unknown())),
    'SSlogis SSasymp SSasympOff SSbiexp SSfpl SSmicmen': returns('input, ...', SERIES_OR_MATRIX),
    'SSgompertz SSweibull': returns('x, ...', SERIES_OR_MATRIX),
    SSfol: returns('Dose, input, ...', SERIES_OR_MATRIX),
    cutree: returns('tree, *', cutree),
    'order.dendrogram': returns('x', NUMBERS),
  },
});
