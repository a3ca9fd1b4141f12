/** The primitive that a call is, by the `step` of its row. */
import { joinAll, optionOf, type Shape } from '../../lattice/index.js';
import type { Argument, CallExpr, Expr } from '../flowr/syntax.js';
import { calleeName } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import type { LibraryFunction } from '../models/model.js';
import { matchArguments } from '../models/signature.js';
import type { StepKind, StepParams, StepRule, StepSite } from '../models/step.js';
import { genericOf, hasRole, passedTo, traitsOf } from './callees.js';
import { isDataKind, type Primitive } from './draft.js';
import { shapeAt, type UseEvidence } from './evidence.js';
import type { Evidence } from './pipeline.js';
import { codeOf, labelled, textOf, textsOf } from './text.js';

/** Params that are code, even where that code has a constant value. */
const CODE_PARAMS = new Set(['condition', 'subset']);
const LIST_PARAMS = new Set(['columns', 'by']);

function siteOf(facts: Facts, node: CallExpr, row: LibraryFunction, args: readonly Argument[]): StepSite {
  const { named, dots } = matchArguments(row.signature.names, args);
  const expr = (of: string | Expr): Expr | undefined =>
    typeof of === 'string' ? (named.get(of) ?? dots.find((arg) => arg.name === of))?.value : of;
  const read =
    <T>(reader: (facts: Facts, node: Expr) => T) =>
    (of: string | Expr): T | undefined => {
      const value = expr(of);
      return value && reader(facts, value);
    };
  const shape = (of: string | Expr): Shape => shapeAt(facts, expr(of));
  return { node, result: shapeAt(facts, node), dots, expr, shape, text: read(textOf), texts: read(textsOf) };
}

function paramsOf(rule: StepRule, site: StepSite): StepParams {
  if (typeof rule.params === 'function') return rule.params(site);
  const valueOf = (key: string, formal: string): StepParams[string] => {
    if (formal !== '...') {
      const value = site.expr(formal);
      if (value && CODE_PARAMS.has(key)) return codeOf(value);
      return LIST_PARAMS.has(key) ? site.texts(formal) : site.text(formal);
    }
    const items = site.dots.flatMap(({ name, value }) => {
      if (!value || value === site.node.pipe?.input) return [];
      return name || CODE_PARAMS.has(key) ? [labelled(name, codeOf(value))] : (site.texts(value) ?? []);
    });
    return CODE_PARAMS.has(key) && items.length > 0 ? items.join(', ') : items;
  };
  return Object.fromEntries(Object.entries(rule.params ?? {}).map(([key, formal]) => [key, valueOf(key, formal)]));
}

/** What the rule reads off the code, and over that what the call's operations have told. */
function detailsOf(
  facts: Facts,
  kind: StepKind,
  rule: StepRule,
  site: StepSite,
): { params: StepParams; restricts: boolean | undefined } {
  const told = facts.stepOf(site.node, kind);
  const known = Object.entries(told?.params ?? {}).filter(([, value]) => [value ?? []].flat().length > 0);
  return {
    params: { ...paramsOf(rule, site), ...Object.fromEntries(known) },
    restricts: told?.restricts ?? (typeof rule.restricts === 'function' ? rule.restricts(site) : rule.restricts),
  };
}

const computesColumns = (kind: StepKind): boolean => kind === 'data-mutate' || kind === 'data-aggregate';

/** The expressions of `mutate(d, z = x + 1)` and its like. */
function columnValues({ dots }: StepSite, { signature }: LibraryFunction): string[] {
  const isMasked = signature.formals.some(({ name, evaluation }) => name === '...' && evaluation === 'masked');
  if (!isMasked || !dots.some(({ name }) => name)) return [];
  return dots.flatMap(({ name, value }) => (value ? [labelled(name, codeOf(value))] : []));
}

function subjectsOf(rule: StepRule, row: LibraryFunction, site: StepSite): Expr[] {
  const { formals } = row.signature;
  const name = rule.subject ?? (formals.find((formal) => hasRole(formal, 'data')) ?? formals[0])?.name ?? '...';
  return (name === '...' ? site.dots.map((arg) => arg.value) : [site.expr(name)]).filter((node) => node !== undefined);
}

/** A list's members, as `lapply(files, read.csv)` gives them; any other value itself. */
function membersOrSelf(shape: Shape): Shape {
  if (shape.kind !== 'list') return shape;
  return joinAll([shape.fields.rest, ...shape.fields.entries.map((entry) => entry.shape)]);
}

const holdsDataset = (shape: Shape): boolean =>
  shape.kind === 'list' && shape.fields.entries.some((entry) => entry.shape.kind === 'dataset');

function judgeResult(
  facts: Facts,
  uses: UseEvidence,
  node: CallExpr,
  row: LibraryFunction,
  rule: StepRule,
): Evidence | undefined {
  if (!row.model.effects?.includes('scope'))
    return uses.judge(node, !rule.anyObject, membersOrSelf(shapeAt(facts, node)));
  // `load()` gives names; what counts is the objects that it binds.
  const verdicts = facts.definitionsAt(node).map(({ shape }) => uses.judge(undefined, true, membersOrSelf(shape)));
  if (verdicts.length === 0) return 'assumed';
  return verdicts.includes('proved') ? 'proved' : verdicts.find(Boolean);
}

const makesData = (kind: StepKind): boolean => kind === 'data-load' || kind === 'data-create';

function directStep(
  facts: Facts,
  uses: UseEvidence,
  node: CallExpr,
  row: LibraryFunction,
  rule: StepRule,
): Primitive | undefined {
  const site = siteOf(facts, node, row, node.args);
  const kind = typeof rule.kind === 'function' ? rule.kind(site) : rule.kind;
  if (!kind || kind === 'webr-opaque') return undefined;
  const subjects = kind === 'data-load' ? [] : subjectsOf(rule, row, site);
  let evidence: Evidence | undefined;
  if (isDataKind(kind)) {
    const byResult = makesData(kind) || subjects.length === 0;
    const verdicts = byResult ? [] : subjects.map((subject) => judgeSubject(facts, uses, kind, rule, site, subject));
    if (byResult) evidence = judgeResult(facts, uses, node, row, rule);
    else evidence = verdicts.includes('proved') ? 'proved' : verdicts.find(Boolean);
    if (!evidence) return undefined;
  }
  const { params, restricts } = detailsOf(facts, kind, rule, site);
  // `dev.print(pdf)` and `curve(f)` work on no object.
  const subject = subjects.find((value) => shapeAt(facts, value).kind !== 'function');
  return {
    kind,
    evidence,
    params: { ...params, values: computesColumns(kind) ? columnValues(site, row) : undefined },
    subject,
    call: node.form === 'operator' ? undefined : (calleeName(node) ?? row.name),
    restricts,
  };
}

function judgeSubject(
  facts: Facts,
  uses: UseEvidence,
  kind: StepKind,
  rule: StepRule,
  site: StepSite,
  subject: Expr,
): Evidence | undefined {
  const shape = shapeAt(facts, subject);
  const takesLists = kind === 'data-save' || (kind === 'data-bind' && site.result.kind === 'dataset');
  // A function that only ever gives datasets, as dplyr's verbs do, may take one that is not known to be.
  const byDefault = !rule.anyObject || site.result.kind === 'dataset';
  const evidence = uses.judge(subject, byDefault, takesLists ? membersOrSelf(shape) : shape);
  if (!evidence && kind === 'data-save' && holdsDataset(shape)) return 'assumed';
  return evidence ?? (kind === 'data-bind' && site.result.kind === 'dataset' ? 'proved' : undefined);
}

/** `do.call(rbind, parts)` and its like, whose arguments are not the row's. */
function indirectStep(facts: Facts, uses: UseEvidence, node: CallExpr, row: LibraryFunction): Primitive | undefined {
  const rule = row.model.step;
  const kind = typeof rule?.kind === 'function' ? rule.kind(siteOf(facts, node, row, [])) : rule?.kind;
  if (!rule || !kind || kind === 'webr-opaque') return undefined;
  const operands = passedTo(facts, node).filter(({ formal }) => !hasRole(formal, 'callee'));
  const subject = operands[0]?.value;
  const given = subject && optionOf(shapeAt(facts, subject), 'list');
  const evidence =
    kind === 'data-save'
      ? uses.judge(undefined, true, membersOrSelf(given ?? shapeAt(facts, subject)))
      : judgeResult(facts, uses, node, row, rule);
  if (isDataKind(kind) && !evidence) return undefined;
  const site = siteOf(
    facts,
    node,
    row,
    operands.filter(({ name }) => name && row.signature.names.includes(name)),
  );
  return {
    kind,
    evidence: isDataKind(kind) ? evidence : undefined,
    ...detailsOf(facts, kind, rule, site),
    subject,
    call: row.name,
  };
}

export function callStep(facts: Facts, uses: UseEvidence, node: CallExpr): Primitive | undefined {
  const callees = facts.calleesOf(node);
  if (!callees) return undefined;
  for (const row of callees.rows) {
    const ruled = row.model.step || callees.indirectRows.size === 0 ? row : genericOf(facts, node, row);
    if (ruled?.model.step) return directStep(facts, uses, node, ruled, ruled.model.step);
    // What a function of the source calls on its own is a step where that is written.
    if (!traitsOf(row).takesCallee) continue;
    if (passedTo(facts, node).some(({ value, formal }) => hasRole(formal, 'callee') && value.kind === 'call')) continue;
    for (const indirect of callees.indirectRows) {
      const step = indirectStep(facts, uses, node, indirect);
      if (step) return step;
    }
  }
  return undefined;
}
