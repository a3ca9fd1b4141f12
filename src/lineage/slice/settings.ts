/** Keeps what changes the session without a variable: options, methods, attached tables, and code that cannot be seen. */
import { isKind, mayBeKind } from '../../../lattice/index.js';
import { nameOrString } from '../../flowr/walk.js';
import { isStatement } from '../../interpreter/state/syntax-facts.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import { hasTrait, isCallWith } from '../../models/traits.js';
import { argumentsOf, type Call, hasEffect, isIntrinsic } from './code.js';
import type { Globals } from './globals.js';
import type { Packages, Usage } from './packages.js';
import { horizonOf, type Part, type Rule, type Session } from './parts.js';
import { setsSeed } from './random.js';
import type { Timeline } from './timeline.js';
import type { Variables } from './variables.js';

const GROUP_GENERICS = ['Ops', 'Math', 'Summary'];

export class Settings implements Rule {
  readonly settingsOf: (part: Part) => Call[];
  private readonly setters: Map<Session, Part[]>;
  /** By the part that attaches a table, the one that detaches it. */
  private readonly attachments = new Map<Part, Part | undefined>();
  readonly attachesOf: (part: Part) => Call[];

  constructor(
    private readonly timeline: Timeline,
    private readonly globals: Globals,
    private readonly packages: Packages,
    private readonly variables: Variables,
  ) {
    this.settingsOf = timeline.callsThat((call, { fn }) => this.configures(call) || (!fn && this.mayConfigure(call)));
    this.setters = timeline.bySession((part) => this.settingsOf(part).length > 0);
    this.attachesOf = timeline.callsThat((call) => isIntrinsic(call, 'attach', 'detach'));
    for (const parts of timeline.bySession((part) => this.attachesOf(part).length > 0).values()) this.pair(parts);
  }

  private configures(call: Call): boolean {
    const { node } = call;
    if (hasEffect(call, 'seeds')) return !setsSeed(call) || node.args.length > 1;
    if (
      isIntrinsic(
        call,
        'setClass',
        'setClassUnion',
        'setValidity',
        'setGeneric',
        'setMethod',
        'setReplaceMethod',
        'removeMethod',
      )
    )
      return true;
    if (isCallWith(node, 'sets a default')) return call.node.args.length > 0;
    if (hasEffect(call, 'ffi')) return hasEffect(call, 'reads');
    // Devices, sinks and folders have rules of their own, and knitr's options do nothing in a script.
    if (
      hasEffect(call, 'draws-graphics', 'writes') ||
      call.rows.some(({ model }) => model.intrinsic && model.intrinsic !== 'options')
    )
      return false;
    const isQuery =
      isIntrinsic(call, 'options') && call.node.args.every(({ name, value }) => !name && value?.kind === 'literal');
    return hasEffect(call, 'configures') && !isQuery;
  }

  /** A function without a model that is called for its effects and given no data, such as `showtext_auto()`. */
  private mayConfigure({ node, unknown }: Call): boolean {
    const { index } = this.timeline;
    if (!unknown || node.form !== 'call' || !isStatement(node)) return false;
    return argumentsOf(node).every((argument) => {
      const shape = index.shapeOf(argument);
      if (!shape || (argument.kind === 'name' && index.facts.isFree(argument)))
        return index.originsOf(argument).length === 0;
      return (
        isKind(shape, 'null', 'function') ||
        (shape.kind === 'vector' && (shape.values !== undefined || shape.length[1] === 1))
      );
    });
  }

  private pair(parts: readonly Part[]): void {
    const open: { part: Part; name?: string }[] = [];
    for (const part of parts) {
      for (const call of this.attachesOf(part)) {
        const name = nameOrString(call.node.args[0]?.value);
        if (isIntrinsic(call, 'attach')) {
          const label = nameOrString(call.node.args.find((one) => one.name === 'name')?.value);
          open.push({ part, name: label ?? name });
          this.attachments.set(part, undefined);
          continue;
        }
        const at = open.findLastIndex((one) => call.node.args.length === 0 || one.name === name);
        for (const closed of at < 0 ? [] : open.splice(at, 1)) this.attachments.set(closed.part, part);
      }
    }
  }

  private mayHide(part: Part, names: ReadonlySet<string>): boolean {
    return (
      names.size > 0 &&
      this.attachesOf(part).some(({ node }) => {
        const shape = this.timeline.index.shapeOf(node.args[0]?.value);
        return (
          !shape ||
          !('fields' in shape) ||
          !shape.fields.exact ||
          shape.fields.entries.some(({ name }) => names.has(name))
        );
      })
    );
  }

  /** Library code may call a method without an edge in the graph. */
  private *methodsFor({ names, classes }: Usage, readers: readonly Part[]): Iterable<Part> {
    const { models } = this.timeline.index.run;
    for (const [name, definitions] of this.globals.definitions) {
      if (!name.includes('.') || !definitions.some(({ shape }) => mayBeKind(shape, 'function'))) continue;
      const isMethod = [...name.matchAll(/(?<=.)\./g)].some(({ index }) => {
        const [generic, className] = [name.slice(0, index), name.slice(index + 1)];
        const isGeneric =
          GROUP_GENERICS.includes(generic) ||
          (models.resolve(generic) !== undefined && !hasTrait(generic, 'only a prefix'));
        if (className === 'default') return names.has(generic);
        return (isGeneric || names.has(generic)) && (classes.has(className) || names.has(className));
      });
      for (const reader of isMethod ? readers : []) yield* this.variables.lookUp(name, reader);
    }
  }

  *needsOfAll(kept: ReadonlySet<Part>): Iterable<Part> {
    for (const [session, usage] of this.packages.usage) {
      const own = [...kept].filter((part) => part.session === session && part.kind === 'statement');
      const horizon = own.reduce((last, part) => Math.max(last, horizonOf(part)), -1);
      const comesBefore = ({ index }: Part): boolean => index <= horizon;
      const matters = ({ rows, unknown }: Call): boolean =>
        unknown ||
        usage.isOpen ||
        rows.some((row) => DEFAULT_PACKAGES.includes(row.package) || usage.packages.has(row.package));
      yield* (this.setters.get(session) ?? []).filter(
        (part) => comesBefore(part) && this.settingsOf(part).some(matters),
      );
      yield* (this.globals.unseen.get(session) ?? []).filter(comesBefore);
      yield* this.methodsFor(usage, own);
      for (const [attach, detach] of this.attachments) {
        if (attach.session !== session) continue;
        const isWithin = (part: Part): boolean => part.index > attach.index && part.index < (detach?.index ?? Infinity);
        const isNeeded =
          kept.has(attach) ||
          (detach !== undefined && kept.has(detach)) ||
          own.some((part) => isWithin(part) && this.mayHide(attach, this.packages.namesIn(part)));
        if (isNeeded) yield* detach && (comesBefore(detach) || detach.loops) ? [attach, detach] : [attach];
      }
    }
  }
}
