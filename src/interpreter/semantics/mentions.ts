/** Traces the variables that code may read where it is handed over, and not evaluated in view. */
import {
  cached,
  type Handle,
  hasField,
  isClosed,
  type Names,
  optionOf,
  type Shape,
  stringsOf,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo, nameOrString, walk } from '../../flowr/walk.js';
import { isCallWith } from '../../models/traits.js';
import { cellOf } from '../state/cells.js';
import { type Context, sessionOf } from '../state/context.js';
import { codeHandleOf, handlesIn } from '../state/handles.js';
import { type Cell, Closure, isInternal, Scope, type ScopedCode, WILDCARD_VALUE } from '../state/scope.js';
import { calledNames } from '../state/syntax-facts.js';
import type { Tracer } from '../state/tracer.js';
import { memberOf, oneOf, type Trace } from '../trace.js';

export const isCode = (handle: object): handle is Handle & ScopedCode => 'expr' in handle && 'scope' in handle;

/** A fit has read the variables of its formula when it was made. */
export const handlesBesideFits: (shape: Shape) => readonly Handle[] = cached((shape: Shape): readonly Handle[] => {
  if (shape.kind === 'model' || handlesIn(shape).length === 0) return [];
  if (shape.kind === 'union') return shape.options.flatMap(handlesBesideFits);
  if (shape.kind !== 'list') return handlesIn(shape);
  return [...shape.fields.entries.map((entry) => entry.shape), shape.fields.rest].flatMap(handlesBesideFits);
});

/** The names in the code, and the strings that stand for one. */
const wordsIn = cached((root: Expr): readonly Expr[] => {
  const words: Expr[] = [];
  walk(root, (node) => {
    const { parent } = node;
    if (nameOrString(node) === undefined || (isCallTo(parent, '$', '@') && parent.args[1]?.value === node)) return;
    if (node.kind === 'name' || isCallWith(parent, 'names a variable', 'calls by name')) words.push(node);
  });
  return words;
});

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

  /** Without the words that are `known`, as those that have been evaluated. */
  inCode({ expr, scope }: ScopedCode, known?: (word: Expr) => boolean): this {
    for (const word of wordsIn(expr)) {
      if (!known?.(word)) this.named(nameOrString(word) ?? '', scope, (shape) => this.membersAt(word, shape, scope));
      if (word.kind === 'name' && isCallWith(word.parent, 'names a variable'))
        for (const name of this.textsOf(word, scope) ?? []) this.named(name, scope);
    }
    return this;
  }

  /** Only the functions that the code calls, for a model that has evaluated its variables. */
  calledIn(value: Shape): this {
    const code = codeHandleOf(value);
    if (!code) return this;
    for (const name of calledNames(code.expr))
      for (const cell of this.cellsNamed(name, code.scope)) if (cell.shape.kind === 'function') this.inCell(cell);
    return this;
  }

  /** In the formulas, functions and environments that the value holds. */
  inValue(value: Shape): this {
    for (const handle of handlesBesideFits(value)) {
      if (this.seen.has(handle)) continue;
      this.seen.add(handle);
      if (handle instanceof Closure) this.inFunction(handle);
      else if (handle instanceof Scope) this.inScope(handle);
      else if (isCode(handle)) this.inCode(handle);
    }
    return this;
  }

  /** Of the variable, if it holds a table. */
  columnsOf(variable: string, scope: Scope, columns: Names): void {
    for (const cell of this.cellsNamed(variable, scope))
      if (cell.promise ?? (cell.shape.kind === 'unknown' || optionOf(cell.shape, 'dataset')))
        this.traces.push(...columns.map((name) => memberOf(this.tracer.read(cell), name)));
  }

  /** The only members that count of the value of this name, which stands as `d` does in `d$x`, `d[[v]]` or `d[, v]`. */
  membersAt(word: Expr, value: Shape, scope: Scope): Names | undefined {
    const { parent } = word;
    if (!isCallTo(parent, '$', '[[', '[') || parent.args[0]?.value !== word) return undefined;
    const fields = value.kind === 'dataset' || value.kind === 'list' ? value.fields : undefined;
    const isColumnOfMatrix = value.kind === 'matrix' && parent.callee.name === '[';
    const index = parent.args[isCallTo(parent, '[') ? 2 : 1]?.value;
    if (!index || parent.args.at(-1)?.value !== index || !(fields ?? (value.kind === 'unknown' || isColumnOfMatrix)))
      return undefined;
    if (parent.callee.name !== '$') return this.textsOf(index, scope);
    const name = nameOrString(index);
    // `$` also takes a longer name.
    return name === undefined || (fields && isClosed(fields) && !hasField(fields, name)) ? undefined : [name];
  }

  private textsOf(expr: Expr, scope: Scope): Names | undefined {
    if (expr.kind === 'literal') return typeof expr.value === 'string' ? [expr.value] : undefined;
    const [cell, other] = expr.kind === 'name' ? this.cellsNamed(expr.name, scope) : [];
    return cell && !other && !cell.promise ? stringsOf(cell.shape) : undefined;
  }

  private inFunction({ fn, scope }: Closure): void {
    const parameters = new Set(fn.parameters.map(({ name }) => name.name));
    this.inCode({ expr: fn, scope }, (word) => parameters.has(nameOrString(word) ?? ''));
  }

  private inScope(scope: Scope): void {
    for (const variable of scope.variables.values()) {
      const cell = cellOf(this.cx.flow.store, variable);
      if (cell && (!isInternal(variable.name) || variable.name === WILDCARD_VALUE)) this.inCell(cell);
    }
  }

  /** Up to one that is surely there. In between are the wildcards that may stand for the name. */
  private cellsNamed(name: string, start: Scope): Cell[] {
    const cells: Cell[] = [];
    for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
      for (const key of scope.hasWildcard ? [name, WILDCARD_VALUE] : [name]) {
        const variable = scope.variables.get(key);
        const cell = variable && cellOf(this.cx.flow.store, variable);
        if (cell) cells.push(cell);
        if (cell && !cell.partial && key === name) return cells;
      }
    }
    return cells;
  }

  private named(name: string, scope: Scope, membersOf?: (value: Shape) => Names | undefined): void {
    const cells = this.cellsNamed(name, scope);
    const isFunction = this.cx.models.resolve(name) !== undefined;
    for (const cell of cells) {
      if (cell.variable.name !== name) {
        if (!isFunction) this.traces.push(memberOf(this.tracer.read(cell), name));
        continue;
      }
      const members = membersOf?.(cell.shape);
      if (members) this.traces.push(...members.map((member) => memberOf(this.tracer.read(cell), member)));
      if (members) this.inValue(cell.shape);
      else this.inCell(cell);
    }
    const left = cells.every(({ partial }) => partial) ? this.cx.earlier.variables.get(name)?.trace : undefined;
    if (left && !isFunction && sessionOf(this.cx).parts.inherits) this.traces.push(left);
  }

  private inCell(cell: Cell): void {
    if (this.seen.has(cell)) return;
    this.seen.add(cell);
    this.traces.push(this.tracer.read(cell));
    if (cell.promise?.code) this.inCode(cell.promise.code);
    this.inValue(cell.shape);
  }
}
