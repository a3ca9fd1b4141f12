/** A finished draft as the step that users see. */
import type { AnalysisRun } from '../program/run.js';
import type { Expr, FunctionExpr } from '../flowr/syntax.js';
import { isCallTo, rootOfTarget, withoutParentheses } from '../flowr/walk.js';
import type { StepParam, StepParams } from '../models/step.js';
import type { Draft } from './draft.js';
import type { Step } from './pipeline.js';
import type { Read } from './reads.js';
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
  private readonly names = new Map<Draft, string | undefined>();

  constructor(private readonly stepsAt: ReadonlyMap<Expr, readonly Draft[]>) {}

  /** Takes steps in order, so that a later stage finds the name that an earlier one started from. */
  of(step: Draft): Subject {
    let object = step.subject && withoutParentheses(step.subject);
    // `d[rows, ]$x <- v` works on `d`.
    while (isCallTo(object, '[') && !this.stepsAt.has(object)) object = object.args[0]?.value;
    const siblings = this.stepsAt.get(step.node) ?? [];
    const giver = siblings[siblings.indexOf(step) - 1] ?? (object && this.stepsAt.get(object)?.at(-1));
    const name = giver ? (giver.kind === 'data-create' ? undefined : this.names.get(giver)) : this.nameOf(object);
    this.names.set(step, name);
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

function functionLabel({ parent, line }: FunctionExpr): string {
  return parent?.kind === 'assign' ? `${codeOf(parent.target)}()` : `function on line ${line}`;
}

function withoutGaps(params: StepParams): Record<string, StepParam> {
  const isGiven = (entry: [string, StepParam | undefined]): entry is [string, StepParam] =>
    entry[1] !== undefined && !(Array.isArray(entry[1]) && entry[1].length === 0);
  return Object.fromEntries(Object.entries(params).filter(isGiven));
}

/** A pipe's node covers its last stage alone. */
function firstLine(anchor: Expr): number {
  let first = anchor;
  while (first.kind === 'call' && first.pipe) first = first.pipe.input;
  return Math.min(first.line, anchor.line);
}

export interface StepDetails {
  readonly id: string;
  readonly subject: string | undefined;
  readonly follows: string | undefined;
  readonly reads: readonly Read[];
  /** The files that it reads or writes. */
  readonly paths: readonly string[];
}

export function describe(run: AnalysisRun, draft: Draft, details: StepDetails): Step {
  const { id, subject, follows, reads, paths } = details;
  const { node, place, kind } = draft;
  const { anchor } = place;
  const inStage = node.end >= anchor.start;
  const formula = draft.params?.formula;
  const params = withoutGaps({
    ...draft.params,
    ...(typeof formula === 'string' && { formula: oneLine(formula) }),
    ...(paths.length > 0 && { path: paths.length > 1 ? paths : paths[0] }),
  });
  const dropsRows = kind === 'data-filter' ? params.axis !== 'columns' : params.subset !== undefined;
  const value = node.kind === 'assign' ? node.value : node;
  const isUnmodelled = kind === 'webr-opaque' && run.facts.calleesOf(value)?.unknown === true;
  return {
    id,
    kind,
    file: run.displayPath(node.script.path),
    line: inStage ? anchor.line : firstLine(anchor),
    endLine: Math.max(anchor.endLine, node.endLine),
    inputs: [...new Set([subject, ...reads.map((read) => read.name)].filter((name) => name !== undefined))],
    output: draft.output ?? null,
    evidence: draft.evidence ?? null,
    params,
    code: oneLine(shownStage(node), MAX_CODE),
    ...(subject !== undefined && { subject }),
    ...(follows !== undefined && { follows }),
    ...(draft.call !== undefined && { call: draft.call }),
    ...(draft.storedIn !== undefined && { storedIn: draft.storedIn }),
    ...(place.function && { within: functionLabel(place.function) }),
    ...((dropsRows || draft.restricts) && { restricts: true as const }),
    ...(isUnmodelled && { unmodelled: true as const }),
    ...(run.facts.shapeOf(value) === undefined && { dead: true as const }),
  };
}
