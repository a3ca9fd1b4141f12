/** Traces work that is not followed: a call of unknown code, or one that a summary stands for. */
import { certainNames, optionOf, type Shape, stringsOf } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { type Circumstances, type Computation, extentOf, hiddenBy, NOTHING, oneOf, type Operand } from '../trace.js';
import { type Context, sessionOf } from './context.js';
import { codeHandleOf } from './handles.js';
import { changeHiddenState, hiddenState, OPTIONS, RANDOM_STATE } from './hidden-state.js';
import type { Argument } from './scope.js';
import { namesIn } from './syntax-facts.js';
import type { Tracer } from './tracer.js';

export const operandOf = ({ name, code, value, trace }: Argument): Operand => ({
  name,
  code: code?.expr,
  shape: value,
  trace: trace ?? NOTHING,
});

export function circumstancesOf(
  cx: Context,
  args: readonly Argument[],
  value: Shape,
  row?: Circumstances['row'],
): Circumstances {
  const { packages, ranUnseenScript } = sessionOf(cx).parts;
  const settings = hiddenState(cx.flow, cx.position.process.global, OPTIONS);
  return {
    row,
    args: args.map(operandOf),
    value,
    attached: packages.all,
    afterUnseenScript: ranUnseenScript,
    settings,
  };
}

export const isTable = ({ shape }: Operand): boolean => shape !== undefined && optionOf(shape, 'dataset') !== undefined;

/** The columns of the tables among the operands that the others spell, in code, formulas or strings. */
function columnsNamedBy(operands: readonly Operand[]): string[] {
  const words = new Set(
    operands.flatMap(({ code, shape }) => {
      const held = shape && codeHandleOf(shape)?.expr;
      return [...(code ? namesIn(code) : []), ...(held ? namesIn(held) : []), ...(stringsOf(shape) ?? [])];
    }),
  );
  return operands.flatMap(({ shape }) => {
    const table = shape && optionOf(shape, 'dataset');
    return table ? certainNames(table.fields).filter((name) => words.has(name)) : [];
  });
}

/** With a `reason`, it may also read what it is not given. It may draw random numbers in any case. */
export function unseenWork(
  { flow, position }: Context,
  tracer: Tracer,
  { node, callee, reason }: { readonly node: Expr; readonly callee: string; readonly reason: string | undefined },
  operands: Operand[],
): Computation {
  const { global } = position.process;
  const random = hiddenState(flow, global, RANDOM_STATE);
  const unseen = reason === undefined ? undefined : { reason, named: columnsNamedBy(operands) };
  const work: Computation = { kind: 'computation', node, callee, order: tracer.clock++, operands, unseen };
  const mayDraw = `\`${callee}\` may draw random numbers`;
  if (tracer.isSeeded) operands.push({ trace: hiddenBy(node, mayDraw, random) });
  changeHiddenState(flow, global, RANDOM_STATE, oneOf([random, hiddenBy(node, mayDraw, extentOf(work))]));
  return work;
}
