import { frameWith } from '../dialects/fits/results.js';
import { argument } from '../operations/traced.js';
import { inspect } from '../operations/extract.js';
import { row } from '../operations/operation.js';

const ofFit = (signature: string, result: Shape): Model =>
  row(inspect, { signature }, (call) => ({ table: argument(call, 'data'), cells: undefined, result }));

const EFFECTS = resultTable('factor:any, AME, ...', ANY_CLASS);

export default defineStatistics({
  rows: {
    margins: ofFit('model, ..., data:data', frameWith({}, 'margins')),
    margins_summary: ofFit('model, ..., data:data', EFFECTS),
    'summary.margins': returns('object, ...', EFFECTS),
  },
});
