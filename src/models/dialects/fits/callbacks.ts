/** Functions of the script that an estimator or a plot may call: its arguments, and those named in a formula or `aes()`. */
import { type Dependence, INDEPENDENT, listOf, optionOf, type Shape } from '../../../../lattice/index.js';
import { walk } from '../../../flowr/walk.js';
import type { Arg, Call, Code } from '../../call.js';
import { type Model, type PackagePart, resultOf } from '../../model.js';
import { type Formal, OTHER_FORMALS, parseSignature } from '../../signature.js';

/** Calls the function any number of times, with arguments that are not known. */
export function callUnseen(call: Call, callback: Shape, from?: Dependence): void {
  call.repeatedly(() =>
    call.delegate('base::do.call', [
      { shape: callback, from },
      { shape: listOf(), from },
    ]),
  );
}

function variablesNamedIn(call: Call, code: Code | undefined): Shape[] {
  const names = new Set<string>();
  walk(code?.expr ?? [], (node) => {
    if (node.kind === 'name' && !node.namespace) names.add(node.name);
  });
  return [...names].flatMap((name) => call.lookup(name, code?.scope) ?? []);
}

function reachableFrom(call: Call, arg: Arg, { evaluation, roles }: Formal): Shape[] {
  // The row itself says how it calls such an argument.
  if (roles.includes('callee')) return [];
  if (evaluation === 'quoted') return variablesNamedIn(call, arg.code);
  if (evaluation !== 'forced' && arg.code) return arg.code.expr.kind === 'name' ? variablesNamedIn(call, arg.code) : [];
  return arg.shape.kind === 'formula' ? call.aside(() => variablesNamedIn(call, call.codeOf(arg.shape))) : [arg.shape];
}

function callingBack(model: Model): Model {
  const { result } = model;
  let formals: readonly Formal[] | undefined;
  return {
    ...model,
    wholeUnions: model.wholeUnions ?? typeof result !== 'function',
    result(call) {
      formals ??= parseSignature(model.signature).formals;
      const named = new Map(formals.map((formal) => [call.arg(formal.name), formal]));
      const [dots, others] = ['...', OTHER_FORMALS].map((name) => formals?.find((formal) => formal.name === name));
      for (const arg of call.args) {
        const formal = named.get(arg) ?? (call.dots.includes(arg) ? (dots ?? others) : others);
        for (const shape of formal && !arg.empty ? reachableFrom(call, arg, formal) : []) {
          const callback = optionOf(shape, 'function');
          // What a formula hands to its functions counts with its terms.
          const from = formal?.evaluation === 'forced' && arg.shape.kind === 'formula' ? INDEPENDENT : undefined;
          if (callback?.targets?.some(({ label }) => label?.id !== undefined)) callUnseen(call, callback, from);
        }
      }
      return resultOf(result, call);
    },
  };
}

/** As `definePackage`, with every row allowing for such calls. */
export function defineStatistics<Part extends PackagePart>(part: Part): Part {
  const rows = Object.entries(part.rows ?? {}).map(([names, model]) => [names, callingBack(model)] as const);
  return { ...part, rows: Object.fromEntries(rows) };
}
