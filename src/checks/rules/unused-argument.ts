import { matchArguments } from '../../models/signature.js';
import type { AnalysisRun } from '../../program/index.js';
import { recordedCalls, reportOnCall } from '../names/recorded-calls.js';
import { maskingHint } from '../names/masking.js';
import { didYouMean } from '../fixes.js';
import type { Report, Rule } from '../rule.js';
import { closestName } from '../suggestions.js';

/** The run itself reports those of the source's functions, and of the rows that list all their formals. */
function byRecordedFormals(run: AnalysisRun): Report[] {
  const reported = new Set(run.facts.findings.flatMap(({ rule, node }) => (rule === 'unused-argument' ? node : [])));
  return recordedCalls(run).flatMap((one) => {
    const { call, row, known } = one;
    const { unused, dots } = matchArguments(known.formals, call.args);
    const stray = [...unused, ...(known.refusesDots ? dots : [])].find(({ value }) => value);
    if (!stray || reported.has(call)) return [];
    const message = stray.name
      ? `\`${row.name}\` has no argument \`${stray.name}\``
      : `\`${row.name}\` is given more arguments than it takes`;
    const near = stray.name && didYouMean(closestName(stray.name, known.formals));
    return reportOnCall(run, one, message, maskingHint(run, call) ?? near);
  });
}

export default {
  severity: 'error',
  summary: 'An argument that the function does not take',
  doc:
    'For functions of the source, and library functions that have no `...` or refuse what it is given. Where one ' +
    "package's function masks another's, the finding says where it was attached. It is a warning where the package " +
    'still changes much, or renv.lock asks for a version that is not recorded.',
  example: 'half <- function(value) value / 2\nhalf(vlaue = 4)',
  find: byRecordedFormals,
} satisfies Rule;
