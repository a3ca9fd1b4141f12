/** Puts the catalog's queries into flowR. */
import { placeOf } from '../src/program/index.js';
import { addQuery, type PluginAnswer } from '../src/flowr/plugin.js';
import { defaultToInstalledWasm } from '../src/flowr/wasm-paths.js';
import { printable } from '../src/project/printable.js';
import type { AnalyzerSubjects } from './analyzer.js';
import { type Answer, answer, schemaOf } from './answer.js';
import { QUERIES } from './catalog.js';
import { correctAnalyzers } from './corrections.js';
import { criteriaAtStart } from './line.js';

/** flowR prints nothing but the summary, so that has to say what went wrong. */
function withErrors(type: string, { json, ids, lines }: Answer): PluginAnswer {
  const failures = json.problems?.filter(({ severity }) => severity === 'error') ?? [];
  const messages = [...failures.map((problem) => `${placeOf(problem)}: ${problem.message}`), ...(json.errors ?? [])];
  return { json, ids, lines: (bold) => [...lines(bold), ...messages.map((text) => printable(`@${type}: ${text}`))] };
}

/** Makes every `FlowrAnalyzer` of this process answer shapeflow's queries. A later call replaces the subjects. */
export function register(subjects: AnalyzerSubjects): void {
  defaultToInstalledWasm();
  correctAnalyzers(subjects);
  for (const query of QUERIES) {
    const { type, needsContexts } = query;
    addQuery({
      type,
      schema: schemaOf(query),
      execute: async (analyzer, requests) =>
        withErrors(type, await answer(query, requests, () => subjects.of(analyzer, needsContexts))),
      fromWords(words) {
        const { criteria, rest } = criteriaAtStart(words.join(' '));
        return { request: { type, filter: criteria }, code: rest };
      },
    });
  }
}
