/** Factors. */
import {
  boolsOf,
  constant,
  constants,
  datasetWith,
  type Distinct,
  mapFields,
  mapOptions,
  multiplyCounts,
  type Names,
  NULL,
  orNull,
  type Shape,
  valuesOf,
  vector,
  withDistinct,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { relevelled } from '../../dialects/vectors/factors.js';
import { describedRows, forEachOf } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import {
  cellCount,
  countOf,
  flat,
  hasClass,
  isCells,
  isClassless,
  isPlainNumeric,
  NUMBER,
  optional,
  STRINGS,
} from '../../shared/cells.js';
import { distinctTexts } from '../../shared/distinct.js';
import { allKnown, constantText, textsOf } from '../../shared/text.js';

const FACTOR = ['factor'];
const ORDERED = ['ordered', 'factor'];

const factorClasses = (ordered: boolean | undefined): Names | undefined =>
  ordered === undefined ? undefined : ordered ? ORDERED : FACTOR;

/** Strings sort by the locale, which agrees with ASCII on words of one case and on digits. */
function sortedLevels(x: Shape): Names | undefined {
  const values = isCells(x) && isClassless(x) ? valuesOf(x) : undefined;
  if (!values) return undefined;
  const distinct = [...new Set(values)];
  if (typeof values[0] !== 'string') return allKnown(distinct.sort((a, b) => Number(a) - Number(b)).map(constantText));
  const texts = distinct.map(String);
  const portable = [/^[a-z0-9]*$/, /^[A-Z0-9]*$/, /^[A-Z][a-z0-9]*$/].some((style) =>
    texts.every((text) => style.test(text)),
  );
  return portable ? texts.sort() : undefined;
}

function levelsOf(x: Shape, call: Call): Names | undefined {
  if (call.has('exclude')) return undefined;
  const levels = call.has('levels') ? textsOf(call.shape('levels')) : sortedLevels(x);
  if (!call.has('labels')) return levels;
  const labels = textsOf(call.shape('labels'));
  // A single label for several levels is numbered.
  return labels && (labels.length > 1 || levels?.length === 1) ? [...new Set(labels)] : undefined;
}

function mayBeOrdered(x: Shape): boolean | undefined {
  if (x.kind === 'null') return false;
  if (!isCells(x)) return undefined;
  return x.classes ? x.classes.includes('ordered') : x.element === 'factor' || x.element === 'any' ? undefined : false;
}

/** The labels are the values, unless the levels leave some out or add others. */
function labelsOf(x: Shape, call: Call, levels: Names | undefined): Distinct | undefined {
  const own = call.has('labels') || call.has('exclude') ? undefined : distinctTexts(x);
  if (!own || !call.has('levels')) return own;
  const present = own.values.filter((value) => value !== null);
  return levels?.length === present.length && levels.every((level) => present.includes(level)) ? own : undefined;
}

function factor(x: Shape, call: Call): Shape {
  const input = call.has('x') ? x : NULL;
  const ordered = call.has('ordered') ? call.flag('ordered', false) : mayBeOrdered(input);
  const names = input.kind === 'vector' ? input.names : undefined;
  const result = vector('factor', cellCount(input), {
    classes: factorClasses(ordered),
    levels: levelsOf(input, call),
    names,
  });
  return withDistinct(result, labelsOf(input, call, result.levels));
}

function asFactor(x: Shape): Shape {
  if (x.kind === 'vector' && x.element === 'factor') return x;
  const classes = mayBeOrdered(x) === false ? FACTOR : undefined;
  return withDistinct(vector('factor', cellCount(x), { classes, levels: sortedLevels(x) }), distinctTexts(x));
}

function cut(x: Shape, call: Call): Shape {
  // Numbers and dates need `breaks`; a dendrogram is cut at a height `h`, which may come second as well.
  if (!call.has('breaks') || ((x.kind === 'object' || x.kind === 'model') && !hasClass(x, 'POSIXlt')))
    return call.unknown();
  const labels = optional(call, 'labels');
  const length = cellCount(x);
  if (boolsOf(labels)?.[0] === false) return vector('number', length);
  const mayBeFalse =
    labels.kind === 'unknown' || (labels.kind === 'vector' && ['bool', 'any'].includes(labels.element));
  if (mayBeFalse) return vector('any', length);
  const texts = labels.kind === 'null' || !isPlainNumeric(x) ? undefined : textsOf(labels);
  const classes = factorClasses(call.flag('ordered_result', false));
  return vector('factor', length, { classes, levels: texts && [...new Set(texts)] });
}

const withoutLevels = (column: Shape): Shape =>
  mapOptions(column, (option) =>
    option.kind === 'vector' && option.levels ? { ...option, levels: undefined } : option,
  );

function droplevels(x: Shape, call: Call): Shape {
  if (x.kind === 'dataset') return datasetWith(mapFields(x.fields, withoutLevels), x);
  return x.kind === 'vector' ? relevelled(x) : call.unknown();
}

function levels(x: Shape, call: Call): Shape {
  if (x.kind === 'object' || (x.kind === 'vector' && x.classes?.includes('shingle'))) return call.unknown();
  if (x.kind === 'vector' && x.element === 'factor') return x.levels ? constants(x.levels, 'string') : STRINGS;
  return x.kind === 'null' ? x : orNull(vector('any'));
}

function setLevels(x: Shape, call: Call): Shape {
  if (x.kind !== 'vector') return x.kind === 'object' ? call.unknown() : x;
  // Of anything but a factor it only sets an attribute.
  if (x.element !== 'factor') return { ...x, levels: undefined };
  const texts = textsOf(call.shape('value'));
  return { ...x, levels: texts && [...new Set(texts)] };
}

function generateLevels(n: Shape, call: Call): Shape {
  const length = call.has('length')
    ? countOf(call.shape('length'))
    : multiplyCounts(countOf(n), countOf(call.shape('k')));
  return vector('factor', length, { classes: factorClasses(call.flag('ordered', false)) });
}

export default definePackage({
  rows: describedRows('base', {
    factor: forEachOf('x', factor),
    'as.factor': forEachOf('x', asFactor),
    'ordered as.ordered': forEachOf('x', (x) => vector('factor', cellCount(x), { classes: undefined })),
    addNA: relevelled,
    'cut cut.default': forEachOf('x', cut),
    '.bincode': flat('number'),
    'droplevels droplevels.data.frame droplevels.factor': forEachOf('x', droplevels),
    interaction: vector('factor'),
    gl: generateLevels,
    levels,
    'levels<-': setLevels,
    nlevels: (x) => (x.kind === 'vector' && x.element === 'factor' && x.levels ? constant(x.levels.length) : NUMBER),
  }),
});
