/** What a piece of code reads and calls, from the program graph's edges. */
import { addTo, cached, type Shape, stringsOf } from '../../../lattice/index.js';
import type { CallExpr, Expr, FunctionExpr, Name } from '../../flowr/syntax.js';
import { calleeName, walk } from '../../flowr/walk.js';
import type { Definition, Facts, FileAccess } from '../../interpreter/facts.js';
import type { Intrinsic } from '../../models/intrinsic.js';
import type { Effect, LibraryFunction } from '../../models/model.js';
import { DEFAULT_PACKAGES, isModelled } from '../../models/table.js';
import { addCalls } from '../../program/graph/calls.js';
import { statementsOf } from '../../program/graph/statements.js';
import { usesOf } from '../../program/graph/uses.js';
import type { AnalysisRun } from '../../program/run.js';
import { passedTo } from '../../recognizer/callees.js';

export interface Call {
  readonly node: CallExpr;
  /** The library functions that may run. */
  readonly rows: readonly LibraryFunction[];
  /** It may call something of which neither source nor effects are known. */
  readonly unknown: boolean;
}

/** Some expressions, without the bodies of the functions in them. */
export interface Code {
  readonly fn?: FunctionExpr;
  readonly nodes: readonly Expr[];
  /** Those that may be read. */
  readonly names: readonly Name[];
  readonly calls: readonly Call[];
  readonly accesses: readonly FileAccess[];
  readonly defines: readonly FunctionExpr[];
  readonly runs: ReadonlySet<FunctionExpr>;
}

export const hasEffect = ({ rows }: Call, ...effects: Effect[]): boolean =>
  rows.some(({ model }) => effects.some((effect) => model.effects?.includes(effect)));

export const isIntrinsic = ({ rows }: Call, ...tags: Intrinsic[]): boolean =>
  rows.some(({ model }) => model.intrinsic !== undefined && tags.includes(model.intrinsic));

export const argumentsOf = ({ args }: CallExpr): Expr[] => args.flatMap(({ value }) => value ?? []);

/** The argument for one of these formals. */
export const argumentFor = (facts: Facts, node: CallExpr, ...formals: string[]): Expr | undefined =>
  passedTo(facts, node).find(({ formal, name }) =>
    formals.includes(formal?.name === '...' ? (name ?? '') : (formal?.name ?? name ?? '')),
  )?.value;

const WORD = /[\p{L}.][\p{L}\d._]*/gu;

/** The names that a text may hold, were it read as code. */
export const wordsIn = (text: string): string[] => [text, ...(text.match(WORD) ?? [])];

const isBound = (node: Name): boolean =>
  (node.parent?.kind === 'assign' && node.parent.target === node) ||
  (node.parent?.kind === 'for' && node.parent.variable === node);

export class CodeIndex {
  readonly facts: Facts;
  private readonly origins = new Map<Expr, Definition[]>();
  private readonly callees = new Map<Expr, FunctionExpr[]>();
  private readonly accessesAt = new Map<Expr, FileAccess[]>();
  private readonly missed = new Map<Expr, string>();
  private readonly attached: readonly string[];

  constructor(readonly run: AnalysisRun) {
    const { graph, facts } = run;
    this.facts = facts;
    this.attached = [...facts.packages].reverse().concat(DEFAULT_PACKAGES);
    for (const { use, definition } of usesOf(run)) addTo(this.origins, use, definition);
    graph.part(addCalls, facts);
    graph.forEachEdge('call', ({ site }, callee) => {
      if (callee.kind === 'function') addTo(this.callees, site, callee.subject);
    });
    for (const { kind, node, name } of facts.misses) if (kind === 'function') this.missed.set(node, name);
    for (const access of facts.files) addTo(this.accessesAt, access.node, access);
  }

  originsOf(use: Expr): readonly Definition[] {
    return this.origins.get(use) ?? [];
  }

  accessesOf(node: Expr): readonly FileAccess[] {
    return this.accessesAt.get(node) ?? [];
  }

  shapeOf(node: Expr | undefined): Shape | undefined {
    return node && this.facts.shapeIfReached(node);
  }

  /** The strings that the node is known to give. */
  stringsOf(node: Expr | undefined): readonly string[] | undefined {
    return node?.kind === 'literal' && typeof node.value === 'string' ? [node.value] : stringsOf(this.shapeOf(node));
  }

  /** For a call of a function that no attached package has, the one package that is known to have it. */
  lackingPackage(call: Expr): string | undefined {
    const name = this.missed.get(call);
    return name === undefined ? undefined : this.run.models.assumedFunction(name)?.package;
  }

  isDead(node: Expr): boolean {
    return this.facts.shapeOf(node) === undefined && this.facts.shapeIfReached(node) !== undefined;
  }

  /** Where no run has evaluated the call, as in a formula, its name decides. */
  readonly callAt = cached((node: CallExpr): Call => {
    const callees = this.facts.calleesOf(node);
    if (callees) {
      const rows = [...callees.rows, ...callees.indirectRows];
      return { node, rows, unknown: callees.unknown || !rows.every(isModelled) };
    }
    const { callee } = node;
    const { models } = this.run;
    const row =
      callee.kind !== 'name'
        ? undefined
        : callee.namespace === undefined
          ? models.resolve(callee.name, this.attached)
          : models.exported(callee.namespace, callee.name);
    return { node, rows: row ? [row] : [], unknown: false };
  });

  private readonly functionsNamed = cached((facts: Facts) => {
    const named = new Map<string, FunctionExpr[]>();
    for (const { name, binder } of facts.definitions) {
      if (binder.kind === 'assign' && binder.value.kind === 'function') addTo(named, name, binder.value);
    }
    return named;
  });

  private calledAt(node: Expr): readonly FunctionExpr[] {
    const called = this.callees.get(node);
    if (called) return called;
    // Whatever is given a function may call it.
    if (node.kind === 'function') return node.parent?.kind === 'call' ? [node] : [];
    const name = this.facts.calleesOf(node) ? undefined : calleeName(node);
    return (name !== undefined && this.functionsNamed(this.facts).get(name)) || [];
  }

  /** `rm(x)` and `library(x)` read no `x`. */
  private isOnlySpelled(node: Name): boolean {
    const { parent } = node;
    if (parent?.kind !== 'call' || parent.callee === node || this.shapeOf(node)) return false;
    return isIntrinsic(this.callAt(parent), 'rm', 'library', 'detach') && this.originsOf(node).length === 0;
  }

  scan(roots: readonly Expr[], fn?: FunctionExpr): Code {
    const nodes: Expr[] = [];
    walk(roots, (node) => (nodes.push(node), node.kind !== 'function'));
    return {
      fn,
      nodes,
      names: nodes.filter((node): node is Name => node.kind === 'name' && !isBound(node) && !this.isOnlySpelled(node)),
      calls: nodes.filter((node) => node.kind === 'call').map((node) => this.callAt(node)),
      accesses: nodes.flatMap((node) => this.accessesOf(node)),
      defines: nodes.filter((node) => node.kind === 'function'),
      runs: new Set(nodes.flatMap((node) => this.calledAt(node))),
    };
  }

  readonly bodyOf = cached((fn: FunctionExpr): Code => this.scan(statementsOf(fn), fn));

  /** The code, and that of all functions which it may run. */
  withCallees(code: Code): Code[] {
    const all = new Set([code]);
    for (const { runs } of all) for (const fn of runs) all.add(this.bodyOf(fn));
    return [...all];
  }

  /** The code, and that of all functions which are written in it. */
  withDefined(code: Code): Code[] {
    const all = [code];
    for (const { defines } of all) for (const fn of defines) all.push(this.bodyOf(fn));
    return all;
  }

  readonly stringsIn = cached((code: Code): readonly string[] => [
    ...new Set(code.nodes.flatMap((node) => (isMemberName(node) ? [] : (this.stringsOf(node) ?? [])))),
  ]);

  /**
   * Of the files that a call in a function reads or writes, those that it does for this caller: `load_wave(1)` does not
   * read the file of `load_wave(2)`. Where the calling contexts do not tell, all of them.
   */
  accessesFor(caller: Code, code: Code): readonly FileAccess[] {
    if (code === caller) return code.accesses;
    return [...new Set(code.accesses.map(({ node }) => node))].flatMap((node) => {
      const all = this.accessesOf(node);
      if (all.length < 2 || node.kind !== 'call') return all;
      for (const argument of argumentsOf(node)) {
        const texts = this.stringsBySite(argument);
        const given = caller.calls
          .filter(({ node: site }) => this.mayRun(site, code))
          .map(({ node: site }) => texts.get(site));
        const paths = given.flatMap((strings) => strings ?? [undefined]);
        const own = all.filter(({ path }) => path && paths.includes(path.text));
        if (own.length > 0 && paths.every((text) => own.some(({ path }) => path?.text === text))) return own;
      }
      return all;
    });
  }

  private readonly runBy = cached((fn: FunctionExpr) => new Set(this.withCallees(this.bodyOf(fn))));

  private mayRun(site: Expr, code: Code): boolean {
    return this.calledAt(site).some((fn) => this.runBy(fn).has(code));
  }

  /** By each call on the way to the node, its values there; `undefined` for one that is not known. */
  private readonly stringsBySite = cached((node: Expr) => {
    const bySite = new Map<Expr, (string | undefined)[]>();
    for (const [context, shape] of this.facts.shapesByContext(node)) {
      for (let link: typeof context | undefined = context; link?.site; link = link.caller) {
        for (const text of stringsOf(shape) ?? [undefined]) addTo(bySite, link.site, text);
      }
    }
    return bySite;
  });
}

const isMemberName = (node: Expr): boolean =>
  node.kind === 'literal' && node.parent?.kind === 'call' && node.parent.form === 'member';
