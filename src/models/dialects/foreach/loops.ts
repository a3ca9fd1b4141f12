/** `foreach(i = xs, .combine = rbind) %do% body`. */
import {
  anyField,
  AnyOf,
  ChosenBy,
  dependenceOn,
  Holding,
  join,
  lengthOf,
  list,
  listOf,
  mapOptions,
  mixtureOf,
  NULL,
  ONE,
  resized,
  ROWS,
  type Shape,
  source,
  uniteSources,
  UNREACHABLE,
  WHOLE,
} from '../../../../lattice/index.js';
import type { CallExpr, Expr } from '../../../flowr/syntax.js';
import { isCallTo, withoutParentheses } from '../../../flowr/walk.js';
import { type Arg, type Call, type Code, type Mask } from '../../call.js';
import type { Model } from '../../model.js';
import { Fold } from '../../operations/each-item.js';
import { itemAt, sizesOf, telling } from '../../operations/members.js';
import { type Traced } from '../../operations/traced.js';
import { mentionsCall } from '../formula/formula.js';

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

function combine(call: Call, options: readonly Arg[], answers: Traced, item: Shape, mayBeEmpty: boolean): Traced {
  const option = (name: string): Shape | undefined => options.find((arg) => arg.name === name)?.shape;
  const [combiner, initial] = [option('.combine'), option('.init')];
  if (option('.final') || option('.errorhandling'))
    return { shape: call.unknown(), from: mixtureOf(source(answers.from, WHOLE)) };
  if (!combiner) return answers;
  const fold = new Fold(
    call,
    answers,
    options.find(({ name }) => name === '.init'),
    false,
  );
  const start = initial ?? item;
  const folded = call.repeatedly((soFar) =>
    fold.step(join(start, soFar), item, undefined, (state, next) => call.invoke(combiner, [state, next])),
  );
  // A single result is returned as it is; a loop is taken to have more than one turn only where that is known.
  const shape = join(mayBeEmpty ? join(start, initial ? UNREACHABLE : NULL) : UNREACHABLE, folded);
  return { shape, from: fold.dependence };
}

function run(call: Call, nest: readonly CallExpr[], body: Code, bound: Pick<Mask, 'variables' | 'inputs'>): Traced {
  const [header, ...inner] = nest;
  if (!header) {
    const shape = call.evaluate(body, { ...bound, inCaller: call.name === '%do%' });
    return { shape, from: dependenceOn(new AnyOf([body])) };
  }
  const args = call.aside(() => call.argumentsOf(header, call.scope));
  const isOption = ({ name }: Arg): boolean => name?.startsWith('.') === true;
  const sequences = args
    .filter((arg) => !isOption(arg))
    .map((arg) => {
      const { name = '', code, shape } = arg;
      return { name, shape: code ? call.evaluate(code, bound) : shape, from: dependenceOn(new AnyOf([code ?? arg])) };
    });
  const anyAnswer = new AnyOf();
  const turn = (): Shape => {
    const { shape, from } = run(call, inner, body, {
      variables: {
        ...bound.variables,
        ...Object.fromEntries(sequences.map(({ name, shape }) => [name, elementOf(call, shape)])),
      },
      inputs: {
        ...bound.inputs,
        ...Object.fromEntries(sequences.map((sequence) => [sequence.name, itemAt(sequence)])),
      },
    });
    anyAnswer.options.push(from);
    return shape;
  };
  const item = call.repeatedly(turn);
  const options = args.filter(isOption).map((arg) => source(arg, arg.name === '.init' ? ROWS : WHOLE));
  const from = dependenceOn(new ChosenBy(new Holding([], [anyAnswer]), uniteSources([sizesOf(sequences), ...options])));
  if (item.kind === 'unreachable') return { shape: list([]), from };
  return combine(
    call,
    args,
    { shape: listOf(item), from },
    item,
    sequences.some(({ shape }) => lengthOf(shape)[0] < 2),
  );
}

export const foreachLoop = (effects?: Model['effects']): Model => ({
  signature: 'obj:lazy, ex:masked',
  result(call): Shape {
    const [nest, body] = [headers(call.arg('obj')?.code?.expr), call.arg('ex')?.code];
    if (!body || nest.length === 0) return call.unknown();
    const { shape, from } = run(call, nest, body, {});
    // The condition of a `when` is not evaluated, and counts only by the names in it.
    return telling(call, shape, () => (mentionsCall(call.arg('obj')?.code?.expr, 'when') ? undefined : from));
  },
  effects,
});
