/** Code that could see, change or remove a loop's carrier. docs/reference/commands.md lists the conditions. */
import type { Expr, FunctionExpr, Loop } from '../flowr/syntax.js';
import { calleeName, enclosingFunction, isCallee, isCallTo, nameOrString } from '../flowr/walk.js';
import { isCallWith, namesWith } from '../models/traits.js';
import type { AnalysisRun } from '../program/index.js';
import { lineName } from '../program/places.js';
import { runnersIn, type Sourcing } from './sourcing.js';
import { usesOf } from './uses.js';

const OWN_FRAME = new Set(['.GlobalEnv', ...namesWith('sees its frame')]);
const CALLER_INSPECTORS = namesWith('sees callers');
const ANY_FRAME = new Set([...OWN_FRAME, ...CALLER_INSPECTORS]);
const BINDERS = namesWith('imports variables');

/** The call spells the names that it touches, and a carrier takes no name that is spelled. */
function spellsItsNames(use: Expr): boolean {
  const call = isCallee(use) ? use.parent : undefined;
  if (isCallWith(call, 'removes variables')) return call.args.every(({ name, value }) => !name && nameOrString(value));
  return isCallWith(call, 'names a variable') && !call.args[0]?.name && call.args[0]?.value?.kind === 'literal';
}

/** `source(path)` runs its script in the global environment; the other ways to run one may use the caller's frame. */
function runsGlobally(runner: Expr): boolean {
  const call = runner.parent;
  if (!isCallee(runner) || !isCallTo(call, 'source')) return false;
  const [local, ...others] = call.args.filter(({ name, value }, index) =>
    name ? 'local'.startsWith(name) : index > 0 || nameOrString(value) === '...',
  );
  return !local || (others.length === 0 && local.value?.kind === 'literal' && local.value.value === false);
}

export class Exposure {
  constructor(
    private readonly run: AnalysisRun,
    private readonly sourcing: Sourcing,
    private readonly loop: Loop,
  ) {}

  /** A place, as seen from the loop's script. */
  placeOf(node: Expr): string {
    return node.script === this.loop.script ? `on line ${node.line}` : `at ${lineName(this.run, node)}`;
  }

  private blame(node: Expr | undefined, fault: string): string | undefined {
    return node && `\`${nameOrString(node) ?? calleeName(node) ?? 'source'}\` ${this.placeOf(node)} ${fault}`;
  }

  /** Leaves out the variables of the source that only share the name. */
  private uses(roots: readonly Expr[], names: ReadonlySet<string>, skip?: (node: Expr) => boolean): Expr[] {
    const { facts } = this.run;
    return usesOf(roots, names, skip).filter(
      (use) => facts.definitionsAt(use).length === 0 && (facts.originsOf(use).length === 0 || facts.mayBeUnbound(use)),
    );
  }

  private inspecting(seer: Expr | undefined): string | undefined {
    return this.blame(seer, 'can inspect the frame, and would see the carrier');
  }

  private unfollowed(runner: Expr | undefined): string | undefined {
    return this.blame(runner, 'runs code that could not be followed, which may see or remove the carrier');
  }

  private binding(code: readonly Expr[]): string | undefined {
    const binder = this.uses(code, BINDERS).find((use) => !spellsItsNames(use));
    return this.blame(binder, 'binds names that the code does not spell, and may overwrite the carrier');
  }

  private get relatives(): Expr[] {
    return this.sourcing.relativesOf(this.loop.script).flatMap(({ body }) => body);
  }

  private ofLocal(owner: FunctionExpr): string | undefined {
    const { sourcing, loop } = this;
    const { code, callsUnknown, unfollowed } = sourcing.reachOf(owner);
    const local = runnersIn([owner]).find((use) => !runsGlobally(use) && this.run.facts.originsOf(use).length === 0);
    const direct =
      this.inspecting(this.uses([owner], OWN_FRAME)[0] ?? this.uses(code, CALLER_INSPECTORS)[0]) ??
      this.blame(local, "may run a script in the function's frame, which would see the carrier") ??
      this.binding([loop]) ??
      this.unfollowed(unfollowed);
    if (direct !== undefined || !callsUnknown) return direct;
    // What it calls may be defined in another script.
    return (
      this.inspecting(usesOf(this.relatives, CALLER_INSPECTORS)[0]) ??
      this.unfollowed(sourcing.reachOf(loop.script).unfollowed ?? sourcing.unseenByRelatives(loop.script))
    );
  }

  private ofGlobal(): string | undefined {
    const { sourcing, loop, relatives } = this;
    const [script, turn] = [sourcing.reachOf(loop.script), sourcing.reachOf(loop)];
    if (turn.scripts.has(loop.script)) return 'the loop sources its own script, whose run would share the carrier';
    // The usual first line of a script runs before the carrier exists.
    const clearsBefore = (node: Expr): boolean =>
      !node.parent && node.script === loop.script && node.end <= loop.start && isCallWith(node, 'removes variables');
    // Outside its functions, a relative runs only before or after the loop.
    const clearsBetween = (node: Expr): boolean => isCallWith(node, 'removes variables') && !enclosingFunction(node);
    const seer =
      this.uses(script.code, ANY_FRAME, clearsBefore)[0] ??
      usesOf(relatives, ANY_FRAME, clearsBetween).find((use) => !spellsItsNames(use));
    const direct = this.inspecting(seer) ?? this.unfollowed(script.unfollowed) ?? this.binding(turn.code);
    if (direct !== undefined || !turn.callsUnknown) return direct;
    const binders = usesOf(relatives, BINDERS).filter((use) => enclosingFunction(use));
    return (
      this.binding(binders) ??
      this.blame(runnersIn(relatives).find(enclosingFunction), 'may run a script during the loop') ??
      this.unfollowed(sourcing.unseenByRelatives(loop.script))
    );
  }

  /** Why the carrier would not be the loop's alone. */
  get reason(): string | undefined {
    const owner = enclosingFunction(this.loop);
    return owner ? this.ofLocal(owner) : this.ofGlobal();
  }
}
