/** A row called with an unknown number of arguments: `do.call(rbind, parts)`, or the `...` of a function that nothing calls. */
import {
  ANY_COUNT,
  anyField,
  datasetWith,
  forgetNames,
  listOf,
  mapOptions,
  resized,
  type Shape,
  UNREACHABLE,
  widen,
} from '../../../lattice/index.js';
import { either, silently } from '../solver/paths.js';
import type { Context } from '../state/context.js';
import { type Argument, valueArgument } from '../state/scope.js';
import type { ModelCall } from './model-call.js';

/** Keeps the family and type of a result whose size and names depend on arguments that were made up. */
function blurred(result: Shape, keepColumns: boolean): Shape {
  return mapOptions(result, (option) => {
    if (option.kind === 'vector') return resized(option);
    if (option.kind === 'list')
      return listOf(anyField(option.fields).kind === 'unreachable' ? undefined : anyField(option.fields));
    if (option.kind === 'matrix' && keepColumns)
      return { ...option, dims: option.dims?.with(0, ANY_COUNT), rowNames: undefined };
    if (option.kind === 'matrix')
      return { ...option, dims: option.dims?.map(() => ANY_COUNT), rowNames: undefined, columnNames: undefined };
    if (option.kind !== 'dataset') return option;
    return datasetWith(keepColumns ? option.fields : forgetNames(option.fields), { ...option, rows: ANY_COUNT });
  });
}

export function runWithSpread(cx: Context, call: ModelCall, run: (call: ModelCall) => Shape): Shape {
  const { model, signature } = call.row;
  if (model.intrinsic !== undefined || typeof model.result !== 'function') return run(call);
  const copies = (count: number): Argument[] =>
    call.args.flatMap((arg) =>
      arg.spread ? Array.from({ length: count }, () => valueArgument(arg.shape, undefined, undefined, arg.trace)) : arg,
    );
  const none = call.withArguments(copies(0));
  const spread = call.args.find((arg) => arg.spread) as Argument;
  const variants = spread.atLeastOne ? [] : [none];
  if (signature.names.includes('...')) variants.push(...[1, 2, 3].map((count) => call.withArguments(copies(count))));
  // Arguments of unknown shape may also be options; several of one known shape are taken for data.
  if (!signature.names.includes('...') || (spread.shape.kind === 'unknown' && !model.stacksRows)) {
    const open = signature.formals.filter(({ name }) => name !== '...' && !none.has(name));
    variants.push(
      call.withArguments([
        ...none.args,
        ...open.map(({ name }) => valueArgument(spread.shape, name, undefined, spread.trace)),
      ]),
    );
  }
  let result: Shape = UNREACHABLE;
  silently(cx, () => either(cx, variants, (variant) => (result = widen(result, run(variant)))));
  return blurred(result, model.stacksRows === true);
}
