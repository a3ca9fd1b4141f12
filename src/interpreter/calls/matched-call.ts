/** A call of a row, with its arguments matched to the formals. */
import { numberOf, type Shape, stringOf, stringsOf, truthOf, unknown } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { type Mask } from '../../models/call.js';
import type { LibraryFunction } from '../../models/model.js';
import { type Formal, matchArguments } from '../../models/signature.js';
import { type Argument, type Scope, type Site } from '../state/scope.js';

export class MatchedCall {
  readonly node: Expr;
  readonly name: string;
  readonly scope: Scope;
  readonly dots: readonly Argument[];
  readonly unused: readonly Argument[];
  private readonly named: ReadonlyMap<string, Argument>;

  constructor(
    readonly row: LibraryFunction,
    readonly args: readonly Argument[],
    readonly site: Site,
  ) {
    this.node = site.node;
    this.name = row.name;
    this.scope = site.scope;
    ({ named: this.named, dots: this.dots, unused: this.unused } = matchArguments(row.signature.names, args));
  }

  formalOf(arg: Argument): Formal | undefined {
    const { formals, names } = this.row.signature;
    for (const [name, given] of this.named) if (given === arg) return formals[names.indexOf(name)];
    return formals[names.indexOf('...')];
  }

  /** The argument of the first formal. */
  get first(): Argument | undefined {
    return this.arg(this.row.signature.names[0] ?? '') ?? this.dots[0];
  }

  /** What a `masked` argument is evaluated among. */
  maskData(): Shape {
    const formal = this.row.signature.formals.find(({ roles }) => roles.includes('data'));
    return (formal ? this.arg(formal.name) : this.first)?.value ?? unknown('a column of data that is not known');
  }

  get mask(): Mask | undefined {
    return this.scope.find((scope) => scope.mask && !scope.transparent)?.mask;
  }

  arg(formal: string): Argument | undefined {
    const arg = this.named.get(formal);
    return arg?.empty ? undefined : arg;
  }

  has(formal: string): boolean {
    return this.arg(formal) !== undefined;
  }

  shape(formal: string, otherwise?: Shape): Shape {
    return this.arg(formal)?.shape ?? otherwise ?? unknown(`argument \`${formal}\` of \`${this.name}\` is missing`);
  }

  string(formal: string, otherwise?: string): string | undefined {
    return this.has(formal) ? stringOf(this.shape(formal)) : otherwise;
  }

  strings(formal: string, otherwise?: readonly string[]): readonly string[] | undefined {
    return this.has(formal) ? stringsOf(this.shape(formal)) : otherwise;
  }

  number(formal: string, otherwise?: number): number | undefined {
    return this.has(formal) ? numberOf(this.shape(formal)) : otherwise;
  }

  flag(formal: string, otherwise: boolean): boolean | undefined {
    return this.has(formal) ? truthOf(this.shape(formal)) : otherwise;
  }

  unknown(why?: string): Shape {
    const cause = this.args.find(({ value, empty }) => !empty && value?.kind === 'unknown')?.value;
    if (cause?.kind === 'unknown') return { kind: 'unknown', reason: cause.reason, at: cause.at };
    return unknown(why ?? `the result of \`${this.name}\` is not known for these arguments`);
  }
}
