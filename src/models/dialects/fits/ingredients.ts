/** Decodes an estimator's arguments into the ingredients of its model. */
import {
  allDiffer,
  holdsPrivate,
  mayBeKind,
  mixtureOf,
  type Names,
  NULL,
  optionOf,
  type Shape,
  source,
  stringOf,
  stringsOf,
  Unseen,
  WHOLE,
  withAnyColumnFrom,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { calleeName, isCallTo, rootOfTarget, walk } from '../../../flowr/walk.js';
import { oneLine } from '../../../project/printable.js';
import { shownCode } from '../../../project/privacy/shown-code.js';
import type { Arg, Call, Code } from '../../call.js';
import { ANY_COLUMNS, type Ingredient } from '../../operations/fit.js';
import { FIT_PARTS, type FitPart } from '../../step.js';
import { argument, computed, given, independent, type Traced } from '../../operations/traced.js';
import { bindsNames, holderOf } from '../../shared/holders.js';
import { words } from '../../shared/text.js';
import { columnsNamedIn, formulaOf, maskOf, type ModelFormula, readTerm } from '../formula/formula.js';
import { flattened, type Grammar, type Term, termsOf } from '../formula/terms.js';

/** Where a function has the parts of its model. */
export interface Layout extends Grammar {
  /** The formal that holds the formula; by default the first. */
  readonly formula?: string;
  /** Without it, the model is what the other arguments say. Otherwise any column may then be read. */
  readonly formulaIsOptional?: boolean;
  /** The call goes to a method that evaluates none of the masked arguments. */
  readonly ignoresMasked?: (call: Call) => boolean;
  /** The formals that hold each part, besides those of the part's own name. A masked one is code among the data. */
  readonly parts?: Partial<Record<FitPart, string>>;
  /** The formula may hold names that are no variables: parameters, or keywords of the package. */
  readonly freeNames?: boolean;
  /** By default, the argument `data`. */
  readonly data?: (call: Call) => Traced | undefined;
  /** The formula as the package rewrites it before it reads it. */
  readonly expand?: (call: Call, formula: ModelFormula) => ModelFormula | undefined;
  /** The formals whose formulas `further` reads itself. */
  readonly ownArguments?: string;
  /** What it reads besides. */
  readonly further?: (call: Call, decoded: Decoded) => readonly Ingredient[];
}

export interface Decoded {
  readonly data: Traced | undefined;
  readonly formula?: ModelFormula;
  readonly ingredients: readonly Ingredient[];
}

/** For the parts of a formula that each have covariates of their own: `y ~ x | z`. */
export const IN_PARTS: Layout = { afterBar: () => 'covariates' };

export const labelOf = (expr: Expr): string => oneLine(shownCode(expr));

const UNKNOWN_VARIABLES = source(new Unseen('it is not known which variables the formula names'), WHOLE);

function columnLookedUp(call: Call, { expr, scope }: Code): string | undefined {
  const key = isCallTo(expr, 'get') ? expr.args[0] : isCallTo(expr, '[[', '[') ? expr.args.at(-1) : undefined;
  const shape = call.traces && key?.value?.kind === 'name' ? call.peek(key.value.name, scope) : undefined;
  return shape && !holdsPrivate(shape) ? stringOf(shape) : undefined;
}

/** Runs what evaluates the code. */
function ingredientOf(call: Call, code: Code, data: Traced | undefined, evaluate: () => Shape): Ingredient {
  const value = computed(call, data ?? independent(call.unknown()), [], evaluate);
  const isOfVariable = (node: Expr): boolean => {
    const holder = bindsNames(code.expr) ? undefined : holderOf(node);
    return holder !== undefined && call.peek(holder.name, code.scope) !== undefined;
  };
  const [labels, reads] = [[labelOf(code.expr)], columnsNamedIn(call, code, isOfVariable)];
  if (reads || data || !call.traces) return { labels, column: columnLookedUp(call, code), reads, value };
  return { labels, reads, value: { ...value, from: withAnyColumnFrom(value.from, UNKNOWN_VARIABLES) } };
}

export function fromTerms(
  call: Call,
  { scope, whole }: ModelFormula,
  terms: readonly Term[],
  data: Traced | undefined,
  layout: Layout,
): Ingredient[] {
  const read = (expr: Expr, rules: Layout): Ingredient =>
    ingredientOf(call, { expr, scope }, data, () => {
      readTerm(call, { expr, scope }, data?.shape, rules);
      return NULL;
    });
  const ingredients = terms.map(({ part, expr, removed }) => ({
    ...read(expr, layout),
    part,
    ...(removed && { labels: [] }),
  }));
  // The options of a special, as in `strata(g, sep = s)`, are no terms.
  const options: Ingredient[] = [];
  walk(whole, (node) => {
    if (node.kind !== 'call' || !Object.hasOwn(layout.specials ?? {}, calleeName(node) ?? '')) return;
    for (const { name, value } of node.args) if (name && value) options.push(read(value, { freeNames: true }));
  });
  return [...ingredients, ...options];
}

const unlabelled = (ingredients: readonly Ingredient[]): Ingredient[] =>
  ingredients.map((one) => ({ ...one, labels: [] }));

/** A step shows these as they are written: `~id`. */
const SHOWN_WHOLE: readonly (FitPart | undefined)[] = ['weights', 'cluster', 'offset', 'subset'];

function fromFormula(
  call: Call,
  shape: Shape,
  part: FitPart | undefined,
  data?: Traced,
  layout: Layout = {},
): Ingredient[] {
  const written = formulaOf(call, shape);
  const formula = written && layout.expand ? layout.expand(call, written) : written;
  if (!formula) return [{ ...ANY_COLUMNS, part }];
  const rules = { ...layout, afterBar: undefined, freeNames: layout.freeNames === true || !part };
  const terms =
    part && part !== 'outcome' ? flattened([{ part, expr: formula.terms }], rules) : termsOf(formula, rules);
  const ingredients = fromTerms(call, formula, terms, data, rules);
  if (!part || holdsPrivate(shape)) return unlabelled(ingredients);
  if (!SHOWN_WHOLE.includes(part) || formula.response) return ingredients;
  return [...unlabelled(ingredients), { part, labels: [labelOf(formula.whole)], reads: [] }];
}

/** `d$state` holds a value for each row of `d`, where other strings may name columns. */
function isColumnOf({ code }: Arg, data: Traced | undefined): boolean {
  const [root, table] = [code && isCallTo(code.expr, '$', '[[') && rootOfTarget(code.expr), data?.arg?.code?.expr];
  return root !== false && root?.kind === 'name' && table?.kind === 'name' && root.name === table.name;
}

const namesColumns = (names: Names): boolean =>
  allDiffer(names) && names.every((name) => /^[A-Za-z][\w.]*$/.test(name));

/** An argument that is a formula, the names of columns, or the values themselves. */
export function fromValue(call: Call, arg: Arg, part: FitPart, data?: Traced, layout: Layout = {}): Ingredient[] {
  const { shape, code } = arg;
  if (shape.kind === 'null') return [];
  const names = stringsOf(shape);
  if (shape.kind === 'formula' || names?.[0]?.includes('~')) return fromFormula(call, shape, part, data, layout);
  const value = given(call, arg, shape);
  if (names && data && namesColumns(names))
    return [{ part, labels: names, reads: names, needs: layout.freeNames ? undefined : names, value }];
  const element = optionOf(shape, 'vector')?.element;
  const mayName = element === 'string' || element === 'any' || mayBeKind(shape, 'formula') || mayBeKind(shape, 'list');
  const reads = mayName && !isColumnOf(arg, data) ? undefined : [];
  return [{ part, labels: names?.length === 1 ? names : code ? [labelOf(code.expr)] : [], reads, value }];
}

function fromMasked(call: Call, code: Code, part: FitPart | undefined, data?: Traced, layout?: Layout): Ingredient[] {
  const own = ingredientOf(call, code, data, () => call.evaluate(code, maskOf(data?.shape)));
  const shape = own.value?.shape;
  if (shape?.kind === 'formula') return [{ ...own, labels: [] }, ...fromFormula(call, shape, part, data, layout)];
  return shape?.kind === 'null' ? [] : [{ ...own, part }];
}

export const formulaFormalOf = (signature: string, { formula }: Layout): string =>
  formula ?? signature.split(/[:,]/, 1).join();

const formalsWith = (signature: string, word: RegExp): string[] =>
  signature.split(',').flatMap((formal) => (word.test(formal) ? formal.trim().split(':', 1) : []));

/** The argument of a formal, or of that name among the dots. */
export const argumentNamed = (call: Call, name: string): Arg | undefined =>
  call.arg(name) ?? call.dots.find((arg) => arg.name === name && !arg.empty);

const USUAL_PARTS: readonly FitPart[] = ['weights', 'subset', 'offset', 'cluster'];

/** What all arguments but those `taken` add to the model. */
export function fromArguments(
  call: Call,
  signature: string,
  layout: Layout,
  data: Traced | undefined,
  taken: readonly (Arg | undefined)[],
): Ingredient[] {
  const argumentsOf = (formals: readonly string[]): (Arg | undefined)[] =>
    formals.flatMap((formal) => (formal === '...' ? call.dots : argumentNamed(call, formal)));
  const parts = new Map([
    ...USUAL_PARTS.map((part) => [argumentNamed(call, part), part] as const),
    ...FIT_PARTS.flatMap((part) => argumentsOf(words(layout.parts?.[part] ?? '')).map((arg) => [arg, part] as const)),
  ]);
  const masked = argumentsOf(formalsWith(signature, /:.*masked/));
  const deferred = argumentsOf(formalsWith(signature, /:.*(quoted|lazy)/));
  return call.args.flatMap((arg): Ingredient[] => {
    if (arg.empty || taken.includes(arg)) return [];
    const [part, { code }] = [parts.get(arg), arg];
    if (code && masked.includes(arg) && !layout.ignoresMasked?.(call))
      return fromMasked(call, code, part, data, layout);
    if (code && (deferred.includes(arg) || masked.includes(arg)))
      return [{ part, labels: [labelOf(code.expr)], reads: columnsNamedIn(call, code) }];
    if (part) return fromValue(call, arg, part, data, layout);
    return arg.shape.kind === 'formula' ? fromFormula(call, arg.shape, undefined, data, layout) : [];
  });
}

export function dataArgument(call: Call, formal = 'data'): Traced | undefined {
  const arg = argumentNamed(call, formal);
  return arg && arg.shape.kind !== 'null' ? given(call, arg, arg.shape) : undefined;
}

/** For a generic whose method for formulas takes the data second. */
export function dataOrSecond(call: Call): Traced | undefined {
  const [first, second] = call.args.filter(({ name }) => !name || name === 'formula');
  const isData = first?.shape.kind === 'formula' && second && !second.empty && second.shape.kind !== 'null';
  return dataArgument(call) ?? (isData ? given(call, second, second.shape) : undefined);
}

export const wholeArgument = (call: Call, formal: string): Ingredient => ({
  labels: [],
  reads: [],
  value: argument(call, formal),
});

export function decode(call: Call, signature: string, layout: Layout): Decoded {
  const data = (layout.data ?? dataArgument)(call);
  const formal = formulaFormalOf(signature, layout);
  const arg = formalsWith(signature, /:.*(masked|quoted)/).includes(formal) ? undefined : call.arg(formal);
  const written = arg && formulaOf(call, arg.shape);
  const expanded = written && layout.expand ? layout.expand(call, written) : written;
  const formula = expanded ?? written;
  const rules = expanded ? layout : { ...layout, freeNames: true };
  const terms = formula ? fromTerms(call, formula, termsOf(formula, rules), data, rules) : [];
  const own = words(layout.ownArguments ?? '').map((name) => call.arg(name));
  const others = fromArguments(call, signature, layout, data, [formula && arg, data?.arg, ...own]);
  const isOmitted = layout.formulaIsOptional && (arg?.shape.kind ?? 'null') === 'null';
  const isLost = !data && !written && arg?.shape.kind === 'formula';
  const lost = isLost ? { shape: NULL, from: mixtureOf(UNKNOWN_VARIABLES) } : undefined;
  const unseen = expanded || isOmitted ? [] : [{ ...ANY_COLUMNS, value: lost }];
  const ingredients = [...(arg && holdsPrivate(arg.shape) ? unlabelled(terms) : terms), ...others, ...unseen];
  const further = layout.further?.(call, { data, formula, ingredients }) ?? [];
  return { data, formula, ingredients: [...ingredients, ...further] };
}
