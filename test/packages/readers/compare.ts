/** Holds what the analysis claims of readers' calls against what they give in R. */
import { ATOMIC, printShape, type Shape, toPublic } from '../../../lattice/index.js';
import { analyseProgram } from '../../support/analyse.js';
import { rString } from '../../support/instrument.js';
import { definitionAt, traceInR, wrongClaim } from '../../support/real-r.js';
import type { Runner } from '../../support/runners.js';

export interface Comparison {
  /** How many calls give a value in R; the lists below are of those. */
  readonly answered: number;
  readonly wrong: string[];
  readonly unnamed: string[];
  /** The names are known, and a column's type is not. */
  readonly untyped: string[];
}

/** Each call with each file in the place of `FILE`. */
export const callsOn = (files: readonly string[], calls: readonly string[]): string[] =>
  files.flatMap((file) => calls.map((call) => call.replace('FILE', rString(file))));

const printed = (shape: Shape): string => printShape(toPublic(shape));

export async function compareWithR(folder: string, calls: readonly string[], runner: Runner): Promise<Comparison> {
  const lines = calls.map((call, i) => `try(d${i} <- ${call}, silent = TRUE)`);
  const code = [`setwd(${rString(folder)})`, 'options(readr.show_col_types = FALSE, readr.num_threads = 1)', ...lines];
  const analysed = await analyseProgram({ 'main.R': code.join('\n') }, { root: folder });
  const { observations } = await traceInR(analysed, runner);
  const result: Comparison = { answered: observations.length, wrong: [], unnamed: [], untyped: [] };
  for (const observation of observations) {
    const call = calls[Number(observation.site.name.slice(1))] ?? '';
    const shape = definitionAt(analysed.run.facts, observation.site)?.shape;
    const verdict = wrongClaim(analysed, observation);
    if (verdict) result.wrong.push(`${call}: ${verdict}`);
    else if (shape?.kind === 'null') continue;
    else if (shape?.kind !== 'dataset' || !shape.fields.exact) result.unnamed.push(call);
    else if (shape.fields.entries.some((column) => printed(column.shape) === printed(ATOMIC)))
      result.untyped.push(call);
  }
  return result;
}
