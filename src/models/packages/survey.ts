/** The parts of a design that a fit to it shows as its own. */
import {
  constants,
  fieldShape,
  type Names,
  object,
  oneOf,
  stringsOf,
  withAnyColumnFrom,
  withRowsChosenBy,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COEFFICIENTS, estimator, fit, OPAQUE_MODEL, usingData } from '../dialects/fits/estimator.js';
import { dataArgument, fromArguments, type Layout } from '../dialects/fits/ingredients.js';
import { GENERALIZED } from '../dialects/fits/linear.js';
import {
  extending,
  NUMBERS,
  OBJECT,
  remembered,
  SERIES,
  SERIES_MATRIX,
  someFrame,
  withWidth,
} from '../dialects/fits/results.js';
import { TIME_TO_EVENT } from '../dialects/fits/survival.js';
import type { Model } from '../model.js';
import { ANY_COLUMNS, labelsOf, type ModelUse, useModel } from '../operations/fit.js';
import { type FitPart } from '../step.js';
import { compound } from '../operations/operation.js';
import { given, type Traced } from '../operations/traced.js';
const DESIGN_PARTS: readonly FitPart[] = ['weights', 'cluster', 'strata'];

const DESIGN: Layout = {
  formula: 'variables',
  parts: { cluster: 'ids id', weights: 'probs', strata: 'strata' },
  freeNames: true,
};

/** A design is its table, weighted and arranged by the variables that it names. */
function design(call: Call): Traced {
  const data = dataArgument(call);
  const ingredients = fromArguments(call, '', DESIGN, data, [data?.arg]);
  // `ids = ~1` says that there are no clusters.
  const labelled = DESIGN_PARTS.map(
    (part) => [part, labelsOf(ingredients, part).filter((label) => !/^~ *[01]$/.test(label))] as const,
  );
  const memory = Object.fromEntries(labelled.map(([part, labels]) => [part, constants(labels, 'string')]));
  // Several imputations, or a table in a database, give designs of other kinds.
  const table = data?.shape.kind === 'dataset' && !call.has('variables') ? data.shape : undefined;
  const isPlain = table && call.name === 'svydesign' && !call.has('pps');
  const members = table ? { variables: extending(table) } : undefined;
  const result = object(isPlain ? ['survey.design2', 'survey.design'] : undefined, members, memory);
  // Replicate weights may be a pattern of names.
  const unseen = call.name === 'svydesign' ? [] : [ANY_COLUMNS];
  return asDesign(call, { data, ingredients: [...ingredients, ...unseen], result });
}

/** A design keeps the columns of its table apart, and each depends on what weights and arranges them. */
function asDesign(call: Call, plan: ModelUse): Traced {
  const { shape, from } = useModel(call, plan);
  if (!plan.data || !call.traces) return { shape, from };
  return { shape, from: withAnyColumnFrom(withRowsChosenBy(plan.data.from, from.rows), from.rest) };
}

function variablesOf(call: Call): Traced | undefined {
  const shape = call.shape('design');
  const variables = shape.kind === 'object' ? fieldShape(shape.fields, 'variables') : undefined;
  return given(call, call.arg('design'), variables ?? call.unknown());
}

const IN_DESIGN: Layout = {
  data: variablesOf,
  further: (call) =>
    DESIGN_PARTS.map((part) => ({ part, labels: stringsOf(remembered(call.shape('design'), part)) ?? [], reads: [] })),
};

/** Another design over the same variables, of the same or an unknown class. */
function redesigned(formal: string, keepsClass: boolean, evaluation = '', added?: (call: Call) => Names): Model {
  return compound({ signature: `${formal}, ...${evaluation}` }, (call) => {
    const old = call.shape(formal);
    const variables = old.kind === 'object' ? extending(fieldShape(old.fields, 'variables'), added?.(call)) : undefined;
    const result =
      old.kind === 'object' && variables
        ? { ...object(keepsClass ? old.classes : undefined, { variables }), attributes: old.attributes }
        : OBJECT;
    const data = given(call, call.arg(formal), variables ?? old);
    const others = fromArguments(
      call,
      `...${evaluation}`,
      { freeNames: true, parts: evaluation === ':masked' ? { subset: '...' } : {} },
      data,
      [data.arg],
    );
    return asDesign(call, { data, ingredients: keepsClass ? others : [ANY_COLUMNS, ...others], result });
  });
}

const STATISTIC = oneOf(SERIES, { ...SERIES_MATRIX, dims: undefined });
const OF_DESIGN: Layout = { data: variablesOf, freeNames: true };

const SURVEY_GLM = fit(
  undefined,
  { coefficients: NUMBERS },
  {
    ...GENERALIZED,
    confint: withWidth(2),
    predictedOnAnyScale: SERIES,
    anova: undefined,
    summary: object(undefined, { coefficients: withWidth(4) }, { coef: withWidth(4) }),
  },
);

export default defineStatistics({
  traits: { 'names coefficients by terms': 'svyglm' },
  rows: {
    svydesign: compound({ signature: 'data:data, *' }, design),
    svrepdesign: compound({ signature: 'data:data, *' }, design),
    twophase: usingData('id, data:data, *', OBJECT, OPAQUE_MODEL),
    'as.svrepdesign calibrate postStratify rake trimWeights': redesigned('design', false),
    'subset.survey.design': redesigned('x', true, ':masked'),
    'update.survey.design': redesigned('object', true, ':quoted', (call) =>
      call.dots.flatMap(({ name }) => name ?? []),
    ),
    'svycoxph svyolr': estimator('formula, design, subset:masked, ...', fit(undefined, {}, COEFFICIENTS), {
      ...TIME_TO_EVENT,
      ...IN_DESIGN,
    }),
    svyglm: estimator('formula, design, subset:masked, family, ...', SURVEY_GLM, IN_DESIGN),
    'svymean svytotal svyvar': usingData('x, design, ...', STATISTIC, OF_DESIGN),
    svytable: usingData('formula, *', STATISTIC, OF_DESIGN),
    svyciprop: usingData('formula, design, ...', SERIES, OF_DESIGN),
    svyratio: usingData('numerator, *', OBJECT, OF_DESIGN),
    svyby: usingData('formula, by, design, FUN, ...', someFrame(), OF_DESIGN),
    'svyttest svychisq svyranktest': usingData('formula, design, ...', OBJECT, OF_DESIGN),
  },
});
