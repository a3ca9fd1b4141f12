/** Fitting a model again, with other terms, data or options. */
import { ANY_FORMULA, type Classed, holdsPrivate, type Shape, stringOf } from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { ANY_FIT, fitStep } from '../../dialects/fits/estimator.js';
import { dataArgument, fromArguments, fromTerms, labelOf, wholeArgument } from '../../dialects/fits/ingredients.js';
import { dataAgain, ingredientsOf, remembering } from '../../dialects/fits/memory.js';
import { refit, STEPWISE } from '../../dialects/fits/methods.js';
import { CALL, firstClassOf, remembered } from '../../dialects/fits/results.js';
import { formulaOf, mentionsCall, type ModelFormula } from '../../dialects/formula/formula.js';
import { updatedFormula } from '../../dialects/formula/rewriting.js';
import { termsOf } from '../../dialects/formula/terms.js';
import { ANY_COLUMNS, fitModel } from '../../operations/fit.js';
import { FIT_PARTS, type FitPart } from '../../step.js';
import { compound } from '../../operations/operation.js';
import { independent, type Traced } from '../../operations/traced.js';

/** Arguments with which the estimators that we know give another class of fit. */
const CHANGES_CLASS = ['method', 'split', 'fsplit', 'tau', 'model'];
const GIVES_NO_FIT = ['devFunOnly', 'doFit'];
const CHOOSES_CLUSTERS = ['vcov', 'se', 'clusters'];
const IN_FORMULA: readonly FitPart[] = ['outcome', 'covariates', 'groups', 'offset', 'strata'];

const SIGNATURE = 'object, formula., ...:masked, data:data, evaluate:flag';

function refitted(call: Call, object: Classed, change: ModelFormula | undefined): Shape {
  const response = change?.response;
  const sameResponse = !response || (response.kind === 'name' && response.name === '.');
  const changed =
    call.dots.some(({ name }) => CHANGES_CLASS.includes(name ?? '')) ||
    (!sameResponse && (isCallTo(response, 'cbind', 'c', '[') || remembered(object, 'coef')?.kind !== 'vector')) ||
    mentionsCall(change?.terms, 'Error', 'sw', 'sw0', 'csw', 'csw0') ||
    (['aovlist', 'fixest_multi'].includes(firstClassOf(object) ?? '') && call.has('formula.'));
  return changed ? ANY_FIT : refit(object, call.has('formula.') || call.dots.length > 0);
}

function update(call: Call): Traced | Shape | undefined {
  const object = call.shape('object');
  const evaluates = call.flag('evaluate', true);
  if (object.kind !== 'model' || evaluates !== true) return evaluates === false ? CALL : undefined;
  if (call.dots.some(({ name }) => GIVES_NO_FIT.includes(name ?? ''))) return undefined;
  const given = call.arg('formula.') ?? call.dots.find(({ name }) => name === 'fml');
  const written = remembered(object, 'formula') ?? ANY_FORMULA;
  const [old, change] = [formulaOf(call, written), given && formulaOf(call, given.shape)];
  // The packages whose formulas have several parts update each part by itself.
  const hasParts = [old, change].some((one) => isCallTo(one?.terms, '|') || isCallTo(one?.response, '~'));
  const formula = given ? old && change && (hasParts ? undefined : updatedFormula(call, old, change)) : old;
  const data = dataArgument(call) ?? dataAgain(call, object);
  const layout = { freeNames: true, grouping: remembered(object, 'groups') !== undefined };
  const read = given && (formula ?? change);
  // Other estimators may have keywords or parameters in their formulas.
  const isPlain = formula && ['lm', 'glm', 'aov'].includes(firstClassOf(object) ?? '');
  const terms = read
    ? fromTerms(call, read, termsOf(read, layout), data, { ...layout, freeNames: !isPlain || !data })
    : [];
  const isShown = formula && !(given && holdsPrivate(given.shape));
  // A fit that was itself updated has data that can no longer be found.
  const among = data ?? independent(call.unknown());
  const others = fromArguments(call, SIGNATURE, layout, among, [call.arg('object'), given, data?.arg]);
  const isReplaced = (part: FitPart): boolean =>
    call.dots.some(({ name }) => name === part || (part === 'cluster' && CHOOSES_CLUSTERS.includes(name ?? ''))) ||
    (given !== undefined && (IN_FORMULA.includes(part) || (hasParts && part !== 'weights' && part !== 'subset')));
  const hasSubset = remembered(object, 'subset') !== undefined;
  const kept = FIT_PARTS.filter((part) => !isReplaced(part) && (part !== 'subset' || hasSubset));
  const plan = {
    data,
    ingredients: [
      ...(isShown ? terms : terms.map((term) => ({ ...term, labels: [] }))),
      ...others,
      wholeArgument(call, 'object'),
      ...ingredientsOf(object, kept),
      ...(given && !change ? [ANY_COLUMNS] : []),
    ],
    estimator: stringOf(remembered(object, 'estimator')),
    formula: isShown ? labelOf(formula.whole) : undefined,
    result: refitted(call, object, change),
  };
  const now = isShown ? call.quote({ expr: formula.whole, scope: formula.scope }) : ANY_FORMULA;
  return fitModel(call, { ...plan, result: remembering(call, plan, now) });
}

export default defineStatistics({
  rows: {
    update: compound(
      {
        signature: SIGNATURE,
        effects: ['generic', 'eval'],
        step: {
          ...fitStep('formula.'),
          subject: 'object',
          kind: (site) => (site.result.kind === 'model' ? 'model-fit' : undefined),
        },
      },
      update,
    ),
    step: STEPWISE,
  },
});
