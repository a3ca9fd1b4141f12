/** Lays the entry scripts out as parts, in the order in which they run, with the scripts that they start. */
import { addTo, cached, groupBy } from '../../../lattice/index.js';
import type { Expr, FunctionExpr, Script } from '../../flowr/syntax.js';
import { calleeName, childrenOf, enclosingFunction } from '../../flowr/walk.js';
import type { FileAccess } from '../../interpreter/facts.js';
import { hasTrait } from '../../models/traits.js';
import { InputError } from '../../project/errors.js';
import { chunksOf } from './chunks.js';
import { type Call, type Code, type CodeIndex } from './code.js';
import { launchAt, startsScript } from './launches.js';
import type { Launch, Part, Range, Session } from './parts.js';

/** Scripts that each source the next several times have exponentially many parts. */
const MAX_PARTS = 2_000_000;
/** Statements that nest more deeply are kept whole. */
const MAX_DEPTH = 200;

/** What a part takes from its surroundings. */
type Setting = Pick<Part, 'script' | 'parent' | 'branch' | 'loops' | 'session' | 'embedded' | 'autoprints'> & {
  readonly depth: number;
  /** The code runs in an environment other than the global one. */
  readonly isLocal?: boolean;
};

/** The statements inside an `if`, a loop, a block or a call such as `invisible()`. */
export function innerStatements(node: Expr): readonly Expr[] | undefined {
  if (node.kind === 'block') return node.bracket === '{' ? node.body : undefined;
  if (node.kind === 'if') return node.otherwise ? [node.then, node.otherwise] : [node.then];
  if (node.kind === 'for' || node.kind === 'while' || node.kind === 'repeat') return [node.body];
  if (node.kind !== 'call' || node.pipe) return undefined;
  const name = calleeName(node);
  const [only, other] = hasTrait(name, 'wraps a statement') && !hasTrait(name, 'catches') ? node.args : [];
  return only?.value && !other && only.value.kind !== 'name' ? [only.value] : undefined;
}

export const isLoop = ({ kind }: Expr): boolean => kind === 'for' || kind === 'while' || kind === 'repeat';

export class Timeline {
  readonly parts: Part[] = [];
  readonly entries: Part[] = [];
  private readonly byNode = new Map<Expr, Part[]>();
  private readonly runners = new Map<FunctionExpr, Part[]>();
  private readonly scriptsByPath: ReadonlyMap<string, Script>;

  /** `wanted` are the nodes of the result. */
  constructor(
    readonly index: CodeIndex,
    private readonly wanted: ReadonlySet<Expr>,
  ) {
    this.scriptsByPath = new Map(index.facts.scripts.map((script) => [script.path, script]));
    for (const script of index.run.entries) {
      const session = this.range();
      this.entries.push(this.addScript({ script, session, branch: session, autoprints: true, depth: 0 }));
      this.close(session);
    }
    for (const part of this.parts) for (const { fn } of this.codesOf(part)) if (fn) addTo(this.runners, fn, part);
  }

  /** The part's own code, and then that of the functions which it may run. */
  readonly codesOf = cached((part: Part): readonly Code[] => this.index.withCallees(this.index.scan(part.own)));

  ownCode(part: Part): Code {
    return this.codesOf(part)[0] as Code;
  }

  readonly accessesOf = cached((part: Part): readonly FileAccess[] =>
    this.codesOf(part).flatMap((code) => this.index.accessesFor(this.ownCode(part), code)),
  );

  /** Gives for a part what `find` gives for each of its calls. Each function is searched once. */
  finder<T>(find: (call: Call, code: Code) => T | readonly T[]): (part: Part) => T[] {
    const inCode = cached((code: Code) => code.calls.flatMap((call) => find(call, code)));
    return cached((part: Part) => this.codesOf(part).flatMap((code) => inCode(code)));
  }

  callsThat(test: (call: Call, code: Code) => boolean): (part: Part) => Call[] {
    return this.finder((call, code) => (test(call, code) ? call : []));
  }

  /** The parts that some run reaches and that pass the test, in order, by session. */
  bySession(test: (part: Part) => boolean): Map<Session, Part[]> {
    const found = this.parts.filter((part) => !(part.node && this.index.isDead(part.node)) && test(part));
    return groupBy(found, ({ session }) => session);
  }

  /** The parts in whose text the node stands. */
  holding(node: Expr): readonly Part[] {
    for (let outer: Expr | undefined = node; outer; outer = outer.parent) {
      const parts = this.byNode.get(outer);
      if (parts) return parts;
    }
    return [];
  }

  /** The parts that may evaluate the node. */
  running(node: Expr): readonly Part[] {
    const fn = enclosingFunction(node);
    return fn ? (this.runners.get(fn) ?? []) : this.holding(node);
  }

  private range(): Range {
    return { start: this.parts.length, end: this.parts.length };
  }

  private close(range: Range): void {
    range.end = this.parts.length - 1;
  }

  private add(
    setting: Setting,
    own: Pick<Part, 'kind' | 'node' | 'own' | 'launch' | 'mayFail'>,
    fill: (inner: Setting, part: Part) => void,
  ): Part {
    const { depth, isLocal, ...around } = setting;
    const index = this.parts.length;
    if (index >= MAX_PARTS) throw new InputError('the scripts source one another too often for a slice');
    const part: Part = { ...around, ...own, index, end: index, children: [] };
    this.parts.push(part);
    setting.parent?.children.push(part);
    if (own.node) addTo(this.byNode, own.node, part);
    fill({ ...setting, parent: part, depth: depth + 1, isLocal }, part);
    part.end = this.parts.length - 1;
    return part;
  }

  private inBranch(setting: Setting, fill: (inner: Setting) => void): void {
    const branch = this.range();
    fill({ ...setting, branch });
    this.close(branch);
  }

  private addScript(setting: Setting, launch?: Launch): Part {
    const { script } = setting;
    const notebook = this.index.run.workspace.notebooks.of(script);
    return this.add(setting, { kind: 'script', own: [], launch }, (around, part) => {
      const inner = launch && launch.mode !== 'splice' ? { ...around, embedded: part } : around;
      if (!notebook) for (const statement of script.body) this.addStatement(statement, inner);
      for (const { statements, condition, mayFail } of notebook ? chunksOf(this.index, script, notebook) : []) {
        const fill = (own: Setting): void => statements.forEach((statement) => this.addStatement(statement, own));
        this.add(inner, { kind: 'chunk', own: condition ? [condition] : [], mayFail }, (own) =>
          condition || mayFail ? this.inBranch(own, fill) : fill(own),
        );
      }
    });
  }

  private addLaunch(launch: Launch, scripts: readonly Script[], setting: Setting): void {
    const { apart, autoprints, home } = launch;
    for (const script of scripts) {
      let running = setting.parent;
      while (running && running.script !== script) running = running.parent;
      if (running) continue;
      const own = { ...setting, script, autoprints, isLocal: launch.mode !== 'splice' && home !== 'global' };
      if (launch.mode !== 'splice') this.inBranch(own, (inner) => this.addSession(inner, launch));
      else if (apart) this.addSession(own, launch);
      else this.addScript(own, launch);
    }
  }

  private addSession(setting: Setting, launch: Launch): void {
    const session = launch.apart ? { ...this.range(), outer: setting.session } : undefined;
    this.addScript(session ? { ...setting, session } : setting, launch);
    if (session) this.close(session);
  }

  private launchAt(site: Expr, isStatement: boolean, { parent }: Setting): Launch | undefined {
    const isWanted = this.wanted.has(site) && this.index.accessesOf(site).some(({ access }) => access === 'write');
    const launch = launchAt(this.index, this.scriptsByPath, site, { isStatement, isWanted });
    // A script that runs itself has no end as text.
    for (let outer = parent; launch && outer; outer = outer.parent) {
      if (launch.scripts.includes(outer.script)) return { ...launch, mode: 'call' };
    }
    return launch;
  }

  private addStatement(node: Expr, setting: Setting): void {
    const inner = setting.depth < MAX_DEPTH && !this.wanted.has(node) ? innerStatements(node) : undefined;
    if (inner) {
      this.addControl(node, inner, setting);
      return;
    }
    const direct = this.launchAt(node, !setting.isLocal, setting);
    if (direct?.mode === 'splice') {
      this.add(setting, { kind: 'splice', node, own: [] }, (own) => this.addLaunch(direct, direct.scripts, own));
      return;
    }
    const [code, ...called] = this.index.withCallees(this.index.scan([node])) as [Code, ...Code[]];
    const starts = [code, ...called].flatMap((one) => this.index.accessesFor(code, one)).filter(startsScript);
    // What the statement does and what its scripts do can come in any order.
    const loops = starts.length > 0 ? { range: this.range(), outer: setting.loops } : undefined;
    this.add({ ...setting, loops: loops ?? setting.loops }, { kind: 'statement', node, own: [node] }, (own) => {
      for (const [site, accesses] of groupBy(starts, (access) => access.node)) {
        const launch = this.launchAt(site, false, setting);
        const paths = new Set(accesses.map(({ location }) => location?.path));
        if (launch)
          this.addLaunch(
            launch,
            launch.scripts.filter(({ path }) => paths.has(path)),
            own,
          );
      }
    });
    if (loops) this.close(loops.range);
  }

  private addControl(node: Expr, statements: readonly Expr[], setting: Setting): void {
    const loops = isLoop(node) ? { range: this.range(), outer: setting.loops } : undefined;
    const own = node.kind === 'block' ? [] : childrenOf(node).filter((child) => !statements.includes(child));
    // A `while` asks its condition again in each round.
    const around = loops && node.kind !== 'for' ? { ...setting, loops } : setting;
    this.add(around, { kind: 'control', node, own }, (inner) => {
      for (const statement of statements) {
        const isValue = node.kind === 'if' || (!loops && statement === statements.at(-1));
        const next = { ...inner, loops: loops ?? inner.loops, autoprints: inner.autoprints && isValue };
        if (loops || node.kind === 'if') this.inBranch(next, (branch) => this.addStatement(statement, branch));
        else this.addStatement(statement, next);
      }
    });
    if (loops) this.close(loops.range);
  }
}
