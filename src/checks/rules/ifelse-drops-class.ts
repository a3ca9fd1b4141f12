import { MAX_GUARD_DISTANCE } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { containsNode, nameOrString } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import { isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { argumentOf, callsAround, callsWith, type LibraryCall, shapeAs } from '../library-calls.js';
import { codeOf } from '../places.js';
import type { Report, Rule } from '../rule.js';
import { nameGivenTo } from '../table-history.js';

const elementOf = (facts: Facts, node: Expr | undefined): string | undefined => shapeAs(facts, node, 'vector')?.element;

/** A call that makes dates or a labelled factor of plain numbers, or that asks for the numbers. */
function mends(facts: Facts, node: Expr, element: string): boolean {
  if (node.kind === 'assign') return isCallWith(node.target, 'sets a class');
  if (node.kind !== 'call' || node.form !== 'call') return false;
  if (node.args.some(({ name }) => name === 'origin' || name === 'labels' || name === 'class')) return true;
  return element === 'date' && elementOf(facts, node) === 'date' && elementOf(facts, node.args[0]?.value) !== 'date';
}

/** The statement around the node, and those that follow it closely. */
function statementsFrom(node: Expr): readonly Expr[] {
  let statement = node;
  while (statement.parent && !(statement.parent.kind === 'block' && statement.parent.bracket === '{'))
    statement = statement.parent;
  const all = statement.parent?.kind === 'block' ? statement.parent.body : node.script.body;
  const at = all.indexOf(statement);
  return all.slice(at, at + MAX_GUARD_DISTANCE);
}

function isMended(facts: Facts, node: Expr, element: string): boolean {
  const around = callsAround(node);
  if (around.some((call) => mends(facts, call, element) || isCallWith(call, 'converts to numbers'))) return true;
  const name = nameGivenTo(around.findLast((call) => isCallWith(call, 'strips classes')) ?? node);
  const mendsIt = (part: Expr): boolean =>
    part.start >= node.end &&
    mends(facts, part, element) &&
    containsNode(part, (inner) => nameOrString(inner) === name);
  return name !== undefined && statementsFrom(node).some((statement) => containsNode(statement, mendsIt));
}

function classDropped({ facts }: AnalysisRun, call: LibraryCall): Report[] {
  const { node } = call;
  const branches = ['yes', 'no'].map((formal) => argumentOf(call, formal));
  const elements = branches.map((branch) => elementOf(facts, branch));
  const at = elements.findIndex((element) => element === 'date' || element === 'factor');
  const [branch, element] = [branches[at], elements[at]];
  // Beside a number, the numbers may be what is wanted.
  if (!branch || !element || elements[1 - at] === 'number' || isMended(facts, node, element)) return [];
  const code = codeOf(branch);
  if (element === 'factor') {
    const message = `\`ifelse\` takes the codes of the factor \`${code}\`, not its labels`;
    return [{ node, message, suggestion: `write \`as.character(${code})\`` }];
  }
  const message = `\`ifelse\` turns the dates of \`${code}\` into plain numbers`;
  return [{ node, message, suggestion: '`dplyr::if_else`, `data.table::fifelse` and `replace` keep dates' }];
}

export default {
  severity: 'warning',
  summary: 'Dates or a factor through `ifelse`',
  doc: 'Dates become numbers, and a factor its codes. Not reported where the code converts the result back, or where the other branch is a number.',
  example: 'due <- as.Date(c("2021-03-01", NA))\nend <- ifelse(is.na(due), Sys.Date(), due)',
  find: (run) => callsWith(run.facts, 'strips classes').flatMap((call) => classDropped(run, call)),
} satisfies Rule;
