/** Cuts scripts into steps: the primitives in each statement, and one opaque step for what is left over. */
import { mayBeKind } from '../../lattice/index.js';
import type { Assignment, CallExpr, Expr } from '../flowr/syntax.js';
import { calleeName, childrenOf, isCallTo, rootOfTarget, withoutParentheses } from '../flowr/walk.js';
import type { Callees, Facts } from '../interpreter/facts.js';
import { NodeTable } from '../interpreter/state/node-table.js';
import { assumedFit } from './assumed-fits.js';
import { attachesPackage, hasRole, type Passed, passedTo, rowOf } from './callees.js';
import { callStep } from './calls.js';
import { type Draft, isDataKind, type Primitive } from './draft.js';
import { shapeAt, type UseEvidence } from './evidence.js';
import { isStatement, type Place } from './places.js';
import { readSteps, writeStep } from './seams.js';
import { codeOf } from './text.js';

const OPAQUE: Primitive = { kind: 'webr-opaque' };

/** Among columns, verbs and accesses work on vectors; fitting, drawing and files mean what they always do. */
const holdsInMask = ({ kind }: Primitive): boolean => !isDataKind(kind) || kind === 'data-load' || kind === 'data-save';

function attaches(rows: Callees['rows']): boolean {
  for (const row of rows) if (attachesPackage(row)) return true;
  return false;
}

export class StepCutter {
  /** The steps of a node, in the order in which they apply. */
  readonly stepsAt = new NodeTable<Draft[] | undefined>();
  /** Expressions that are no step, but hold one or attach a package. */
  private readonly covered = new NodeTable<true>();
  /** Expressions that bind a name or touch a file outside any step. */
  private readonly unclaimed = new NodeTable<true>();
  /** Expressions that hold the command of a target. They only put the plan together. */
  private readonly plans = new NodeTable<true>();
  private readonly fileCalls = new NodeTable<true>();

  constructor(
    private readonly facts: Facts,
    private readonly uses: UseEvidence,
    private readonly commands: ReadonlyMap<Expr, string>,
  ) {
    for (const { node } of facts.files) this.fileCalls.set(node, true);
  }

  /** Takes expressions after their parts. */
  visit(node: Expr, place: Place): void {
    const holdsCommand = (child: Expr): boolean => this.commands.has(child) || this.plans.has(child);
    if (this.commands.size > 0 && childrenOf(node).some(holdsCommand)) {
      this.plans.set(node, true);
      return;
    }
    this.cut(node, place);
    const target = this.commands.get(node);
    if (target !== undefined) this.nameCommand(node, place, target);
  }

  private nameCommand(node: Expr, place: Place, name: string): void {
    const own = this.stepsAt.get(node)?.at(-1);
    for (const step of (own ? [own] : this.stepsGiving(node)) ?? [this.add(node, place, [this.opaque(node)])]) {
      if (step) step.output = name;
    }
  }

  private cut(node: Expr, place: Place): void {
    if (node.kind === 'call' && !place.target) this.visitCall(node, place);
    if (node.kind === 'assign' && !place.masked) this.visitAssignment(node, place);
    if (this.stepsAt.has(node)) return;
    if (node.kind === 'call') {
      this.takeOver(node, node.callee);
      for (const { value } of node.args) if (value) this.takeOver(node, value);
    } else for (const child of childrenOf(node)) this.takeOver(node, child);
    if (isStatement(node, place)) this.visitStatement(node, place);
  }

  private takeOver(node: Expr, child: Expr): void {
    if (node.kind === 'call' && (child.kind === 'name' || child.kind === 'literal')) return;
    const isStep = this.stepsAt.has(child);
    if (isStep || this.covered.has(child)) this.covered.set(node, true);
    if (!isStep && this.unclaimed.has(child)) this.unclaimed.set(node, true);
  }

  private add(node: Expr, place: Place, primitives: readonly Primitive[]): Draft | undefined {
    const anchor = node.kind === 'call' && node.pipe ? node : place.anchor;
    // Spelled out, so that all drafts have one layout.
    const drafts = primitives.map(({ kind, evidence, params, subject, call, restricts }): Draft => ({
      kind,
      evidence,
      params,
      subject: place.mask ?? subject,
      call,
      restricts,
      node,
      place,
      anchor,
      output: undefined,
      storedIn: undefined,
      index: -1,
    }));
    const last = drafts.at(-1);
    if (!last) return undefined;
    this.stepsAt.set(node, drafts);
    const [bound, ...others] = node.kind === 'call' ? this.boundBy(node) : [];
    if (others.length === 0) last.output = bound;
    return last;
  }

  /** The names that a call binds or changes in place. */
  private boundBy(node: CallExpr): string[] {
    let definitions = this.facts.definitionsAt(node);
    for (const { value } of node.args) {
      const own = value && value.kind !== 'call' ? this.facts.definitionsAt(value) : undefined;
      if (own?.length) definitions = [...definitions, ...own];
    }
    if (definitions.length === 0) return [];
    return [...new Set(definitions.filter(({ binder }) => binder === node).map(({ name }) => name))];
  }

  private visitCall(node: CallExpr, place: Place): void {
    if (node.form === 'operator' && this.extendPlot(node)) return;
    const { facts, uses } = this;
    if (isCallTo(node, '[', '[[', '$', '@')) {
      if (!place.masked && this.add(node, place, readSteps(facts, uses, node))) return;
    } else {
      const step = callStep(facts, uses, node) ?? assumedFit(facts, uses, node, place);
      if (step && (!place.masked || holdsInMask(step)) && this.add(node, place, [step])) return;
    }
    const callees = facts.calleesOf(node);
    if (callees && (attaches(callees.rows) || attaches(callees.indirectRows))) this.covered.set(node, true);
    else if (this.fileCalls.has(node) || this.boundBy(node).length > 0) this.unclaimed.set(node, true);
  }

  /** A plot with its layers added is one step. */
  private extendPlot(node: CallExpr): boolean {
    const plots: Draft[] = [];
    for (const { value } of node.args) {
      const last = value && this.stepsAt.get(withoutParentheses(value))?.at(-1);
      if (last?.kind === 'plot' && last.output === undefined) plots.push(last);
    }
    const [plot] = plots;
    if (!plot) return false;
    for (const part of plots) this.stepsAt.set(part.node, undefined);
    plot.node = node;
    this.stepsAt.set(node, [plot]);
    return true;
  }

  private visitAssignment(node: Assignment, place: Place): void {
    const root = rootOfTarget(node.target);
    const output = root?.kind === 'name' ? root.name : root?.value?.toString();
    const isReplacement = node.target.kind === 'call';
    if (!isReplacement && withoutParentheses(node.value).kind === 'function') {
      this.covered.set(node, true);
      return;
    }
    const written = isReplacement ? writeStep(this.facts, this.uses, node) : undefined;
    if (!written) this.splitPipe(node.value, place);
    const givers = written ? undefined : this.stepsGiving(node.value);
    for (const giver of givers ?? []) {
      if (isReplacement) giver.storedIn = codeOf(node.target);
      else giver.output = output;
    }
    if (givers && !isReplacement) return;
    const call = calleeName(node.value.kind === 'call' && node.value.form === 'call' ? node.value : undefined);
    const step = this.add(node, place, [written ?? { ...OPAQUE, subject: isReplacement ? root : undefined, call }]);
    if (step) step.output = output;
  }

  private visitStatement(node: Expr, place: Place): void {
    const isControl = node.kind !== 'call' && node.kind !== 'name' && node.kind !== 'literal';
    const inner = withoutParentheses(node);
    if (isControl && (inner === node || inner.kind === 'assign')) return;
    this.splitPipe(node, place);
    if (this.stepsAt.has(node) || (this.covered.has(node) && !this.unclaimed.has(node))) return;
    this.add(node, place, [this.opaque(node)]);
  }

  private opaque(node: Expr): Primitive {
    if (node.kind !== 'call' || node.form !== 'call') return OPAQUE;
    return { ...OPAQUE, call: calleeName(node), subject: node.pipe?.input };
  }

  /** Makes a step of every stage, unless no data can pass through the pipe. */
  private splitPipe(value: Expr, place: Place): void {
    const stages: CallExpr[] = [];
    for (let node = withoutParentheses(value); node.kind === 'call' && node.pipe; node = node.pipe.input) {
      stages.push(node);
    }
    const carriesData = (stage: CallExpr): boolean =>
      this.stepsAt.has(stage) || mayBeKind(shapeAt(this.facts, stage.pipe?.input), 'dataset');
    if (!stages.some(carriesData)) return;
    for (const stage of stages) if (!this.stepsAt.has(stage)) this.add(stage, place, [this.opaque(stage)]);
    const head = stages.at(-1)?.pipe?.input;
    const isOwnStage =
      head?.kind === 'call' && head.form === 'call' && !this.stepsAt.has(head) && !rowOf(this.facts, head);
    if (isOwnStage) this.add(head, place, [this.opaque(head)]);
    this.covered.set(value, true);
  }

  /** The steps whose result is the expression's value, if that is so on every way through it. */
  private stepsGiving(value: Expr): Draft[] | undefined {
    const givers: Draft[] = [];
    const pending = [value];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const step = this.stepsAt.get(node)?.at(-1);
      const parts = step ? [] : this.handedOn(node);
      if (step ? step.output !== undefined : parts.length === 0) return undefined;
      if (step) givers.push(step);
      for (const part of parts)
        if (shapeAt(this.facts, part).kind !== 'unreachable' || this.stepsAt.has(part)) pending.push(part);
    }
    return givers.length > 0 ? givers : undefined;
  }

  /** The parts that may be the expression's value as they are. */
  private handedOn(node: Expr): readonly Expr[] {
    if (node.kind === 'block') return node.body.slice(-1);
    if (node.kind === 'if') return childrenOf(node).slice(1);
    if (node.kind !== 'call' || node.form !== 'call') return [];
    const model = rowOf(this.facts, node)?.model;
    const object = node.args[0]?.value;
    // A conversion that is no step here, as `as.data.frame` on a tibble.
    if (model?.step && object && [node, object].every((part) => shapeAt(this.facts, part).kind === 'dataset'))
      return [object];
    // `try`, `switch` and `with` decide when or where their argument runs, and give its value.
    const isControl = model?.intrinsic !== undefined;
    const isHandedOn = ({ value, formal }: Passed): boolean => {
      if (hasRole(formal, 'alias'))
        return isControl || shapeAt(this.facts, value).kind === shapeAt(this.facts, node).kind;
      return isControl && hasRole(formal, 'value') && formal?.evaluation !== 'forced';
    };
    return passedTo(this.facts, node)
      .filter(isHandedOn)
      .map(({ value }) => value);
  }
}
