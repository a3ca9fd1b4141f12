/** What the author may have meant. */
import { distance } from 'fastest-levenshtein';
import { cached, hasField, optionOf } from '../../lattice/index.js';
import type { CallExpr, Expr } from '../flowr/syntax.js';
import { calleeName, isCallTo } from '../flowr/walk.js';
import type { Facts, Finding } from '../interpreter/facts.js';
import { makeName } from '../models/shared/names.js';
import type { AnalysisRun } from '../program/index.js';
import { didYouMean, replacing } from './fixes.js';
import { maskingHint } from './names/masking.js';
import { codeOf, describePlace } from './places.js';
import type { Hint } from './rule.js';

const MAX_TRACED_NODES = 500;

/** The edit distance, but two letters that changed places are one slip. */
function slipsBetween(a: string, b: string): number {
  const letters = (text: string): string => text.split('').sort().join('');
  const edits = distance(a, b);
  return edits === 2 && letters(a) === letters(b) ? 1 : edits;
}

const plain = (name: string): string => name.toLowerCase().replace(/[._ ]/g, '');
const plainNames = cached((names: readonly string[]) => names.map(plain));

export function closestName(name: string, available: readonly string[]): string | undefined {
  const wanted = plain(name);
  let allowed = Math.min(2, Math.floor(name.length / 2.5));
  let closest: string | undefined;
  for (const [at, other] of plainNames(available).entries()) {
    if (Math.abs(other.length - wanted.length) > allowed) continue;
    const apart = slipsBetween(wanted, other);
    if (apart <= allowed) [closest, allowed] = [available[at], apart - 1];
  }
  return closest;
}

/** The expressions that a value is made from, the nearest first. */
function* ancestry(facts: Facts, start: Expr): Generator<Expr> {
  const nodes = new Set([start]);
  for (const node of nodes) {
    yield node;
    if (nodes.size > MAX_TRACED_NODES) return;
    for (const { sources } of facts.originsOf(node)) for (const source of sources) nodes.add(source);
    if (node.kind !== 'call') continue;
    for (const { value } of node.args) if (value) nodes.add(value);
  }
}

/** The call that is given a dataset with the column and gives one without it. */
export function whereLost(facts: Facts, subject: Expr, column: string): CallExpr | undefined {
  const has = (node: Expr | undefined): boolean | undefined => {
    const shape = node && facts.shapeOf(node);
    const data = shape && optionOf(shape, 'dataset');
    return data && hasField(data.fields, column);
  };
  for (const node of ancestry(facts, subject)) {
    if (node.kind === 'call' && has(node) === false && node.args.some(({ value }) => has(value))) return node;
  }
  return undefined;
}

function historyOfColumn(
  run: AnalysisRun,
  { node, available = [] }: Finding,
  subject: Expr,
  name: string,
): Hint | undefined {
  const loss = whereLost(run.facts, subject, name);
  if (!loss) return undefined;
  const place = describePlace(run, loss, node);
  const callees = run.facts.calleesOf(loss);
  const joins = [...(callees?.rows ?? []), ...(callees?.indirectRows ?? [])].some(
    ({ model }) => model.step?.kind === 'data-join',
  );
  const suffixed = available.filter((other) => other.startsWith(name)).map((other) => `\`${other}\``);
  if (joins && suffixed.length > 0) return `\`${name}\` became ${suffixed.join(' and ')} in the join on ${place}`;
  const renamed = loss.args.find(
    ({ name: to, value }) => to && available.includes(to) && value?.kind === 'name' && value.name === name,
  );
  if (renamed?.name) return replacing(renamed.name, `\`${name}\` became \`${renamed.name}\` on ${place}`);
  return `\`${name}\` is gone after \`${calleeName(loss) ?? 'the call'}\` on ${place}`;
}

function droppedDimension(run: AnalysisRun, { node }: Finding, subject: Expr): string | undefined {
  for (const source of ancestry(run.facts, subject)) {
    if (source.kind !== 'call' || source.form !== 'index' || source.args.length < 3) continue;
    if (run.facts.shapeOf(source)?.kind !== 'vector') continue;
    return `the subset on ${describePlace(run, source, node)} drops to a vector; \`drop = FALSE\` keeps its dimensions`;
  }
  return undefined;
}

/** Calls whose result people take for a list or a data frame, with the way to get one. */
const FLATTENERS = new Map([
  ['sapply', '`sapply` simplifies to a vector or matrix; `lapply` keeps a list'],
  ['unlist', '`unlist` gives a plain vector'],
  ['cbind', '`cbind` of vectors gives a matrix; `data.frame` gives columns'],
  ['rbind', '`rbind` of vectors gives a matrix; `as.data.frame` gives columns'],
  ['t', '`t` gives a matrix, also of a data frame'],
  ['scale', '`scale` gives a matrix, also of a data frame'],
  ['table', '`as.data.frame` turns a table into columns'],
  ['load', '`load` gives the names of what it defines, not the data'],
  ['data', '`data` gives the name of what it defines, not the data'],
]);

const CALLBACKS = new Map([
  ['apply', '`apply` passes each row or column as a plain vector'],
  ['lapply', '`lapply` passes one element at a time: of a data frame, a column'],
  ['sapply', '`sapply` passes one element at a time: of a data frame, a column'],
]);

function whyAtomic(run: AnalysisRun, finding: Finding, subject: Expr): string | undefined {
  const isParameter = run.facts.originsOf(finding.subject ?? subject).some(({ role }) => role === 'parameter');
  return (
    (isParameter ? CALLBACKS.get(calleeName(finding.context.site) ?? '') : undefined) ??
    FLATTENERS.get(calleeName(subject) ?? '') ??
    droppedDimension(run, finding, subject)
  );
}

/** `d[cond]` and `d[1:10]` pick columns. */
function missingComma({ node, name }: Finding): string | undefined {
  const [object, index, other] = isCallTo(node, '[') ? node.args : [];
  if (name !== undefined || other || !object?.value || !index?.value) return undefined;
  return `one index picks columns; for rows write \`${codeOf(object.value)}[${codeOf(index.value)}, ]\``;
}

function qualifiedColumn({ node, subject }: Finding): string | undefined {
  if (node.kind !== 'name' || !subject) return undefined;
  const bare = isCallTo(node.parent, '[') && node.parent.args[2]?.value === node;
  return bare ? `write \`"${node.name}"\`` : `write \`${codeOf(subject)}$${node.name}\``;
}

/** The whole header in one name is a sign of the wrong separator; `V1`, of a header that was read as data. */
function misreadFile(facts: Facts, subject: Expr, name: string, available: readonly string[]): Hint | undefined {
  const reader = [...ancestry(facts, subject)]
    .map(calleeName)
    .find((callee) => /^read\.(csv|table|delim)/.test(callee ?? ''));
  if (!reader) return undefined;
  const repaired = makeName(name);
  if (repaired !== name && available.includes(repaired)) {
    const how = '`check.names = FALSE` keeps the header as it is';
    return replacing(repaired, `\`${reader}\` made \`${repaired}\` of \`${name}\`; ${how}`);
  }
  if (available.length === 1 && available[0]?.includes(name))
    return `\`${reader}\` found one column only; check \`sep\``;
  return available[0] === 'V1' ? `\`${reader}\` read no names; is \`header = TRUE\` missing?` : undefined;
}

function aboutName(run: AnalysisRun, finding: Finding, subject: Expr | undefined): Hint | undefined {
  const { rule, name, available = [] } = finding;
  if (name === undefined) return undefined;
  if (rule === 'dollar-prefix') {
    const full = available.find((other) => other.startsWith(name));
    return full && replacing(full, `write \`${full}\` in full`);
  }
  const closest = closestName(name, available);
  const history =
    subject && (historyOfColumn(run, finding, subject, name) ?? misreadFile(run.facts, subject, name, available));
  return history ?? didYouMean(closest);
}

export function suggestionFor(run: AnalysisRun, finding: Finding, subject: Expr | undefined): Hint | undefined {
  switch (finding.rule) {
    case 'wrong-dimensions':
    case 'dollar-on-atomic':
      return subject && whyAtomic(run, finding, subject);
    case 'undefined-column':
      return (
        aboutName(run, finding, subject) ??
        missingComma(finding) ??
        (finding.name ? undefined : qualifiedColumn(finding))
      );
    case 'unused-argument':
      return maskingHint(run, finding.node) ?? aboutName(run, finding, undefined);
    default:
      return aboutName(run, finding, subject);
  }
}
