/** What the class systems keep beside the variables: definitions of classes, and tables of methods. */
import { NULL } from '../../../lattice/index.js';
import type { Context } from '../state/context.js';
import type { Scope, Setting } from '../state/scope.js';

/** `value` is absent where it is not known, or differs from path to path. */
class Declared<T> implements Setting {
  constructor(readonly value: T | undefined) {}

  join(other: this): Setting {
    return other === this || this.value === undefined ? this : new Declared(undefined);
  }
}

/** One kind of declaration, by name. They live in the store, so that branches and summaries treat them as variables. */
export class Declarations<T> {
  constructor(private readonly kind: string) {}

  private key(name: string): string {
    return `\0${this.kind} ${name}`;
  }

  set(cx: Context, name: string, value: T | undefined, scope: Scope = cx.position.process.global): void {
    const variable = scope.variable(this.key(name));
    // It may hold closures, which a summary would not see.
    cx.flow.dependsOnCaller();
    cx.flow.write(variable, { ...cx.flow.cell(variable, NULL), setting: new Declared(value) });
  }

  /** Whether it may have been declared. */
  has(cx: Context, name: string, scope: Scope = cx.position.process.global): boolean {
    return cx.flow.read(scope, this.key(name)) !== undefined;
  }

  /** The declaration, if it is the same on every path. */
  get(cx: Context, name: string, scope: Scope = cx.position.process.global): T | undefined {
    const cell = cx.flow.read(scope, this.key(name));
    return cell && !cell.partial ? (cell.setting as Declared<T>).value : undefined;
  }
}
