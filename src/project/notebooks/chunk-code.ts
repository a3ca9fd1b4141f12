/** What the text of a chunk tells before anything is interpreted. */
import type { CallExpr } from '../../flowr/syntax.js';
import { isCallTo, nameOrString, walk } from '../../flowr/walk.js';
import type { ParseCode } from './notebook.js';

function setsChunkOptions({ callee }: CallExpr): boolean {
  return isCallTo(callee, '$') && callee.args.map(({ value }) => nameOrString(value)).join('$') === 'opts_chunk$set';
}

/** Whether chunks may run by default after this one, which can say `opts_chunk$set(eval = FALSE)`. */
export function defaultAfter(chunk: string, before: boolean, parse: ParseCode): boolean {
  let evaluates = before;
  walk(chunk.includes('opts_chunk') ? parse(chunk) : [], (node) => {
    if (node.kind !== 'call' || !setsChunkOptions(node)) return;
    const first = node.args[0]?.value;
    const options = node.args.length === 1 && isCallTo(first, 'list') ? first.args : node.args;
    const value = options.find(({ name }) => name === 'eval')?.value;
    if (!value) return;
    const isOff = value.kind === 'name' ? value.name === 'F' : value.kind === 'literal' && value.value === false;
    // A call inside a branch or a function may not happen.
    if (!isOff || !node.parent) evaluates = !isOff;
  });
  return evaluates;
}

const BINDINGS: Readonly<Record<string, RegExp>> = {
  python: /^[ \t]*r(?:\.(\w+)|\[["']([\w.]+)["']\])\s*=(?!=)/gm,
  cpp11: /\[\[cpp11::register\]\][^(]{1,200}?(\w+)\s*\(/g,
  rcpp: /\[\[Rcpp::export\]\][^(]{1,200}?(\w+)\s*\(/g,
};

/** The R variables that code in another language assigns. */
export function namesBoundBy(language: string, text: string): string[] {
  const pattern = Object.hasOwn(BINDINGS, language) ? BINDINGS[language] : undefined;
  return pattern ? [...text.matchAll(pattern)].flatMap(([, name, other]) => name ?? other ?? []) : [];
}

/** The engines of knitr that run a program, as against those for text, styles, diagrams and queries. */
export const isProgram = (language: string): boolean =>
  /^(?:python|julia|stata|sas(?:html|log)?|octave|matlab|(?:ba|z)?sh|rscript|exec|perl|ruby|node|g?awk|sed|scala|go|groovy|haskell)$/.test(
    language,
  );
