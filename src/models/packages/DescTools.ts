/** Descriptive statistics and their confidence intervals. */
import { ANY_COUNT, atLeast, dataset, exactly, matrix, ONE, vector } from '../../../lattice/index.js';
import { describedRows, describing, forEachOf, meantFor, reducing } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';
import { isCells, isNumeric, members, NUMBERS, refilled } from '../shared/cells.js';

/** An estimate, followed by its bounds if a confidence level is given. */
const estimate = reducing((_, call) => vector('number', call.has('conf.level') ? [1, 3] : ONE));

const FREQUENCIES = dataset(
  { level: vector('any'), ...members('freq perc cumfreq cumperc', NUMBERS) },
  { flavor: 'data.frame', classes: undefined },
);

export default definePackage({
  rows: describedRows('DescTools', {
    'Gini Skew Kurt CramerV': estimate,
    'MeanSE Herfindahl Atkinson Entropy': reducing(vector('number', ONE)),
    'MeanCI MedianCI VarCI': meantFor({ x: 'numbers' }, reducing(vector('number', exactly(3)))),
    BinomCI: matrix('number', [ANY_COUNT, exactly(3)]),
    PseudoR2: meantFor({ x: 'object' }, NUMBERS),
    Mode: describing('x', (x, call) => (x.kind === 'vector' ? vector('any', atLeast(1)) : call.unknown())),
    Freq: describing('x', FREQUENCIES),
    Winsorize: forEachOf('x', (x, call) =>
      isCells(x) ? refilled(x, isNumeric(x) ? 'number' : 'any', x.classes) : call.unknown(),
    ),
  }),
  secondary: true,
});
