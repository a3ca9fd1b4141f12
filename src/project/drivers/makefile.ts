/** Reads the rules and variables of a Makefile, as GNU make does. */
import { parse } from 'unbash';
import { addTo } from '../../../lattice/index.js';
import { resolveFrom, UNKNOWN_PART } from '../paths.js';
import { type Host, type Place, wordsIn } from './host.js';
import { Expander, indexOutside, simple, splitAtCommas, stemOf, type Variable, withStem } from './make-text.js';
import { Shell } from './shell.js';

export interface Rule {
  readonly targets: readonly string[];
  readonly needs: readonly string[];
  /** Those after `|`. */
  readonly orderOnly: readonly string[];
  /** Shared by the rules of one line. */
  readonly recipe: string[];
  readonly stem?: string;
  /** One run of the recipe makes all targets. */
  readonly isGrouped: boolean;
}

interface Conditional {
  /** `open`: the condition is not known, so that both arms are read. */
  state: 'on' | 'off' | 'done' | 'open';
}

const CONDITION = /^(ifeq|ifneq|ifdef|ifndef)\b\s*(.*)$/s;
const MODIFIERS = /^(?:(?:export|override|private)\s+)+/;

export const targetName = (word: string): string => word.replace(/^(?:\.\/+)+(?=.)/, '');

export class Makefile {
  readonly text: Expander;
  readonly rules = new Map<string, Rule[]>();
  readonly patterns: Rule[] = [];
  /** The assignments that hold for a target and its prerequisites. */
  readonly settings: { readonly target: string; readonly line: string }[] = [];
  /** The folders in which to look for prerequisites that fit a pattern. */
  readonly searched: { readonly pattern: string; readonly folder: string }[] = [];
  readonly exported = new Set<string>();
  private readonly fixed: ReadonlySet<string>;
  private readonly conditionals: Conditional[] = [];
  private recipe?: string[];

  /** `given` are the variables of the command line. */
  constructor(
    private readonly host: Host,
    private readonly place: Place,
    given: ReadonlyMap<string, string>,
  ) {
    this.text = new Expander(host, place.directory, {
      evaluate: (text) => this.read(text),
      outputOf: (command) => new Shell(host, place).outputOf(parse(command)),
    });
    const known = { MAKE: 'make', RM: 'rm -f', CURDIR: place.directory, PWD: place.directory, HOME: '~' };
    for (const [name, value] of [...Object.entries(known), ...place.environment, ...given])
      this.text.variables.set(name, simple(value));
    for (const name of [...place.environment.keys(), ...given.keys()]) this.exported.add(name);
    this.fixed = new Set(given.keys());
  }

  include(name: string): void {
    const text = this.host.include(resolveFrom(this.place.directory, name));
    if (text === undefined) return;
    this.text.variables.set(
      'MAKEFILE_LIST',
      simple(`${this.text.valueOf('MAKEFILE_LIST', undefined, '')} ${name}`.trim()),
    );
    this.host.nested(() => this.read(text));
  }

  private read(text: string): void {
    this.host.spend(text.length / 100);
    const lines = text.split(/(?<!\\)\n/).values();
    for (const raw of lines) {
      const isSkipped = this.conditionals.some(({ state }) => state === 'off' || state === 'done');
      this.host.spend(1 + this.conditionals.length / 20);
      if (raw.startsWith('\t') && this.recipe) {
        if (!isSkipped) this.recipe.push(raw.slice(1).replaceAll('\\\n\t', '\\\n'));
        continue;
      }
      const line = raw
        .split('\\\n')
        .map((part) => part.trim())
        .join(' ')
        .replace(/(?<!\\)#.*/s, '')
        .replaceAll('\\#', '#')
        .trim();
      const [, name, operator = '='] = /^define\s+([^\s:+?=]+)\s*([:+?]*=)?$/.exec(line.replace(MODIFIERS, '')) ?? [];
      if (name !== undefined) {
        const body: string[] = [];
        for (let next = lines.next(); !next.done && next.value.trim() !== 'endef'; next = lines.next())
          body.push(next.value);
        if (!isSkipped) this.assign(name + operator + body.join('\n'));
      } else if (line !== '' && !this.conditional(line, isSkipped) && !isSkipped) {
        this.statement(line);
      }
    }
  }

  private holds(keyword: string, rest: string): Conditional['state'] {
    if (keyword.endsWith('def')) {
      const isSet = (this.text.variables.get(this.text.expand(rest).trim())?.text ?? '') !== '';
      return isSet === (keyword === 'ifdef') ? 'on' : 'off';
    }
    const sides = rest.startsWith('(')
      ? splitAtCommas(rest.slice(1, -1), 2)
      : [...rest.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([side]) => side.slice(1, -1));
    const [left = '', right = ''] = sides.map((side) => this.text.expand(side).trim());
    if ((left + right).includes(UNKNOWN_PART)) return 'open';
    return (left === right) === (keyword === 'ifeq') ? 'on' : 'off';
  }

  /** False for a line of another kind. */
  private conditional(line: string, isSkipped: boolean): boolean {
    const isElse = /^else\b/.test(line);
    const [, keyword, rest = ''] = CONDITION.exec(isElse ? line.slice(4).trim() : line) ?? [];
    const last = this.conditionals.at(-1);
    if (line === 'endif') this.conditionals.pop();
    else if (isElse && last?.state === 'off') last.state = keyword ? this.holds(keyword, rest) : 'on';
    else if (isElse && last?.state === 'on') last.state = 'done';
    else if (!isElse && keyword) this.conditionals.push({ state: isSkipped ? 'done' : this.holds(keyword, rest) });
    return line === 'endif' || isElse || keyword !== undefined;
  }

  /** Into `local`, for a variable of a target. */
  assign(line: string, local?: Map<string, Variable>): void {
    const { text } = this;
    const at = indexOutside(line, '=');
    const operator = /[:+?!]{0,3}$/.exec(line.slice(Math.max(at - 3, 0), at))?.[0] ?? '';
    const name = text.expand(line.slice(0, at - operator.length).replace(MODIFIERS, ''), local).trim();
    const before = local?.get(name) ?? text.variables.get(name);
    if (/^export\s/.test(line)) this.exported.add(name);
    if ((this.fixed.has(name) && !line.startsWith('override')) || (operator === '?' && before)) return;
    const isSimple = operator.startsWith(':') || (operator === '+' && before?.isSimple === true);
    const written = operator === '!' ? `$(shell ${line.slice(at + 1)})` : line.slice(at + 1).trimStart();
    const value =
      (operator === '+' && before?.text ? `${before.text} ` : '') + (isSimple ? text.expand(written, local) : written);
    const isOpen = this.conditionals.some(({ state }) => state === 'open');
    (local ?? text.variables).set(name, isOpen ? simple(UNKNOWN_PART) : { text: value, isSimple });
  }

  private statement(line: string): void {
    this.recipe = undefined;
    const [keyword = ''] = line.split(/\s/, 1);
    const operands = (): string[] => wordsIn(this.text.expand(line.slice(keyword.length)));
    const at = indexOutside(line, ':=');
    if (at >= 0 && /^:{0,3}=/.test(line.slice(at, at + 4))) {
      this.assign(line);
    } else if (/^[-s]?include$/.test(keyword)) {
      for (const name of operands().flatMap((word) => this.host.glob(word, this.place.directory))) this.include(name);
    } else if (keyword === 'export') {
      for (const name of operands()) this.exported.add(name);
    } else if (keyword === 'vpath') {
      const [pattern = '', ...folders] = operands();
      for (const folder of folders.flatMap((word) => word.split(':'))) this.searched.push({ pattern, folder });
    } else if (at >= 0) {
      this.rule(line.slice(0, at), line.slice(at + 1).replace(/^:/, ''));
    } else {
      // It may be a call of `eval`.
      this.text.expand(line);
    }
  }

  private names(text: string): string[] {
    const matches = (word: string): string[] => (/[*?[]/.test(word) ? this.host.glob(word, this.place.directory) : []);
    return wordsIn(text)
      .flatMap((word) => (matches(word).length > 0 ? matches(word) : word))
      .map(targetName);
  }

  private rule(head: string, tail: string): void {
    const isGrouped = head.endsWith('&');
    const targets = this.names(this.text.expand(isGrouped ? head.slice(0, -1) : head));
    const end = indexOutside(tail, ';=');
    if (tail.charAt(end) === '=') {
      for (const target of targets) this.settings.push({ target, line: tail.trim() });
      return;
    }
    const recipe = end < 0 ? [] : [tail.slice(end + 1)];
    const parts = this.text.expand(end < 0 ? tail : tail.slice(0, end)).split(':');
    const [needs = [], orderOnly = []] = (parts.at(-1) ?? '').split('|').map((text) => this.names(text));
    const rule = { targets, needs, orderOnly, recipe, isGrouped };
    this.recipe = recipe;
    if (targets.some((target) => target.includes('%'))) {
      this.patterns.push({ ...rule, isGrouped: true });
      return;
    }
    for (const target of targets) {
      this.host.spend(1 + needs.length / 20);
      const stem = parts.length > 1 ? stemOf(targetName(parts[0]?.trim() ?? ''), target) : undefined;
      const filled = (names: readonly string[]): string[] => names.map((name) => withStem(name, stem ?? '%'));
      addTo(this.rules, target, { ...rule, needs: filled(needs), orderOnly: filled(orderOnly), stem });
    }
    const goal = targets.find((target) => !/^\.[^/]*$/.test(target));
    if (goal !== undefined && !this.text.variables.has('.DEFAULT_GOAL'))
      this.text.variables.set('.DEFAULT_GOAL', simple(goal));
  }
}
