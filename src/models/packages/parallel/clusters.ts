/** Setting up parallel workers. */
import { listOf, object } from '../../../../lattice/index.js';
import { describedRows, doing, type Rule } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { NUMBER, NUMBERS } from '../../shared/cells.js';

const concurrent = (result?: Rule['result']): Rule => doing(result, 'concurrent', 'invisible');

export default definePackage({
  rows: describedRows('parallel', {
    detectCores: doing(NUMBER, 'ambient'),
    'makeCluster makePSOCKcluster makeForkCluster': doing(object(), 'concurrent', 'process'),
    'stopCluster clusterExport': concurrent(),
    clusterSetRNGStream: doing(undefined, 'concurrent', 'random', 'seeds', 'invisible'),
    clusterEvalQ: { roles: { expr: 'quoted' }, result: listOf(), effects: ['concurrent', 'eval'] },
    splitIndices: listOf(NUMBERS),
  }),
});
