/** The loop inventory: what each loop's tests read, what it carries, and whether its exit can move to its header. */
import { type PublicShape, toPublic } from '../../lattice/index.js';
import type { AnalysisRun } from '../program/index.js';
import type { Expr, Jump, Loop } from '../flowr/syntax.js';
import { calleeName, containsNode, enclosingFunction, isLoop, walk } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { sourcePlaceOf } from '../program/places.js';
import { CarrierNames, preferredName } from './carrier-names.js';
import { jumpsOf, testsOf } from './exits.js';
import { obstacleTo } from './obstacles.js';
import { type LoopPattern, PatternMatcher } from './patterns.js';
import { Sourcing } from './sourcing.js';
import { LoopVariables, type VariableClass, variablesIn } from './variables.js';

export type { LoopPattern, VariableClass };

export type Promotion =
  | { readonly status: 'not-needed' }
  /** `global`: the loop stands at top level, so the carrier is a new global variable. */
  | { readonly status: 'promoted'; readonly carrier: string; readonly global?: true }
  | { readonly status: 'unsupported'; readonly reason: string };

export interface LoopReport {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly kind: Loop['kind'];
  readonly variables: readonly { readonly name: string; readonly class: VariableClass }[];
  /** `entry` is `unreachable` for a name that is not bound before the loop. */
  readonly carried: readonly { readonly name: string; readonly entry: PublicShape; readonly fixpoint: PublicShape }[];
  readonly blocking: readonly string[];
  readonly headerCalls: readonly string[];
  readonly pattern: LoopPattern | null;
  readonly promotion: Promotion;
}

export interface InventoriedLoop {
  readonly node: Loop;
  readonly breaks: readonly Jump[];
  readonly report: LoopReport;
  /** A script that was not analysed may call the loop's function, with values of other shapes. */
  readonly hasUnseenCallers: boolean;
}

const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];

function callsIn(header: readonly Expr[]): string[] {
  const names: (string | undefined)[] = [];
  walk(header, (node) => (node.kind === 'call' && node.form === 'call' ? names.push(calleeName(node)) : true));
  return distinct(names.filter((name) => name !== undefined));
}

function carriedBy(facts: Facts, loop: Loop, variables: LoopVariables): LoopReport['carried'] {
  const ownVariable = loop.kind === 'for' ? loop.variable.name : undefined;
  return facts
    .carriedBy(loop)
    .filter(
      ({ name, entry }) => name !== ownVariable && (entry !== undefined || variables.classOf(name) === 'LoopParam'),
    )
    .filter(({ name }) => variables.classOf(name) === 'LoopParam' || !variables.isRead(name))
    .map(({ name, entry, fixpoint }) => ({
      name,
      entry: entry ? toPublic(entry) : { kind: 'unreachable' },
      fixpoint: toPublic(fixpoint),
    }));
}

/** `assign()` can name a variable by a private value. */
function shownName({ workspace: { privateValues } }: AnalysisRun, loop: Loop, name: string): string {
  const isSpelled = (node: Expr): boolean => node.kind === 'name' && node.name === name;
  return privateValues.has(name) && !containsNode(loop, isSpelled) ? privateValues.outlineOf(name) : name;
}

function inventory(run: AnalysisRun, loop: Loop, sourcing: Sourcing, names: CarrierNames): InventoriedLoop {
  const { facts } = run;
  const variables = new LoopVariables(facts, loop);
  const jumps = jumpsOf(loop);
  const breaks = jumps.filter(({ kind }) => kind === 'break');
  const header = loop.kind === 'for' ? [loop.sequence] : loop.kind === 'while' ? [loop.condition] : [];
  const tests = testsOf(loop, jumps);
  const tested = variablesIn(facts, tests);
  const read = variables.withInputs([...variablesIn(facts, header), ...tested]).map(({ name }) => name);
  const blocking = distinct(tested.map(({ name }) => name)).filter(
    (name) => variables.classOf(name) === 'LoopBodyLocal',
  );
  const matcher = new PatternMatcher(facts, variables, tests);
  const pattern =
    blocking.map((name) => matcher.match(tested.filter((use) => use.name === name))).find(Boolean) ?? null;

  const promote = (): Promotion => {
    if (blocking.length === 0 || breaks.length === 0) return { status: 'not-needed' };
    const reason = obstacleTo(run, sourcing, loop, breaks);
    if (reason) return { status: 'unsupported', reason };
    const carrier = names.fresh(loop, preferredName(loop, breaks, blocking, pattern));
    return enclosingFunction(loop) ? { status: 'promoted', carrier } : { status: 'promoted', carrier, global: true };
  };
  const report: LoopReport = {
    ...sourcePlaceOf(run, loop),
    kind: loop.kind,
    variables: distinct(loop.kind === 'for' ? [loop.variable.name, ...read] : read).map((name) => ({
      name,
      class: variables.classOf(name),
    })),
    carried: carriedBy(facts, loop, variables).map((one) => ({ ...one, name: shownName(run, loop, one.name) })),
    blocking,
    headerCalls: callsIn(header),
    pattern,
    promotion: promote(),
  };
  const isPromotedLocally = report.promotion.status === 'promoted' && !report.promotion.global;
  const hasUnseenCallers = isPromotedLocally && sourcing.relativesOf(loop.script).length > 0;
  return { node: loop, breaks, report, hasUnseenCallers };
}

/** Every loop of every script, in the order in which they are written. */
export function inventoryLoops(run: AnalysisRun): InventoriedLoop[] {
  const loops: Loop[] = [];
  for (const script of run.facts.scripts) walk(script.body, (node) => (isLoop(node) ? loops.push(node) : true));
  const sourcing = new Sourcing(run);
  const names = new CarrierNames(run.facts, sourcing);
  return loops.map((loop) => inventory(run, loop, sourcing, names));
}
