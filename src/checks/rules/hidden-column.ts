import { hasField } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { calleeName, containsNode, isCallTo, nameOrString, walk } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import { hasTrait, isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { callsAround, shapeAs } from '../library-calls.js';
import { liveCalls } from '../live-code.js';
import { codeOf } from '../places.js';
import type { Report, Rule } from '../rule.js';

interface Summary {
  readonly code: Expr;
  /** The function that reduces the column. */
  readonly by: string | undefined;
}

const isNamed = (node: Expr, name: string): boolean => node.kind === 'name' && node.name === name;

/** Also `round(mean(x), 1)` and `sum(x) / 1000`. */
function reducerIn(node: Expr): CallExpr | undefined {
  if (isCallWith(node, 'summarises')) return node;
  if (node.kind !== 'call' || !hasTrait(calleeName(node), 'Arith', 'Math')) return undefined;
  const [first, ...others] = node.args.flatMap(({ value }) => (value && value.kind !== 'literal' ? value : []));
  return first && first.kind === 'call' && others.every((other) => isCallWith(other, 'summarises'))
    ? [first, ...first.args.map(({ value }) => value)].find((part): part is CallExpr => isCallWith(part, 'summarises'))
    : undefined;
}

/** The columns that `across(c(a, b), mean)` replaces. */
function replacedAcross(node: Expr): [string, Summary][] {
  if (!isCallWith(node, 'applies across columns') || node.args.some(({ name }) => name === '.names')) return [];
  const [columns, fn] = node.args.map(({ value }) => value);
  const body = fn?.kind === 'function' ? fn.body : isCallTo(fn, '~') ? fn.args[0]?.value : undefined;
  const by = body ? calleeName(body) : nameOrString(fn);
  const names = (isCallTo(columns, 'c') ? columns.args.map(({ value }) => value) : [columns]).map(nameOrString);
  return hasTrait(by, 'summarises') ? names.flatMap((name) => (name ? [[name, { code: node, by }]] : [])) : [];
}

/** The summary that takes the name for a column. `max(x, 0)` and `mean(c(x, y))` take it for one value. */
function misledBy(use: Expr, name: string, hiding: Summary, verb: CallExpr): CallExpr | undefined {
  const around = callsAround(use);
  const inner = around.slice(0, around.indexOf(verb));
  const at = inner.findIndex((call) => isCallWith(call, 'summarises'));
  const reducer = inner[at];
  if (!reducer || inner.slice(0, at).some((call) => isCallWith(call, 'collects'))) return undefined;
  const operands = reducer.args.flatMap(({ name: formal, value }) =>
    value && (!formal || value === use) ? value : [],
  );
  if (operands.length > 1 && isCallWith(reducer, 'Summary')) return undefined;
  const meetsOthers = operands.some((operand) =>
    containsNode(
      operand,
      (part) =>
        part.kind === 'name' && part.name !== name && part.parent?.kind === 'call' && part.parent.callee !== part,
    ),
  );
  // Beside other columns, a mean or a first value may stand for a column that is constant in its group.
  if (meetsOthers) return hiding.by === 'sum' || operands[0] === use ? reducer : undefined;
  return calleeName(reducer) === hiding.by && operands[0] === use ? undefined : reducer;
}

function hiddenIn(facts: Facts, verb: CallExpr): Report[] {
  const input = verb.args.map(({ value }) => shapeAs(facts, value, 'dataset')).find(Boolean);
  const hidden = new Map<string, Summary>();
  const reports: Report[] = [];
  for (const { name, value } of verb.args) {
    if (!value || value === verb.pipe?.input) continue;
    walk(value, (use) => {
      const hiding = use.kind === 'name' ? hidden.get(use.name) : undefined;
      const node = hiding && use.kind === 'name' ? misledBy(use, use.name, hiding, verb) : undefined;
      if (!node || !hiding || use.kind !== 'name') return use.kind !== 'function';
      hidden.delete(use.name);
      return reports.push({
        node,
        message: `\`${use.name}\` is no longer the column here, but the one value of \`${codeOf(hiding.code)}\``,
        suggestion: 'give that summary another name, or compute it last',
      });
    });
    for (const [column, summary] of name ? [] : replacedAcross(value)) hidden.set(column, summary);
    if (!name) continue;
    const reducer = reducerIn(value);
    const wasColumn = containsNode(value, (part) => isNamed(part, name)) || (input && hasField(input.fields, name));
    if (reducer && wasColumn) hidden.set(name, { code: value, by: calleeName(reducer) });
    else hidden.delete(name);
  }
  return reports;
}

function hiddenColumns({ facts }: AnalysisRun): Report[] {
  return liveCalls(facts).flatMap((node) => {
    const { rows = [], indirectRows = [] } = facts.calleesOf(node) ?? {};
    return [...rows, ...indirectRows].some(({ name }) => hasTrait(name, 'defines in turn'))
      ? hiddenIn(facts, node)
      : [];
  });
}

export default {
  severity: 'warning',
  summary: 'A summary that hides the column which a later summary needs',
  doc: 'In `summarise` and `mutate`, also under `ddply`, each argument sees those before it. After `x = mean(x)`, `sd(x)` is that of one value. Arithmetic on the summary, such as `x / 2`, is not reported.',
  example: 'dplyr::summarise(PlantGrowth, weight = mean(weight), spread = sd(weight))',
  find: hiddenColumns,
} satisfies Rule;
