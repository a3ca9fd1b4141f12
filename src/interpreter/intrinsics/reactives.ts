/**
 * Shiny. Reactive expressions, observers and outputs run once the server function has returned, in any order and any
 * number of times, so they are solved together as the body of one loop.
 */
import {
  join,
  MAX_CALL_DEPTH,
  NULL,
  object,
  type Shape,
  unknown,
  UNREACHABLE,
  withoutNull,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { safely } from '../calls/scripts.js';
import { ANY_NAME, bind, bindUnknown, scopesOf } from '../semantics/binding.js';
import { callValue } from '../semantics/calling.js';
import { exposedScope } from '../semantics/names.js';
import { repeatedly } from '../solver/fixpoint.js';
import { guarded, inReturnScope, maybe } from '../solver/paths.js';
import { joinPaths } from '../state/cells.js';
import { at, type Context, type Intrinsics, type RowCall } from '../state/context.js';
import { handlesIn, MadeFunction, pin } from '../state/handles.js';
import { agendaOf } from '../state/process.js';
import type { OpenDefinition } from '../state/recorder.js';
import { type Argument, Closure, Scope, type ScopedCode, type Site, valueArgument } from '../state/scope.js';
import { formalsOf, sizeOf } from '../state/syntax-facts.js';
import { declaredResult } from './declared-result.js';
import { updateOrigin } from './members.js';
import { member, writeVariable } from './variables.js';

const VALUE = 'value';
/** A job that another adds counts as this many calls, which ends modules that start themselves. */
const NESTED_JOB_DEPTH = Math.ceil(MAX_CALL_DEPTH / 3);
const NOT_RUNNING = unknown('a reactive value outside a running app');
const INPUT = object(['reactivevalues']);
const SESSION = object();
const OUTPUT = object(['shinyoutput']);

/** Code that Shiny runs later. The last expression gives its value. */
interface Job {
  readonly code: readonly ScopedCode[];
  /** Holds the join of its values so far. */
  readonly holder: Scope;
}

class Reactor {
  readonly servers = new Map<Expr, { readonly server: Shape; readonly site: Site }>();
  jobs = new Set<Job>();
  readonly active = new Set<Job>();
  /** By the ids of the scope and the call that made them. */
  readonly made = new Map<string, Job>();
  isRunning = false;
}

const reactorOf = (cx: Context): Reactor => agendaOf(cx.position.process, Reactor);

/** The reactor is no part of the store, so the call that adds to it is neither summarised nor has its frame dropped. */
function keepAlive(cx: Context, scope: Scope): void {
  pin(scope);
  cx.flow.dependsOnCaller();
}

/** `req()` and `validate()` end a run of the code, and not the app. */
function evaluateApart(cx: Context, { expr, scope }: ScopedCode): Shape {
  const inner = cx.flow.newScope(scope);
  const run = (): Shape => inReturnScope(cx, inner, () => cx.evaluate(expr, inner));
  cx.budget.topUp();
  const { value, afterError } = guarded(cx, () => safely(cx, expr, () => cx.budget.withAllowance(sizeOf(expr), run)));
  const result = cx.flow.alive ? (value ?? NOT_RUNNING) : UNREACHABLE;
  cx.flow.path = joinPaths(cx.flow.path, afterError());
  return result;
}

/** The jobs that a job adds, as a module that an observer starts, follow it. */
function runJob(cx: Context, job: Job): void {
  const reactor = reactorOf(cx);
  const outer = reactor.jobs;
  const added = (reactor.jobs = new Set<Job>());
  reactor.active.add(job);
  try {
    const value = job.code.map((code) => evaluateApart(cx, code)).at(-1) ?? NULL;
    const before = cx.flow.read(job.holder, VALUE)?.shape ?? UNREACHABLE;
    bind(cx, job.holder, VALUE, join(before, value));
  } finally {
    reactor.active.delete(job);
    reactor.jobs = outer;
  }
  if (added.size > 0 && cx.position.depth < MAX_CALL_DEPTH) {
    at(cx, { ...cx.position, depth: cx.position.depth + NESTED_JOB_DEPTH }, () => runTogether(cx, added));
  }
}

function runTogether(cx: Context, jobs: ReadonlySet<Job>): void {
  const [first] = jobs;
  const subject = first?.code[0]?.expr;
  if (subject) repeatedly(cx, subject, () => (jobs.forEach((job) => runJob(cx, job)), NULL));
}

function valueOf(cx: Context, job: Job, { node }: Site): Shape {
  const reactor = reactorOf(cx);
  const source = job.code.at(-1)?.expr;
  if (source) {
    const origin = cx.recorder.unnamedDefinition(source);
    origin.sources.add(source);
    cx.recorder.use(node, [origin], false);
  }
  if (!reactor.isRunning || reactor.active.has(job) || !cx.flow.exists(job.holder)) return NOT_RUNNING;
  if (!cx.flow.read(job.holder, VALUE)) {
    cx.flow.dependsOnCaller();
    runJob(cx, job);
  }
  const value = cx.flow.read(job.holder, VALUE)?.shape ?? NOT_RUNNING;
  if (value.kind === 'unreachable') cx.flow.alive = false;
  return value;
}

/** The arguments that the row does not evaluate are the code. */
function defer(call: RowCall, cx: Context): Job {
  const { formals } = call.row.signature;
  const given = formals.flatMap(({ name, evaluation }) => (evaluation === 'lazy' ? (call.arg(name) ?? []) : []));
  const isQuoted = call.args.some(({ name }) => name?.endsWith('quoted'));
  const code = isQuoted || given.some((arg) => !arg.code) ? [] : given.flatMap((arg) => arg.code ?? []);
  // An argument of a module is a promise, which each pass evaluates again.
  const [{ made }, key] = [reactorOf(cx), `${call.scope.id} ${call.node.id}`];
  const known = made.get(key);
  const job = known && cx.flow.exists(known.holder) ? known : { code, holder: pin(cx.flow.newScope(undefined)) };
  made.set(key, job);
  if (code.length === 0) bind(cx, job.holder, VALUE, NOT_RUNNING);
  else reactorOf(cx).jobs.add(job);
  for (const { scope } of code) keepAlive(cx, scope);
  return job;
}

/** The arguments that Shiny gives a server function, by name. */
function startServer(cx: Context, server: Shape, site: Site): Shape {
  const [target] = server.kind === 'function' ? (server.targets ?? []) : [];
  const formals = target instanceof Closure ? formalsOf(target.fn) : ['input', 'output'];
  const given = Object.entries({ input: INPUT, output: OUTPUT, session: SESSION, clientData: INPUT });
  const args = given.filter(([name]) => formals.includes(name)).map(([name, shape]) => valueArgument(shape, name));
  return callValue(cx, server, args, { ...site, direct: false });
}

/** The server is started when the scripts have ended. */
export function serve(cx: Context, server: Shape, site: Site): void {
  for (const handle of handlesIn(server)) if (handle instanceof Closure) keepAlive(cx, handle.scope);
  reactorOf(cx).servers.set(site.node, { server, site: { ...site, scope: cx.position.process.global } });
}

/** Starts the servers, and runs all reactive code until nothing changes. */
export function runApps(cx: Context): void {
  const reactor = reactorOf(cx);
  // What an app draws at random is no result that anyone repeats.
  if (reactor.servers.size > 0) cx.position.process.seedSettled = true;
  for (const { server, site } of reactor.servers.values()) {
    const start = (): Shape => cx.budget.withAllowance(sizeOf(site.node), () => startServer(cx, server, site));
    maybe(cx, () => safely(cx, site.node, start) ?? NULL);
  }
  reactor.isRunning = true;
  runTogether(cx, reactor.jobs);
  reactor.isRunning = false;
  reactor.servers.clear();
  reactor.jobs.clear();
}

/** It is a value like an environment, so code that is not followed may write to it. */
function newHolder(cx: Context): Scope {
  const holder = cx.flow.newScope(undefined);
  exposedScope(cx, holder);
  return holder;
}

const holderOf = (values: Shape): Scope | undefined =>
  values.kind === 'object' && values.code instanceof Scope ? values.code : undefined;

function sourceOf(cx: Context, node: Expr, given: Argument | undefined): OpenDefinition | undefined {
  const source = given?.code?.expr;
  const origin = source && cx.recorder.unnamedDefinition(node, source);
  if (source) origin?.sources.add(source);
  return origin;
}

export const REACTIVES = {
  reactive(call, cx) {
    const job = defer(call, cx);
    if (!call.row.model.result)
      return new MadeFunction('reactive', job.holder, (_, site) => valueOf(cx, job, site)).shape;
    return declaredResult(call);
  },
  reactiveVal(call, cx) {
    const holder = newHolder(cx);
    bind(cx, holder, VALUE, call.shape('value', NULL), sourceOf(cx, call.node, call.arg('value')));
    const access = ([given]: readonly Argument[], { node }: Site): Shape => {
      if (given) return (bind(cx, holder, VALUE, given.shape, sourceOf(cx, node, given)), call.unknown());
      const cell = reactorOf(cx).isRunning ? cx.flow.read(holder, VALUE) : undefined;
      cx.recorder.use(node, cell?.origins ?? [], false);
      return cell?.shape ?? NOT_RUNNING;
    };
    return Object.assign(new MadeFunction('reactiveVal', holder, access), { setsVariables: true }).shape;
  },
  reactiveValues(call, cx) {
    const holder = newHolder(cx);
    for (const arg of call.dots) {
      if (arg.name) bind(cx, holder, arg.name, arg.shape, sourceOf(cx, arg.code?.expr ?? call.node, arg));
      else bindUnknown(cx, holder, ANY_NAME, NOT_RUNNING);
    }
    return { ...INPUT, code: holder };
  },
  'get reactive'(call, cx) {
    const holder = holderOf(call.shape('x'));
    if (!holder) return unknown("a value that an app's user gives");
    return reactorOf(cx).isRunning ? member(call, cx, call.args[1]?.shape ?? NOT_RUNNING, holder, NULL) : NOT_RUNNING;
  },
  'set reactive'(call, cx) {
    const holder = holderOf(call.shape('x'));
    const holders = holder ? [holder] : scopesOf(cx, NOT_RUNNING);
    writeVariable(cx, holders, call.args[1]?.shape ?? NOT_RUNNING, call.shape('value'), updateOrigin(call, cx));
    return call.shape('x');
  },
  req(call, cx) {
    const values = call.dots.map(({ shape }) =>
      shape.kind === 'null' ? ((cx.flow.alive = false), UNREACHABLE) : withoutNull(shape),
    );
    return values[0] ?? NULL;
  },
  shinyApp(call, cx) {
    for (const hook of [call.arg('onStart') ?? []].flat()) call.maybe(() => call.invoke(hook.shape, []));
    serve(cx, (call.arg('server') ?? call.first)?.shape ?? NULL, call.site);
    return call.unknown();
  },
  moduleServer(call, cx) {
    const module = call.shape('module');
    const others = call.name === 'callModule' ? call.dots : [];
    const own = [INPUT, OUTPUT, SESSION].map((shape) => valueArgument(shape));
    return callValue(cx, module, [...own, ...others], { ...call.site, direct: false });
  },
} satisfies Partial<Intrinsics>;
