/** What the program's use of an object says about it, where the lattice cannot tell. */
import { addTo, groupBy, isKind, type Shape, unknown, withoutNull } from '../../lattice/index.js';
import type { CallExpr, Expr, Name } from '../flowr/syntax.js';
import { isCallTo, rootOfTarget, withoutParentheses } from '../flowr/walk.js';
import type { Definition, Facts } from '../interpreter/facts.js';
import { isCallWith } from '../models/traits.js';
import { hasRole, isDataTableCall, type Passed, passedTo, rowOf, traitsOf } from './callees.js';
import { verdictOn } from './draft.js';
import { indicesOf } from './index-parts.js';
import { type MemberPath, memberPathOf } from './member-paths.js';
import { type NameIndex, nameInScript } from './names.js';
import type { Evidence } from './pipeline.js';
import type { Places } from './places.js';

/** `bag`: handed to one of the caller's `paramBagConsumers`. */
type Use = 'data' | 'not-data' | 'bag';

/** What holds an object. A name that is inherited, or comes from a withheld file, has no definition and is known by a key. */
type Holder = Definition | string;

/** All that one kind of use speaks of. */
interface Reach {
  readonly objects: ReadonlySet<Holder | Expr>;
  /** The members among them, by the key of their path. */
  readonly members: ReadonlyMap<string, readonly MemberPath[]>;
  /** The objects that have such a member, by the same key. */
  readonly owners: Map<string, ReadonlySet<Holder | Expr>>;
}

const isExpression = (item: Holder | Expr): item is Expr => typeof item !== 'string' && 'kind' in item;

const NOT_EVALUATED = unknown('never evaluated');

export const shapeAt = (facts: Facts, node: Expr | undefined): Shape =>
  (node && facts.shapeIfReached(node)) ?? NOT_EVALUATED;

/** The expressions from which a definition takes its object over. */
function giversOf({ role, binder, sources }: Definition): Expr[] {
  if (role === 'update') return binder.kind === 'assign' ? [rootOfTarget(binder.target) ?? binder] : [];
  return role === 'assignment' || role === 'parameter' ? [...sources] : [];
}

/** `x[i, j, k]` needs an array. `x$f()`, `x$a$b`, `x$a[i, j]` and `colnames(x$a)` need a list: a column is a vector. */
function fitsNoDataset(access: CallExpr): boolean {
  const outer = access.parent;
  if (access.form === 'index') return indicesOf(access).length > 2;
  if (outer?.kind !== 'call') return false;
  if (outer.callee === access) return true;
  if (outer.args[0]?.value !== access) return false;
  if (outer.form === 'index') return indicesOf(outer).length > 1;
  return outer.form === 'member' || isCallWith(outer, 'names dimensions');
}

/** Some rows of an object are of its kind: `x` for `x[i, ]`. */
function wholeOf(node: Expr): Expr[] {
  if (!isCallTo(node, '[')) return [];
  const [object, indices] = [node.args[0]?.value, indicesOf(node)];
  return object && indices.length === 2 && !indices[1] ? [object] : [];
}

/** Whether an unknown value is a part of a fit, a formula or a matrix, or comes from a call that was given one. */
function isMadeFromNonData(facts: Facts, shape: Shape): boolean {
  const seen = new Set<Expr>();
  for (let origin = facts.originOfUnknown(shape); origin?.kind === 'call' && !seen.has(origin);) {
    seen.add(origin);
    const given = shapeAt(facts, origin.args[0]?.value);
    if (isKind(given, 'model', 'object', 'formula', 'matrix')) return true;
    if (origin.args.some(({ name }) => name === 'formula')) return true;
    origin = facts.originOfUnknown(given);
  }
  return false;
}

export class UseEvidence {
  private readonly used: Record<Use, Expr[]> = { data: [], 'not-data': [], bag: [] };
  private readonly reached = new Map<Use, Reach>();
  /** The definitions that take over a holder's object: by an update, or under another name. */
  private readonly heirs = new Map<Holder, Definition[]>();

  constructor(
    private readonly facts: Facts,
    places: Places,
    names: NameIndex,
    private readonly bagConsumers: readonly string[],
  ) {
    for (const node of places.nodes) if (node.kind === 'call') this.noteCall(node);
    for (const name of places.freeNames) this.noteInherited(name, names.inherited(name));
    for (const definition of facts.definitions) {
      if (definition.role === 'parameter') continue;
      for (const giver of giversOf(definition)) {
        for (const holder of this.holdersOf(giver)) addTo(this.heirs, holder, definition);
      }
    }
  }

  /**
   * Whether the object counts as a dataset, and on what grounds. `byDefault` is what holds of one that may be a dataset
   * and whose use says nothing.
   */
  judge(object: Expr | undefined, byDefault: boolean, shape = shapeAt(this.facts, object)): Evidence | undefined {
    const verdict = verdictOn(shape);
    if (verdict === 'dataset') return 'proved';
    if (verdict === 'no') return undefined;
    if (isKind(withoutNull(shape), 'dataset') || this.isUsedAs(object, 'bag')) return 'assumed';
    const asData = this.isUsedAs(object, 'data');
    if (asData !== this.isUsedAs(object, 'not-data')) return asData ? 'assumed' : undefined;
    return byDefault && !isMadeFromNonData(this.facts, shape) ? 'assumed' : undefined;
  }

  isUsedAs(object: Expr | undefined, use: Use): boolean {
    if (!object || this.used[use].length === 0) return false;
    const reach = this.reached.get(use) ?? this.reachOf(use);
    const inner = withoutParentheses(object);
    const same = [inner, ...this.holdersOf(inner), ...this.facts.definitionsAt(inner)];
    return same.some((item) => reach.objects.has(item)) || this.isReachedMember(inner, reach);
  }

  /** Whether the use is of the same member of the same object, written elsewhere. */
  private isReachedMember(node: Expr, { members, owners }: Reach): boolean {
    const path = memberPathOf(node);
    const mentions = path && members.get(path.key);
    if (!mentions) return false;
    const found = owners.get(path.key) ?? this.spread(mentions.map(({ root }) => root));
    owners.set(path.key, found);
    return this.holdersOf(path.root).some((holder) => found.has(holder));
  }

  private noteCall(call: CallExpr): void {
    const object = call.args[0]?.value;
    if (call.form === 'index' || call.form === 'member') {
      if (object && isDataTableCall(this.facts, call)) this.used.data.push(object);
      else if (object && fitsNoDataset(call)) this.used['not-data'].push(object);
      return;
    }
    const row = rowOf(this.facts, call);
    const traits = row && traitsOf(row);
    const mayTell = traits?.takesData || traits?.takesNonData || this.bagConsumers.length > 0;
    if (!mayTell && !call.args.some(({ name }) => name === 'data' || name === 'control')) return;
    for (const passed of passedTo(this.facts, call)) {
      const use = this.useOf(call, passed);
      if (use) this.used[use].push(withoutParentheses(passed.value));
    }
  }

  /** What the one script that defines the name makes of it counts like a use. */
  private noteInherited(name: Name, definition: Definition | undefined): void {
    const verdict = definition && verdictOn(definition.shape);
    if (verdict && verdict !== 'maybe') this.used[verdict === 'dataset' ? 'data' : 'not-data'].push(name);
  }

  private useOf(call: CallExpr, { name, formal }: Passed): Use | undefined {
    const { callee } = call;
    const row = rowOf(this.facts, call);
    if (callee.kind === 'name' && this.bagConsumers.length > 0) {
      const spellings = [callee.name, `${callee.namespace ?? row?.package ?? ''}::${callee.name}`];
      if (spellings.some((spelling) => this.bagConsumers.includes(spelling))) return 'bag';
    }
    if (hasRole(formal, 'not-data')) return 'not-data';
    if (hasRole(formal, 'data')) return row?.model.step?.anyObject ? undefined : 'data';
    if (formal && formal.name !== '...') return undefined;
    if (name === 'data') return 'data';
    return name === 'control' ? 'not-data' : undefined;
  }

  private holdersOf(node: Expr): readonly Holder[] {
    if (node.kind !== 'name') return [];
    // A `load()` of a withheld file has one definition for all that it may bind.
    const origins = this.facts
      .originsOf(node)
      .map((origin) => (origin.name === node.name ? origin : `${origin.node.id} ${node.name}`));
    return this.facts.isFree(node) ? [...origins, nameInScript(node)] : origins;
  }

  /** What is the same object, or a part of the same kind. */
  private kinOf(item: Holder | Expr): (Holder | Expr)[] {
    if (isExpression(item)) return [...this.holdersOf(item), ...wholeOf(item)];
    return [...(typeof item === 'string' ? [] : giversOf(item)), ...(this.heirs.get(item) ?? [])];
  }

  private spread(from: readonly Expr[]): ReadonlySet<Holder | Expr> {
    const reached = new Set<Holder | Expr>(from);
    // A set's iteration takes in what is added meanwhile.
    for (const item of reached) for (const other of this.kinOf(item)) reached.add(other);
    return reached;
  }

  private reachOf(use: Use): Reach {
    const objects = this.spread(this.used[use]);
    const paths = [...objects].filter(isExpression).flatMap((node) => memberPathOf(node) ?? []);
    const reach: Reach = { objects, members: groupBy(paths, ({ key }) => key), owners: new Map() };
    this.reached.set(use, reach);
    return reach;
  }
}
