/** fixest's estimators, and the methods of their fits. */
import {
  ANY_FORMULA,
  cached,
  type Classed,
  isKind,
  listOf,
  looseFields,
  oneOf,
  orNull,
  type Shape,
  stringOf,
} from '../../../../lattice/index.js';
import { lookAhead } from '../../../flowr/look-ahead.js';
import type { Expr, Script } from '../../../flowr/syntax.js';
import { containsNode, isCallTo, sourceText } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import {
  ANY_FIT,
  estimator,
  type Extracts,
  fit,
  REGRESSION,
  type Specification,
} from '../../dialects/fits/estimator.js';
import { type Decoded, fromArguments, fromValue, type Layout, wholeArgument } from '../../dialects/fits/ingredients.js';
import { hasEffectsAlone } from '../../dialects/fits/instrumental.js';
import { T_COLUMNS } from '../../dialects/fits/linear.js';
import { dataAgain } from '../../dialects/fits/memory.js';
import { prediction } from '../../dialects/fits/prediction.js';
import {
  CALL,
  each,
  firstClassOf,
  frame,
  generic,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  remembered,
  returns,
  SERIES,
  SERIES_MATRIX,
  someFrame,
  STRING,
  withColumns,
} from '../../dialects/fits/results.js';
import { formulaOf, mentionsCall, sidesOf } from '../../dialects/formula/formula.js';
import { mayHavePiece } from '../../dialects/formula/pieces.js';
import { drawing } from '../../dialects/output/rows.js';
import { ANY_COLUMNS, type Ingredient, labelsOf, useModel } from '../../operations/fit.js';
import { row } from '../../operations/operation.js';
import { mayBeGiven } from '../../shared/cells.js';
import { expandTemplates, isMacro } from './templates.js';

const STEPWISE = ['sw', 'sw0', 'csw', 'csw0', 'mvsw'];
const SEVERAL_ESTIMATIONS = /\b(c?sw0?|mvsw)\(|^\s*((c|list|regex)\(|\.\[)|(^|[\s~+])\.\.\w/;

const MEMBERS = { ...each('nobs nobs_origin nparams', NUMBER), fml: ANY_FORMULA, call: CALL, method: STRING };

function fixest(columns?: readonly string[]): Classed {
  const table = columns ? withColumns(columns) : NUMBER_MATRIX;
  const coeftable = oneOf(
    { ...table, classes: undefined },
    columns ? frame(Object.fromEntries(columns.map((name) => [name, NUMBERS]))) : someFrame(),
  );
  const members = { ...MEMBERS, coefficients: NUMBERS, se: SERIES, coeftable };
  const extracts = { ...REGRESSION, vcov: SERIES_MATRIX, confint: someFrame(), summary: undefined };
  return fit('fixest', members, { ...extracts, coeftable: { ...table, classes: undefined } });
}

const [LINEAR, GENERALIZED] = [fixest(T_COLUMNS), fixest()];
/** Without coefficients, perhaps. */
const BARE = fit('fixest', MEMBERS);

const collectionOf = (one: Shape): Shape => ({
  ...fit('fixest_multi', {}, { coef: someFrame(), confint: someFrame(), coeftable: someFrame() }),
  fields: looseFields([], one),
});

const hasStepwiseMacro = cached(({ body }: Script): boolean =>
  body.some((statement) => isCallTo(statement, 'setFixest_fml') && mentionsCall(statement, ...STEPWISE)),
);

const listsSeveral = (node: Expr): boolean =>
  isCallTo(node, 'sw0', 'csw0', 'mvsw') || (isCallTo(node, ...STEPWISE) && node.args.length > 1);

/** Stepwise terms, several responses and split samples each give a collection of fits; `undefined` if they may. */
function isCollection({ call, formula }: Specification): boolean | undefined {
  const staged = formula?.response && sidesOf(formula.response);
  const response = (staged ?? formula)?.response;
  const isSplit = mayBeGiven(call, 'split') || mayBeGiven(call, 'fsplit');
  const isSurelySplit = ['split', 'fsplit'].some((formal) => isKind(call.shape(formal), 'formula', 'vector'));
  if (isSurelySplit || (isCallTo(response, 'c', 'list') && response.args.length > 1)) return true;
  if (formula && containsNode(formula.whole, listsSeveral)) return true;
  const expands = (node: Expr): boolean => node.kind === 'name' && /\.$|\.\./.test(node.name);
  const may =
    isSplit ||
    mentionsCall(formula?.whole, ...STEPWISE) ||
    mentionsCall(response, 'c', 'list', 'regex') ||
    (response !== undefined && containsNode(response, expands)) ||
    (formula
      ? lookAhead(call.node.script, 'has a stepwise macro', hasStepwiseMacro) && containsNode(formula.terms, isMacro)
      : mayHavePiece(call, SEVERAL_ESTIMATIONS));
  return may ? undefined : false;
}

function fixestFit(specification: Specification): Shape {
  const { call, formula } = specification;
  if (['only.coef', 'only.env'].some((formal) => call.flag(formal, false) !== false)) return call.unknown();
  const several = isCollection(specification);
  if (several === undefined) return ANY_FIT;
  const isBare = hasEffectsAlone(formula) || mentionsCall(formula?.whole, 'sw0', 'csw0', 'mvsw');
  const one = isBare ? BARE : call.name === 'feols' ? LINEAR : GENERALIZED;
  return several ? collectionOf(one) : one;
}

const PLAIN_VARIANCES = /^(iid|normal|standard|hetero|white|hc[1-3])$/i;
const WAYS = ['cluster', 'twoway', 'threeway', 'fourway'];

/** What `vcov` or `se` asks for: the variables of its formula, or as many of the fixed effects as it names. */
function variances(call: Call, { data, ingredients }: Decoded): Ingredient[] {
  const arg = call.arg('vcov') ?? call.arg('se');
  if (!arg || isKind(arg.shape, 'null', 'matrix')) return [];
  const formula = formulaOf(call, arg.shape);
  const kind = formula ? (formula.response ? sourceText(formula.response) : 'cluster') : (stringOf(arg.shape) ?? '');
  if (formula && WAYS.includes(kind)) return fromValue(call, arg, 'cluster', data, LAYOUT);
  if (PLAIN_VARIANCES.test(kind)) return [];
  // Conley's errors look for coordinates among all columns.
  if (!WAYS.includes(kind))
    return [
      ANY_COLUMNS,
      ...(formula
        ? fromValue(call, arg, 'index', data, { freeNames: true }).map((one) => ({ ...one, labels: [] }))
        : []),
    ];
  const labels = labelsOf(ingredients, 'fixedEffects').slice(0, WAYS.indexOf(kind) + 1);
  return call.has('cluster') ? [] : [{ part: 'cluster', labels, reads: [] }];
}

const LAYOUT: Layout = {
  afterBar: () => 'fixedEffects',
  lists: [...STEPWISE, 'c', 'list'],
  wrappers: ['i', 'l', 'f', 'd', 'sunab', '['],
  parts: { fixedEffects: 'fixef', index: 'panel.id', strata: 'split fsplit' },
  ownArguments: 'vcov se',
  expand: expandTemplates,
  further: variances,
};

const ofFits =
  (name: keyof Extracts, otherwise: Shape) =>
  (call: Call): Shape => {
    const object = call.shape('object');
    if (!['fixest', 'fixest_multi'].includes(firstClassOf(object) ?? '')) return call.unknown();
    return remembered(object, name) ?? otherwise;
  };

/** Other standard errors may come from other columns of the data. */
const summary = row(useModel, { signature: 'object, *' }, (call) => {
  const object = call.shape('object');
  const data = call.args.length > 1 ? dataAgain(call, object) : undefined;
  const others = fromArguments(call, '', { freeNames: true }, data, [call.arg('object')]);
  const result = call.has('type') ? call.unknown() : call.has('stage') ? ANY_FIT : object;
  return { data, ingredients: [wholeArgument(call, 'object'), ...others], result };
});

export default defineStatistics({
  rows: {
    'feols fepois fenegbin feglm femlm': estimator('fml, data:data, *', fixestFit, LAYOUT),
    'summary.fixest summary.fixest_multi': summary,
    'predict.fixest': prediction('..., se.fit:flag, interval:flag, fixef:flag', (call) =>
      ['se.fit', 'interval', 'fixef'].some((formal) => call.has(formal)) ? call.unknown() : SERIES,
    ),
    'se pvalue tstat': generic('object, ...', (call) =>
      firstClassOf(call.shape('object')) === 'fixest' ? SERIES : call.unknown(),
    ),
    coeftable: generic('object, ..., list:flag', (call) => {
      const table = call.has('list') ? call.unknown() : ofFits('coeftable', SERIES_MATRIX)(call);
      // `keep` and `drop` may leave no row.
      return call.dots.length > 0 || !remembered(call.shape('object'), 'coef') ? orNull(table) : table;
    }),
    r2: returns('x, *', SERIES),
    'fixef.fixest': returns('object, ...', { ...instance('fixest.fixef list'), fields: looseFields([], SERIES) }),
    fitstat: returns('*', (call) => (call.flag('simplify', false) === false ? OBJECT : call.unknown())),
    degrees_freedom: returns('*', NUMBERS),
    'coefplot iplot': drawing('..., only.params:flag', listOf()),
    'style.tex style.df ssc': returns('...', oneOf(OBJECT, listOf())),
    'setFixest_dict setFixest_etable setFixest_nthreads setFixest_notes setFixest_estimation setFixest_vcov': {
      signature: '...',
      effects: ['configures', 'invisible'],
    },
  },
  reexports: { nlme: ['fixef'], sandwich: ['estfun', 'bread'] },
});
