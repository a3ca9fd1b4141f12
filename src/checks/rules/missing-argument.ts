import type { Expr } from '../../flowr/syntax.js';
import { type Facts, rowsAt } from '../../interpreter/facts.js';
import { callFactsOf } from '../../models/call-facts.js';
import { matchArguments } from '../../models/signature.js';
import type { AnalysisRun } from '../../program/index.js';
import { formalFor } from '../names/library-arguments.js';
import { recordedCalls, reportOnCall } from '../names/recorded-calls.js';
import { maskingHint } from '../names/masking.js';
import { openMisses } from '../names/open-misses.js';
import { describePlace, firstOfEach } from '../places.js';
import type { Report, Rule } from '../rule.js';
import { callChain } from '../call-chain.js';

/** A formal without a value may be handed on, to a function that can do without it or as an empty index. */
function isValueNeeded(facts: Facts, node: Expr): boolean {
  const call = node.parent?.kind === 'call' ? node.parent : undefined;
  const arg = call?.args.find(({ value }) => value === node);
  if (!call || !arg) return true;
  if (call.form === 'index') return arg === call.args[0];
  const rows = rowsAt(facts, call);
  return (
    rows.length > 0 &&
    rows.every((row) => {
      const known = callFactsOf(row);
      if (!known) return row.package === 'base' && row.model.intrinsic !== 'missing';
      return (known.isGeneric ? known.forced : known.required).includes(formalFor(known.formals, call, arg));
    })
  );
}

function ofSourceFunctions(run: AnalysisRun): Report[] {
  const misses = openMisses(run).filter(
    ({ kind, certainty, node }) => kind === 'argument' && certainty.level === 'sure' && isValueNeeded(run.facts, node),
  );
  return firstOfEach(misses, ({ context, name }) => `${context.site?.id ?? ''} ${name}`).map(
    ({ name, node, context }) => ({
      node,
      message: `the argument \`${name}\` is not given, and has no default`,
      suggestion:
        context.site &&
        `pass \`${name}\` in the call on ${describePlace(run, context.site, node)}, or give it a default`,
      calls: callChain(run, context),
    }),
  );
}

const ofLibraryFunctions = (run: AnalysisRun): Report[] =>
  recordedCalls(run).flatMap((one) => {
    const { call, row, known } = one;
    const { named, unused } = matchArguments(known.formals, call.args);
    const missing = known.required.find((formal) => known.formals.includes(formal) && !named.has(formal));
    if (missing === undefined || unused.length > 0) return [];
    return reportOnCall(run, one, `\`${row.name}\` needs the argument \`${missing}\``, maskingHint(run, call));
  });

export default {
  severity: 'error',
  summary: 'A required argument that is not given',
  doc: 'Only where the function surely evaluates it: one of the source, or a library function whose source shows that.',
  example: 'ratio <- function(top, bottom) top / bottom\nratio(3)',
  find: (run) => [...ofSourceFunctions(run), ...ofLibraryFunctions(run)],
} satisfies Rule;
