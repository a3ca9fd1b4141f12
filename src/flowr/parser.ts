/** Text to syntax trees, through flowR's normalizer. */
import { BrokenStatements } from './broken.js';
import { LineCounter } from './lines.js';
import { type Ids, Lowering } from './lower.js';
import { NodeMaker } from './nodes.js';
import { type Outline, outlineOf, type SizeCheck } from './outline.js';
import { SourceError } from './source-error.js';
import type { Expr, NodeId, Script } from './syntax.js';
import { TreeBuilder } from './token-tree.js';
import { linkParents } from './walk.js';

export function* statementsOf(outline: Outline, script: Script, ids: Ids): Generator<Expr> {
  const [lines, make] = [new LineCounter(script.text), new NodeMaker(script)];
  const builder = new TreeBuilder(outline, lines);
  const broken = new BrokenStatements(script.text, lines, make, () => ids.fresh());
  for (const statement of outline.statements) {
    const { start, end, error } = statement;
    const tree = error ?? builder.tree(statement);
    yield tree instanceof SourceError ? broken.node(start, end, tree) : new Lowering(make, ids).statement(tree);
  }
}

/** Parses the files of one analysis. Ids run on from file to file, as they do in one flowR request. */
export class ScriptParser {
  protected nextId: NodeId = 0;
  private lastFreshId: NodeId = 0;

  protected readonly freshId = (): NodeId => --this.lastFreshId;

  /** `text` has `\n` line ends. What is no valid R becomes a `Broken` statement. */
  parse(path: string, text: string, computed = false, checkSize?: SizeCheck): Script {
    const outline = outlineOf(text, checkSize);
    const body: Expr[] = [];
    const script = { path, text, body, firstId: this.nextId, endId: this.nextId, computed };
    const fresh = this.freshId;
    const ids = { fresh, next: computed ? fresh : (): NodeId => script.endId++ };
    for (const statement of statementsOf(outline, script, ids)) {
      linkParents(statement);
      body.push(statement);
    }
    // The list of the file's statements has an id too.
    ids.next();
    this.nextId = script.endId;
    return script;
  }
}
