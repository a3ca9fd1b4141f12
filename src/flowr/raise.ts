/** Gives our syntax back to flowR as a normalized AST, so that its analyses see the very tree that ours do. */
import type { RNode } from '@eagleoutice/flowr/r-bridge/lang-4.x/ast/model/model.js';
import { EmptyArgument } from '@eagleoutice/flowr/r-bridge/lang-4.x/ast/model/nodes/r-function-call.js';
import { decorateAst, type NormalizedAst } from '@eagleoutice/flowr/r-bridge/lang-4.x/ast/model/processing/decorate.js';
import { RType } from '@eagleoutice/flowr/r-bridge/lang-4.x/ast/model/type.js';
import type { Argument, CallExpr, Expr, Literal, Name, Parameter } from './syntax.js';
import { calleeName, nameOrString } from './walk.js';

export interface Raised {
  readonly ast: NormalizedAst;
  /** By flowR's id. A wrapper gives what it wraps. */
  readonly nodes: readonly (Expr | undefined)[];
}

/** The fields of flowR's node of that type. Its dataflow reads the lexeme of an operator or keyword as a function's name. */
function made(type: RType, at: Expr, lexeme: string, fields: object = {}): RNode {
  const location = [at.line, at.column, at.endLine, at.column];
  return { type, lexeme, location, info: { fullRange: location, stands: at }, ...fields } as unknown as RNode;
}

const symbol = (at: Expr, content: string): RNode => made(RType.Symbol, at, content, { content });

function name(node: Name): RNode {
  const content = node.namespace === undefined ? node.name : [node.name, node.namespace, false];
  return made(RType.Symbol, node, node.name, { content });
}

function literal(node: Literal): RNode {
  const { value } = node;
  if (typeof value === 'string') return made(RType.String, node, value, { content: { str: value, quotes: '"' } });
  if (typeof value === 'boolean') return made(RType.Logical, node, String(value).toUpperCase(), { content: value });
  if (value === undefined) return symbol(node, node.type === 'null' ? 'NULL' : 'NA');
  return made(RType.Number, node, String(value), { content: { num: value, markedAsInt: false, complexNumber: false } });
}

function argument(call: CallExpr, { name: label, value }: Argument): RNode | typeof EmptyArgument {
  if (!value && label === undefined) return EmptyArgument;
  const fields = { name: label === undefined ? undefined : symbol(call, label), value: value && raised(value) };
  return made(RType.Argument, value ?? call, label ?? '', fields);
}

function call(node: CallExpr): RNode {
  const { callee, args, form } = node;
  const [first, second] = args.map(({ value }) => value);
  const operator = calleeName(node) ?? '';
  if (form === 'member' && first && second) {
    const member = made(RType.Argument, second, '', { value: symbol(second, nameOrString(second) ?? '') });
    return made(RType.Access, node, operator, { operator, accessed: raised(first), access: [member] });
  }
  if (form === 'index' && first) {
    const access = args.slice(1).map((index) => argument(node, index));
    return made(RType.Access, node, operator, { operator, accessed: raised(first), access });
  }
  const target =
    callee.kind === 'name'
      ? { named: true, functionName: name(callee) }
      : { named: false, calledFunction: raised(callee) };
  return made(RType.FunctionCall, node, operator, { ...target, arguments: args.map((one) => argument(node, one)) });
}

function parameter({ name: formal, default: value }: Parameter): RNode {
  const fields = { name: name(formal), special: formal.name === '...', defaultValue: value && raised(value) };
  return made(RType.Parameter, formal, formal.name, fields);
}

const list = (at: Expr, children: readonly Expr[], grouping?: RNode[]): RNode =>
  made(RType.ExpressionList, at, '', { grouping, children: children.map(raised) });

/** flowR wraps a branch or body in a list where it has no braces. */
const body = (node: Expr): RNode => (node.kind === 'block' ? raised(node) : list(node, [node]));

function raised(node: Expr): RNode {
  switch (node.kind) {
    case 'name':
      return name(node);
    case 'literal':
      return literal(node);
    case 'call':
      return call(node);
    case 'assign': {
      const operator = node.outer ? '<<-' : '<-';
      return made(RType.BinaryOp, node, operator, { operator, lhs: raised(node.target), rhs: raised(node.value) });
    }
    case 'function':
      return made(RType.FunctionDefinition, node, 'function', {
        parameters: node.parameters.map(parameter),
        body: body(node.body),
      });
    case 'block':
      return list(node, node.body, [symbol(node, node.bracket), symbol(node, node.bracket === '{' ? '}' : ')')]);
    case 'if':
      return made(RType.IfThenElse, node, 'if', {
        condition: raised(node.condition),
        then: body(node.then),
        otherwise: node.otherwise && body(node.otherwise),
      });
    case 'for':
      return made(RType.ForLoop, node, 'for', {
        variable: name(node.variable),
        vector: raised(node.sequence),
        body: body(node.body),
      });
    case 'while':
      return made(RType.WhileLoop, node, 'while', { condition: raised(node.condition), body: body(node.body) });
    case 'repeat':
      return made(RType.RepeatLoop, node, 'repeat', { body: body(node.body) });
    case 'break':
      return made(RType.Break, node, 'break');
    case 'next':
      return made(RType.Next, node, 'next');
    case 'broken':
      return symbol(node, 'NULL');
  }
}

/** Any statements, of any scripts, as one program. This recurses, as flowR's analyses do. */
export function raise(statements: readonly [Expr, ...Expr[]]): Raised {
  const nodes: (Expr | undefined)[] = [];
  const getId = (node: object): number => nodes.push((node as { info?: { stands?: Expr } }).info?.stands) - 1;
  const project = { type: RType.Project, files: [{ root: list(statements[0], statements) }] };
  return { ast: decorateAst(project as Parameters<typeof decorateAst>[0], { getId }), nodes };
}
