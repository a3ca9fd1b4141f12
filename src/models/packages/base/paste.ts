/** Strings put together from parts. Paths and computed names depend on what is known of them. */
import {
  ANY_COUNT,
  constant,
  type Constant,
  constants,
  type Interval,
  lengthOf,
  type Shape,
  stringOf,
  valuesOf,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { collapsed, concatenate, separated } from '../../dialects/vectors/paste.js';
import { describedRows, elementwise } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { cellCount, NONE, optional, recycled, STRING, STRINGS } from '../../shared/cells.js';
import { isPlainText } from '../../shared/regex.js';
import { allKnown, constantText, textsOf } from '../../shared/text.js';

/** A dataset is pasted column by column. */
const itemCount = (part: Shape): Interval => (part.kind === 'formula' ? ANY_COUNT : lengthOf(part));

function paste(call: Call, separator: Shape): Shape {
  const parts = call.dots.map((arg) => arg.shape);
  const lengths = parts.map(itemCount);
  const longest = (end: 0 | 1): number => lengths.reduce((most, length) => Math.max(most, length[end]), 0);
  const length: Interval = call.flag('recycle0', false) === false ? [longest(0), longest(1)] : [0, longest(1)];
  return collapsed(concatenate(separated(parts, separator), length), optional(call, 'collapse'));
}

const SPECIFIER = /(%%|%[^a-zA-Z%]*[a-zA-Z])/;

function formatted(specifier: string, value: Constant): string | undefined {
  const [, flag, width = '', precision, type] = /^%([-0]?)(\d{0,2})(?:\.(\d))?([sdif])$/.exec(specifier) ?? [];
  let text: string | undefined;
  if (type === 's') {
    text = flag === '0' || precision ? undefined : constantText(value);
  } else if (type === 'f' && typeof value === 'number' && Math.abs(value) < 1e9) {
    // C and JavaScript break ties differently, so only values that need no rounding are folded.
    const fixed = value.toFixed(Number(precision ?? 6));
    text = Number(fixed) === value && value !== 0 ? fixed : undefined;
  } else if (type && type !== 'f' && !precision && Number.isSafeInteger(value)) {
    text = String(value);
  }
  if (text === undefined || (width && !isPlainText(text)) || (flag === '0' && text.startsWith('-'))) return undefined;
  return flag === '-' ? text.padEnd(Number(width)) : text.padStart(Number(width), flag === '0' ? '0' : ' ');
}

function sprintf(template: Shape, call: Call): Shape {
  const values = call.dots.map((arg) => arg.shape);
  const length = recycled([template, ...values].map(cellCount));
  const format = stringOf(template);
  // The result takes the attributes of the template.
  if (template.kind !== 'vector') return template.kind === 'matrix' ? call.unknown() : STRINGS;
  if (format === undefined || template.names?.length !== 0 || /%[^a-zA-Z%]*[*$]/.test(format)) {
    return vector('string', length, { classes: template.classes?.length === 0 ? NONE : undefined });
  }
  let next = 0;
  const parts = format.split(SPECIFIER).map((piece, i): Shape => {
    if (i % 2 === 0 || piece === '%%') return constant(i % 2 === 0 ? piece : '%');
    const value = values[next++] ?? STRINGS;
    if (piece === '%s' && value.kind === 'vector' && value.element === 'string') return value;
    const texts = allKnown(valuesOf(value)?.map((item) => formatted(piece, item)));
    return texts ? constants(texts, 'string') : STRINGS;
  });
  return next === values.length ? concatenate(parts, length) : vector('string', length);
}

export default definePackage({
  rows: describedRows('base', {
    paste: elementwise({ wholeUnions: true, result: (_, call) => paste(call, call.shape('sep', constant(' '))) }),
    paste0: elementwise({ wholeUnions: true, result: (_, call) => paste(call, constant('')) }),
    'sprintf gettextf': elementwise(sprintf),
    toString: (x: Shape, call: Call) => {
      const texts = call.args.length === 1 ? textsOf(x) : undefined;
      return texts ? constant(texts.join(', ')) : STRING;
    },
  }),
});
