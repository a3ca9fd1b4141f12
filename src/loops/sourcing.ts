/** Which scripts share an R process, and so the global variable that a carrier at top level is. */
import { groupBy } from '../../lattice/index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import { isCallee, walk } from '../flowr/walk.js';
import type { FileAccess } from '../interpreter/facts.js';
import { RUNNERS } from '../models/shared/habits.js';
import { isCallWith } from '../models/traits.js';
import type { AnalysisRun } from '../program/index.js';
import { bareName, folded, nameOf } from '../project/paths.js';
import { isHandedOver, usesOf } from './uses.js';

/** `source` is also a common name for a column. */
export const runnersIn = (roots: readonly Expr[]): Expr[] =>
  usesOf(roots, RUNNERS).filter(
    (use) => isCallee(use) || isHandedOver(use) || (use.parent?.kind === 'assign' && use.parent.value === use),
  );

const fileNameIn = (node: Expr | undefined): string | undefined =>
  node?.kind === 'literal' && typeof node.value === 'string' ? bareName(node.value) : undefined;

/** The script's name, where the call spells it: `source(file.path(folder, "clean.R"))`. */
function spelledName(runner: Expr): string | undefined {
  if (runner.parent?.kind !== 'call' || !isCallee(runner)) return undefined;
  const { args } = runner.parent;
  const path = (args.find(({ name }) => name === 'file' || name === 'input') ?? args.find(({ name }) => !name))?.value;
  return fileNameIn(isCallWith(path, 'builds a path') ? path.args.at(-1)?.value : path);
}

/** The code that can run while some code runs. */
export interface Reach {
  /** That code, the functions that it calls and the statements of the scripts that it sources. */
  readonly code: readonly Expr[];
  readonly scripts: ReadonlySet<Script>;
  /** A call that runs a file which could not be followed. */
  readonly unfollowed?: Expr;
  /** It calls a function with neither source nor model, which another script may define. */
  readonly callsUnknown: boolean;
}

interface Link {
  readonly runner: Expr;
  /** Absent if it may be any script. */
  readonly targets?: readonly Script[];
}

export class Sourcing {
  private readonly runs: ReadonlyMap<Expr, readonly FileAccess[]>;
  private readonly written: ReadonlySet<string | undefined>;
  private readonly reaches = new Map<Expr | Script, Reach>();
  private readonly relatives = new Map<Script, readonly Script[]>();
  private projectLinks?: ReadonlyMap<Script, readonly Link[]>;

  constructor(private readonly run: AnalysisRun) {
    const { files } = run.facts;
    this.runs = groupBy(
      files.filter(({ access }) => access === 'source' || access === 'run'),
      ({ node }) => node,
    );
    this.written = new Set(files.filter(({ access }) => access === 'write').map(({ location }) => location?.path));
  }

  /** What the call runs, unless that is not sure: a script that the code writes is not the one on the disk. */
  private targetsOf(call: Expr): Script[] | undefined {
    const targets = (this.runs.get(call) ?? []).map(({ location }) =>
      location?.status === 'found' && !this.written.has(location.path)
        ? this.run.workspace.script(location.path)
        : undefined,
    );
    return targets.length > 0 && targets.every((target) => target !== undefined) ? targets : undefined;
  }

  reachOf(start: Expr | Script): Reach {
    const known = this.reaches.get(start);
    if (known) return known;
    const { facts } = this.run;
    const code = new Set('kind' in start ? [start] : start.body);
    const scripts = new Set<Script>();
    const found: { unfollowed?: Expr; callsUnknown: boolean } = { callsUnknown: false };
    for (const root of code) {
      const runners = runnersIn([root]).filter((use) => facts.originsOf(use).length === 0);
      const calls = new Set(runners.map((use) => use.parent ?? use));
      walk(root, (node) => {
        const callees = facts.calleesOf(node);
        for (const fn of callees?.functions ?? []) code.add(fn);
        found.callsUnknown ||= callees
          ? callees.unknown
          : node.kind === 'call' && node.form === 'call' && this.isForeign(node.callee);
        if (this.runs.get(node)?.some(({ access }) => access === 'source')) calls.add(node);
      });
      for (const call of calls) {
        const targets = this.targetsOf(call);
        if (!targets) found.unfollowed ??= call;
        for (const script of targets ?? []) {
          if (!scripts.has(script)) for (const statement of script.body) code.add(statement);
          scripts.add(script);
        }
      }
    }
    const reach = { code: [...code], scripts, ...found };
    this.reaches.set(start, reach);
    return reach;
  }

  /** For a call that the interpreter did not evaluate. */
  private isForeign(callee: Expr): boolean {
    return callee.kind !== 'name' || !this.run.models.resolve(callee.name);
  }

  /** From the syntax alone, since the scripts that source the input are no part of its analysis. */
  private get links(): ReadonlyMap<Script, readonly Link[]> {
    if (this.projectLinks) return this.projectLinks;
    const { workspace, facts } = this.run;
    const paths = [...new Set([...workspace.scriptPaths(), ...facts.scripts.map(({ path }) => path)])];
    const byName = groupBy(paths, (path) => folded(nameOf(path)));
    const parsed = (some: readonly string[]): Script[] => some.flatMap((path) => workspace.script(path) ?? []);
    const linkOf = (runner: Expr): Link => {
      const name = spelledName(runner);
      if (name === undefined) return { runner };
      return { runner, targets: parsed(byName.get(name) ?? []) };
    };
    const linksOf = ({ body }: Script): Link[] => {
      const links = runnersIn(body).map(linkOf);
      // There are other ways to run a script whose name is spelled, such as `eval(parse("a.R"))`.
      walk(body, (node) => {
        const named = byName.get(fileNameIn(node) ?? '');
        if (named) links.push({ runner: node, targets: parsed(named) });
      });
      return links;
    };
    this.projectLinks = new Map(parsed(paths).map((script) => [script, linksOf(script)]));
    return this.projectLinks;
  }

  /** The project's scripts that may source this one, and all else that those may source. Not what it sources itself. */
  relativesOf(script: Script): readonly Script[] {
    // Nothing can source code that has no file.
    if (/^<.*>$/.test(nameOf(script.path))) return [];
    const known = this.relatives.get(script);
    if (known) return known;
    const all = [...this.links.keys()];
    const family = new Set([script]);
    for (const child of family) {
      for (const [parent, links] of this.links) {
        if (links.some(({ targets }) => targets?.includes(child) ?? true)) family.add(parent);
      }
    }
    family.delete(script);
    for (const parent of family) {
      if (family.size === all.length) break;
      for (const { targets = all } of this.links.get(parent) ?? []) for (const child of targets) family.add(child);
    }
    const own = this.reachOf(script).scripts;
    const relatives = [...family].filter((other) => other !== script && !own.has(other));
    this.relatives.set(script, relatives);
    return relatives;
  }

  /** Where a relative runs a file that is not among the project's scripts, or may not be. */
  unseenByRelatives(script: Script): Expr | undefined {
    const links = this.relativesOf(script).flatMap((relative) => this.links.get(relative) ?? []);
    return links.find(({ targets }) => !targets?.length)?.runner;
  }

  /** All statements that may run in one process with the script. */
  processOf(script: Script): Expr[] {
    return [...this.reachOf(script).code, ...this.relativesOf(script).flatMap(({ body }) => body)];
  }
}
