/** Fitted values over a grid of some predictors, which become a table's first columns. */
import { ATOMIC, constants, type Names, type Shape, stringsOf } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { hasOnly, resultTable } from '../dialects/fits/result-tables.js';
import { firstClassOf, instance, OBJECT, remembered, returns, someFrame } from '../dialects/fits/results.js';
import { variablesIn } from '../dialects/formula/formula.js';
import { words } from '../shared/text.js';

const ONE_RESPONSE = words('lm glm lmerMod lmerModLmerTest glmerMod lme');

function effectOf(call: Call, predictors: Names | undefined): Shape {
  const isPlain = ONE_RESPONSE.includes(firstClassOf(call.shape('mod')) ?? '') && hasOnly(call, 'xlevels KR');
  return predictors && isPlain ? instance('eff', undefined, { predictors: constants(predictors, 'string') }) : OBJECT;
}

/** The variables of a term such as `"log(dose) * group"`. */
function predictorsOfTerm(call: Call): Names | undefined {
  const text = call.string('term');
  const term = text === undefined ? undefined : call.parse(text);
  return term && [...new Set(variablesIn(term.expr).map(({ name }) => name))];
}

function asTable(call: Call): Shape {
  const columns = stringsOf(remembered(call.shape('x'), 'predictors'))?.map((name) => ({ name, shape: ATOMIC }));
  return columns ? resultTable('fit:any, se:any, lower:any, upper:any', {}, columns) : someFrame();
}

export default defineStatistics({
  secondary: true,
  rows: {
    effect: returns('term, mod, ...', (call) => effectOf(call, predictorsOfTerm(call))),
    Effect: returns('focal.predictors, mod, ...', (call) => effectOf(call, call.strings('focal.predictors'))),
    allEffects: returns('mod, ...', OBJECT),
    'as.data.frame.eff': returns('x, ...', asTable),
  },
});
