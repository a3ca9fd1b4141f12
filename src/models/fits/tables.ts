/** Regression and summary tables for publication. */
import { join, NULL, openDataset, type Shape, stringOf, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Model, PackageModel } from '../model.js';
import { saving, tabulating } from './output.js';
import { instance, mayBeGiven, OBJECT, returns, someFrame, STRINGS } from '../dialects/fits/results.js';

const MARKUP = vector('string', undefined, { classes: undefined });
const FILE = 'file:resource+written';

/** The table is still a data frame, with the columns of the one that it was made from. */
function xtable(call: Call): Shape {
  const source = call.shape('x');
  const details = { flavor: 'data.frame', classes: ['xtable'] } as const;
  const plain = source.kind === 'dataset' && source.classes?.length === 0;
  const table = openDataset([], details);
  return plain ? { ...table, fields: source.fields, rows: source.rows } : table;
}

/** `output` is a format, or a path if it has an extension. */
const modelsummaryTable = (signature: string): Model =>
  saving(
    tabulating(signature, (call) => (call.string('output') === 'data.frame' ? someFrame() : call.unknown())),
    (output) => (/^(\w*|data\.frame)$/.test(stringOf(output) ?? '.') ? undefined : output),
  );

function etable(call: Call): Shape {
  const latex = mayBeGiven(call, 'file') ? undefined : call.flag('tex', false);
  if (latex === undefined || call.dots.some(({ name }) => /^(view|export|markdown|style.tex)/.test(name ?? '')))
    return call.unknown();
  return latex ? MARKUP : someFrame();
}

const OUTPUT = 'output:resource+written';
const GT = instance('gt_tbl list');

export const tableModels: readonly PackageModel[] = [
  {
    name: 'stargazer',
    rows: {
      stargazer: saving({
        ...tabulating('..., type:flag, title, out:resource+written, add.lines:not-data, se:not-data', STRINGS),
        effects: ['prints', 'invisible'],
      }),
    },
  },
  {
    name: 'texreg',
    rows: {
      'texreg screenreg htmlreg': saving(
        tabulating(`l, ${FILE}, ...`, (call) => (mayBeGiven(call, 'file') ? join(MARKUP, NULL) : MARKUP)),
      ),
    },
  },
  {
    name: 'xtable',
    rows: {
      xtable: tabulating('x, caption, label, align, digits, display, ...', xtable),
      'print.xtable': saving({ ...tabulating(`x, type:flag, ${FILE}, ...`, MARKUP), effects: ['prints', 'invisible'] }),
    },
  },
  {
    name: 'modelsummary',
    rows: {
      'modelsummary msummary': modelsummaryTable(`models, ${OUTPUT}, ...`),
      'datasummary datasummary_balance': modelsummaryTable(`formula, data:data, ..., ${OUTPUT}`),
      datasummary_crosstab: modelsummaryTable(`formula, statistic, data:data, ${OUTPUT}, ...`),
      'datasummary_skim datasummary_correlation datasummary_df': modelsummaryTable(`data:data, ${OUTPUT}, ...`),
    },
  },
  {
    name: 'fixest',
    rows: {
      'etable esttable': saving(tabulating(`..., tex:flag, ${FILE}`, etable)),
      esttex: saving(tabulating(`..., ${FILE}`)),
    },
  },
  { name: 'knitr', rows: { kable: tabulating('x, format:flag, ...', MARKUP) } },
  {
    name: 'kableExtra',
    rows: {
      kbl: tabulating('x, format:flag, ...', MARKUP),
      [`kable_styling kable_classic kable_paper kable_minimal add_header_above row_spec column_spec pack_rows group_rows
        collapse_rows add_indent footnote landscape scroll_box`]: returns('kable_input, ...', MARKUP),
      add_footnote: returns('input, ...', MARKUP),
      'cell_spec linebreak': returns('x, ...', MARKUP),
      save_kable: saving(tabulating(`x, ${FILE}, ...`)),
    },
    reexports: { knitr: ['kable'], magrittr: ['%>%'] },
  },
  {
    name: 'gt',
    rows: {
      gt: tabulating('data:data, ...', GT),
      [`tab_header tab_spanner tab_source_note tab_footnote tab_options tab_style cols_label cols_align cols_hide
        fmt_number fmt_percent`]: returns('data, ...:quoted', OBJECT),
      gtsave: saving(tabulating('data, filename:resource+written, ...')),
    },
  },
];
