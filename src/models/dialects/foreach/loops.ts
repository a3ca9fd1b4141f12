/** `foreach(i = xs, .combine = rbind) %do% body`. */
import {
  anyField,
  join,
  lengthOf,
  list,
  listOf,
  mapOptions,
  NULL,
  ONE,
  resized,
  type Shape,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import type { CallExpr, Expr } from '../../../flowr/syntax.js';
import { isCallTo, withoutParentheses } from '../../../flowr/walk.js';
import type { Arg, Call, Code } from '../../call.js';
import type { Model } from '../../model.js';

function elementOf(call: Call, sequence: Shape): Shape {
  return mapOptions(sequence, (option) => {
    if (option.kind === 'vector')
      return option.element === 'factor' || option.element === 'date'
        ? resized({ ...option, element: 'any', classes: undefined, levels: undefined }, ONE)
        : { ...resized(option, ONE), classes: undefined };
    return option.kind === 'list'
      ? anyField(option.fields)
      : option.kind === 'null'
        ? UNREACHABLE
        : call.unknown('an element that `foreach` takes from an iterator');
  });
}

/** The `foreach` calls of a nest joined by `%:%`, the outermost first. */
function headers(expr: Expr | undefined): CallExpr[] {
  const node = expr && withoutParentheses(expr);
  if (isCallTo(node, '%:%')) return node.args.flatMap(({ value }) => headers(value));
  return isCallTo(node, 'foreach') ? [node] : [];
}

function combine(call: Call, options: readonly Arg[], item: Shape, mayBeEmpty: boolean): Shape {
  const option = (name: string): Shape | undefined => options.find((arg) => arg.name === name)?.shape;
  const [combiner, initial] = [option('.combine'), option('.init')];
  if (option('.final') || option('.errorhandling')) return call.unknown();
  if (!combiner) return listOf(item);
  const start = initial ?? item;
  const folded = call.repeatedly((soFar) => call.invoke(combiner, [{ shape: join(start, soFar) }, { shape: item }]));
  // A single result is returned as it is; a loop is taken to have more than one turn only where that is known.
  return join(mayBeEmpty ? join(start, initial ? UNREACHABLE : NULL) : UNREACHABLE, folded);
}

function run(call: Call, nest: readonly CallExpr[], body: Code, variables: Readonly<Record<string, Shape>>): Shape {
  const [header, ...inner] = nest;
  if (!header) return call.evaluate(body, { variables, inCaller: call.name === '%do%' });
  const args = call.argumentsOf(header, call.scope);
  const iterated = args.filter(({ name }) => !name?.startsWith('.'));
  const sequences = iterated.map(
    ({ name = '', code, shape }) => [name, code ? call.evaluate(code, { variables }) : shape] as const,
  );
  const turn = (): Shape =>
    run(call, inner, body, {
      ...variables,
      ...Object.fromEntries(sequences.map(([name, sequence]) => [name, elementOf(call, sequence)])),
    });
  const item = call.repeatedly(turn);
  if (item.kind === 'unreachable') return list([]);
  return combine(
    call,
    args,
    item,
    sequences.some(([, sequence]) => lengthOf(sequence)[0] < 2),
  );
}

export const foreachLoop = (effects?: Model['effects']): Model => ({
  signature: 'obj:lazy, ex:masked',
  result(call): Shape {
    const [nest, body] = [headers(call.arg('obj')?.code?.expr), call.arg('ex')?.code];
    return body && nest.length > 0 ? run(call, nest, body, {}) : call.unknown();
  },
  effects,
});
