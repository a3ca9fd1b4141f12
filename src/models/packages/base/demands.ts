/** What R's own functions demand of vectors. */
import { exactCount, isKind, lengthOf, stringOf, valuesOf } from '../../../../lattice/index.js';
import { plural } from '../../../project/printable.js';
import type { Call } from '../../call.js';
import { plainRowsOf } from '../../dialects/base/requirements.js';
import { definePackage, type Refusal, type Requirement } from '../../model.js';
import { differingSizes } from '../../operations/bind.js';
import { namesColours } from '../../operations/choices.js';
import { UnmetDemand } from '../../operations/demands.js';
import {
  argumentsIn,
  countIn,
  FACTORS,
  haveOneLength,
  needsNumbers,
  needsNumericColumns,
  pairsUp,
  refuses,
  sortOf,
} from '../../operations/operands.js';
import { isCells, isClassless } from '../../shared/cells.js';

/** Beside an operand of another class, that one's method decides. */
const amongPlain =
  (requirement: Requirement): Requirement =>
  (call) =>
    call.args.every(
      ({ shape }) => sortOf(shape) ?? (isKind(shape, 'dataset') || (isCells(shape) && isClassless(shape))),
    )
      ? requirement(call)
      : undefined;

function addsNoDates(call: Call): UnmetDemand | undefined {
  const dates = call.args.map(({ shape }) => (sortOf(shape) === 'dates' && isCells(shape) ? shape.classes?.[0] : ''));
  return dates.length === 2 && dates[0] && dates[0] === dates[1]
    ? new UnmetDemand('incompatible-types', 'two dates cannot be added')
    : undefined;
}

/** `!` lets an empty vector of any type pass. */
function negatesNoText(call: Call): UnmetDemand | undefined {
  const value = call.shape('x');
  return sortOf(value) === 'text' && lengthOf(value)[0] > 0
    ? new UnmetDemand(
        'incompatible-types',
        "`!` needs TRUE or FALSE, but is given text; only a data.table's `[` leaves out a name so",
      )
    : undefined;
}

function hasEnds(call: Call): UnmetDemand | undefined {
  const subject = call.args.find(({ shape }) => countIn(shape) === 0);
  return (
    subject &&
    new UnmetDemand('incompatible-types', `\`${call.name}\` needs a number, but gets no value at all`, { subject })
  );
}

function hasSingleEnds(call: Call): UnmetDemand | undefined {
  const [from, to] = argumentsIn(call, 'from to ...');
  const areEnds = call.args.slice(0, 2).every(({ name }) => !name || name === 'from' || name === 'to');
  const subject = areEnds && from && to ? [from, to].find(({ shape }) => (countIn(shape) ?? 1) !== 1) : undefined;
  return subject && from && sortOf(from.shape) === 'numbers'
    ? new UnmetDemand('incompatible-types', '`seq` needs one number for each end', { subject })
    : undefined;
}

/** `data.frame` recycles a short column, but not an empty one. */
function hasNoEmptyColumn(call: Call): UnmetDemand | undefined {
  const columns = call.dots.filter(({ name }) => name !== 'row.names');
  const rows = columns.map(({ shape }) => (shape.kind === 'null' ? lengthOf(shape) : plainRowsOf(shape)));
  const empty = rows.findIndex((count) => count?.[1] === 0);
  const filled = rows.find((count) => count && count[0] > 0);
  return empty >= 0 && filled ? differingSizes(call, 'row', [filled[0], 0], columns[empty]) : undefined;
}

const wrongLabels = (call: Call, given: number, needed: string): UnmetDemand =>
  new UnmetDemand('replacement-length', `\`${call.name}\` is given ${plural(given, 'label')} for ${needed}`);

function labelsFitLevels(call: Call): UnmetDemand | undefined {
  const [x, labels] = [call.shape('x'), countIn(call.shape('labels'))];
  if (labels === undefined || labels === 1 || call.has('exclude')) return undefined;
  const levels = valuesOf(call.shape('levels'))?.length;
  if (levels !== undefined) return levels === labels ? undefined : wrongLabels(call, labels, plural(levels, 'level'));
  // The levels that do not occur are dropped.
  const most = !call.has('levels') && x.kind === 'vector' ? x.levels?.length : undefined;
  return most !== undefined && labels > most
    ? wrongLabels(call, labels, `at most ${plural(most, 'level')}`)
    : undefined;
}

function labelsFitBreaks(call: Call): UnmetDemand | undefined {
  const [x, second, third] = argumentsIn(call, 'x ...');
  const [breaks, labels] = [argumentsIn(call, 'breaks')[0] ?? second, argumentsIn(call, 'labels')[0] ?? third];
  if (!x || !breaks || !labels || sortOf(x.shape) !== 'numbers' || sortOf(labels.shape) !== 'text') return undefined;
  const [ends = 0, given] = [valuesOf(breaks.shape)?.length, countIn(labels.shape)];
  return ends > 1 && given && given !== ends - 1 ? wrongLabels(call, given, plural(ends - 1, 'interval')) : undefined;
}

function coversLevels(call: Call): UnmetDemand | undefined {
  const [x, given] = [call.shape('x'), countIn(call.shape('value'))];
  const levels = x.kind === 'vector' && x.element === 'factor' ? x.levels?.length : undefined;
  return given && levels && given < levels ? wrongLabels(call, given, plural(levels, 'level')) : undefined;
}

/** `ifelse` and `c` strip the class of dates, and the second argument of `format` is then `trim`. */
function formatsDates(call: Call): UnmetDemand | undefined {
  const [x, second] = call.args;
  if (x?.shape.kind !== 'vector' || !isClassless(x.shape) || x.name || !second || second.name) return undefined;
  return stringOf(second.shape)?.includes('%') && x.shape.length[0] > 0
    ? new UnmetDemand('incompatible-types', '`format` is given a pattern for dates, but the values are no dates')
    : undefined;
}

function drawsNoMoreThanThereAre(call: Call): UnmetDemand | undefined {
  const [count = 0, size = 0] = [countIn(call.shape('x')), call.number('size')];
  return count > 1 && size >= count + 1 && call.flag('replace', false) === false
    ? new UnmetDemand('out-of-bounds', `\`sample\` cannot draw ${size} of ${count} values without \`replace = TRUE\``)
    : undefined;
}

function plotsPairs(call: Call): UnmetDemand | undefined {
  const [x, y] = argumentsIn(call, 'x y');
  // Without `y`, the values of `x` are plotted in their order.
  const arePoints = x && y && sortOf(y.shape) === 'numbers' && ['numbers', 'NULL'].includes(sortOf(x.shape) ?? '');
  return arePoints ? haveOneLength(call, [x, y]) : undefined;
}

function groupsEachValue(call: Call): UnmetDemand | undefined {
  const isEmpty = exactCount(lengthOf(call.shape('X'))) === 0;
  return isEmpty ? undefined : haveOneLength(call, argumentsIn(call, 'X INDEX'));
}

function differsInNumbers(call: Call): Refusal | undefined {
  return call.args.length === 1 && lengthOf(call.shape('x'))[0] > 1
    ? refuses('x', 'numbers', ['text'])(call)
    : undefined;
}

function repeatsEach(call: Call): UnmetDemand | undefined {
  const [x, times] = call.args.map(({ shape }) => countIn(shape));
  const isTimes = call.args.length === 2 && !call.args[0]?.name && (call.args[1]?.name ?? 'times') === 'times';
  return isTimes && x && times !== undefined && times !== 1 && times !== x
    ? new UnmetDemand(
        'non-conformable',
        `\`rep\` needs one count or one for each of ${plural(x, 'value')}, but gets ${times}`,
      )
    : undefined;
}

const ARITHMETIC = [
  amongPlain(refuses('e1 e2', 'numbers', ['a list'])),
  amongPlain(needsNumericColumns('e1 e2', ['text'])),
];

export default definePackage({
  demands: {
    '+ - * / ^ %% %/%': ARITHMETIC,
    '* / ^': [amongPlain(refuses('e1 e2', 'numbers', ['dates']))],
    '+': [addsNoDates],
    '& |': [amongPlain(refuses('e1 e2', 'TRUE or FALSE', ['text']))],
    '!': [negatesNoText],
    '%*%': [amongPlain(refuses('x y', 'numbers', ['text']))],
    ': seq_len': [hasEnds],
    diff: [differsInNumbers],
    rep: [repeatsEach],
    seq: [hasSingleEnds],
    'log log2 log10 log1p exp sqrt abs round signif floor ceiling trunc sin cos tan': [
      needsNumbers('x', 'a list', 'NULL'),
      needsNumericColumns('x', ['text', ...FACTORS]),
    ],
    'cumsum cumprod': [refuses('x', 'numbers', FACTORS)],
    'sum prod': [amongPlain(needsNumbers('...', 'a list')), needsNumericColumns('...', ['text', ...FACTORS])],
    'min max': [amongPlain(refuses('...', 'values that have an order', ['a factor', 'a list']))],
    'colMeans colSums rowMeans rowSums': [refuses('x', 'numbers', ['text']), needsNumericColumns('x')],
    scale: [
      (call) => (call.args.length === 1 ? (needsNumbers('x')(call) ?? needsNumericColumns('x')(call)) : undefined),
    ],
    cut: [needsNumbers('x', 'NULL'), labelsFitBreaks],
    strsplit: [refuses('x', 'text', [...FACTORS, 'numbers', 'dates', 'NULL'])],
    nchar: [refuses('x', 'text', FACTORS)],
    table: [pairsUp('...')],
    order: [refuses('...', 'vectors', ['NULL']), pairsUp('...')],
    tapply: [groupsEachValue],
    'data.frame': [hasNoEmptyColumn],
    factor: [labelsFitLevels],
    'levels<-': [coversLevels],
    format: [formatsDates],
    sample: [drawsNoMoreThanThereAre],
    plot: [plotsPairs, (call) => (sortOf(call.shape('x')) ? namesColours(call) : undefined)],
  },
});
