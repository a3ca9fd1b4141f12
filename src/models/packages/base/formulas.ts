import { constants, type Shape } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { containsNode } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { returns, STRINGS } from '../../dialects/fits/results.js';
import { variablesIn } from '../../dialects/formula/formula.js';

/** Syntax in which R finds other names than the variables: `a$b` lists `b` as well, and `pkg::a` the package. */
function hidesNames(node: Expr): boolean {
  if (node.kind === 'call') return node.form === 'member' || node.pipe !== undefined;
  if (node.kind === 'name') return node.namespace !== undefined;
  return node.kind === 'function' || node.kind === 'assign' || node.kind === 'for';
}

function allVars(call: Call): Shape {
  const code = call.args.length === 1 ? call.codeOf(call.shape('expr')) : undefined;
  const names = code && variablesIn(code.expr);
  if (!code || !names || containsNode(code.expr, hidesNames)) return STRINGS;
  return constants([...new Set(names.map(({ name }) => name))], 'string');
}

export default defineStatistics({
  rows: {
    'all.vars': returns('expr, *', allVars),
  },
});
