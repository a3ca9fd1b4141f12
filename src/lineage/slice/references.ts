/** Keeps what changes a value in place: a data.table, an environment, a workbook, a connection. */
import { addTo, cached, isKind, optionOf, optionsOf, type Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { childrenOf, rootOfTarget } from '../../flowr/walk.js';
import type { Definition } from '../../interpreter/facts.js';
import { isStatement } from '../../interpreter/state/syntax-facts.js';
import { UNMODELLED } from '../../models/shared/habits.js';
import { isCallWith } from '../../models/traits.js';
import { hasRole, passedTo } from '../../recognizer/callees.js';
import { argumentsOf, type Call, type Code, hasEffect, isIntrinsic } from './code.js';
import { type Part, preceding, type Rule } from './parts.js';
import type { Timeline } from './timeline.js';

/** The definitions that may hold the same object. */
interface Group {
  merged?: Group;
  /** A function may have been given the object. */
  isPassed: boolean;
}

function leaderOf(group: Group): Group {
  let leader = group;
  while (leader.merged) leader = leader.merged;
  if (leader !== group) group.merged = leader;
  return leader;
}

const mayBeHandle = (shape: Shape | undefined): boolean =>
  shape !== undefined &&
  (shape.kind === 'unknown' ||
    optionsOf(shape).some(
      (option) =>
        option.kind === 'environment' ||
        (option.kind === 'object' &&
          !option.classes?.length &&
          option.fields.entries.length === 0 &&
          option.attributes.entries.length === 0) ||
        (option.kind === 'vector' &&
          option.element === 'number' &&
          (option.standsFor !== undefined || (option.classes?.includes('connection') ?? false))),
    ));

const mayBeShared = (shape: Shape): boolean =>
  mayBeHandle(shape) || !isKind(shape, 'vector', 'matrix', 'null', 'formula', 'function', 'model');

export class References implements Rule {
  private readonly groups = new Map<Definition, Group>();
  private readonly changers = new Map<Group, Part[]>();
  private readonly writesThrough: (part: Part) => Group[];

  constructor(private readonly timeline: Timeline) {
    const { index } = timeline;
    for (const definition of index.facts.definitions) {
      if (definition.role === 'parameter' || !mayBeShared(definition.shape)) continue;
      const sources = definition.role === 'update' ? [definition.node, ...definition.sources] : [...definition.sources];
      for (const origin of sources.flatMap((source) => this.holders(source))) {
        const [own, other] = [this.groupOf(definition), this.groupOf(origin)];
        if (own === other) continue;
        own.merged = other;
        other.isPassed ||= own.isPassed;
      }
    }
    for (const part of timeline.parts) {
      const codes = timeline.codesOf(part);
      const changed = new Set(codes.flatMap((code) => this.changedBy(code)));
      if ([...changed].some(({ isPassed }) => isPassed))
        for (const group of codes.flatMap((code) => this.passedBy(code))) changed.add(group);
      for (const group of changed) if (!group.isPassed || !this.isOnlyLocal(group)) addTo(this.changers, group, part);
    }
    this.writesThrough = timeline.finder((call) =>
      hasEffect(call, 'writes')
        ? argumentsOf(call.node).flatMap((node) => (this.isConnection(node) ? this.groupsIn(node) : []))
        : [],
    );
  }

  private isConnection(node: Expr): boolean {
    const shape = this.timeline.index.shapeOf(node);
    return shape?.kind === 'vector' && mayBeHandle(shape);
  }

  private readonly outerGroups = cached((timeline: Timeline) => {
    const outer = timeline.index.facts.definitions.filter(
      ({ binder, role }) => role !== 'parameter' && timeline.running(binder) === timeline.holding(binder),
    );
    return new Set(outer.map((definition) => this.groupOf(definition)));
  });

  /** Each call has its own object, which no other statement reads through these definitions. */
  private isOnlyLocal(group: Group): boolean {
    return !this.outerGroups(this.timeline).has(group);
  }

  private groupOf(definition: Definition): Group {
    const group = this.groups.get(definition) ?? { isPassed: definition.role === 'parameter' };
    this.groups.set(definition, group);
    return leaderOf(group);
  }

  private groupsIn(node: Expr): Group[] {
    return this.holders(node).map((definition) => this.groupOf(definition));
  }

  /** The definitions whose object the expression may give, hold, or give a member of. */
  private holders(root: Expr): Definition[] {
    const { index } = this.timeline;
    const found: Definition[] = [];
    const pending = [root];
    for (let node = pending.pop(); node; node = pending.pop()) {
      for (const origin of index.originsOf(node)) if (mayBeShared(origin.shape)) found.push(origin);
      if (node.kind === 'block') pending.push(...node.body.slice(-1));
      else if (node.kind === 'if') pending.push(...childrenOf(node).slice(1));
      else if (node.kind === 'assign') pending.push(node.value);
      else if (node.kind === 'call') pending.push(...this.handedOn(index.callAt(node)));
    }
    return found;
  }

  private handedOn({ node, rows }: Call): Expr[] {
    const { index } = this.timeline;
    const shape = index.shapeOf(node);
    if (shape && !mayBeShared(shape)) return [];
    const given = argumentsOf(node);
    if (isCallWith(node, 'gives an argument', 'collects')) return given;
    const sharesFirst = rows.some(({ model, name }) => model.sharesArgument === true || name.startsWith('[['));
    if (node.form === 'member' || sharesFirst) return given.slice(0, 1);
    const isReference = shape?.kind === 'environment' || (shape?.kind === 'dataset' && shape.flavor === 'data.table');
    if (!isReference || !index.facts.calleesOf(node)?.functions.size) return [];
    // A function of the source may give back what it was given.
    return given.filter((argument) => {
      const own = index.shapeOf(argument);
      if (own?.kind !== 'dataset' || shape.kind !== 'dataset') return own?.kind === shape.kind;
      return own.identities?.some((identity) => shape.identities?.includes(identity)) ?? true;
    });
  }

  /** The arguments that the call may change. */
  private changedArguments(call: Call): Expr[] {
    const { index } = this.timeline;
    const { node, unknown } = call;
    const { callee } = node;
    const handles = (nodes: Expr[]): Expr[] => nodes.filter((one) => mayBeHandle(index.shapeOf(one)));
    // The table may be any expression that gives a variable's, as in `na.omit(dt)[, a := 1]`.
    const [subject, ...others] = argumentsOf(node);
    if (subject && node.form === 'index' && others.some((one) => isCallWith(one, 'updates columns'))) {
      const shape = index.shapeOf(subject);
      return subject.kind !== 'name' && shape && optionOf(shape, 'dataset')?.identities ? [subject] : [];
    }
    if (node.form !== 'call') return [];
    if (callee.kind === 'call' && callee.form === 'member') {
      return unknown ? handles(argumentsOf(callee).slice(0, 1)) : [];
    }
    if (unknown) {
      const isByReference = callee.kind === 'name' && UNMODELLED.changesTable.test(callee.name);
      if (!subject || !isStatement(node))
        return argumentsOf(node).filter((one) => index.shapeOf(one)?.kind === 'environment');
      return isByReference ? [subject] : handles(argumentsOf(node));
    }
    const isForEffect = hasEffect(call, 'database', 'concurrent') && isStatement(node);
    const passed = passedTo(index.facts, node).filter(
      ({ formal, value }) =>
        isForEffect ||
        this.isConnection(value) ||
        (hasRole(formal, 'written') && !hasRole(formal, 'resource')) ||
        (isIntrinsic(call, 'source', 'with') && index.shapeOf(value)?.kind === 'environment'),
    );
    return handles(passed.map(({ value }) => value));
  }

  private readonly changedBy = cached((code: Code): Group[] => {
    const { index } = this.timeline;
    const inPlace = code.nodes.flatMap((node) =>
      index.facts.definitionsAt(node).filter(({ role, binder }) => role === 'update' && binder.kind === 'call'),
    );
    const members = code.nodes.flatMap((node) => {
      if (node.kind !== 'assign' || node.target.kind !== 'call') return [];
      let object: Expr | undefined = node.target.args[0]?.value;
      while (object?.kind === 'call' && index.shapeOf(object)?.kind !== 'environment') object = object.args[0]?.value;
      const root = index.shapeOf(object)?.kind === 'environment' ? rootOfTarget(node.target) : undefined;
      return root ? [root] : [];
    });
    return [
      ...inPlace.flatMap((definition) => [this.groupOf(definition), ...this.groupsIn(definition.node)]),
      ...[...members, ...code.calls.flatMap((call) => this.changedArguments(call))].flatMap((node) =>
        this.groupsIn(node),
      ),
    ];
  });

  /** What the code hands to functions of the source. */
  private readonly passedBy = cached(({ calls }: Code): Group[] =>
    calls
      .filter(({ node }) => this.timeline.index.facts.calleesOf(node)?.functions.size)
      .flatMap(({ node }) => argumentsOf(node).flatMap((argument) => this.groupsIn(argument))),
  );

  private readonly readBy = cached(({ nodes }: Code): Group[] => {
    const origins = nodes.flatMap((node) => this.timeline.index.originsOf(node));
    return [...new Set(origins.map((origin) => this.groupOf(origin)))].filter((group) => this.changers.has(group));
  });

  *needsOf(part: Part): Iterable<Part> {
    const inSession = ({ session }: Part): boolean => session === part.session;
    for (const group of new Set(this.timeline.codesOf(part).flatMap((code) => this.readBy(code)))) {
      // One that surely comes before needs those before it in turn.
      const reads = (other: Part): boolean =>
        inSession(other) && this.readBy(this.timeline.ownCode(other)).includes(group);
      yield* preceding(this.changers.get(group), part, reads).filter(inSession);
    }
    // A file is complete only once its connection is closed.
    for (const group of this.writesThrough(part)) {
      yield* this.changers.get(group)?.filter((later) => later.index > part.index && inSession(later)) ?? [];
    }
  }
}
