/** The commands that make would run if nothing were up to date, in its order. */
import { isScriptName, nameOf, resolveFrom, UNKNOWN_PART } from '../paths.js';
import { type Host, type Place, wordsIn } from './host.js';
import { folderPart, simple, stemOf, type Variable, type Variables, withStem } from './make-text.js';
import { type Makefile, type Rule, targetName } from './makefile.js';
import { Shell } from './shell.js';

/** How many pattern rules may lead from a file that is there to a target. */
const MAX_CHAIN = 4;

export class Make {
  private readonly visited = new Set<string>();
  private readonly phony: ReadonlySet<string>;

  constructor(
    private readonly host: Host,
    private readonly file: Makefile,
    private readonly place: Place,
  ) {
    this.phony = new Set(file.rules.get('.PHONY')?.flatMap(({ needs }) => needs));
  }

  /** Without goals, the default one. */
  build(goals: readonly string[]): void {
    const wanted = goals.length > 0 ? goals : wordsIn(this.file.text.valueOf('.DEFAULT_GOAL'));
    for (const goal of wanted) this.update(targetName(goal), new Map());
  }

  /** The user may ask for any other target too. */
  buildRest(): void {
    for (const target of [...this.file.rules.keys()]) if (!/^\.[^/]*$/.test(target)) this.update(target, new Map());
  }

  /** Where the file is, which may be in a folder of `VPATH`. */
  private found(name: string): string | undefined {
    const { text, searched } = this.file;
    const folders = [
      ...searched.flatMap(({ pattern, folder }) => (stemOf(pattern, name) === undefined ? [] : folder)),
      ...text
        .valueOf('VPATH', undefined, '')
        .split(/[\s:]+/)
        .filter(Boolean),
    ];
    this.host.spend(1 + searched.length + folders.length);
    return [name, ...folders.map((folder) => `${folder}/${name}`)].find((path) =>
      this.host.exists(resolveFrom(this.place.directory, path)),
    );
  }

  /** The pattern rules that fit, filled in. The shortest stem comes first. */
  private instances(target: string, used: readonly string[][]): Rule[] {
    this.host.spend(1 + this.file.patterns.length / 5);
    const rules = this.file.patterns.flatMap((rule) =>
      rule.targets.flatMap((pattern) => {
        // A pattern without a folder is for the name alone.
        const folder = pattern.includes('/') ? '' : folderPart(target);
        const stem =
          rule.recipe.length > 0 && !used.includes(rule.recipe)
            ? stemOf(pattern, target.slice(folder.length))
            : undefined;
        if (!stem) return [];
        const filled = (names: readonly string[]): string[] =>
          names.map((name) => (name.includes('%') ? folder + withStem(name, stem) : name));
        return {
          ...rule,
          targets: filled(rule.targets),
          needs: filled(rule.needs),
          orderOnly: filled(rule.orderOnly),
          stem: folder + stem,
        };
      }),
    );
    return rules.sort((a, b) => a.stem.length - b.stem.length);
  }

  private implicitRule(target: string, used: readonly string[][] = []): Rule | undefined {
    const rules = this.instances(target, used);
    const isThere = (name: string): boolean => this.file.rules.has(name) || this.found(name) !== undefined;
    const canBeMade = (name: string, { recipe }: Rule): boolean =>
      isThere(name) || (used.length < MAX_CHAIN && this.implicitRule(name, [...used, recipe]) !== undefined);
    const rule =
      rules.find(({ needs }) => needs.every(isThere)) ??
      rules.find((one) => one.needs.every((name) => canBeMade(name, one)));
    // Make would stop here, but data is often withheld.
    const lacksOnlyData = ({ needs, stem = '' }: Rule): boolean =>
      stem !== target && needs.every((name) => isThere(name) || !isScriptName(name));
    return rule ?? (used.length === 0 && this.found(target) === undefined ? rules.find(lacksOnlyData) : undefined);
  }

  private update(target: string, inherited: Variables): void {
    if (this.visited.has(target)) return;
    this.visited.add(target);
    this.host.spend(1 + (this.file.settings.length + inherited.size) / 20);
    const local = new Map(inherited);
    for (const { target: pattern, line } of this.file.settings) {
      if (stemOf(pattern, target) !== undefined) this.file.assign(line, local);
    }
    const own = this.file.rules.get(target) ?? [];
    const rule =
      own.findLast(({ recipe }) => recipe.length > 0) ??
      (this.phony.has(target) ? undefined : this.implicitRule(target));
    // The rule with the recipe has its prerequisites first.
    const rules = [...(rule ? [rule] : []), ...own.filter((other) => other !== rule)];
    for (const other of rule?.isGrouped ? rule.targets : []) this.visited.add(other);
    for (const name of rules.flatMap(({ needs, orderOnly }) => [...needs, ...orderOnly]))
      this.host.nested(() => this.update(name, local));
    if (!rule) return;
    for (const name of rule.isGrouped ? rule.targets : [target]) {
      if (!this.phony.has(name) && !name.includes(UNKNOWN_PART))
        this.host.made(resolveFrom(this.place.directory, name));
    }
    const spelt = (names: readonly string[]): string[] =>
      names.map((name) => (this.file.rules.has(name) ? name : (this.found(name) ?? name)));
    const needs = spelt(rules.flatMap((one) => one.needs));
    const distinct = [...new Set(needs)];
    const automatic = {
      '@': [target],
      '<': needs.slice(0, 1),
      '^': distinct,
      '?': distinct,
      '+': needs,
      '|': spelt(rules.flatMap((one) => one.orderOnly)),
      '*': rule.stem ? [rule.stem] : [UNKNOWN_PART],
    };
    const variables = Object.entries(automatic).flatMap(([name, words]): [string, Variable][] => [
      [name, simple(words.join(' '))],
      [`${name}D`, simple(words.map((word) => folderPart(word).slice(0, -1) || '.').join(' '))],
      [`${name}F`, simple(words.map(nameOf).join(' '))],
    ]);
    this.follow(rule.recipe, new Map([...local, ...variables]));
  }

  private follow(recipe: readonly string[], local: Variables): void {
    const { text, exported, rules } = this.file;
    const lines = recipe
      .flatMap((line) => text.expand(line, local).split(/(?<!\\)\n/))
      .map((line) => line.replace(/^[\s@+-]+/, ''));
    const environment = new Map([...exported].map((name) => [name, text.valueOf(name, local)]));
    // Each line has a shell of its own, so that a `cd` ends with it.
    for (const code of rules.has('.ONESHELL') ? [lines.join('\n')] : lines) {
      this.host.spend(1 + environment.size / 20);
      new Shell(this.host, { ...this.place, environment }, UNKNOWN_PART, []).read(code);
    }
  }
}
