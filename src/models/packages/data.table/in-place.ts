/** The `set*` functions, which change a table by reference. */
import {
  addUnknownFields,
  anyField,
  constants,
  type Dataset,
  exactFields,
  exactNames,
  fieldShape,
  forgetNames,
  loosen,
  type Names,
  openDataset,
  optionOf,
  positionOfName,
  setFields,
  type Shape,
  stringsOf,
  vector,
} from '../../../../lattice/index.js';
import { isCallTo, nameOrString } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { withAttribute } from '../../dialects/base/attributes.js';
import { BASE_FRAME, plainFrame } from '../../dialects/base/frame-layout.js';
import { CONVERT_STEP } from '../../dialects/base/steps.js';
import { assignColumns } from '../../dialects/data-table/assign.js';
import { columnNames } from '../../dialects/data-table/scope.js';
import { converted } from '../../dialects/data-table/tables.js';
import { definePackage, type Model } from '../../model.js';
import {
  asDataset,
  concatFields,
  dropColumns,
  failOnMissingColumn,
  keepColumns,
  perhapsShared,
  renameFields,
  unshared,
  withFields,
} from '../../shared/columns.js';
import type { StepRule } from '../../step.js';

/** `prepare` gives the change, or the failure that the call is. */
function inPlace(
  signature: string,
  prepare: (call: Call, data: Dataset) => ((table: Dataset) => Shape) | Shape,
  step?: StepRule,
): Model {
  return {
    signature: `x:data+written, ${signature}`,
    result(call) {
      const [target, change] = [call.arg('x'), prepare(call, asDataset(call.shape('x')))];
      if (typeof change !== 'function') return change;
      return target ? call.changeInPlace(target, (table) => change(asDataset(table))) : call.unknown();
    },
    effects: ['invisible'],
    sharesArgument: true,
    step,
  };
}

type Change = (table: Dataset) => Shape;

const unchanged: Change = (table) => table;

function setnames(call: Call, data: Dataset): Change | Shape {
  const given = call.shape('new', call.shape('old'));
  const all = !call.has('old') || !call.has('new');
  const oldNames = (table: Dataset): Names | undefined =>
    all ? exactNames(table.fields) : columnNames(table, call.shape('old'));
  const skips = call.flag('skip_absent', false) !== false;
  const failure = skips ? undefined : failOnMissingColumn(call, data, oldNames(data) ?? []);
  if (failure) return failure;
  const before = oldNames(data);
  const value =
    given.kind === 'function'
      ? call.invoke(given, [{ shape: before ? constants(before, 'string') : vector('string') }])
      : given;
  const fresh = stringsOf(value);
  return (table) => {
    if (all && fresh)
      return withFields(
        table,
        exactFields(
          fresh.map((name, i) => ({
            name,
            shape: (table.fields.exact ? table.fields.entries[i]?.shape : undefined) ?? anyField(table.fields),
          })),
        ),
      );
    const old = oldNames(table);
    if (!old) return withFields(table, forgetNames(table.fields));
    if (!fresh) return withFields(table, addUnknownFields(dropColumns(table, old).fields, anyField(table.fields)));
    const present =
      skips || table.fields.exact
        ? table.fields
        : setFields(
            table.fields,
            old.map((name) => ({ name, shape: fieldShape(table.fields, name) })),
          );
    return withFields(
      table,
      renameFields(present, (name) => fresh[positionOfName(old, name)] ?? name),
    );
  };
}

function setcolorder(call: Call, data: Dataset): Change | Shape {
  const simple = call.has('neworder') && call.dots.length === 0;
  const change: Change = (table) => {
    const first = simple && table.fields.exact ? columnNames(table, call.shape('neworder')) : undefined;
    return withFields(
      table,
      first ? concatFields([keepColumns(table, first).fields, dropColumns(table, first).fields]) : loosen(table.fields),
    );
  };
  return (simple ? failOnMissingColumn(call, data, call.strings('neworder') ?? []) : undefined) ?? change;
}

function sortByWords(call: Call, data: Dataset): Change | Shape {
  const words = call.dots.map(({ code }) => (isCallTo(code?.expr, '-', '+') ? code.expr.args[0]?.value : code?.expr));
  return (
    failOnMissingColumn(
      call,
      data,
      words.flatMap((word) => nameOrString(word) ?? []),
    ) ?? unchanged
  );
}

const sortByNames = (call: Call, data: Dataset): Change | Shape =>
  failOnMissingColumn(call, data, call.strings('cols') ?? []) ?? unchanged;

function convert(signature: string, change: (call: Call, source: Shape) => Shape, step?: StepRule): Model {
  return {
    signature: `x:written, ${signature}`,
    result(call) {
      const target = call.arg('x');
      if (!target) return call.unknown();
      const source = optionOf(target.shape, 'dataset');
      const changed = call.changeInPlace(target, (table) => change(call, table));
      if (call.name !== 'setDT' || !source || source.flavor === 'data.table' || changed.kind !== 'dataset')
        return changed;
      // The variable gets a table with room for more columns, which the data frame's aliases do not share.
      const own = source.flavor ? unshared(changed) : perhapsShared(changed);
      return call.changeInPlace({ code: target.code, shape: own }, (table) => table);
    },
    effects: ['invisible'],
    sharesArgument: true,
    step,
  };
}

function setattr(call: Call, source: Shape): Shape {
  return withAttribute(source, call.string('name'), call.arg('value'));
}

export default definePackage({
  rows: {
    setnames: inPlace('old, new, skip_absent:flag', setnames, {
      kind: 'data-rename',
      params: { from: 'old', columns: 'new' },
    }),
    setcolorder: inPlace('neworder, ...', setcolorder, { kind: 'data-select', params: { columns: 'neworder' } }),
    'setorder setkey': inPlace('...:quoted, na.last:flag, verbose:flag, physical:flag', sortByWords, {
      kind: 'data-sort',
      params: { by: '...' },
    }),
    'setorderv setkeyv': inPlace('cols, ...', sortByNames, { kind: 'data-sort', params: { by: 'cols' } }),
    setindex: inPlace('...:quoted', sortByWords),
    setindexv: inPlace('cols, ...', sortByNames),
    set: inPlace(
      'i, j, value',
      (call) => (table) => assignColumns(table, call.shape('j'), call.shape('value'), !call.has('i')),
      { kind: 'data-mutate', params: { columns: 'j' } },
    ),
    setnafill: inPlace('type:flag, fill, nan, cols', () => unchanged, {
      kind: 'data-mutate',
      params: { columns: 'cols' },
    }),
    'setalloccol alloc.col': inPlace('n, verbose:flag', () => unchanged),
    setDT: convert('keep.rownames, key, check.names:flag', converted, CONVERT_STEP),
    setDF: convert('rownames', (_, source) =>
      source.kind === 'dataset' ? plainFrame(source) : openDataset([], BASE_FRAME),
    ),
    setattr: convert('name, value', setattr),
  },
});
