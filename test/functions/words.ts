import { type AnalysisInput, runAnalysis } from '../../src/program/index.js';
import { nameOrString } from '../../src/flowr/walk.js';
import { argumentWords, functionProperties, functionWords } from '../../src/functions/index.js';

/** The words of each formal; the function's own are under the empty name. */
export type Words = Record<string, string[] | undefined>;

/** For each function that is assigned to a name. A string is code. */
export async function wordsOf(input: AnalysisInput, maxDepth?: number): Promise<Map<string, Words>> {
  const run = await runAnalysis(typeof input === 'string' ? { code: input } : input);
  const failure = run.problems.find(({ severity }) => severity === 'error');
  if (failure) throw new Error(failure.message);
  const named = new Map<string, Words>();
  for (const { node, formals, bits, tags } of functionProperties(run, maxDepth)) {
    const name = node.parent?.kind === 'assign' ? nameOrString(node.parent.target) : undefined;
    const own = Object.fromEntries(formals.map((formal) => [formal.node.name, argumentWords(formal.bits)]));
    if (name !== undefined) named.set(name, { ...own, '': [...functionWords(bits), ...tags] });
  }
  return named;
}
