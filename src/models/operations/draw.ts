/** Operations that show data to a reader, as a plot or a printed table, and that put a plot together beforehand. */
import {
  constant,
  constants,
  type Dataset,
  findField,
  list,
  mixtureOf,
  type Names,
  type Shape,
  source,
  stringOf,
  stringsOf,
  uniteDependences,
  uniteSources,
  WHOLE,
} from '../../../lattice/index.js';
import type { Code } from '../call.js';
import { missingColumn } from '../shared/columns.js';
import { MissingColumn, type UnmetDemand } from './demands.js';
import { operation } from './operation.js';
import { sourcesOf, type Traced } from './traced.js';

/** A column that a plot will ask a table for in vain. */
export interface Lack {
  readonly name: string;
  readonly data: Dataset;
}

/** What a plot that is built in pieces will do with its tables once it is drawn. */
export interface Appetite {
  /** The columns that it may read, in any of them; `undefined` stands for any. */
  readonly reads: Names | undefined;
  readonly lack?: Lack;
}

export function lackIn(data: Shape | undefined, needs: Names): Lack | undefined {
  if (data?.kind !== 'dataset') return undefined;
  const name = missingColumn(data, needs);
  return name === undefined ? undefined : { name, data };
}

/** An object's attribute. Once code has set a member, as in `p$data <- d`, none is trusted. */
export function attributeOf(shape: Shape, name: string): Shape | undefined {
  if (shape.kind !== 'object' || shape.fields.entries.length > 0) return undefined;
  const entry = findField(shape.attributes, name);
  return entry?.optional ? undefined : entry?.shape;
}

/** The attributes in which an object keeps it. */
export const keeping = ({ reads, lack }: Appetite): Record<string, Shape> => ({
  ...(reads && { reads: constants([...new Set(reads)].sort(), 'string') }),
  ...(lack && { lack: list({ name: constant(lack.name), data: lack.data }) }),
});

export function appetiteOf(plot: Shape): Appetite {
  const kept = attributeOf(plot, 'lack');
  const [column, data] = kept?.kind === 'list' ? kept.fields.entries.map(({ shape }) => shape) : [];
  const name = stringOf(column);
  return {
    reads: stringsOf(attributeOf(plot, 'reads')),
    lack: name !== undefined && data?.kind === 'dataset' ? { name, data } : undefined,
  };
}

/** A table or plot, with the columns of it that are shown. */
export interface View extends Appetite {
  readonly of: Traced;
}

/** A plot shows the columns that it remembers; any other value, all of itself. */
export const viewOf = (value: Traced): View => ({ of: value, ...appetiteOf(value.shape) });

export interface Drawing {
  readonly views: readonly View[];
  /** Formulas and mappings, which may take variables from their scope. */
  readonly code?: readonly Code[];
  readonly result: Shape;
}

const unmetBy = ({ lack, of }: View): UnmetDemand | undefined =>
  lack && new MissingColumn(lack.name, lack.data.fields, of.arg);

export const draw = operation<Drawing, Shape>({
  step: 'plot',
  demands: ({ views }) => views.map(unmetBy),
  shape: ({ result }) => result,
  dependence: ({ views, code = [] }) =>
    mixtureOf(
      uniteSources([...views.map(({ of, reads }) => sourcesOf(of, reads)), ...code.map((one) => source(one, WHOLE))]),
    ),
});

export interface Assembly {
  /** Tables, and the pieces that hold some. */
  readonly parts: readonly Traced[];
  readonly result: Shape;
  readonly unmet?: UnmetDemand;
}

/** Nothing is read yet: the result has each column of its parts under its name, for `draw` to choose from. */
export const assemble = operation<Assembly, Shape>({
  demands: ({ unmet }) => [unmet],
  shape: ({ result }) => result,
  dependence: ({ parts }) => uniteDependences(parts.map(({ from }) => from)),
});
