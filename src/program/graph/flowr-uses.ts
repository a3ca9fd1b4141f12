/** flowR's edges for the code that no run evaluates, such as the default of a parameter that every call gives. */
import type { Expr, Name } from '../../flowr/syntax.js';
import { calleeName, enclosingFunction, isWithin, topLevelAround, walk } from '../../flowr/walk.js';
import type { Definition, Facts } from '../../interpreter/facts.js';
import { matchArguments } from '../../models/signature.js';
import type { ModelTable } from '../../models/table.js';
import type { AnalysisRun } from '../run.js';
import { askFlowr } from './flowr-edges.js';
import type { ProgramGraph } from './graph.js';
import { statementAround } from './statements.js';
import { addUses } from './uses.js';

/** The arguments whose names are columns or words, as in `select(d, x)` and `y ~ x`. flowR takes them for variables. */
function wordsOf(node: Expr, models: ModelTable): (Expr | undefined)[] {
  if (node.kind === 'assign') return node.target.kind === 'call' ? [] : [node.target];
  if (node.kind !== 'call') return [];
  if (calleeName(node) === '~') return node.args.map(({ value }) => value);
  const signature = node.form === 'call' ? models.resolve(calleeName(node) ?? '')?.signature : undefined;
  if (!signature) return [];
  const { named, dots } = matchArguments(signature.names, node.args);
  return signature.formals
    .filter(({ evaluation }) => evaluation === 'quoted' || evaluation === 'masked')
    .flatMap(({ name }) => (name === '...' ? dots : [named.get(name)]).map((argument) => argument?.value));
}

/**
 * The names that R would look up if their code ran. An argument that its evaluated call leaves alone is not among them:
 * it is quoted, or never needed.
 */
function unevaluatedNames(facts: Facts, models: ModelTable, statements: readonly Expr[]): Set<Name> {
  const [names, skipped] = [new Set<Name>(), new Set<Expr | undefined>()];
  walk(statements, (node) => {
    if (skipped.has(node)) return false;
    if (facts.shapeIfReached(node)) return true;
    const { parent } = node;
    if (parent?.kind !== 'function' && parent && facts.shapeIfReached(parent)) return false;
    if (node.kind === 'name' && facts.definitionsAt(node).length === 0) names.add(node);
    for (const word of wordsOf(node, models)) skipped.add(word);
    return true;
  });
  return names;
}

/** flowR lets a function read the local variables of its callers. */
function isInScope({ node, binder }: Definition, use: Expr): boolean {
  const owner = enclosingFunction(node);
  return !owner || isWithin(use, owner) || (binder.kind === 'assign' && binder.outer);
}

export async function addFlowrUses(graph: ProgramGraph, { facts, models }: AnalysisRun): Promise<void> {
  graph.part(addUses, facts);
  for (const { body, computed } of facts.scripts) {
    const open = new Set<Expr>(computed ? [] : unevaluatedNames(facts, models, body));
    if (open.size === 0) continue;
    // A long script still has the edges within those statements.
    const edges =
      (await askFlowr(body, models)) ?? (await askFlowr([...new Set([...open].map(topLevelAround))], models));
    for (const [use, target] of edges?.reads ?? []) {
      if (!open.has(use) || facts.originsOf(use).length > 0) continue;
      const statement = graph.vertex('statement', statementAround(use));
      for (const definition of facts.definitionsAt(target).filter((one) => isInScope(one, use))) {
        graph.connect(graph.vertex('definition', definition), statement, { kind: 'use', use, provenance: 'flowr' });
      }
    }
  }
}
