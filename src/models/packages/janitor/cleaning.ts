/** janitor's cleaning functions and frequency tables. */
import {
  ANY_COLUMN,
  ANY_DATASET,
  anyField,
  atMost,
  constants,
  type Dataset,
  exactNames,
  type Fields,
  isKind,
  lengthOf,
  looseFields,
  type Names,
  openDataset,
  removeUnknownFields,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { quotedName } from '../../dialects/tidy/eval/injection.js';
import { ROW_CHOICE } from '../../dialects/tidy/steps.js';
import { rebuilt, verb } from '../../dialects/tidy/tables.js';
import { definePackage } from '../../model.js';
import { withFieldNames } from '../../shared/columns.js';
import { allKnown } from '../../shared/text.js';
import { UNKNOWN_COLUMNS } from '../../shared/unique-columns.js';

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
  return numbered && new Set(numbered).size === numbered.length ? numbered : undefined;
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

function tabyl(call: Call): Shape {
  const details = { classes: undefined };
  const counts = { n: vector('number'), percent: vector('number') };
  if (call.has('var3')) return call.unknown();
  const first = call.shape('dat').kind === 'dataset' ? quotedName(call, 'var1') : undefined;
  const known = first === undefined ? {} : { [first]: ANY_COLUMN };
  return openDataset(
    call.has('var2') || first === 'n' || first === 'percent' ? known : { ...known, ...counts },
    details,
  );
}

const sameKind = (data: Dataset, fields: Fields): Dataset => rebuilt(data, fields, atMost(data.rows));

export default definePackage({
  rows: {
    clean_names: verb('dat:data, ...', { kind: 'data-rename' }, (call, data) =>
      rebuilt({ ...data, groups: data.groups?.length ? undefined : data.groups }, cleanFields(call, data.fields)),
    ),
    make_clean_names: {
      signature: 'string, ...',
      result(call) {
        const given = call.dots.length === 0 ? call.strings('string') : undefined;
        const names = given && cleanNames(given);
        return names ? constants(names, 'string') : vector('string');
      },
    },
    remove_empty: verb('dat:data, which:flag, cutoff, quiet:flag', ROW_CHOICE, (call, data) =>
      sameKind(data, call.string('which') === 'rows' ? data.fields : removeUnknownFields(data.fields)),
    ),
    remove_constant: verb('dat:data, na.rm:flag, quiet:flag', { kind: 'data-select' }, (_, data) =>
      sameKind(data, removeUnknownFields(data.fields)),
    ),
    row_to_names: verb('dat:data, row_number, ...', { kind: 'data-rename' }, (_, data) =>
      sameKind(data, UNKNOWN_COLUMNS),
    ),
    get_dupes: verb('dat:data, ...:quoted', ROW_CHOICE, () =>
      openDataset({ dupe_count: vector('number') }, { groups: undefined, classes: undefined }),
    ),
    tabyl: {
      signature: 'dat, var1:quoted, var2:quoted, var3:quoted, show_na:flag, show_missing_levels:flag, ...',
      step: { kind: 'data-aggregate', anyObject: true, params: { by: 'var1' } },
      result: tabyl,
    },
    'adorn_totals adorn_percentages adorn_pct_formatting adorn_rounding adorn_ns': {
      signature: 'dat, ...:quoted',
      result: (call) => (isKind(call.shape('dat'), 'dataset') ? ANY_DATASET : call.unknown()),
    },
    excel_numeric_to_date: {
      signature: 'date_num, ...',
      result: (call) => vector('date', lengthOf(call.shape('date_num'))),
    },
  },
});
