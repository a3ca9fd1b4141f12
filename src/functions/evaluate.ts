/** Walks a function's body in the order in which R evaluates it. */
import { MAX_PROPERTY_NESTING } from '../../lattice/index.js';
import type { Assignment, CallExpr, Expr, If, Loop } from '../flowr/syntax.js';
import { childrenOf, nameOrString, rootOfTarget, walk } from '../flowr/walk.js';
import { applyTargets, mayCall, surelyEvaluatedInput } from './calls.js';
import { INVISIBLE, joinStates, joinValues, OTHER, sameState, type State, type Value } from './flow.js';
import { Frame } from './frame.js';
import { applyIntrinsic } from './intrinsics.js';
import { ArgProp } from './properties.js';
import { isSource } from './targets.js';

const isEndless = (loop: Loop): boolean =>
  loop.kind === 'repeat' || (loop.kind === 'while' && loop.condition.kind === 'literal' && !!loop.condition.value);

export class BodyPass extends Frame {
  private nesting = 0;

  /** Adds what the body does, given the present summaries of its callees, to the function's own summary. */
  run(): void {
    const { summary } = this;
    this.exit('returned', this.evaluate(this.fn.body));
    const ended = joinStates(this.exits.returned, this.exits.stopped);
    if (ended) summary.forced &= ended.forced;
    summary.result = joinValues(summary.result, this.exits.result);
    summary.stops ||= this.exits.stopped !== undefined;
    if (!summary.traits.has('runs-code')) return;
    summary.touched |= summary.captured;
    if (summary.traits.has('builds-code')) summary.touched = ~0n;
  }

  evaluate(node: Expr): Value | undefined {
    if (!this.state) return undefined;
    if (this.nesting === MAX_PROPERTY_NESTING && node.kind !== 'name') return this.search(node);
    this.nesting++;
    const value = this.step(node);
    this.nesting--;
    return this.ifReached(value);
  }

  private step(node: Expr): Value | undefined {
    switch (node.kind) {
      case 'literal':
      case 'broken':
        return OTHER;
      case 'name':
        return node.namespace ? OTHER : this.read(node.name);
      case 'function':
        this.enclose(this.program.summaryOf(node));
        return OTHER;
      case 'block': {
        let value: Value | undefined = OTHER;
        for (const statement of node.body) value = this.evaluate(statement);
        return value && node.bracket === '(' ? { ...value, invisible: false } : value;
      }
      case 'assign':
        return this.assignment(node);
      case 'call':
        return this.call(node);
      case 'if':
        return this.branches(node);
      case 'break':
      case 'next':
        this.exit(node.kind === 'break' ? 'broke' : 'continued');
        return undefined;
      default:
        return this.loop(node);
    }
  }

  /** Evaluates code for its contents. */
  private consume(node: Expr): Value | undefined {
    const value = this.evaluate(node);
    if (value) this.giveRole(value, ArgProp.Value, 0);
    return value;
  }

  /** An `else if` chain may be thousands long, so it is walked as a list. */
  private branches(first: If): Value | undefined {
    let after: State | undefined;
    let result: Value | undefined;
    const end = (value: Value | undefined): void => {
      if (this.state) [after, result] = [joinStates(after, this.state), joinValues(result, value)];
    };
    let node: Expr | undefined = first;
    for (; node?.kind === 'if'; node = node.otherwise) {
      this.consume(node.condition);
      this.maySignal();
      const tested = this.state;
      end(this.evaluate(node.then));
      this.state = tested;
    }
    end(node ? this.evaluate(node) : INVISIBLE);
    this.state = after;
    return result;
  }

  private loop(node: Loop): Value {
    const items = node.kind === 'for' ? this.consume(node.sequence) : undefined;
    if (node.kind === 'for') this.assign(node.variable.name, { ...OTHER, inputs: items?.inputs ?? OTHER.inputs });
    const entry = this.state;
    if (!entry) return INVISIBLE;
    const { broke, continued } = this.exits;
    this.exits = { ...this.exits, broke: undefined, continued: undefined };
    let head = joinStates(entry, this.settled.get(node));
    for (let before: State | undefined; !sameState(before, head);) {
      this.state = before = head;
      if (node.kind === 'while') this.consume(node.condition);
      if (!isEndless(node)) this.mayExit('broke');
      if (node.kind === 'for') this.assign(node.variable.name, OTHER);
      this.evaluate(node.body);
      head = joinStates(head, joinStates(this.state, this.exits.continued));
    }
    this.settled.set(node, head);
    this.state = this.exits.broke;
    this.exits = { ...this.exits, broke, continued };
    return INVISIBLE;
  }

  private assignment(node: Assignment): Value | undefined {
    const value = this.evaluate(node.value);
    if (!value) return undefined;
    const name = nameOrString(rootOfTarget(node.target)) ?? '';
    const stored = node.target.kind === 'call' ? this.replacement(node.target, value, node.outer) : value;
    if (node.outer) this.assignOuter(name);
    else if (stored) this.assign(name, stored);
    if (!node.outer && node.parent === this.fn.body && node.parent.kind === 'block') this.shadow(name);
    return { ...value, invisible: true };
  }

  private assignOuter(name: string): void {
    this.summary.traits.add('scope');
    this.summary.outerWrites.add(name);
    if (this.nested) this.mayAssignLater(name);
  }

  /** `f(x, i) <- value` evaluates the value, then `x`, and then calls `f<-`. */
  private replacement(target: CallExpr, value: Value, outer: boolean): Value | undefined {
    const [first, ...rest] = target.args;
    const object = first?.value && (outer ? this.outerObject(first.value) : this.evaluate(first.value));
    if (!object) return OTHER;
    const args = [{ ...first, evaluated: object }, ...rest, { name: 'value', evaluated: value }];
    const result = applyTargets(this, target, args, this.program.targets.ofReplacement(target.callee));
    return result && { ...OTHER, inputs: result.inputs };
  }

  /** In `x[i]$a <<- value`, `x` is the enclosing function's and `i` this one's. */
  private outerObject(object: Expr): Value {
    let node: Expr | undefined = object;
    for (; node?.kind === 'call'; node = node.args[0]?.value) {
      for (const { value } of node.args.slice(1)) if (value) this.maybe(() => this.evaluate(value));
    }
    const name = nameOrString(node) ?? '';
    this.summary.outerReads.set(name, this.summary.outerReads.get(name) ?? 0);
    if (this.nested) this.mayRead(name);
    return OTHER;
  }

  private call(node: CallExpr): Value | undefined {
    const { callee } = node;
    const name = callee.kind === 'name' && callee.namespace ? undefined : nameOrString(callee);
    // To find a function, R evaluates every variable of that name on its way out.
    const value = name === undefined ? this.evaluate(callee) : this.read(name, ArgProp.Callee);
    if (!value) return undefined;
    this.giveRole(value, ArgProp.Callee, 0);
    const targets = this.program.targets.of(callee);
    const special = applyIntrinsic(this, node, targets);
    return special ? special.value : applyTargets(this, node, node.args, targets);
  }

  /** Takes each node on its own, as if it may run at any time. */
  private search(root: Expr): Value {
    walk(root, (node) => {
      if (node.kind === 'assign') {
        const name = nameOrString(rootOfTarget(node.target)) ?? '';
        if (node.outer) this.assignOuter(name);
        this.mayAssignLater(name);
      }
      if (node.kind === 'for') this.mayAssignLater(node.variable.name);
      return node.kind !== 'function';
    });
    walk(root, (node) => {
      if (node.kind === 'call') this.maybe(() => this.searchCall(node));
      else if (node.kind === 'function' || childrenOf(node).length === 0) this.maybe(() => this.step(node));
      return node.kind !== 'function';
    });
    let first: Expr | undefined = root;
    while (first?.kind === 'call') first = surelyEvaluatedInput(this, first);
    if (first?.kind === 'name') this.step(first);
    return OTHER;
  }

  private searchCall(node: CallExpr): Value | undefined {
    const handedOn = node.args.flatMap(({ value }) => (value ? this.program.targets.of(value).filter(isSource) : []));
    mayCall(this, handedOn);
    return node.callee.kind === 'name' ? this.call({ ...node, args: [] }) : OTHER;
  }
}
