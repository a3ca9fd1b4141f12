/** The columns of the design matrix that a formula describes. */
import { findField, type Shape } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { allKnown } from '../../shared/text.js';
import type { ModelFormula } from './formula.js';
import { modelTerms } from './rewriting.js';

/** Known where every variable is a numeric column of the data. */
export function coefficientNames(formula: ModelFormula | undefined, data: Shape | undefined): string[] | undefined {
  const model = formula && data?.kind === 'dataset' ? modelTerms(formula) : undefined;
  if (!model || data?.kind !== 'dataset') return undefined;
  const numericName = (node: Expr): string | undefined => {
    const column = node.kind === 'name' && /^[A-Za-z][\w.]*$/.test(node.name) && findField(data.fields, node.name);
    if (!column || column.optional || column.shape.kind !== 'vector') return undefined;
    return column.shape.element === 'number' ? column.name : undefined;
  };
  const names = allKnown(model.terms.map((term) => allKnown(term.map(numericName))?.join(':')));
  if (!names || (names.length === 0 && !model.intercept)) return undefined;
  return model.intercept ? ['(Intercept)', ...names] : [...names];
}
