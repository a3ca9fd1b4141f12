/** What the fuzzer can put to the test, and on which programs. */
import type { Runner } from '../test/support/runners.js';
import { againstEdits } from './changes.js';
import { type Dialect, DIALECTS, LINEAGE_DIALECTS, SLICE_DIALECTS } from './dialects.js';
import { againstShuffles } from './lineage.js';
import type { Generated } from './programs.js';
import { againstR, type Tally } from './properties.js';
import { againstSlices } from './slices.js';

export interface Property {
  readonly dialects: Readonly<Record<string, Dialect | undefined>>;
  /** Gives a message for each violation. */
  readonly check: (one: Generated, runner: Runner, tally: Tally, limits?: Dialect['limits']) => Promise<string[]>;
  /** What the runs have put to the test, in words. */
  readonly tested: (tally: Tally) => string;
  /** The counts of which none may be 0, or else the programs or the answers are vacuous. */
  readonly evidence: (tally: Tally) => number[];
}

const percent = (part: number, whole: number): string => `${Math.round((100 * part) / Math.max(whole, 1))}%`;

export const PROPERTIES = {
  shapes: {
    dialects: DIALECTS,
    check: againstR,
    tested: ({ claims, knownClaims, provedSteps, errors, rewritten, excused }) =>
      `${claims} definitions observed, ${percent(knownClaims, claims)} with a shape other than unknown; ` +
      `${provedSteps} proved steps and ${errors} reported errors put to the test; ` +
      `${rewritten} programs rewritten; ${excused} violations explained by a broken assumption`,
    evidence: ({ knownClaims }) => [knownClaims],
  },
  lineage: {
    dialects: LINEAGE_DIALECTS,
    check: againstShuffles,
    tested: ({ shuffles: { all, outside, moving, idle } }) =>
      `${all} pairs of a result and a column, ${percent(outside + moving + idle, all)} with a complete lineage; ` +
      `of those, ${outside} outside it, ${moving} in it that moved the result, ${idle} in it that did not`,
    evidence: ({ shuffles }) => [shuffles.outside, shuffles.moving],
  },
  slices: {
    dialects: SLICE_DIALECTS,
    check: againstSlices,
    tested: ({ slices: { all, shorter } }) => `${all} slices run, ${percent(shorter, all)} shorter than their program`,
    evidence: ({ slices }) => [slices.shorter],
  },
  changes: {
    dialects: LINEAGE_DIALECTS,
    check: againstEdits,
    tested: ({ verdicts: { edits, moved, unchanged, suspected } }) =>
      `${edits} edits moved ${moved} results; of the ${unchanged + suspected} others, ` +
      `${percent(unchanged, unchanged + suspected)} are called unchanged`,
    evidence: ({ verdicts }) => [verdicts.moved, verdicts.unchanged],
  },
} satisfies Record<string, Property>;

export type PropertyName = keyof typeof PROPERTIES;

const whatRan = ({ programs, finished, calls, callsThatRan, rowsCalled, rowsThatRan }: Tally): string =>
  calls > 0
    ? `${calls} calls of ${rowsCalled.size} rows; R ran ${percent(callsThatRan, calls)} of the calls and ${rowsThatRan.size} of the rows`
    : `${percent(finished, programs)} ran to their end`;

export const summaryOf = ({ tested }: Property, tally: Tally): string =>
  `${tally.programs} programs, ${whatRan(tally)}; ${tested(tally)}`;
