/** Classical tests. Each remembers the table that broom makes of it. */
import {
  ATOMIC,
  type Classed,
  exactly,
  isKind,
  matrix,
  mayBeKind,
  NULL,
  oneOf,
  setField,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { type Estimate, estimator, type Specification } from '../../dialects/fits/estimator.js';
import { htest, HTEST } from '../../dialects/fits/htest.js';
import { dataOrSecond } from '../../dialects/fits/ingredients.js';
import { resultTable, TIBBLE } from '../../dialects/fits/result-tables.js';
import {
  each,
  instance,
  type Members,
  NUMBERS,
  returns,
  SERIES,
  SERIES_MATRIX,
  STRING,
} from '../../dialects/fits/results.js';
import type { Model } from '../../model.js';
import { words } from '../../shared/text.js';

const TEXTS = 'method alternative';

/** The test, with these columns in its tidy form. Their types follow those of the data. */
function tidiedAs(test: Classed, columns: string): Classed {
  const typed = words(columns).map((name) =>
    words(TEXTS).includes(name) ? `${name}:text` : name.replace(/\??$/, ':any$&'),
  );
  const tidy = resultTable(typed.join(), { ...TIBBLE, rows: exactly(1) });
  return { ...test, attributes: setField(test.attributes, 'tidy', tidy) };
}

const INTERVAL = 'conf.low conf.high';
const SIDED: Members = { statistic: SERIES, alternative: STRING };
const ESTIMATED: Members = { ...SIDED, estimate: SERIES };
const WITH_INTERVAL: Members = { ...ESTIMATED, parameter: NUMBERS, 'conf.int': SERIES };

const STUDENT = htest({
  ...WITH_INTERVAL,
  stderr: SERIES,
  'p.value': vector('number', exactly(1), { classes: undefined }),
});

function comparesTwoMeans({ call, formula }: Specification): boolean | undefined {
  const isPaired = call.flag('paired', false);
  if (isPaired !== false) return isPaired && false;
  if (formula) return formula.terms.kind !== 'literal';
  if (!isKind(call.shape('x'), 'vector', 'matrix', 'dataset'))
    return isKind(call.shape('y'), 'vector') ? true : undefined;
  const y = call.shape('y', NULL);
  return mayBeKind(y, 'null') ? (y.kind === 'null' ? false : undefined) : true;
}

function student(specification: Specification): Shape {
  const two = comparesTwoMeans(specification);
  const means = two ? 'estimate1 estimate2' : two === undefined ? 'estimate1? estimate2?' : '';
  return tidiedAs(STUDENT, `estimate ${means} statistic p.value parameter ${INTERVAL} ${TEXTS}`);
}

/** Pearson's has an interval from four pairs on. */
function correlation({ call }: Specification): Shape {
  const method = call.string('method', 'pearson');
  const isPearson = method === undefined ? undefined : 'pearson'.startsWith(method);
  const more = isPearson === false ? '' : `parameter${isPearson ? '' : '?'} conf.low? conf.high?`;
  return tidiedAs(
    htest({ ...ESTIMATED, ...(isPearson && { parameter: NUMBERS }) }),
    `estimate statistic p.value ${more} ${TEXTS}`,
  );
}

const ranks = ({ call }: Specification): Shape =>
  call.flag('conf.int', false) === false
    ? tidiedAs(htest(SIDED), `statistic p.value ${TEXTS}`)
    : tidiedAs(htest(SIDED), `estimate? statistic p.value conf.low? conf.high? ${TEXTS}`);

const WITH_DEGREES = 'statistic p.value parameter method';
const CHI_SQUARED = tidiedAs(htest({ statistic: SERIES, parameter: NUMBERS }), WITH_DEGREES);
const COUNTS = htest({
  statistic: NUMBERS,
  parameter: ATOMIC,
  ...each('expected observed residuals stdres', oneOf(SERIES, SERIES_MATRIX)),
});

/** A test of samples, or of a formula and data. With a formula, the data come second. */
const sampleTest = (result: Estimate, options = ''): Model =>
  estimator(`x, y, ..., data:data, subset:masked${options && `, ${options}`}`, result, {
    data: dataOrSecond,
    ignoresMasked: (call) => call.args.every((arg) => arg === call.arg('subset') || !mayBeKind(arg.shape, 'formula')),
  });

const powerTest = (formals: string): Model =>
  returns(
    `${`n ${formals} sig.level power`.replaceAll(' ', ':numbers, ')}:numbers, *`,
    instance('power.htest', each('n power', NUMBERS)),
  );

export default defineStatistics({
  rows: {
    't.test': sampleTest(student, 'paired:flag'),
    'cor.test': sampleTest(correlation, 'method'),
    'wilcox.test': sampleTest(ranks, 'conf.int:flag'),
    'chisq.test': sampleTest(tidiedAs(COUNTS, WITH_DEGREES)),
    'kruskal.test bartlett.test fligner.test mcnemar.test': sampleTest(CHI_SQUARED),
    'shapiro.test': sampleTest(tidiedAs(HTEST, 'statistic p.value method')),
    'var.test': sampleTest(
      tidiedAs(htest(WITH_INTERVAL), `estimate num.df den.df statistic p.value ${INTERVAL} ${TEXTS}`),
    ),
    'mood.test ansari.test mantelhaen.test': sampleTest(HTEST),
    'quade.test': estimator('y, ..., data:data, subset:masked', HTEST),
    'mauchly.test': returns('object, ...', HTEST),
    'oneway.test friedman.test': estimator('formula, data:data, subset:masked, ...', HTEST),
    'fisher.test': sampleTest(tidiedAs(htest(), `estimate? p.value conf.low? conf.high? ${TEXTS}`)),
    'ks.test': sampleTest(tidiedAs({ ...HTEST, classes: undefined }, `statistic p.value ${TEXTS}`)),
    'binom.test': returns(
      'x, ...',
      tidiedAs(htest(WITH_INTERVAL), `estimate statistic p.value parameter ${INTERVAL} ${TEXTS}`),
    ),
    'prop.test poisson.test': returns('x, ...', htest(ESTIMATED)),
    'Box.test PP.test prop.trend.test': returns('x, ...', HTEST),
    'pairwise.t.test pairwise.wilcox.test pairwise.prop.test': returns(
      'x, ...',
      instance('pairwise.htest', { 'p.value': matrix('any') }),
    ),
    'power.t.test': powerTest('delta sd'),
    'power.prop.test': powerTest('p1 p2'),
    'power.anova.test': powerTest('groups between.var within.var'),
  },
});
