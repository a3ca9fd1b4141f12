/** Turns what a model has told of its result into traces. */
import {
  AnyOf,
  CALL_DROPS_ROWS,
  CALL_KEEPS_ROWS,
  CALL_MAKES_ROWS,
  ChosenBy,
  type Dependence,
  Holding,
  InSample,
  MemberOf,
  OutsideSample,
  ROWS,
  type Shape,
  sizeOfDependence,
  type Sources,
  TRACED_COLUMNS,
  Unseen,
  WHOLE,
} from '../../../lattice/index.js';
import {
  type Alternatives,
  chosenBy,
  type Computation,
  type Derived,
  extentOf,
  gapAt,
  type Link,
  memberOf,
  mixed,
  openAlternatives,
  type Trace,
} from '../trace.js';

/** What the call's own inputs stand for: its arguments, pieces of code and files. */
export interface Inputs {
  readonly everything: Trace;
  traceOf(input: object): Trace;
  shapeOf(input: object): Shape | undefined;
}

const NO_COLUMNS: Derived['named'] = new Map();

const isDependence = (input: object): input is Dependence => 'carried' in input && !('kind' in input);
const isMarker = (input: object): boolean =>
  input === CALL_DROPS_ROWS || input === CALL_KEEPS_ROWS || input === CALL_MAKES_ROWS;

const isScalar = (shape: Shape | undefined): boolean =>
  shape !== undefined && (shape.kind === 'null' || (shape.kind === 'vector' && shape.length[1] <= 1));

const partOf = ({ trace, part }: Link): Trace =>
  part === WHOLE ? trace : part === ROWS ? extentOf(trace) : memberOf(trace, part);

/** The one input that it is, as `dependenceOn` says it. */
function identityOf({ named, carried, rest, stems, rows }: Dependence): object | undefined {
  const [[only] = []] = rows;
  const isPlain = named.size + rest.size + stems.length === 0 && carried.length === 1 && rows.size === 1;
  return isPlain && only?.part === ROWS && only.input === carried[0] ? only.input : undefined;
}

export class TracedDependence {
  private readonly traces = new Map<object, Trace>();
  private readonly own: Link;
  private allowance: number = TRACED_COLUMNS.perCall;
  private readonly pending: (readonly [AnyOf, Alternatives])[] = [];

  constructor(
    private readonly call: Computation,
    private readonly inputs: Inputs,
  ) {
    this.own = { trace: call, part: WHOLE, how: 'direct' };
  }

  /** Otherwise the model has stopped working out dependences, and what it still tells is void. */
  get isAffordable(): boolean {
    return this.allowance >= 0;
  }

  payFor(dependence: Dependence): void {
    this.allowance -= sizeOfDependence(dependence);
  }

  /** Of a value that the call gives or writes, and so has a part in. */
  ofResult(dependence: Dependence): Trace {
    const same = identityOf(dependence);
    return same ? chosenBy(this.ofInput(same), this.call) : this.derived(dependence, true);
  }

  ofInput(input: object): Trace {
    if (!this.isAffordable) return this.inputs.everything;
    const trace = this.traces.get(input) ?? this.resolve(input);
    this.traces.set(input, trace);
    return trace;
  }

  /** When the call ends, and its model can add no more options. */
  settle(): void {
    for (const [{ options }, trace] of this.pending) trace.options.push(...options.map((one) => this.ofInput(one)));
  }

  private resolve(input: object): Trace {
    if (input instanceof Unseen) return gapAt(this.call.node, input.reason);
    if (input instanceof ChosenBy) return chosenBy(this.ofInput(input.value), mixed(this.links(input.by).map(partOf)));
    if (input instanceof AnyOf) {
      const trace = openAlternatives();
      this.pending.push([input, trace]);
      return trace;
    }
    if (input instanceof MemberOf) return memberOf(this.ofInput(input.of), input.key);
    if (input instanceof Holding) {
      this.define(input.members.map(({ name = '' }) => name));
      return {
        kind: 'collection',
        members: input.members.map(({ name, value }) => ({ name, trace: this.ofInput(value) })),
        others: input.others.map((other) => this.ofInput(other)),
        base: input.base && this.ofInput(input.base),
        madeOf: input.madeOf && this.ofInput(input.madeOf),
      };
    }
    if (!isDependence(input)) return this.inputs.traceOf(input);
    const same = identityOf(input);
    return same ? this.ofInput(same) : this.derived(input, false);
  }

  private define(names: Iterable<string>): void {
    for (const name of names) (this.call.defines ??= new Set()).add(name);
  }

  private links(sources: Sources): Link[] {
    const links: Link[] = [];
    for (const [{ input, part }, how] of sources) {
      if (input instanceof OutsideSample || input instanceof InSample) continue;
      if (!isMarker(input)) links.push({ trace: this.ofInput(input), part, how });
      else if (input !== CALL_KEEPS_ROWS) links.push(this.own);
    }
    return links;
  }

  private sampleOf({ rows, carried }: Dependence): Trace[] {
    const given = [...rows.keys()];
    const outside = new Set(given.flatMap(({ input }) => (input instanceof OutsideSample ? [input, input.input] : [])));
    const all = given.filter(({ input }) => !(input instanceof InSample));
    const told = given.flatMap(({ input }) => (input instanceof InSample && !outside.has(input) ? input.input : []));
    const inputs = (part: typeof ROWS | typeof WHOLE): object[] =>
      all.flatMap(({ input, part: own }) => (own === part && !isMarker(input) && !outside.has(input) ? input : []));
    const sized = inputs(ROWS);
    const tables = sized.filter((input) => carried.includes(input) || this.inputs.shapeOf(input)?.kind === 'dataset');
    const others = (sized.length > 0 ? sized : inputs(WHOLE)).filter((input) => !isScalar(this.inputs.shapeOf(input)));
    return [...(tables.length > 0 ? tables : others), ...told].map((input) => this.ofInput(input));
  }

  private derived(dependence: Dependence, isResult: boolean): Derived {
    const { named, carried, rest, stems, rows } = dependence;
    this.define(named.keys());
    const markers = [...rows.keys()].map(({ input }) => input).filter(isMarker);
    const cells = (sources: Sources): Link[] => {
      const links = this.links(sources);
      const isCopy = links.length === 1 && typeof links[0]?.part === 'string';
      return links.concat(isCopy || !isResult ? [] : this.own);
    };
    return {
      kind: 'derived',
      call: this.call,
      named: named.size === 0 ? NO_COLUMNS : new Map([...named].map(([name, sources]) => [name, cells(sources)])),
      carried: carried.map((input) => this.ofInput(input)),
      rest: rest.size > 0 || named.size + carried.length === 0 ? this.links(rest).concat(isResult ? this.own : []) : [],
      stems: stems.map(({ suffix, of }) => ({ suffix, of: this.derived(of, false) })),
      // Without an operation, nothing says that any cell stays as it is.
      rows: this.links(rows).concat(isResult && markers.length === 0 ? this.own : []),
      sample: this.sampleOf(dependence),
      drops: markers.includes(CALL_DROPS_ROWS),
      data: dependence.data && this.ofInput(dependence.data),
    };
  }
}
