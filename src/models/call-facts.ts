/** What the source of a library function shows of its arguments, as scripts/generate-call-facts.R recorded it. */
import { cached } from '../../lattice/index.js';
import { callsOf, entryOf, factsOf, recordedFormals } from './facts.js';
import type { LibraryFunction } from './model.js';

export interface CallFacts {
  readonly formals: readonly string[];
  /** `@generic`: the other facts are those of its methods. */
  readonly isGeneric: boolean;
  /** `@closed`: it refuses whatever its `...` is given. */
  readonly refusesDots: boolean;
  /** `!x`: every call evaluates it, and it has no default. */
  readonly required: readonly string[];
  /** `+x`, and the required ones: every call evaluates it. */
  readonly forced: readonly string[];
  /** `'x`: the function may take its code instead of its value. */
  readonly quoted: readonly string[];
  /** `x=a|b`: every call holds it against these with `match.arg`. */
  readonly choices: ReadonlyMap<string, readonly string[]>;
}

export const formalNames = (signature: string): string[] =>
  signature.split(',').flatMap((formal) => (formal ? formal.replace(/:.*/, '') : []));

function parse(text: string, signature: string): CallFacts {
  const words = text.split(',');
  const marked = (...marks: string[]): string[] =>
    words.flatMap((word) => (marks.includes(word.charAt(0)) ? word.slice(1) : []));
  const choices = words.map((word) => word.split('=')).filter((parts) => parts.length === 2);
  return {
    formals: formalNames(signature),
    isGeneric: words.includes('@generic'),
    refusesDots: words.includes('@closed'),
    required: marked('!'),
    forced: marked('!', '+'),
    quoted: marked("'"),
    choices: new Map(choices.map(([formal = '', list = '']) => [formal, list.split('|')])),
  };
}

export const homeOf = ({ package: exporter, name }: LibraryFunction): string =>
  entryOf(factsOf(exporter)?.homes, name) ?? exporter;

/** `undefined` for a primitive, and where the source was not read. */
export const callFactsOf = cached((row: LibraryFunction): CallFacts | undefined => {
  const home = homeOf(row);
  const text = entryOf(callsOf(home), row.name);
  const signature = entryOf(factsOf(home)?.generics, row.name) ?? recordedFormals(home, row.name);
  return text === undefined || signature === undefined ? undefined : parse(text, signature);
});

/** The generic's methods in these packages and in its own, by class. */
export function methodFactsOf(row: LibraryFunction, packages: Iterable<string>): Map<string, CallFacts> {
  const methods = new Map<string, CallFacts>();
  for (const name of new Set([homeOf(row), ...packages])) {
    for (const [className, signature] of Object.entries(entryOf(factsOf(name)?.methods, row.name) ?? {})) {
      if (!methods.has(className))
        methods.set(className, parse(entryOf(callsOf(name), `${row.name}.${className}`) ?? '', signature));
    }
  }
  return methods;
}
