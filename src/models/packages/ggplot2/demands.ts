import { stringOf } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { COLOURED, inherits, takesNoPlot } from '../../dialects/output/ggplot.js';
import { combine } from '../../dialects/output/rows.js';
import { definePackage } from '../../model.js';
import { drawsWith } from '../../operations/choices.js';
import { UnmetDemand } from '../../operations/demands.js';
import { attributeOf } from '../../operations/draw.js';

const OF_LAYERS = drawsWith('colour color col fill', 'linetype lty');

/** Elsewhere these arguments are titles and guides, as in `labs(fill = "Region")`. */
const namesColours = (call: Call): ReturnType<typeof OF_LAYERS> =>
  /^(geom_|stat_|element_|annotate$)/.test(call.name) ? OF_LAYERS(call) : undefined;

/** `d + ggplot(aes(x, y))`, with `+` for a pipe. */
const startsWithData = (call: Call): UnmetDemand | undefined =>
  stringOf(attributeOf(call.shape('data'), 'role')) === 'mapping'
    ? new UnmetDemand(
        'incompatible-types',
        '`ggplot` is given a mapping as its data; write `ggplot(data, aes())` or `mapping =`',
      )
    : undefined;

/** A `+` at the start of a line, or none at the end of the line before. */
function extendsPlot({ args: [left, right] }: Call): UnmetDemand | undefined {
  const roleOf = (arg: typeof left): string | undefined => arg && stringOf(attributeOf(arg.shape, 'role'));
  const isPart = ['layer', 'facets'].includes(roleOf(left) ?? '');
  if (left && !right)
    return new UnmetDemand('incompatible-types', '`+` has nothing to add to; it belongs at the end of the line before');
  if (left?.shape.kind === 'dataset' && roleOf(right))
    return new UnmetDemand('incompatible-types', 'a part of a plot is added to a table; `ggplot()` starts the plot');
  if (left && inherits(left.shape, 'ggplot') && right?.shape.kind === 'function')
    return new UnmetDemand('function-as-data', 'a function is added to a plot; it needs `()`', { subject: right });
  return isPart && roleOf(right)
    ? new UnmetDemand(
        'incompatible-types',
        'the sum starts with a layer, not a plot; is a `+` missing on the line before?',
      )
    : undefined;
}

export default definePackage({
  demands: {
    '*': [namesColours],
    [combine(COLOURED, 'manual')]: [drawsWith('values na.value')],
    [combine(COLOURED, 'gradient gradient2')]: [drawsWith('low mid high na.value')],
    'facet_wrap facet_grid': [takesNoPlot],
    ggplot: [startsWithData],
    '+.gg': [extendsPlot],
  },
});
