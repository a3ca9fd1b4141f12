/** The `Call` that a model is handed. */
import { numberOf, type Shape, stringOf, stringsOf, truthOf, unknown, UNREACHABLE } from '../../lattice/index.js';
import type { CallExpr, Expr } from '../flowr/syntax.js';
import type {
  Arg,
  Call,
  Code,
  ErrorRule,
  FileContents,
  FindingDetails,
  Mask,
  Scope as ScopeHandle,
  WarningRule,
} from '../models/call.js';
import type { LibraryFunction } from '../models/model.js';
import { type Formal, matchArguments } from '../models/signature.js';
import type { Standpoint, Workspace } from '../project/workspace.js';
import { adopt, type Argument, argumentsOf, type ScopedCode } from './arguments.js';
import { bindIn, forgetData, scopesOf, stamped } from './binding.js';
import { invoke, type Site } from './calls.js';
import { evaluate, inMask } from './evaluate.js';
import { listFiles, readFile, scriptAt, standpointOf, writeFile } from './files.js';
import { codeHandleOf, quotedShape } from './handles.js';
import { changeInPlace } from './in-place.js';
import { dispatchRow } from './library-calls.js';
import { findValue } from './lookup.js';
import type { Machine } from './machine.js';
import { maybe, repeatedly, unroll } from './paths.js';
import { ownScope, type Scope } from './scope.js';
import { runProcess } from './scripts.js';
import { calleeName } from '../flowr/walk.js';

/** What the model did, in any of its runs for one call. */
interface Shared {
  readonly touched: Set<Expr>;
  invoked: boolean;
  keepsIdentity: boolean;
}

function isInFormulaOutside(expr: Expr, call: Expr): boolean {
  let inFormula = false;
  for (let node: Expr | undefined = expr; node && node.kind !== 'function'; node = node.parent) {
    if (node === call) return false;
    inFormula ||= calleeName(node) === '~';
  }
  return inFormula;
}

export class ModelCall implements Call {
  readonly node: Expr;
  readonly name: string;
  readonly scope: Scope;
  readonly dots: readonly Argument[];
  readonly unused: readonly Argument[];
  private readonly named: ReadonlyMap<string, Argument>;

  constructor(
    private readonly m: Machine,
    readonly row: LibraryFunction,
    readonly args: readonly Argument[],
    readonly site: Site,
    readonly shared: Shared = { touched: new Set(), invoked: false, keepsIdentity: false },
  ) {
    this.node = site.node;
    this.name = row.name;
    this.scope = site.scope;
    ({ named: this.named, dots: this.dots, unused: this.unused } = matchArguments(row.signature.names, args));
  }

  withArguments(args: readonly Argument[]): ModelCall {
    return new ModelCall(this.m, this.row, args, this.site, this.shared);
  }

  formalOf(arg: Argument): Formal | undefined {
    const { formals } = this.row.signature;
    return formals.find(({ name }) => this.named.get(name) === arg) ?? formals.find(({ name }) => name === '...');
  }

  /** The argument of the first formal. */
  get first(): Argument | undefined {
    return this.arg(this.row.signature.names[0] ?? '') ?? this.dots[0];
  }

  /** What a `masked` argument is evaluated among. */
  maskData(): Shape {
    const formal = this.row.signature.formals.find(({ roles }) => roles.includes('data'));
    return (formal ? this.arg(formal.name) : this.first)?.value ?? unknown('a column of data that is not known');
  }

  get mask(): Mask | undefined {
    return this.scope.find((scope) => scope.mask && !scope.transparent)?.mask;
  }

  arg(formal: string): Argument | undefined {
    const arg = this.named.get(formal);
    return arg?.empty ? undefined : arg;
  }

  has(formal: string): boolean {
    return this.arg(formal) !== undefined;
  }

  shape(formal: string, otherwise?: Shape): Shape {
    return this.arg(formal)?.shape ?? otherwise ?? unknown(`argument \`${formal}\` of \`${this.name}\` is missing`);
  }

  string(formal: string, otherwise?: string): string | undefined {
    return this.has(formal) ? stringOf(this.shape(formal)) : otherwise;
  }

  strings(formal: string, otherwise?: readonly string[]): readonly string[] | undefined {
    return this.has(formal) ? stringsOf(this.shape(formal)) : otherwise;
  }

  number(formal: string, otherwise?: number): number | undefined {
    return this.has(formal) ? numberOf(this.shape(formal)) : otherwise;
  }

  flag(formal: string, otherwise: boolean): boolean | undefined {
    return this.has(formal) ? truthOf(this.shape(formal)) : otherwise;
  }

  unknown(why?: string): Shape {
    const cause = this.args.find(({ value, empty }) => !empty && value?.kind === 'unknown')?.value;
    if (cause?.kind === 'unknown') return { kind: 'unknown', reason: cause.reason, at: cause.at };
    return unknown(why ?? `the result of \`${this.name}\` is not known for these arguments`);
  }

  evaluate(code: Code, mask?: Mask): Shape {
    const { expr, scope } = code as ScopedCode;
    for (let node: Expr | undefined = expr; node && node !== this.node; node = node.parent)
      this.shared.touched.add(node);
    const { m } = this;
    const mark = m.findings.length;
    const value = mask
      ? inMask(m, scope, m.privacy.givenMask(mask), (inner) => evaluate(m, expr, inner))
      : evaluate(m, expr, scope);
    // A formula or a piece of text fails in the call that evaluates it, not where it was put together.
    if (m.findings.length > mark && (expr.script.computed || isInFormulaOutside(expr, this.node))) {
      const moved = m.findings
        .splice(mark)
        .map((one) => (one.context === m.context ? { ...one, node: this.node } : one));
      m.findings.push(...moved);
    }
    return value;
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

  passedCode({ expr, scope }: Code): ScopedCode | undefined {
    if (expr.kind !== 'name') return undefined;
    const owner = ownScope(scope).find((outer) => this.m.read(outer, expr.name));
    const parameter = owner?.frame?.closure.fn.parameters.find(({ name }) => name.name === expr.name);
    if (!owner?.frame || !parameter) return undefined;
    const origins = this.m.read(owner, expr.name)?.origins ?? [];
    if (origins.some(({ role }) => role !== 'parameter')) return undefined;
    this.m.dependsOnCaller();
    const passed = owner.frame.byFormal.get(expr.name);
    if (passed) return passed.code;
    return parameter.default && !owner.frame.args.some((arg) => arg.spread)
      ? { expr: parameter.default, scope: owner }
      : undefined;
  }

  argumentsOf(call: CallExpr, scope: ScopeHandle): readonly Argument[] {
    return argumentsOf(this.m, call.args, ownScope(scope));
  }

  lookup(name: string, scope: ScopeHandle = this.scope): Shape | undefined {
    const { shape, origins } = findValue(this.m, ownScope(scope), name);
    this.m.recorder.use(this.node, origins, false);
    return shape.kind === 'unreachable' ? this.m.models.value(name, this.attached) : this.m.privacy.taken(shape);
  }

  isAssigned(name: string, scope: ScopeHandle = this.scope): boolean {
    return ownScope(scope).find((outer) => this.m.read(outer, name)) !== undefined;
  }

  invoke(callee: Shape, args: readonly Arg[]): Shape {
    this.shared.invoked = true;
    return this.m.privacy.taken(invoke(this.m, callee, this.handedOn(args), { ...this.site, direct: false }));
  }

  delegate(qualifiedName: string, args: readonly Arg[]): Shape {
    const [packageName = '', name = ''] = qualifiedName.split('::');
    const row = this.m.models.exported(packageName, name);
    for (const { code } of args) if (code) this.shared.touched.add(code.expr);
    this.shared.invoked = true;
    if (!row) return this.unknown();
    return this.m.privacy.taken(dispatchRow(this.m, row, this.handedOn(args), { ...this.site, direct: false }));
  }

  private handedOn(args: readonly Arg[]): Argument[] {
    return args.map((arg) => this.m.privacy.givenArgument(adopt(arg)));
  }

  repeatedly(body: (soFar: Shape) => Shape): Shape {
    return repeatedly(this.m, body);
  }

  unroll<T>(items: readonly T[], body: (item: T, index: number) => Shape): Shape[] | undefined {
    return this.m.budget.canUnroll(items.length) ? unroll(this.m, items, body) : undefined;
  }

  maybe(body: () => Shape): Shape {
    return maybe(this.m, body);
  }

  private report(
    rule: ErrorRule | WarningRule,
    severity: 'error' | 'warning',
    message: string,
    details: FindingDetails,
  ): void {
    const { subject = this.first, name, available } = details;
    const subjectShape = subject && this.m.privacy.givenArgument(adopt(subject)).value;
    const { node, m } = this;
    m.findings.push({
      rule,
      severity,
      node,
      message,
      context: m.context,
      subject: subject?.code?.expr,
      subjectShape,
      name,
      available,
    });
  }

  fail(rule: ErrorRule, message: string, details: FindingDetails = {}): Shape {
    this.report(rule, 'error', message, details);
    return UNREACHABLE;
  }

  warn(rule: ErrorRule | WarningRule, message: string, details: FindingDetails = {}): void {
    this.report(rule, 'warning', message, details);
  }

  private homes(environment?: Shape): readonly Scope[] {
    return environment ? scopesOf(this.m, environment) : [this.scope.home];
  }

  define(name: string, shape: Shape, environment?: Shape): void {
    const definition = this.m.recorder.definition(this.m.privacy.shown(name), 'load', this.node, this.node);
    bindIn(this.m, this.homes(environment), name, stamped(this.m, this.m.privacy.given(shape), this.node), definition);
  }

  defineUnknown(reason: string, environment?: Shape): void {
    const lost = { ...unknown(reason), at: this.node.id };
    this.m.recorder.unknownOrigins.set(this.node.id, this.node);
    for (const scope of this.homes(environment))
      forgetData(this.m, scope, lost, this.m.recorder.unnamedDefinition(this.node));
  }

  changeInPlace(target: Arg, change: (table: Shape) => Shape): Shape {
    this.shared.keepsIdentity = true;
    return changeInPlace(this.m, adopt(target), (table) => this.m.privacy.given(change(table)), this.node);
  }

  get workspace(): Workspace {
    return this.m.workspace;
  }

  get standpoint(): Standpoint {
    return standpointOf(this.m, this.node);
  }

  get attached(): readonly string[] {
    return this.m.process.packages;
  }

  readFile(path: Shape): FileContents {
    return readFile(this.m, this.node, path);
  }

  writeFile(path: Shape, contents: Shape): void {
    writeFile(this.m, this.node, path, contents);
  }

  listFiles(folder: Shape, recursive: boolean): readonly string[] | undefined {
    return listFiles(this.m, this.node, folder, recursive);
  }

  runScript(path: Shape): void {
    const { m } = this;
    const script = scriptAt(m, this.node, 'run', path);
    if (typeof script === 'string') return;
    const { process } = m;
    runProcess(m, script, process.directory, process.scripts);
    m.process = process;
    m.changeWorld();
  }

  notice(message: string): void {
    if (this.m.recorder.inDeadCode) return;
    const { line, column } = this.node;
    this.workspace.report({ file: this.standpoint.script.path, line, column, severity: 'notice', message });
  }
}
