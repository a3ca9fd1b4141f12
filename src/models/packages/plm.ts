import {
  addUnknownFields,
  ANY_COLUMN,
  datasetWith,
  exactNames,
  mapFields,
  openDataset,
  type Shape,
  stringsOf,
  withRowsChosenBy,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, fit, FORMULA_DATA, REGRESSION } from '../dialects/fits/estimator.js';
import { HTEST } from '../dialects/fits/htest.js';
import { argumentNamed, type Layout } from '../dialects/fits/ingredients.js';
import { summaryWith } from '../dialects/fits/linear.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import {
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  returns,
  SERIES,
  SERIES_MATRIX,
  withWidth,
} from '../dialects/fits/results.js';
import { type Ingredient, useModel } from '../operations/fit.js';
import { compound } from '../operations/operation.js';
import { argument, type Traced } from '../operations/traced.js';
import { dropColumns } from '../shared/columns.js';

const PLM = fit(
  'plm panelmodel',
  { coefficients: NUMBERS, vcov: NUMBER_MATRIX, residuals: SERIES, 'df.residual': NUMBER },
  {
    ...REGRESSION,
    confint: withWidth(2),
    summary: summaryWith('summary.plm plm panelmodel', withWidth(4), { 'r.squared': NUMBERS }),
  },
);

/** The index columns become factors, and every column gets further classes when it is taken out. */
function panelFrame(call: Call): Shape {
  const data = call.shape('x');
  const details = { flavor: 'data.frame', classes: ['pdata.frame'] } as const;
  if (
    data.kind !== 'dataset' ||
    call.dots.some(({ name }) => name !== 'row.names') ||
    call.flag('drop.index', false) === undefined
  ) {
    return openDataset([], details);
  }
  const index = call.strings('index', exactNames(data.fields)?.slice(0, 2));
  const dropped = call.flag('drop.index', false);
  if (!index || index.length < 2)
    return dropped
      ? openDataset([], details)
      : datasetWith(
          addUnknownFields(
            mapFields(data.fields, () => ANY_COLUMN),
            ANY_COLUMN,
          ),
          details,
        );
  const whole = datasetWith(
    mapFields(data.fields, () => ANY_COLUMN),
    details,
  );
  return dropped ? dropColumns(whole, index) : whole;
}

/** Without names, the first two columns are the index. */
function indexOf(call: Call, data: Shape | undefined): Ingredient[] {
  if (data?.kind === 'dataset' && data.classes?.includes('pdata.frame')) return [];
  const index = argumentNamed(call, 'index')?.shape;
  if (index && index.kind !== 'null') return [{ part: 'index', labels: [], reads: stringsOf(index) }];
  const first = data?.kind === 'dataset' && data.classes ? exactNames(data.fields)?.slice(0, 2) : undefined;
  return [{ part: 'index', labels: first ?? [], reads: first }];
}

function sortedPanel(call: Call): Traced {
  const data = argument(call, 'x');
  const { shape, from } = useModel(call, { data, ingredients: indexOf(call, data.shape), result: panelFrame(call) });
  return { shape, from: withRowsChosenBy(data.from, from.rows) };
}

/** The index may supply variables, and `lag` and `diff` are the package's own. */
const PANEL: Layout = {
  afterBar: () => 'instruments',
  parts: { index: 'index' },
  freeNames: true,
  further: (call, { data }) => indexOf(call, data?.shape),
};

export default defineStatistics({
  traits: { 'names coefficients by terms': 'plm' },
  rows: {
    plm: estimator(FORMULA_DATA, ({ call }) => (call.shape('formula').kind === 'list' ? ANY_FIT : PLM), PANEL),
    'pgmm pvcm pggls pmg': estimator(FORMULA_DATA, fit(undefined, {}, { summary: OBJECT }), PANEL),
    'pdata.frame': compound({ signature: 'x:data, index, drop.index:flag, ...' }, sortedPanel),
    'summary.panelmodel': SUMMARY,
    'phtest plmtest pFtest pbgtest pdwtest pwtest pcdtest pwartest': returns('x, ...', {
      ...HTEST,
      classes: undefined,
    }),
    'vcovSCC vcovBK vcovNW vcovDC': returns('x, ...', NUMBER_MATRIX),
    'purtest phansitest': returns('object, ...', OBJECT),
    pdim: returns('x, ...', instance('pdim')),
    // The sum of two kinds of effects is a series like the response.
    'fixef.plm': returns('object, effect, ...', (call) =>
      ['individual', 'time'].includes(call.string('effect', 'individual') ?? '')
        ? { ...SERIES, classes: ['fixef', 'numeric'] }
        : SERIES,
    ),
    'summary.fixef': returns('object, ...', SERIES_MATRIX),
  },
  reexports: { nlme: ['fixef', 'ranef'], sandwich: ['vcovHC'] },
});
