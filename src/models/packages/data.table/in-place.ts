/** The `set*` functions, which change a table by reference. */
import {
  addUnknownFields,
  anyField,
  constants,
  type Dataset,
  datasetWith,
  exactFields,
  exactNames,
  type Fields,
  fieldShape,
  forgetNames,
  hasField,
  isAmong,
  loosen,
  mapFields,
  type Names,
  openDataset,
  optionOf,
  OTHER_TABLE,
  positionOfName,
  setFields,
  stringsOf,
  vector,
} from '../../../../lattice/index.js';
import { isCallTo, nameOrString } from '../../../flowr/walk.js';
import { plural } from '../../../project/printable.js';
import type { Call } from '../../call.js';
import { withAttribute } from '../../dialects/base/attributes.js';
import { BASE_FRAME, plainFrame } from '../../dialects/base/frame-layout.js';
import { CONVERT_STEP } from '../../dialects/base/steps.js';
import { updated } from '../../dialects/data-table/assign.js';
import {
  asDataTable,
  changedInPlace,
  DATA_TABLE_DIALECT,
  demandColumns,
  withChosenColumns,
} from '../../dialects/data-table/dialect.js';
import { columnNames } from '../../dialects/data-table/scope.js';
import { definePackage, type Model } from '../../model.js';
import { UnmetDemand } from '../../operations/demands.js';
import { inspect, recast } from '../../operations/extract.js';
import { compound } from '../../operations/operation.js';
import { renameColumns } from '../../operations/pick-columns.js';
import { sortRows } from '../../operations/rows.js';
import { anything, NOTHING, type Selection } from '../../operations/selection.js';
import { argument, given, seenAs, sourcesOf, type Table, type Traced } from '../../operations/traced.js';
import {
  asDataset,
  dropColumns,
  hasRepeats,
  keepColumns,
  perhapsShared,
  renameFields,
  unshared,
  withFields,
} from '../../shared/columns.js';
import { allKnown } from '../../shared/text.js';
import type { StepRule } from '../../step.js';

type Change = (alias: Table) => Traced;

/** `prepare` makes the call's demands of the table, and gives the change. */
const inPlace = (
  signature: string,
  prepare: (call: Call, table: Table) => Change,
  step?: StepRule,
  subject = 'x',
): Model =>
  compound(
    { signature: `${subject}:data+written, ${signature}`, effects: ['invisible'], sharesArgument: true, step },
    (call) => {
      const table = given(call, call.arg(subject), asDataset(call.shape(subject)));
      const change = prepare(call, table);
      return changedInPlace(call, table, (alias) => change(seenAs(alias, asDataset(alias.shape))));
    },
  );

function renamedFields({ fields }: Dataset, old: Names | undefined, fresh: Names | undefined, skips: boolean): Fields {
  // Of several columns with one name, only one is renamed.
  const isRepeated = (name: string): boolean => fields.entries.filter((entry) => entry.name === name).length > 1;
  if (!old || (hasRepeats(fields) && old.some(isRepeated))) return forgetNames(fields);
  if (!fresh) return addUnknownFields(dropColumns(datasetWith(fields), old).fields, anyField(fields));
  const present =
    skips || fields.exact
      ? fields
      : setFields(
          fields,
          old.map((name) => ({ name, shape: fieldShape(fields, name) })),
        );
  return renameFields(present, (name) => fresh[positionOfName(old, name)] ?? name);
}

/** All columns by position. */
const namedAnew = ({ fields }: Dataset, fresh: Names): Fields =>
  exactFields(
    fresh.map((name, i) => ({
      name,
      shape: (fields.exact ? fields.entries[i]?.shape : undefined) ?? anyField(fields),
    })),
  );

function renamings({ fields }: Dataset, old: Names | undefined, fresh: Names | undefined, skips: boolean): Selection {
  if (!old) return { ...anything(fields), renamesUnknown: true };
  const picks = old.map((name, at) => ({
    field: { name, shape: fieldShape(fields, name) },
    as: fresh?.[at],
    sure: !skips || hasField(fields, name) === true,
  }));
  return { ...NOTHING, picks, renamesUnknown: !fresh };
}

function setnames(call: Call, table: Table): Change {
  const asked = call.shape('new', call.shape('old'));
  const all = !call.has('old') || !call.has('new');
  const oldNames = (data: Dataset): Names | undefined =>
    all ? exactNames(data.fields) : columnNames(data, call.shape('old'));
  const skips = call.flag('skip_absent', false) !== false;
  const before = oldNames(table.shape);
  if (!skips) demandColumns(table, before);
  const fresh = stringsOf(
    asked.kind === 'function'
      ? call.invoke(asked, [{ shape: before ? constants(before, 'string') : vector('string') }])
      : asked,
  );
  if (before && fresh && before.length !== fresh.length) {
    const message = `\`setnames\` is given ${plural(fresh.length, 'name')} for ${plural(before.length, 'column')}`;
    throw new UnmetDemand('replacement-length', message);
  }
  return (alias) => {
    const [data, old] = [alias.shape, oldNames(alias.shape)];
    return renameColumns(call, {
      table: alias,
      dialect: DATA_TABLE_DIALECT,
      selection: renamings(data, old, fresh, skips),
      // Unlike in a tidy renaming, a name may be taken twice.
      arrange: () => (all && fresh ? namedAnew(data, fresh) : renamedFields(data, old, fresh, skips)),
    });
  };
}

/** The columns of `neworder` go first, or next to another. */
function reordered(call: Call, data: Dataset): Fields | undefined {
  const moved = call.has('neworder') && data.fields.exact ? columnNames(data, call.shape('neworder')) : undefined;
  const names = exactNames(data.fields);
  if (!moved || !names) return undefined;
  const anchor = call.arg('before') ?? call.arg('after');
  const [beside] = anchor ? (columnNames(data, anchor.shape) ?? []) : [];
  if (anchor && (beside === undefined || isAmong(moved, beside))) return undefined;
  const others = dropColumns(data, moved).fields.entries;
  const at = anchor ? others.findIndex(({ name }) => name === beside) + Number(call.has('after')) : 0;
  const middle = keepColumns(
    data,
    moved.filter((name) => isAmong(names, name)),
  ).fields.entries;
  return exactFields([...others.slice(0, at), ...middle, ...others.slice(at)]);
}

function setcolorder(call: Call, table: Table): Change {
  if (call.flag('skip_absent', false) === false) demandColumns(table, call.strings('neworder'));
  return (alias) => {
    const fields = reordered(call, alias.shape) ?? loosen(alias.shape.fields);
    // In a copy that shares only the names, they move without their columns.
    const mayBeCopy = alias.shape !== table.shape && alias.shape.identities?.includes(OTHER_TABLE);
    const cells = mayBeCopy ? mapFields(fields, () => anyField(fields)) : fields;
    return withChosenColumns(call, alias, withFields(alias.shape, cells));
  };
}

/** Without keys, it sorts by all columns. */
const sorting =
  (keysOf: (call: Call) => Names | undefined, moves = true) =>
  (call: Call, table: Table): Change => {
    const keys = keysOf(call);
    const sorted = sortRows(call, { table, dialect: DATA_TABLE_DIALECT, keys, by: keys ? [] : [table] });
    return (alias) => (moves ? seenAs(sorted, alias.shape) : alias);
  };

/** `setkey(dt, NULL)` only removes the key. */
function keyWords({ dots }: Call): Names | undefined {
  const words = dots.map(({ code }) => (isCallTo(code?.expr, '-', '+') ? code.expr.args[0]?.value : code?.expr));
  const named = words.filter((word) => word?.kind !== 'literal' || word.type !== 'null');
  return words.length > 0 ? allKnown(named.map(nameOrString)) : undefined;
}

const keyNames = (call: Call): Names | undefined => (call.shape('cols').kind === 'null' ? [] : call.strings('cols'));

function set(call: Call): Change {
  const value = argument(call, 'value');
  const update = { targets: call.shape('j'), value: value.shape, sources: () => [sourcesOf(value)] };
  const where = call.has('i') ? [argument(call, 'i')] : undefined;
  return (alias) => updated(call, alias, update, { where, whole: !where });
}

/** Every column keeps its shape and its own sources. */
const keepsColumns =
  (call: Call): Change =>
  (alias) =>
    recast(call, { table: alias, result: alias.shape });

function convert(signature: string, change: (call: Call, source: Traced) => Traced, step?: StepRule): Model {
  return compound(
    { signature: `x:written, ${signature}`, effects: ['invisible'], sharesArgument: true, step },
    (call) => {
      const target = call.arg('x');
      if (!target) return undefined;
      const source = optionOf(target.shape, 'dataset');
      const changed = changedInPlace(call, given(call, target, target.shape), (alias) => change(call, alias));
      if (call.name !== 'setDT' || !source || source.flavor === 'data.table' || changed.shape.kind !== 'dataset')
        return changed;
      // The variable gets a table with room for more columns, which the data frame's aliases do not share.
      const own = source.flavor ? unshared(changed.shape) : perhapsShared(changed.shape);
      return seenAs(
        changed,
        call.changeInPlace({ code: target.code, shape: own }, (table) => table),
      );
    },
  );
}

function setattr(call: Call, source: Traced): Traced {
  const name = call.string('name');
  const result = withAttribute(source.shape, name, call.arg('value'));
  const mayRename = name === undefined || name === 'names';
  return mayRename
    ? inspect(call, { table: source, cells: undefined, result })
    : recast(call, { table: source, result });
}

export default definePackage({
  rows: {
    setnames: inPlace('old, new, skip_absent:flag', setnames, {
      kind: 'data-rename',
      params: { from: 'old', columns: 'new' },
    }),
    setcolorder: inPlace('skip_absent:flag, *', setcolorder, { kind: 'data-select', params: { columns: 'neworder' } }),
    'setorder setkey': inPlace('...:quoted, na.last:flag, verbose:flag, physical:flag', sorting(keyWords), {
      kind: 'data-sort',
      params: { by: '...' },
    }),
    'setorderv setkeyv': inPlace('cols, ...', sorting(keyNames), { kind: 'data-sort', params: { by: 'cols' } }),
    setindex: inPlace('...:quoted', sorting(keyWords, false)),
    setindexv: inPlace('cols, ...', sorting(keyNames, false)),
    set: inPlace('i, j, value', set, { kind: 'data-mutate', params: { columns: 'j' } }),
    setnafill: inPlace('type:flag, fill, nan, cols', keepsColumns, {
      kind: 'data-mutate',
      params: { columns: 'cols' },
    }),
    setdroplevels: inPlace('*', keepsColumns),
    'setalloccol alloc.col': inPlace('*', keepsColumns, undefined, 'DT'),
    setDT: convert('keep.rownames, key, check.names:flag', asDataTable, CONVERT_STEP),
    setDF: convert('rownames', (call, table) =>
      recast(call, {
        table,
        result: table.shape.kind === 'dataset' ? plainFrame(table.shape) : openDataset([], BASE_FRAME),
      }),
    ),
    setattr: convert('name, value', setattr),
  },
});
