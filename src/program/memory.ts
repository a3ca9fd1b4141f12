/** Stops a project short of Node's heap limit, at which the process would end without any result. */
import { getHeapStatistics } from 'node:v8';

const MEGABYTE = 2 ** 20;
/** Part of the reported limit, but of no use for what is kept. */
const YOUNG_GENERATION = 48 * MEGABYTE;
/** A syntax node takes about 160 bytes; twice as much again is left for what the analysis finds. */
const BYTES_PER_NODE = 480;
/** The rest is for the script at hand and for the readers of the result. */
const USABLE_SHARE = 0.8;

const heapSize = (): number => getHeapStatistics().heap_size_limit - YOUNG_GENERATION;

export const hasRoomToParse = (nodesSoFar: number): boolean => nodesSoFar * BYTES_PER_NODE < heapSize();

export const hasRoomToAnalyse = (): boolean => getHeapStatistics().used_heap_size < heapSize() * USABLE_SHARE;

export const shortageMessage = (): string =>
  `not analysed: the project is too large for a heap of ${Math.round(heapSize() / MEGABYTE)} MB; ` +
  'NODE_OPTIONS=--max-old-space-size=MB raises it';
