/**
 * Whether R evaluates a node as ordinary code: through the calls and branches around it, and the calls that lead there.
 * It grades the way from a statement down to the node; whether the statement itself runs is `certainty.ts`'s answer.
 */
import { cached, groupBy, isKind, optionOf } from '../../../lattice/index.js';
import type { Argument, CallExpr, Expr, FunctionExpr } from '../../flowr/syntax.js';
import { calleeName, enclosingFunction, isCallTo, isTarget, rootOfTarget, walk } from '../../flowr/walk.js';
import { type CallContext, type Facts, rowsAt } from '../../interpreter/facts.js';
import { DEFAULT_PACKAGES, isModelled } from '../../models/table.js';
import { isCallWith } from '../../models/traits.js';
import { conditionsFor, isDecided } from '../../program/guards.js';
import type { AnalysisRun } from '../../program/index.js';
import { type Certainty, certaintyIn, hasTurn } from '../certainty.js';
import { callersOf, liveStartsOf } from '../live-code.js';
import { type Grade, IF_TAKEN, likely, NEVER, open, strongest, SURE, weakest } from './grades.js';
import { formalFor, libraryArgument, mayBeGivenData, rowFormalFor } from './library-arguments.js';

const MAX_DEPTH = 20;

const shown = (call: Expr): string => (calleeName(call) ? `\`${calleeName(call) ?? ''}\`` : 'the function');

const sourcersOf = cached((facts: Facts) => groupBy(liveStartsOf(facts), ({ location }) => location?.path));

/** The calls by which the top level first gets to the node; `undefined` in a function that nothing calls. */
export function firstChainTo(facts: Facts, node: Expr, depth = 0): CallContext | undefined {
  const callee = enclosingFunction(node);
  if (!callee) return {};
  const sites = depth < MAX_DEPTH ? (callersOf(facts).get(callee) ?? []) : [];
  const site =
    sites.findLast((one) => !enclosingFunction(one)) ?? sites.find((one) => enclosingFunction(one) !== callee);
  const caller = site && firstChainTo(facts, site, depth + 1);
  return caller && { site, callee, caller };
}

class Reach {
  private readonly facts: Facts;
  private readonly statements: Certainty;
  private readonly formals = new Map<Expr, Grade>();
  private readonly scripts = new Map<string, Grade>();

  constructor(private readonly run: AnalysisRun) {
    this.facts = run.facts;
    this.statements = certaintyIn(run);
  }

  /** `inMask`: what is sought is a function, or has been sought among the columns. */
  of(node: Expr, context: CallContext | undefined, inMask: boolean): Grade {
    const parts = [this.locally(node, inMask)];
    let place = node;
    for (let call = context, fn = enclosingFunction(place); fn; fn = enclosingFunction(place)) {
      while (call && call.callee !== fn) call = call.caller;
      if (!call?.site) return context ? weakest([...parts, likely('the function is called')]) : NEVER;
      place = call.site;
      parts.push(this.callback(place, fn), this.ordinarily(place));
      call = call.caller;
    }
    return weakest([...parts, this.ofScript(place)]);
  }

  /** Where a call stands does not change how the function's own body is evaluated. */
  private ordinarily(site: Expr): Grade {
    const certainty = this.locally(site, true);
    return certainty.level === 'open' ? { ...certainty, level: 'likely' } : certainty;
  }

  private callback(site: Expr, fn: FunctionExpr): Grade {
    if (isCallWith(site, 'catches') || site.kind === 'broken') return NEVER;
    const callees = this.facts.calleesOf(site);
    const rows = [...(callees?.rows ?? [])];
    if (rows.some(({ model }) => model.effects?.includes('concurrent'))) return open('the workers lack it too');
    const isChosen =
      rows.length === 0
        ? callees?.functions.size === 1
        : rows.every(({ package: name }) => name === 'base' || name === 'stats' || name === 'purrr');
    const dispatches = rows.some(({ model }) => model.intrinsic === 'UseMethod');
    return isChosen && !dispatches && !callees?.unknown && rows.every(isModelled)
      ? SURE
      : likely(`${shown(site)} calls the function of line ${fn.line}`);
  }

  private ofScript({ script }: Expr): Grade {
    const known = this.scripts.get(script.path);
    if (known) return known;
    const ifRun = likely('this script is run');
    this.scripts.set(script.path, ifRun);
    const sourcers = this.run.entries.includes(script) ? [] : (sourcersOf(this.facts).get(script.path) ?? []);
    const ways = sourcers.map(({ node }) => this.of(node, firstChainTo(this.facts, node), true));
    const certainty = ways.length === 0 || strongest(ways).level === 'sure' ? SURE : ifRun;
    this.scripts.set(script.path, certainty);
    return certainty;
  }

  /** Up to the function or the statement around it. */
  private locally(node: Expr, inMask: boolean): Grade {
    const parts: Grade[] = [];
    let child = node;
    for (; child.parent && child.parent.kind !== 'function'; child = child.parent) {
      // The variable of a replacement is read before any function sees it.
      if (isTarget(child) && rootOfTarget(child) === node) parts.length = 0;
      parts.push(this.step(child, child.parent, inMask));
    }
    const fn = child.parent?.kind === 'function' ? child.parent : undefined;
    const parameter = fn?.parameters.find((one) => one.default === child);
    if (fn && parameter) parts.push(this.ofFormal(fn, parameter.name.name));
    if (!fn && !this.statements.isSure(child)) parts.push(likely('this part is run'));
    return this.facts.mayFail.has(child) ? NEVER : weakest(parts);
  }

  private step(child: Expr, parent: Expr, inMask: boolean): Grade {
    if (parent.kind === 'broken') return NEVER;
    if (conditionsFor(child, parent).some((condition) => !isDecided(this.facts.shapeOf(condition)))) return IF_TAKEN;
    if (parent.kind === 'for' && child === parent.body)
      return hasTurn(this.facts, parent) ? SURE : likely('the loop has a turn');
    const arg = parent.kind === 'call' ? parent.args.find(({ value }) => value === child) : undefined;
    return parent.kind === 'call' && arg ? this.ofArgument(parent, arg, inMask) : SURE;
  }

  private ofArgument(call: CallExpr, arg: Argument, inMask: boolean): Grade {
    const { facts } = this;
    if (isCallWith(call, 'catches')) return arg.name === 'finally' ? SURE : NEVER;
    if (isCallWith(call, 'branches', 'chooses elements') || call.pipe?.input === arg.value) return SURE;
    if (call.form === 'member' || call.form === 'index')
      return arg === call.args[0] ? SURE : this.ofIndex(call, inMask);
    if (isCallTo(call, '~')) return this.ofFormula(call);
    if (call.form === 'operator' && /^[^%:]|^:$/.test(calleeName(call) ?? '')) return SURE;
    const { rows = [], functions = [], unknown = true } = facts.calleesOf(call) ?? {};
    const byRows = [...rows].map((row) =>
      row.model.effects?.includes('concurrent') && rowFormalFor(row, call, arg)?.evaluation !== 'forced'
        ? open('the workers lack it too')
        : libraryArgument(facts, row, call, arg, inMask),
    );
    if (byRows.length > 0) return weakest(byRows);
    const bySource = [...functions].map((fn) => {
      const formals = fn.parameters.map(({ name }) => name.name);
      return this.ofFormal(fn, formalFor(formals, call, arg));
    });
    return unknown || bySource.length === 0
      ? open(`${shown(call)} evaluates this as ordinary code`)
      : weakest(bySource);
  }

  /** A data.table looks among its columns, and has functions of its own there. */
  private ofIndex(call: CallExpr, inMask: boolean): Grade {
    const { facts, models } = this.run;
    const object = call.args[0]?.value;
    const shape = object && facts.shapeOf(object);
    if (!isCallTo(call, '[') || (shape && isKind(shape, 'vector', 'matrix', 'list', 'null'))) return SURE;
    const flavor = shape && optionOf(shape, 'dataset')?.flavor;
    const { text } = call.script;
    if (flavor === 'data.table' && inMask) return likely('data.table does not provide it');
    if (flavor && flavor !== 'data.table' && !text.includes('setDT')) return SURE;
    const hasTables =
      flavor !== undefined ||
      text.includes('data.table') ||
      [...facts.packages].some((name) => name === 'data.table' || !models.knowsPackage(name));
    const provided = 'what is indexed is no data.table';
    return hasTables ? open(provided) : likely(provided);
  }

  /** The interpreter evaluates a formula's names only for a function that does, but may not know all of its data. */
  private ofFormula(formula: CallExpr): Grade {
    const call = formula.parent?.kind === 'call' ? formula.parent : undefined;
    const arg = call?.args.find(({ value }) => value === formula);
    const [row] = rowsAt(this.facts, call);
    const provided = 'no data has it';
    if (!call || !arg || !row) return open(provided);
    if (rowFormalFor(row, call, arg)?.roles.includes('callee')) return likely(`${shown(call)} calls this function`);
    if (mayBeGivenData(this.facts, call, arg)) return open(provided);
    return DEFAULT_PACKAGES.includes(row.package) ? SURE : likely(provided);
  }

  /** As sure as the surest use of the formal in the body. */
  private ofFormal(fn: FunctionExpr, formal: string): Grade {
    const parameter = fn.parameters.find(({ name }) => name.name === formal)?.name;
    const known = parameter && this.formals.get(parameter);
    if (!parameter || known) return known ?? NEVER;
    this.formals.set(parameter, NEVER);
    const uses: Grade[] = [];
    walk(fn.body, (node) => {
      if (isCallTo(node, 'UseMethod'))
        uses.push(parameter === fn.parameters[0]?.name ? SURE : open('the method uses it'));
      if (node.kind !== 'name' || node.name !== formal) return;
      if (!this.facts.originsOf(node).some((origin) => origin.node === parameter)) return;
      const inner = enclosingFunction(node) === fn ? SURE : likely('the function uses this argument');
      uses.push(weakest([this.locally(node, false), inner]));
    });
    const best = strongest(uses);
    const certainty = best.level === 'likely' ? likely('the function uses this argument') : best;
    this.formals.set(parameter, certainty);
    return certainty;
  }
}

export const reachIn = cached((run: AnalysisRun) => new Reach(run));

/** Whether R may evaluate the node without catching its errors, on the first way that leads there. */
export const mayFailAt = (run: AnalysisRun, node: Expr): boolean =>
  reachIn(run).of(node, firstChainTo(run.facts, node), true).level !== 'never';
