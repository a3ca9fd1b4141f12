/** The three loops: unrolled over short known sequences, else solved to a fixpoint. */
import {
  anyField,
  constant,
  exactCount,
  joinAll,
  lengthOf,
  mapOptions,
  NULL,
  ONE,
  type Option,
  partOf,
  type Shape,
  unknown,
  UNREACHABLE,
  vector,
  withRowCount,
} from '../../lattice/index.js';
import type { For, Jump, Loop } from '../flowr/syntax.js';
import { bind, stamped } from './binding.js';
import { branchOn, evaluateArm } from './branches.js';
import { joinPaths } from './cells.js';
import { evaluate } from './evaluate.js';
import type { Machine } from './machine.js';
import { afterSome, arrive, CommonFindings, fixpoint, newJunction, resume, unroll } from './paths.js';
import { isInternal, type Junction, type Scope } from './scope.js';
import { assignedIn, USUAL_PASSES, weightOf } from './static-facts.js';
import { type Cell, mergeStores, type Store } from './store.js';

/** What unrolling may cost. A count of turns seldom teaches anything, whereas names and list members do. */
const UNROLLED_STEPS = { number: 2000, other: 6000 };
/** A loop whose turns cost more than this gets as few of them as possible. */
const THOROUGH_STEPS = 800;
/** Nested deeper, even a small loop resumes from its earlier fixpoint. */
const MAX_FRESH_DEPTH = 2;

function elementOf(option: Option): Shape {
  if (option.kind === 'null') return UNREACHABLE;
  if (option.kind === 'list') return anyField(option.fields);
  if (option.kind === 'dataset') return withRowCount(anyField(option.fields), option.rows);
  if ((option.kind !== 'vector' && option.kind !== 'matrix') || option.element === 'mixed') {
    return unknown('an element of an object');
  }
  // `for` drops attributes: a factor gives its labels, a date its number.
  const element = option.element === 'factor' ? 'string' : option.element === 'date' ? 'number' : option.element;
  return vector(element, ONE, {
    names: [],
    classes: [],
    affixes: option.kind === 'vector' ? option.affixes : undefined,
  });
}

/** What a `for` over the value binds on some turn. */
const anyElement = (sequence: Shape): Shape => partOf(sequence)(mapOptions(sequence, elementOf));

/** What it binds on each turn, where that is known. */
export function eachElement(sequence: Shape): Shape[] | undefined {
  if (sequence.kind === 'vector') return sequence.values?.map(constant).map(partOf(sequence));
  if ((sequence.kind !== 'list' && sequence.kind !== 'dataset') || !sequence.fields.exact) return undefined;
  const taken = partOf(sequence);
  return sequence.fields.entries.map(({ shape }) =>
    sequence.kind === 'list' ? shape : taken(withRowCount(shape, sequence.rows)),
  );
}

export function evaluateJump(m: Machine, node: Jump, scope: Scope): Shape {
  const { loop } = scope.home;
  if (!loop) return unknown(`\`${node.kind}\` outside a loop`);
  m.timingEvents++;
  arrive(m, node.kind === 'break' ? loop.breaks : loop.nexts, NULL);
  return UNREACHABLE;
}

class LoopRun {
  readonly exits: Junction = newJunction();
  private readonly entry: Store;

  constructor(
    private readonly m: Machine,
    private readonly node: Loop,
    private readonly scope: Scope,
  ) {
    this.entry = m.store;
  }

  /** One turn; `element` is for a `for`. Leaves the machine on the path that goes round again. */
  turn(element: Shape): void {
    const { m, node, scope } = this;
    const before = m.store;
    if (node.kind === 'for') {
      const definition = m.recorder.definition(node.variable.name, 'loop', node.variable, node);
      definition.sources.add(node.sequence);
      bind(m, scope, node.variable.name, stamped(m, element, node.sequence), definition);
    } else if (node.kind === 'while') {
      const { whenTrue, whenFalse } = branchOn(m, node.condition, scope);
      this.exits.store = joinPaths(this.exits.store, whenFalse);
      m.path = whenTrue;
    }
    const outer = scope.loop;
    const nexts = newJunction();
    scope.loop = { breaks: this.exits, nexts };
    evaluateArm(m, node.body, scope, m.path, before);
    scope.loop = outer;
    m.path = joinPaths(m.path, nexts.store);
  }

  /** One or more turns. */
  solve(element: Shape): void {
    const { m, node } = this;
    const { budget, fixpointDepth } = m;
    const costly = budget.tight || budget.repeats * weightOf(node.body) > THOROUGH_STEPS;
    const resumes = fixpointDepth >= MAX_FRESH_DEPTH || (costly && fixpointDepth > 0);
    const findings = new CommonFindings(m);
    let afterFirst: Store | undefined;
    budget.repeating(resumes ? 1 : USUAL_PASSES, () => {
      if (!budget.tight && (!resumes || this.mayStartEmpty())) {
        // The first turn stands apart, so that an empty accumulator does not blur what the later turns see.
        m.fixpointDepth++;
        this.turn(element);
        m.fixpointDepth--;
        this.noteCarried();
        findings.endRun();
        afterFirst = m.path;
      }
      if (!m.alive) return;
      if (resumes) this.resume(element, costly);
      else fixpoint(m, () => (this.turn(element), false), costly);
      this.noteCarried();
      findings.endRun();
    });
    findings.keep();
    m.path = joinPaths(afterFirst, m.path);
  }

  /** Whether the turns may add rows to a table that has no columns yet. */
  private mayStartEmpty(): boolean {
    return assignedIn(this.node.body).some((name) => {
      const shape = this.m.read(this.scope.home, name)?.shape;
      return shape?.kind === 'dataset' && lengthOf(shape)[1] === 0;
    });
  }

  /** Starts from what the loop's turns added the last time: else the passes would multiply with every level. */
  private resume(element: Shape, hurried: boolean): void {
    const { m, node } = this;
    const start = m.store;
    const earlier = (m.loopGrowth.get(node) ?? []).filter(({ variable }) => m.exists(variable.scope));
    m.store = afterSome(start, new Map(earlier.map((cell) => [cell.variable, cell])));
    const head = fixpoint(m, () => (this.turn(element), false), hurried);
    const growth: Cell[] = [];
    mergeStores(start, head, (before, after) => (after && growth.push(after), before));
    m.loopGrowth.set(node, growth);
  }

  /** Call it after a turn. */
  noteCarried(): void {
    const { m, node, scope } = this;
    if (!m.alive || !m.recorder.keepsLoops || m.recorder.inDeadCode) return;
    mergeStores(this.entry, m.store, (before, after) => {
      const variable = after?.variable;
      if (
        variable &&
        before?.origins !== after.origins &&
        !isInternal(variable.name) &&
        scope.find((s) => s === variable.scope)
      ) {
        m.recorder.carries(node, variable.name, before?.shape, joinAll([before?.shape ?? UNREACHABLE, after.shape]));
      }
      return before;
    });
  }
}

function runFor(m: Machine, node: For, scope: Scope): Junction {
  const sequence = evaluate(m, node.sequence, scope);
  const run = new LoopRun(m, node, scope);
  if (!m.alive) return run.exits;
  const length = lengthOf(sequence);
  const element = anyElement(sequence);
  const empty = exactCount(length) === 0 || element.kind === 'unreachable';
  if (length[0] === 0 || empty) {
    // R binds the variable to NULL before it looks at the sequence.
    const before = m.store;
    bind(m, scope, node.variable.name, NULL);
    arrive(m, run.exits, NULL);
    m.path = before;
  }
  if (empty) {
    m.leftovers.skip(m, [node.body], scope, m.store, node.variable);
    return run.exits;
  }
  const items = eachElement(sequence) ?? (length[1] === 1 ? [element] : undefined);
  const limit = UNROLLED_STEPS[sequence.kind === 'vector' && sequence.element === 'number' ? 'number' : 'other'];
  const affordable = (turns: number, stepsEach: number): boolean =>
    turns === 1 ||
    (m.budget.canUnroll(turns) &&
      (turns * m.budget.repeats <= USUAL_PASSES || turns * m.budget.repeats * stepsEach <= limit));
  if (items && affordable(items.length, weightOf(node.body))) {
    const { steps, repeats } = m.budget;
    let solved = false;
    unroll(m, items, (item, i) => {
      if (solved) return NULL;
      // The functions that the body calls may make it dearer than it looks.
      const dear = (m.budget.steps - steps) * repeats > limit && items.length - i > USUAL_PASSES;
      solved = (m.budget.tight || dear) && i < items.length - 1;
      if (solved) {
        run.solve(joinAll(items.slice(i)));
      } else {
        run.turn(item);
        run.noteCarried();
      }
      return NULL;
    });
  } else {
    run.solve(element);
  }
  arrive(m, run.exits, NULL);
  return run.exits;
}

export function evaluateLoop(m: Machine, node: Loop, scope: Scope): Shape {
  if (node.kind === 'for') {
    resume(m, runFor(m, node, scope));
  } else {
    const run = new LoopRun(m, node, scope);
    run.solve(NULL);
    resume(m, run.exits);
  }
  return NULL;
}
