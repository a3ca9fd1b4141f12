/** A name for the carrier that says what it holds, and that nothing in its reach uses. */
import type { Expr, Jump, Loop, Script } from '../flowr/syntax.js';
import { enclosingFunction, isCallTo, nameOrString, walk, withoutParentheses } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { pathUp } from './exits.js';
import type { LoopPattern } from './patterns.js';
import type { Sourcing } from './sourcing.js';

/** Whether the loop leaves when its test matches, rather than when it no longer does. */
function leavesOnMatch(loop: Loop, jump: Jump): boolean {
  const { parent, child } = pathUp(jump, loop).find((step) => step.parent.kind === 'if') ?? {};
  return parent?.kind === 'if' && (child === parent.then) !== isCallTo(withoutParentheses(parent.condition), '!');
}

export function preferredName(
  loop: Loop,
  breaks: readonly Jump[],
  blocking: readonly string[],
  pattern: LoopPattern | null,
): string {
  // The file's encoding may hold no other letters.
  const stem = (pattern?.variable ?? blocking[0] ?? '').replace(/[^\w.]/g, '').replace(/^[^A-Za-z]+/, '') || 'value';
  if (pattern?.kind === 'digit-pos') return `is_${stem}_valid`;
  if (pattern?.kind !== 'trim') return `is_${stem}_ok`;
  const negation = breaks.every((jump) => leavesOnMatch(loop, jump)) ? 'not_' : '';
  return pattern.literals.every((text) => /^\s+$/.test(text))
    ? `is_${negation}whitespace`
    : `is_${negation}${stem}_match`;
}

function wordsIn(code: readonly Expr[]): Set<string> {
  const words = new Set<string>();
  walk(code, (node) => {
    // A string may be a formula or a template that names a variable.
    for (const word of nameOrString(node)?.match(/[\w.]+/g) ?? []) words.add(word);
  });
  return words;
}

export class CarrierNames {
  private readonly used = new Map<Expr | Script, ReadonlySet<string>>();
  /** By function; those at top level are under `undefined`. */
  private readonly given = new Map<Expr | undefined, Set<string>>();

  constructor(
    private readonly facts: Facts,
    private readonly sourcing: Sourcing,
  ) {}

  private usedAround(loop: Loop): ReadonlySet<string> {
    const owner = enclosingFunction(loop);
    const known = this.used.get(owner ?? loop.script);
    if (known) return known;
    const names = wordsIn(owner ? [owner] : this.sourcing.processOf(loop.script));
    // A data file may bring names that the code does not spell.
    for (const { name, role } of this.facts.definitions) if (role === 'load') names.add(name);
    this.used.set(owner ?? loop.script, names);
    return names;
  }

  fresh(loop: Loop, preferred: string): string {
    const owner = enclosingFunction(loop);
    const [used, given] = [this.usedAround(loop), this.given.get(owner) ?? new Set<string>()];
    // A loop sources more scripts than any loop in those does, so their carriers differ even if each is promoted unseen.
    const sourced = owner ? 0 : this.sourcing.reachOf(loop).scripts.size;
    const stem = sourced === 0 ? preferred : `${preferred}_outer${sourced > 1 ? sourced : ''}`;
    let name = stem;
    for (let count = 2; used.has(name) || given.has(name); count++) name = `${stem}_${count}`;
    this.given.set(owner, given.add(name));
    return name;
  }
}
