/** The pipeline steps of tidyverse verbs. */
import type { Argument } from '../../../flowr/syntax.js';
import { isCallTo } from '../../../flowr/walk.js';
import { commonNames } from '../../shared/join.js';
import type { StepKind, StepRule, StepSite } from '../../step.js';

/** The columns that the dots define: each one's name, or its code if it has none. */
export function definedColumns(site: StepSite): string[] {
  return site.dots.flatMap(({ name, value }) => {
    const target = isCallTo(value, ':=') ? value.args[0]?.value : value;
    return name ?? (target && site.text(target)) ?? [];
  });
}

function argumentTexts(site: StepSite, args: readonly Argument[]): string[] {
  return args.flatMap(({ name, value }) => {
    const text = value && site.text(value);
    return text === undefined ? [] : name ? `${name} = ${text}` : text;
  });
}

/** The items in a formal or in the dots, taken out of any `c()`, `vars()` or `join_by()` around them. */
function listedIn(site: StepSite, formal: string): readonly string[] | undefined {
  if (formal === '...') return site.dots.length > 0 ? argumentTexts(site, site.dots) : undefined;
  const expr = site.expr(formal);
  return isCallTo(expr, 'c', 'list', 'vars', 'join_by') ? argumentTexts(site, expr.args) : site.texts(formal);
}

/** The keys as they are given, or else the columns that both tables have. */
function joinKeys(site: StepSite): readonly string[] | undefined {
  const [x, y] = [site.shape('x'), site.shape('y')];
  const areTables = x.kind === 'dataset' && y.kind === 'dataset';
  return listedIn(site, 'by') ?? (areTables ? commonNames(x.fields, y.fields) : undefined);
}

const defining = (kind: StepKind): StepRule => ({
  kind,
  params: (site) => ({ columns: definedColumns(site), by: listedIn(site, '.by') }),
});

export const MUTATE = defining('data-mutate');
export const AGGREGATE = defining('data-aggregate');
/** Tables that a function made are put together. */
export const GATHERING: StepRule = { kind: 'data-create', params: () => ({ type: 'rows' }) };
export const CREATE: StepRule = { kind: 'data-create', params: (site) => ({ columns: definedColumns(site) }) };
export const FILTER: StepRule = { kind: 'data-filter', params: { condition: '...' } };
export const SELECT: StepRule = { kind: 'data-select', params: { columns: '...' } };
export const RENAME: StepRule = { kind: 'data-rename', params: { columns: '...' } };
export const SORT: StepRule = { kind: 'data-sort', params: { by: '...' } };
export const GROUP: StepRule = { kind: 'data-group', params: { by: '...' } };

/** A step whose `columns` are those in one formal. */
export const onColumns = (kind: StepKind, formal: string): StepRule => ({
  kind,
  params: (site) => ({ columns: listedIn(site, formal) }),
});

/** The step of an `_at`, `_if` or `_all` verb, whose columns are chosen by `formal` if it has one. */
export const scoped = (kind: StepKind, formal: string | undefined): StepRule => ({
  kind,
  params(site) {
    const chosen = formal === undefined ? ['everything()'] : listedIn(site, formal);
    const columns = formal === '.predicate' ? chosen?.map((predicate) => `where(${predicate})`) : chosen;
    const key = kind === 'data-group' || kind === 'data-sort' ? 'by' : 'columns';
    return { [key]: columns, function: site.text('.funs'), condition: site.text('.vars_predicate') };
  },
});

/** A filter that is described by its whole call, such as `slice_max(x, n = 3)`. */
export const ROW_CHOICE: StepRule = {
  kind: 'data-filter',
  params(site) {
    const args = argumentTexts(site, site.node.args.slice(1));
    const { callee } = site.node;
    return { condition: `${callee.kind === 'name' ? callee.name : ''}(${args.join(', ')})` };
  },
};

export const reshape = (type: string, columns: string): StepRule => ({
  kind: 'data-reshape',
  params: (site) => ({ type, columns: listedIn(site, columns) }),
});

export const joining = (type: string): StepRule => ({
  kind: 'data-join',
  params: (site) => ({ type, by: type === 'cross' ? undefined : joinKeys(site) }),
  restricts: ['inner', 'right', 'semi', 'anti'].includes(type),
});

export const binding = (type: 'rows' | 'columns', subject = '...'): StepRule => ({
  kind: 'data-bind',
  subject,
  params: () => ({ type }),
});
