/** What is in reach inside `dt[...]`. */
import {
  cached,
  constants,
  type Dataset,
  dataset,
  exactCount,
  exactFields,
  exactly,
  exactNames,
  hasField,
  isAmong,
  join,
  joinAll,
  lengthOf,
  list,
  listOf,
  mapFields,
  type Names,
  orNull,
  removeUnknownFields,
  sameItems,
  scalar,
  type Shape,
  stringOf,
  truthOf,
  unknown,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { CallExpr, Expr } from '../../../flowr/syntax.js';
import { isCallTo, walk, withoutParentheses } from '../../../flowr/walk.js';
import type { Call, Code, Mask, Scope } from '../../call.js';
import { insistOn } from '../../operations/demands.js';
import { dropColumns, withFields } from '../../shared/columns.js';
import { mapItems } from '../../shared/mapping.js';
import { detect } from '../../shared/regex.js';
import { allKnown } from '../../shared/text.js';
import { picksColumns, selectColumns } from '../base/read-dataset.js';
import { selectByWords } from '../base/select.js';
import { mayPick, namesIn, pick, positionsOf, subscriptOf } from '../base/subscript.js';
import { DATA_TABLE, withoutStrayRows } from './tables.js';

const SPECIALS: Readonly<Record<string, Shape>> = {
  '.N': scalar('number'),
  '.I': vector('number'),
  '.GRP': scalar('number'),
  '.NGRP': scalar('number'),
  '.BY': listOf(),
};

const dottedNamesIn = cached((expr: Expr): readonly string[] => {
  const names: string[] = [];
  walk(expr, (node) => {
    if (node.kind === 'name' && /^\.\.[^.\d]/.test(node.name)) names.push(node.name);
  });
  return names;
});

/** `..name` reaches past the columns to the caller's variable. */
function outerVariables(call: Call, { expr, scope }: Code): Record<string, Shape> {
  const found: Record<string, Shape> = {};
  for (const name of dottedNamesIn(expr)) {
    found[name] = call.lookup(name.slice(2), scope) ?? unknown(`\`${name.slice(2)}\` is not defined`);
  }
  return found;
}

export const isListCall = (expr: Expr | undefined): expr is CallExpr => isCallTo(expr, '.', 'list', 'J');

/** The name that an unnamed item of `.()` gives its column. */
function automaticName(expr: Expr | undefined): string {
  if (expr?.kind !== 'name') return '';
  return /^\.(N|I|GRP|NGRP)$/.test(expr.name) ? expr.name.slice(1) : expr.name;
}

/** The expressions that can give the code's value, as far as data.table looks for them: not into parentheses. */
function endingsOf(expr: Expr | undefined): Expr[] {
  if (expr?.kind === 'if') return [expr.then, expr.otherwise].flatMap(endingsOf);
  if (expr?.kind === 'block' && expr.bracket === '{') return endingsOf(expr.body.at(-1));
  return expr ? [expr] : [];
}

/** Where branches name their items differently, some versions give the names of one to the values of another. */
const endsOf = cached((expr: Expr) => {
  const endings = endingsOf(expr);
  const namings = endings.filter(isListCall).map(({ args }) => args.map((arg) => arg.name ?? automaticName(arg.value)));
  return { outermost: endings, agree: namings.every((names) => sameItems(names, namings[0] ?? [])) };
});

/** Evaluates code among a table's columns and the special symbols. */
export function evaluateInTable(call: Call, code: Code, data: Shape, subset: Shape = data): Shape {
  const variables = { ...SPECIALS, '.SD': subset, ...outerVariables(call, code) };
  const { outermost, agree } = endsOf(code.expr);
  const mask: Mask = {
    data,
    variables,
    knowsTables: true,
    intercept(node, scope) {
      if (!isCallTo(node, '.', 'J') && !(outermost.includes(node) && isListCall(node))) return undefined;
      const items = call.argumentsOf(node, scope).filter((arg) => !arg.empty);
      if (!agree && outermost.includes(node))
        return listOf(joinAll(items.map(({ shape }) => shape)), exactly(items.length));
      return list(
        items.map((arg) => ({
          name: arg.name ?? (outermost.includes(node) ? automaticName(arg.code?.expr) : ''),
          shape: arg.shape,
        })),
      );
    },
  };
  return call.evaluate(code, mask);
}

/** The names of columns that a value gives, by name or by position. */
export function columnNames(data: Dataset, value: Shape): Names | undefined {
  const index = subscriptOf({ shape: value });
  const names = exactNames(data.fields);
  return index.values?.length === 0 ? [] : (namesIn(index) ?? pick(names, positionsOf(index, lengthOf(data), names)));
}

/** A selection by value: `c("a", "b")`, `2:3`, `!"a"`, `-cols`, `a:c`, `patterns("^a")` or a predicate. */
export function selectByValue(call: Call, data: Dataset, code: Code): Shape {
  const node = withoutParentheses(code.expr);
  const negated = isCallTo(node, '-', '!') && node.args.length === 1 ? node.args[0]?.value : undefined;
  const inner = withoutParentheses(negated ?? node);
  const byWords =
    isCallTo(inner, ':') &&
    inner.args.every(({ value }) => value?.kind === 'name' && hasField(data.fields, value.name) !== false);
  const value = byWords
    ? exactNamesOf(selectByWords(call, data, { ...code, expr: inner }))
    : isCallTo(inner, 'patterns')
      ? matchingNames(call, data, inner, code.scope)
      : call.evaluate({ ...code, expr: inner }, { variables: outerVariables(call, code) });
  const chosen =
    value.kind === 'function' || (value.kind === 'unknown' && value.fallback) ? passingNames(call, data, value) : value;
  if (chosen.kind === 'null' && !negated) return orNull(dataset([], DATA_TABLE));
  const given = subscriptOf({ shape: chosen });
  // Logicals are not recycled here.
  const short = given.kind === 'bool' && given.length[0] !== exactCount(lengthOf(data));
  const index = short ? { ...given, values: undefined } : given;
  if (!negated) {
    insistOn(picksColumns(call, data, index));
    return withoutStrayRows(selectColumns(data, index));
  }
  const names = short ? undefined : columnNames(data, chosen);
  // A position leaves out one column, though another has the same name.
  const places = names && index.kind !== 'string' ? new Set(positionsOf(index, lengthOf(data), undefined)) : undefined;
  if (places && data.fields.exact)
    return withoutStrayRows(withFields(data, exactFields(data.fields.entries.filter((_, at) => !places.has(at)))));
  if (names) return withoutStrayRows(dropColumns(data, names));
  const left = removeUnknownFields(data.fields, (name) => mayPick(index, name));
  // A later column of the same name, which is not listed, may then be the first.
  const others = index.kind === 'string' || left.exact ? UNREACHABLE : left.rest;
  return withoutStrayRows(
    withFields(
      data,
      mapFields(left, (column) => join(column, others)),
    ),
  );
}

const SOME_NAMES = vector('string');

function exactNamesOf(table: Shape): Shape {
  const names = table.kind === 'dataset' ? exactNames(table.fields) : undefined;
  return names ? constants(names, 'string') : SOME_NAMES;
}

/** The columns that a regular expression matches. */
export function namesMatching(data: Dataset, source: string | undefined): Names | undefined {
  const names = exactNames(data.fields);
  const matches = source !== undefined && names ? detect({ source, dialect: 'extended' }, names) : undefined;
  return names && matches && names.filter((_, i) => matches[i]);
}

/** The columns that all of the patterns match. */
function matchingNames(call: Call, data: Dataset, patterns: CallExpr, scope: Scope): Shape {
  const args = call.argumentsOf(patterns, scope);
  const [first, ...others] =
    allKnown(args.map(({ name, shape }) => (name ? undefined : namesMatching(data, stringOf(shape))))) ?? [];
  return first
    ? constants(
        first.filter((name) => others.every((names) => isAmong(names, name))),
        'string',
      )
    : SOME_NAMES;
}

function passingNames(call: Call, data: Dataset, predicate: Shape): Shape {
  const verdicts = mapItems(call, [data], ([column]) => call.invoke(predicate, [{ shape: column as Shape }])).answers;
  const known = verdicts && allKnown(verdicts.map((verdict) => truthOf(verdict)));
  return known ? constants(known, 'bool') : vector('bool');
}
