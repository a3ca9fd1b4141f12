/** The vertices of one version. */
import { cached, FIT_DATA, ROWS, WHOLE } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { Trace } from '../../interpreter/trace.js';
import { direct, type Need, Needs } from '../../lineage/needs.js';
import type { Part } from '../../lineage/part.js';
import type { Files } from '../files.js';
import type { Packages } from '../packages.js';
import { syntaxKeyOf } from '../syntax-keys.js';
import type { Version } from '../version.js';
import { formOf } from './forms.js';
import { passedOn } from './passing.js';
import { EMPTY, type Graph, Vertex } from './vertex.js';

/** A choice among more keeps its nesting, since listing them anew at every merge would be quadratic. */
const MAX_FLAT_OPTIONS = 16;

class NeedMap<V> {
  private readonly byPart = new Map<Part, Map<Trace, V>>();

  get({ trace, part }: Need): V | undefined {
    return this.byPart.get(part)?.get(trace);
  }

  set({ trace, part }: Need, value: V): V {
    const known = this.byPart.get(part) ?? new Map<Trace, V>();
    this.byPart.set(part, known.set(trace, value));
    return value;
  }
}

/** Where paths meet after a `try`, it matters how far the code in it has come. */
function attemptsBehind(trace: Trace): Trace[] {
  const attempts: Trace[] = [];
  for (const option of trace.kind === 'alternatives' && trace.options.length > 1 ? trace.options : []) {
    for (let at = option.kind === 'assigned' ? option.control : undefined; at; at = at.outer)
      if (at.attempted && option.kind === 'assigned' && option.scopeId < at.boundary) attempts.push(at.attempted);
  }
  return attempts;
}

export class VersionGraph implements Graph {
  readonly needs: Needs;
  private readonly vertices = new NeedMap<Vertex>();
  private readonly choices = new Map<Vertex, 'flat' | 'nested'>();

  constructor(
    readonly version: Version,
    readonly files: Files,
    readonly packages: Packages,
    readonly hasDoubts: boolean,
  ) {
    this.needs = new Needs(hasDoubts ? 'possible' : 'likely');
  }

  readonly keyOf = cached((code: Expr): string => syntaxKeyOf(code, { isHole: this.version.isVariable }).text);

  /** Among columns that are not known, a variable's name is looked up too. It is taken to be none of theirs. */
  readonly textOf = cached((part: Part): string => {
    const { key } = part;
    if (key === WHOLE || key === ROWS) return key === ROWS ? 'rows' : 'all';
    const isNameless =
      typeof key === 'symbol' || (typeof key === 'string' && key !== FIT_DATA && this.version.isOwnVariable(key));
    return `${isNameless ? '?' : JSON.stringify(key)}.${this.textOf(part.inner)}`;
  });

  vertexOf(trace: Trace, part = this.needs.parts.whole): Vertex {
    let need = direct(trace, part);
    let vertex = this.vertices.get(need);
    if (vertex) return vertex;
    const [path, onPath] = [[] as Need[], new NeedMap<true>()];
    while (!vertex) {
      path.push(need);
      onPath.set(need, true);
      const options = passedOn(this, need);
      const [only, other] = options ?? [];
      if (!options) vertex = this.own(need);
      else if (other) vertex = this.choiceAmong(need, options);
      else if (!only || onPath.get(only)) vertex = EMPTY;
      else vertex = this.vertices.get((need = only));
    }
    for (const passed of path) this.vertices.set(passed, vertex);
    return vertex;
  }

  private own(need: Need): Vertex {
    return this.vertices.set(need, new Vertex(() => formOf(this, need), typeof need.part.key === 'number'));
  }

  private choice(kind: 'flat' | 'nested', options: () => readonly Vertex[], attempts: readonly Trace[]): Vertex {
    const doubts = (): Vertex[] => (this.hasDoubts ? [...new Set(attempts)].map((one) => this.vertexOf(one)) : []);
    const vertex = new Vertex(() => ({ label: 'one of', children: [...options(), ...doubts()] }));
    this.choices.set(vertex, kind);
    return vertex;
  }

  /** The paths of a branch or a loop that has left this part alone all lead to one vertex. */
  private choiceAmong(start: Need, options: readonly Need[]): Vertex {
    const [found, seen] = [new Set<Vertex>(), new NeedMap<true>()];
    const attempts = attemptsBehind(start.trace);
    const stack = [{ need: start, pending: options.toReversed() }];
    let toFirst: Need[] = [];
    seen.set(start, true);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const need = top.pending.pop();
      if (!need) stack.pop();
      if (!need || seen.get(need)) continue;
      seen.set(need, true);
      const known = this.vertices.get(need);
      const inner = known && this.choices.get(known) !== 'flat' ? undefined : passedOn(this, need);
      if (inner) {
        attempts.push(...attemptsBehind(need.trace));
        stack.push({ need, pending: inner.toReversed() });
        continue;
      }
      const vertex = known ?? this.own(need);
      if (vertex === EMPTY) continue;
      if (found.size === 0) toFirst = stack.map((step) => step.need);
      if (
        found.add(vertex).size > MAX_FLAT_OPTIONS ||
        (found.size > 1 && [...found].some((one) => this.choices.has(one)))
      )
        return this.choice(
          'nested',
          () => options.map(({ trace, part }) => this.vertexOf(trace, part)),
          attemptsBehind(start.trace),
        );
    }
    const [only = EMPTY, other] = found;
    if (other) return this.choice('flat', () => [...found], attempts);
    if (attempts.length === 0) for (const need of toFirst) this.vertices.set(need, only);
    return only;
  }
}
