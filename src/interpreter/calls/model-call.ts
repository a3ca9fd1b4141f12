/** The `Call` that a model is handed. */
import {
  type Dependence,
  type Names,
  NULL,
  mayBeKind,
  optionOf,
  type Shape,
  unknown,
  UNREACHABLE,
} from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import {
  type Answer,
  type Arg,
  type Call,
  type Code,
  type FileContents,
  type FileEffect,
  type FileFilter,
  type FilePart,
  type FindingDetails,
  type Mask,
  type ModelVariable,
  type Reading,
} from '../../models/call.js';
import type { FindingRule } from '../../models/generated/finding-rules.js';
import { keptBy, maskedBy } from '../../models/kept-values.js';
import type { LibraryFunction } from '../../models/model.js';
import { NAMES_OF_COLUMN_LISTS } from '../../models/shared/habits.js';
import type { StepFacts } from '../../models/step.js';
import type { Standpoint, Workspace } from '../../project/workspace.js';
import { adopt, argumentsOf } from '../semantics/arguments.js';
import { bindIn, forgetData, scopesOf } from '../semantics/binding.js';
import { invoke } from '../semantics/calling.js';
import { standpointsOf } from '../semantics/directory.js';
import { readFile, writeFile } from '../semantics/files.js';
import { changeFiles, listFiles } from '../semantics/folders.js';
import { changeInPlace } from '../semantics/in-place.js';
import { cellsIn, findValue, leftByEarlierScript, nearestCell } from '../semantics/lookup.js';
import { inMask } from '../semantics/masks.js';
import { codeBehind } from '../semantics/slices.js';
import { repeatedly } from '../solver/fixpoint.js';
import { maybe, selecting, silently } from '../solver/paths.js';
import { unroll } from '../solver/turns.js';
import {
  afforded,
  changeSession,
  type Context,
  packagesOf,
  type RowCall,
  sessionOf,
  stamped,
} from '../state/context.js';
import { codeHandleOf, quotedShape } from '../state/handles.js';
import { type Argument, ownScope, type Scope, type ScopedCode, type Site } from '../state/scope.js';
import { ColumnWatch } from './column-watch.js';
import { MatchedCall } from './matched-call.js';
import { runInNewProcess } from './scripts.js';
import { isInFormulaOutside, passedCode } from './written-code.js';
import type { RowTrace } from './row-trace.js';
import { extentOf, mixed, NOTHING, type Trace } from '../trace.js';
import type { FileAccess } from '../facts.js';

/** What the model did, in any of its runs for one call. */
interface Shared {
  touched: Set<Expr> | undefined;
  invoked: boolean;
  keepsIdentity: boolean;
  trace?: RowTrace;
}

export class ModelCall extends MatchedCall implements RowCall {
  private watch?: ColumnWatch;

  constructor(
    private readonly cx: Context,
    row: LibraryFunction,
    args: readonly Argument[],
    site: Site,
    readonly shared: Shared = { touched: undefined, invoked: false, keepsIdentity: false },
  ) {
    super(row, args, site);
  }

  withArguments(args: readonly Argument[]): ModelCall {
    return new ModelCall(this.cx, this.row, args, this.site, this.shared);
  }

  evaluate(code: Code, given?: Mask): Shape {
    const seen = given && maskedBy(this.row, given);
    const mask = this.watch ? this.watch.evaluates(code, seen) : seen;
    const { expr, scope } = code as ScopedCode;
    for (let node: Expr | undefined = expr; node && node !== this.node; node = node.parent)
      (this.shared.touched ??= new Set()).add(node);
    const { cx } = this;
    const evaluate = (): Shape =>
      mask
        ? inMask(cx, scope, cx.privacy.givenMask(mask), (inner) => cx.evaluate(expr, inner))
        : cx.evaluate(expr, scope);
    const { trace } = this.shared;
    const run = trace ? (): Shape => trace.inputs.evaluate(code as ScopedCode, evaluate, given?.data) : evaluate;
    // A formula or a piece of text fails in the call that evaluates it, not where it was put together.
    return selecting(cx, run, (found) =>
      expr.script.computed || isInFormulaOutside(expr, this.node)
        ? found.map((one) => (one.context === cx.position.chain ? { ...one, node: this.node } : one))
        : found,
    );
  }

  codeOf(shape: Shape): ScopedCode | undefined {
    return codeHandleOf(shape);
  }

  quote({ expr, scope }: Code): Shape {
    return quotedShape(expr, ownScope(scope));
  }

  parse(text: string): ScopedCode | undefined {
    const [expr, more] = this.workspace.parseComputed(text)?.body ?? [];
    return expr && !more ? { expr, scope: this.scope } : undefined;
  }

  passedCode(code: Code): ScopedCode | undefined {
    return passedCode(this.cx, code);
  }

  argumentsOf(call: CallExpr, scope: Scope): readonly Argument[] {
    const args = argumentsOf(this.cx, call.args, ownScope(scope));
    // Those that the model goes on to evaluate count for the code that it is reading.
    this.cx.flow.tracer?.give(mixed(args.flatMap(({ trace }) => trace ?? [])));
    return args;
  }

  lookup(name: string, scope: Scope = this.scope): Shape | undefined {
    const { shape, origins } = findValue(this.cx, ownScope(scope), name);
    this.cx.recorder.use(this.node, origins, false);
    return shape.kind === 'unreachable'
      ? packagesOf(this.cx).valueNamed(name, this.cx.models)
      : this.cx.privacy.taken(shape);
  }

  peek(name: string, scope?: Scope): Shape | undefined {
    return this.aside(() => this.lookup(name, scope));
  }

  globalData(): Names {
    const { global } = this.cx.position.process;
    return (this.scope === global ? cellsIn(this.cx, global) : []).flatMap(({ variable, shape, partial, promise }) =>
      partial || promise || mayBeKind(shape, 'function') || mayBeKind(shape, 'environment') ? [] : variable.name,
    );
  }

  codeBehind(expr: Expr): readonly Expr[] {
    return codeBehind(this.cx, expr);
  }

  isAssigned(name: string, scope: Scope = this.scope): boolean {
    const { cx } = this;
    const holdsNames = optionOf(leftByEarlierScript(cx, name) ?? NULL, 'vector')?.element === 'string';
    return (
      holdsNames ||
      NAMES_OF_COLUMN_LISTS.test(name) ||
      sessionOf(cx).parts.ranUnseenScript ||
      nearestCell(cx, ownScope(scope), name) !== undefined
    );
  }

  invoke(callee: Shape, args: readonly Arg[]): Shape {
    this.shared.invoked = true;
    this.shared.trace?.inputs.invoked.add(callee);
    const site = {
      ...this.site,
      direct: false,
      calledBack: this.site.calledBack === true || this.row.model.intrinsic !== 'do.call',
    };
    const plainly = (): Shape => invoke(this.cx, callee, this.handedOn(args), site);
    const call = (): Shape => this.shared.trace?.inputs.callBack(plainly) ?? plainly();
    // How often it is called may depend on the size of any argument.
    const times = (): Trace => mixed(this.args.map(({ trace }) => extentOf(trace ?? NOTHING)));
    return this.cx.privacy.taken(this.cx.flow.tracer?.under(times(), call) ?? call());
  }

  delegate(qualifiedName: string, args: readonly Arg[]): Shape {
    const [packageName = '', name = ''] = qualifiedName.split('::');
    const row = this.cx.models.exported(packageName, name);
    for (const { code } of args) if (code) (this.shared.touched ??= new Set()).add(code.expr);
    this.shared.invoked = true;
    if (!row) return this.unknown();
    return this.cx.privacy.taken(this.cx.apply(row, this.handedOn(args), { ...this.site, direct: false }));
  }

  private handedOn(args: readonly Arg[]): Argument[] {
    return args.map((given) => {
      const arg = adopt(given);
      arg.trace = this.shared.trace?.inputs.handedOn(given.from, arg.trace);
      const value = arg.value && keptBy(this.row)(arg.value);
      return this.cx.privacy.givenArgument(value && value !== arg.value ? arg.withValue(value) : arg);
    });
  }

  repeatedly(body: (soFar: Shape) => Shape): Shape {
    return repeatedly(this.cx, this.node, body);
  }

  unroll<T>(items: readonly T[], body: (item: T, index: number) => Shape): Shape[] | undefined {
    return this.cx.budget.canUnroll(items.length) ? unroll(this.cx, items, body) : undefined;
  }

  maybe(body: () => Shape): Shape {
    return maybe(this.cx, body);
  }

  tentatively(body: () => Shape): Shape {
    return silently(this.cx, () => this.maybe(body));
  }

  get traces(): boolean {
    return this.shared.trace?.inputs.dependences.isAffordable ?? false;
  }

  payFor(dependence: Dependence): void {
    this.shared.trace?.inputs.dependences.payFor(dependence);
  }

  reading<T>(body: () => T, table: Dependence): Reading<T> {
    const [outer, watch] = [this.watch, new ColumnWatch(this.cx)];
    this.watch = watch;
    try {
      const columns = (): Names | undefined => watch.columns && [...watch.columns];
      return watch.finish(...(this.shared.trace?.inputs.watch(table, body, columns) ?? [body(), NOTHING]));
    } finally {
      this.watch = outer;
    }
  }

  readsColumns(columns: Names | undefined): void {
    if (!this.shared.trace) return;
    (this.watch ?? this.mask)?.reads?.(columns);
    const traceOf = this.watch ? undefined : this.scope.find(({ mask, transparent }) => mask && !transparent)?.traceOf;
    for (const name of columns ?? [undefined]) this.cx.flow.tracer?.give(traceOf?.(name));
  }

  answerOf(body: () => Shape): Answer {
    return this.shared.trace?.inputs.answerOf(body) ?? { shape: body(), input: NOTHING, isIsolated: false };
  }

  takes(from: Dependence | undefined): void {
    this.cx.flow.tracer?.give(this.shared.trace?.inputs.handedOn(from));
  }

  aside<T>(body: () => T): T {
    const { trace } = this.shared;
    return trace ? trace.inputs.aside(body) : body();
  }

  dependsOn(dependence: Dependence, file?: FilePart): void {
    this.shared.trace?.dependsOn(dependence, file);
    if (this.site.direct) this.cx.onDependence?.(this.node, dependence, file);
  }

  describeStep(step: StepFacts): void {
    const shown = this.cx.privacy.shownStep(step);
    this.cx.recorder.step(this.node, shown);
    this.shared.trace?.describe(shown);
  }

  describeVariable(variable: ModelVariable): void {
    this.shared.trace?.describeVariable(variable);
  }

  private report(rule: FindingRule, severity: 'error' | 'warning', message: string, details: FindingDetails): void {
    const { subject = this.first, name, available } = details;
    const subjectShape = subject && this.cx.privacy.givenArgument(adopt(subject)).value;
    const { node, cx } = this;
    cx.flow.report({
      rule,
      severity,
      node,
      message,
      context: cx.position.chain,
      subject: subject?.code?.expr,
      subjectShape,
      name,
      available,
    });
  }

  fail(rule: FindingRule, message: string, details: FindingDetails = {}): Shape {
    this.report(rule, 'error', message, details);
    return UNREACHABLE;
  }

  warn(rule: FindingRule, message: string, details: FindingDetails = {}): void {
    this.report(rule, 'warning', message, details);
  }

  private homes(environment?: Shape): readonly Scope[] {
    return environment ? scopesOf(this.cx, environment) : [this.scope.home];
  }

  define(name: string, shape: Shape, environment?: Shape, from?: Dependence): void {
    const definition = this.cx.recorder.definition(this.cx.privacy.shown(name), 'load', this.node, this.node);
    bindIn(
      this.cx,
      this.homes(environment),
      name,
      stamped(this.cx, this.cx.privacy.given(keptBy(this.row)(shape)), this.node),
      definition,
      this.shared.trace?.loaded(name, from, shape),
    );
  }

  defineUnknown(reason: string, environment?: Shape): void {
    const lost = stamped(this.cx, unknown(reason), this.node);
    const forget = (): void => {
      for (const scope of this.homes(environment))
        forgetData(this.cx, scope, lost, this.cx.recorder.unnamedDefinition(this.node));
    };
    const everything = this.shared.trace?.loaded(undefined);
    if (everything) this.cx.flow.tracer?.acting({ everything }, forget);
    else forget();
  }

  changeInPlace(target: Arg, change: (table: Shape) => Shape): Shape {
    this.shared.keepsIdentity = true;
    const update = (): Shape =>
      changeInPlace(
        this.cx,
        adopt(target),
        (table) => this.cx.privacy.given(keptBy(this.row)(change(afforded(this.cx, this.node, table)))),
        this.site,
        this.shared.trace?.result,
      );
    // The variables that it looks up to find the table are no input.
    return this.aside(update);
  }

  get workspace(): Workspace {
    return this.cx.workspace;
  }

  get standpoint(): Standpoint {
    return standpointsOf(this.cx, this.node)[0] as Standpoint;
  }

  get stringsAsFactors(): false | undefined {
    return sessionOf(this.cx).parts.makesFactors ? undefined : false;
  }

  get settings(): ReadonlyMap<string, string> {
    return sessionOf(this.cx).parts.settings;
  }

  configure(settings: ReadonlyMap<string, string>): void {
    changeSession(this.cx, { settings });
  }

  get attached(): readonly string[] {
    return packagesOf(this.cx).all;
  }

  isLoaded(packageName: string): boolean {
    return this.attached.includes(packageName) || this.cx.seen.calledPackages.has(packageName);
  }

  readFile(path: Shape): FileContents {
    const read = (): FileContents => readFile(this.cx, this.node, path);
    return this.shared.trace?.files.read(read) ?? read();
  }

  writeFile(path: Shape, contents: Shape): void {
    const write = (trace?: Trace, appends?: boolean): readonly FileAccess[] =>
      writeFile(this.cx, this.node, path, keptBy(this.row)(contents), trace, appends);
    if (this.shared.trace) this.shared.trace.writeFile(write);
    else write();
  }

  changeFiles(effect: FileEffect, paths: Shape): void {
    changeFiles(this.cx, this.node, effect, paths);
  }

  listFiles(folder: Shape, filter: FileFilter): readonly string[] | undefined {
    return listFiles(this.cx, this.node, folder, filter);
  }

  runScript(...args: Parameters<Call['runScript']>): boolean {
    return runInNewProcess(this.cx, this.node, ...args);
  }

  get start(): Call['start'] {
    return this.cx.position.process.start;
  }

  notice(message: string): void {
    this.cx.recorder.problem(this.node, 'notice', message);
  }
}
