/** The shapes that statistical functions return most often, and short ways to write a row. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  type Classed,
  type Dataset,
  dataset,
  type DatasetDetails,
  exactly,
  type Field,
  findField,
  looseFields,
  type Matrix,
  matrix,
  object,
  oneOf,
  openDataset,
  optionOf,
  scalar,
  type Shape,
  UNKNOWN_MEMBER,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { NUMBERS, STRINGS } from '../../shared/cells.js';
import { words } from '../../shared/text.js';

export type Members = Readonly<Record<string, Shape>>;
export type Result = NonNullable<Model['result']>;

export { NUMBERS, STRINGS };
export const NUMBER = scalar('number');
export const STRING = scalar('string');
export const FLAG = scalar('bool');
export const FLAGS = vector('bool');
export const FACTOR = vector('factor');
export const NUMBER_MATRIX = matrix('number');
export const NUMBERS_OR_MATRIX = oneOf(NUMBERS, NUMBER_MATRIX);
/** Values per observation keep the class of the response: `ts`, `AsIs`, `haven_labelled`. */
export const SERIES = vector('number', ANY_COUNT, { classes: undefined });
export const SERIES_MATRIX = matrix('number', undefined, { classes: undefined });
export const SERIES_OR_MATRIX = oneOf(SERIES, SERIES_MATRIX);
export const OBJECT = object();
export const CALL = object(['call']);

/** Each of these names with one shape. */
export const each = (names: string, shape: Shape): Members =>
  Object.fromEntries(words(names).map((name) => [name, shape]));

export const instance = (classes: string, members?: Members, attributes?: Members): Classed =>
  object(words(classes), members, attributes);

/** No members exist but those listed and the optional ones, which lets `fit$coef` find its member by prefix. */
export function closed(shape: Classed, optional: Members): Classed {
  const extra = Object.entries(optional).map(([name, member]): Field => ({ name, shape: member, optional: true }));
  return { ...shape, fields: looseFields([...shape.fields.entries, ...extra], UNREACHABLE) };
}

export const anything = (names: string): Members => each(names, UNKNOWN_MEMBER);

export const withColumns = (columnNames: readonly string[], classes: readonly string[] = []): Matrix =>
  matrix('number', [ANY_COUNT, exactly(columnNames.length)], { columnNames, classes });

export const withWidth = (columns: number, classes: readonly string[] = []): Matrix =>
  matrix('number', [ANY_COUNT, exactly(columns)], { classes });

const FRAME: DatasetDetails = { flavor: 'data.frame' };
export const frame = (columns: Members): Dataset => dataset(columns, FRAME);
export const frameWith = (columns: Members = {}, classes = ''): Dataset =>
  openDataset(columns, { ...FRAME, classes: words(classes) });
/** A data frame whose further classes and column types vary with the input or the package's version. */
export const someFrame = (columns: Members = {}): Dataset =>
  openDataset(columns, { classes: undefined }, UNKNOWN_MEMBER);

/** A table that has at least the columns of this one, with contents that may have changed. */
export function extending(data: Shape | undefined, added: readonly string[] = []): Shape {
  const columns = data?.kind === 'dataset' ? data.fields.entries.filter(({ optional }) => !optional) : [];
  return someFrame(
    Object.fromEntries([...columns.map(({ name }) => name), ...added].map((name) => [name, ANY_COLUMN])),
  );
}

export const returns = (signature: string, result: Result): Model => ({ signature, result });
export const generic = (signature: string, result?: Result): Model => ({ signature, result, effects: ['generic'] });
export const random = (model: Model): Model => ({ ...model, effects: [...(model.effects ?? []), 'random'] });

/** One result or the other, by a logical argument. */
export const byFlag =
  (formal: string, otherwise: boolean, ifTrue: Shape, ifFalse: Shape) =>
  (call: Call): Shape => {
    const flag = call.flag(formal, otherwise);
    if (flag === undefined) return oneOf(ifTrue, ifFalse);
    return flag ? ifTrue : ifFalse;
  };

/** The result for a string argument that R completes as `match.arg` does. The first choice is the default. */
export function byChoice(call: Call, formal: string, choices: Members): Shape {
  const names = Object.keys(choices);
  const given = call.string(formal, names[0]);
  if (given === undefined) return oneOf(...Object.values(choices));
  const name = names.includes(given) ? given : names.find((choice) => choice.startsWith(given));
  return (name && choices[name]) || call.unknown();
}

/** What a fit or its summary remembers under that name. */
export function remembered(shape: Shape, name: string): Shape | undefined {
  const holder = optionOf(shape, 'model') ?? optionOf(shape, 'object');
  const entry = holder === shape ? findField(holder.attributes, name) : undefined;
  return entry?.optional ? undefined : entry?.shape;
}

export const firstClassOf = (shape: Shape): string | undefined => ('classes' in shape ? shape.classes?.[0] : undefined);
