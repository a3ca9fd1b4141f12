import { factsOf } from '../../models/facts.js';
import type { AnalysisRun } from '../../program/index.js';
import { callChain } from '../call-chain.js';
import { graded } from '../names/grades.js';
import { openMisses } from '../names/open-misses.js';
import { mayBeBoundUnseen } from '../names/unseen-binders.js';
import type { Neighbours } from '../neighbours.js';
import type { Report, Rule } from '../rule.js';

/** The interpreter reports the arguments of calls. */
const loopsOverFunctions = (run: AnalysisRun, neighbours: Neighbours): Report[] =>
  openMisses(run).flatMap((miss) => {
    const { kind, name, node, packages, certainty } = miss;
    const isSequence = kind === 'variable' && node.parent?.kind === 'for' && node.parent.sequence === node;
    const row = isSequence ? run.models.attachedFunction(name, packages) : undefined;
    if (!row || certainty.level === 'open' || miss.mayBeHidden || miss.afterUnseenCode) return [];
    if (mayBeBoundUnseen(run.facts, miss) || !packages.every((one) => factsOf(one))) return [];
    const message = `\`${name}\` is not defined here, so it is the function ${row.package}::${name}, and \`for\` needs data`;
    if (neighbours.assign(node.script, name)) return [];
    const inherited = neighbours.mayBind(node.script, name) ? 'no earlier script has loaded it' : undefined;
    const calls = callChain(run, miss.context);
    return { node, ...graded(message, certainty.provided, inherited), cause: `name ${name}`, calls };
  });

export default {
  severity: 'error',
  summary: 'A function where data is needed',
  doc: 'Mostly a lost definition of `df`, `data`, `date` or `time`, which are also functions of R, in arithmetic, a summary, a verb, a fit, an index, a new column or the sequence of a loop. It is a warning where only later code, or code that cannot be read, might define the name.',
  example: 'first_day <- min(date)',
  find: loopsOverFunctions,
} satisfies Rule;
