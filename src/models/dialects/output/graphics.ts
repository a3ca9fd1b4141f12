/** Plots of a formula, and colours. */
import type { Shape } from '../../../../lattice/index.js';
import type { Model } from '../../model.js';
import { draw } from '../../operations/draw.js';
import { row } from '../../operations/operation.js';
import { given } from '../../operations/traced.js';
import { productOf } from '../../shared/factories.js';
import { allKnown } from '../../shared/text.js';
import { returns, STRINGS } from '../fits/results.js';
import { columnsNamedIn, formulaOf, readVariables } from '../formula/formula.js';
import { NEW_PLOT } from './rows.js';

/** A plot reads the variables of its formula, and of its further arguments, among the data. */
export function formulaPlot(
  signature: string,
  result?: Shape,
  traits: Pick<Model, 'effects' | 'step'> = NEW_PLOT,
): Model {
  return row(draw, { signature, ...traits }, (call) => {
    const formula = formulaOf(call, call.shape('x', call.shape('formula')));
    const data = call.arg('data') ?? (formula && call.dots.find(({ name, empty }) => !name && !empty));
    if (formula) readVariables(call, formula, data?.shape, true);
    const others = call.args.filter((arg) => arg !== data && !arg.empty);
    const code = [
      ...(formula ? [{ expr: formula.whole, scope: formula.scope }] : []),
      ...others.flatMap((arg) => arg.code ?? []),
    ];
    const isAllSeen = call.traces && formula && others.every((arg) => arg.code);
    const reads = isAllSeen ? allKnown(code.map((one) => columnsNamedIn(call, one)))?.flat() : undefined;
    return {
      views: data ? [{ of: given(call, data, data.shape), reads }] : [],
      code,
      result: result ?? call.unknown(),
    };
  });
}

export const COLOURS = returns('...', STRINGS);

/** A function from a count or from levels to as many colours. */
export const PALETTE = productOf('grDevices', 'palette function', { signature: '...', result: STRINGS });
