/** `tar_map()`, which copies targets once for each row of a table of values. */
import { listOf, type Shape, valuesOf, withRowCount } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../../flowr/walk.js';
import { itemOf, itemsOf } from '../../../models/shared/items.js';
import type { Context, RowCall } from '../../state/context.js';
import { ANY_SUFFIX, declareAll, fullName, planOf, type Target } from './plan.js';

/** Past this many copies, one stands for all. */
const MAX_COPIES = 12;

interface Row {
  readonly suffix: string;
  readonly values: ReadonlyMap<string, Shape>;
}

/** The columns that make the suffix, where the call spells them out. */
function suffixColumns(selection: Expr | undefined, all: readonly string[]): readonly (string | undefined)[] {
  if (!selection || isCallTo(selection, 'everything')) return all;
  if (!isCallTo(selection, 'c', 'any_of', 'all_of')) return [nameOrString(selection)];
  return selection.args.flatMap(({ value }) => suffixColumns(value, all));
}

function rowsOf(call: RowCall, columns: ReadonlyMap<string, Shape>): Row[] {
  const items = new Map([...columns].map(([name, column]) => [name, itemsOf(column)]));
  const [count, other] = new Set([...items.values()].map((cells) => cells?.length));
  const named = suffixColumns(call.arg('names')?.code?.expr, [...columns.keys()]);
  const rows = Array.from(
    { length: other === undefined && count !== undefined && count <= MAX_COPIES ? count : 0 },
    (_, i) => {
      const cells = named.map((name) => items.get(name ?? '')?.[i]);
      const texts = cells.map((cell) => cell && valuesOf(cell)?.[0]);
      // Other texts are changed on their way into a name.
      const isPlain = texts.every((text) =>
        typeof text === 'string' ? /^[\w.]+$/.test(text) : typeof text === 'number' && /^\d{1,5}$/.test(String(text)),
      );
      const values = new Map([...columns].map(([name, column]) => [name, items.get(name)?.[i] ?? itemOf(column)]));
      return { suffix: isPlain ? `_${texts.join('_')}` : ANY_SUFFIX, values };
    },
  );
  const isKnown =
    rows.length > 0 &&
    !call.has('delimiter') &&
    new Set([ANY_SUFFIX, ...rows.map(({ suffix }) => suffix)]).size > rows.length;
  return isKnown
    ? rows
    : [{ suffix: ANY_SUFFIX, values: new Map([...columns].map(([name, column]) => [name, itemOf(column)])) }];
}

function copyOf(target: Target, { suffix, values }: Row, siblings: readonly Target[], isOpen: boolean): Target {
  const own = target.variant;
  const extended = (inner: string): string => ([inner, suffix].includes(ANY_SUFFIX) ? ANY_SUFFIX : inner + suffix);
  const suffixes = new Map(siblings.map((sibling) => [fullName(sibling), suffix]));
  for (const [name, inner] of own.suffixes) suffixes.set(name, extended(inner));
  const variant = {
    suffix: extended(own.suffix),
    values: new Map([...values, ...own.values]),
    suffixes,
    isOpen: isOpen || own.isOpen,
  };
  return { ...target, variant };
}

export function mapTargets(call: RowCall, cx: Context): Shape {
  const plan = planOf(cx);
  const table = call.shape('values');
  const fields = table.kind === 'list' || table.kind === 'dataset' ? table.fields : undefined;
  const columns = new Map(
    fields?.entries.map(({ name, shape }) => [
      name,
      table.kind === 'dataset' ? withRowCount(shape, table.rows) : shape,
    ]),
  );
  const targets = plan.collect(() => declareAll(call.dots));
  for (const row of rowsOf(call, columns)) {
    for (const target of targets) plan.add(copyOf(target, row, targets, !fields?.exact));
  }
  return listOf();
}
