/** The summaries of a survey. Each is a table of one row, whose names are appended to that of its column. */
import {
  addUnknownFields,
  ANY_COUNT,
  datasetWith,
  exactCount,
  lengthOf,
  type Names,
  numbersOf,
  ONE,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { entryOf } from '../../facts.js';
import { definePackage } from '../../model.js';
import { allKnown } from '../../shared/text.js';
import { columnsNamed } from '../../shared/unique-columns.js';

const SUFFIXES: Readonly<Record<string, Names>> = { se: ['_se'], ci: ['_low', '_upp'], var: ['_var'], cv: ['_cv'] };

/** Several confidence levels are numbered. */
function errorSuffixes(call: Call): Names | undefined {
  const types = call.shape('vartype').kind === 'null' ? [] : call.strings('vartype', ['se']);
  const isOneLevel = !call.has('level') || exactCount(lengthOf(call.shape('level'))) === 1;
  if (!types || (types.includes('ci') && !isOneLevel)) return undefined;
  return allKnown(types.map((type) => entryOf(SUFFIXES, type)))?.flat();
}

/** `undefined` stands for any names, among which the estimate may still be. */
function estimates(names: Names | undefined, sure: Names = []): Shape {
  const numbers = vector('number', ANY_COUNT, { classes: undefined });
  const fields = names ? columnsNamed(names, numbers) : addUnknownFields(columnsNamed(sure, numbers), numbers);
  return datasetWith(fields, { rows: ONE, classes: undefined });
}

function estimate(call: Call): Shape {
  const errors = errorSuffixes(call);
  const effect = call.string('deff') === 'replace' || call.flag('deff', false);
  // Design effects are left out of proportions.
  const isClear =
    effect === false || (effect && call.name !== 'survey_prop' && call.has('x') && !call.has('proportion'));
  return estimates(errors && isClear ? ['coef', ...errors, ...(effect ? ['_deff'] : [])] : undefined, ['coef']);
}

/** A share is named by its percentage, with two digits at least. */
function quantiles(call: Call): Shape {
  const percentages = numbersOf(call.shape('quantiles'))?.map((share) => Number((share * 100).toPrecision(12)));
  const stems = percentages?.every(Number.isInteger)
    ? percentages.map((at) => `_q${String(at).padStart(2, '0')}`)
    : undefined;
  const errors = errorSuffixes(call);
  return estimates(stems && errors && ['', ...errors].flatMap((suffix) => stems.map((stem) => stem + suffix)));
}

export default definePackage({
  rows: {
    'survey_mean survey_total survey_prop survey_ratio survey_median survey_var survey_corr': {
      signature: '*',
      result: estimate,
    },
    survey_quantile: { signature: '*', result: quantiles },
    survey_sd: { signature: '*', result: estimates(['coef']) },
    unweighted: {
      signature: '...',
      result: (call) => (call.dots.length === 1 ? call.dots[0]?.shape : undefined) ?? call.unknown(),
    },
  },
});
