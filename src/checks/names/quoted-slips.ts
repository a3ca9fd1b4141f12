/** Misspelt functions in code that a library function evaluates later, and no run does: `aes(factorr(x))`, `y ~ logg(x)`. */
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { calleeName, isCallTo, walk } from '../../flowr/walk.js';
import { type Facts, rowsAt } from '../../interpreter/facts.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import type { AnalysisRun } from '../../program/index.js';
import { didYouMean } from '../fixes.js';
import type { Neighbours } from '../neighbours.js';
import type { Report } from '../rule.js';
import { packagesWithFunction } from './providers.js';
import { mayFailAt } from './reach.js';
import { evidentSlip } from './spelling.js';

const SHORTEST_TELLING = 3;

/** The evaluated call that holds the code, unless it only makes a value of it, as `quote` does. */
function holderOf(facts: Facts, node: Expr): Expr | undefined {
  let holder = node.parent;
  while (holder?.kind === 'call' && !facts.shapeOf(holder)) holder = holder.parent;
  const rows = holder?.kind === 'call' ? rowsAt(facts, holder) : [];
  const evaluates =
    isCallTo(holder, '~') || rows.some(({ model }) => !model.intrinsic && !model.effects?.includes('lang'));
  return evaluates ? holder : undefined;
}

export function slipsInQuotedCode(run: AnalysisRun, neighbours: Neighbours): Report[] {
  const { facts, models } = run;
  const packages = [...facts.packages, ...DEFAULT_PACKAGES];
  const defined = new Set(facts.definitions.map(({ name }) => name));
  const calls: CallExpr[] = [];
  for (const { body } of facts.scripts)
    walk(
      body,
      (node) => node.kind !== 'call' || node.form !== 'call' || facts.calleesOf(node) !== undefined || calls.push(node),
    );
  return calls.flatMap((node) => {
    const name = calleeName(node);
    if (
      !name ||
      defined.has(name) ||
      models.resolve(name, packages) ||
      (node.callee.kind === 'name' && node.callee.namespace)
    )
      return [];
    const holder = holderOf(facts, node);
    const meant = holder && evidentSlip(facts, { kind: 'function', name, node, packages });
    if (!holder || !meant || meant.length < SHORTEST_TELLING) return [];
    if (packagesWithFunction(models, name).length > 0 || neighbours.assign(node.script, name)) return [];
    if (!mayFailAt(run, holder)) return [];
    const message = `there is no function \`${name}\`; R fails when this is evaluated`;
    return [
      {
        node: node.callee,
        severity: 'warning' as const,
        message,
        suggestion: didYouMean(meant),
        cause: `name ${name}`,
      },
    ];
  });
}
