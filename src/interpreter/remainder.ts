/** Analyses the code that a run did not get to: functions without a known caller, and dead branches. */
import { joinAll, type Shape, unknown, UNREACHABLE } from '../../lattice/index.js';
import type { Expr, FunctionExpr, Script } from '../flowr/syntax.js';
import { activate } from './calls/frames.js';
import { runScript, safely } from './calls/scripts.js';
import { evaluateSequence } from './evaluate.js';
import { runApps } from './intrinsics/reactives.js';
import { bind, forgetData } from './semantics/binding.js';
import { ANY_FIELD, isField } from './semantics/instances.js';
import { inReturnScope, newJunction } from './solver/paths.js';
import { cellOf, uniteOrigins, withCell } from './state/cells.js';
import type { Context } from './state/context.js';
import type { Flow } from './state/flow.js';
import type { Process } from './state/process.js';
import { Recorder, type RunFacts } from './state/recorder.js';
import { type Scope, spreadArgument, type Store } from './state/scope.js';
import { sizeOf } from './state/syntax-facts.js';
import type { UnfollowedScript, WaitingFunction } from './state/unreached.js';

/** Whoever calls the function may do so at any time, so a variable around it may hold anything that it ever held. */
function withHistory(flow: Flow, base: Store, scope: Scope, last: Store): Store {
  let store = base;
  for (const variable of scope.variables.values()) {
    const cell = cellOf(last, variable);
    const history = [...(variable.history ?? [])];
    const held = [cell?.shape, variable.initial, ...history.map((definition) => definition.shape)];
    const shape = joinAll(held.map((one) => one ?? UNREACHABLE));
    if (cell && isField(variable)) {
      store = withCell(store, variable, { ...cell, shape: ANY_FIELD });
      continue;
    }
    const origins = uniteOrigins(cell?.origins ?? [], history);
    store = withCell(
      store,
      variable,
      history.length > 0 ? { ...(cell ?? flow.cell(variable, shape)), shape, origins, partial: false } : cell,
    );
  }
  return store;
}

export class Remainder {
  private readonly analysed = new Set<FunctionExpr | Script>();
  private readonly globals = new Map<Process, Store>();

  /** Is told before it goes on, which changes the state that the run ended in. */
  onRecording?: () => void;

  constructor(private readonly cx: Context) {}

  /** The functions that it has seen defined and has not called. */
  get uncalled(): Iterable<FunctionExpr> {
    return this.cx.unreached.uncalled.keys();
  }

  get entered(): ReadonlySet<FunctionExpr> {
    return this.cx.unreached.entered;
  }

  /** The first statement of each piece of code that it has passed over. */
  get deadCode(): Iterable<Expr> {
    return this.cx.unreached.dead.keys();
  }

  /** Gives the facts of what `work` has it analyse. */
  recording(inDeadCode: boolean, work: () => void): RunFacts {
    this.onRecording?.();
    const { cx } = this;
    const { keepsContexts, keepsLoops } = cx.recorder;
    const recorder = (cx.recorder = new Recorder(keepsContexts, keepsLoops, inDeadCode));
    const startedAt = cx.budget.total;
    work();
    this.analyseEscaped();
    recorder.work = cx.budget.total - startedAt;
    cx.recorder = new Recorder(keepsContexts, keepsLoops, inDeadCode);
    return recorder;
  }

  /** What code that was not followed may call or run. It belongs to the run, since only that knows its surroundings. */
  analyseEscaped(): void {
    const { escaped, scripts } = this.cx.unreached;
    // Either may add to the other.
    while (this.analysed.size < escaped.size + scripts.size) {
      for (const [fn, waiting] of escaped) {
        if (this.analysed.has(fn)) continue;
        this.analysed.add(fn);
        this.callBlindly(waiting, 'a parameter of a function with callers that are not followed');
      }
      for (const [script, unfollowed] of scripts) {
        if (this.analysed.has(script)) continue;
        this.analysed.add(script);
        this.runBlindly(unfollowed);
      }
    }
  }

  analyseFunction(fn: FunctionExpr): void {
    const waiting = this.cx.unreached.uncalled.get(fn);
    if (waiting) this.callBlindly(waiting, 'a parameter of a function that nothing calls');
    this.cx.unreached.called(fn);
  }

  analyseDeadCode(first: Expr): void {
    const { cx } = this;
    const code = cx.unreached.dead.get(first);
    if (!code) return;
    const { body, scope, store, process, loopVariable } = code;
    this.afterEnd(process, store, first, body, () => {
      if (loopVariable?.parent) {
        const definition = cx.recorder.definition(loopVariable.name, 'loop', loopVariable, loopVariable.parent);
        bind(cx, scope, loopVariable.name, unknown('the variable of a loop that never runs'), definition);
      }
      scope.loop = { breaks: newJunction(), nexts: newJunction() };
      return inReturnScope(cx, scope, () => evaluateSequence(cx, body, scope));
    });
  }

  /** No real calling context leads to such code, so its findings are dropped. */
  private afterEnd(process: Process, store: Store, node: Expr, code: readonly Expr[], body: () => Shape): void {
    const { cx } = this;
    const size = code.reduce((sum, part) => sum + sizeOf(part), 0);
    cx.position = {
      process,
      chain: {},
      activation: undefined,
      author: undefined,
      scripts: [],
      depth: 0,
      afterEnd: true,
    };
    cx.flow.path = store;
    cx.budget.refill(size);
    cx.memo.endStatement();
    cx.flow.attempt(() => {
      safely(cx, node, () => cx.budget.withAllowance(size, body));
      // Where the code has ended early, its last state serves the reactive code that it has set up.
      cx.flow.alive = true;
      runApps(cx);
    });
  }

  private callBlindly({ closure, process, store }: WaitingFunction, why: string): void {
    const { cx } = this;
    const { fn, scope } = closure;
    const { global, finalStore = cx.flow.store } = process;
    let state = this.globals.get(process) ?? withHistory(cx.flow, finalStore, global, finalStore);
    this.globals.set(process, state);
    for (let outer: Scope | undefined = scope; outer && outer !== global; outer = outer.parent) {
      state = withHistory(cx.flow, state, outer, store ?? finalStore);
    }
    const call = { closure, args: [spreadArgument(unknown(why))], site: { node: fn, scope, direct: false } };
    this.afterEnd(process, state, fn, [fn], () => activate(cx, { ...call, context: { callee: fn } }));
  }

  private runBlindly({ script, scope, store, process }: UnfollowedScript): void {
    const [{ cx }, [first]] = [this, script.body];
    if (!first) return;
    this.afterEnd(process, store, first, script.body, () => {
      forgetData(cx, scope, unknown('a variable that a script finds where it was not followed'));
      return runScript(cx, script, scope, true);
    });
  }
}
