/** Fitted models and what comes out of them, tables, plots and solvers. */
import { defineStatistics } from '../dialects/fits/callbacks.js';
import type { PackageModel } from '../model.js';
import { broomModels } from './broom.js';
import { ecologyModels } from './ecology.js';
import { emmeansModels } from './emmeans.js';
import { ggplotModels } from './ggplot.js';
import { graphicsModels } from './graphics.js';
import { hypothesisRows } from './hypothesis.js';
import { inferenceModels } from './inference.js';
import { spatialModels } from './spatial.js';
import { tableModels } from './tables.js';

const PARTS: readonly PackageModel[] = [
  {
    name: 'stats',
    rows: hypothesisRows,
  },
  ...ecologyModels,
  ...emmeansModels,
  ...spatialModels,
  ...inferenceModels,
  ...broomModels,
  ...tableModels,
  ...graphicsModels,
  ...ggplotModels,
];

export const fitsModels: readonly PackageModel[] = PARTS.map(defineStatistics);
