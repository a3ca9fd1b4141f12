/** The two idioms that scan a string one character at a time. */
import { isKind, optionOf, stringsOf } from '../../lattice/index.js';
import type { CallExpr, Expr, Name } from '../flowr/syntax.js';
import { isCallTo, withoutParentheses } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { isCallWith } from '../models/traits.js';
import { pathUp } from './exits.js';
import type { LoopVariables } from './variables.js';

export type LoopPattern =
  | { readonly kind: 'trim'; readonly variable: string; readonly literals: readonly string[] }
  | { readonly kind: 'digit-pos'; readonly variable: string };

const operandsOf = (call: CallExpr): Expr[] =>
  call.args.flatMap(({ value }) => (value ? withoutParentheses(value) : []));

/** The operator or call that takes the use, and its other operand. */
function consumerOf(use: Name): { call?: Expr; other?: Expr } {
  const call = pathUp(use, undefined).find(({ parent }) => parent.kind !== 'block')?.parent;
  return { call, other: call?.kind === 'call' ? operandsOf(call).find((operand) => operand !== use) : undefined };
}

export class PatternMatcher {
  constructor(
    private readonly facts: Facts,
    private readonly variables: LoopVariables,
    private readonly tests: readonly Expr[],
  ) {}

  /** Whether the value is, on every path and through any copies, that of a call that passes the test. */
  private comesFrom(value: Expr, test: (call: Expr) => boolean, seen = new Set<Expr>()): boolean {
    const node = withoutParentheses(value);
    if (isCallTo(node, '[', '[[') && node.args[0]?.value) return this.comesFrom(node.args[0].value, test, seen);
    if (node.kind !== 'name') return test(node);
    if (seen.has(node)) return false;
    const sources = this.variables.localOrigins(node).flatMap((origin) => [...origin.sources]);
    return sources.length > 0 && sources.every((source) => this.comesFrom(source, test, new Set(seen).add(node)));
  }

  private isSubstring(value: Expr): boolean {
    return this.comesFrom(value, (call) => isCallWith(call, 'takes a substring'));
  }

  /** The strings that this use is tested against, if it is one link of a chain that makes up a whole test. */
  private literalsOf(use: Name): readonly string[] | undefined {
    const { call, other } = consumerOf(use);
    if (!other || !isCallTo(call, '==', '%in%')) return undefined;
    const test = this.tests.find(
      (one) => one === call || pathUp(call, one.parent).some(({ parent }) => parent === one),
    );
    const chained =
      test &&
      pathUp(call, test.parent).every(({ parent }) => parent.kind === 'block' || isCallTo(parent, '||', '|', '!'));
    const fits = isCallTo(call, '==') ? other.kind === 'literal' : operandsOf(call)[0] === use;
    return chained && fits ? stringsOf(this.facts.shapeIfReached(other)) : undefined;
  }

  private isComparedWithNumber(use: Name): boolean {
    const { call, other } = consumerOf(use);
    const shape = other && this.facts.shapeIfReached(other);
    return (
      isCallWith(call, 'Compare') &&
      shape !== undefined &&
      isKind(shape, 'vector') &&
      optionOf(shape, 'vector')?.element === 'number'
    );
  }

  /** `uses` are all the uses of one body-local in the loop's tests. */
  match(uses: readonly Name[]): LoopPattern | undefined {
    const [first] = uses;
    if (!first) return undefined;
    const literals = uses.map((use) => this.literalsOf(use));
    if (uses.every((use) => this.isSubstring(use)) && literals.every((some) => some !== undefined)) {
      return { kind: 'trim', variable: first.name, literals: [...new Set(literals.flat())] };
    }
    const isLookup = (call: Expr): boolean =>
      isCallWith(call, 'finds a position') && operandsOf(call).some((operand) => this.isSubstring(operand));
    const position =
      uses.every((use) => this.comesFrom(use, isLookup)) && uses.some((use) => this.isComparedWithNumber(use));
    return position ? { kind: 'digit-pos', variable: first.name } : undefined;
  }
}
