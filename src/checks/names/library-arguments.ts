/** Whether a library function evaluates an argument as ordinary code, from its row and from R's facts. */
import { isKind } from '../../../lattice/index.js';
import type { Argument, CallExpr } from '../../flowr/syntax.js';
import { isCallTo, isDots } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import { type CallFacts, callFactsOf, methodFactsOf } from '../../models/call-facts.js';
import { alwaysEvaluates } from '../../models/evaluation.js';
import type { LibraryFunction } from '../../models/model.js';
import type { Formal } from '../../models/signature.js';
import { DEFAULT_PACKAGES, isModelled } from '../../models/table.js';
import { hasTrait } from '../../models/traits.js';
import { type Grade, likely, open, SURE } from './grades.js';
import { matchedIn } from '../library-calls.js';

/** These intrinsics run their code where it stands. */
const RUN_AT_ONCE: readonly (string | undefined)[] = [
  'local',
  'with_dir',
  'withCallingHandlers',
  'stopifnot',
  'return',
  'on.exit',
];

/** The formal that takes the argument. What `...` hands on is taken to end in `...` again. */
export function formalFor(formals: readonly string[], call: CallExpr, arg: Argument): string {
  if (isDots(arg) && formals.includes('...')) return '...';
  return [...matchedIn(call, formals).named].find(([, given]) => given === arg)?.[0] ?? '...';
}

export function rowFormalFor({ signature }: LibraryFunction, call: CallExpr, arg: Argument): Formal | undefined {
  return signature.formals[signature.names.indexOf(formalFor(signature.names, call, arg))];
}

/** Whether another argument may hold columns, among which this one could be evaluated. */
export const mayBeGivenData = (facts: Facts, call: CallExpr, arg: Argument): boolean =>
  call.args.some((other) => {
    const { name, value } = other;
    if (other === arg || !value || value.kind === 'literal' || name === 'family') return false;
    const shape = facts.shapeOf(value);
    return name === 'data' || !shape || !isKind(shape, 'vector', 'matrix', 'null', 'function', 'formula');
  });

/** The methods that the first argument may pick. */
export function possibleMethods(facts: Facts, row: LibraryFunction, call: CallExpr): CallFacts[] {
  const methods = methodFactsOf(row, [...DEFAULT_PACKAGES, ...facts.packages]);
  const first = (call.args.find(({ name }) => !name) ?? call.args[0])?.value;
  const shape = first && facts.shapeOf(first);
  const classes = isCallTo(first, '~') ? ['formula'] : shape && 'classes' in shape ? (shape.classes ?? []) : [];
  const isPlain = shape && isKind(shape, 'vector', 'matrix');
  const known = [...classes, ...(isPlain ? ['default'] : [])].map((name) => methods.get(name)).find(Boolean);
  if (known) return [known];
  if (shape?.kind !== 'formula' && shape?.kind !== 'union') methods.delete('formula');
  return [...methods.values()];
}

function mayQuote(facts: Facts, row: LibraryFunction, known: CallFacts, call: CallExpr, arg: Argument): boolean {
  const quotes = ({ quoted, formals }: CallFacts): boolean => quoted.includes(formalFor(formals, call, arg));
  if (quotes(known)) return true;
  if (!known.isGeneric || arg.name === 'data' || arg.name === 'newdata') return false;
  // Code that takes a column or computes gives a vector, whatever else is known of it.
  const first = call.args[0]?.value;
  if (first?.kind === 'call' && first.form !== 'call' && !isCallTo(first, '~')) return false;
  return possibleMethods(facts, row, call).some(quotes);
}

/** With `inMask`, a masked argument counts as ordinary code: for a function's name, or where the columns were searched. */
export function libraryArgument(
  facts: Facts,
  row: LibraryFunction,
  call: CallExpr,
  arg: Argument,
  inMask: boolean,
): Grade {
  const ifUsed = likely(`\`${row.name}\` uses this argument`);
  const ifOrdinary = open(`\`${row.name}\` evaluates this as ordinary code`);
  const known = callFactsOf(row);
  const formal = isModelled(row) ? rowFormalFor(row, call, arg) : undefined;
  const real = known && formalFor(known.formals, call, arg);
  if (hasTrait(row.name, 'wraps a statement') || RUN_AT_ONCE.includes(row.model.intrinsic)) return SURE;
  if (formal?.evaluation === 'masked' && inMask) return SURE;
  if (real && known.forced.includes(real)) return SURE;
  // `save(x)` quotes the name only to fetch the variable.
  if (row.package === 'base' && row.model.effects?.includes('writes') && arg.value?.kind === 'name') return SURE;
  if (formal?.evaluation === 'masked' || formal?.evaluation === 'quoted') return ifOrdinary;
  if (formal?.evaluation === 'lazy' && row.model.intrinsic) return ifUsed;

  const isOwn = DEFAULT_PACKAGES.includes(row.package);
  const always = formal !== undefined && alwaysEvaluates(row, row.signature.formals.indexOf(formal));
  if (!known) {
    if (isOwn) return always || row.package === 'base' ? SURE : ifUsed;
    return always && (!arg.name || arg.name === 'data') ? ifUsed : ifOrdinary;
  }
  if (always && isOwn && !known.isGeneric && (formal.name === real || !known.quoted.includes(real ?? ''))) return SURE;
  if (mayQuote(facts, row, known, call, arg)) return always && !arg.name && !known.isGeneric ? ifUsed : ifOrdinary;
  if (always && (isOwn || real !== '...')) return SURE;
  if (real !== '...' || isOwn || always) return ifUsed;
  // Whatever gets the dots may quote them.
  const first = call.args[0]?.value;
  const mayMask = known.isGeneric
    ? !arg.name && first !== undefined && facts.shapeOf(first)?.kind === 'dataset'
    : mayBeGivenData(facts, call, arg);
  return mayMask ? ifOrdinary : ifUsed;
}
