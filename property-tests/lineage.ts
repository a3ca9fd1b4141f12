/** The property of lineage: in R, shuffling a column outside a complete lineage changes nothing. */
import { lineageOf } from '../src/lineage/index.js';
import { analyseProgram } from '../test/support/analyse.js';
import type { Runner } from '../test/support/runners.js';
import { shufflesInR } from '../test/support/saved-results.js';
import type { Dialect } from './dialects.js';
import { type Generated, programOf } from './programs.js';
import type { Tally } from './properties.js';

export async function againstShuffles(
  one: Generated,
  runner: Runner,
  tally: Tally,
  limits?: Dialect['limits'],
): Promise<string[]> {
  const program = programOf(one);
  const shuffles = await shufflesInR(program, runner);
  tally.programs++;
  if (!shuffles) return [];
  tally.finished++;
  const { results } = lineageOf((await analyseProgram(program, { traces: true, limits })).run);
  return shuffles.flatMap(({ result, column, moves }) => {
    const own = results.filter(({ paths }) => paths.includes(result));
    tally.shuffles.all++;
    if (own.length === 0 || !own.every(({ complete }) => complete)) return [];
    const isListed = own.some(({ sources }) => sources.some((source) => source.column === column));
    tally.shuffles[!isListed ? 'outside' : moves ? 'moving' : 'idle']++;
    return moves && !isListed ? `${own[0].code} moves with ${column}, which its complete lineage lacks` : [];
  });
}
