/** Traces the columns that a call takes from the data of a fit, as `vcovCL(fit, cluster = ~g)` does. */
import { addTo, anyField, FIT_DATA, optionOf, type Shape, stringsOf } from '../../../lattice/index.js';
import { remembered } from '../../models/dialects/fits/results.js';
import { variablesIn } from '../../models/dialects/formula/formula.js';
import { ESTIMATOR_FORMALS } from '../../models/shared/habits.js';
import { hasTrait } from '../../models/traits.js';
import type { Context, RowCall } from '../state/context.js';
import { codeHandleOf } from '../state/handles.js';
import type { Scope } from '../state/scope.js';
import type { Tracer } from '../state/tracer.js';
import { isTable, operandOf } from '../state/unseen-work.js';
import { chosenBy, memberOf, NOTHING, oneOf, type Operand, type Trace } from '../trace.js';
import { handlesBesideFits, isCode, Mentions } from './mentions.js';

interface Fit {
  readonly shape: Shape;
  readonly trace: Trace;
}

function fitsIn(shape: Shape | undefined, trace: Trace): Fit[] {
  if (!shape || shape.kind === 'unknown') return [];
  const [fit, list] = [optionOf(shape, 'model'), optionOf(shape, 'list')];
  return [...(fit ? [{ shape: fit, trace }] : []), ...(list ? fitsIn(anyField(list.fields), memberOf(trace)) : [])];
}

function columnsNamedBy({ name = '', shape }: Operand): readonly string[] {
  const formulas = shape ? handlesBesideFits(shape).filter(isCode) : [];
  const spelt = ESTIMATOR_FORMALS.columnsOfFit.test(name) ? (stringsOf(shape) ?? []) : [];
  return [...formulas.flatMap(({ expr }) => variablesIn(expr).map((one) => one.name)), ...spelt].filter(
    (one) => one !== '.',
  );
}

/** R evaluates the fit's call again, so the table may have gained the column since. */
export function columnsBehindFits(cx: Context, tracer: Tracer, operands: readonly Operand[], scope: Scope): Trace {
  const fits = operands.flatMap(({ shape, trace }, at) => {
    const mayBeFit =
      at === 0 && shape?.kind === 'unknown' && operands.some(({ name = '' }) => ESTIMATOR_FORMALS.cluster.test(name));
    return mayBeFit ? { shape, trace } : fitsIn(shape, trace);
  });
  if (fits.length === 0 || operands.some(({ shape }) => shape?.kind === 'dataset')) return NOTHING;
  const names = operands.flatMap(columnsNamedBy);
  if (names.length === 0) return NOTHING;
  const now = new Mentions(cx, tracer);
  for (const { shape } of fits) {
    const formula = remembered(shape, 'formula');
    for (const home of new Set([scope, (formula && codeHandleOf(formula)?.scope) ?? scope]))
      for (const variable of stringsOf(remembered(shape, 'dataVariables')) ?? []) now.columnsOf(variable, home, names);
  }
  return oneOf([
    now.trace,
    ...fits.flatMap(({ trace }) => names.map((name) => memberOf(memberOf(trace, FIT_DATA), name))),
  ]);
}

/** A table among the arguments stands in for the fit's own. */
export function withDataOfFits(callee: string, operands: readonly Operand[], result: Trace): Trace {
  if (!hasTrait(callee, 'gives the data of a fit') || operands.some(isTable)) return result;
  const fits = operands.flatMap(({ shape, trace }) => fitsIn(shape, trace));
  return oneOf([result, ...fits.map(({ trace }) => memberOf(trace, FIT_DATA))]);
}

/** Notes the columns that the call names for later fits, or adds those to a fit. */
export function withDefaultsOfFits({ fitDefaults }: Tracer, call: RowCall, value: Shape, result: Trace): Trace {
  const { row, args } = call;
  if (hasTrait(row.name, 'sets defaults of fits'))
    for (const name of args.map(operandOf).flatMap(columnsNamedBy)) addTo(fitDefaults, row.package, name);
  const [names, table] = [fitDefaults.get(row.package), call.arg('data')?.trace];
  if (!names || !table || !optionOf(value, 'model')) return result;
  return chosenBy(result, oneOf(names.map((name) => memberOf(table, name))));
}
