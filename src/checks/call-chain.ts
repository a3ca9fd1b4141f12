/** The calls through which a finding is reached, as they are shown. */
import { calleeName, nameOrString } from '../flowr/walk.js';
import { type CallContext, callsOf } from '../interpreter/facts.js';
import type { AnalysisRun } from '../program/index.js';
import { sourcePlaceOf } from '../program/places.js';
import type { Explanation } from './rule.js';

export function callChain(run: AnalysisRun, context: CallContext): Explanation['calls'] {
  return callsOf(context).map(({ site, callee }) => {
    const name =
      (callee?.parent?.kind === 'assign' ? nameOrString(callee.parent.target) : undefined) ?? calleeName(site);
    return { ...sourcePlaceOf(run, site), function: name ?? 'function' };
  });
}
