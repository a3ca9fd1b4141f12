/** The apply family on futures. */
import {
  BASE,
  inWorkers,
  LAPPLY,
  lapply,
  mapInStep,
  MAPPLY,
  mapply,
  REPLICATE,
  replicate,
  SAPPLY,
  sapply,
  VAPPLY,
  vapply,
} from '../dialects/base/apply.js';
import { applyToMargins } from '../dialects/base/margins.js';
import { definePackage } from '../model.js';

const FUTURE =
  'future.seed, future.globals, future.packages, future.scheduling, future.chunk.size, future.stdout:flag, future.label';

export default definePackage({
  rows: {
    future_lapply: inWorkers(`${LAPPLY}, ${FUTURE}`, lapply(BASE)),
    future_sapply: inWorkers(`${SAPPLY}, ${FUTURE}`, sapply),
    future_vapply: inWorkers(`${VAPPLY}, ${FUTURE}`, vapply),
    future_mapply: inWorkers(`${MAPPLY}, ${FUTURE}`, mapply),
    future_Map: inWorkers(`f:callee, ..., MoreArgs, ${FUTURE}`, (call) => mapInStep(call, 'f')),
    future_replicate: inWorkers(`${REPLICATE}, ${FUTURE}`, replicate),
    future_apply: inWorkers(`X, MARGIN, FUN:callee, ...:lazy, simplify:flag, ${FUTURE}`, applyToMargins),
  },
});
