/** Collects the columns that code reads while a row evaluates it under a mask. */
import type { Names } from '../../../lattice/index.js';
import { isCallee, walk } from '../../flowr/walk.js';
import type { Code, Mask, Reading } from '../../models/call.js';

export class ColumnWatch {
  columns: Set<string> | undefined = new Set();
  private readonly code: Code[] = [];

  readonly reads = (columns: Names | undefined): void => {
    if (!columns) this.columns = undefined;
    for (const name of columns ?? []) this.columns?.add(name);
  };

  /** Names count even where they are not evaluated, since a formula or an unknown function may look them up. */
  evaluates(code: Code, mask: Mask | undefined): Mask | undefined {
    this.code.push(code);
    walk(code.expr, (node) => {
      if (node.kind === 'name' && !isCallee(node)) this.reads([node.name]);
      return true;
    });
    return mask && { ...mask, reads: this.reads };
  }

  finish<T>(value: T, others: object): Reading<T> {
    return { value, columns: this.columns && [...this.columns], code: this.code, others };
  }
}
