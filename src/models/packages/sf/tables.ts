/** Tables of features: making them, taking their geometry away, and matching them by place. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  anyField,
  type Dataset,
  datasetWith,
  type Field,
  type Fields,
  fieldShape,
  hasField,
  isAmong,
  isClosed,
  isKind,
  loosen,
  mapFields,
  NO_FIELDS,
  removeUnknownFields,
  setUnknownFields,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { assignColumns } from '../../dialects/tidy/columns.js';
import { GEOMETRY, geometryOf, isFeatures, isGeometry } from '../../dialects/tidy/geometry.js';
import { selectValue } from '../../dialects/tidy/select/evaluate.js';
import { rebuilt } from '../../dialects/tidy/tables.js';
import { compoundVerb, deriving, mixedFrom, tableIn, TIDY, wholeArguments } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { makeTable, type SideBySide } from '../../operations/bind.js';
import { inspect, recast } from '../../operations/extract.js';
import { type Join, type JoinKeys, joinTables } from '../../operations/join.js';
import { compound, row } from '../../operations/operation.js';
import { keepRows } from '../../operations/rows.js';
import { candidateNames, selectedNames, unselectedFields } from '../../operations/selection.js';
import { setColumn } from '../../operations/set-columns.js';
import { argument, given, seenAs, type Table, type Traced } from '../../operations/traced.js';
import { renameFields, withGaps } from '../../shared/columns.js';
import { columnNamed, fieldsFrom, sideBySide, UNKNOWN_COLUMNS, withoutColumns } from '../../shared/unique-columns.js';
import type { StepKind } from '../../step.js';

const FEATURES = ['sf'];
const ANY_FEATURES: Dataset = { ...ANY_DATASET, classes: FEATURES };

/** The table, given that a method of sf has taken it. */
const asFeatures = (data: Dataset): Dataset => (isFeatures(data) ? data : { ...data, classes: FEATURES });

const withColumns = (data: Dataset, fields: Fields, rows = data.rows): Dataset =>
  rebuilt(asFeatures(data), fields, rows);

/** Its geometry may be in any column that is not known to be a vector. */
const mayBeFeatures = (data: Dataset): boolean =>
  data.classes ? isFeatures(data) : !isKind(anyField(data.fields), 'vector');

function fromColumns(call: Call, table: Table, formal: string): Table {
  const data = table.shape;
  const removes = call.flag('remove', true);
  // A table that has a geometry is given back as it is.
  if (mayBeFeatures(data)) {
    const used = call.strings(formal);
    const kept = removeUnknownFields(data.fields, (name) => removes !== false && (!used || isAmong(used, name)));
    const result = withColumns(
      data,
      setUnknownFields(kept, ANY_COLUMN, (name) => !used || name === 'geometry'),
    );
    return deriving(call, table, used, UNKNOWN_COLUMNS, result);
  }
  const { fields, selection } = selectValue(call, data.fields, call.shape(formal));
  const name =
    formal === 'wkt' && removes !== false
      ? removes && selectedNames(selection)?.[0]
      : call.string('sf_column_name', 'geometry');
  const kept = removes ? unselectedFields(fields, selection) : removes === false ? fields : removeUnknownFields(fields);
  const added = columnNamed(name, GEOMETRY);
  const columns = assignColumns(kept, added);
  // A tibble keeps the text's place.
  const result = withColumns(data, formal === 'wkt' && data.flavor !== 'data.frame' ? loosen(columns) : columns);
  return deriving(call, table, candidateNames(selection), added, result);
}

function toFeatures(call: Call): Table {
  const x = argument(call, 'x');
  if (x.shape.kind !== 'dataset') return mixedFrom(call, x, ANY_FEATURES);
  const table = seenAs(x, x.shape);
  const formal = ['coords', 'wkt'].find((name) => call.has(name));
  if (call.dots.some((arg) => !arg.name || !['crs', 'agr', 'dim', 'na.fail'].includes(arg.name)))
    return mixedFrom(call, x, ANY_FEATURES);
  if (formal && !isFeatures(x.shape)) return fromColumns(call, table, formal);
  return seenAs(table, withColumns(x.shape, x.shape.fields));
}

/** One table is converted; any other arguments are put side by side under repaired names. */
function assembled(call: Call): SideBySide {
  const [first, second] = call.dots;
  const data = first && !second && !first.name && first.shape.kind === 'dataset' ? first.shape : undefined;
  if (data) {
    const blocks = [{ value: given(call, first, data), fields: data.fields }];
    return { blocks, keepsNames: true, layout: () => withColumns(data, data.fields) };
  }
  return {
    blocks: wholeArguments(call).map((value) => ({ value, fields: UNKNOWN_COLUMNS })),
    layout: () => ANY_FEATURES,
  };
}

function attributesOf(data: Dataset): Fields {
  const name = geometryOf(data);
  if (name !== undefined) return withoutColumns(data.fields, [name]);
  if (!mayBeFeatures(data)) return data.fields;
  return removeUnknownFields(data.fields, (other) => fieldShape(data.fields, other).kind !== 'vector');
}

function withoutGeometry(table: Table): Table {
  const data = table.shape;
  const classes = data.classes?.filter((name) => name !== 'sf');
  return seenAs(table, rebuilt({ ...data, classes }, attributesOf(data)));
}

/** NULL takes the geometry away, a name renames it or chooses another, and geometries replace it. */
function withOtherGeometry(call: Call, table: Table): Table {
  const data = table.shape;
  const value = argument(call, 'value');
  if (value.shape.kind === 'null') return withoutGeometry(table);
  const name = mayBeFeatures(data) ? geometryOf(data) : 'geometry';
  if (!isGeometry(value.shape) || name === undefined) {
    const fields = setUnknownFields(attributesOf(asFeatures(data)), ANY_COLUMN, (other) => other === 'geometry');
    return mixedFrom(call, table, datasetWith(fields, { ...data, classes: undefined }));
  }
  return setColumn(call, { table: seenAs(table, asFeatures(data)), dialect: TIDY, name, value });
}

const geometryKeys = (x: Dataset, y: Dataset): JoinKeys | undefined => {
  const [left, right] = [geometryOf(x), geometryOf(y)];
  return left === undefined || right === undefined ? undefined : { left: [left], right: [right] };
};

const geometryColumn = (data: Dataset): Fields => columnNamed(geometryOf(data), GEOMETRY);

/** The names that both sides have get a suffix. */
function sideWith(own: Fields, other: Fields, suffix: string | undefined): Fields {
  if (suffix === '' || (own.exact && own.entries.every(({ name }) => hasField(other, name) === false))) return own;
  if (suffix !== undefined && own.exact && other.exact)
    return renameFields(own, (name) => (hasField(other, name) ? name + suffix : name));
  const verdictOn = ({ name, optional }: Field): boolean | undefined => (optional ? undefined : hasField(other, name));
  const entries = own.entries.flatMap((entry) => {
    if (verdictOn(entry) === false) return [entry];
    return verdictOn(entry) && suffix !== undefined ? [{ ...entry, name: entry.name + suffix }] : [];
  });
  const isWhole = isClosed(own) && entries.length === own.entries.length;
  return fieldsFrom(entries, false, isWhole ? UNREACHABLE : anyField(own));
}

function spatialJoin(call: Call, table: Table): Join {
  const right = tableIn(call, 'y') ?? given(call, call.arg('y'), ANY_DATASET);
  const [x, y] = [asFeatures(table.shape), asFeatures(right.shape)];
  const suffixes = call.strings('suffix', ['.x', '.y']);
  const [ours, theirs] = [attributesOf(x), attributesOf(y)];
  const sides = [sideWith(ours, theirs, suffixes?.[0]), mapFields(sideWith(theirs, ours, suffixes?.[1]), withGaps)];
  const fields = sideBySide(...sides, geometryColumn(x));
  const keepsAll = call.flag('left', true);
  return {
    left: table,
    right,
    type: keepsAll === undefined ? undefined : keepsAll ? 'left' : 'inner',
    keys: geometryKeys(x, y),
    suffixes,
    layout: (rows) => withColumns(x, x.flavor === 'data.frame' ? fields : loosen(fields), rows),
  };
}

/** The pieces have the attributes of both sides, under names that `data.frame()` repairs. */
function overlay(call: Call, table: Table): Join {
  const x = asFeatures(table.shape);
  const y = call.shape('y');
  const right = given(call, call.arg('y'), y.kind === 'dataset' ? asFeatures(y) : ANY_FEATURES);
  const ours = attributesOf(x);
  const theirs = isGeometry(y) ? NO_FIELDS : attributesOf(right.shape);
  const arePlain = [ours, theirs].every((side) => side.entries.every(({ name }) => /^[A-Za-z][\w.]*$/.test(name)));
  const sides = arePlain ? [ours, sideWith(theirs, ours, undefined)] : [UNKNOWN_COLUMNS];
  const result = withColumns(
    { ...x, flavor: undefined, groups: undefined },
    sideBySide(...sides, geometryColumn(x)),
    ANY_COUNT,
  );
  return { left: table, right, type: 'inner', keys: undefined, suffixes: undefined, layout: () => result };
}

/** A function that gives a table for a table, and geometries for geometries. */
function ofFeatures(signature: string, kind: StepKind | undefined, run: (call: Call, table: Table) => Traced): Model {
  return compound({ signature, step: kind && { kind, anyObject: true } }, (call) => {
    const x = argument(call, 'x');
    if (x.shape.kind === 'dataset') return run(call, seenAs(x, x.shape));
    return isGeometry(x.shape) ? GEOMETRY : undefined;
  });
}

const reshapingGeometry = (call: Call, table: Table): Traced =>
  recast(call, { table, result: withColumns(table.shape, table.shape.fields) });

/** The geometries decide which rows there are, and how often. */
function byGeometry(call: Call, input: Table): Table {
  const table = seenAs(input, asFeatures(input.shape));
  const name = geometryOf(table.shape);
  const by = [inspect(call, { table, cells: name === undefined ? undefined : [name], result: GEOMETRY })];
  return keepRows(call, {
    table,
    dialect: TIDY,
    by: [...by, ...wholeArguments(call).filter(({ arg }) => arg !== input.arg)],
    rows: ANY_COUNT,
  });
}

export default definePackage({
  rows: {
    st_as_sf: compound(
      { signature: 'x, ..., coords, wkt, remove:flag, sf_column_name', step: { kind: 'data-mutate', anyObject: true } },
      toFeatures,
    ),
    st_sf: row(makeTable, { signature: '*' }, assembled),
    [`st_transform st_set_crs st_make_valid st_buffer st_centroid st_simplify st_point_on_surface st_convex_hull
      st_boundary st_zm st_shift_longitude st_wrap_dateline st_jitter st_segmentize st_set_precision st_set_agr st_crs<-
      st_agr<-`]: ofFeatures('x, *', 'data-mutate', reshapingGeometry),
    'st_cast st_collection_extract': ofFeatures('x, *', 'data-mutate', byGeometry),
    'st_crop st_filter': ofFeatures('x, *', 'data-filter', byGeometry),
    st_drop_geometry: compound({ signature: 'x, ...', step: { kind: 'data-select', anyObject: true } }, (call) => {
      const x = argument(call, 'x');
      return x.shape.kind === 'dataset' ? withoutGeometry(seenAs(x, x.shape)) : undefined;
    }),
    'st_set_geometry st_geometry<-': compoundVerb('x:data, value', undefined, withOtherGeometry),
    st_join: ofFeatures('x, join:callee, suffix, left:flag, largest:flag, *', 'data-join', (call, table) =>
      joinTables(call, spatialJoin(call, table)),
    ),
    'st_intersection st_difference st_sym_difference': ofFeatures('x, *', 'data-join', (call, table) =>
      joinTables(call, overlay(call, table)),
    ),
    st_union: ofFeatures('x, *', undefined, (call, table) => {
      if (call.has('y')) return joinTables(call, overlay(call, table));
      const apart = call.flag('by_feature', false);
      return apart
        ? reshapingGeometry(call, table)
        : mixedFrom(call, table, apart === false ? GEOMETRY : call.unknown());
    }),
  },
});
