/** Distributions and their random numbers. */
import { ANY_COUNT, type Interval, listOf, matrix, type Shape, vector } from '../../../../lattice/index.js';
import { recycledNumbers } from '../../dialects/vectors/numbers.js';
import { describedRows, doing, meantFor } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { cellCount, countOf, NONE, NUMBER } from '../../shared/cells.js';

const DISTRIBUTIONS = `norm unif binom pois exp gamma beta t chisq f lnorm logis weibull nbinom geom hyper cauchy
  signrank wilcox`.split(/\s+/);

const prefixed = (...prefixes: string[]): string =>
  prefixes.flatMap((prefix) => DISTRIBUTIONS.map((name) => prefix + name)).join(' ');

/** `n` is a count, or a vector that is as long as the result. */
function drawCount(n: Shape): Interval {
  const length = cellCount(n);
  return length[0] > 1 ? length : countOf(n);
}

export default definePackage({
  rows: describedRows('stats', {
    [`${prefixed('d', 'p', 'q')} ptukey qtukey`]: recycledNumbers,
    [prefixed('r')]: doing((n) => vector('number', drawCount(n), { names: NONE }), 'random'),
    dmultinom: NUMBER,
    'pbirthday qbirthday': meantFor({ n: 'number', prob: 'number', classes: 'number', coincident: 'number' }, NUMBER),
    rmultinom: doing((n, call) => matrix('number', [cellCount(call.shape('prob')), countOf(n)]), 'random'),
    rWishart: doing(matrix('number', [ANY_COUNT, ANY_COUNT, ANY_COUNT]), 'random'),
    r2dtable: doing(listOf(matrix('number')), 'random'),
  }),
});
