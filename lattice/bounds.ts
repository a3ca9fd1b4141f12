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

// The size of a shape.

/** Columns or members that are known by name: more than a human has genes. `merge(d, d)` doubles them with each line. */
export const MAX_MEMBERS = 65_000;
/**
 * `x <- list(x, x)` doubles a shape with each line. Past this many levels, or parts beside those of two wide tables, the
 * inner levels are dropped.
 */
export const MAX_NESTED = { parts: 20_000, levels: 8 } as const;
/** Items of a vector that are listed: values, names and positions. Each operation on it walks them all. */
export const MAX_LISTED = 2000;
/**
 * The distinct values that are kept of a column, and the characters of each: enough for years, states or treatments.
 * They are read from tables of up to so many columns, and from so many cells of a binary file.
 */
export const MAX_DISTINCT = { values: 100, characters: 200, columns: 1000, cells: 500_000 } as const;
/** Characters of one string or name, of a vector's strings, and of a record's names. `paste(x, x)` doubles them. */
export const MAX_TEXT = { string: 10_000, vector: 200_000, record: 4_000_000 } as const;
/** Larger counts are not exact, and `rbind(d, d)` would take them to infinity. */
export const MAX_COUNT = Number.MAX_SAFE_INTEGER;
/** Dimensions of an array. `outer(x, x)` doubles them. */
export const MAX_RANK = 32;
/** What stays of a shape that a loop or recursion keeps growing, so that the growth ends. */
export const MAX_WIDENED = { levels: 4, optionalMembers: 64 } as const;
/** Functions or environments that one value may be. A call follows each of them. */
export const MAX_HANDLES = { joined: 64, widened: 4 } as const;
/** Tables in memory that one value may be, for changes by reference. */
export const MAX_IDENTITIES = 16;

/** Each step on a record may copy it, so that a line for every column would cost the square of their number. */
export const WIDE = {
  /** A table with more than `free` columns is charged for them at every step. */
  table: { free: 2000, price: 1 },
  /** A list is seldom long, and its members differ, which makes joining them costly. */
  list: { free: 256, price: 8 },
  /** What one run pays: a thousand looks at 20,000 columns. */
  perRun: 20_000_000,
  /** What one call pays, where it takes a step for each of its arguments. */
  perCall: 4_000_000,
  /** After that, a wide record keeps this many names at its start, where keys are, and at its end, where new ones are. */
  keptAtEachEnd: 100,
} as const;

// Models of library functions.

/** Items that are taken apart one by one: of a vector that is mapped, of a list's padding, of a call's new columns. */
export const MAX_ITEMS = 200;
/** Positions that are counted out for an index such as `-1`, where no names are at hand that cost as much. */
export const MAX_ENUMERATED = 5000;
/** An empty list this short is known slot by slot, so that a loop can be seen to fill it. */
export const MAX_LISTED_SLOTS = 12;
/** More items than this, all of one shape, are mapped in one pass. */
export const MAX_ALIKE_TURNS = 8;
/** Tables that may turn out to be the first of an `rbind`. Each is stacked with all the others. */
export const MAX_LEADING_TABLES = 8;
/** Tables that are stacked one by one. More go in halves, since each step copies all columns so far. */
export const MAX_STACKED_IN_TURN = 64;
/** Characters of padding, or repeats of a string, that are written out. */
export const MAX_FILL = 200;
/** Levels of code that a model follows by recursion, which costs stack or, for injected code, may not end. */
export const MAX_CODE_DEPTH = { selection: 200, injection: 8, forwarding: 16, name: 4, counter: 4 } as const;
/** A backtracking engine can take very long, so only small patterns are run, on short texts. */
export const MAX_REGEX = {
  text: 200,
  pattern: 2000,
  choices: 10,
  shortText: 50,
  repeats: { short: 4, long: 2 },
} as const;
/** Names that the table of models remembers. It outlives analyses, whose names must not pile up in it. */
export const MAX_REMEMBERED_NAMES = 5000;

// Properties of functions.

/** Calls within one another that are followed, unless the query asks for another depth. */
export const DEFAULT_PROPERTY_DEPTH = 6;
/** Below this depth, code is only searched for what it may do, which needs no stack. */
export const MAX_PROPERTY_NESTING = 250;
/** Copies of a value that are followed, so that a state stays cheap to copy. */
export const MAX_COPIES = 128;
/** How many times `g <- h` is followed. */
export const MAX_RENAMINGS = 8;
/** A name that is bound more often in one scope may mean anything, which keeps the work linear. */
export const MAX_CANDIDATES = 32;

// Variables.

/**
 * `load()`, `eval()` or a computed name concerns every variable. Of scopes with more than `variables`, a run visits
 * `perRun`. Then it passes over those that are unknown already, and what a computed name reads or writes is unknown.
 */
export const SWEEPS = { variables: 500, perRun: 200_000 } as const;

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
/** Scripts among them, each of which takes more stack than a call. */
export const MAX_SCRIPT_DEPTH = 64;
/** Summaries kept of one function or script. Each call searches them all. */
export const MAX_SUMMARIES = 12;
/** A summary may rest on this many variables, and on one more for each unit of work that it saves. */
export const FREE_SUMMARY_READS = 64;
/** Once a function has cost this much in this many calls, its arguments are joined so that one summary serves. */
export const COSTLY_FUNCTION = { work: 60_000, calls: 24 } as const;
/** A summary that saves this much is used even where it blurs a variable that the code only may write. */
export const COSTLY_SUMMARY = 2000;
/** Runs of one model for the alternatives of its arguments, whose number multiplies. */
export const MAX_ALTERNATIVES = 12;
/** Attached packages that are told apart. Each branch joins them all, so further ones without a model go unnamed. */
export const MAX_PACKAGES = 150;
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
/** How far back in a block an early exit or a counter's definition is looked for, which keeps that search linear. */
export const MAX_GUARD_DISTANCE = 50;
/** The columns or members that a list of bindings or findings names, some 60 MB of JSON, and more for each binding. */
export const LISTING = { members: 1_000_000, perBinding: 50, abridgedMembers: 20 } as const;

/** How far the code behind a formula's text is read. Each fit pays for it, and its pieces are seldom far away. */
export const MAX_SLICE_NODES = 600;

/** An operation with more texts than this, or a text with more quotes, is no `paste` of a path or of code. */
export const MAX_LISTED_TEXTS = 256;
export const MAX_QUOTES = 32;

// flowR.

/** Its dataflow analysis is quadratic in the nodes that it gets at once, worse in their nesting, and recursive. */
export const DATAFLOW_LIMITS = { nodes: 8000, depth: 48, branches: 200 } as const;

/** The entries that start after so much work are not traced, since traces stay in memory. Some 15,000 lines take the page's. */
export const TRACED_WORK = { usual: 500_000, page: 250_000 } as const;

/**
 * To follow each column of a wide table through each step would cost their product. More than `atOnce` columns that are
 * asked for together stand for the whole table. A call whose operations name more than `perCall` sources depends on all
 * that it is given.
 */
export const TRACED_COLUMNS = { atOnce: 1000, perCall: 200_000 } as const;

/** A run that traces follows calls again that a summary would spare: for this much work, and this share of its other work. */
export const RETRACING = { free: 100_000, share: 0.5 } as const;
