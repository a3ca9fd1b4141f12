/** Where each expression stands: in which statement, function and loop, and whether among a dataset's columns. */
import { mayBeKind } from '../../lattice/index.js';
import type { CallExpr, Expr, FunctionExpr, Name } from '../flowr/syntax.js';
import { calleeName, childrenOf } from '../flowr/walk.js';
import { commandOf, type Facts } from '../interpreter/facts.js';
import { NodeTable } from '../interpreter/state/node-table.js';
import { hasRole, isDataTableCall, type Passed, passedTo, rowOf, traitsOf } from './callees.js';

export interface Place {
  /** The statement or pipe stage whose lines a step here takes. */
  readonly anchor: Expr;
  /** The anchor is a statement, whose value nothing takes. */
  readonly inStatement: boolean;
  /** In a data mask, a formula or quoted code. */
  readonly masked: boolean;
  /** The dataset of the mask: `d` in `with(d, …)`. */
  readonly mask: Expr | undefined;
  /** Part of a replacement's target, where an access reads nothing. */
  readonly target: boolean;
  readonly function: FunctionExpr | undefined;
  /** The outermost loop of this function or script. */
  readonly loop: Expr | undefined;
}

export const isStatement = (node: Expr, place: Place): boolean => place.inStatement && place.anchor === node;

/** The argument among whose columns the masked ones are evaluated. `local` and `%do%` have none. */
function maskOf(facts: Facts, passed: readonly Passed[]): Expr | undefined {
  const holder =
    passed.find(({ formal }) => hasRole(formal, 'data')) ??
    passed.find(({ formal }) => formal?.evaluation !== 'masked');
  const shape = holder && facts.shapeIfReached(holder.value);
  return shape && mayBeKind(shape, 'dataset') ? holder.value : undefined;
}

/** purrr's `~ f(.x)`. */
const isCalled = (facts: Facts, call: CallExpr, argument: Expr): boolean =>
  rowOf(facts, call)?.signature.formals.some((formal) => hasRole(formal, 'callee')) === true &&
  passedTo(facts, call).some(({ value, formal }) => value === argument && hasRole(formal, 'callee'));

/** One pass over all syntax, which allocates nothing for a node that stands where its parent does. */
export class Places {
  /** Each after its parts. Names and literals are here only if they are statements. */
  readonly nodes: Expr[] = [];
  /** The names that may be read where the source has not defined them. */
  readonly freeNames: Name[] = [];
  /** The commands of a plan's targets, each with its target's name. */
  readonly commands = new Map<Expr, string>();
  private readonly table = new NodeTable<Place>();
  private readonly pending: Expr[] = [];

  constructor(
    private readonly facts: Facts,
    statements: readonly Expr[],
  ) {
    for (const definition of facts.definitions) {
      const command = commandOf(definition);
      if (command) this.commands.set(command, definition.name);
    }
    const outside = { masked: false, mask: undefined, target: false, function: undefined, loop: undefined };
    for (const anchor of statements) this.put(anchor, { anchor, inStatement: true, ...outside });
    for (let node = this.pending.pop(); node; node = this.pending.pop()) {
      this.nodes.push(node);
      const place = this.table.get(node);
      if (place) this.placeChildren(node, place);
    }
    this.nodes.reverse();
  }

  get(node: Expr): Place | undefined {
    return this.table.get(node);
  }

  private put(node: Expr, around: Place): void {
    const isCommand = this.commands.size > 0 && this.commands.has(node);
    // An assignment among the arguments of a call keeps its own lines.
    const isInner = node.kind === 'assign' && node.parent?.kind === 'call' && node !== around.anchor && !around.masked;
    const inner = isInner ? { ...around, anchor: node, inStatement: false } : around;
    const place = isCommand ? { ...around, anchor: node, inStatement: true, masked: false, mask: undefined } : inner;
    this.table.set(node, place);
    if (node.kind === 'name' && this.facts.isFree(node)) this.freeNames.push(node);
    if ((node.kind !== 'name' && node.kind !== 'literal') || isStatement(node, place)) this.pending.push(node);
  }

  private putBody(anchor: Expr, place: Place, isOwn = true): void {
    this.put(anchor, { ...place, anchor, inStatement: isOwn && !place.masked });
  }

  private placeChildren(node: Expr, place: Place): void {
    switch (node.kind) {
      case 'call':
        this.placeArguments(node, place);
        return;
      case 'assign':
        this.put(node.value, place);
        this.put(node.target, { ...place, target: true });
        return;
      case 'function': {
        const inside = { ...place, function: node, loop: undefined };
        for (const parameter of node.parameters) if (parameter.default) this.put(parameter.default, inside);
        this.putBody(node.body, inside, node.parent?.kind === 'assign');
        return;
      }
      case 'block':
      case 'if':
        for (const child of childrenOf(node)) {
          const isBody =
            node.kind === 'if' ? child !== node.condition && isStatement(node, place) : node.bracket === '{';
          if (isBody) this.putBody(child, place);
          else this.put(child, place);
        }
        return;
      case 'for':
      case 'while':
      case 'repeat': {
        const inside = { ...place, loop: place.loop ?? node };
        if (node.kind === 'for') this.put(node.sequence, place);
        if (node.kind === 'while') this.put(node.condition, inside);
        this.putBody(node.body, inside);
        return;
      }
      default:
    }
  }

  private placeArguments(node: CallExpr, place: Place): void {
    const { facts } = this;
    const inner = place.target ? { ...place, target: false } : place;
    const object = node.args[0]?.value;
    const input = node.pipe?.input;
    // What is piped in stands before the stage, and so keeps the lines of the statement.
    const onStage = input ? { ...inner, anchor: node, inStatement: false } : inner;
    const isFormula = calleeName(node) === '~';
    const isLambda = isFormula && node.parent?.kind === 'call' && isCalled(facts, node.parent, node);
    const isTable = isDataTableCall(facts, node);
    const row = node.form === 'index' ? undefined : rowOf(facts, node);
    const passed = row && traitsOf(row).defers ? passedTo(facts, node) : undefined;
    const mask = passed?.some(({ formal }) => formal?.evaluation === 'masked') ? maskOf(facts, passed) : undefined;
    if (node.callee.kind !== 'name') this.put(node.callee, onStage);
    let position = 0;
    for (const { value } of node.args) {
      if (!value) continue;
      const evaluation = passed?.[position++]?.formal?.evaluation;
      if (value.kind === 'literal' && !this.commands.has(value)) continue;
      const isMasked = node.form === 'index' ? isTable && value !== object : evaluation === 'quoted' || isFormula;
      if (value === object && place.target)
        this.put(value, input && value !== input ? { ...onStage, target: true } : place);
      else if (value === input) this.put(value, inner);
      else if (isLambda) this.put(value, onStage);
      else if (evaluation === 'masked' && mask) this.put(value, { ...onStage, masked: true, mask });
      else this.put(value, isMasked && !onStage.masked ? { ...onStage, masked: true } : onStage);
    }
  }
}
