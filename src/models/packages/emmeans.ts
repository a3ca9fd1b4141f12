import { isKind, object, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, remembered, returns, someFrame } from '../dialects/fits/results.js';
import { formulaOf } from '../dialects/formula/formula.js';

const TABLE = someFrame();
const GRID = object(['emmGrid'], {}, { summary: TABLE, confint: TABLE });
const GRID_AND_CONTRASTS = object(undefined, { emmeans: GRID, contrasts: GRID });

/** A left side, as in `pairwise ~ dose`, asks for contrasts as well. */
function means(call: Call): Shape {
  const specs = call.shape('specs');
  const formula = specs.kind === 'formula' ? formulaOf(call, specs) : undefined;
  if (call.has('contr') || !(formula || isKind(specs, 'vector'))) return OBJECT;
  if (!formula?.response) return GRID;
  return call.name === 'emmeans' ? GRID_AND_CONTRASTS : OBJECT;
}

const isGrid = (shape: Shape): boolean => shape.kind === 'object' && remembered(shape, 'summary')?.kind === 'dataset';

/** Several `simple` factors give a list of grids. */
const contrasts = (call: Call): Shape => (isGrid(call.shape('object')) && !call.has('simple') ? GRID : OBJECT);

export default defineStatistics({
  rows: {
    'emmeans emtrends': returns('object, specs, ..., contr', means),
    ref_grid: returns('object, ...', GRID),
    'contrast pairs.emmGrid': returns('object, ..., simple', contrasts),
    joint_tests: returns('object, ...', TABLE),
  },
});
