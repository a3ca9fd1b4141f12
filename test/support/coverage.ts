/** Which rows of the model table the samples reach. */
import { walk } from '../../src/flowr/walk.js';
import type { Callees } from '../../src/interpreter/facts.js';
import { BUILT_IN_MODELS } from '../../src/models/index.js';
import type { LibraryFunction } from '../../src/models/model.js';
import { ModelTable } from '../../src/models/table.js';
import { analyseProgram } from './analyse.js';
import { caseFiles, readCases } from './cases.js';

export interface PackageCoverage {
  readonly name: string;
  readonly rows: number;
  /** The rows that no sample calls. */
  readonly unchecked: readonly string[];
}

const keyOf = (row: LibraryFunction): string => `${row.package}::${row.name}`;

async function reachedRows(): Promise<Set<string>> {
  const reached = new Set<string>();
  const note = (callees: Callees | undefined): void => {
    for (const row of [...(callees?.rows ?? []), ...(callees?.indirectRows ?? [])]) reached.add(keyOf(row));
  };
  const files = ['samples/base', 'samples/packages', 'shapes'].flatMap(caseFiles);
  for (const { program } of files.flatMap(readCases)) {
    const { facts } = (await analyseProgram(program)).run;
    for (const script of facts.scripts) {
      walk(script.body, (node) => {
        if (!facts.shapeOf(node)) return;
        note(facts.calleesOf(node));
        // The calls that make up the target of a replacement have no value of their own.
        if (node.kind === 'assign') walk(node.target, (part) => note(facts.calleesOf(part)));
      });
    }
  }
  return reached;
}

export async function measureCoverage(): Promise<PackageCoverage[]> {
  const reached = await reachedRows();
  const rows = new ModelTable(BUILT_IN_MODELS).rows();
  const names = [...new Set(rows.map((row) => row.package))].sort((a, b) => a.localeCompare(b, 'en'));
  return names.map((name) => {
    const own = rows.filter((row) => row.package === name);
    const unchecked = own.filter((row) => !reached.has(keyOf(row))).map((row) => row.name);
    return { name, rows: own.length, unchecked: unchecked.sort() };
  });
}
