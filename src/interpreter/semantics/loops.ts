/** The three loops: unrolled over short known sequences, else solved to a fixpoint. */
import {
  anyField,
  cached,
  constant,
  exactCount,
  joinAll,
  lengthOf,
  mapOptions,
  MAX_FRESH_DEPTH,
  MAX_THOROUGH_WORK,
  MAX_UNROLLED_WORK,
  NULL,
  ONE,
  type Option,
  optionOf,
  partOf,
  type Shape,
  unknown,
  UNREACHABLE,
  USUAL_PASSES,
  vector,
  withRowCount,
} from '../../../lattice/index.js';
import type { For, Jump, Loop } from '../../flowr/syntax.js';
import { calleeName, containsNode, isCallTo } from '../../flowr/walk.js';
import { listedScripts } from '../../models/shared/items.js';
import { statementsOf } from '../../models/shared/statements.js';
import { isCallWith } from '../../models/traits.js';
import { fixpoint, resumedFixpoint } from '../solver/fixpoint.js';
import { arrive, newJunction, resume } from '../solver/paths.js';
import { Turns, unroll } from '../solver/turns.js';
import { joinPaths, mergeStores } from '../state/cells.js';
import { type Context, skip, stamped } from '../state/context.js';
import { codeHandleOf, languageShape } from '../state/handles.js';
import { isInternal, type Junction, type Scope, type Store } from '../state/scope.js';
import { assignedIn, namesFileByTurn, sizeOf, weightOf } from '../state/syntax-facts.js';
import { bind } from './binding.js';
import { branchOn, evaluateArm } from './branches.js';
import { nearestCell } from './lookup.js';
import { type Control, extentOf, memberOf, NOTHING, type Trace } from '../trace.js';

function elementOf(option: Option): Shape {
  if (option.kind === 'null') return UNREACHABLE;
  if (option.kind === 'list') return anyField(option.fields);
  if (option.kind === 'dataset') return withRowCount(anyField(option.fields), option.rows);
  if ((option.kind !== 'vector' && option.kind !== 'matrix') || option.element === 'mixed') {
    return unknown('an element of an object');
  }
  // `for` drops attributes: a factor gives its labels, a date its number.
  const element = option.element === 'factor' ? 'string' : option.element === 'date' ? 'number' : option.element;
  const item = vector(element, ONE, { names: [], classes: [] });
  return option.kind === 'vector' && element === 'string'
    ? { ...item, affixes: option.affixes, standsFor: option.standsFor }
    : item;
}

/** What a `for` over the value binds on some turn. */
const anyElement = (sequence: Shape): Shape => partOf(sequence)(mapOptions(sequence, elementOf));

/** What it binds on each turn, where that is known. */
export function eachElement(sequence: Shape): Shape[] | undefined {
  if (sequence.kind === 'vector')
    return sequence.values?.map(constant).map(partOf(sequence)) ?? listedScripts(sequence);
  const code =
    sequence.kind === 'object' && sequence.classes?.[0] === 'expression' ? codeHandleOf(sequence) : undefined;
  if (code) {
    const statements = statementsOf(code).map(({ expr }) => expr);
    return statements.map((expr) =>
      expr.kind === 'literal' ? unknown('a constant in parsed text') : languageShape(expr, code.scope),
    );
  }
  if ((sequence.kind !== 'list' && sequence.kind !== 'dataset') || !sequence.fields.exact) return undefined;
  const taken = partOf(sequence);
  return sequence.fields.entries.map(({ shape }) =>
    sequence.kind === 'list' ? shape : taken(withRowCount(shape, sequence.rows)),
  );
}

export function evaluateJump(cx: Context, node: Jump, scope: Scope): Shape {
  const { loop } = scope.home;
  if (!loop) return unknown(`\`${node.kind}\` outside a loop`);
  cx.flow.dependsOnTiming();
  cx.flow.tracer?.under({ kind: 'written', node }, () => cx.flow.tracer?.jump('loop'));
  arrive(cx, node.kind === 'break' ? loop.breaks : loop.nexts, NULL);
  return UNREACHABLE;
}

class LoopRun {
  readonly exits: Junction = newJunction();
  private readonly entry: Store;
  private held?: string;

  constructor(
    private readonly cx: Context,
    private readonly node: Loop,
    private readonly scope: Scope,
    /** What decides how often it turns, and the trace of a `for`'s sequence. */
    private readonly control: Control | undefined,
    private readonly sequence?: Trace,
  ) {
    this.entry = cx.flow.store;
  }

  /** Keeps a sequence of data.tables in a variable, where a turn's changes by reference reach it. */
  hold(sequence: Shape): void {
    const table = optionOf(anyElement(sequence), 'dataset');
    if (!table || (table.flavor ?? 'data.table') !== 'data.table') return;
    this.held = `\0sequence ${this.node.id}`;
    bind(this.cx, this.scope, this.held, sequence, undefined, this.sequence);
  }

  /** One turn; `element` is for a `for`. Leaves the flow on the path that goes round again. */
  turn(element: Shape, position?: number): void {
    const { cx, node, scope } = this;
    const before = cx.flow.store;
    if (node.kind === 'for') {
      const definition = cx.recorder.definition(node.variable.name, 'loop', node.variable, node);
      definition.sources.add(node.sequence);
      const held = this.held === undefined ? undefined : cx.flow.read(scope, this.held);
      const [now, sequence] = [held?.shape, held ? cx.flow.tracer?.read(held) : this.sequence];
      const value = now ? (eachElement(now)?.[position ?? -1] ?? anyElement(now)) : element;
      bind(
        cx,
        scope,
        node.variable.name,
        stamped(cx, value, node.sequence),
        definition,
        sequence && memberOf(sequence, position),
      );
    } else if (node.kind === 'while') {
      cx.flow.tracer?.take();
      const { whenTrue, whenFalse } = branchOn(cx, node.condition, scope, 'while');
      if (cx.flow.tracer) this.control?.by.options.push(cx.flow.tracer.take());
      this.exits.store = joinPaths(this.exits.store, whenFalse);
      cx.flow.path = whenTrue;
    }
    const outer = scope.loop;
    const nexts = newJunction();
    scope.loop = { breaks: this.exits, nexts };
    evaluateArm(cx, node.body, scope, cx.flow.path, before);
    scope.loop = outer;
    cx.flow.path = joinPaths(cx.flow.path, nexts.store);
  }

  /** One or more turns. `first` is given where the code treats the first turn apart. */
  solve(element: Shape, first?: Shape): void {
    const { cx, node } = this;
    const { budget, flow } = cx;
    const costly = budget.tight || budget.repeats * weightOf(node.body) > MAX_THOROUGH_WORK;
    const resumes = budget.depth >= MAX_FRESH_DEPTH || (costly && budget.depth > 0);
    const turns = new Turns(flow);
    let afterFirst: Store | undefined;
    budget.repeating(resumes ? 1 : USUAL_PASSES, () => {
      if (!budget.tight && (!resumes || first || this.mayStartEmpty())) {
        // The first turn stands apart, so that an empty accumulator does not blur what the later turns see.
        turns.run(() => budget.solving(() => this.turn(first ?? element)));
        this.noteCarried();
        afterFirst = flow.path;
      }
      if (!flow.alive) return;
      turns.run(() => (resumes ? resumedFixpoint : fixpoint)(cx, node, () => (this.turn(element), false), costly));
      this.noteCarried();
    });
    turns.reportCommon();
    flow.path = joinPaths(afterFirst, flow.path);
  }

  /** Whether the turns may add rows to a table that has no columns yet. */
  private mayStartEmpty(): boolean {
    return assignedIn(this.node.body).some((name) => {
      const shape = this.cx.flow.read(this.scope.home, name)?.shape;
      return shape?.kind === 'dataset' && lengthOf(shape)[1] === 0;
    });
  }

  /** Call it after a turn. */
  noteCarried(): void {
    const { cx, node, scope } = this;
    if (!cx.flow.alive || !cx.recorder.keepsLoops || cx.recorder.inDeadCode) return;
    mergeStores(this.entry, cx.flow.store, (before, after) => {
      const variable = after?.variable;
      if (
        variable &&
        before?.origins !== after.origins &&
        !isInternal(variable.name) &&
        scope.find((s) => s === variable.scope)
      ) {
        cx.recorder.carries(node, variable.name, before?.shape, joinAll([before?.shape ?? UNREACHABLE, after.shape]));
      }
      return before;
    });
  }
}

/** As in `if (i == 1) all <- part else all <- rbind(all, part)`. */
const startsApart = cached(({ variable, body }: For): boolean =>
  containsNode(body, (node) => {
    if (node.kind !== 'if' || !node.otherwise) return false;
    const testsTurn = containsNode(
      node.condition,
      (test) => test.kind === 'name' && test.name === variable.name && isCallTo(test.parent, '==', '!=', '>'),
    );
    const inOtherArm = assignedIn(node.otherwise);
    return testsTurn && assignedIn(node.then).some((name) => inOtherArm.includes(name));
  }),
);

/** What `1:n`, `seq_len(n)` and `seq_along(x)` start with. */
function firstCount(cx: Context, { sequence }: For, scope: Scope): Shape | undefined {
  if (
    !(isCallTo(sequence, ':') || isCallWith(sequence, 'counts from one')) ||
    nearestCell(cx, scope, calleeName(sequence) ?? '')
  )
    return undefined;
  const from = isCallTo(sequence, ':') ? sequence.args[0]?.value : undefined;
  if (!from) return constant(1);
  return from.kind === 'literal' && typeof from.value === 'number' ? constant(from.value) : undefined;
}

function runFor(cx: Context, node: For, scope: Scope, control?: Control): Junction {
  const sequence = cx.evaluate(node.sequence, scope);
  const trace = cx.flow.tracer?.take();
  const extent = trace && extentOf(trace);
  if (extent) control?.by.options.push(extent);
  const run = new LoopRun(cx, node, scope, control, trace);
  if (!cx.flow.alive) return run.exits;
  const length = lengthOf(sequence);
  const element = anyElement(sequence);
  const empty = exactCount(length) === 0 || element.kind === 'unreachable';
  if (length[0] === 0 || empty) {
    // R binds the variable to NULL before it looks at the sequence.
    const before = cx.flow.store;
    bind(cx, scope, node.variable.name, NULL, undefined, trace && NOTHING);
    arrive(cx, run.exits, NULL);
    cx.flow.path = before;
  }
  if (empty) {
    skip(cx, [node.body], scope, cx.flow.store, node.variable);
    return run.exits;
  }
  run.hold(sequence);
  const items = eachElement(sequence) ?? (length[1] === 1 ? [element] : undefined);
  // The names of the files are worth any length of the body, but not that of a nest.
  const listsFiles = items !== undefined && !cx.budget.isRepeating && namesFileByTurn(node);
  const kind = sequence.kind === 'vector' && sequence.element === 'number' ? 'number' : 'other';
  const limit = listsFiles ? Infinity : MAX_UNROLLED_WORK[kind];
  const affordable = (turns: number, workEach: number): boolean =>
    turns === 1 ||
    (cx.budget.canUnroll(turns) &&
      (turns * cx.budget.repeats <= USUAL_PASSES || turns * cx.budget.repeats * workEach <= limit));
  if (items && affordable(items.length, weightOf(node.body))) {
    const { used, repeats } = cx.budget;
    let solved = false;
    unroll(cx, items, (item, i) => {
      if (solved) return NULL;
      // The functions that the body calls may make it cost more than its size says.
      const overLimit = (cx.budget.used - used) * repeats > limit && items.length - i > USUAL_PASSES;
      solved = (cx.budget.tight || overLimit) && i < items.length - 1;
      if (solved) {
        run.solve(joinAll(items.slice(i)));
      } else {
        if (listsFiles) cx.budget.withAllowance(sizeOf(node.body), () => run.turn(item, i));
        else run.turn(item, i);
        run.noteCarried();
      }
      return NULL;
    });
    if (extent?.kind === 'size') extent.isFollowed = !solved;
  } else {
    run.solve(element, startsApart(node) ? (items?.[0] ?? firstCount(cx, node, scope)) : undefined);
  }
  arrive(cx, run.exits, NULL);
  return run.exits;
}

function runConditional(cx: Context, node: Loop, scope: Scope, control?: Control): Junction {
  const run = new LoopRun(cx, node, scope, control);
  run.solve(NULL);
  return run.exits;
}

export function evaluateLoop(cx: Context, node: Loop, scope: Scope): Shape {
  const { tracer } = cx.flow;
  const run = (control?: Control): Junction =>
    node.kind === 'for' ? runFor(cx, node, scope, control) : runConditional(cx, node, scope, control);
  resume(cx, cx.budget.contain(node, sizeOf(node), tracer ? () => tracer.under(NOTHING, run, 'loop') : run));
  tracer?.take();
  return NULL;
}
