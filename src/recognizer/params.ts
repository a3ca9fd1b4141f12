/** The `params` of each kind of step: their types, and the code that holds every model to them. */
import type { StepKind, StepParam } from '../models/step.js';

interface Forms {
  text: string;
  list: readonly string[];
  /** A list where the step touches several files. */
  paths: string | readonly string[];
  axis: 'rows' | 'columns';
}

const FORMS = {
  'data-load': { path: 'paths', dataset: 'list', package: 'text' },
  'data-create': { columns: 'list' },
  'data-filter': { condition: 'text', axis: 'axis', columns: 'list', rows: 'text' },
  'data-select': { columns: 'list', drop: 'list' },
  'data-mutate': { columns: 'list', value: 'text', values: 'list', condition: 'text', sets: 'text', by: 'list' },
  'data-rename': { columns: 'list', from: 'text', condition: 'text' },
  'data-sort': { by: 'list' },
  'data-group': { by: 'list' },
  'data-aggregate': {
    columns: 'list',
    values: 'list',
    by: 'list',
    summary: 'text',
    formula: 'text',
    subset: 'text',
    weights: 'text',
  },
  'data-join': { type: 'text', by: 'list' },
  'data-bind': { axis: 'axis', type: 'text' },
  'data-reshape': { direction: 'text', type: 'text', columns: 'list', by: 'list', formula: 'text' },
  'data-save': { path: 'paths' },
  'model-fit': {
    estimator: 'text',
    formula: 'text',
    family: 'text',
    weights: 'text',
    cluster: 'text',
    vcov: 'text',
    subset: 'text',
    outcome: 'text',
    treatment: 'text',
    covariates: 'list',
    instruments: 'list',
    fixedEffects: 'list',
    groups: 'list',
    strata: 'list',
    index: 'list',
    offset: 'text',
  },
  table: { path: 'paths' },
  plot: { path: 'paths', mapping: 'text' },
  'webr-opaque': { path: 'paths' },
} as const satisfies Record<StepKind, Record<string, keyof Forms>>;

type FormsOf<Kind extends StepKind> = (typeof FORMS)[Kind];

/** Each is there only where the code gives it. A model may add others. */
export type ParamsOf<Kind extends StepKind> = {
  readonly [Key in keyof FormsOf<Kind>]?: Forms[FormsOf<Kind>[Key] & keyof Forms];
} & Readonly<Record<string, StepParam>>;

/** The value in the form that its type promises; `undefined` for a gap. */
export function typedParam(kind: StepKind, key: string, value: StepParam | undefined): StepParam | undefined {
  const isList = typeof value === 'object';
  if (value === undefined || (isList && value.length === 0)) return undefined;
  const forms: Partial<Record<string, keyof Forms>> = FORMS[kind];
  const form = forms[key];
  if (form === 'axis') return value === 'rows' || value === 'columns' ? value : undefined;
  if (form === 'list') return isList ? value : [String(value)];
  if (form === 'text') return isList ? value.join(', ') : String(value);
  return form === 'paths' && !isList ? String(value) : value;
}
