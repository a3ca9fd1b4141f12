/** Conversions between atomic types, and numbers as text. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  type Constant,
  datasetWith,
  type Element,
  exactCount,
  lengthOf,
  mapFields,
  matrix,
  MAX_FILL,
  numbersOf,
  type Shape,
  stringOf,
  valuesOf,
  vector,
  withDistinct,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, elementwise } from '../../dialects/vectors/rules.js';
import { withClass } from '../../dialects/vectors/strings.js';
import { definePackage } from '../../model.js';
import {
  along,
  elementOf,
  flat,
  flatOf,
  isCells,
  isClassless,
  looselyLike,
  looselyOrFlat,
  NONE,
  NUMBERS,
  refilled,
  STRINGS,
  type Transfer,
  withValues,
} from '../../shared/cells.js';
import { distinctTexts } from '../../shared/distinct.js';
import { constantText } from '../../shared/text.js';

function toNumber(value: Constant): number | undefined {
  if (typeof value !== 'string') return Number(value);
  return /^-?\d{1,15}$/.test(value) ? Number(value) + 0 : undefined;
}

function toInteger(value: Constant): number | undefined {
  const number = toNumber(value);
  return number !== undefined && Math.abs(number) < 2 ** 31 ? Math.trunc(number) + 0 : undefined;
}

const LOGICAL_WORDS = new Map([
  ...['TRUE', 'true', 'True', 'T'].map((word) => [word, true] as const),
  ...['FALSE', 'false', 'False', 'F'].map((word) => [word, false] as const),
]);

const toLogical = (value: Constant): boolean | undefined =>
  typeof value === 'string' ? LOGICAL_WORDS.get(value) : Boolean(value);

function conversion(element: Element, convert: (value: Constant) => Constant | undefined): Transfer {
  return (x) => {
    const plain = !isCells(x) || isClassless(x);
    // `as.character` keeps the names of dates in some versions of R.
    const cells = { ...flatOf(element, x), names: plain || element !== 'string' ? NONE : undefined };
    const result = element === 'string' ? withDistinct(cells, distinctTexts(x)) : cells;
    if (x.kind === 'vector' && x.element === 'string' && element === 'string' && !x.values) {
      return { ...result, affixes: x.affixes, standsFor: x.standsFor };
    }
    return withValues(result, plain ? valuesOf(x)?.map(convert) : undefined);
  };
}

function format(x: Shape, call: Call): Shape {
  if (x.kind === 'dataset') {
    const fields = mapFields(x.fields, () => ANY_COLUMN);
    const plain = x.flavor === 'data.frame' && x.classes?.length === 0;
    return plain ? datasetWith(fields, { rows: x.rows, flavor: x.flavor }) : call.unknown();
  }
  // Only dates and times take a template.
  if (x.kind === 'unknown')
    return call.args.some(({ shape }) => stringOf(shape)?.includes('%')) ? STRINGS : call.unknown();
  if (x.kind === 'matrix')
    return x.element === 'mixed' ? matrix('mixed', null) : matrix('string', x.dims ?? null, { classes: undefined });
  if (x.kind !== 'vector') return STRINGS;
  // A date's format is recycled against it.
  const single = call.args.every(({ shape }) => shape === x || exactCount(lengthOf(shape)) === 1);
  const result = vector('string', single ? x.length : ANY_COUNT, {
    classes: isClassless(x) || x.element === 'date' ? NONE : undefined,
  });
  const [value] = x.values?.length === 1 && call.args.length === 1 ? x.values : [];
  const exact = value !== undefined && (typeof value !== 'number' || Number.isInteger(value));
  return withValues(result, exact ? [constantText(value)] : undefined);
}

function formatC(x: Shape, call: Call): Shape {
  const result = looselyLike('string', x);
  const width = call.number('width');
  const padded =
    call.string('flag') === '0' && call.string('format', 'd') === 'd' && width !== undefined && width <= MAX_FILL;
  const plain = call.args.length === (call.has('format') ? 4 : 3);
  const digits = (value: number): string | undefined =>
    Number.isInteger(value) && value >= 0 && value < 1e4 ? String(value).padStart(width ?? 0, '0') : undefined;
  return withValues(result, padded && plain ? numbersOf(x)?.map(digits) : undefined);
}

export default definePackage({
  rows: describedRows('base', {
    'as.numeric as.double as.single': elementwise(conversion('number', toNumber)),
    'as.integer': elementwise(conversion('number', toInteger)),
    'as.logical': elementwise(conversion('bool', toLogical)),
    'as.character': elementwise(conversion('string', constantText)),
    'as.complex as.raw': elementwise(flat('any')),
    strtoi: elementwise(flat('number')),
    'as.octmode': withClass('number', 'octmode'),
    'as.hexmode': (x, call) => (x.kind === 'matrix' ? call.unknown() : withClass('number', 'hexmode')(x, call)),
    'charToRaw intToBits rawToBits packBits': vector('any', ANY_COUNT, { classes: NONE }),
    'rawToChar intToUtf8': STRINGS,
    utf8ToInt: NUMBERS,
    noquote: (x, call) => (isCells(x) ? refilled(x, elementOf(x), undefined) : call.unknown()),
    'format format.Date format.POSIXct': elementwise(format),
    formatC: elementwise(formatC),
    'prettyNum encodeString': elementwise(looselyOrFlat('string')),
    'format.pval': along('string'),
  }),
});
