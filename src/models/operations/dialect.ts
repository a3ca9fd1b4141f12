import type { Dataset, Fields, Interval, Names, Shape } from '../../../lattice/index.js';

/** How one family of functions, such as dplyr's verbs, spells the results of operations. */
export interface Dialect {
  /** The table with other columns or rows. It decides which classes and groups survive. */
  rebuilt(data: Dataset, fields: Fields, rows?: Interval): Dataset;
  /** The columns once a value has been assigned to one, whose name may not be known. */
  withColumn(fields: Fields, name: string | undefined, value: Shape): Fields;
  /** The same for each column of `added`. */
  withColumns(fields: Fields, added: Fields): Fields;
  /** The columns within whose groups the family works; `undefined` when they are not known. */
  groupsOf(data: Dataset): Names | undefined;
}
