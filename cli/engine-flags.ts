/** Flags come and go between versions, so only Node 20's V8, where these were measured, gets them. */
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LARGE_HEAP = 2 ** 29;

function setFlags(flags: string): void {
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString(flags);
}

/**
 * Tunes V8 for a process that analyses once. Call it late: V8 refuses every code cache from then on, those of Node's own
 * modules included.
 */
export function tuneEngine(input: 'scripts' | 'folder'): void {
  // The young generation starts small, and would take several collections to reach its size.
  setFlags('--semi-space-growth-factor=16');
  if (input === 'folder') return;
  // For flowR's queries on a few scripts, optimizing the grammar's lexer costs more than it gives back, and Node waits for it before it exits.
  setFlags('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  // Nor does it pay to optimize lukewarm functions, or to inline.
  setFlags('--interrupt-budget=400000 --no-turbo-inlining');
}

/** Left alone, V8 lets a heap grow to several times what is live before it collects again. */
export function restrainLargeHeap(): void {
  if (getHeapStatistics().used_heap_size > LARGE_HEAP) setFlags('--heap-growing-percent=35');
}
