/** dplyr's functions of vectors. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ATOMIC,
  type Constant,
  constant,
  constants,
  type Element,
  type Interval,
  isKind,
  join,
  lengthOf,
  mayBeKind,
  NULL,
  ONE,
  resized,
  scalar,
  type Shape,
  stringOf,
  vector,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { mixture } from '../../dialects/tidy/columns.js';
import { commonSize } from '../../dialects/tidy/eval/definitions.js';
import { dynamicDots, plainValue, subcode } from '../../dialects/tidy/eval/injection.js';
import { definePackage, type Model } from '../../model.js';
import { haveOneType, insistOn, meetingDemands } from '../../operations/demands.js';
import { combines, takesTest } from '../../operations/operands.js';
import { hasClass, isClassless } from '../../shared/cells.js';
import { assumeAtomic, itemOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';

const sizeOf = (x: Shape): Interval => (isKind(x, 'vector', 'list') ? lengthOf(x) : ANY_COUNT);

interface Case {
  readonly test: Shape;
  readonly value: Shape;
}

/** The two sides of each `condition ~ value`. */
function cases(call: Call): Case[] {
  return dynamicDots(call).map(({ operand, open }) => {
    const code = open ? undefined : call.codeOf(plainValue(call, operand));
    const sides = code && isCallTo(code.expr, '~') ? code.expr.args : [];
    const [test = call.unknown(), value = call.unknown()] = sides.map(
      (side) => code && side.value && call.evaluate(subcode(code, side.value)),
    );
    return { test, value };
  });
}

/** The constants of a vector without names or a class. */
const plainValues = (x: Shape): readonly Constant[] | undefined =>
  x.kind === 'vector' && isClassless(x) && x.names?.length === 0 ? x.values : undefined;

/** For each item, the text of the first case that holds. This is how scripts work out the new names of columns. */
function chosenTexts(all: readonly Case[]): Shape | undefined {
  const [tests, values] = [
    allKnown(all.map(({ test }) => plainValues(test))),
    allKnown(all.map(({ value }) => plainValues(value))),
  ];
  if (!tests || !values) return undefined;
  const size = Math.max(...tests.map(({ length }) => length));
  const fit = (parts: readonly (readonly Constant[])[], type: string): boolean =>
    parts.every((part) => (part.length === 1 || part.length === size) && typeof part[0] === type);
  if (all.length === 0 || !fit(tests, 'boolean') || !fit(values, 'string')) return undefined;
  const itemAt = (part: readonly Constant[] | undefined, at: number): Constant | undefined => part?.[at % part.length];
  const chosen = allKnown(
    Array.from({ length: size }, (_, at) => itemAt(values[tests.findIndex((test) => itemAt(test, at))], at)),
  );
  return chosen && constants(chosen, 'string');
}

const otherwise = (value: Shape): Case[] => (value.kind === 'null' ? [] : [{ test: constant(true), value }]);

function caseWhen(call: Call): Shape {
  const all = cases(call);
  const values = [...all.map(({ value }) => value), call.shape('.default', NULL)];
  const sizes = all.flatMap(({ test, value }) => [sizeOf(test), sizeOf(value)]);
  if (call.has('.ptype')) return ANY_COLUMN;
  const labelOf = (at: number): string => (at < all.length ? `case ${at + 1}` : '`.default`');
  insistOn(
    haveOneType(
      values.map((shape, at) => ({ label: labelOf(at), shape })),
      'combined',
    ),
  );
  const isPlainChoice = call.name === 'case_when' && !call.has('.size') && all.length > 0;
  const texts = isPlainChoice ? chosenTexts([...all, ...otherwise(call.shape('.default', NULL))]) : undefined;
  if (texts) return texts;
  const length = call.name === 'case_match' ? sizeOf(call.shape('.x')) : commonSize(sizes);
  return mixture(call, values, call.has('.size') ? ANY_COUNT : length);
}

const choosing = (signature: string): Model => ({
  signature,
  wholeUnions: true,
  result: (call) => meetingDemands(call, () => caseWhen(call)),
});

/** `recode_values()` gives the new values alone; the other two keep the type of `x`. */
function recodeValues(call: Call): Shape {
  const x = call.shape('x');
  const values = [...cases(call).map(({ value }) => value), call.shape('to', NULL), call.shape('default', NULL)];
  if (call.name !== 'recode_values')
    return isKind(x, 'vector', 'list')
      ? mixture(call, [x.kind === 'vector' ? resized(x) : x], sizeOf(x))
      : call.unknown();
  return call.has('ptype') || mayBeKind(call.shape('to', NULL), 'list') ? ANY_COLUMN : mixture(call, values, sizeOf(x));
}

const dotValues = (call: Call): Shape[] => dynamicDots(call).map((dot) => plainValue(call, dot.operand));

function recode(call: Call): Shape {
  const x = call.shape('.x');
  const dots = dynamicDots(call).map((dot) => ({ ...dot, value: plainValue(call, dot.operand) }));
  const old = plainValues(x);
  const isLookup = dots.every(
    ({ name, open, value }) => name && !open && stringOf(value) !== undefined && plainValues(value),
  );
  if (
    typeof old?.[0] === 'string' &&
    isLookup &&
    !call.has('.default') &&
    new Set(dots.map(({ name }) => name)).size === dots.length
  ) {
    const replacements = new Map(dots.map(({ name, value }) => [name, stringOf(value)]));
    return constants(
      old.map((text) => replacements.get(String(text)) ?? text),
      'string',
    );
  }
  const values = mixture(
    call,
    dots.map(({ value }) => value),
    sizeOf(x),
  );
  if (x.kind !== 'vector' || values.kind !== 'vector') return join(ATOMIC, values);
  if (x.element === 'string' || x.element === 'number') return { ...values, classes: undefined };
  // A factor stays one when its new values are strings.
  return vector(x.element === 'factor' && values.element === 'string' ? 'factor' : 'any', x.length);
}

function nth(call: Call): Shape {
  const x = assumeAtomic(call.shape('x'));
  if (x.kind === 'vector')
    return call.has('default') ? mixture(call, [x, call.shape('default')], ONE) : mixture(call, [x], ONE);
  // A table gives a column or a row by version.
  if (x.kind !== 'list') return call.unknown();
  const exists = x.length[0] > 0 && call.name !== 'nth' && !call.has('na_rm');
  return exists ? itemOf(x) : join(itemOf(x), call.shape('default', NULL));
}

const elementwise = (signature: string, element: Element): Model => ({
  signature,
  wholeUnions: true,
  result: (call) => vector(element, sizeOf(call.shape('x'))),
});

const likeFirst = (signature: string, ...others: string[]): Model => ({
  signature,
  result(call) {
    const x = call.shape('x');
    if (!isKind(x, 'vector', 'list') || hasClass(x, 'ts')) return call.unknown();
    const own = x.kind === 'vector' ? resized(x) : x;
    return mixture(call, [own, ...others.map((formal) => call.shape(formal, NULL))], sizeOf(x));
  },
});

function coalesce(call: Call): Shape {
  if (call.has('.ptype')) return ANY_COLUMN;
  const values = dotValues(call);
  insistOn(
    haveOneType(
      values.map((shape, at) => ({ label: `argument ${at + 1}`, shape })),
      'combined',
    ),
  );
  return mixture(call, values, ANY_COUNT);
}

export default definePackage({
  demands: { if_else: [takesTest('condition'), combines('true false missing', 'ptype')], na_if: [combines('x y')] },
  rows: {
    if_else: {
      signature: 'condition, *',
      wholeUnions: true,
      result(call) {
        const values = ['true', 'false', 'missing'].map((formal) => call.shape(formal, NULL));
        if (call.has('ptype')) return ANY_COLUMN;
        const test = call.shape('condition');
        const texts = call.has('missing')
          ? undefined
          : chosenTexts([{ test, value: call.shape('true') }, ...otherwise(call.shape('false'))]);
        return texts ?? mixture(call, values, sizeOf(test));
      },
    },
    case_when: choosing('...:lazy, .unmatched:flag, *'),
    case_match: choosing('.x, ...:lazy, *'),
    'recode_values replace_values replace_when': { signature: '...:lazy, *', wholeUnions: true, result: recodeValues },
    'when_all when_any': { signature: '*', result: vector('bool') },
    coalesce: {
      signature: '...:lazy, *',
      result: (call) => meetingDemands(call, () => coalesce(call)),
    },
    recode: { signature: '.x, ...:lazy, *', result: recode },
    recode_factor: { signature: '.x, ...:lazy, *', result: vector('factor') },
    'lag lead': likeFirst('x, *', 'default'),
    na_if: likeFirst('x, y'),
    'first last': { signature: 'x, *', wholeUnions: true, result: nth },
    nth: { signature: 'x, *', wholeUnions: true, result: nth },
    between: elementwise('x, left, right, ...', 'bool'),
    near: {
      signature: 'x:array, y:array, *',
      result: (call) =>
        call.args.some(({ shape }) => isKind(shape, 'matrix', 'dataset')) ? call.unknown() : vector('bool'),
    },
    'cumall cumany': elementwise('x', 'bool'),
    'row_number min_rank dense_rank percent_rank cume_dist cummean': elementwise('x', 'number'),
    ntile: elementwise('x, n', 'number'),
    consecutive_id: { signature: '...', result: vector('number') },
    n_distinct: { signature: '..., na.rm:flag', result: scalar('number') },
    desc: { signature: 'x', result: (call) => vector('number', sizeOf(call.shape('x')), { classes: undefined }) },
    order_by: { signature: 'order_by, call', result: (call) => mixture(call, [call.shape('call')], ANY_COUNT) },
  },
});
