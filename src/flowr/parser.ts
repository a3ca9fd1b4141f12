/** Text to syntax trees, through flowR's tree-sitter engine and normalizer. */
import { createRequire } from 'node:module';
import { normalizeTreeSitterTreeToAst } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-normalize.js';
import { TreeSitterExecutor } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-executor.js';
import type { RNode } from '@eagleoutice/flowr/r-bridge/lang-4.x/ast/model/model.js';
import type Parser from 'web-tree-sitter';
import { type Comment, commentsIn } from './comments.js';
import { Lowering } from './lower.js';
import type { Expr, NodeId, Script } from './syntax.js';
import { copyTree, SourceError, Token } from './token-tree.js';

export { SourceError };

let engine: Promise<TreeSitterExecutor> | undefined;

async function startEngine(): Promise<TreeSitterExecutor> {
  // flowR's default paths to its WebAssembly files are relative to the working directory.
  const besideFlowr = createRequire(createRequire(import.meta.url).resolve('@eagleoutice/flowr/package.json'));
  await TreeSitterExecutor.initTreeSitter(
    undefined,
    besideFlowr.resolve('@eagleoutice/tree-sitter-r/tree-sitter-r.wasm'),
    besideFlowr.resolve('web-tree-sitter/tree-sitter.wasm'),
  );
  return new TreeSitterExecutor();
}

export const sharedEngine = (): Promise<TreeSitterExecutor> => (engine ??= startEngine());

function normalize(statements: Token[]): readonly RNode[] {
  const program = new Token(-1, 'program', '', 0, 0, 1, 1);
  program.children = statements;
  const parsed = { rootNode: program } as unknown as Parser.Tree;
  const [file] = normalizeTreeSitterTreeToAst([{ parsed, filePath: undefined }], false).files;
  if (file?.root.children.length !== statements.length)
    throw new SourceError('flowR could not normalize this file', 1, 1);
  return file.root.children;
}

/** Parses the files of one analysis. Ids run on from file to file, as they do in one flowR request. */
export class ScriptParser {
  private nextId: NodeId = 0;
  private lastFreshId: NodeId = 0;

  private constructor(private readonly executor: TreeSitterExecutor) {}

  comments(text: string): Comment[] {
    return commentsIn(this.executor, text);
  }

  static async create(): Promise<ScriptParser> {
    return new ScriptParser(await sharedEngine());
  }

  /** `text` has `\n` line ends. Throws a `SourceError` for invalid R. */
  parse(path: string, text: string, computed = false): Script {
    const body: Expr[] = [];
    const script = { path, text, body, firstId: this.nextId, endId: this.nextId, computed };
    const fresh = (): NodeId => --this.lastFreshId;
    const ids = { fresh, next: computed ? fresh : (): NodeId => script.endId++ };
    const lowering = new Lowering(script, normalize, ids);
    const tree = this.executor.parse({ request: 'text', content: text });
    try {
      copyTree(tree, text, (batch) => body.push(...lowering.statements(batch)));
    } finally {
      tree.delete();
    }
    // The list of the file's statements has an id too.
    ids.next();
    this.nextId = script.endId;
    return script;
  }
}
