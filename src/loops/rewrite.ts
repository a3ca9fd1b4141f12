/** The changes to the text that move a loop's exit to its header. Everything else stays as it is, indentation included. */
import { exactCount } from '../../lattice/index.js';
import type { Block, Expr, If, Repeat, While } from '../flowr/syntax.js';
import { containsNode, isLoop, sourceText, startOf } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import type { TextEdit } from '../project/edit-file.js';
import { pathUp } from './exits.js';
import type { InventoriedLoop } from './index.js';

interface Edit extends TextEdit {
  /** Orders the edits at one offset: what closes comes before what opens, and inner constructs lie inside outer ones. */
  readonly rank: number;
}

const depthOf = (node: Expr): number => pathUp(node, undefined).length + 1;

class Rewriter {
  readonly edits: Edit[] = [];
  private readonly text: string;
  /** The nodes that are, or hold, one of the loop's breaks. */
  private readonly leaving: ReadonlySet<Expr>;

  constructor(
    private readonly loop: While | Repeat,
    breaks: readonly Expr[],
    private readonly carrier: string,
  ) {
    this.text = loop.script.text;
    this.leaving = new Set(breaks.flatMap((jump) => [jump, ...pathUp(jump, loop).map(({ parent }) => parent)]));
  }

  private open(at: number, text: string, owner: Expr): void {
    this.edits.push({ start: at, end: at, text, rank: depthOf(owner) });
  }

  private close(at: number, text: string, owner: Expr): void {
    this.edits.push({ start: at, end: at, text, rank: -depthOf(owner) });
  }

  private replace(start: number, end: number, text: string): void {
    this.edits.push({ start, end, text, rank: Number.MAX_SAFE_INTEGER });
  }

  /** The blanks before a statement that starts its line. */
  private indentOf(node: Expr): string | undefined {
    const start = startOf(node);
    const before = this.text.slice(this.text.lastIndexOf('\n', start - 1) + 1, start);
    return /^[ \t]*$/.test(before) ? before : undefined;
  }

  private separatorBefore(node: Expr): string {
    const indent = this.indentOf(node);
    return indent === undefined ? '; ' : `\n${indent}`;
  }

  /** The end of the line, for a statement that only a comment follows. */
  private lineEndAfter(node: Expr): number | undefined {
    const rest = /[ \t;]*(?:#.*)?(?=\n)/y;
    rest.lastIndex = node.end;
    return rest.test(this.text) ? rest.lastIndex : undefined;
  }

  initialise(): void {
    const { loop, carrier } = this;
    const isStatement = !loop.parent || (loop.parent.kind === 'block' && loop.parent.bracket === '{');
    this.open(
      loop.start,
      isStatement ? `${carrier} <- TRUE${this.separatorBefore(loop)}` : `{ ${carrier} <- TRUE; `,
      loop,
    );
    if (!isStatement) this.close(loop.end, ' }', loop);
  }

  /** Without `facts`, nothing is known of the test's shape. */
  header(facts: Facts | undefined): void {
    const { loop, carrier } = this;
    if (loop.kind === 'repeat') {
      this.replace(loop.start, loop.start + 'repeat'.length, `while (${carrier})`);
      return;
    }
    const { condition } = loop;
    const [start, shape] = [startOf(condition), facts?.shapeOf(condition)];
    if (condition.kind === 'literal' && condition.value === true) {
      this.replace(start, condition.end, carrier);
      return;
    }
    const isFlag =
      shape?.kind === 'vector' &&
      exactCount(shape.length) === 1 &&
      (shape.element === 'bool' || shape.element === 'number');
    const bare = condition.kind === 'call' || condition.kind === 'name' || condition.kind === 'literal';
    const swallowsElse = !bare || containsNode(condition, ({ kind }) => kind === 'if');
    const [before, after] = isFlag
      ? [`${carrier} && (`, ')']
      : swallowsElse
        ? [`if (${carrier}) (`, ') else FALSE']
        : [`if (${carrier}) `, ' else FALSE'];
    this.open(start, before, loop);
    this.close(condition.end, after, condition);
  }

  /** `break` or `{ break }`, with no comment that replacing it would lose. */
  private isBareBreak(node: Expr | undefined): boolean {
    if (!node || !this.leaving.has(node)) return false;
    return node.kind === 'break' || (node.kind === 'block' && /^\{[\s;]*break[\s;]*\}$/.test(sourceText(node)));
  }

  /** Keeps the test's outcome in the carrier, where one branch does nothing but leave. */
  private evaluateTest(node: If): boolean {
    const { then, otherwise } = node;
    const goOn = `${this.separatorBefore(node)}if (${this.carrier}) `;
    if (this.isBareBreak(then)) {
      this.replace(then.start, then.end, otherwise ? 'FALSE' : 'FALSE else TRUE');
      if (otherwise) this.open(startOf(otherwise), `TRUE${goOn}`, node);
      if (otherwise) this.exits(otherwise);
    } else if (otherwise && this.isBareBreak(otherwise) && !this.text.slice(then.end, node.end).includes('#')) {
      this.open(startOf(then), `TRUE else FALSE${goOn}`, node);
      this.replace(then.end, node.end, '');
      this.exits(then);
    } else {
      return false;
    }
    this.open(node.start, `${this.carrier} <- `, node);
    return true;
  }

  /** Makes the statements run only while the carrier holds. */
  private guard(block: Block, previous: Expr, statements: readonly Expr[]): void {
    const [first, last] = [statements[0] as Expr, statements.at(-1) as Expr];
    const test = `if (${this.carrier})`;
    const simple =
      first === last && !this.leaving.has(first) && !containsNode(first, (node) => isLoop(node) || node.kind === 'if');
    if (simple) {
      this.open(startOf(first), `${test} `, block);
      return;
    }
    const [indent, opening, closing] = [this.indentOf(first), this.lineEndAfter(previous), this.lineEndAfter(last)];
    const ownLines = indent !== undefined && opening !== undefined && closing !== undefined;
    this.open(ownLines ? opening : startOf(first), ownLines ? `\n${indent}${test} {` : `${test} { `, block);
    this.close(ownLines ? closing : last.end, ownLines ? `\n${indent}}` : ' }', block);
  }

  exits(node: Expr): void {
    if (!this.leaving.has(node)) return;
    if (node.kind === 'break') this.replace(node.start, node.end, `${this.carrier} <- FALSE`);
    if (node.kind === 'if' && !(node.parent?.kind === 'block' && this.evaluateTest(node))) {
      for (const branch of [node.then, node.otherwise]) if (branch) this.exits(branch);
    }
    if (node.kind !== 'block') return;
    const leavers = node.body.filter((statement) => this.leaving.has(statement));
    for (const [i, statement] of leavers.entries()) {
      this.exits(statement);
      const next = leavers[i + 1];
      const rest = node.body.slice(node.body.indexOf(statement) + 1, next && node.body.indexOf(next) + 1);
      if (rest.length > 0) this.guard(node, statement, rest);
    }
  }
}

/** In the order in which they apply. The loops are those of one script. */
export function promotionEdits(facts: Facts, loops: readonly InventoriedLoop[]): TextEdit[] {
  const edits = loops.flatMap(({ node, breaks, hasUnseenCallers, report: { promotion } }) => {
    if (promotion.status !== 'promoted' || node.kind === 'for') return [];
    const rewriter = new Rewriter(node, breaks, promotion.carrier);
    rewriter.initialise();
    rewriter.header(hasUnseenCallers ? undefined : facts);
    rewriter.exits(node.body);
    return rewriter.edits;
  });
  return edits.sort((a, b) => a.start - b.start || a.rank - b.rank);
}
