import { listOf, object, oneOf, vector } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, FREE, usingData } from '../dialects/fits/estimator.js';
import type { Layout } from '../dialects/fits/ingredients.js';
import { prediction } from '../dialects/fits/prediction.js';
import {
  byFlag,
  each,
  FACTOR,
  frameWith,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  random,
  returns,
  SERIES,
  SERIES_MATRIX,
  someFrame,
} from '../dialects/fits/results.js';
const TRAINED = fit(undefined, each('results bestTune', frameWith()), { predict: oneOf(SERIES, FACTOR) });

const TRAINING: Layout = { formula: 'form', parts: { outcome: 'y' }, freeNames: true };

export default defineStatistics({
  rows: {
    train: random(estimator('form, data:data, ..., weights:masked, subset:masked', TRAINED, TRAINING)),
    trainControl: returns('*', listOf()),
    createDataPartition: random(returns('list:flag, *', byFlag('list', true, listOf(NUMBERS), NUMBER_MATRIX))),
    createFolds: random(returns('list:flag, *', byFlag('list', true, listOf(NUMBERS), NUMBERS))),
    confusionMatrix: returns('data, ...', (call) =>
      call.shape('data').kind === 'model' || call.dots.length === 0
        ? OBJECT
        : object(undefined, { table: SERIES_MATRIX }),
    ),
    preProcess: returns('x, ...', instance('preProcess')),
    'predict.preProcess': prediction('...', (call) =>
      call.shape('newdata').kind === 'dataset' ? someFrame() : call.unknown(),
    ),
    dummyVars: usingData('formula, data:data, ...', instance('dummyVars'), FREE),
    'predict.dummyVars': prediction('...', NUMBER_MATRIX),
    postResample: returns('*', vector('any')),
    'RMSE MAE': returns('*', NUMBER),
  },
});
