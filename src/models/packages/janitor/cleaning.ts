/** janitor's cleaning functions. */
import {
  allDiffer,
  anyField,
  atMost,
  constants,
  datasetWith,
  type Element,
  exactNames,
  type Fields,
  forgetNames,
  isKind,
  lengthOf,
  looseFields,
  type Names,
  positionOfName,
  removeUnknownFields,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { geometryOf } from '../../dialects/tidy/geometry.js';
import { selectFormal } from '../../dialects/tidy/select/evaluate.js';
import { ROW_CHOICE } from '../../dialects/tidy/steps.js';
import { rebuilt } from '../../dialects/tidy/tables.js';
import { compoundVerb, deriving, mixedFrom, renamingAll, TIDY, withOnly } from '../../dialects/tidy/verbs.js';
import { definePackage, type Model } from '../../model.js';
import { inspect } from '../../operations/extract.js';
import { keepRows } from '../../operations/rows.js';
import { candidateNames, everything, selectedFields, unselectedFields } from '../../operations/selection.js';
import { seenAs, type Table } from '../../operations/traced.js';
import { withFieldNames } from '../../shared/columns.js';
import { allKnown } from '../../shared/text.js';
import { columnNamed, sideBySide, UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';
import type { StepRule } from '../../step.js';

const RESERVED = /^(?:if|else|repeat|while|function|for|next|break|in|true|false|null|inf|nan|na)$/;

/** Where digits meet a change of case, the splitting is not certain. */
function snakeWords(word: string): string | undefined {
  if (/^(?:[A-Z]?[a-z\d]*|[A-Z\d]*)$/.test(word) && !/^[A-Z]\d+[a-z]/.test(word)) return word.toLowerCase();
  if (!/^[A-Za-z]+\d*$/.test(word) || /[a-z][A-Z]\d*$|[a-z][A-Z]{2}[a-z]/.test(word)) return undefined;
  return word
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/([A-Z])([A-Z][a-z])/g, '$1_$2')
    .toLowerCase();
}

function cleanName(name: string): string | undefined {
  if (!/^[ -~\n\r]*$/.test(name) || /^\W*[$+<=>^`|~]/.test(name)) return undefined;
  const spelt = name.replace(/['"]/g, '').replaceAll('%', '_percent_').replaceAll('#', '_number_');
  const words = spelt.split(/[^A-Za-z\d]+/).filter(Boolean);
  const [first = ''] = words;
  if (words.length === 0 || /^\d+[A-Za-z]/.test(first)) return undefined;
  const cleaned = allKnown(words.map(snakeWords))?.join('_');
  if (cleaned === undefined || RESERVED.test(cleaned)) return undefined;
  return /^\d/.test(cleaned) ? `x${cleaned}` : cleaned;
}

function cleanNames(names: Names): Names | undefined {
  const seen = new Map<string, number>();
  const numbered = allKnown(names.map(cleanName))?.map((name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${name}_${count}` : name;
  });
  return numbered && allDiffer(numbered) ? numbered : undefined;
}

function cleanFields(call: Call, fields: Fields): Fields {
  if (call.dots.length > 0) return looseFields([], anyField(fields));
  const names = exactNames(fields);
  const cleaned = names && cleanNames(names);
  if (cleaned) return withFieldNames(fields, cleaned);
  // Another column may be cleaned to the same name first, so only the name is sure.
  const sure = new Set(fields.entries.flatMap(({ name, optional }) => (optional ? [] : (cleanName(name) ?? []))));
  const shape = anyField(fields);
  return looseFields(
    [...sure].map((name) => ({ name, shape })),
    shape,
  );
}

function cleanTable(call: Call, table: Table): Table {
  const data = table.shape;
  const fields = cleanFields(call, data.fields);
  const [old, names] = [exactNames(data.fields), exactNames(fields)];
  // sf's method leaves the name of the geometry alone.
  const keepsGeometry =
    data.classes?.includes('sf') && geometryOf(data) !== 'geometry' && names?.join() !== old?.join();
  const groups = data.groups?.length
    ? old && names && allKnown(data.groups.map((name) => names[positionOfName(old, name)]))
    : data.groups;
  const result = rebuilt({ ...data, groups }, keepsGeometry ? forgetNames(fields) : fields);
  if (!old || !names || keepsGeometry) return mixedFrom(call, table, result);
  return seenAs(
    renamingAll(call, table, (name) => names[positionOfName(old, name)] ?? name),
    result,
  );
}

/** All cells decide which rows and columns stay. */
const pruning = (signature: string, step: StepRule, columns: (call: Call, fields: Fields) => Fields): Model =>
  compoundVerb(signature, step, (call, table) =>
    withOnly(keepRows(call, { table, dialect: TIDY, by: [table] }), columns(call, table.shape.fields)),
  );

/** The columns that are compared come first, then the count. */
function duplicates(call: Call, input: Table): Table {
  const { fields, selection } = selectFormal(call, input.shape.fields, '...', everything);
  const count = columnNamed('dupe_count', vector('number'));
  const columns = sideBySide(selectedFields(fields, selection), count, unselectedFields(fields, selection));
  const result = datasetWith(columns, { rows: atMost(input.shape.rows), groups: undefined, classes: undefined });
  const by = [inspect(call, { table: input, cells: candidateNames(selection), result })];
  return deriving(call, keepRows(call, { table: input, dialect: TIDY, by }), [], count, result);
}

const elementwise = (element: Element, formal: string): Model => ({
  signature: `${formal}, *`,
  result: (call) =>
    isKind(call.shape(formal), 'vector') ? vector(element, lengthOf(call.shape(formal))) : call.unknown(),
});

export default definePackage({
  traits: {
    'tracks values': 'clean_names',
  },
  rows: {
    clean_names: compoundVerb('dat:data, ...', { kind: 'data-rename' }, cleanTable),
    make_clean_names: {
      signature: 'string, ...',
      result(call) {
        const given = call.dots.length === 0 ? call.strings('string') : undefined;
        const names = given && cleanNames(given);
        return names ? constants(names, 'string') : vector('string');
      },
    },
    remove_empty: pruning('dat:data, which:flag, *', ROW_CHOICE, (call, fields) =>
      call.string('which') === 'rows' ? fields : removeUnknownFields(fields),
    ),
    remove_constant: pruning('dat:data, *', { kind: 'data-select' }, (_, fields) => removeUnknownFields(fields)),
    row_to_names: compoundVerb('dat:data, row_number, ...', { kind: 'data-rename' }, (call, table) =>
      mixedFrom(call, table, rebuilt(table.shape, UNKNOWN_COLUMNS, atMost(table.shape.rows))),
    ),
    get_dupes: compoundVerb('dat:data, ...:quoted', ROW_CHOICE, duplicates),
    excel_numeric_to_date: {
      signature: 'date_num, ...',
      result: (call) => vector('date', lengthOf(call.shape('date_num'))),
    },
    'convert_to_date convert_to_datetime': elementwise('date', 'x'),
    'round_half_up signif_half_up round_to_fraction': {
      ...elementwise('number', 'x'),
      signature: 'x:numbers, digits:number, *',
    },
  },
});
