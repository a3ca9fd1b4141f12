/** The project's other scripts, analysed or not. People run scripts one after another in one session. */
import { addTo, cached } from '../../lattice/index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import { calleeName, nameOrString, walk } from '../flowr/walk.js';
import { namesWith } from '../models/traits.js';
import type { AnalysisRun } from '../program/index.js';
import type { UnparsedScript } from '../project/workspace.js';

/** What a script's code does anywhere, whether or not a run gets there. */
interface Outline {
  readonly assigned: ReadonlySet<string>;
  /** Where each function is called, as offsets in order. */
  readonly calls: ReadonlyMap<string, readonly number[]>;
  readonly literals: readonly Expr[];
}

const outlineOf = cached((script: Script): Outline => {
  const assigned = new Set<string>();
  const calls = new Map<string, number[]>();
  const note = (nodes: readonly (Expr | undefined)[]): void => {
    for (const name of nodes.map(nameOrString)) if (name !== undefined) assigned.add(name);
  };
  const literals: Expr[] = [];
  walk(script.body, (node) => {
    if (node.kind === 'literal' && node.type === 'string') literals.push(node);
    else if (node.kind === 'assign') note([node.target]);
    else if (node.kind === 'for') note([node.variable]);
    else if (node.kind === 'call' && node.form === 'call') {
      addTo(calls, calleeName(node) ?? '', node.start);
    } else if (node.kind === 'broken') {
      note(node.targets);
      for (const { name, start } of node.callees) addTo(calls, name, start);
    }
  });
  return { assigned, calls, literals };
});

export const stringsIn = (script: Script): readonly Expr[] => outlineOf(script).literals;

/** The names that a script has in some role. It must be cached, and is itself the key of an index. */
type NamesIn = (script: Script) => Pick<ReadonlySet<string>, 'has' | 'keys'>;

const assignedIn: NamesIn = (script) => outlineOf(script).assigned;

export class Neighbours {
  private unanalysed?: readonly UnparsedScript[];
  private seeders?: readonly Script[];
  private readonly spelling = new Map<string, readonly Script[]>();

  constructor(private readonly run: AnalysisRun) {}

  /** The scripts that were not analysed, and whose text has the word. That one lacks it only saves parsing it. */
  private unanalysedWith(word: string): readonly Script[] {
    const { workspace, facts } = this.run;
    this.unanalysed ??= workspace.otherScripts(new Set(facts.scripts.map(({ path }) => path)));
    const scripts =
      this.spelling.get(word) ??
      this.unanalysed.flatMap(({ text, parse }) => (text.includes(word) ? (parse() ?? []) : []));
    this.spelling.set(word, scripts);
    return scripts;
  }

  /** The scripts whose text has the word. It reads all text, so it is not for every name of a project. */
  spellers(word: string): Script[] {
    return [...this.run.facts.scripts.filter(({ text }) => text.includes(word)), ...this.unanalysedWith(word)];
  }

  private readonly indexBy = cached((namesIn: NamesIn) => {
    const index = new Map<string, Script[]>();
    for (const script of this.run.facts.scripts) for (const name of namesIn(script).keys()) addTo(index, name, script);
    return index;
  });

  having(name: string, namesIn: NamesIn): Script[] {
    const unanalysed = this.unanalysedWith(name).filter((script) => namesIn(script).has(name));
    return [...(this.indexBy(namesIn).get(name) ?? []), ...unanalysed];
  }

  assign(script: Script, name: string): boolean {
    return this.having(name, assignedIn).some(({ path }) => path !== script.path);
  }

  /** By `load()`, `assign()` and their like. Of the scripts that were analysed, it is known what those calls bind. */
  mayBind(script: Script, name: string): boolean {
    const { leftNames } = this.run.facts;
    if (leftNames.some(({ entry, names, open }) => entry !== script && (open || names.has(name)))) return true;
    return [...namesWith('imports variables')].some((binder) =>
      this.unanalysedWith(binder).some((other) => outlineOf(other).calls.has(binder)),
    );
  }

  /** The strings that hold the text, in the scripts that were not analysed. */
  stringsWith(text: string): Expr[] {
    return this.unanalysedWith(text).flatMap((other) =>
      stringsIn(other).filter((node) => nameOrString(node)?.includes(text)),
    );
  }

  seedBeforeSourcing(script: Script, except: ReadonlySet<string>): boolean {
    this.seeders ??= this.spellers('set.seed').filter((other) => {
      const { calls } = outlineOf(other);
      const seeded = calls.get('set.seed')?.[0] ?? Infinity;
      return [...namesWith('sources a script')].some((name) => calls.get(name)?.some((start) => start > seeded));
    });
    return this.seeders.some(({ path }) => path !== script.path && !except.has(path));
  }
}
