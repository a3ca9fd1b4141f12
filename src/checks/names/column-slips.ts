/** Misspelt variables where no run can tell: in a formula that no model evaluates, or among columns that are not known. */
import { hasField, optionOf } from '../../../lattice/index.js';
import type { Expr, Name } from '../../flowr/syntax.js';
import { isCallTo, topLevelAround, walk } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import type { AnalysisRun } from '../../program/index.js';
import { didYouMean } from '../fixes.js';
import { callsAround } from '../library-calls.js';
import type { Neighbours } from '../neighbours.js';
import type { Report } from '../rule.js';
import { mayFailAt } from './reach.js';
import { undoubled } from './spelling.js';

function hasColumn(facts: Facts, node: Expr | undefined, name: string): boolean {
  const shape = node && facts.shapeOf(node);
  const data = shape && optionOf(shape, 'dataset');
  return data !== undefined && hasField(data.fields, name) === true;
}

/** The call that will look for the name: one that is given it in a formula, or beside a table that has the one meant. */
function seekerOf(facts: Facts, node: Name, meant: string): Expr | undefined {
  const calls = callsAround(node);
  if (isCallTo(node.parent, '$', '@') || calls[0]?.callee === node) return undefined;
  if (calls.some(({ args }) => args.some(({ value }) => hasColumn(facts, value, node.name)))) return undefined;
  const formula = calls.findIndex((call) => isCallTo(call, '~'));
  if (formula >= 0) return calls.slice(formula + 1).find((call) => facts.shapeOf(call));
  return facts.shapeOf(node) && calls.find(({ args }) => hasColumn(facts, args[0]?.value, meant));
}

export function slipsAmongColumns(run: AnalysisRun, neighbours: Neighbours): Report[] {
  const { facts, models } = run;
  const reports: Report[] = [];
  const missed = new Set(facts.misses.map(({ node }) => node));
  const failed = new Set(facts.findings.map(({ node }) => topLevelAround(node)));
  const isKnown = (use: Name): boolean =>
    models.resolve(use.name, [...facts.packages]) !== undefined ||
    neighbours.assign(use.script, use.name) ||
    facts.definitions.some(({ name, node, shape }) => {
      // A later table may have the column only because this very use asks for it.
      const isEarlier = node.script !== use.script || node.end <= topLevelAround(use).start;
      const data = isEarlier ? optionOf(shape, 'dataset') : undefined;
      return name === use.name || (data !== undefined && hasField(data.fields, use.name) === true);
    });
  for (const script of facts.scripts) {
    walk(script.body, (node) => {
      if (node.kind !== 'name') return !failed.has(node);
      const meant = node.namespace || missed.has(node) ? undefined : undoubled(script, node.name);
      const seeker = meant === undefined ? undefined : seekerOf(facts, node, meant);
      if (!seeker || meant === undefined || isKnown(node)) return true;
      if (!mayFailAt(run, seeker)) return true;
      const message = `\`${node.name}\` is spelled nowhere else; R fails here if no data has it`;
      reports.push({ node, severity: 'warning', message, suggestion: didYouMean(meant), cause: `name ${node.name}` });
      return true;
    });
  }
  return reports;
}
