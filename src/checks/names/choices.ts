/** Strings that a library function's `match.arg` refuses, by R's facts. */
import { stringOf } from '../../../lattice/index.js';
import type { Argument } from '../../flowr/syntax.js';
import type { CallFacts } from '../../models/call-facts.js';
import type { AnalysisRun } from '../../program/index.js';
import { formalFor, possibleMethods } from './library-arguments.js';
import { didYouMean } from '../fixes.js';
import { type RecordedCall, recordedCalls, reportOnCall } from './recorded-calls.js';
import type { Report } from '../rule.js';
import { closestName } from '../suggestions.js';

function refused(run: AnalysisRun, one: RecordedCall, arg: Argument): Report[] {
  const { call, row, known } = one;
  const text = arg.value && stringOf(run.facts.shapeOf(arg.value));
  if (!text || (known.isGeneric ? !arg.name : known.choices.size === 0)) return [];
  const formalIn = ({ formals }: CallFacts): string => formalFor(formals, call, arg);
  const candidates = known.isGeneric ? possibleMethods(run.facts, row, call) : [known];
  const takers = candidates.filter((method) => formalIn(method) !== '...');
  const choices = [...new Set(takers.flatMap((method) => method.choices.get(formalIn(method)) ?? []))];
  const [taker] = takers;
  if (!taker || choices.length === 0 || choices.some((choice) => choice.startsWith(text))) return [];
  const near = closestName(text, choices);
  // A method that is not known may have other choices, so only a slip counts.
  const isSettled = candidates.length === 1;
  if (!isSettled && (near === undefined || text.length < near.length)) return [];
  const message = `\`${formalIn(taker)}\` of \`${row.name}\` must be one of ${choices.map((choice) => `"${choice}"`).join(', ')}`;
  return reportOnCall(run, one, message, didYouMean(near), isSettled ? undefined : 'the method has no other choices');
}

export function refusedChoices(run: AnalysisRun): Report[] {
  const reported = new Set(run.facts.findings.flatMap(({ rule, node }) => (rule === 'invalid-value' ? node : [])));
  return recordedCalls(run).flatMap((one) =>
    reported.has(one.call) ? [] : one.call.args.flatMap((arg) => refused(run, one, arg)),
  );
}
