/** The words in which every format shows a step. Pure, as it also runs in the report's page. */
import { shorten } from '../../lattice/text.js';
import type { Step, StepKind, StepParam } from '../../src/recognizer/pipeline.js';

/** The params that need no key in front, in the order in which they are shown. */
const LEADING = ['path', 'formula', 'mapping', 'columns'];
/** What tells a condition from a list of row numbers. */
const COMPARISON = /[<>=!&|%]|\w\(/;
const TERMS = new Set(['outcome', 'covariates', 'instruments', 'fixedEffects', 'groups', 'strata', 'offset']);
const UNSHOWN = new Set(['axis', 'estimator', 'type', 'value', 'values', 'sets', ...LEADING]);

export function verbOf(kind: StepKind): string {
  if (kind === 'model-fit') return 'fit';
  return kind === 'webr-opaque' ? 'opaque' : kind.replace('data-', '');
}

export const isOpaque = (step: Step): boolean => step.kind === 'webr-opaque';

export const paramText = (param: StepParam): string => (typeof param === 'object' ? param.join(', ') : String(param));

export const placeOfStep = ({ file, line }: Pick<Step, 'file' | 'line'>): string => `${file}:${line}`;

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1) || path;

/** The name under which the step's result is kept. */
export const resultOf = (step: Step): string | undefined => step.output ?? step.storedIn;

function headOf({ kind, params, call }: Step): string | undefined {
  const type = params.type === undefined ? undefined : paramText(params.type);
  if (kind === 'model-fit') return paramText(params.estimator ?? call ?? '') + (type ? ` (${type})` : '');
  if (kind === 'table' || kind === 'plot') return call ?? type;
  return type;
}

function leadingParts({ params }: Step): string[] {
  const { value, values, sets, columns } = params;
  if (values !== undefined) return [paramText(values)];
  if (value !== undefined) return [`${paramText(sets ?? columns ?? 'cells')} = ${paramText(value)}`];
  return LEADING.flatMap((key) => (params[key] === undefined ? [] : [paramText(params[key])]));
}

/** A fit's formula shows its terms, and `vcov = ~id` its clusters. */
function isShownElsewhere({ kind, params }: Step, key: string): boolean {
  if (kind !== 'model-fit' || (!TERMS.has(key) && key !== 'cluster')) return false;
  const shown = paramText((key === 'cluster' ? params.vcov : params.formula) ?? '');
  return [params[key] ?? []].flat().every((term) =>
    String(term)
      .split(', ')
      .every((part) => shown.includes(part)),
  );
}

/** What the step does, without its verb: `lm: wage ~ age; weights w`. Each part is cut to `limit`, so that none is lost. */
export function detailOf(step: Step, limit = Infinity): string {
  const { kind, params } = step;
  const code = shorten(step.code, limit);
  if (isOpaque(step)) return code;
  const rest = Object.entries(params).flatMap(([key, value]) => {
    if (UNSHOWN.has(key) || isShownElsewhere(step, key)) return [];
    if (key !== 'condition' || kind !== 'data-filter')
      return value === true ? key : `${key === 'condition' ? 'where' : key} ${paramText(value)}`;
    if (params.axis !== 'columns')
      return `${step.call || COMPARISON.test(paramText(value)) ? '' : 'rows '}${paramText(value)}`;
    return params.columns ? [] : `columns ${paramText(value)}`;
  });
  const body = [...leadingParts(step), ...rest].map((part) => shorten(part, limit)).join('; ');
  const head = headOf(step);
  if (!body) return head && kind.startsWith('data-') ? head : code;
  return head ? `${head}: ${body}` : body;
}
