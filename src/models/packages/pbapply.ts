/** The apply family with a progress bar. */
import {
  BASE,
  inWorkers,
  LAPPLY,
  lapply,
  MAPPLY,
  mapply,
  REPLICATE,
  replicate,
  SAPPLY,
  sapply,
} from '../dialects/base/apply.js';
import { applyToMargins } from '../dialects/base/margins.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    pblapply: inWorkers(`${LAPPLY}, cl:handle`, lapply(BASE)),
    pbsapply: inWorkers(`${SAPPLY}, cl:handle`, sapply),
    pbmapply: inWorkers(MAPPLY, mapply),
    pbreplicate: inWorkers(`${REPLICATE}, cl:handle`, replicate),
    pbapply: inWorkers('X, FUN:callee, ...:lazy, cl:handle, *', applyToMargins),
  },
});
