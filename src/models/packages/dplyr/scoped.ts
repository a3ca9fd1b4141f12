/** The superseded `_at`, `_if` and `_all` verbs. */
import {
  ANY_FORMULA,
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
import { remembered } from '../../dialects/fits/results.js';
import { assignColumns } from '../../dialects/tidy/columns.js';
import { quosure } from '../../dialects/tidy/eval/capturing.js';
import type { Definitions } from '../../dialects/tidy/eval/definitions.js';
import { dynamicDots, isQuosures, splice, subcode } from '../../dialects/tidy/eval/injection.js';
import { evaluateMasked } from '../../dialects/tidy/eval/mask.js';
import { selectDots, type Selected, selectValue } from '../../dialects/tidy/select/evaluate.js';
import { scoped } from '../../dialects/tidy/steps.js';
import { TIBBLE } from '../../dialects/tidy/tables.js';
import { compoundVerb, knowing, TIDY } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model, type Rows } from '../../model.js';
import { aggregate } from '../../operations/aggregate.js';
import { pickColumns, renameColumns } from '../../operations/pick-columns.js';
import { keepRows, sortRows } from '../../operations/rows.js';
import { anything, everything, isExact, outputName, selectedNames } from '../../operations/selection.js';
import { setColumns } from '../../operations/set-columns.js';
import { computed, type Table } from '../../operations/traced.js';
import { UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';
import type { StepKind } from '../../step.js';
import { applyToColumns, type ColumnFunctions, columnFunctions, namesFunction, selectUngrouped } from './across.js';
import { choiceOf, renamedWith, selecting, transmuted } from './columns.js';
import { grouped, uniteGroups } from './grouping.js';
import { distinctBy } from './rows.js';
import { summarised } from './summaries.js';

function scopeOf(call: Call, fields: Fields): Selected {
  if (call.name.endsWith('_all')) return { fields, selection: everything(fields) };
  if (call.name.endsWith('_if')) {
    const predicate = call.shape('.predicate');
    return isKind(predicate, 'function', 'formula')
      ? selectValue(call, fields, predicate)
      : { fields, selection: anything(fields) };
  }
  // ggplot2's `vars` often masks dplyr's.
  const vars = remembered(call.shape('.vars'), 'quosures') ?? call.shape('.vars');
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
function applied(call: Call, data: Dataset): { readonly all: Fields; readonly made: Dataset } {
  const seesGroups = /^(?:mutate|transmute)_at$/.test(call.name);
  const selected = seesGroups ? scopeOf(call, data.fields) : selectUngrouped(data, (fields) => scopeOf(call, fields));
  const { picks, others } = selected.selection;
  call.readsColumns(others === false ? picks.map(({ field }) => field.name) : undefined);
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
    call,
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

function defineScoped(call: Call, input: Table): Definitions {
  let all = input.shape.fields;
  const values = computed(call, input, input.shape.groups, () => {
    const result = applied(call, input.shape);
    all = result.all;
    return result.made;
  });
  const table = setColumns(call, { table: knowing(input, all), dialect: TIDY, values });
  return { table, defined: values.shape.fields, sizes: [values.shape.rows] };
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

function groupByScope(call: Call, table: Table): Table {
  if (call.has('.funs')) return grouped(call, defineScoped(call, table).table, undefined);
  const selected = scopeOf(call, table.shape.fields);
  const { fields, selection } = selected;
  if (selection.picks.some((pick) => outputName(pick) !== pick.field.name)) {
    const values = pickColumns(call, choiceOf(table, selected));
    return grouped(call, setColumns(call, { table: knowing(table, fields), dialect: TIDY, values }), undefined);
  }
  const [names, adds] = [selectedNames(selection), call.flag('.add', false)];
  return grouped(call, knowing(table, fields), adds === false ? names : adds && uniteGroups(table.shape.groups, names));
}

function family(names: string, kind: StepKind, formals: string, run: (call: Call, table: Table) => Table): Rows {
  const row = (suffix: string, scope: string, formal?: string): [string, Model] => [
    names.replace(/\w+/g, `$&_${suffix}`),
    compoundVerb(`.tbl:data, ${scope}${formals}`, scoped(kind, formal), run),
  ];
  return Object.fromEntries([
    row('at', '.vars, ', '.vars'),
    row('if', '.predicate:callee, ', '.predicate'),
    row('all', ''),
  ]);
}

const FUNCTIONS = '.funs:callee, ...:quoted';

export default definePackage({
  rows: {
    ...family('mutate', 'data-mutate', FUNCTIONS, (call, table) => defineScoped(call, table).table),
    ...family('transmute', 'data-mutate', FUNCTIONS, (call, input) => {
      const { table, defined } = defineScoped(call, input);
      return transmuted(call, { table, defined: assignColumns(NO_FIELDS, defined) });
    }),
    ...family('summarise summarize', 'data-aggregate', FUNCTIONS, (call, table) =>
      aggregate(call, summarised(call, table.shape, defineScoped(call, table))),
    ),
    ...family('select', 'data-select', FUNCTIONS, (call, table) =>
      pickColumns(call, selecting(call, table, renamedScope(call, table.shape))),
    ),
    ...family('rename', 'data-rename', FUNCTIONS, (call, table) =>
      renameColumns(call, choiceOf(table, renamedScope(call, table.shape))),
    ),
    ...family('group_by', 'data-group', `${FUNCTIONS}, .add:flag, .drop:flag`, groupByScope),
    ...family('arrange', 'data-sort', `${FUNCTIONS}, .by_group:flag`, (call, table) =>
      sortRows(call, { table, dialect: TIDY, by: [table] }),
    ),
    ...family('filter', 'data-filter', '.vars_predicate:quoted, .preserve:flag', (call, table) =>
      keepRows(call, { table, dialect: TIDY, by: [table] }),
    ),
    ...family('distinct', 'data-filter', `${FUNCTIONS}, .keep_all:flag`, (call, table) =>
      distinctBy(call, defineScoped(call, table)),
    ),
    funs: { signature: '...:quoted, .args', effects: ['lang'], result: funs },
    'all_vars any_vars': { signature: 'expr:quoted', effects: ['lang'], result: ANY_FORMULA },
  },
});
