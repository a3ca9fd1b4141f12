import { COLUMN_NAMES, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { frameWith } from '../dialects/fits/results.js';
import type { Model } from '../model.js';
import { inspect } from '../operations/extract.js';
import { row } from '../operations/operation.js';
import { argument } from '../operations/traced.js';

const ofFit = (signature: string, result: Shape): Model =>
  row(inspect, { signature }, (call) => ({ table: argument(call, 'data'), cells: undefined, result }));

const EFFECTS = resultTable('factor:any, AME, ...', ANY_CLASS);

export default defineStatistics({
  traits: { 'gives the data of a fit': 'margins' },
  rows: {
    margins: ofFit('model, ..., data:data', frameWith({}, 'margins')),
    margins_summary: ofFit('model, ..., data:data', EFFECTS),
    // It averages the effects, and reads none of the data's columns beside them.
    'summary.margins': row(inspect, { signature: 'object, ...' }, (call) => ({
      table: argument(call, 'object'),
      cells: [COLUMN_NAMES],
      result: EFFECTS,
    })),
  },
});
