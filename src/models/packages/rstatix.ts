/** Tests and summaries as tibbles, with one block of rows for each group. */
import {
  ANY_DATASET,
  atMost,
  ATOMIC,
  type Dataset,
  datasetWith,
  type Fields,
  hasField,
  isAmong,
  loosen,
  type Names,
  NO_FIELDS,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import { isCallTo } from '../../flowr/walk.js';
import type { Call } from '../call.js';
import { columnsNamedIn } from '../dialects/formula/formula.js';
import { assignColumns } from '../dialects/tidy/columns.js';
import { isUngrouped, tableOf } from '../dialects/tidy/tables.js';
import { compoundVerb, deriving, mixedFrom } from '../dialects/tidy/verbs.js';
import { entryOf } from '../facts.js';
import { definePackage, type Model } from '../model.js';
import { compound } from '../operations/operation.js';
import { matching, selectedFields } from '../operations/selection.js';
import { argument, type Table } from '../operations/traced.js';
import { words } from '../shared/text.js';
import { columnNamed, columnsNamed, fieldsFrom, sideBySide, UNKNOWN_COLUMNS } from '../shared/unique-columns.js';

const TEXTS = new Set(words('.y. group1 group2 method term var1 var2 p.signif p.adj.signif'));

/** A name that ends in `?` is that of a column that may be absent. */
const columnsOf = (names: string): Fields =>
  fieldsFrom(
    words(names).map((word) => {
      const name = word.replace('?', '');
      return { name, shape: TEXTS.has(name) ? vector('string') : ATOMIC, ...(name !== word && { optional: true }) };
    }),
  );

/** The grouping columns come in the order of the table. */
function keysOf(data: Dataset): Fields {
  const { fields, groups } = data;
  return groups
    ? selectedFields(
        fields,
        matching(fields, ({ name }) => isAmong(groups, name), false),
      )
    : UNKNOWN_COLUMNS;
}

function testedColumns(call: Call, { groups }: Dataset): Names | undefined {
  const code = call.traces && call.has('formula') ? call.codeOf(call.shape('formula')) : undefined;
  const named = code && columnsNamedIn(call, code);
  return named && groups && [...named, ...groups];
}

function byGroup(signature: string, columns: (call: Call) => string | undefined): Model {
  return compoundVerb(signature, undefined, (call, table) => {
    const names = columns(call);
    const fields = sideBySide(keysOf(table.shape), names === undefined ? UNKNOWN_COLUMNS : columnsOf(names));
    // `cohens_d` has the groups among its own columns.
    const isInOrder = call.name !== 'cohens_d' || isUngrouped(table.shape);
    return mixedFrom(
      call,
      table,
      datasetWith(isInOrder ? fields : loosen(fields), { groups: undefined, classes: undefined }),
      testedColumns(call, table.shape),
    );
  });
}

/** The details differ by the kind of test. */
const test = (columns: (call: Call) => string | undefined): Model =>
  byGroup('data:data, *', (call) => (call.flag('detailed', false) === false ? columns(call) : undefined));

const PAIRS = '.y. group1 group2';
const ADJUSTED = 'p.adj p.adj.signif';

/** More than two groups are compared in pairs, which adjusts the p-values. */
function comparing(call: Call, statistics: string): string | undefined {
  const formula = call.codeOf(call.shape('formula'))?.expr;
  const right = isCallTo(formula, '~') ? formula.args.at(-1)?.value : undefined;
  if (right?.kind === 'literal') return `${PAIRS} n ${statistics} p`;
  return right?.kind === 'name' ? `${PAIRS} n1 n2 ${statistics} p p.adj? p.adj.signif?` : undefined;
}

function pairwiseT(call: Call): string | undefined {
  const paired = call.flag('paired', false);
  const pooled = paired === undefined ? undefined : !paired && call.flag('pool.sd', true);
  return pooled === undefined ? undefined : `${PAIRS} n1 n2 ${pooled ? 'p p.signif' : 'statistic df p'} ${ADJUSTED}`;
}

const SUMMARIES: Readonly<Record<string, string>> = {
  full: 'min max median q1 q3 iqr mad mean sd se ci',
  common: 'min max median iqr mean sd se ci',
  robust: 'median iqr',
  five_number: 'min max q1 median q3',
  ...Object.fromEntries(
    words('mean_sd mean_se mean_ci median_iqr median_mad mean median min max').map((type) => [
      type,
      type.replace('_', ' '),
    ]),
  ),
};

function summaryColumns(call: Call): string | undefined {
  const shown = call.has('show')
    ? call
        .strings('show')
        ?.filter((name) => name !== 'n' && name !== 'variable')
        .join(' ')
    : entryOf(SUMMARIES, call.string('type', 'full') ?? '');
  return shown && `variable n ${shown}`;
}

/** The groups may move to the front. */
function outliers(call: Call, table: Table): Table {
  const data = table.shape;
  const fields = assignColumns(data.fields, columnsNamed(['is.outlier', 'is.extreme'], vector('bool')));
  const details = { rows: atMost(data.rows), groups: undefined, classes: undefined };
  return mixedFrom(call, table, datasetWith(isUngrouped(data) ? fields : loosen(fields), details));
}

/** Adds a column that is named after the one with the p-values, which it looks for among `usual`. */
function besideP(usual: Names, suffix: string, shape: Shape): Model {
  return compoundVerb('data:data, *', undefined, (call, table) => {
    const { fields } = table.shape;
    const present = usual.find((name) => hasField(fields, name) !== false);
    const from = call.string('p.col', present !== undefined && hasField(fields, present) ? present : undefined);
    const added = columnNamed(call.string('output.col', from && from + suffix), shape);
    const result = datasetWith(assignColumns(fields, added), {
      rows: table.shape.rows,
      groups: undefined,
      classes: undefined,
    });
    return deriving(call, table, undefined, added, result);
  });
}

export default definePackage({
  rows: {
    get_summary_stats: byGroup('data:data, ...:quoted, *', summaryColumns),
    t_test: test((call) => comparing(call, 'statistic df')),
    wilcox_test: test((call) => comparing(call, 'statistic')),
    pairwise_t_test: test(pairwiseT),
    'pairwise_wilcox_test dunn_test': test(() => `${PAIRS} n1 n2 statistic p ${ADJUSTED}`),
    games_howell_test: test(() => `${PAIRS} estimate conf.low conf.high ${ADJUSTED}`),
    kruskal_test: test(() => '.y. n statistic df p method'),
    welch_anova_test: test(() => '.y. n statistic DFn DFd p method'),
    levene_test: byGroup('data:data, center:callee, *', () => 'df1 df2 statistic p'),
    cohens_d: test((call) => {
      const [interval, sizes] = [call.flag('ci', false), comparing(call, '')?.includes('n1')];
      return interval === undefined || !sizes
        ? undefined
        : `${PAIRS} effsize n1 n2 ${interval ? 'conf.low conf.high' : ''} magnitude`;
    }),
    // It hands back what is no result of a test.
    get_anova_table: compound({ signature: 'x, *' }, (call) =>
      ['vector', 'matrix', 'null'].includes(call.shape('x').kind)
        ? undefined
        : mixedFrom(call, argument(call, 'x'), ANY_DATASET),
    ),
    tukey_hsd: compound({ signature: 'x, ...' }, (call) => {
      const x = argument(call, 'x');
      const keys = x.shape.kind === 'model' ? NO_FIELDS : keysOf(tableOf(x.shape) ?? ANY_DATASET);
      const own = columnsOf(`term group1 group2 null.value estimate conf.low conf.high ${ADJUSTED}`);
      return mixedFrom(call, x, datasetWith(sideBySide(keys, own), { groups: undefined, classes: undefined }));
    }),
    shapiro_test: byGroup('data:data, ...:quoted, vars', (call) =>
      call.dots.length > 0 || call.has('vars') ? 'variable statistic p' : undefined,
    ),
    cor_test: byGroup('data:data, ...:quoted, vars:quoted, vars2:quoted, *', (call) => {
      const method = call.string('method', 'pearson');
      // An interval needs four observations.
      return method && `var1 var2 cor statistic p ${'pearson'.startsWith(method) ? 'conf.low? conf.high?' : ''} method`;
    }),
    identify_outliers: compoundVerb('data:data, ...:quoted, variable', undefined, outliers),
    adjust_pvalue: besideP(['p'], '.adj', ATOMIC),
    add_significance: besideP(['p.adj', 'p'], '.signif', vector('string')),
  },
});
