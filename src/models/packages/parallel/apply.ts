/** The apply family in other processes. */
import {
  applyToItems,
  BASE,
  inWorkers,
  LAPPLY,
  lapply,
  mapInStep,
  MAPPLY,
  mapply,
  SAPPLY,
  sapply,
} from '../../dialects/base/apply.js';
import { applyToMargins } from '../../dialects/base/margins.js';
import { definePackage } from '../../model.js';
import { collectAnswers } from '../../shared/mapping.js';

const FORKING =
  'mc.preschedule:flag, mc.set.seed:flag, mc.silent:flag, mc.cores, mc.cleanup:flag, mc.allow.recursive:flag, affinity.list';

export default definePackage({
  rows: {
    mclapply: inWorkers(`${LAPPLY}, ${FORKING}`, lapply(BASE)),
    mcmapply: inWorkers(`${MAPPLY}, ${FORKING}`, mapply),
    mcMap: inWorkers(`f:callee, ..., MoreArgs, ${FORKING}`, (call) => mapInStep(call, 'f')),
    'parLapply parLapplyLB': inWorkers('cl:handle, fun:callee, ...:lazy, *', lapply({ items: 'X', callee: 'fun' })),
    'parSapply parSapplyLB': inWorkers(`cl:handle, ${SAPPLY}, chunk.size`, sapply),
    'clusterApply clusterApplyLB': inWorkers('cl:handle, x, fun:callee, ...:lazy', (call) =>
      collectAnswers(applyToItems(call, { items: 'x', callee: 'fun' })),
    ),
    parApply: inWorkers('cl:handle, FUN:callee, ...:lazy, *', applyToMargins),
  },
});
