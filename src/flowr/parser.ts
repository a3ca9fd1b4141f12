/** Text to syntax trees, through flowR's tree-sitter engine and normalizer. */
import { createRequire } from 'node:module';
import { TreeSitterExecutor } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-executor.js';
import { BrokenStatements } from './broken.js';
import { LineCounter } from './lines.js';
import { type Ids, Lowering } from './lower.js';
import { type Nesting, Nestings } from './nesting.js';
import { NodeMaker } from './nodes.js';
import { type Outline, outlineOf, type SizeCheck, type Statement } from './outline.js';
import { SourceError } from './source-error.js';
import type { Expr, NodeId, Script } from './syntax.js';
import { TreeBuilder } from './token-tree.js';
import { linkParents } from './walk.js';

/** Statements are parsed in batches of about this many tokens, so that no tree but ours grows old. */
const BATCH_TOKENS = 500;

let engine: Promise<TreeSitterExecutor> | undefined;

/** flowR's default paths to its WebAssembly files are relative to the working directory. */
export function installedWasm(): [grammar: string, runtime: string] {
  const besideFlowr = createRequire(createRequire(import.meta.url).resolve('@eagleoutice/flowr/package.json'));
  return [
    besideFlowr.resolve('@eagleoutice/tree-sitter-r/tree-sitter-r.wasm'),
    besideFlowr.resolve('web-tree-sitter/tree-sitter.wasm'),
  ];
}

async function startEngine(): Promise<TreeSitterExecutor> {
  await TreeSitterExecutor.initTreeSitter(undefined, ...installedWasm());
  return new TreeSitterExecutor();
}

export const sharedEngine = (): Promise<TreeSitterExecutor> => (engine ??= startEngine());

function* batchesOf({ statements }: Outline): Generator<Statement[]> {
  let [batch, size]: [Statement[], number] = [[], 0];
  for (const statement of statements) {
    batch.push(statement);
    size += statement.endToken - statement.firstToken;
    if (size < BATCH_TOKENS) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

export function* statementsOf(outline: Outline, script: Script, ids: Ids, nestings: Nestings): Generator<Expr> {
  const [lines, make] = [new LineCounter(script.text), new NodeMaker(script)];
  const builder = new TreeBuilder(outline, lines);
  const broken = new BrokenStatements(script.text, lines, make, () => ids.fresh());
  for (const batch of batchesOf(outline)) {
    const pending = nestings
      .of(
        outline,
        batch.filter(({ error }) => !error),
      )
      .reverse();
    const lowering = new Lowering(make, ids);
    for (const statement of batch) {
      const { start, end, error } = statement;
      const tree = error ?? builder.tree(statement, pending.pop() as Nesting);
      yield tree instanceof SourceError ? broken.node(start, end, tree) : lowering.statement(tree);
    }
  }
}

/** Parses the files of one analysis. Ids run on from file to file, as they do in one flowR request. */
export class ScriptParser {
  protected nextId: NodeId = 0;
  private lastFreshId: NodeId = 0;

  protected readonly freshId = (): NodeId => --this.lastFreshId;

  protected constructor(protected readonly nestings: Nestings) {}

  static async create(): Promise<ScriptParser> {
    return new ScriptParser(new Nestings(await sharedEngine()));
  }

  /** `text` has `\n` line ends. What is no valid R becomes a `Broken` statement. */
  parse(path: string, text: string, computed = false, checkSize?: SizeCheck): Script {
    const outline = outlineOf(text, checkSize);
    const body: Expr[] = [];
    const script = { path, text, body, firstId: this.nextId, endId: this.nextId, computed };
    const fresh = this.freshId;
    const ids = { fresh, next: computed ? fresh : (): NodeId => script.endId++ };
    for (const statement of statementsOf(outline, script, ids, this.nestings)) {
      linkParents(statement);
      body.push(statement);
    }
    // The list of the file's statements has an id too.
    ids.next();
    this.nextId = script.endId;
    return script;
  }
}
