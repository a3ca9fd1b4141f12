/** Collects the columns that code reads while a row evaluates it under a mask. */
import type { Names } from '../../../lattice/index.js';
import type { Name } from '../../flowr/syntax.js';
import { isCallee, isCallTo, nameOrString, walk } from '../../flowr/walk.js';
import type { Code, Mask, Reading } from '../../models/call.js';
import { embraced } from '../../models/dialects/tidy/eval/injection.js';
import { bindsNames, holderOf } from '../../models/shared/holders.js';
import { isBoundWithin } from '../semantics/local-names.js';
import { isFunctionOutside, listsName, variableFrom } from '../semantics/lookup.js';
import type { Context } from '../state/context.js';
import { ownScope } from '../state/scope.js';

/** `all_of(x)`, `!!x` and `!!!x` take a variable. */
const isInjected = ({ parent }: Name): boolean =>
  isCallTo(parent, 'all_of', 'any_of') || (isCallTo(parent, '!') && isCallTo(parent.parent, '!'));

export class ColumnWatch {
  columns: Set<string> | undefined = new Set();
  private readonly code: Code[] = [];

  constructor(private readonly cx: Context) {}

  /** Of the table's own variable, a member is a column all the same. */
  private isOfVariable(node: Name, { expr, scope }: Code, mask: Mask | undefined): boolean {
    const holder = holderOf(node);
    const cell = holder && !bindsNames(expr) ? variableFrom(this.cx.flow, ownScope(scope), holder.name) : undefined;
    return cell !== undefined && (node === holder || cell.shape !== mask?.data);
  }

  /** Of a table whose columns are not all known, any other name would be listed as one. */
  private isNoColumn(node: Name, { expr, scope }: Code, mask: Mask | undefined): boolean {
    if (mask && listsName(mask, node.name)) return false;
    if (isInjected(node)) return true;
    if (!mask?.data) return false;
    return (
      node.namespace !== undefined ||
      isBoundWithin(node, expr) ||
      isFunctionOutside(this.cx, ownScope(scope), mask, node.name, node)
    );
  }

  readonly reads = (columns: Names | undefined): void => {
    if (!columns) this.columns = undefined;
    for (const name of columns ?? []) this.columns?.add(name);
  };

  /** Names count even where they are not evaluated, since a formula or an unknown function may look them up. */
  evaluates(code: Code, mask: Mask | undefined): Mask | undefined {
    this.code.push(code);
    // The mask binds the `x` of `{{ x }}` to the code that was passed, which has been watched by itself.
    const passed = new Set<string | undefined>();
    walk(code.expr, (node) => {
      const formal = mask?.variables && embraced(node);
      if (formal) {
        passed.add(nameOrString(formal));
        return false;
      }
      if (node.kind !== 'name' || isCallee(node)) return true;
      if (!this.isOfVariable(node, code, mask) && !this.isNoColumn(node, code, mask)) this.reads([node.name]);
      return true;
    });
    const reads: Mask['reads'] = (columns) => this.reads(columns?.filter((name) => !passed.has(name)));
    return mask && { ...mask, reads: passed.size > 0 ? reads : this.reads };
  }

  finish<T>(value: T, others: object): Reading<T> {
    return { value, columns: this.columns && [...this.columns], code: this.code, others };
  }
}
