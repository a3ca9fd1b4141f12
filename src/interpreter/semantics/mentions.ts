/** Traces the variables that code may read where it is handed over, and not evaluated in view. */
import type { Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { cellOf } from '../state/cells.js';
import type { Context } from '../state/context.js';
import { codeHandleOf, handlesIn } from '../state/handles.js';
import { type Cell, Closure, isInternal, Scope, type ScopedCode } from '../state/scope.js';
import { calledNames, namesIn } from '../state/syntax-facts.js';
import type { Tracer } from '../state/tracer.js';
import { oneOf, type Trace } from '../trace.js';

export class Mentions {
  private readonly traces: Trace[] = [];
  private readonly seen = new Set<object>();

  constructor(
    private readonly cx: Context,
    private readonly tracer: Tracer,
  ) {}

  get trace(): Trace {
    return oneOf(this.traces);
  }

  inCode({ expr, scope }: ScopedCode): this {
    return this.named(namesIn(expr), scope);
  }

  /** Only the functions that the code calls, for a model that has evaluated its variables. */
  calledIn(value: Shape): this {
    const code = codeHandleOf(value);
    return code ? this.named(calledNames(code.expr), code.scope, true) : this;
  }

  /** In the formulas, functions and environments that the value holds. */
  inValue(value: Shape): this {
    for (const handle of handlesIn(value)) {
      if (this.seen.has(handle)) continue;
      this.seen.add(handle);
      if (handle instanceof Closure) this.inFunction(handle);
      else if (handle instanceof Scope) this.named([...handle.variables.keys()], handle);
      else if (isCode(handle)) this.inCode(handle);
    }
    return this;
  }

  private inFunction({ fn, scope }: Closure): void {
    const parameters = new Set(fn.parameters.map(({ name }) => name.name));
    const free = [...namesIn(fn)].filter((name) => !parameters.has(name));
    this.named(free, scope);
  }

  private named(names: Iterable<string>, start: Scope, onlyFunctions = false): this {
    for (const name of names) {
      for (let scope: Scope | undefined = start; scope && !isInternal(name); scope = scope.parent) {
        const variable = scope.variables.get(name);
        const cell = variable && cellOf(this.cx.flow.store, variable);
        if (cell && (!onlyFunctions || cell.shape.kind === 'function')) this.inCell(cell);
        if (cell && !cell.partial) break;
      }
    }
    return this;
  }

  private inCell(cell: Cell): void {
    if (this.seen.has(cell)) return;
    this.seen.add(cell);
    this.traces.push(this.tracer.read(cell));
    if (cell.promise?.code) this.inCode(cell.promise.code);
    this.inValue(cell.shape);
  }
}

const isCode = (handle: object): handle is { readonly expr: Expr; readonly scope: Scope } =>
  'expr' in handle && 'scope' in handle;
