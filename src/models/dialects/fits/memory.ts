/** What a fit remembers of its call, for the functions that evaluate that call again. It is kept among the attributes. */
import {
  constant,
  constants,
  dependenceOn,
  INDEPENDENT,
  looseFields,
  mixtureOf,
  type Names,
  type Shape,
  stringsOf,
  UNKNOWN_MEMBER,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { type Fit, type Ingredient, labelsOf } from '../../operations/fit.js';
import { FIT_PARTS, type FitPart } from '../../step.js';
import { sourcesOfAll, type Traced } from '../../operations/traced.js';
import { allKnown } from '../../shared/text.js';
import { variablesIn } from '../formula/formula.js';
import { remembered } from './results.js';

const OF_CALL: readonly string[] = [
  'estimator',
  'formula',
  'data',
  'dataIsNamed',
  'dataVariables',
  'reads',
  ...FIT_PARTS,
];

const strings = (names: Names | undefined): Shape | undefined =>
  names?.length ? constants([...new Set(names)], 'string') : undefined;

/** The plan's result, knowing how it was made. */
export function remembering(call: Call, { result, data, ingredients, estimator }: Fit, formula?: Shape): Shape {
  if (result.kind !== 'model') return result;
  const code = data?.arg?.code;
  const memory = {
    estimator: estimator === undefined ? undefined : constant(estimator),
    formula,
    data: data?.shape.kind === 'dataset' ? { ...data.shape, identities: undefined } : undefined,
    dataIsNamed: code?.expr.kind === 'name' ? constant(true) : undefined,
    dataVariables: code && strings(variablesIn(code.expr).map(({ name }) => name)),
    reads: strings(allKnown(ingredients.map(({ reads }) => reads))?.flat()),
    ...Object.fromEntries(FIT_PARTS.map((part) => [part, strings(labelsOf(ingredients, part))])),
  };
  const kept = result.attributes.entries.filter(({ name }) => !OF_CALL.includes(name));
  const added = Object.entries(memory).flatMap(([name, shape]) => (shape ? { name, shape } : []));
  return { ...result, attributes: looseFields([...kept, ...added], UNKNOWN_MEMBER) };
}

/** These parts of the fit's model, and every column that it read. */
export const ingredientsOf = (fit: Shape, parts: readonly FitPart[] = []): Ingredient[] => [
  { labels: [], reads: stringsOf(remembered(fit, 'reads')) },
  ...parts.map((part) => ({ part, labels: stringsOf(remembered(fit, part)) ?? [], reads: [] })),
];

/** The fit's data as R finds it when it evaluates the call again: by the same variables, where this call stands. */
export function dataAgain(call: Call, fit: Shape): Traced | undefined {
  const codes = (stringsOf(remembered(fit, 'dataVariables')) ?? []).flatMap(
    (name) => (call.peek(name) && call.parse(`\`${name}\``)) ?? [],
  );
  const values = codes.map((code) => ({
    shape: call.evaluate(code),
    from: call.traces ? dependenceOn(code) : INDEPENDENT,
  }));
  if (remembered(fit, 'dataIsNamed') || values.length === 0) return values[0];
  return { shape: call.unknown(), from: mixtureOf(sourcesOfAll(values)) };
}
