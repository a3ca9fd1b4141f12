/** Decodes the operations that a user's row names into those of the model table. */
import {
  ANY_COLUMN,
  ANY_DATASET,
  constants,
  type Dataset,
  datasetWith,
  type Interval,
  mixtureOf,
  type Names,
  vector,
} from '../../../lattice/index.js';
import type { Call } from '../../models/call.js';
import { assignColumns } from '../../models/dialects/tidy/columns.js';
import { defineColumns, type Definitions } from '../../models/dialects/tidy/eval/definitions.js';
import { type Dot, dynamicDots, operandOf } from '../../models/dialects/tidy/eval/injection.js';
import { type Selected, selectFormal, selectValue } from '../../models/dialects/tidy/select/evaluate.js';
import { groupColumns, rebuilt } from '../../models/dialects/tidy/tables.js';
import { computedIn, knowing, tableIn, TIDY } from '../../models/dialects/tidy/verbs.js';
import { aggregate } from '../../models/operations/aggregate.js';
import { inspect } from '../../models/operations/extract.js';
import { joinTables } from '../../models/operations/join.js';
import { type ColumnChoice, pickColumns, renameColumns } from '../../models/operations/pick-columns.js';
import { keepRows, type RowChoice, sortRows } from '../../models/operations/rows.js';
import { anything, complement, isExact, renamed, selectedNames } from '../../models/operations/selection.js';
import { setColumns } from '../../models/operations/set-columns.js';
import { given, seenAs, sourcesOfAll, type Table, type Traced } from '../../models/operations/traced.js';
import { joinColumns } from '../../models/shared/join.js';
import { fieldsFrom, UNKNOWN_COLUMNS } from '../../models/shared/unique-columns.js';
import type { Evaluation, Signature } from '../../models/signature.js';
import type { StepKind } from '../../models/step.js';
import type { UserColumns, UserOperation } from './config.js';

/** A call of the user's function, at one of its operations. */
interface Stage {
  readonly call: Call;
  readonly table: Table;
  readonly signature: Signature;
}

const evaluationOf = ({ signature }: Stage, columns: UserColumns | undefined): Evaluation | undefined =>
  signature.formals.find(({ name }) => name === columns)?.evaluation;

function selected(stage: Stage, columns: UserColumns = []): Selected {
  const { call, table } = stage;
  const { fields } = table.shape;
  if (typeof columns !== 'string') return selectValue(call, fields, constants(columns, 'string'));
  const evaluation = evaluationOf(stage, columns);
  if (columns === '...' || evaluation === 'quoted' || evaluation === 'masked')
    return selectFormal(call, fields, columns);
  // The default is not known.
  return call.has(columns) ? selectValue(call, fields, call.shape(columns)) : { fields, selection: anything(fields) };
}

const dotsOf = (call: Call, formal: string): Dot[] =>
  formal === '...'
    ? dynamicDots(call)
    : [call.arg(formal) ?? []].flat().map((arg) => ({ operand: operandOf(call, arg) }));

/** What an operation reads. By default that is the whole table. */
function inputs(stage: Stage, by: UserColumns | undefined): Traced[] {
  const { call, table } = stage;
  if (by === undefined) return [table];
  if (typeof by === 'string' && evaluationOf(stage, by) === 'masked') {
    return dotsOf(call, by).map(({ operand }) => computedIn(call, table, operand));
  }
  const cells = selectedNames(selected(stage, by).selection);
  return [inspect(call, { table, cells, result: ANY_COLUMN })];
}

function defined(
  stage: Stage,
  { columns = [], from, type }: UserOperation,
  ownSizes: boolean,
): Omit<Definitions, 'sizes'> {
  const { call, table } = stage;
  if (columns === '...') return defineColumns(call, table, dynamicDots(call), { ownSizes });
  const names = typeof columns === 'string' ? call.strings(columns) : columns;
  const fields = names
    ? fieldsFrom(names.map((name) => ({ name, shape: vector(type ?? 'any', undefined, { classes: undefined }) })))
    : UNKNOWN_COLUMNS;
  const values = { shape: datasetWith(fields), from: mixtureOf(sourcesOfAll(inputs(stage, from))) };
  return { table: setColumns(call, { table, dialect: TIDY, values }), defined: fields };
}

function choice(stage: Stage, columns: UserColumns | undefined): ColumnChoice {
  const { fields, selection } = selected(stage, columns);
  return { table: knowing(stage.table, fields), dialect: TIDY, selection };
}

function dropColumns(stage: Stage, { columns }: UserOperation): Table {
  const plan = choice(stage, columns);
  return pickColumns(stage.call, { ...plan, selection: complement(plan.table.shape.fields, plan.selection) });
}

function rename(stage: Stage, { columns, to }: UserOperation): Table {
  const plan = choice(stage, columns);
  const { picks } = plan.selection;
  if (to === undefined) return renameColumns(stage.call, plan);
  const names = typeof to === 'string' ? stage.call.strings(to) : to;
  const selection =
    isExact(plan.selection) && names?.length === picks.length
      ? { ...plan.selection, picks: picks.map((pick, at) => ({ ...pick, as: names[at] })) }
      : renamed(plan.selection, undefined);
  return renameColumns(stage.call, { ...plan, selection });
}

function summarise(stage: Stage, operation: UserOperation): Table {
  const { fields, selection } = selected(stage, operation.by);
  const keys = selectedNames(selection);
  const grouped = seenAs(stage.table, { ...stage.table.shape, fields, groups: keys });
  const { table, defined: summaries } = defined({ ...stage, table: grouped }, operation, true);
  const columns = assignColumns(groupColumns(grouped.shape), summaries);
  return aggregate(stage.call, { table, keys, columns, flavor: undefined, groups: undefined, classes: undefined });
}

const SUFFIXES = ['.x', '.y'] as const;

function joinWith({ call, table: left }: Stage, { with: formal = '', by, keep = 'inner' }: UserOperation): Table {
  const right = tableIn(call, formal) ?? given(call, call.arg(formal), ANY_DATASET);
  const names: Names | undefined = typeof by === 'string' ? call.strings(by) : by;
  const keys = names && { left: names, right: names };
  const natural = by === undefined;
  const layout = (rows: Interval): Dataset => {
    if (keep === 'semi' || keep === 'anti') return rebuilt(left.shape, left.shape.fields, rows);
    const fields = joinColumns(left.shape, right.shape, { keys, suffixes: SUFFIXES, keysFirst: false, natural });
    return rebuilt(left.shape, fields, rows);
  };
  return joinTables(call, { left, right, type: keep, keys: natural ? 'common' : keys, suffixes: SUFFIXES, layout });
}

interface Decoder {
  readonly step: StepKind;
  readonly run: (stage: Stage, operation: UserOperation) => Table;
}

const rowChoice = (stage: Stage, { by }: UserOperation): RowChoice => ({
  table: stage.table,
  dialect: TIDY,
  by: inputs(stage, by),
});

const DECODERS: Readonly<Record<UserOperation['do'], Decoder>> = {
  'keep-rows': { step: 'data-filter', run: (stage, operation) => keepRows(stage.call, rowChoice(stage, operation)) },
  'sort-rows': { step: 'data-sort', run: (stage, operation) => sortRows(stage.call, rowChoice(stage, operation)) },
  'set-columns': { step: 'data-mutate', run: (stage, operation) => defined(stage, operation, false).table },
  'pick-columns': { step: 'data-select', run: (stage, { columns }) => pickColumns(stage.call, choice(stage, columns)) },
  'drop-columns': { step: 'data-select', run: dropColumns },
  'rename-columns': { step: 'data-rename', run: rename },
  aggregate: { step: 'data-aggregate', run: summarise },
  join: { step: 'data-join', run: joinWith },
};

export const stepKindOf = (operation: UserOperation): StepKind => DECODERS[operation.do].step;

/** Runs them in order, on the table in the formal with the role `data`, or else in the first. */
export function performOperations(
  call: Call,
  signature: Signature,
  operations: readonly UserOperation[],
): Table | undefined {
  const { formals } = signature;
  const first = tableIn(call, (formals.find(({ roles }) => roles.includes('data')) ?? formals[0])?.name ?? '');
  return first && operations.reduce((table, one) => DECODERS[one.do].run({ call, table, signature }, one), first);
}
