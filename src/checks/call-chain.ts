/** The calls through which a finding is reached, as they are shown. */
import { calleeName, nameOrString } from '../flowr/walk.js';
import type { CallContext } from '../interpreter/facts.js';
import type { AnalysisRun } from '../program/index.js';
import { placeOf } from './places.js';
import type { Explanation } from './rule.js';

export function callChain(run: AnalysisRun, context: CallContext): Explanation['calls'] {
  const calls: Explanation['calls'][number][] = [];
  for (let call: CallContext | undefined = context; call?.site; call = call.caller) {
    const { parent } = call.callee ?? {};
    const name = (parent?.kind === 'assign' ? nameOrString(parent.target) : undefined) ?? calleeName(call.site);
    calls.unshift({ ...placeOf(run, call.site), function: name ?? 'function' });
  }
  return calls;
}
