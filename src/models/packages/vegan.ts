import { listOf, matrix, NULL, oneOf, openList, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, FREE } from '../dialects/fits/estimator.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import {
  instance,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  random,
  returns,
  SERIES,
  SERIES_MATRIX,
  someFrame,
} from '../dialects/fits/results.js';
import { annotating, drawing } from '../dialects/output/rows.js';

/** A data frame stays one, and all else becomes a matrix. Some methods drop columns. */
function standardized(call: Call): Shape {
  const { kind } = call.shape('x');
  if (kind === 'dataset') return someFrame();
  return kind === 'matrix' || kind === 'vector' ? matrix('any') : call.unknown();
}

/** Every ordination has scores of sites. For other kinds, the answer depends on what the fit holds. */
function scores(call: Call): Shape {
  const ofSites = call.shape('x').kind === 'model' && !call.has('tidy') && call.string('display') === 'sites';
  return ofSites ? NUMBER_MATRIX : call.unknown();
}

const AXES = oneOf(openList({ eig: NUMBERS }), NULL);
const ORDINATION = fit(undefined, { CA: AXES, CCA: AXES }, { summary: OBJECT });

export default defineStatistics({
  secondary: true,
  rows: {
    'decostand wisconsin': returns('x, ...', standardized),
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
    metaMDS: random(estimator('comm, ...', fit(undefined, { points: NUMBER_MATRIX, stress: NUMBERS }))),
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
