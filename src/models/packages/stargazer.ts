import { constant, partOf, type Shape, stringOf, stringsOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { STRINGS } from '../dialects/fits/results.js';
import { saving, tabulating } from '../dialects/output/rows.js';

/** `out` may name a file for each format. */
function filesOf(out: Shape): Shape[] {
  const texts = stringsOf(out) ?? [];
  if (texts.length > 1) return texts.map((text) => partOf(out)(constant(text)));
  return stringOf(out) === '' ? [] : [out];
}

export default defineStatistics({
  rows: {
    stargazer: saving(
      {
        ...tabulating('..., type:flag, title, out:resource+written, add.lines:not-data, se:not-data', STRINGS),
        effects: ['prints', 'invisible'],
      },
      filesOf,
    ),
  },
});
