import { hasField, listOf, type Names, NULL, oneOf, orNull, type Shape, stringOf } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { byFlag, instance, OBJECT, returns, someFrame } from '../dialects/fits/results.js';
import { columnsNamedIn, mentionsCall } from '../dialects/formula/formula.js';
import { PLOT, plotting } from '../dialects/output/ggplot.js';
import { saving, type Shown, tabulating } from '../dialects/output/rows.js';
import { MARKUP } from '../dialects/output/tables.js';
import { entryOf } from '../facts.js';
import type { Model } from '../model.js';

const BY_OUTPUT: Readonly<Record<string, Shape>> = {
  'data.frame': someFrame(),
  dataframe: someFrame(),
  huxtable: someFrame(),
  gt: instance('gt_tbl list'),
  flextable: instance('flextable'),
  tinytable: instance('tinytable'),
  kableExtra: MARKUP,
  modelsummary_list: oneOf(OBJECT, listOf()),
};

/** Options and versions choose the package that draws a format or writes a file. */
function table(call: Call): Shape {
  const output = call.string('output', 'default');
  if (output === undefined) return call.unknown();
  return entryOf(BY_OUTPUT, output) ?? oneOf(OBJECT, MARKUP, ...(output.includes('.') ? [NULL] : []));
}

/** `output` is a format, or a path if it has an extension. */
const summarising = (signature: string, shown?: Shown): Model =>
  saving(tabulating(signature, table, shown), (output) =>
    /^(\w*|data\.frame)$/.test(stringOf(output) ?? '.') ? undefined : output,
  );

/** The other names in the formula are statistics, such as `Mean`. Among columns that are not known, they cannot be told apart. */
function summarisedColumns(call: Call): Names | undefined {
  const [code, data] = [call.codeOf(call.shape('formula')), call.shape('data')];
  if (!code || data.kind !== 'dataset' || !data.fields.exact || mentionsCall(code.expr, 'All')) return undefined;
  return columnsNamedIn(call, code)?.filter((name) => hasField(data.fields, name));
}

const OUTPUT = 'output:resource+written';

export default defineStatistics({
  rows: {
    'modelsummary msummary': summarising(`models, ${OUTPUT}, ...`),
    datasummary: summarising(`formula, data:data, ${OUTPUT}, ...`, summarisedColumns),
    datasummary_balance: summarising(`formula, data:data, ${OUTPUT}, ...`),
    datasummary_crosstab: summarising(`formula, statistic, data:data, ${OUTPUT}, ...`, summarisedColumns),
    'datasummary_skim datasummary_correlation datasummary_df': summarising(`data:data, ${OUTPUT}, ...`),
    modelplot: plotting(
      'models, ..., draw:flag',
      byFlag('draw', true, PLOT, resultTable('term:any, model:any, estimate, ...', ANY_CLASS)),
    ),
    get_estimates: returns('model, ...', resultTable('term:any, estimate, ...', ANY_CLASS)),
    get_gof: returns('model:object, ...', orNull(someFrame())),
  },
});
