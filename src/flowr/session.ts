/** A flowR analyzer on the tree-sitter engine, with flowR's own queries and REPL commands. It never starts R. */
import { dirname, relative } from 'node:path';
import { FlowrAnalyzerBuilder } from '@eagleoutice/flowr/project/flowr-analyzer-builder.js';
import { getCommand, getReplCommands } from '@eagleoutice/flowr/cli/repl/commands/repl-commands.js';
import type { ReplOutput } from '@eagleoutice/flowr/cli/repl/commands/repl-main.js';
import { replCompleter, replProcessAnswer } from '@eagleoutice/flowr/cli/repl/core.js';
import { FlowrFile, FlowrInlineTextFile } from '@eagleoutice/flowr/project/context/flowr-file.js';
import type { FlowrAnalyzer } from '@eagleoutice/flowr/project/flowr-analyzer.js';
import type { FilesQueryResult } from '@eagleoutice/flowr/queries/catalog/files-query/files-query-format.js';
import { asciiSummaryOfQueryResult } from '@eagleoutice/flowr/queries/query-print.js';
import {
  CompoundQuerySchema,
  executeQueriesOfSameType,
  type Query,
  SupportedQueries,
  type SupportedQuery,
} from '@eagleoutice/flowr/queries/query.js';
import { SupportedVirtualQueries } from '@eagleoutice/flowr/queries/virtual-query/virtual-queries.js';
import type { TreeSitterExecutor } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-executor.js';
import { SingleSlicingCriterion } from '@eagleoutice/flowr/slicing/criterion/parse.js';
import { jsonReplacer } from '@eagleoutice/flowr/util/json.js';
import { ansiFormatter } from '@eagleoutice/flowr/util/text/ansi.js';
import { splitAtEscapeSensitive } from '@eagleoutice/flowr/util/text/args.js';
import type Parser from 'web-tree-sitter';
import { pluginsReadingWith, type Texts } from './decoded-files.js';
import { silenceFlowr } from './log.js';
import { sharedEngine } from './engine.js';
import { ScriptParser } from './parser.js';
import { inputOf, keepUnmasked } from './plugin.js';
import { loadPolyfills } from './polyfills.js';
import { respelling, withPlainLineEnds } from './respelling.js';
import type { Script } from './syntax.js';

const CODE_NAME = '<code>';

/** As flowR picks the scripts of a folder. Its own search would follow links out of it, and stop at an unreadable folder. */
const isEntryPoint = (inFolder: string): boolean =>
  /\.(?:r|rmd|ipynb|qmd|rnw)$/i.test(inFolder) && !/vignette|test|revdep|inst|data/i.test(dirname(inFolder));

export interface Request {
  readonly type: string;
  readonly criteria?: unknown;
  readonly criterion?: unknown;
}

export interface SessionInput {
  /** Files and folders. */
  readonly paths?: readonly string[];
  /** Files in memory, which `paths` may name. */
  readonly sources?: Readonly<Record<string, string>>;
  readonly code?: string;
}

/** All that flowR learns of the disk. Paths are as flowR spells them. */
export interface FileView extends Texts {
  mayOpen(path: string): boolean;
  /** `undefined` for what is no folder. */
  filesIn(path: string): readonly string[] | undefined;
  masked(path: string, text: string): string;
  /** False for data. */
  showsContents(path: string): boolean;
}

/** Takes text that may hold colour codes. */
export type Printer = Pick<ReplOutput, 'stdout' | 'stderr'>;

export interface FlowrCommand {
  readonly names: readonly string[];
  readonly description: string;
  /** `code`: works on R code. `script`: starts one of flowR's other programs. */
  readonly kind: 'code' | 'script' | 'plain';
}

export interface FlowrAnswer {
  json(): unknown;
  text(): Promise<string>;
}

const registered = (type: string): SupportedQuery | undefined =>
  Object.hasOwn(SupportedQueries, type)
    ? (SupportedQueries as unknown as Record<string, SupportedQuery>)[type]
    : undefined;

export class FlowrSession {
  readonly analyzer: FlowrAnalyzer;
  private input: SessionInput = {};
  /** flowR is given the code with its secrets masked, so that none of its answers can hold one. */
  private masks = true;

  private constructor(
    private readonly view: FileView,
    engine: TreeSitterExecutor,
  ) {
    const plugins = pluginsReadingWith({
      read: (path) => this.textFor(path, view.read(path)),
      extractorFor: (path) => view.extractorFor(path),
    });
    this.analyzer = new FlowrAnalyzerBuilder(false)
      .registerPlugins(...plugins)
      .setParser(engine)
      .buildSync();
    // flowR finds every file that code names through this method.
    const { files } = this.analyzer.context();
    const exists = files.exists.bind(files);
    files.exists = (path, ignoreCase): string | undefined => {
      const found = exists(path, ignoreCase);
      return found !== undefined && view.mayOpen(found) ? found : undefined;
    };
  }

  private textFor(path: string, text: string): string {
    return this.masks ? this.view.masked(path, text) : text;
  }

  private setMasking(masks: boolean): void {
    if (masks === this.masks) return;
    this.masks = masks;
    this.load(this.input);
  }

  static async start(view: FileView): Promise<FlowrSession> {
    loadPolyfills();
    silenceFlowr();
    return new FlowrSession(view, respelling(await sharedEngine()));
  }

  get hasInput(): boolean {
    return inputOf(this.analyzer).paths.length > 0;
  }

  /** Replaces the input. */
  load(input: SessionInput): void {
    const { paths = [], sources = {}, code } = (this.input = input);
    // flowR never frees its trees.
    for (const { parsed } of this.analyzer.peekParse()?.files ?? []) (parsed as Parser.Tree).delete();
    this.analyzer.reset();
    for (const [path, text] of Object.entries(sources))
      this.analyzer.addFile(new FlowrInlineTextFile(path, this.textFor(path, text)));
    for (const path of paths) {
      const files = path in sources ? undefined : this.view.filesIn(path);
      for (const file of files ?? [path]) {
        if (!files || isEntryPoint(relative(path, file))) this.analyzer.addRequest({ request: 'file', content: file });
        else this.analyzer.addFile(file);
      }
    }
    if (code !== undefined) this.analyzer.addRequest({ request: 'text', content: this.textFor(CODE_NAME, code) });
    keepUnmasked(this.analyzer, code === undefined ? sources : { ...sources, [CODE_NAME]: code });
  }

  /** The files of the input as we parse them. flowR passes over their broken statements without a word. */
  scripts(): Script[] {
    const parser = new ScriptParser();
    this.setMasking(true);
    const context = this.analyzer.context().files;
    const requests = context.computeLoadingOrder();
    return inputOf(this.analyzer).paths.map((file, index) => {
      const request = requests[index];
      return parser.parse(file, request ? withPlainLineEnds(context.resolveRequest(request).r.content) : '');
    });
  }

  queryTypes(): string[] {
    return Object.keys(SupportedQueries).sort();
  }

  /** What is wrong with a request for a registered or compound query, if anything. */
  complaintAbout(request: Request): string | undefined {
    const schema = request.type === 'compound' ? CompoundQuerySchema : registered(request.type)?.schema;
    return schema?.validate(request).error?.message;
  }

  /** The requests that a compound one stands for. */
  expand(request: Request): Request[] {
    return SupportedVirtualQueries.compound(request as Parameters<typeof SupportedVirtualQueries.compound>[0]);
  }

  /** The requests that `@type options code` stands for, and the code if the query takes any. */
  fromLine(type: string, options: string, code: string, printer: Printer): { requests: unknown[]; code?: string } {
    const query = registered(type);
    if (!query?.fromLine) return { requests: [{ type }], code: `${options} ${code}`.trim() };
    const words = [...splitAtEscapeSensitive(options), ...(code ? [code] : [])];
    const parsed = query.fromLine({ ...printer, formatter: ansiFormatter }, words, this.analyzer.flowrConfig);
    return { requests: [parsed.query ?? []].flat(), code: parsed.rCode };
  }

  /** Unlike `analyzer.query`, this lets an executor's exception through. */
  async answer(type: string, requests: readonly Request[]): Promise<FlowrAnswer> {
    const { analyzer } = this;
    const queries = requests as Query[];
    // A slice is printed to be run.
    this.setMasking(type !== 'static-slice');
    await this.checkCriteria(requests);
    const result = await executeQueriesOfSameType({ analyzer }, queries);
    if (type === 'files') {
      for (const file of (result as FilesQueryResult).files) if (!this.showsContents(file.path)) file.content = {};
    }
    return {
      json: (): unknown =>
        JSON.parse(JSON.stringify(registered(type)?.jsonFormatter?.(result) ?? result, jsonReplacer)),
      async text(): Promise<string> {
        const results = { [type]: result, '.meta': { timing: 0 } } as never;
        const summary = await asciiSummaryOfQueryResult(ansiFormatter, 0, results, analyzer, queries as never);
        // Its last line is about the time of all queries together.
        return summary.slice(0, summary.lastIndexOf('\n'));
      },
    };
  }

  private showsContents(path: string): boolean {
    return path === FlowrFile.INLINE_PATH || this.view.showsContents(path);
  }

  /** flowR answers a criterion that names nothing with an empty result. */
  private async checkCriteria(requests: readonly Request[]): Promise<void> {
    for (const criterion of requests.flatMap(({ criteria, criterion }) => criteria ?? criterion ?? [])) {
      if (typeof criterion !== 'string' || criterion.startsWith('$')) continue;
      const id = SingleSlicingCriterion.tryParse(criterion, (await this.analyzer.normalize()).idMap);
      if (id === undefined) throw new Error(`the criterion ${criterion} names nothing in the code`);
    }
  }

  commands(): FlowrCommand[] {
    return Object.entries(getReplCommands()).map(([name, { aliases, description, script, isCodeCommand }]) => ({
      names: [name, ...aliases],
      description,
      kind: script ? 'script' : isCodeCommand ? 'code' : 'plain',
    }));
  }

  /** Runs a command on the present input. */
  async runCommand(name: string, printer: Printer): Promise<void> {
    if (getCommand(name)?.script !== false) throw new Error(`:${name} is no command that runs in this process`);
    this.setMasking(true);
    await replProcessAnswer(this.analyzer, { ...printer, formatter: ansiFormatter }, `:${name}`, false);
  }

  complete(line: string): [string[], string] {
    return replCompleter(line, this.analyzer.flowrConfig);
  }
}
