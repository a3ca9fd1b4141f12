import { ANY_DATASET, ATOMIC, type Dataset, hasField, type Shape } from '../../../lattice/index.js';
import { nameOrString } from '../../flowr/walk.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { LAYER, THEMED } from '../dialects/output/ggplot.js';
import { combine } from '../dialects/output/rows.js';
import { dynamicDots } from '../dialects/tidy/eval/injection.js';
import { groupColumns, isRowwise } from '../dialects/tidy/tables.js';
import { computedArguments, mixedFrom } from '../dialects/tidy/verbs.js';
import { takeCells } from '../operations/extract.js';
import { compound } from '../operations/operation.js';
import { argument, seenAs, type Traced } from '../operations/traced.js';

/** One summarised column keeps its name, beside limits that are not named after it. */
function intervalColumns(call: Call, data: Dataset): Shape {
  const dots = dynamicDots(call);
  const [only] = dots;
  const name =
    only && dots.length === 1 && !only.open ? (only.name ?? nameOrString(only.operand.code?.expr)) : undefined;
  const keys = groupColumns(data);
  const isPlain = name !== undefined && name !== 'na.rm' && !name.startsWith('.') && hasField(keys, name) === false;
  if (!isPlain || !keys.exact || isRowwise(data) || call.has('.simple_names')) return ANY_DATASET;
  const table = resultTable('.lower:any, .upper:any, .width:any, .point:text, .interval:text', ANY_CLASS, [
    ...keys.entries,
    { name, shape: ATOMIC },
  ]);
  return { ...table, groups: undefined };
}

function pointIntervals(call: Call): Traced {
  const input = argument(call, '.data');
  const { shape } = input;
  if (shape.kind !== 'dataset') return mixedFrom(call, input, ANY_DATASET);
  const values = [input, ...computedArguments(call, seenAs(input, shape))];
  return takeCells(call, { values, by: [], result: intervalColumns(call, shape) });
}

export default defineStatistics({
  rows: {
    [combine('geom', 'dots dotsinterval interval lineribbon pointinterval slab slabinterval swarm')]: LAYER,
    [combine(
      'stat',
      `ccdfinterval dots dotsinterval eye gradientinterval halfeye histinterval interval lineribbon pointinterval ribbon slab
      slabinterval`,
    )]: LAYER,
    [combine('mean median mode', 'qi hdi hdci')]: compound(
      { signature: '.data:data, ...:quoted, .width, .simple_names:flag', wholeUnions: true },
      pointIntervals,
    ),
    'theme_ggdist theme_tidybayes': THEMED,
  },
});
