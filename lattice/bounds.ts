/** Every bound on the analysis, with its reason. Past one, shapes get coarser and stay true. None is a time. */

// Work. A unit is one evaluation of one node.

export const BUDGET = {
  /** A statement, loop or call has this for each of its own nodes: a few turns of two nested loops. */
  perNode: 12,
  /** What a run can add to that. It follows an ordinary script's costliest loops to their end. */
  reserve: 300_000,
  /** Each script that a run sources fills the reserve by this per node, so that many tiny ones cannot multiply it. */
  refillPerNode: 300,
  /** One statement, loop or call takes at most this part of the reserve, which leaves some for the next. */
  share: 1 / 3,
  /** A script's statement, when it first runs, finds at least this in the reserve, so that it can still call a helper. */
  minimumReserve: 6000,
  /** After this part of an allowance, no more precision is bought with extra passes. */
  comfortable: 1 / 3,
  /** At this multiple of an allowance, even the coarsest passes stop, and the rest of the code is skimmed. */
  exhausted: 2,
  /** How often one `source()` of a script has allowances of its own, as in a short loop. Then the code around it pays. */
  scriptGrants: 4,
  /** Making a frame, and finding a script, take about as long as evaluating this many nodes. */
  perCall: 10,
  perScript: 30,
  /** Copying or joining this many columns or members takes about as long as evaluating a node. */
  fieldsPerUnit: 32,
};

export type BudgetLimits = Readonly<typeof BUDGET>;

// Loops and recursion.

/** Widening settles ordinary loops in three or four passes. After this many, what still changes is `unknown`. */
export const MAX_PASSES = 12;
/** About how many passes a loop needs, to estimate its cost beforehand. */
export const USUAL_PASSES = 3;
/** Turns that are followed one by one, in one loop and in a nest: enough for lists of years, states or outcomes. */
export const MAX_UNROLLED = { turns: 64, inNest: 256 } as const;
/** What unrolling may cost. A count of turns seldom teaches anything, whereas names and list members do. */
export const MAX_UNROLLED_WORK = { number: 2000, other: 6000 } as const;
/** A loop whose turns cost more than this gets as few of them as possible. */
export const MAX_THOROUGH_WORK = 800;
/** Nested deeper, even a small loop resumes from its earlier fixpoint, or the passes would multiply with the levels. */
export const MAX_FRESH_DEPTH = 2;
/** A statement that has met new values this often in a row is no longer looked up among its earlier ones. */
export const MAX_INVARIANT_MISSES = 4;
/** Levels of a recursion that are followed one by one, before one call stands for all deeper ones. */
export const MAX_ACTIVE_CALLS = { ofClosure: 2, ofFunction: 4 } as const;

// Calls and scripts.

/** Calls and `source()` within one another. It fits Node's usual stack. */
export const MAX_CALL_DEPTH = 100;
/** Summaries kept of one function or script. Each call searches them all. */
export const MAX_SUMMARIES = 12;
/** Once a function has cost this much in this many calls, its arguments are joined so that one summary serves. */
export const COSTLY_FUNCTION = { work: 60_000, calls: 24 } as const;
/** A summary that saves this much is used even where it blurs a variable that the code only may write. */
export const COSTLY_SUMMARY = 2000;
/** Runs of one model for the alternatives of its arguments, whose number multiplies. */
export const MAX_ALTERNATIVES = 12;
/** Working directories that are told apart. A `setwd()` in a loop would add one with each pass. */
export const MAX_DIRECTORIES = 4;
/** A longer pipe or sum is evaluated from its start, so that its length costs no stack. */
export const MAX_NESTED_CHAIN = 12;
/** Levels of `&&`, `||` and `!` whose sides are told apart, each of which costs stack. */
export const MAX_CONNECTIVES = 64;

// Facts.

/** A run of conditional updates would give a use as many origins; the older ones are reached through the newer. */
export const MAX_ORIGINS = 64;
/** Calling contexts in which a node's shape is kept apart: more than anyone reads. */
export const MAX_CONTEXTS = 32;
/** How far back in a block an early exit is looked for that guards a finding, which keeps that search linear. */
export const MAX_GUARD_DISTANCE = 50;
