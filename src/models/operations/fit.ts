/** Operations that compute one value from the rows of a table and the variables that a model names. */
import {
  type Dependence,
  indirectly,
  mixtureOf,
  type Names,
  NO_SOURCES,
  type Shape,
  type Sources,
  uniteSources,
} from '../../../lattice/index.js';
import { hasColumns, type UnmetDemand } from './demands.js';
import { operation } from './operation.js';
import { seenAs, sourcesOf, type Traced } from './traced.js';
import { FIT_PARTS, type FitPart } from '../step.js';

/** These only choose, group or order rows. */
const ARRANGING: readonly (FitPart | undefined)[] = ['strata', 'index', 'cluster', 'subset'];

/** Some terms of a formula, or one argument. */
export interface Ingredient {
  /** Absent where it is not known. */
  readonly part?: FitPart;
  /** As the step shows it. */
  readonly labels: Names;
  /** For `get(y)` and `d[[y]]`, the name that `y` holds. */
  readonly column?: string;
  /** The columns that it may read; `undefined` stands for any. */
  readonly reads: Names | undefined;
  /** Columns that no variable can stand in for. A name in code is reported where it is evaluated. */
  readonly needs?: Names;
  /** What it takes from outside the data. */
  readonly value?: Traced;
}

export interface ModelUse {
  /** Absent if all variables come from the scope. */
  readonly data: Traced | undefined;
  readonly ingredients: readonly Ingredient[];
  readonly result: Shape;
}

export interface Fit extends ModelUse {
  /** Each is given only where the call does not show it. */
  readonly estimator?: string;
  readonly formula?: string;
}

export const ANY_COLUMNS: Ingredient = { labels: [], reads: undefined };

export const labelsOf = (ingredients: readonly Ingredient[], part: FitPart): Names => [
  ...new Set(ingredients.flatMap((one) => (one.part === part ? one.labels : []))),
];

function demands({ data, ingredients }: ModelUse): (UnmetDemand | undefined)[] {
  if (data?.shape.kind !== 'dataset') return [];
  const table = seenAs(data, data.shape);
  return ingredients.map(({ needs }) => hasColumns(table, needs));
}

const sourcesOfIngredient = (data: Traced | undefined, { reads, value }: Ingredient): Sources =>
  uniteSources([data ? sourcesOf(data, reads) : NO_SOURCES, value ? sourcesOf(value) : NO_SOURCES]);

/** A row with a gap in any variable is dropped, so each of them also decides the rows. */
function dependence({ data, ingredients }: ModelUse): Dependence {
  const sources = ingredients.map((one) =>
    ARRANGING.includes(one.part) ? indirectly(sourcesOfIngredient(data, one)) : sourcesOfIngredient(data, one),
  );
  return mixtureOf(uniteSources(sources));
}

const dropsRows = ({ ingredients }: ModelUse): boolean =>
  ingredients.some(({ part, labels, value }) => part === 'subset' && (labels.length > 0 || value !== undefined));

/** A prediction, a design matrix, a survey's mean: all that a fit does, but no step. */
export const useModel = operation<ModelUse, Shape>({ demands, shape: ({ result }) => result, dependence, dropsRows });

export const fitModel = operation<Fit, Shape>({
  step: 'model-fit',
  demands,
  shape: ({ result }) => result,
  dropsRows,
  dependence(plan, _result, call) {
    for (const one of plan.ingredients) {
      const from = mixtureOf(sourcesOfIngredient(plan.data, one));
      if (one.labels.length > 0)
        call.describeVariable({ part: one.part, label: one.labels.join(', '), column: one.column, from });
    }
    return { ...dependence(plan), data: plan.data?.from };
  },
  describe: ({ estimator, formula, ingredients }) => ({
    params: { estimator, formula, ...Object.fromEntries(FIT_PARTS.map((part) => [part, labelsOf(ingredients, part)])) },
  }),
});
