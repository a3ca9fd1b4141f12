/** Stops short of Node's heap limit, at which the process would end without any result. */
import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { InputError } from './errors.js';

const MEGABYTE = 2 ** 20;
/** Part of the reported limit, but of no use for what is kept. */
const YOUNG_GENERATION = 48 * MEGABYTE;
/** A syntax node takes about 160 bytes; twice as much again is left for what the analysis finds. */
const BYTES_PER_NODE = 480;
/** While one long statement is parsed, each of its nodes has tokens beside it. */
const PARSING_BYTES_PER_NODE = 360;
/** How full each stage may make the heap. The rest is for those that follow. */
const USABLE_SHARES = { analysis: 0.7, reader: 0.8 } as const;
type Stage = keyof typeof USABLE_SHARES;
/** A collection takes long, so the heap must grow by this share before another is asked for. */
const GROWTH_BETWEEN_COLLECTIONS = 0.05;
const WORK_BETWEEN_LOOKS = 2000;
const RELEASE_WAIT_MS = { step: 50, atMost: 3000 };

const heapSize = (): number => getHeapStatistics().heap_size_limit - YOUNG_GENERATION;

const TOO_LARGE = 'not analysed: the project is too large for a heap of';

/** For an error, or the problem that it has become. */
export const isHeapShortage = ({ message }: { message: string }): boolean => message.includes(TOO_LARGE);

export class HeapShortage extends InputError {
  constructor() {
    super(`${TOO_LARGE} ${Math.round(heapSize() / MEGABYTE)} MB; ` + 'NODE_OPTIONS=--max-old-space-size=MB raises it');
  }
}

const oldBytes = (): number =>
  getHeapSpaceStatistics()
    .filter(({ space_name: name }) => !name.startsWith('new_'))
    .reduce((sum, { space_used_size: size }) => sum + size, 0);

let collectGarbage: (() => void) | undefined;
let lastKept = 0;

/** Garbage is no reason to refuse, and only a collection tells how much of the heap it is. */
function keptBytes(): number {
  if (!collectGarbage) {
    setFlagsFromString('--expose-gc');
    collectGarbage = runInNewContext('gc') as () => void;
    setFlagsFromString('--no-expose-gc');
  }
  collectGarbage();
  return (lastKept = oldBytes());
}

function hasRoomFor(bytes: number, stage: Stage = 'analysis'): boolean {
  const [size, used] = [heapSize(), oldBytes()];
  const usable = size * USABLE_SHARES[stage] - bytes;
  if (used < usable || (lastKept < usable && used < lastKept + size * GROWTH_BETWEEN_COLLECTIONS)) return true;
  return usable > 0 && keptBytes() < usable;
}

export const hasRoomForMoreScripts = (nodesSoFar: number): boolean => nodesSoFar * BYTES_PER_NODE < heapSize();

/** Throws a `HeapShortage`. */
export function checkRoomToParse(nodes: number): void {
  if (!hasRoomFor(nodes * PARSING_BYTES_PER_NODE)) throw new HeapShortage();
}

/** V8's compiler, on its own thread, keeps the data of refused work alive until it is done with that work's functions. */
function hasRoomOnceReleased(stage?: Stage): boolean {
  const deadline = performance.now() + RELEASE_WAIT_MS.atMost;
  while (performance.now() < deadline) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RELEASE_WAIT_MS.step);
    if (hasRoomFor(0, stage)) return true;
  }
  return false;
}

let workSinceLook = 0;
let refusalsInARow = 0;

/** For work that keeps what it finds, in units of about one node. Throws a `HeapShortage`. */
export function watchHeap(work: number, stage?: Stage): void {
  workSinceLook += work;
  if (workSinceLook < WORK_BETWEEN_LOOKS) return;
  const hasRoom = hasRoomFor(0, stage) || (refusalsInARow === 1 && hasRoomOnceReleased(stage));
  refusalsInARow = hasRoom ? 0 : refusalsInARow + 1;
  if (!hasRoom) throw new HeapShortage();
  workSinceLook = 0;
}
