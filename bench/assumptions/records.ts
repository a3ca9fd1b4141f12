/** Breaches that only a run shows: the rare value, among the assignments that R recorded. */
import type { Expr } from '../../src/flowr/syntax.js';
import { isCallTo, nameOrString } from '../../src/flowr/walk.js';
import type { Probe } from './syntax.js';

interface RecordedValue {
  readonly kind: string;
  readonly names?: readonly string[];
}

export interface RecordedSite {
  readonly site: string;
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly values: readonly RecordedValue[];
}

interface RecordProbe extends Probe {
  /** `undefined` for an assignment of another kind. `latest` has the last record of each variable. */
  breaks(code: Expr, values: readonly RecordedValue[], latest: ReadonlyMap<string, RecordedSite>): boolean | undefined;
}

const hasKind = (values: readonly RecordedValue[] | undefined, ...kinds: string[]): boolean =>
  values?.some(({ kind }) => kinds.includes(kind)) ?? false;

const resultOf =
  (functions: string, ...rareKinds: string[]): RecordProbe['breaks'] =>
  (code, values) =>
    isCallTo(code, ...functions.split(' ')) ? hasKind(values, ...rareKinds) : undefined;

export const RECORD_PROBES: readonly RecordProbe[] = [
  {
    number: 'A6',
    among: 'columns taken out',
    counted: 'a matrix or a table',
    breaks: (code, values, latest) =>
      isCallTo(code, '$', '[[') && hasKind(latest.get(nameOrString(code.args[0]?.value) ?? '')?.values, 'dataset')
        ? hasKind(values, 'matrix', 'dataset')
        : undefined,
  },
  {
    number: 'A15',
    among: 'results',
    counted: 'neither vector nor list',
    breaks: resultOf(
      'mean sum quantile as.numeric as.Date sort rep unlist as.vector',
      'matrix',
      'dataset',
      'object',
      'function',
    ),
  },
  {
    number: 'A16',
    among: 'results of verbs',
    counted: 'no data frame',
    breaks: resultOf(
      'mutate select group_by summarise summarize arrange left_join merge subset',
      'classed-list',
      'object',
    ),
  },
  {
    number: 'A19',
    among: 'tables',
    counted: 'one column',
    breaks: (_, values) =>
      hasKind(values, 'dataset')
        ? values.some(({ kind, names }) => kind === 'dataset' && names?.length === 1)
        : undefined,
  },
  { number: 'A22', among: 'results of `ifelse`', counted: 'a list', breaks: resultOf('ifelse', 'list') },
  {
    number: 'A23',
    among: 'results of linear algebra',
    counted: 'an S4 object',
    breaks: resultOf('%*% crossprod tcrossprod solve t chol kronecker diag', 'object'),
  },
  {
    number: 'A27',
    among: 'results of `split`',
    counted: 'no group',
    breaks: (code, values) => (isCallTo(code, 'split') ? values.some(({ names }) => names?.length === 0) : undefined),
  },
];
