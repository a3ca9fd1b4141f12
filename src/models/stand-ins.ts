/**
 * Functions that mask one with a row, and do the same for all but their own package's objects. The generated facts
 * tell that of generics only.
 */
import type { PackageModel } from './model.js';

const words = (text: string): string[] => text.trim().split(/\s+/);

const COLUMN_TYPES = words(`cols cols_only locale problems col_character col_date col_datetime col_double col_factor
  col_guess col_integer col_logical col_number col_skip col_time`);

export const standInModels: readonly PackageModel[] = [
  { name: 'bit', reexports: { base: ['xor'] } },
  {
    name: 'bit64',
    reexports: { base: words('factor as.factor ordered as.ordered table union intersect setdiff setequal is.element') },
  },
  { name: 'dendextend', reexports: { stats: ['cutree'] } },
  { name: 'R.utils', reexports: { base: ['commandArgs', 'warnings'] } },
  { name: 'renv', reexports: { base: ['load'] } },
  { name: 'SparseM', reexports: { base: ['det'] } },
  { name: 'vroom', reexports: { readr: COLUMN_TYPES } },
];
