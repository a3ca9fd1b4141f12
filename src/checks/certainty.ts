/** Whether code is evaluated every time that the script or function around it runs. In doubt, it is not. */
import { cached, lengthOf, truthOf } from '../../lattice/index.js';
import type { CallExpr, Expr, For, FunctionExpr, Script } from '../flowr/syntax.js';
import { calleeName, containsNode, isCallTo, isLoop, walk } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { isCallWith } from '../models/traits.js';
import type { AnalysisRun } from '../program/index.js';

/** Through how many functions an argument is followed to its use. */
const MAX_HANDOVERS = 4;

/** `1:n` is never empty, whatever `n` is. */
export function hasTurn(facts: Facts, { sequence }: For): boolean {
  const turns = facts.shapeOf(sequence);
  return isCallTo(sequence, ':') || (turns !== undefined && lengthOf(turns)[0] > 0);
}

export class Certainty {
  constructor(private readonly run: AnalysisRun) {}

  private truthOf(condition: Expr): boolean | undefined {
    const shape = this.run.facts.shapeOf(condition);
    return shape && truthOf(shape);
  }

  /** Whether some run may leave the statements around this one from within it. */
  private leaves(statement: Expr): boolean {
    let found = false;
    const look = (root: Expr, inLoop: boolean): void =>
      walk(root, (node) => {
        if (found || node.kind === 'function' || !this.run.facts.shapeOf(node)) return false;
        if (!inLoop && isLoop(node)) {
          look(node, true);
          return false;
        }
        found = isCallWith(node, 'leaves function') || (!inLoop && (node.kind === 'break' || node.kind === 'next'));
        return true;
      });
    look(statement, false);
    return found;
  }

  private readonly firstExit = cached((body: readonly Expr[]) => body.find((statement) => this.leaves(statement)));

  /** The one function of the source that the node calls, with nothing in between. */
  onlyCallee(node: Expr): FunctionExpr | undefined {
    const callees = this.run.facts.calleesOf(node);
    const [only, other] = callees?.functions ?? [];
    return other || callees?.unknown || callees?.rows.size ? undefined : only;
  }

  private readonly namesIn = cached((fn: FunctionExpr): Expr[] => {
    const names: Expr[] = [];
    walk(fn.body, (node) => (node.kind === 'name' ? names.push(node) : node.kind !== 'function'));
    return names;
  });

  /** R evaluates an argument only when the callee uses it. */
  private forces(call: CallExpr, argument: Expr, handovers: number): boolean {
    const { facts } = this.run;
    const callees = facts.calleesOf(call);
    const fn = this.onlyCallee(call);
    if (fn) {
      const readsIt = (use: Expr): boolean =>
        facts.originsOf(use).some(({ binder, sources }) => binder === fn && sources.has(argument));
      return handovers > 0 && this.namesIn(fn).some((use) => readsIt(use) && this.isSure(use, handovers - 1));
    }
    if (isCallWith(call, 'catches') || callees?.unknown) return false;
    // A formula in a variable is evaluated by some later call, if at all.
    if (calleeName(call) === '~') return call.parent?.kind === 'call';
    const rows = [...(callees?.rows ?? [])];
    if (rows.length === 0) return call.form !== 'call';
    const isFirst = call.args[0]?.value === argument;
    if (isCallWith(call, 'branches', 'chooses elements', 'wraps a statement')) return isFirst;
    return rows.every(({ signature: { formals }, model }) => {
      const waiting = formals.filter(({ evaluation }) => evaluation !== 'forced');
      if (waiting.length === 0 || (isFirst && waiting[0] !== formals[0])) return true;
      // What an intrinsic quotes, such as a target or a reactive value, runs later or never.
      const masks = waiting.every(({ evaluation }) => evaluation === 'masked');
      return masks || (!model.intrinsic && waiting.every(({ evaluation }) => evaluation !== 'lazy'));
    });
  }

  private evaluates(parent: Expr, child: Expr, handovers: number): boolean {
    switch (parent.kind) {
      case 'if':
        return child === parent.condition || this.truthOf(parent.condition) === (child === parent.then);
      case 'while':
        return child === parent.condition || this.truthOf(parent.condition) === true;
      case 'for':
        return child === parent.sequence || hasTurn(this.run.facts, parent);
      case 'block':
        return child.start <= (this.firstExit(parent.body)?.start ?? Infinity);
      case 'call':
        return child === parent.callee || this.forces(parent, child, handovers);
      default:
        return true;
    }
  }

  /** As in `opts_chunk$set(eval = params$full)`. */
  private readonly mayTurnChunksOff = cached((script: Script): boolean =>
    script.body.some((statement) =>
      containsNode(
        statement,
        (node) =>
          node.kind === 'call' &&
          node.args.some(({ name, value }) => name === 'eval' && value && this.truthOf(value) === undefined),
      ),
    ),
  );

  private isKnitted({ script, start }: Expr): boolean {
    const notebook = this.run.workspace.notebooks.of(script);
    if (!notebook) return true;
    const part = notebook.parts.find(({ code }) => code && code.start <= start && start < code.end);
    const own = part?.kind === 'chunk' ? part.options.eval : true;
    return own === undefined ? notebook.header.execute.eval !== 'open' && !this.mayTurnChunksOff(script) : own === true;
  }

  isSure(node: Expr, handovers = MAX_HANDOVERS): boolean {
    let child = node;
    for (; child.parent; child = child.parent) {
      if (child.parent.kind === 'function') return child === child.parent.body;
      if (!this.evaluates(child.parent, child, handovers)) return false;
    }
    return this.isKnitted(child) && child.start <= (this.firstExit(child.script.body)?.start ?? Infinity);
  }
}

export const certaintyIn = cached((run: AnalysisRun) => new Certainty(run));

/** Whether a failure here is caught within the script or function around it. */
export function isCaught(node: Expr): boolean {
  for (let child = node; child.parent && child.parent.kind !== 'function'; child = child.parent) {
    if (isCallWith(child.parent, 'catches') && child.parent.args[0]?.value === child) return true;
  }
  return false;
}
