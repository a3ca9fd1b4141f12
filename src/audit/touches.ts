/** Whether the R code may read or write a shipped file, also where its paths are known only in part. */
import { addTo, cached } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { nameOrString, walk } from '../flowr/walk.js';
import type { FileAccess } from '../interpreter/facts.js';
import type { AnalysisRun } from '../program/run.js';
import {
  ancestorsOf,
  bareName,
  fitsPattern,
  folded,
  hasStem,
  isInside,
  isPattern,
  nameOf,
  UNKNOWN_PART,
  withSlashes,
} from '../project/paths.js';

class Touches {
  private readonly byPath = new Map<string, FileAccess[]>();
  /** Of the accesses that lead to no place in the project, by the name in lower case. */
  private readonly byName = new Map<string, FileAccess[]>();
  private readonly patterns: { readonly access: FileAccess; readonly fits: (path: string) => boolean }[] = [];
  /** Those of which at most an ending is known. */
  private readonly vague: FileAccess[] = [];

  constructor({ facts, workspace }: AnalysisRun, kind: 'read' | 'write') {
    for (const access of facts.files) {
      if (access.access !== kind || access.dead || access.location?.status === 'url') continue;
      const text = access.location?.path ?? withSlashes(access.path?.text ?? UNKNOWN_PART);
      const name = folded(nameOf(text));
      const isPlaced = access.location !== undefined && isInside(text, workspace.root);
      if (isPlaced && isPattern(text)) this.patterns.push({ access, fits: (path) => fitsPattern(text, path) });
      else if (isPlaced) addTo(this.byPath, text, access);
      else if (!isPattern(name)) addTo(this.byName, name, access);
      else if (!hasStem(name)) this.vague.push(access);
      else this.patterns.push({ access, fits: (path) => fitsPattern(name, folded(nameOf(path))) });
    }
  }

  /** Also those of a folder around it, which some formats are. */
  of(path: string): FileAccess[] {
    return [
      ...ancestorsOf(path).flatMap((one) => this.byPath.get(one) ?? []),
      ...(this.byName.get(folded(nameOf(path))) ?? []),
      ...this.patterns.flatMap(({ access, fits }) => (fits(path) ? access : [])),
    ];
  }

  perhapsOf(path: string): FileAccess | undefined {
    const name = folded(nameOf(path));
    return this.vague.find((access) => fitsPattern(folded(nameOf(access.path?.text ?? UNKNOWN_PART)), name));
  }
}

export const readsOf = cached((run: AnalysisRun) => new Touches(run, 'read'));
export const writesOf = cached((run: AnalysisRun) => new Touches(run, 'write'));

/** By file name in lower case, the live strings that have it where no known reader or writer does. */
const looseNames = cached(({ facts }: AnalysisRun) => {
  const known = new Set(facts.files.map(({ path }) => bareName(path?.text ?? '')));
  const strings = new Map<string, Expr[]>();
  for (const { body } of facts.scripts) {
    walk(body, (node) => {
      const text =
        node.kind === 'literal' && node.parent && facts.shapeOf(node.parent) ? nameOrString(node) : undefined;
      const name = text?.includes('.') ? bareName(text) : undefined;
      if (name !== undefined && !known.has(name)) addTo(strings, name, node);
    });
  }
  return strings;
});

/** A function without a model may read or write the file that such a string names. */
export const stringsNaming = (run: AnalysisRun, path: string): readonly Expr[] =>
  looseNames(run).get(folded(nameOf(path))) ?? [];
