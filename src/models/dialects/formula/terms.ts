/** Which part each term of a formula plays, by the grammar of its estimator. */
import type { Expr } from '../../../flowr/syntax.js';
import { argumentValues, calleeName, isCallTo, withoutParentheses } from '../../../flowr/walk.js';
import type { FitPart } from '../../step.js';
import { type Sides, sidesOf } from './formula.js';

export interface Grammar {
  /** The part of what follows the nth of so many `|`. Without it, `|` is R's "or". */
  readonly afterBar?: (position: number, bars: number) => FitPart;
  /** The part of its left side; by default the outcome. */
  readonly response?: FitPart;
  /** `(x | g)` is a random effect. */
  readonly grouping?: boolean;
  /** Calls that mark their arguments as playing another part: `cluster(id)`. */
  readonly specials?: Readonly<Record<string, FitPart>>;
  /** Calls that list terms: `c(y1, y2)`, `sw(a, b)`. */
  readonly lists?: readonly string[];
  /** The package's own calls whose first argument is surely a variable. */
  readonly wrappers?: readonly string[];
}

export interface Term {
  readonly part: FitPart;
  readonly expr: Expr;
  /** `- x` takes it out of the model, but its gaps still drop rows. */
  readonly removed?: boolean;
}

/** The pieces of `a | b | c`. */
function betweenBars(node: Expr): Expr[] {
  const pieces: Expr[] = [];
  let rest: Expr | undefined = node;
  for (; isCallTo(rest, '|', '||'); rest = rest.args[0]?.value) pieces.push(...argumentValues(rest).slice(1));
  return [...pieces, ...(rest ? [rest] : [])].reverse();
}

const as = (part: FitPart, exprs: readonly (Expr | undefined)[], removed?: boolean): Term[] =>
  exprs.flatMap((expr) => (expr ? { part, expr, removed } : []));

/** The terms that one stands for; `undefined` if it is not made of others. */
function opened({ part, expr, removed }: Term, grammar: Grammar): Term[] | undefined {
  const inner = withoutParentheses(expr);
  const [name = '', operands] = [calleeName(inner), argumentValues(inner)];
  if (inner.kind === 'literal') return [];
  if (name === '+' || grammar.lists?.includes(name)) return as(part, operands, removed);
  if (name === '-' && part !== 'outcome' && part !== 'weights')
    return [...as(part, operands.slice(0, -1), removed), ...as(part, operands.slice(-1), true)];
  const instrumented = grammar.afterBar && sidesOf(inner);
  if (instrumented) return [...as('covariates', [instrumented.response]), ...as('instruments', [instrumented.terms])];
  if (name === '|' || name === '||') {
    if (part === 'outcome') return grammar.grouping || grammar.afterBar ? as(part, operands) : undefined;
    if (grammar.grouping) return [...as('covariates', operands.slice(0, 1)), ...as('groups', operands.slice(1))];
    return grammar.afterBar && inner === expr ? as(part, operands) : undefined;
  }
  // A structure of covariance: `ar1(time + 0 | g)`.
  if (grammar.grouping && name !== 'I' && isCallTo(operands[0], '|')) return as(part, operands.slice(0, 1));
  const specials = grammar.specials ?? {};
  const special = name === 'offset' ? 'offset' : Object.hasOwn(specials, name) ? specials[name] : undefined;
  if (!special || inner.kind !== 'call') return undefined;
  return inner.args.flatMap(({ name: option, value }) => (option ? [] : as(special, [value])));
}

/** Sums nest thousands deep, so this does not recurse. */
export function flattened(terms: readonly Term[], grammar: Grammar): Term[] {
  const found: Term[] = [];
  const pending = terms.toReversed();
  for (let term = pending.pop(); term; term = pending.pop()) {
    const isArithmetic = (term.part === 'outcome' || term.part === 'offset') && isCallTo(term.expr, '+');
    const inner = isArithmetic ? undefined : opened(term, grammar);
    if (inner) pending.push(...inner.reverse());
    else found.push(term);
  }
  return found;
}

export function termsOf(formula: Sides, grammar: Grammar = {}): Term[] {
  const { afterBar } = grammar;
  // R reads `y ~ x | d ~ z` as `(y ~ x | d) ~ z`.
  const staged = afterBar && formula.response && sidesOf(formula.response);
  const { response, terms } = staged ?? formula;
  const pieces = afterBar ? betweenBars(terms) : [terms];
  const isCovariate = (at: number): boolean => at === 0 || (staged !== undefined && at === pieces.length - 1);
  const right = pieces.flatMap((piece, at) =>
    as(afterBar && !isCovariate(at) ? afterBar(at, pieces.length - 1) : 'covariates', [piece]),
  );
  return flattened(
    [...as(grammar.response ?? 'outcome', [response]), ...right, ...as('instruments', [staged && formula.terms])],
    grammar,
  );
}
