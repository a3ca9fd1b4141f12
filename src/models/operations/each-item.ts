/** Calling a function on the items of lists, so that each answer has the sources of its own item. */
import {
  AnyOf,
  ChosenBy,
  type Dependence,
  dependenceOn,
  exactCount,
  Holding,
  INDEPENDENT,
  isKind,
  lengthOf,
  mixtureOf,
  NULL,
  optionOf,
  ROWS,
  type Shape,
  source,
  uniteSources,
  WHOLE,
} from '../../../lattice/index.js';
import type { Arg, Call } from '../call.js';
import { mapItems, type Mapped } from '../shared/mapping.js';
import { inOrder, itemAt, sizesOf, someMembers, telling } from './members.js';
import type { Traced } from './traced.js';

export interface Answers extends Mapped {
  /** An input that stands for the list of the answers, which has this shape. Absent if nobody asks. */
  readonly listed?: (list: Shape) => object;
}

/** As `mapItems`. The items are ready to be handed to a function. */
export function eachItem(
  call: Call,
  inputs: readonly Traced[],
  apply: (items: readonly Arg[], position: number | undefined) => Shape,
): Answers {
  const shapes = inputs.map(({ shape }) => shape);
  if (!call.traces)
    return mapItems(call, shapes, (items, position) =>
      apply(
        items.map((shape) => ({ shape })),
        position,
      ),
    );
  const anyItems = inputs.map(() => new AnyOf());
  const [anyAnswer, placed] = [new AnyOf(), [] as AnyOf[]];
  let areIsolated = true as boolean;
  const mapped = mapItems(call, shapes, (items, position) => {
    const args = inputs.map((input, at): Arg => {
      const count = exactCount(lengthOf(input.shape));
      const item = position === undefined ? anyItems[at] : itemAt(input, count ? position % count : undefined);
      return { shape: items[at] as Shape, from: dependenceOn(item as object) };
    });
    const { shape, input, isIsolated } = call.answerOf(() => apply(args, position));
    anyAnswer.options.push(input);
    if (position !== undefined) (placed[position] ??= new AnyOf()).options.push(input);
    areIsolated &&= isIsolated && !optionOf(shape, 'function');
    return shape;
  });
  // One call has stood for all columns. If it has left nothing but its answer, each column can still be told apart.
  const [table] = inputs.length === 1 && shapes[0]?.kind === 'dataset' && !mapped.answers && areIsolated ? inputs : [];
  for (const [at, input] of inputs.entries())
    anyItems[at]?.options.push(table ? new ChosenBy(INDEPENDENT, sizesOf([table])) : itemAt(input));
  // Strings lend themselves as names.
  const labels = inputs.filter(({ shape }) => shape.kind !== 'unknown' && !isKind(shape, 'list', 'dataset', 'null'));
  const by = uniteSources([sizesOf(inputs), ...labels.map(({ from }) => source(from, WHOLE))]);
  const listed = (list: Shape): object =>
    new ChosenBy((mapped.answers && inOrder(list, placed)) ?? new Holding([], [anyAnswer], undefined, table?.from), by);
  return { ...mapped, listed };
}

/** For a row whose `result` is the list of the answers, or is made of them all. */
export const gathered = (call: Call, { listed }: Answers, result: Shape): Shape =>
  telling(
    call,
    result,
    () => listed && (result.kind === 'list' ? dependenceOn(listed(result)) : mixtureOf(source(listed(result), WHOLE))),
  );

/** For a row whose `result` has those members of a list that pass a test. */
export const passing = (call: Call, list: Traced, { listed }: Answers, result: Shape): Shape =>
  telling(call, result, () =>
    listed && list.shape.kind === 'list'
      ? dependenceOn(new ChosenBy(someMembers(list), source(listed(NULL), WHOLE)))
      : undefined,
  );

/** A value that is folded with one item after another. */
export class Fold {
  private readonly anyState: AnyOf;
  private state: object;

  /** Without a `start`, it is the first item. */
  constructor(
    private readonly call: Call,
    private readonly items: Traced,
    start: object | undefined,
    /** The items are taken from the first to the last. */
    private readonly isForward: boolean,
  ) {
    this.state = start ?? itemAt(items, isForward ? 0 : undefined);
    this.anyState = new AnyOf([this.state]);
  }

  /** With a `position`, it is the step that follows the one before; without, it stands for any. */
  step(state: Shape, item: Shape, position: number | undefined, combine: (state: Arg, item: Arg) => Shape): Shape {
    const { call } = this;
    if (!call.traces) return combine({ shape: state }, { shape: item });
    const before = dependenceOn(position === undefined ? this.anyState : this.state);
    const from = dependenceOn(itemAt(this.items, this.isForward ? position : undefined));
    const { shape, input } = call.answerOf(() => combine({ shape: state, from: before }, { shape: item, from }));
    this.anyState.options.push(input);
    this.state = position === undefined ? this.anyState : input;
    return shape;
  }

  get dependence(): Dependence {
    return dependenceOn(new ChosenBy(this.state, source(this.items.from, ROWS)));
  }
}
