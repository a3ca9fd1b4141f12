/** Columns named by bare words, as in `subset(select = c(a, b))` and `dt[, a:c]`. */
import {
  constant,
  constants,
  type Dataset,
  hasField,
  type Names,
  scalar,
  type Shape,
  stringsOf,
} from '../../../../lattice/index.js';
import type { Expr, Name } from '../../../flowr/syntax.js';
import { isCallee, isCallTo, nameOrString, walk, withoutParentheses } from '../../../flowr/walk.js';
import type { Call, Code } from '../../call.js';
import { insistOn } from '../../operations/demands.js';
import { dropColumns } from '../../shared/columns.js';
import { allKnown } from '../../shared/text.js';
import { columnsExist, picksColumns, selectColumns } from './read-dataset.js';
import { subscriptOf } from './subscript.js';

/** So the name must be a column's. */
const isNoData = (variable: Shape | undefined): boolean => !variable || variable.kind === 'function';

/** The columns that `a`, `"a"` or `c(a, b)` lists; a variable that is no known column gives its value. */
function listedNames(call: Call, data: Dataset, { expr, scope }: Code): Names | undefined {
  const node = withoutParentheses(expr);
  if (isCallTo(node, 'c')) {
    return allKnown(node.args.map(({ value }) => value && listedNames(call, data, { expr: value, scope })))?.flat();
  }
  if (node.kind !== 'name' || hasField(data.fields, node.name))
    return node.kind === 'call' ? undefined : allKnown([nameOrString(node)]);
  const variable = call.lookup(node.name, scope);
  return isNoData(variable) ? [node.name] : variable && stringsOf(variable);
}

/** Evaluates a selection in which each column's name stands for its position. */
export function selectByWords(call: Call, data: Dataset, code: Code): Dataset {
  const node = withoutParentheses(code.expr);
  const negated = isCallTo(node, '-', '!') && node.args.length === 1 ? node.args[0]?.value : undefined;
  const listed = listedNames(call, data, { ...code, expr: negated ?? node });
  if (listed) {
    const kept = negated
      ? dropColumns(data, listed)
      : selectColumns(data, subscriptOf({ shape: constants(listed, 'string') }));
    insistOn(columnsExist(data, listed));
    return kept;
  }
  const places = data.fields.entries.map(({ name }, i): [string, Shape] => [
    name,
    data.fields.exact ? constant(i + 1) : scalar('number'),
  ]);
  const unlisted = variablesIn(node)
    .filter((name) => hasField(data.fields, name) === undefined && isNoData(call.peek(name, code.scope)))
    .map((name): [string, Shape] => [name, scalar('number')]);
  const variables = Object.fromEntries([...unlisted, ...places.toReversed()]);
  const index = subscriptOf({ shape: call.evaluate(code, { variables }) });
  insistOn(picksColumns(call, data, index));
  return selectColumns(data, index);
}

/** Whether a node is a name that is read, as opposed to called. */
export const isVariable = (node: Expr): node is Name => node.kind === 'name' && !isCallee(node);

export function variablesIn(expr: Expr): string[] {
  const names: string[] = [];
  walk(expr, (node) => {
    if (isVariable(node)) names.push(node.name);
  });
  return names;
}

/** In `dt[, j]`, these forms of `j` name columns instead of computing, if they hold no variable but `..names`. */
export function selectsColumns(j: Expr): boolean {
  const inner = isCallTo(j, '-', '!') && j.args.length === 1 ? withoutParentheses(j.args[0]?.value ?? j) : j;
  if (isCallTo(inner, ':')) return true;
  const plain = j.kind === 'literal' || j.kind === 'name' || isCallTo(j, 'c', 'paste', 'paste0', '-', '!');
  return plain && variablesIn(j).every((name) => name.startsWith('..'));
}
