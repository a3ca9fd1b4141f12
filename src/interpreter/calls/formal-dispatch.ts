/** S4 dispatch, to the methods that the source has set. */
import { type Shape, unknown } from '../../../lattice/index.js';
import type { LibraryFunction } from '../../models/model.js';
import { matchArguments } from '../../models/signature.js';
import { groupsOf } from '../../models/traits.js';
import { callValue } from '../semantics/calling.js';
import { Declarations } from '../semantics/declarations.js';
import { extendsClass, isOfClass } from '../semantics/formal-classes.js';
import { callUnknownValue } from '../semantics/unknown-calls.js';
import { either, selecting, silently } from '../solver/paths.js';
import { type Context, sessionOf } from '../state/context.js';
import { type Argument, Closure, type Site } from '../state/scope.js';

type Signature = ReadonlyMap<string, string>;

export interface FormalMethod {
  /** The formals by which arguments are matched to the signature. */
  readonly formals: readonly string[];
  readonly signature: Signature;
  readonly closure: Closure;
}

export interface FormalGeneric {
  /** Absent for a library function, whose methods tell them. */
  readonly formals?: readonly string[];
  /** The formals that a signature stands for, in its order. */
  readonly dispatched?: readonly string[];
  /** The function of the source that applies where no method does. */
  readonly fallback?: Shape;
  readonly methods: readonly FormalMethod[];
}

export const GENERICS = new Declarations<FormalGeneric>('generic');

export interface FormalCall {
  readonly generic: string;
  readonly args: readonly Argument[];
  readonly site: Site;
  /** What happens where no method of the source applies. */
  readonly otherwise?: (args: readonly Argument[]) => Shape;
  /** For `callNextMethod`: the signature of the method that is running. */
  readonly after?: Signature;
}

function applies(cx: Context, { formals, signature }: FormalMethod, args: readonly Argument[]): boolean | undefined {
  if (args.some(({ spread }) => spread)) return undefined;
  const { named } = matchArguments(formals, args);
  const answers = [...signature].map(([formal, name]) => {
    const arg = named.get(formal);
    if (name !== 'ANY' && (formal === '...' || arg?.mayBeMissing)) return undefined;
    return name === 'ANY' || isOfClass(cx, arg && !arg.empty ? arg.shape : undefined, name);
  });
  return !answers.includes(false) && (answers.includes(undefined) ? undefined : true);
}

const refines = (cx: Context, signature: Signature, other: Signature): boolean =>
  [...other].every(([formal, name]) => extendsClass(cx, signature.get(formal) ?? 'ANY', name));

function callMethod(cx: Context, { closure, signature }: FormalMethod, { generic, args, site }: FormalCall): Shape {
  // `setMethod` gives the method the generic's formals.
  return selecting(
    cx,
    () => cx.apply(closure, args, site, { generic, remaining: [], signature }),
    (found) => found.filter(({ node }) => node !== site.node),
  );
}

/** Runs each method that may be the nearest. `names` are the generic and its groups, whose methods come second. */
export function dispatchFormally(cx: Context, call: FormalCall, names: readonly string[] = [call.generic]): Shape {
  const { args, site, after, generic } = call;
  const tables = names.filter((name) => GENERICS.has(cx, name)).map((name) => GENERICS.get(cx, name));
  const lost = (): Shape =>
    callUnknownValue(cx, unknown(`the S4 method of \`${generic}\` is not known`), args, { ...site, direct: false });
  if (tables.includes(undefined)) return lost();
  const methods = tables
    .flatMap((table) => table?.methods ?? [])
    .filter(({ signature }) => !after || !refines(cx, signature, after));
  const answers = methods.map((method) => applies(cx, method, args));
  const sure = methods.filter((_, i) => answers[i]);
  const hides = (nearer: FormalMethod, method: FormalMethod): boolean =>
    refines(cx, nearer.signature, method.signature) &&
    (!refines(cx, method.signature, nearer.signature) || methods.indexOf(nearer) < methods.indexOf(method));
  const runs = methods
    .filter((method, i) => answers[i] !== false && !sure.some((nearer) => hides(nearer, method)))
    .map((method) => (given: readonly Argument[]) => callMethod(cx, method, { ...call, args: given }));
  const fallback = tables[0]?.fallback;
  const otherwise = fallback ? (given: readonly Argument[]) => callValue(cx, fallback, given, site) : call.otherwise;
  if (sure.length === 0 && otherwise) runs.push(otherwise);
  // A script that could not be read may have set a nearer method.
  if (runs.length === 0 || (sessionOf(cx).parts.ranUnseenScript && !call.otherwise)) runs.push(lost);
  if (runs.length === 1) return either(cx, runs, (run) => run(args));
  return silently(cx, () => either(cx, runs, (run) => run(args.map((arg) => (arg.value ? arg : arg.again())))));
}

/** The library function and its groups, as far as the source has set methods for them. */
export function formalGenericsOf(cx: Context, row: LibraryFunction): string[] {
  const { formalGenerics } = cx.seen;
  if (formalGenerics.size === 0) return [];
  return [row.name, ...groupsOf(row.name)].filter((name) => formalGenerics.has(name));
}
