/** Arguments that a library function refuses, whatever its row would make of them. */
import { isKind, type Shape } from '../../../lattice/index.js';
import { isFrame } from '../../models/dialects/base/requirements.js';
import type { LibraryFunction, Refusal } from '../../models/model.js';
import { isCells, isClassless } from '../../models/shared/cells.js';
import { isModelled } from '../../models/table.js';
import { groupsOf, hasTrait } from '../../models/traits.js';
import { type Context, packagesOf } from '../state/context.js';
import { RowHandle } from '../state/handles.js';
import { type Argument, Closure } from '../state/scope.js';
import type { ModelCall } from './model-call.js';

export function refusalOf(cx: Context, call: ModelCall): Refusal | undefined {
  for (const demand of cx.models.demandsOf(call.row)) {
    const refusal = call.aside(() => demand(call));
    if (refusal) return refusal;
  }
  return undefined;
}

/** The library function that a name is, since nothing that the run has seen defines it. */
export function functionInPlaceOfData(cx: Context, { value, code }: Argument): LibraryFunction | undefined {
  const row = value?.kind === 'unknown' && value.fallback instanceof RowHandle ? value.fallback.row : undefined;
  if (!row || code?.expr.kind !== 'name' || code.expr.name !== row.name || !packagesOf(cx).complete) return undefined;
  if (!isModelled(row) && !cx.models.listsExports(row.package)) return undefined;
  return packagesOf(cx).all.includes(row.package) && cx.recorder.at(code.expr).origins.length === 0 ? row : undefined;
}

/** Other classes may take a function as an index, and data.table looks among its columns. */
const indexesPlainly = (object: Shape): boolean =>
  object.kind === 'list' || (isCells(object) ? isClassless(object) : isFrame(object));

/** The arguments that must be data. An operand of some class may bring a method that takes a function. */
function dataArguments(call: ModelCall): readonly (Argument | undefined)[] {
  const { name, args, row } = call;
  if (row.model.step?.kind === 'model-fit') return [call.arg('data')];
  const object = call.first?.value;
  if (name === '[' || name === '[[') return object && indexesPlainly(object) ? args.slice(1) : [];
  // R repeats a value over the rows, unless there is just one.
  if (name === '$<-') return object?.kind === 'dataset' && object.rows[0] > 1 ? [call.arg('value')] : [];
  if (hasTrait(name, 'takes data first')) return [call.first];
  if (!hasTrait(name, 'takes only data')) return [];
  const isPlain = ({ value }: Argument): boolean =>
    value !== undefined && (isKind(value, 'function') || (isCells(value) && isClassless(value)));
  if (!groupsOf(name).includes('Ops')) return args.filter((arg) => !arg.name);
  return args.filter((arg) => args.every((other) => other === arg || isPlain(other)));
}

/** `filter(df, x > 1)` or `min(date)`, where the line that made the data is lost. */
export function reportFunctionsAsData(cx: Context, call: ModelCall): void {
  if (!call.args.some(({ value }) => value?.kind === 'function' || (value?.kind === 'unknown' && value.fallback)))
    return;
  for (const arg of dataArguments(call)) {
    const [subject, value] = [arg?.code?.expr, arg?.value];
    if (!arg || subject?.kind !== 'name') continue;
    const place = { rule: 'function-as-data', severity: 'error', node: call.node, context: cx.position.chain } as const;
    const need = `\`${call.name}\` needs data`;
    // Among columns, the name is reported as one that is missing.
    const row = call.mask?.data && hasTrait(call.name, 'takes only data') ? undefined : functionInPlaceOfData(cx, arg);
    // The classes of functions are not tracked, so any method of the source may apply.
    const isOwn =
      value?.kind === 'function' &&
      value.targets?.every((one) => one instanceof Closure) &&
      cx.seen.methodNames.size === 0;
    if (row) {
      const message = `\`${row.name}\` is not defined here, so it is the function ${row.package}::${row.name}, and ${need}`;
      cx.flow.report({ ...place, message, subject, name: row.name, unlessDefined: row.name });
    } else if (isOwn) {
      cx.flow.report({
        ...place,
        message: `\`${subject.name}\` is a function, and ${need}`,
        subject,
        subjectShape: value,
      });
    }
  }
}
