import {
  atLeast,
  ATOMIC,
  datasetWith,
  exactly,
  findField,
  listOf,
  mapFields,
  matrix,
  MAX_LISTED,
  NULL,
  oneOf,
  openList,
  type Shape,
  stringOf,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { asMatrix } from '../dialects/base/matrices.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, FREE, type Specification } from '../dialects/fits/estimator.js';
import { ANY_CLASS, hasOnly, resultTable } from '../dialects/fits/result-tables.js';
import {
  instance,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  random,
  remembered,
  returns,
  SERIES,
  SERIES_MATRIX,
  someFrame,
} from '../dialects/fits/results.js';
import { annotating, drawing } from '../dialects/output/rows.js';
import { numberedNames } from '../shared/names.js';
import { words } from '../shared/text.js';

const KEEP_COLUMNS = words('total max frequency normalize range standardize pa hellinger log');

/** A data frame stays one, and all else becomes a matrix. Some methods drop columns. */
function standardized(call: Call): Shape {
  const x = call.shape('x');
  const { kind } = x;
  const keepsColumns = call.name === 'wisconsin' || KEEP_COLUMNS.includes(call.string('method') ?? '');
  if (kind === 'dataset')
    return keepsColumns && asMatrix(x).columnNames && !call.has('MARGIN')
      ? datasetWith(
          mapFields(x.fields, () => ATOMIC),
          ANY_CLASS,
        )
      : someFrame();
  return kind === 'matrix' || kind === 'vector' ? matrix('any') : call.unknown();
}

/** Every ordination has scores of sites. For other kinds, the answer depends on what the fit holds. */
function scores(call: Call): Shape {
  const ofSites = call.shape('x').kind === 'model' && !call.has('tidy') && call.string('display') === 'sites';
  if (!ofSites) return call.unknown();
  const fitted = call.shape('x');
  const points = fitted.kind === 'model' ? findField(fitted.fields, 'points')?.shape : undefined;
  const isScaling = stringOf(remembered(fitted, 'estimator')) === 'metaMDS' && call.dots.length === 0;
  return isScaling && points?.kind === 'matrix' ? axes('NMDS', points.columnNames?.length) : NUMBER_MATRIX;
}

const axes = (prefix: string, count: number | undefined): Shape =>
  count && Number.isInteger(count) && count > 0 && count <= MAX_LISTED
    ? matrix('number', [atLeast(2), exactly(count)], { columnNames: numberedNames(prefix, count) })
    : NUMBER_MATRIX;

/** An earlier solution that is given may be handed back. */
function scaling({ call }: Specification): Shape {
  const isFresh = hasOnly(
    call,
    'try trymax maxit autotransform noshare wascores expand trace plot weakties na.rm binary',
  );
  return fit(undefined, { points: axes('MDS', isFresh ? call.number('k', 2) : undefined), stress: NUMBERS });
}

const AXES = oneOf(openList({ eig: NUMBERS }), NULL);
const ORDINATION = fit(undefined, { CA: AXES, CCA: AXES }, { summary: OBJECT });

export default defineStatistics({
  secondary: true,
  rows: {
    decostand: returns('x, method:flag, MARGIN, ...', standardized),
    wisconsin: returns('x, ...', standardized),
    vegdist: returns('x, ...', SERIES),
    'diversity specnumber fisher.alpha': returns('x, ...', SERIES),
    rarefy: returns('x, sample, ...', NUMBERS_OR_MATRIX),
    rrarefy: random(returns('x, sample', NUMBER_MATRIX)),
    specpool: returns('x, ...', resultTable('Species, chao, chao.se, jack1, jack1.se, jack2, boot, boot.se, n')),
    estimateR: returns('x, ...', NUMBERS_OR_MATRIX),
    'vif.cca': returns('object', NUMBERS),
    varpart: returns('Y, ...:lazy', OBJECT),
    'ordiplot stressplot rarecurve': drawing('...'),
    'orditorp ordilabel': annotating('...'),
    'rda cca capscale dbrda': estimator('formula, data, ...:lazy', ORDINATION, FREE),
    metaMDS: random(estimator('comm, distance:flag, k:flag, ...', scaling)),
    decorana: estimator('veg, ...', fit('decorana')),
    scores: returns('x, ..., display:flag, tidy:flag', scores),
    eigenvals: returns('x, ...', oneOf({ ...SERIES, classes: ['eigenvals'] }, NULL)),
    'summary.eigenvals': returns('object, ...', SERIES_MATRIX),
    RsquareAdj: returns('x, ...', (call) => (call.shape('x').kind === 'model' ? listOf() : call.unknown())),
    adonis2: random(
      estimator('formula, data:data, ...:lazy', resultTable('Df, SumOfSqs, R2, F, Pr(>F)', ANY_CLASS), FREE),
    ),
    envfit: random(returns('ord, ...:lazy', instance('envfit'))),
    'anosim permutest': random(returns('x, ...:lazy', OBJECT)),
    mantel: random(returns('xdis, ...:lazy', OBJECT)),
    mrpp: random(returns('dat, ...:lazy', OBJECT)),
    'simper specaccum': random(returns('comm, ...:lazy', OBJECT)),
    protest: random(returns('X, ...:lazy', OBJECT)),
    betadisper: returns('d, ...:lazy', OBJECT),
    bioenv: returns('x, ...:lazy', OBJECT),
    procrustes: returns('X, ...:lazy', OBJECT),
    'ordihull ordiellipse ordispider': annotating('ord, groups, ...'),
  },
});
