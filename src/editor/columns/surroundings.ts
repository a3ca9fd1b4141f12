/** The tables among whose columns a word stands, as the calls around it tell. */
import type { Shape } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { accessNamedBy, calleeName, isCallTo } from '../../flowr/walk.js';
import { isPronounAccess } from '../../models/dialects/tidy/eval/deparse.js';
import type { LibraryFunction } from '../../models/model.js';
import { type Formal, matchArguments } from '../../models/signature.js';
import { isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/run.js';
import { isTable } from '../members.js';
import { wordsNamed } from '../words.js';

export interface Table {
  readonly node: Expr;
  readonly shape: Shape;
}

export interface Surroundings {
  readonly tables: readonly Table[];
  /** The call that is given them. */
  readonly call?: CallExpr;
  /** Only the neighbourhood suggests it: the function is not known, or a string stands in a plot. */
  readonly isGuess?: boolean;
  /** A string that a helper gets, which may take it for a pattern. */
  readonly inHelper?: boolean;
  /** It stands where columns do, but no table is named. */
  readonly lacksTable?: boolean;
}

/** What the way out from the word has passed. */
interface Way {
  readonly asString: boolean;
  /** A formula, or a call that keeps its code for a table that others name. */
  isQuoted: boolean;
  inHelper: boolean;
  lacksTable: boolean;
}

const MAX_PLOT_PARTS = 200;

/** Code that is only quoted has no callees, and its function is taken by its name. */
export function rowAt({ facts, models }: AnalysisRun, call: CallExpr): LibraryFunction | undefined {
  const callees = facts.calleesOf(call);
  if (callees) return [...callees.rows][0];
  const name = calleeName(call);
  return name === undefined ? undefined : models.resolve(name);
}

/** By argument. */
export function formalsAt(run: AnalysisRun, call: CallExpr): (Formal | undefined)[] {
  const signature = rowAt(run, call)?.signature;
  if (!signature) return [];
  const { named, dots } = matchArguments(signature.names, call.args);
  const names = new Map([
    ...[...named].map(([name, arg]) => [arg, name] as const),
    ...dots.map((arg) => [arg, '...'] as const),
  ]);
  return call.args.map((arg) => signature.formals.find(({ name }) => name === names.get(arg)));
}

/** Those that are tables, or must be. */
export function tablesGiven(run: AnalysisRun, call: CallExpr, except?: Expr): Table[] {
  const formals = formalsAt(run, call);
  return call.args.flatMap(({ value: node }, at): Table[] => {
    const shape = node && node !== except ? run.facts.shapeIfReached(node) : undefined;
    if (!node || !shape) return [];
    const isData =
      formals[at]?.roles.includes('data') === true || (at === 0 && call.form !== 'call' && call.form !== 'operator');
    return isTable(shape) || (isData && (shape.kind === 'unknown' || call.form !== 'call')) ? [{ node, shape }] : [];
  });
}

/** The data of the plot that a sum of parts starts with. */
function plotData(run: AnalysisRun, sum: CallExpr): Table[] {
  const parts = new Set<Expr>([sum]);
  for (const part of parts) {
    if (parts.size > MAX_PLOT_PARTS) break;
    const first = isCallTo(part, '+') ? part.args[0]?.value : part.kind === 'block' ? part.body.at(-1) : undefined;
    if (first) parts.add(first);
    else if (part.kind === 'call' && rowAt(run, part)?.model.step?.kind === 'plot') return tablesGiven(run, part);
    else for (const { sources } of run.facts.originsOf(part)) for (const source of sources) parts.add(source);
  }
  return [];
}

/** For a formula that is assigned to a variable: those of the calls that are given the variable. */
function tablesMetBy(run: AnalysisRun, assignment: Expr): Table[] {
  const [definition] = assignment.kind === 'assign' ? run.facts.definitionsAt(assignment.target) : [];
  const users = definition ? wordsNamed(run, definition.name) : [];
  return users.flatMap(({ node, node: { parent } }) =>
    parent?.kind === 'call' && run.facts.originsOf(node).some((origin) => origin.node === definition?.node)
      ? tablesGiven(run, parent, node)
      : [],
  );
}

const takesColumns = (formal: Formal | undefined): boolean =>
  formal?.evaluation === 'masked' || formal?.evaluation === 'quoted';

function inBrackets(run: AnalysisRun, call: CallExpr, at: number, way: Way): Surroundings | undefined {
  const tables = tablesGiven(run, call, call.args[at]?.value);
  const isMasked = takesColumns(formalsAt(run, call)[at]);
  if (!way.asString) return isMasked ? { tables, call } : undefined;
  const picksRows = at === 1 && call.args.filter(({ name }) => !name).length > 2;
  return picksRows || way.inHelper ? { tables: [] } : { tables, call };
}

function inArguments(run: AnalysisRun, call: CallExpr, at: number, way: Way): Surroundings | undefined {
  const formal = formalsAt(run, call)[at];
  const row = rowAt(run, call);
  const tables = isCallWith(call, 'collects') ? [] : tablesGiven(run, call, call.args[at]?.value);
  const isQuoted = way.isQuoted || formal?.evaluation === 'quoted';
  if (tables.length === 0) {
    way.isQuoted = isQuoted;
    way.lacksTable ||= formal?.name === 'formula' || formal?.evaluation === 'masked';
    way.inHelper ||= !isCallWith(call, 'collects') && formal?.evaluation !== 'quoted';
    return undefined;
  }
  const isGuess = !row || !formal;
  if (!way.asString) {
    return isGuess || isQuoted || takesColumns(formal) || formal.name === 'formula'
      ? { tables, call, isGuess }
      : undefined;
  }
  const isSetting = formal?.roles.some((role) => role === 'flag' || role === 'resource' || role === 'callee');
  if (isSetting || (!isQuoted && (way.inHelper || formal?.evaluation === 'masked'))) return { tables: [] };
  return { tables, call, inHelper: way.inHelper, isGuess: isGuess || row.model.step?.kind === 'plot' };
}

function inOperation(run: AnalysisRun, call: CallExpr, inner: Expr, way: Way): Surroundings | undefined {
  const tables = way.isQuoted && isCallTo(call, '+') ? plotData(run, call) : [];
  if (tables.length > 0) return { tables, isGuess: way.asString };
  if (way.asString) {
    const isSelection =
      isCallTo(call, '-', '!', ':', '|', '&') || (isCallTo(call, ':=') && call.args[0]?.value === inner);
    return isSelection ? undefined : { tables: [] };
  }
  if (isCallTo(call, '~')) way.isQuoted = way.lacksTable = true;
  return undefined;
}

/** `asString`: the node is a string, or holds some as `c()` does. */
export function surroundingsOf(run: AnalysisRun, node: Expr, asString: boolean): Surroundings {
  const { parent } = node;
  const access = accessNamedBy(node) ?? (asString && isCallTo(parent, '[[') ? parent : undefined);
  if (access && isPronounAccess(access, '.data')) return surroundingsOf(run, access, false);
  if (access?.form === 'member') return { tables: tablesGiven(run, access, node), call: access };

  const way: Way = { asString, isQuoted: false, inHelper: false, lacksTable: false };
  for (
    let [inner, outer] = [node, parent];
    outer && outer.kind !== 'function';
    [inner, outer] = [outer, outer.parent]
  ) {
    if (outer.kind !== 'call') {
      const tables = !asString && isCallTo(inner, '~') ? tablesMetBy(run, outer) : [];
      if (tables.length > 0) return { tables };
      if (asString && outer.kind !== 'block') break;
      continue;
    }
    const at = outer.args.findIndex(({ value }) => value === inner);
    if (at < 0) break;
    const isObject = outer.pipe?.input === inner || (at === 0 && (outer.form === 'index' || outer.form === 'member'));
    if (isObject && asString) break;
    if (isObject) continue;
    const found =
      outer.form === 'operator'
        ? inOperation(run, outer, inner, way)
        : (outer.form === 'call' ? inArguments : inBrackets)(run, outer, at, way);
    if (found) return found;
  }
  return { tables: [], lacksTable: way.lacksTable && !asString };
}
