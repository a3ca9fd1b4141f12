/** Calls that get another package's function than the author meant. */
import type { Expr } from '../../flowr/syntax.js';
import { nameOrString } from '../../flowr/walk.js';
import { rowsAt } from '../../interpreter/facts.js';
import type { LibraryFunction } from '../../models/model.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import type { AnalysisRun } from '../../program/index.js';
import { describePlace } from '../places.js';
import { attachmentsOf } from './providers.js';

/** The one function that a call gets by its bare name. */
export function bareRowOf({ facts }: AnalysisRun, node: Expr): LibraryFunction | undefined {
  const [row, other] = rowsAt(facts, node);
  const isBare = node.kind === 'call' && node.callee.kind === 'name' && !node.callee.namespace;
  return isBare && !other && row?.name === node.callee.name ? row : undefined;
}

/** Names the function that the call's own hides, and where that came in. */
export function maskingHint(run: AnalysisRun, node: Expr): string | undefined {
  const { facts, models } = run;
  const row = bareRowOf(run, node);
  if (!row || DEFAULT_PACKAGES.includes(row.package)) return undefined;
  const hidden = [...facts.packages, ...DEFAULT_PACKAGES]
    .map((name) => models.exported(name, row.name))
    .find((other) => other && other !== row);
  if (!hidden) return undefined;
  const place = [node.script, ...facts.scripts]
    .map((script) => attachmentsOf(script, models).get(row.package))
    .find(Boolean);
  const asked = nameOrString(place);
  const through = asked === row.package ? '' : ` with ${asked ?? ''}`;
  const where = place ? `, attached${through} on ${describePlace(run, place, node)},` : '';
  return `${row.package}${where} masks the \`${row.name}\` of ${hidden.package}; write \`${hidden.package}::${row.name}\``;
}
