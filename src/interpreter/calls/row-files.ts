/** Traces the files that one call of a row reads and writes. */
import type { Shape } from '../../../lattice/index.js';
import type { FilePart } from '../../models/call.js';
import type { FileAccess } from '../facts.js';
import { type Tracer, withColumnsOf } from '../state/tracer.js';
import { memberOf, mixed, type Mixture, oneOf, type RawInput, type Trace } from '../trace.js';

export class RowFiles {
  readonly contentsRead: Trace[] = [];
  readonly written = new Map<FileAccess, Trace>();
  /** The files that it writes also keep what they held. */
  appends = false;
  private readonly raw: RawInput[] = [];
  private stored: { readonly name?: string; readonly trace: Trace }[] = [];

  constructor(
    private readonly tracer: Tracer,
    private readonly everything: Mixture,
  ) {}

  read<T>(read: () => T): T {
    const [contents, trace] = this.tracer.apart(read);
    this.contentsRead.push(trace);
    this.everything.parts.push(trace);
    return contents;
  }

  /** Of what has been read. `shape` is that of the `object`. */
  traceOf({ object, renamed }: Omit<FilePart, 'path'>, shape?: Shape): Trace {
    const contents = this.contentsRead.flatMap((trace) => (trace.kind === 'alternatives' ? trace.options : trace));
    return oneOf(
      contents.map((trace): Trace => {
        if (trace.kind === 'input') {
          const input = { ...trace, object, shape };
          if (object === undefined) this.raw.push(input);
          return input;
        }
        const part = object === undefined ? trace : memberOf(trace, object);
        return renamed ? mixed([part]) : part;
      }),
    );
  }

  /** For a reader whose value is what the file holds. */
  readAs(value: Shape): void {
    for (const input of this.raw) input.shape = value;
  }

  store({ object, table, appended }: FilePart, trace: Trace): void {
    this.appends ||= appended === true;
    this.stored.push({ name: object, trace: table ? withColumnsOf(table, trace) : trace });
  }

  /** What the model has said that it stores since its last write, if anything. */
  takeStored(): Trace | undefined {
    const { stored } = this;
    this.stored = [];
    const members = stored.filter(({ name }) => name !== undefined);
    const others = stored.flatMap(({ name, trace }) => (name === undefined ? trace : []));
    if (stored.length === 0) return undefined;
    return members.length > 0 ? { kind: 'collection', members, others } : oneOf(others);
  }
}
