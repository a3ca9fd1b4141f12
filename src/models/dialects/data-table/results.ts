/** The table or value that `j` gives. */
import {
  ANY_COLUMN,
  atLeast,
  certainNames,
  datasetWith,
  type Dependence,
  exactCount,
  exactFields,
  exactNames,
  type Fields,
  INDEPENDENT,
  isKind,
  lengthOf,
  looseFields,
  mapFields,
  mapOptions,
  mayBeKind,
  mixtureOf,
  NO_FIELDS,
  OPEN_FIELDS,
  type Option,
  optionOf,
  records,
  type Shape,
  uniteDependences,
  uniteSources,
  UNKNOWN_MEMBER,
  wholeInputs,
  withMergedSources,
  withoutNull,
  withRowsChosenBy,
  withRowsOf,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { argumentValues, isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { aggregate } from '../../operations/aggregate.js';
import { independent, ownDependence, type Table, type Traced } from '../../operations/traced.js';
import { concatFields, withFieldNames } from '../../shared/columns.js';
import { assumeAtomic, cellsOf, isBare, itemsOf } from '../../shared/items.js';
import { makeUnique } from '../../shared/names.js';
import { type Evaluated, isSubset, itemsOfCode, sourcesOfCode } from './computing.js';
import { DATA_TABLE, EMPTY_TABLE } from './tables.js';

/** The columns that a value of `j` makes. */
function resultColumns(value: Shape, j: Expr): Fields {
  const columns = (option: Option): Fields => {
    if (option.kind === 'dataset') return option.fields;
    if (option.kind === 'null') return NO_FIELDS;
    if (option.kind === 'vector' || option.kind === 'matrix') {
      const name = j.kind === 'name' ? j.name.replace(/^\.(?=(N|I|GRP)$)/, '') : 'V1';
      return exactFields([{ name, shape: option.kind === 'matrix' ? cellsOf(option) : option }]);
    }
    if (option.kind !== 'list') return looseFields([], ANY_COLUMN);
    const fields = mapFields(option.fields, (item) =>
      isKind(item, 'vector', 'list')
        ? item
        : isKind(assumeAtomic(withoutNull(item)), 'vector')
          ? withoutNull(item)
          : item.kind === 'unknown'
            ? ANY_COLUMN
            : UNKNOWN_MEMBER,
    );
    const spreads = option.fields.entries.some(
      ({ shape }) =>
        shape.kind !== 'unknown' &&
        !isBare(shape) &&
        (mayBeKind(shape, 'matrix', 'dataset', 'null') || optionOf(shape, 'vector')?.classes?.includes('table')),
    );
    if (spreads) return looseFields([], ANY_COLUMN);
    return fields.exact
      ? withFieldNames(
          fields,
          fields.entries.map(({ name }, i) => name || `V${i + 1}`),
        )
      : fields;
  };
  const shape = assumeAtomic(value);
  if (shape.kind === 'unknown' || shape.kind === 'unreachable') return looseFields([], ANY_COLUMN);
  // A group that gives NULL is left out.
  const present = shape.kind === 'union' ? shape.options.filter((option) => option.kind !== 'null') : [shape];
  return present.map(columns).reduce((a, b) => records.join(a, b));
}

/** A column that is grouped by twice is numbered the second time. */
function checkedKeys(keys: Fields): Fields {
  const names = exactNames(keys);
  return names ? withFieldNames(keys, makeUnique(names)) : keys;
}

/** In `.SD`, `.SD[which.max(x)]` and `head(.SD, 1)`, the code that picks the rows. */
function rowPickers(j: Expr): Expr[] | undefined {
  if (isSubset(j)) return [];
  if (!isCallTo(j, '[', 'head', 'tail', 'first', 'last') || j.args.length > 2) return undefined;
  const [subject, ...others] = argumentValues(j);
  return isSubset(subject) && (!isCallTo(j, '[') || !j.args[1]?.name) ? others : undefined;
}

/** A column decides the rows too, unless it has one value or one for each row. */
function dependenceOfColumns(computed: Evaluated, columns: Fields): Dependence {
  const { frame, code, shape } = computed;
  const pickers = rowPickers(code.expr);
  if (pickers) return withRowsOf(withRowsChosenBy(frame.table.from, sourcesOfCode(computed, pickers)), [code]);
  const names = exactNames(columns);
  const items = itemsOfCode(computed, names?.length);
  if (!names || !items) return withRowsOf(mixtureOf(sourcesOfCode(computed)), [code]);
  const values = itemsOf(shape);
  const sized = items.filter(
    ({ keepsLength }, at) => !keepsLength && exactCount(lengthOf(values?.[at] ?? ANY_COLUMN)) !== 1,
  );
  const named = withMergedSources(
    INDEPENDENT,
    items.map(({ sources }, at) => [names[at] ?? '', sources]),
  );
  const lengths = uniteSources(sized.map(({ sources }) => sources));
  return withRowsOf(withRowsChosenBy(named, uniteSources([frame.table.from.rows, lengths])), wholeInputs(lengths));
}

const NO_KEYS: Table = independent(EMPTY_TABLE);

function summarised(call: Call, computed: Evaluated, keys: Table, own: Fields, hasRows = false): Table {
  const leading = checkedKeys(keys.shape.fields);
  const columns = keys === NO_KEYS ? own : concatFields([leading, own]);
  const values = (): Dependence => ownDependence({ shape: datasetWith(own), from: dependenceOfColumns(computed, own) });
  const from = call.traces ? uniteDependences([ownDependence(keys), values()]) : INDEPENDENT;
  const table = { shape: datasetWith(columns), from };
  // A group whose result is empty is left out, or filled with NA.
  const items = computed.shape.kind === 'list' ? itemsOf(computed.shape) : [computed.shape];
  const fills = items?.length && items.every((item) => item.kind === 'vector' && item.length[0] > 0);
  const isPlain = fills && leading.exact;
  const order =
    !isPlain || (call.has('by') && call.has('keyby')) ? undefined : call.has('keyby') ? 'bytes' : 'appearance';
  const rows = order && hasRows ? atLeast(1) : undefined;
  return aggregate(call, {
    table,
    keys: certainNames(leading),
    columns,
    order,
    rows,
    ...DATA_TABLE,
    classes: [],
    groups: [],
  });
}

export function groupedResult(call: Call, computed: Evaluated, keys: Table, hasRows: boolean): Table {
  const {
    shape,
    code: { expr },
  } = computed;
  const lone = expr.kind === 'name' && !isSubset(expr) && !isKind(assumeAtomic(shape), 'vector');
  return summarised(call, computed, keys, lone ? OPEN_FIELDS : resultColumns(shape, expr), hasRows);
}

/** Only a list becomes a table. */
export function ungroupedResult(call: Call, computed: Evaluated): Traced {
  const {
    shape: value,
    code: { expr },
  } = computed;
  const staysAsItIs = expr.kind === 'name' || isBare(value) || isCallTo(expr, 'get');
  if (value.kind === 'list' && !staysAsItIs) return summarised(call, computed, NO_KEYS, resultColumns(value, expr));
  const shape = staysAsItIs
    ? value
    : mapOptions(value, (option) =>
        option.kind === 'list' ? datasetWith(resultColumns(option, expr), DATA_TABLE) : option,
      );
  if (!call.traces) return independent(shape);
  return {
    shape,
    from: shape.kind === 'dataset' ? dependenceOfColumns(computed, shape.fields) : mixtureOf(sourcesOfCode(computed)),
  };
}
