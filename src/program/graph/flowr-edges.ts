/** The one way from the program to flowR's dataflow analysis, which takes longer to load than most scripts to analyse. */
import { DATAFLOW_LIMITS } from '../../../lattice/index.js';
import type { Applier, FlowrEdges } from '../../flowr/dataflow.js';
import type { Expr } from '../../flowr/syntax.js';
import { walk } from '../../flowr/walk.js';
import { calledNames } from '../../interpreter/state/syntax-facts.js';
import type { ModelTable } from '../../models/table.js';

export function isWithinLimits(statements: readonly Expr[]): boolean {
  const depths = new Map<Expr | undefined, number>();
  let [deepest, branches] = [0, 0];
  walk(statements, (node) => {
    const depth = (depths.get(node.parent) ?? 0) + 1;
    depths.set(node, depth);
    deepest = Math.max(deepest, depth);
    if (node.kind === 'if') branches++;
    return depths.size <= DATAFLOW_LIMITS.nodes;
  });
  return (
    depths.size <= DATAFLOW_LIMITS.nodes && deepest <= DATAFLOW_LIMITS.depth && branches <= DATAFLOW_LIMITS.branches
  );
}

/** flowR knows `lapply`, but not `Map` or purrr's functions. */
function appliersIn(statements: readonly Expr[], models: ModelTable): Applier[] {
  return [...new Set(statements.flatMap((statement) => [...calledNames(statement)]))].flatMap((name) => {
    const formals = models.resolve(name)?.signature.formals ?? [];
    const position = formals.findIndex(({ roles }) => roles.includes('callee'));
    const formal = formals[position]?.name;
    return formal === undefined || formal === '...' ? [] : [{ name, formal, position }];
  });
}

/** The edges of these statements, taken as one program. `undefined` past flowR's limits. */
export async function askFlowr(statements: readonly Expr[], models: ModelTable): Promise<FlowrEdges | undefined> {
  if (!isWithinLimits(statements)) return undefined;
  const { flowrEdgesOf } = await import('../../flowr/dataflow.js');
  return flowrEdgesOf(statements, appliersIn(statements, models));
}
