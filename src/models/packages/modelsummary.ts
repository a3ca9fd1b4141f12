import { stringOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { someFrame } from '../dialects/fits/results.js';
import { saving, tabulating } from '../dialects/output/rows.js';
import type { Model } from '../model.js';

/** `output` is a format, or a path if it has an extension. */
const modelsummaryTable = (signature: string): Model =>
  saving(
    tabulating(signature, (call) => (call.string('output') === 'data.frame' ? someFrame() : call.unknown())),
    (output) => (/^(\w*|data\.frame)$/.test(stringOf(output) ?? '.') ? undefined : output),
  );

const OUTPUT = 'output:resource+written';

export default defineStatistics({
  rows: {
    'modelsummary msummary': modelsummaryTable(`models, ${OUTPUT}, ...`),
    'datasummary datasummary_balance': modelsummaryTable(`formula, data:data, ..., ${OUTPUT}`),
    datasummary_crosstab: modelsummaryTable(`formula, statistic, data:data, ${OUTPUT}, ...`),
    'datasummary_skim datasummary_correlation datasummary_df': modelsummaryTable(`data:data, ${OUTPUT}, ...`),
  },
});
