/** Functions that library functions return, such as a palette or a labeller. */
import type { Handle, Shape } from '../../../lattice/index.js';
import type { LibraryFunction, Model } from '../model.js';
import { parseSignature } from '../signature.js';

/** It is called like a row of the table, though no name leads to it. */
export class FactoryProduct implements Handle {
  readonly key: string;

  constructor(readonly row: LibraryFunction) {
    this.key = `${row.package}::${row.name}`;
  }
}

/** A function that behaves as the model says. `name` must be its own within the package. */
export function productOf(packageName: string, name: string, model: Model): Shape {
  const row = { package: packageName, name, model, signature: parseSignature(model.signature) };
  return { kind: 'function', targets: [new FactoryProduct(row)] };
}
