/** Puts a query into flowR's registry, and reads an analyzer's input for it. */
// The builder has to load first: flowR's modules import each other in cycles.
import '@eagleoutice/flowr/project/flowr-analyzer-builder.js';
import { FlowrFile, FlowrInlineTextFile } from '@eagleoutice/flowr/project/context/flowr-file.js';
import type { ReadonlyFlowrAnalysisProvider } from '@eagleoutice/flowr/project/flowr-analyzer.js';
import { SupportedQueries } from '@eagleoutice/flowr/queries/query.js';
import { bold, type OutputFormatter } from '@eagleoutice/flowr/util/text/ansi.js';
import type { FlowrId } from './analyzer-ids.js';
import type { ObjectSchema } from './joi.js';
import { loadPolyfills } from './polyfills.js';

export type Analyzer = ReadonlyFlowrAnalysisProvider;

export interface PluginAnswer {
  /** What `analyzer.query` gives for this type. */
  readonly json: object;
  readonly ids: readonly FlowrId[];
  readonly lines: (bold: (text: string) => string) => readonly string[];
}

export interface PluginQuery {
  readonly type: string;
  readonly schema: ObjectSchema;
  execute(analyzer: Analyzer, requests: readonly unknown[]): Promise<PluginAnswer>;
  /** The request and the code in the words of a REPL line. */
  fromWords(words: readonly string[]): { readonly request: object; readonly code: string };
}

export function addQuery(query: PluginQuery): void {
  loadPolyfills();
  // flowR hands the JSON back for the summary, which needs more than the JSON holds.
  const answers = new WeakMap<object, PluginAnswer>();
  (SupportedQueries as Record<string, unknown>)[query.type] = {
    schema: query.schema,
    async executor({ analyzer }: { analyzer: Analyzer }, requests: readonly unknown[]): Promise<object> {
      const answer = await query.execute(analyzer, requests);
      answers.set(answer.json, answer);
      return answer.json;
    },
    asciiSummarizer(formatter: OutputFormatter, _analyzer: Analyzer, json: object, lines: string[]): boolean {
      const answer = answers.get(json);
      for (const line of answer?.lines((text) => bold(text, formatter)) ?? []) lines.push(line);
      return answer !== undefined;
    },
    flattenInvolvedNodes: (json: object): FlowrId[] => [...(answers.get(json)?.ids ?? [])],
    fromLine(_output: unknown, words: readonly string[]): object {
      const { request, code } = query.fromWords(words);
      return { query: request, rCode: code };
    },
  };
}

export interface AnalyzerInput {
  /** The files that it was asked to analyse, and a name for each piece of code. */
  readonly paths: readonly string[];
  /** The texts that it holds in memory. */
  readonly sources: Readonly<Record<string, string>>;
  readonly readsDisk: boolean;
}

const unmasked = new WeakMap<object, Readonly<Record<string, string>>>();

/** For an analyzer that was given masked texts: the real ones, by the names that `inputOf` gives them. */
export const keepUnmasked = (analyzer: Analyzer, sources: Readonly<Record<string, string>>): void =>
  void unmasked.set(analyzer.inspectContext(), sources);

/** `paths` is in the order of the files of the analyzer's AST. */
export function inputOf(analyzer: Analyzer): AnalyzerInput {
  const { files, config } = analyzer.inspectContext();
  const sources: Record<string, string> = {};
  for (const file of files.getAllFiles()) {
    const inMemory = file instanceof FlowrInlineTextFile && file.path() !== FlowrFile.INLINE_PATH;
    if (inMemory) sources[file.path()] = file.content();
  }
  let pieces = 0;
  const paths = files.loadingOrder.getLoadingOrder().map(({ request, content }) => {
    if (request === 'file') return content;
    const name = ++pieces === 1 ? '<code>' : `<code ${pieces}>`;
    sources[name] = content;
    return name;
  });
  Object.assign(sources, unmasked.get(analyzer.inspectContext()));
  return { paths, sources, readsDisk: config.project.resolveUnknownPathsOnDisk };
}
