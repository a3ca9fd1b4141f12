/** Steps while they are being recognized. */
import { isKind, mayBeKind, type Shape } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { NodeTable } from '../interpreter/state/node-table.js';
import type { StepKind, StepParams } from '../models/step.js';
import type { Place } from './places.js';
import type { Evidence } from './pipeline.js';

/** What one piece of syntax does. */
export interface Primitive {
  readonly kind: StepKind;
  readonly evidence?: Evidence;
  readonly params?: StepParams;
  /** The object operated on. */
  readonly subject?: Expr;
  readonly call?: string;
  readonly restricts?: boolean;
}

export interface Draft extends Primitive {
  /** The expression whose value the step gives. It reads all in there that belongs to no other step. */
  node: Expr;
  readonly place: Place;
  /** The statement or pipe stage whose lines it takes. */
  readonly anchor: Expr;
  output: string | undefined;
  storedIn: string | undefined;
  /** Its position among all steps, once they are all cut. */
  index: number;
}

/** The steps of each node, in the order in which they apply. */
export type StepsAt = Pick<NodeTable<readonly Draft[] | undefined>, 'get'>;

export const idOf = ({ index }: Draft): string => `s${index + 1}`;

export const isDataKind = (kind: StepKind): boolean => kind.startsWith('data-');

/** The three columns of the table of seams. */
export type Verdict = 'dataset' | 'maybe' | 'no';

export function verdictOn(shape: Shape): Verdict {
  if (isKind(shape, 'dataset')) return 'dataset';
  return mayBeKind(shape, 'dataset') ? 'maybe' : 'no';
}
