/** Accesses whose object is not known well enough to pick a method. */
import {
  ATOMIC,
  cached,
  type Dataset,
  hasField,
  mapOptions,
  optionOf,
  type Shape,
  unknown,
  UNREACHABLE,
} from '../../../lattice/index.js';
import { lookAhead } from '../../flowr/look-ahead.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { calleeName, isCallTo, walk } from '../../flowr/walk.js';
import type { LibraryFunction } from '../../models/model.js';
import { DATA_TABLE_ARGUMENTS } from '../../models/shared/habits.js';
import { isCallWith } from '../../models/traits.js';
import type { Finding } from '../facts.js';
import { writeWeakly } from '../semantics/binding.js';
import { inMask } from '../semantics/masks.js';
import { isUndefined } from '../semantics/names.js';
import { silently } from '../solver/paths.js';
import { type Context, packagesOf } from '../state/context.js';
import { MadeFunction } from '../state/handles.js';
import type { Argument, Scope, Site } from '../state/scope.js';
import { namesIn } from '../state/syntax-facts.js';
import { valueFor } from '../semantics/arguments.js';
import { memberOf } from '../trace.js';
import { functionInPlaceOfData } from './refusals.js';

const ACCESSOR = /^(\$|\[\[?)(<-)?$/;

const showsDataTable = (args: readonly Argument[]): boolean =>
  args.some(
    ({ name, code }) =>
      DATA_TABLE_ARGUMENTS.has(name ?? '') || isCallWith(code?.expr, 'updates columns') || isCallTo(code?.expr, '.'),
  );

function reportUndefinedObject(cx: Context, object: Argument, site: Site): void {
  const row = functionInPlaceOfData(cx, object);
  if (!row) return;
  const message = `\`${row.name}\` is not defined here, so it is the function ${row.package}::${row.name}, which cannot be indexed`;
  const details = { subject: object.code?.expr, name: row.name, unlessDefined: row.name };
  cx.flow.report({
    rule: 'index-function',
    severity: 'error',
    node: site.node,
    message,
    context: cx.position.chain,
    ...details,
  });
}

/** `:=`, `.()` or `..names`, if the index is one of them. */
function tableSpellingOf(cx: Context, code: Argument['code']): string | undefined {
  if (!code) return undefined;
  const { expr, scope } = code;
  const name = expr.kind === 'name' && /^\.\.[A-Za-z]/.test(expr.name) ? expr.name : undefined;
  const spelt = isCallTo(expr, ':=', '.') ? calleeName(expr) : name;
  return spelt && isUndefined(cx, scope, spelt) ? spelt.replace(/^\.$/, '.()') : undefined;
}

const spellsSetDT = cached(({ body }: Script) => body.some((one) => namesIn(one).has('setDT')));
const namesSetDT = (script: Script): boolean => lookAhead(script, 'names setDT', spellsSetDT);

/** `d[age > 3, ]` and `d[, sum(x), by = g]` are data.table's ways, which other tables do not have. */
function reportTableSyntax(cx: Context, table: Dataset, [object, ...indices]: readonly Argument[], site: Site): void {
  // `setDT` converts a table where the analysis may not see it.
  if (!packagesOf(cx).complete || cx.position.scripts.some(namesSetDT)) return;
  const report = (details: Pick<Finding, 'rule' | 'node' | 'message' | 'unlessDefined'>): void => {
    cx.flow.report({
      severity: 'error',
      context: cx.position.chain,
      subject: object?.code?.expr,
      subjectShape: table,
      ...details,
    });
  };
  const [option] = indices.flatMap(({ name }) => (name && DATA_TABLE_ARGUMENTS.has(name) ? name : []));
  const [spelling] = indices.flatMap(({ code }) => tableSpellingOf(cx, code) ?? []);
  if (option ?? spelling) {
    const message = `\`${option ?? spelling ?? ''}\` needs a data.table, and this is a ${table.flavor ?? ''}; \`setDT()\` makes one`;
    report({ rule: option ? 'unused-argument' : 'table-syntax', node: site.node, message });
    return;
  }
  const search = (node: Expr, scope: Scope): boolean => {
    if (node.kind === 'name' && hasField(table.fields, node.name) && isUndefined(cx, scope, node.name)) {
      const message = `there is no variable \`${node.name}\`; only a data.table looks among its columns in \`[\``;
      report({ rule: 'undefined-column', node, message, unlessDefined: node.name });
    }
    return node.kind === 'block' || (node.kind === 'call' && node.form === 'operator' && !isCallTo(node, ':=', '~'));
  };
  for (const { code } of indices) if (code) walk(code.expr, (node) => search(node, code.scope));
}

/** An unknown object may be one of the program's environments. */
function writeThroughLostAlias(cx: Context, args: readonly Argument[]): void {
  const name = optionOf(args[1]?.shape ?? ATOMIC, 'vector')?.values?.[0];
  if (typeof name !== 'string') return;
  for (const scope of cx.position.process.explicitScopes) {
    if (scope === cx.position.process.global) continue;
    writeWeakly(
      cx,
      cx.flow.cell(scope.variable(name), args.at(-1)?.shape ?? unknown(''), undefined, args.at(-1)?.trace),
    );
  }
}

/** The indices may be code among a data.table's columns, so that nothing in them is sure to fail. */
function evaluateAmongColumns(cx: Context, args: readonly Argument[], data: Shape | undefined): void {
  for (const arg of args) {
    const { code } = arg;
    if (!code || arg.value) continue;
    const table = args[0]?.trace;
    const evaluate = (scope: Scope): Shape => {
      scope.traceOf = table && ((name) => memberOf(table, name));
      return cx.evaluate(code.expr, scope);
    };
    arg.value = data ? valueFor(cx, arg, () => inMask(cx, code.scope, { data }, evaluate)) : arg.compute();
  }
}

/** In `` `[<-`(x, i, v) ``, the last argument is the value whatever its name. */
export function withValueNamed(row: LibraryFunction, args: readonly Argument[]): readonly Argument[] {
  const last = args.at(-1);
  const replaces = row.name === '[<-' || row.name === '[[<-';
  if (!replaces || args.length < 2 || !last || last.spread || last.empty || args.some(({ name }) => name === 'value'))
    return args;
  return args.with(-1, last.withValue(last.shape, 'value'));
}

/** Gives the row to run: data.table's, where the call itself shows one. */
export function prepareIndexing(
  cx: Context,
  row: LibraryFunction,
  args: readonly Argument[],
  site: Site,
): LibraryFunction {
  const [object] = args;
  if (!object || !ACCESSOR.test(row.name) || row.package !== 'base') return row;
  const { shape } = object;
  if (shape.kind === 'unknown') reportUndefinedObject(cx, object, site);
  if (shape.kind === 'unknown' && (row.name === '$<-' || row.name === '[[<-')) writeThroughLostAlias(cx, args);
  const mayBeGenerator =
    shape.kind === 'function' && (shape.targets?.some((one) => one instanceof MadeFunction) ?? true);
  if (mayBeGenerator && row.name === '$') return cx.models.method('$', 'refObjectGenerator') ?? row;
  // The classes of functions are not tracked, so any method of the source may apply.
  if (shape.kind === 'function' && [...cx.seen.methodNames].some((name) => name.startsWith(`${row.name}.`))) {
    object.value = unknown('a function that may have a class');
  }
  if (row.name === '[') keepArray(object, args);
  const table = optionOf(shape, 'dataset');
  if (row.name !== '[' || table?.flavor === 'data.table' || (shape.kind !== 'unknown' && !table)) return row;
  if (shape === table && table.flavor && !table.classes?.length) reportTableSyntax(cx, table, args, site);
  const method = showsDataTable(args) ? cx.models.method('[', 'data.table') : undefined;
  if (method) {
    cx.recorder.callsRow(site.node, row, false);
    return method;
  }
  if (!table?.flavor)
    silently(cx, () => evaluateAmongColumns(cx, args, packagesOf(cx).all.includes('data.table') ? table : undefined));
  return row;
}

/** Of a matrix or a vector, as `apply` gives, only the matrix takes two indices (assumption A20). */
function keepArray(object: Argument, args: readonly Argument[]): void {
  const { shape } = object;
  const flat = shape.kind === 'union' && optionOf(shape, 'matrix') && optionOf(shape, 'vector');
  if (!flat || flat.classes || args.filter(({ name }) => !name).length < 3) return;
  object.value = mapOptions(shape, (option) => (option === flat ? UNREACHABLE : option));
}
