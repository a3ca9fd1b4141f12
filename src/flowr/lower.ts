/**
 * Builds the syntax view from flowR's normalized AST. Ids are counted here in flowR's own order (children first, wrappers
 * included), which spares its recursive decoration pass; test/flowr compares the two numberings.
 */
import type { RNode } from '@eagleoutice/flowr/r-bridge/lang-4.x/ast/model/model.js';
import { RType } from '@eagleoutice/flowr/r-bridge/lang-4.x/ast/model/type.js';
import { RNumberValue } from '@eagleoutice/flowr/r-bridge/lang-4.x/convert-values.js';
import { normalizeTreeSitterTreeToAst } from '@eagleoutice/flowr/r-bridge/lang-4.x/tree-sitter/tree-sitter-normalize.js';
import type Parser from 'web-tree-sitter';
import { RESERVED_CONSTANTS } from './literals.js';
import { argument, type NodeMaker, type Span, spanOf } from './nodes.js';
import { MAGRITTR_PIPES, PipeRewriter } from './pipes.js';
import { stringValue, unquoted } from './quoted.js';
import type { Argument, CallExpr, Expr, Literal, Located, Name, NodeId, Parameter } from './syntax.js';
import { Token } from './token.js';

type Of<T extends RType> = Extract<RNode, { type: T }>;
type RawArgument = Of<RType.FunctionCall>['arguments'][number];

const ASSIGNMENTS = new Set(['<-', '=', '<<-', '->', '->>']);
const GROUP_CHARACTERS = 1000;
const NOT_NORMALIZED = 'flowR could not normalize it';

export interface Ids {
  /** The next of flowR's ids. */
  next(): NodeId;
  /** An id for a node that flowR does not have. */
  fresh(): NodeId;
}

/** An infix operation whose left operand is lowered first, so that long chains need no recursion. */
interface Link {
  readonly node: RNode;
  readonly left: RNode;
  readonly right: RNode;
  readonly operator: string;
  readonly calleeId?: NodeId;
}

function normalize(tokens: readonly Token[]): readonly RNode[] {
  const program = new Token('program', '', 0, 0, 1, 1, 1);
  program.children = tokens;
  const parsed = { rootNode: program } as unknown as Parser.Tree;
  const [file] = normalizeTreeSitterTreeToAst([{ parsed, filePath: undefined }], false).files;
  if (file?.root.children.length !== tokens.length) throw new Error(NOT_NORMALIZED);
  return file.root.children;
}

function tokenOf(node: RNode): Token {
  const token = (node.info as { tsId?: unknown }).tsId;
  if (!(token instanceof Token)) throw new Error(NOT_NORMALIZED);
  return token;
}

function resolve(node: RNode): RNode {
  const piece = node.type === RType.Logical ? tokenOf(node).piece : undefined;
  return piece ? (normalize([piece])[0] as RNode) : node;
}

/** Only a few items at a time have flowR's nodes, which take ten times the room of ours. Empties `items`. */
function mapNormalized<T>(items: (Token | undefined)[], lower: (node: RNode | undefined) => T): T[] {
  const results: T[] = [];
  for (let from = 0; from < items.length;) {
    const group: Token[] = [];
    let to = from;
    for (let size = 0; to < items.length && size < GROUP_CHARACTERS; to++) {
      const item = items[to];
      if (item) group.push(item);
      size += item ? item.end - item.start : 1;
    }
    const nodes = normalize(group);
    for (let next = 0; from < to; from++) {
      results.push(lower(items[from] && nodes[next++]));
      items[from] = undefined;
    }
  }
  return results;
}

/** flowR knows a hexadecimal fraction only with an exponent. */
function numberOf({ content }: Of<RType.Number>, token: Token): number {
  const isBareFraction = Number.isNaN(content.num) && /^0x/i.test(token.text);
  return isBareFraction ? RNumberValue.fromRLexeme(token.text.replace(/L?$/, 'p0')).num : content.num;
}

export class Lowering {
  private readonly pipes: PipeRewriter;
  private readonly withEquals = new Set<Expr>();

  constructor(
    private readonly make: NodeMaker,
    private readonly ids: Ids,
  ) {
    this.pipes = new PipeRewriter(make, () => ids.fresh());
  }

  statement(token: Token): Expr {
    return this.lower(normalize([token])[0] as RNode);
  }

  private name(token: Token, id = this.ids.next(), name = unquoted(token.text), namespace?: string): Name {
    return this.make.name(token, id, name, namespace);
  }

  private literal(token: Token, type: Literal['type'], value?: Literal['value']): Literal {
    return this.make.literal(token, this.ids.next(), type, value);
  }

  private call(token: Token, form: CallExpr['form'], callee: Expr, args: Argument[]): CallExpr {
    return this.make.call(token, this.ids.next(), form, callee, args);
  }

  private symbol(token: Token): Expr {
    if (token.type === 'namespace_operator') {
      const [namespace, , name] = token.children.map((child) => unquoted(child.text));
      return this.name(token, undefined, name ?? '', namespace);
    }
    const { text } = token;
    const reserved = text.startsWith('N') && RESERVED_CONSTANTS.get(text);
    return reserved ? this.literal(token, reserved) : this.name(token, undefined, unquoted(text));
  }

  private arguments(raw: readonly RawArgument[], { items }: Token): Argument[] {
    if (!items) return raw.map((one) => this.argument(one));
    return mapNormalized(items, (node) => this.argument(node as RawArgument | undefined));
  }

  private argument(raw: RawArgument | undefined): Argument {
    if (typeof raw !== 'object') return argument();
    if (raw.name) this.ids.next();
    const value = raw.value && this.lower(raw.value);
    return argument(value, this.ids.next(), raw.name && unquoted(raw.name.lexeme));
  }

  /** A branch or body, which flowR wraps in a list where it has no braces. */
  private body(list: Of<RType.ExpressionList>): Expr {
    const only = list.grouping ? undefined : list.children[0];
    if (!only) return this.lower(list);
    const inner = this.lower(only);
    // A block gets here only as a piece.
    if (inner.kind !== 'block') this.ids.next();
    return inner;
  }

  private linkOf(node: RNode): Link | undefined {
    if (node.type === RType.BinaryOp) return { node, left: node.lhs, right: node.rhs, operator: node.operator };
    if (node.type === RType.Pipe) {
      return { node, left: (node.lhs as Of<RType.Argument>).value as RNode, right: node.rhs, operator: '|>' };
    }
    if (node.type !== RType.FunctionCall || !node.infixSpecial || !node.named) return undefined;
    const [left, right] = node.arguments.map((raw) => (raw as Of<RType.Argument>).value) as [RNode, RNode];
    return { node, left, right, operator: node.functionName.lexeme, calleeId: this.ids.next() };
  }

  private lower(root: RNode): Expr {
    const chain: Link[] = [];
    let node = resolve(root);
    for (let link = this.linkOf(node); link; link = this.linkOf(node)) {
      chain.push(link);
      node = resolve(link.left);
    }
    let result = this.operand(node);
    for (let link = chain.pop(); link; link = chain.pop()) result = this.infix(link, result);
    return result;
  }

  private infix({ node, right: rawRight, operator, calleeId }: Link, left: Expr): Expr {
    const token = tokenOf(node);
    const leftId = node.type === RType.BinaryOp ? undefined : this.ids.next();
    const right = this.lower(rawRight);
    const rightId = node.type === RType.FunctionCall ? this.ids.next() : undefined;
    if (operator === '=') return this.equals(token, this.ids.next(), left, right);
    if (operator.startsWith('->')) return this.make.assignment(token, this.ids.next(), right, left, operator === '->>');
    if (operator === '<-' || operator === '<<-' || operator === ':=') {
      return this.arrow(token, this.ids.next(), token.children[1] as Token, left, right);
    }
    if (operator === '|>' || MAGRITTR_PIPES.has(operator)) {
      return this.pipes.rewrite(this.ids.next(), operator, left, right, token);
    }
    const callee = this.name(
      token.children[1] as Token,
      calleeId ?? this.ids.fresh(),
      operator === '**' ? '^' : operator,
    );
    return this.call(token, 'operator', callee, [argument(left, leftId), argument(right, rightId)]);
  }

  private equals(whole: Span, id: NodeId, target: Expr, value: Expr): Expr {
    const assignment = this.make.assignment(whole, id, target, value, false);
    this.withEquals.add(assignment);
    return assignment;
  }

  /** To the tree-sitter grammar `a = b <- c` is `(a = b) <- c`. To R, the arrow binds more tightly. */
  private arrow(whole: Span, id: NodeId, arrow: Token, left: Expr, right: Expr): Expr {
    const { make, withEquals } = this;
    if (left.kind === 'assign' && withEquals.has(left)) {
      const value = this.arrow(spanOf(left.value, whole), id, arrow, left.value, right);
      return this.equals(whole, left.id, left.target, value);
    }
    if (right.kind === 'assign' && withEquals.has(right)) {
      const target = this.arrow(spanOf(whole, right.target), id, arrow, left, right.target);
      return this.equals(whole, right.id, target, right.value);
    }
    const { text } = arrow;
    if (text !== ':=') return make.assignment(whole, id, left, right, text === '<<-');
    return make.call(whole, id, 'operator', this.name(arrow, this.ids.fresh()), [argument(left), argument(right)]);
  }

  private access(node: Of<RType.Access>, token: Token): Expr {
    const object = argument(this.lower(node.accessed));
    const [, second, third] = token.children as readonly [Token, Token, Token];
    if (node.operator === '[' || node.operator === '[[') {
      const callee = this.name(second.children[0] as Token, this.ids.fresh());
      const indices = this.arguments(node.access, second);
      return this.call(token, 'index', callee, [object].concat(indices.length > 0 ? indices : argument()));
    }
    const member = this.literal(third, 'string', unquoted(third.text));
    const args = [object, argument(member, this.ids.next())];
    return this.call(token, 'member', this.name(second, this.ids.fresh()), args);
  }

  private functionCall(node: Of<RType.FunctionCall>, token: Token): Expr {
    const callee = node.named ? this.symbol(token.children[0] as Token) : this.lower(node.calledFunction);
    const args = this.arguments(node.arguments, token.children[1] as Token);
    if (callee.kind === 'name' && ASSIGNMENTS.has(callee.name)) {
      const [target, value] = args.map((arg) => arg.value);
      if (target && value) return this.make.assignment(token, this.ids.next(), target, value, callee.name === '<<-');
    }
    return this.call(token, 'call', callee, args);
  }

  private parameter(raw: Of<RType.Parameter>): Parameter {
    const name = this.name(tokenOf(raw.name));
    const value = raw.defaultValue && this.lower(raw.defaultValue);
    this.ids.next();
    return { name, default: value };
  }

  private located<T extends object>(token: Token, parts: T): Located & T {
    return Object.assign(this.make.located(token, this.ids.next()), parts);
  }

  private operand(node: RNode): Expr {
    const token = tokenOf(node);
    switch (node.type) {
      case RType.Symbol:
        return this.symbol(token);
      case RType.Number:
        return node.content.complexNumber
          ? this.literal(token, 'complex')
          : this.literal(token, 'number', numberOf(node, token));
      case RType.String:
        return this.literal(token, 'string', stringValue(node.lexeme));
      case RType.Logical:
        return this.literal(token, 'bool', node.content);
      case RType.FunctionCall:
        return this.functionCall(node, token);
      case RType.Access:
        return this.access(node, token);
      case RType.UnaryOp: {
        const callee = this.name(token.children[0] as Token, this.ids.fresh());
        return this.call(token, 'operator', callee, [argument(this.lower(node.operand))]);
      }
      case RType.ExpressionList: {
        node.grouping?.forEach(() => this.ids.next());
        const body = token.items
          ? mapNormalized(token.items, (child) => this.lower(child as RNode))
          : node.children.map((child) => this.lower(child));
        return this.located(token, {
          kind: 'block' as const,
          bracket: node.grouping?.[0].lexeme === '(' ? ('(' as const) : ('{' as const),
          body,
        });
      }
      case RType.FunctionDefinition: {
        const parameters = node.parameters.map((raw) => this.parameter(raw));
        return this.located(token, {
          kind: 'function' as const,
          parameters,
          body: this.body(node.body as Of<RType.ExpressionList>),
        });
      }
      case RType.IfThenElse: {
        const [condition, then] = [this.lower(node.condition), this.body(node.then)];
        return this.located(token, {
          kind: 'if' as const,
          condition,
          then,
          otherwise: node.otherwise && this.body(node.otherwise),
        });
      }
      case RType.ForLoop: {
        const [variable, sequence] = [this.name(tokenOf(node.variable)), this.lower(node.vector)];
        return this.located(token, { kind: 'for' as const, variable, sequence, body: this.body(node.body) });
      }
      case RType.WhileLoop:
        return this.located(token, {
          kind: 'while' as const,
          condition: this.lower(node.condition),
          body: this.body(node.body),
        });
      case RType.RepeatLoop:
        return this.located(token, { kind: 'repeat' as const, body: this.body(node.body) });
      case RType.Break:
        return this.located(token, { kind: 'break' as const });
      case RType.Next:
        return this.located(token, { kind: 'next' as const });
      default:
        throw new Error(NOT_NORMALIZED);
    }
  }
}
