import type { Names } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo } from '../../../flowr/walk.js';

/** The names in `a + b`; `undefined` if a term is anything else. */
export function termNames(expr: Expr | undefined): Names | undefined {
  const names: string[] = [];
  let rest = expr;
  while (isCallTo(rest, '+') && rest.args.length === 2) {
    const term = rest.args[1]?.value;
    if (term?.kind !== 'name') return undefined;
    names.push(term.name);
    rest = rest.args[0]?.value;
  }
  return rest?.kind === 'name' ? [rest.name, ...names.toReversed()] : undefined;
}
