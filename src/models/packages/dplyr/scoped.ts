/** The superseded `_at`, `_if` and `_all` verbs. */
import {
  ANY_FORMULA,
  atMost,
  constant,
  type Dataset,
  datasetWith,
  exactFields,
  type Fields,
  findField,
  isKind,
  listWith,
  NO_FIELDS,
  NULL,
  object,
  type Shape,
  truthOf,
} from '../../../../lattice/index.js';
import { calleeName, nameOrString } from '../../../flowr/walk.js';
import type { Call, Code } from '../../call.js';
import type { Model, Rows } from '../../model.js';
import type { StepKind } from '../../step.js';
import { assignColumns } from '../../dialects/tidy/columns.js';
import { dynamicDots, isQuosures, splice, subcode } from '../../dialects/tidy/eval/injection.js';
import { evaluateMasked } from '../../dialects/tidy/eval/mask.js';
import { quosure } from '../../tidyverse/rlang.js';
import { selectDots, type Selected, selectValue } from '../../dialects/tidy/select/evaluate.js';
import {
  anything,
  everything,
  isExact,
  outputName,
  selectedFields,
  selectedNames,
} from '../../dialects/tidy/select/selection.js';
import { scoped } from '../../dialects/tidy/steps.js';
import { rebuilt, TIBBLE, UNKNOWN_COLUMNS, verb } from '../../dialects/tidy/tables.js';
import { applyToColumns, type ColumnFunctions, columnFunctions, namesFunction, selectUngrouped } from './across.js';
import { renameColumns, renamedWith, selectColumns, transmuted } from './columns.js';
import { grouped, uniteGroups } from './grouping.js';
import { distinctColumns } from './rows.js';
import { summarised } from './summaries.js';

function scopeOf(call: Call, fields: Fields): Selected {
  if (call.name.endsWith('_all')) return { fields, selection: everything(fields) };
  if (call.name.endsWith('_if')) {
    const predicate = call.shape('.predicate');
    return isKind(predicate, 'function', 'formula')
      ? selectValue(call, fields, predicate)
      : { fields, selection: anything(fields) };
  }
  const vars = call.shape('.vars');
  return isQuosures(vars) ? selectDots(call, fields, splice(call, vars)) : selectValue(call, fields, vars);
}

/** `funs(mean, sd = sd(.))`: quoted calls, each named after its function unless it has a name. */
function funs(call: Call): Shape {
  const dots = dynamicDots(call);
  const entries = dots.flatMap(({ name, open, operand: { code } }) =>
    code && !open
      ? { name: name ?? nameOrString(code.expr) ?? calleeName(code.expr) ?? '', shape: quosure(call, { code }) }
      : [],
  );
  const result = object(['fun_list'], undefined, { named: constant(dots.some((dot) => dot.name !== undefined)) });
  return entries.length === dots.length ? { ...result, fields: exactFields(entries) } : result;
}

/** The code of a formula or of a call in `funs()`, in which `.` is the argument. */
function lambdaBody(call: Call, callee: Shape): Code | undefined {
  const code = call.codeOf(callee);
  if (code?.expr.kind !== 'call') return undefined;
  const body = callee.kind === 'formula' ? code.expr.args.at(-1)?.value : code.expr;
  return body && subcode(code, body);
}

/** Lambdas are inlined into the verb, so they see the other columns. */
function scopedFunctions(call: Call, data: Dataset): ColumnFunctions | undefined {
  const extra = dynamicDots(call).map(({ name, operand }) => ({ name, shape: evaluateMasked(call, data, operand) }));
  const invoke = (callee: Shape, shape: Shape): Shape => {
    const code = lambdaBody(call, callee);
    if (code) return evaluateMasked(call, data, { code }, { variables: { '.': shape, '.x': shape, '..1': shape } });
    const quoted = call.codeOf(callee);
    return call.invoke(quoted ? call.evaluate(quoted) : callee, [{ shape }, ...extra]);
  };
  const given = call.shape('.funs', NULL);
  if (given.kind === 'object' && given.classes?.[0] === 'fun_list') {
    const functions = columnFunctions(listWith(given.fields), invoke, false);
    const named = truthOf(findField(given.attributes, 'named')?.shape) !== false;
    return functions && { ...functions, listed: named || functions.each.length > 1 };
  }
  // A string with a name gives its name to the columns.
  const functions =
    given.kind === 'vector' && given.names?.length !== 0
      ? undefined
      : columnFunctions(given, invoke, namesFunction(call.arg('.funs')));
  return functions && { ...functions, listed: functions.each.length > 1 || functions.each.some(({ name }) => name) };
}

/** The columns that the functions make, and the table with what the selection has shown to exist. */
function computed(call: Call, data: Dataset): { readonly all: Fields; readonly made: Dataset } {
  const seesGroups = /^(?:mutate|transmute)_at$/.test(call.name);
  const selected = seesGroups ? scopeOf(call, data.fields) : selectUngrouped(data, (fields) => scopeOf(call, fields));
  const functions = scopedFunctions(call, data);
  const all = data.groups?.length ? data.fields : selected.fields;
  if (!functions) return { all, made: datasetWith(UNKNOWN_COLUMNS, TIBBLE) };
  const { selection } = selected;
  // Functions are numbered; a lambda is named after the function that it calls.
  const given = call.shape('.funs');
  const areAnonymous =
    given.kind === 'list' && given.fields.entries.every(({ name, shape }) => !name && shape.kind === 'function');
  const distinct = areAnonymous || new Set(functions.each.map(({ name }) => name)).size === functions.each.length;
  const isSeveral = selection.picks.filter((pick) => pick.sure && !pick.field.optional).length > 1;
  const isAlone = isExact(selection) && selection.picks.length === 1 && selection.picks[0]?.as === undefined;
  const made = applyToColumns(
    selected,
    functions.each,
    (column, fn) => {
      const name = fn.name || (areAnonymous ? `fn${functions.each.indexOf(fn) + 1}` : '');
      if (!functions.listed) return column;
      if (name === '' || !distinct) return undefined;
      return isAlone ? name : isSeveral || isExact(selection) ? `${column}_${name}` : undefined;
    },
    true,
  );
  return { all, made };
}

/** The selection, renamed by `.funs` if there is such an argument. */
function renamedScope(call: Call, data: Dataset): Selected {
  const { fields, selection } = scopeOf(call, data.fields);
  if (!call.has('.funs')) return { fields, selection };
  const functions = scopedFunctions(call, data);
  const rename = (names: Shape): Shape =>
    (functions?.each.length === 1 ? functions.each[0]?.apply(names) : undefined) ?? call.unknown();
  return { fields, selection: renamedWith(selection, rename) };
}

function groupByScope(call: Call, data: Dataset): Shape {
  if (call.has('.funs'))
    return grouped(call, data, assignColumns(data.fields, computed(call, data).made.fields), undefined);
  const { fields, selection } = scopeOf(call, data.fields);
  const names = selectedNames(selection);
  if (selection.picks.some((pick) => outputName(pick) !== pick.field.name)) {
    return grouped(call, data, assignColumns(fields, selectedFields(fields, selection)), undefined);
  }
  const adds = call.flag('.add', false);
  return grouped(call, data, fields, adds === false ? names : adds && uniteGroups(data.groups, names));
}

function family(names: string, kind: StepKind, formals: string, transform: (call: Call, data: Dataset) => Shape): Rows {
  const row = (suffix: string, scope: string, formal?: string): [string, Model] => [
    names.replace(/\w+/g, `$&_${suffix}`),
    verb(`.tbl:data, ${scope}${formals}`, scoped(kind, formal), transform),
  ];
  return Object.fromEntries([
    row('at', '.vars, ', '.vars'),
    row('if', '.predicate:callee, ', '.predicate'),
    row('all', ''),
  ]);
}

const FUNCTIONS = '.funs:callee, ...:quoted';

export const scopedRows: Rows = {
  ...family('mutate', 'data-mutate', FUNCTIONS, (call, data) => {
    const { all, made } = computed(call, data);
    return rebuilt(data, assignColumns(all, made.fields));
  }),
  ...family('transmute', 'data-mutate', FUNCTIONS, (call, data) => {
    const { all, made } = computed(call, data);
    return transmuted(call, data, { all, defined: assignColumns(NO_FIELDS, made.fields) });
  }),
  ...family('summarise summarize', 'data-aggregate', FUNCTIONS, (call, data) => {
    const { made } = computed(call, data);
    return summarised(call, data, data, made.fields, [made.rows]);
  }),
  ...family('select', 'data-select', FUNCTIONS, (call, data) => selectColumns(call, data, renamedScope(call, data))),
  ...family('rename', 'data-rename', FUNCTIONS, (call, data) => renameColumns(data, renamedScope(call, data))),
  ...family('group_by', 'data-group', `${FUNCTIONS}, .add:flag, .drop:flag`, groupByScope),
  ...family('arrange', 'data-sort', `${FUNCTIONS}, .by_group:flag`, (_, data) => rebuilt(data, data.fields)),
  ...family('filter', 'data-filter', '.vars_predicate:quoted, .preserve:flag', (_, data) =>
    rebuilt(data, data.fields, atMost(data.rows)),
  ),
  ...family('distinct', 'data-filter', `${FUNCTIONS}, .keep_all:flag`, (call, data) => {
    const { all, made } = computed(call, data);
    return distinctColumns(call, data, assignColumns(all, made.fields), made.fields);
  }),
  funs: { signature: '...:quoted, .args', effects: ['lang'], result: funs },
  'all_vars any_vars': { signature: 'expr:quoted', effects: ['lang'], result: ANY_FORMULA },
};
