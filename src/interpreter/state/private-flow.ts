/** Follows private values through the rows of the model table, none of which knows of them. */
import { type Constant, Provenance, type Shape, WITHHELD } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { Mask } from '../../models/call.js';
import type { StepFacts } from '../../models/step.js';
import type { PrivateValues } from '../../project/privacy/private-values.js';
import { isWithheld } from '../../project/privacy/shown-code.js';
import type { CallContext, Finding } from '../facts.js';
import type { Flow } from './flow.js';
import type { Argument } from './scope.js';

interface RunningRow {
  /** The arguments that `provenance` has not taken in yet. */
  waiting: readonly Argument[];
  readonly node: Expr;
  readonly context: CallContext;
  provenance?: Provenance;
}

export class PrivateFlow {
  private row?: RunningRow;

  constructor(
    private readonly values: PrivateValues,
    private readonly flow: Flow,
  ) {}

  private provenanceOf(row: RunningRow): Provenance {
    const provenance = (row.provenance ??= new Provenance(this.values.noteDerived));
    // A lazy argument has its value only from when the model asks for it.
    row.waiting = row.waiting.filter(({ name, value }) => {
      if (value) provenance.add(value);
      if (name !== undefined && !isWithheld(row.node.script)) provenance.addSpelled(name);
      return !value;
    });
    return provenance;
  }

  /** The running row has got hold of a value. What a function that it calls evaluates in its own context is not the row's. */
  taken<T extends Shape | undefined>(value: T, context?: CallContext): T {
    const { row } = this;
    if (this.values.exist && value && row && (context ?? row.context) === row.context)
      this.provenanceOf(row).add(value);
    return value;
  }

  /** A value that the running row has made and hands on. */
  given(value: Shape): Shape {
    return this.values.exist && this.row ? this.provenanceOf(this.row).derived(value) : value;
  }

  /** The name under which to list a variable that the running row binds. */
  shown(name: string): string {
    const provenance = this.values.exist && this.row ? this.provenanceOf(this.row) : undefined;
    return provenance?.tainted && provenance.conceals(name) ? this.values.outlineOf(name) : name;
  }

  /** Without the params that hold a private text or number. */
  shownStep(step: StepFacts): StepFacts {
    const provenance = this.values.exist && this.row ? this.provenanceOf(this.row) : undefined;
    if (!provenance?.tainted) return step;
    const hidden = provenance.texts().hidden;
    const isShown = (part: Constant): boolean =>
      provenance.isShown(part) ||
      (typeof part === 'string' && !provenance.conceals(part) && !hidden.some((text) => text && part.includes(text)));
    const params = Object.entries(step.params).filter(([, value]) => [value ?? []].flat().every(isShown));
    return { ...step, params: Object.fromEntries(params) };
  }

  givenArgument(arg: Argument): Argument {
    if (!this.values.exist || !arg.value) return arg;
    const value = this.given(arg.value);
    return value === arg.value ? arg : arg.withValue(value);
  }

  givenMask(mask: Mask): Mask {
    if (!this.values.exist || !this.row || !this.provenanceOf(this.row).tainted) return mask;
    const variables = Object.entries(mask.variables ?? {}).map(([name, value]) => [name, this.given(value)] as const);
    const data = mask.data && this.given(mask.data);
    const same = data === mask.data && variables.every(([name, value]) => value === mask.variables?.[name]);
    return same ? mask : { ...mask, data, variables: mask.variables && Object.fromEntries(variables) };
  }

  /** Runs a row whose forced arguments have their values, and marks its result and cleans the findings that it adds. */
  through(node: Expr, args: readonly Argument[], context: CallContext, run: () => Shape): Shape {
    const { row: outer, flow } = this;
    const row: RunningRow = (this.row = { waiting: args, node, context });
    try {
      const { value: result, log } = flow.attempt(run);
      const provenance = this.values.exist ? this.provenanceOf(row) : undefined;
      if (!provenance?.tainted) {
        flow.keep(log);
        return result;
      }
      flow.keep(
        log,
        log.findings.map((finding) => (finding.node === node ? this.scrubbedFinding(finding, provenance) : finding)),
      );
      if (result.kind !== 'unknown') return provenance.derived(result);
      const reason = this.scrubbed(result.reason, provenance);
      return reason === result.reason ? result : { ...result, reason };
    } finally {
      this.row = outer;
    }
  }

  /** Names in code that was parsed from a private text are no inputs of the row, so all private texts are asked. */
  private hides(name: string, provenance: Provenance): boolean {
    return provenance.conceals(name) || (this.values.has(name) && !provenance.isShown(name));
  }

  private scrubbed(message: string, provenance: Provenance): string {
    return provenance
      .scrubbed(message)
      .replace(/`([^`]*)`/g, (word, name: string) => (this.hides(name, provenance) ? `\`${WITHHELD}\`` : word));
  }

  private scrubbedFinding(finding: Finding, provenance: Provenance): Finding {
    const { message, name, available } = finding;
    return {
      ...finding,
      message: this.scrubbed(message, provenance),
      name: name !== undefined && this.hides(name, provenance) ? undefined : name,
      available: available?.filter((other) => !provenance.conceals(other)),
    };
  }
}
