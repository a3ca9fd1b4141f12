/** A finished draft as the step that users see. */
import { cached } from '../../lattice/index.js';
import type { AnalysisRun } from '../program/run.js';
import type { Expr, FunctionExpr } from '../flowr/syntax.js';
import { firstLineOf, isCallTo, rootOfTarget, withoutParentheses } from '../flowr/walk.js';
import type { StepParam } from '../models/step.js';
import type { Draft, StepsAt } from './draft.js';
import { typedParam } from './params.js';
import type { Step } from './pipeline.js';
import { oneLine } from '../project/printable.js';
import { shownStage } from '../project/privacy/shown-code.js';
import { codeOf } from './text.js';

const MAX_CODE = 160;

export interface Subject {
  /** The object's name, or its path from a name. */
  readonly name?: string;
  /** The step whose result it is. */
  readonly giver?: Draft;
}

/** The object on which each step works. */
export class Subjects {
  private readonly names: (string | undefined)[] = [];

  constructor(private readonly stepsAt: StepsAt) {}

  /** Takes steps in order, so that a later stage finds the name that an earlier one started from. */
  of(step: Draft): Subject {
    let object = step.subject && withoutParentheses(step.subject);
    // `d[rows, ]$x <- v` works on `d`.
    while (isCallTo(object, '[') && !this.stepsAt.get(object)) object = object.args[0]?.value;
    const siblings = this.stepsAt.get(step.node) ?? [];
    const giver = siblings[siblings.indexOf(step) - 1] ?? (object && this.stepsAt.get(object)?.at(-1));
    const name = giver ? (giver.kind === 'data-create' ? undefined : this.names[giver.index]) : this.nameOf(object);
    this.names[step.index] = name;
    return { name, giver };
  }

  private nameOf(object: Expr | undefined): string | undefined {
    if (object?.kind !== 'name') return isCallTo(object, '$', '[[', '@') && isPath(object) ? codeOf(object) : undefined;
    return object.name === '.' ? undefined : object.name;
  }
}

function isPath(node: Expr): boolean {
  let inner: Expr | undefined = node;
  while (isCallTo(inner, '$', '[[', '@')) inner = inner.args[0]?.value;
  return inner === rootOfTarget(node) && inner?.kind === 'name';
}

const functionLabel = cached(({ parent, line }: FunctionExpr): string =>
  parent?.kind === 'assign' ? `${codeOf(parent.target)}()` : `function on line ${line}`,
);

function shownParams({ kind, params: given }: Draft, paths: readonly string[]): Record<string, StepParam> {
  const params: Record<string, StepParam> = {};
  const path = paths.length > 1 ? paths : paths[0];
  for (const key in given) {
    const value = typedParam(kind, key, key === 'path' ? (path ?? given[key]) : given[key]);
    if (value !== undefined) params[key] = key === 'formula' && typeof value === 'string' ? oneLine(value) : value;
  }
  if (path !== undefined) params.path = path;
  return params;
}

export interface StepDetails {
  readonly id: string;
  readonly subject: string | undefined;
  readonly follows: string | undefined;
  readonly file: string;
  /** The names that it reads. */
  readonly reads: readonly string[];
  /** The files that it reads or writes. */
  readonly paths: readonly string[];
}

export function describe(run: AnalysisRun, draft: Draft, details: StepDetails): Step {
  const { id, subject, follows, file, reads, paths } = details;
  const { node, place, anchor, kind } = draft;
  const params = shownParams(draft, paths);
  const dropsRows = kind === 'data-filter' ? params.axis !== 'columns' : params.subset !== undefined;
  const value = node.kind === 'assign' ? node.value : node;
  const step: { -readonly [Key in keyof Step]: Step[Key] } = {
    id,
    kind,
    file,
    line: node.end >= anchor.start ? anchor.line : firstLineOf(anchor),
    endLine: Math.max(anchor.endLine, node.endLine),
    inputs: subject === undefined ? [...reads] : [subject, ...reads.filter((name) => name !== subject)],
    output: draft.output ?? null,
    evidence: draft.evidence ?? null,
    params,
    code: oneLine(shownStage(node), MAX_CODE),
  };
  if (subject !== undefined) step.subject = subject;
  if (follows !== undefined) step.follows = follows;
  if (draft.call !== undefined) step.call = draft.call;
  if (draft.storedIn !== undefined) step.storedIn = draft.storedIn;
  if (place.function) step.within = functionLabel(place.function);
  if (dropsRows || draft.restricts) step.restricts = true;
  if (kind === 'webr-opaque' && run.facts.calleesOf(value)?.unknown) step.unmodelled = true;
  if (run.facts.shapeOf(value) === undefined) step.dead = true;
  return step;
}
