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
  readonly strings: ReadonlySet<string>;
  readonly literals: readonly Expr[];
}

const outlineOf = cached((script: Script): Outline => {
  const [assigned, strings] = [new Set<string>(), new Set<string>()];
  const calls = new Map<string, number[]>();
  const note = (names: Set<string>, nodes: readonly (Expr | undefined)[]): void => {
    for (const name of nodes.map(nameOrString)) if (name !== undefined) names.add(name);
  };
  const literals: Expr[] = [];
  walk(script.body, (node) => {
    if (node.kind === 'literal' && node.type === 'string') literals.push(node);
    if (node.kind === 'literal') note(strings, [node]);
    else if (node.kind === 'assign') note(assigned, [node.target]);
    else if (node.kind === 'for') note(assigned, [node.variable]);
    else if (node.kind === 'call' && node.form === 'call') {
      addTo(calls, calleeName(node) ?? '', node.start);
    } else if (node.kind === 'broken') {
      note(assigned, node.targets);
      note(
        strings,
        node.operands.filter(({ kind }) => kind === 'literal'),
      );
      for (const { name, start } of node.callees) addTo(calls, name, start);
    }
  });
  return { assigned, calls, strings, literals };
});

export class Neighbours {
  private all?: readonly UnparsedScript[];
  private readonly spelling = new Map<string, readonly UnparsedScript[]>();

  constructor(private readonly run: AnalysisRun) {}

  private load(): UnparsedScript[] {
    const { workspace, facts } = this.run;
    const analysed = facts.scripts.map((script) => ({ path: script.path, text: script.text, parse: () => script }));
    return [...analysed, ...workspace.otherScripts(new Set(analysed.map(({ path }) => path)))];
  }

  /** The scripts whose text has the word. */
  spellers(word: string): readonly UnparsedScript[] {
    const candidates = this.spelling.get(word) ?? (this.all ??= this.load()).filter(({ text }) => text.includes(word));
    this.spelling.set(word, candidates);
    return candidates;
  }

  /** The syntax decides. That a script lacks the word only saves parsing it. */
  private some(
    script: Script,
    word: string,
    test: (outline: Outline) => boolean,
    except?: ReadonlySet<string>,
  ): boolean {
    return this.spellers(word).some(({ path, parse }) => {
      const other = path === script.path || except?.has(path) ? undefined : parse();
      return other !== undefined && test(outlineOf(other));
    });
  }

  assign(script: Script, name: string): boolean {
    return this.some(script, name, ({ assigned }) => assigned.has(name));
  }

  /** By `load()`, `assign()` and their like. Of the scripts that were analysed, it is known what those calls bind. */
  mayBind(script: Script, name: string): boolean {
    const { leftNames, scripts } = this.run.facts;
    if (leftNames.some(({ entry, names, open }) => entry !== script && (open || names.has(name)))) return true;
    const analysed = new Set(scripts.map(({ path }) => path));
    return [...namesWith('imports variables')].some((binder) =>
      this.some(script, binder, ({ calls }) => calls.has(binder), analysed),
    );
  }

  /** The strings of other scripts that hold the text. */
  stringsWith(script: Script, text: string): Expr[] {
    return this.spellers(text).flatMap(({ path, parse }) => {
      const other = path === script.path ? undefined : parse();
      return other ? outlineOf(other).literals.filter((node) => nameOrString(node)?.includes(text)) : [];
    });
  }

  seedBeforeSourcing(script: Script, except: ReadonlySet<string>): boolean {
    const test = ({ calls }: Outline): boolean => {
      const seeded = calls.get('set.seed')?.[0] ?? Infinity;
      return [...namesWith('sources a script')].some((name) => calls.get(name)?.some((start) => start > seeded));
    };
    return this.some(script, 'set.seed', test, except);
  }
}
