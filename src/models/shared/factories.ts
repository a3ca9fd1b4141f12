/** Functions that library functions return, such as a palette or a labeller. */
import { ANY_FUNCTION, type Handle, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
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

/** A function made of others is the R function that it amounts to, so the interpreter can follow calls of it. */
export function built(call: Call, body: string, variables: Readonly<Record<string, Shape>>): Shape {
  const code = call.parse(`function(...) ${body}`);
  return code ? call.evaluate(code, { variables }) : ANY_FUNCTION;
}
