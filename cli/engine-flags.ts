/** Flags come and go between versions, so only Node 20's V8, where these were measured, gets them. */
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const HEAP_OF_A_LONG_RUN = 2 ** 28;
const LARGE_HEAP = 2 ** 29;

function setFlags(flags: string): void {
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString(flags);
}

/**
 * Tunes V8 for a process that analyses once. Call it late: V8 refuses every code cache from then on, those of Node's own
 * modules included.
 */
export function tuneEngine(): void {
  // The young generation starts small, and would take several collections to reach its size.
  setFlags('--semi-space-growth-factor=16');
  // For flowR's queries, optimizing the grammar's lexer costs more than it gives back, and Node waits for it before it exits.
  setFlags('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  // Thousands of functions are lukewarm. With inlining, the compiler's thread falls seconds behind them.
  setFlags('--interrupt-budget=400000 --no-turbo-inlining');
}

/** Call it between scripts. */
export function retuneForSize(): void {
  const used = getHeapStatistics().used_heap_size;
  if (used > HEAP_OF_A_LONG_RUN) setFlags('--turbo-inlining');
  // Left alone, V8 lets a heap grow to several times what is live before it collects again.
  if (used > LARGE_HEAP) setFlags('--heap-growing-percent=35');
}
