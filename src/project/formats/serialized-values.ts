/** Collects the distinct values of a saved vector, while it is read. */
import { type CellValue, type Distinct, distinctAmong, MAX_DISTINCT, someOf } from '../../../lattice/index.js';

export class ValueTally {
  private readonly seen = new Set<CellValue>();
  private isExact = true;
  /** False once the values are too many, or one cannot be read. */
  isOpen = true;

  /** `undefined` stands for a value that cannot be read. */
  add(value: CellValue | undefined): void {
    // NA and NaN cannot be told apart once they are numbers here.
    if (Number.isNaN(value)) this.isExact = false;
    else if (value === undefined || value === Infinity || value === -Infinity) this.isOpen = false;
    else if (this.isOpen) this.isOpen = this.seen.add(value).size <= MAX_DISTINCT.values;
  }

  get distinct(): Distinct | undefined {
    const all = this.isOpen ? distinctAmong(this.seen) : undefined;
    return all && !this.isExact ? someOf(all) : all;
  }
}
