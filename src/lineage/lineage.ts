/** The lineage of results, as plain data. */
import type { FitPart } from '../models/step.js';
import type { ResultKind } from './results.js';
import type { RawColumn } from './sources.js';

export type { RawColumn, ResultKind };

export interface LineagePlace {
  readonly file: string;
  readonly line: number;
}

export interface LineageStep extends LineagePlace {
  readonly code: string;
}

export interface VariableLineage {
  /** As the model has it: `log(pay)`. */
  readonly name: string;
  readonly role?: FitPart;
  /** The raw columns whose values flow into it. */
  readonly sources: readonly RawColumn[];
  /** The steps that made it, each with the column or variable that it makes. */
  readonly chain: readonly (LineageStep & { readonly makes?: string })[];
}

export interface ResultLineage extends LineageStep {
  /** `r1`, `r2`, ... in the order in which the results are made. */
  readonly id: string;
  readonly kind: ResultKind;
  readonly endLine: number;
  /** The variable or member that it is assigned to. */
  readonly name?: string;
  /** The files that it is written to. */
  readonly paths: readonly string[];
  /** The calls of the source's functions that have led to it, the outermost first. */
  readonly calls: readonly LineageStep[];
  readonly sources: readonly RawColumn[];
  /** The raw files behind it, also those of which only the rows count. */
  readonly inputs: readonly string[];
  /** For a result that shows models, those that all of them share. */
  readonly restrictions: readonly LineageStep[];
  /** There is no other source. */
  readonly complete: boolean;
  /** Why it is not complete. */
  readonly gaps: readonly (LineagePlace & { readonly reason: string })[];
  /** Of a model. */
  readonly variables: readonly VariableLineage[];
  /** The models that it shows, each with its own restrictions. */
  readonly models: readonly (LineageStep & Pick<ResultLineage, 'id' | 'name' | 'restrictions'>)[];
  /** The result that writes this table or figure to a file. */
  readonly savedBy?: string;
  /** Only for a question about a column: how it depends on that. `perhaps` is for one that is not complete. */
  readonly dependence?: 'direct' | 'indirect' | 'perhaps';
}

export interface Lineage {
  readonly results: readonly ResultLineage[];
}
