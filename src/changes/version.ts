/** One of the two versions, with what it has to know of the other. */
import { addTo, cached, listedNames, optionOf } from '../../lattice/index.js';
import { diagnose, type Diagnostic } from '../checks/index.js';
import type { Expr, Name, Script } from '../flowr/syntax.js';
import { enclosingFunction, isCallTo, walk } from '../flowr/walk.js';
import type { FileAccess } from '../interpreter/facts.js';
import { type Lineages, lineagesOf } from '../lineage/describe.js';
import type { AnalysisRun } from '../program/run.js';
import { absolutePath, isInside, relativePath } from '../project/paths.js';
import type { DataFile } from '../project/data-file.js';
import { stageOf } from '../recognizer/text.js';
import type { Cause, CauseKind, ChangedCode, ChangePlace, Side } from './changes.js';
import type { Opened } from './versions/open.js';

export function once<T>(compute: () => T): () => T {
  const answer = cached(compute);
  return () => answer(compute);
}

export class Version {
  readonly run: AnalysisRun;
  readonly lineages: Lineages;
  /** The scripts that lie in a file. */
  readonly scripts: readonly Script[];
  /** By name, the scripts that define the variable outside a function. */
  readonly definers = new Map<string, Script[]>();
  /** The calls that make results. */
  readonly makers: ReadonlySet<Expr>;
  private readonly variables = new Set<string>();
  private readonly accesses = new Map<Expr, FileAccess[]>();

  constructor(
    readonly side: Side,
    readonly opened: Opened,
    private readonly findOther: () => Version,
  ) {
    this.run = opened.run;
    this.lineages = lineagesOf(this.run);
    this.makers = new Set(this.lineages.results.map(({ node }) => node));
    const { scripts, definitions, files } = this.run.facts;
    this.scripts = scripts.filter(({ computed }) => !computed);
    for (const { name, node, role } of definitions) {
      this.variables.add(name);
      if (role === 'assignment' && !enclosingFunction(node)) addTo(this.definers, name, node.script);
    }
    for (const access of files) if (!access.dead) addTo(this.accesses, access.node, access);
  }

  get other(): Version {
    return this.findOther();
  }

  readonly diagnostics = once((): Diagnostic[] => diagnose(this.run));

  readonly placeOf = ({ script, line }: Expr): ChangePlace => ({ file: this.run.displayPath(script.path), line });

  readonly codeAt = (node: Expr): ChangedCode => ({ ...this.placeOf(node), code: stageOf(node) });

  /** With a `reason`, the cause only may matter. */
  causeAt(node: Expr, kind: CauseKind, message: string, reason?: string): Cause {
    const through = reason === undefined ? undefined : { ...this.placeOf(node), version: this.side, reason };
    return { kind, message, ...this.codeAt(node), version: this.side, through };
  }

  /** What stands for a path in both versions. It may be private. */
  fromRoot(path: string): string {
    const { root } = this.run.workspace;
    return isInside(path, root) ? relativePath(root, path) : path;
  }

  /** For a path from the root. */
  fileAt(path: string): DataFile | undefined {
    const { workspace } = this.run;
    const absolute = absolutePath(workspace.root, path);
    return workspace.holds(absolute) ? workspace.dataFile(absolute) : undefined;
  }

  accessesAt(node: Expr): readonly FileAccess[] {
    return this.accesses.get(node) ?? [];
  }

  private readonly columns = once(() => {
    const tables = new Set(this.run.facts.definitions.flatMap(({ shape }) => optionOf(shape, 'dataset')?.fields ?? []));
    const names = new Set<string>();
    for (const fields of tables) for (const name of listedNames(fields)) names.add(name);
    return names;
  });

  /** Only this version has a variable of the name, and no table is known to have such a column. */
  isOwnVariable(name: string): boolean {
    return this.variables.has(name) && !this.other.variables.has(name) && !this.columns().has(name);
  }

  /** What it holds counts, and what it is called does not. */
  readonly isVariable = (node: Name): boolean => {
    const { facts } = this.run;
    const isNamesake = ({ name }: { name: string }): boolean => name === node.name;
    return (
      this.isOwnVariable(node.name) ||
      facts.originsOf(node).some(isNamesake) ||
      facts.definitionsAt(node).some(isNamesake)
    );
  };

  /** The variables of this version alone after which R names coefficients or the columns of a matrix. */
  readonly ownLabels = once((): string[] => {
    const labels = new Set<string>();
    const collect = (node: Expr): void => {
      if (node.kind === 'name' && this.isOwnVariable(node.name)) labels.add(node.name);
    };
    for (const { body } of this.scripts) {
      walk(body, (node) => {
        if (isCallTo(node, '~')) walk(node, collect);
        else if (isCallTo(node.parent, 'cbind', 'rbind')) collect(node);
      });
    }
    return [...labels];
  });

  private readonly stops = once(() => {
    const byFile = new Map<string, { line: number; finding: Diagnostic }[]>();
    for (const finding of this.diagnostics().filter(({ stops }) => stops))
      for (const { file, line } of [finding, ...finding.consequences]) addTo(byFile, file, { line, finding });
    return byFile;
  });

  /** A finding of `check` at which R stops, on the lines of this code. */
  stopIn(node: Expr): Diagnostic | undefined {
    let first = node;
    while (first.kind === 'call' && first.pipe) first = first.pipe.input;
    const stops = this.stops().get(this.run.displayPath(node.script.path));
    return stops?.find(({ line }) => line >= first.line && line <= node.endLine)?.finding;
  }
}
