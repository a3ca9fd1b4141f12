/** Makes syntax nodes. Nodes of one kind have one layout, which keeps them small and the code that reads them fast. */
import type { Argument, Assignment, CallExpr, Expr, Literal, Located, Name, NodeId, Pipe } from './syntax.js';

export type Span = Omit<Located, 'id' | 'script' | 'parent'>;

export const spanOf = ({ start, line, column }: Span, { end, endLine }: Span): Span => ({
  start,
  end,
  line,
  column,
  endLine,
});

export const argument = (value?: Expr, id?: NodeId, name?: string): Argument => ({ id, name, value });

export class NodeMaker {
  constructor(private readonly script: Located['script']) {}

  /** The part that all kinds share, for the rarer ones. */
  located({ start, end, line, column, endLine }: Span, id: NodeId): Located {
    return { id, script: this.script, start, end, line, column, endLine, parent: undefined };
  }

  name({ start, end, line, column, endLine }: Span, id: NodeId, name: string, namespace?: string): Name {
    const { script } = this;
    return { kind: 'name', id, script, start, end, line, column, endLine, parent: undefined, name, namespace };
  }

  literal(span: Span, id: NodeId, type: Literal['type'], value?: Literal['value']): Literal {
    const { script } = this;
    const { start, end, line, column, endLine } = span;
    return { kind: 'literal', id, script, start, end, line, column, endLine, parent: undefined, type, value };
  }

  call(span: Span, id: NodeId, form: CallExpr['form'], callee: Expr, args: readonly Argument[], pipe?: Pipe): CallExpr {
    const { script } = this;
    const { start, end, line, column, endLine } = span;
    return { kind: 'call', id, script, start, end, line, column, endLine, parent: undefined, form, callee, args, pipe };
  }

  assignment(span: Span, id: NodeId, target: Expr, value: Expr, outer: boolean): Assignment {
    const { script } = this;
    const { start, end, line, column, endLine } = span;
    return { kind: 'assign', id, script, start, end, line, column, endLine, parent: undefined, target, value, outer };
  }
}
