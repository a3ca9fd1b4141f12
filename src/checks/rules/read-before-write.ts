import type { Expr } from '../../flowr/syntax.js';
import type { AnalysisRun } from '../../program/index.js';
import { absentInputs } from '../absent-files.js';
import type { Neighbours } from '../neighbours.js';
import { describePlace, firstOfEach } from '../places.js';
import { reliesOnFile } from '../precautions.js';
import type { Report, Rule } from '../rule.js';
import { libraryCalls } from '../library-calls.js';

function explain(run: AnalysisRun, node: Expr, writer: Expr): [when: string, suggestion: string] {
  const [place, file] = [describePlace(run, writer, node), run.displayPath(writer.script.path)];
  if (!run.facts.scripts.includes(writer.script))
    return [`on ${place}, which this run leaves out`, `run ${file} first`];
  if (!run.facts.shapeOf(writer)) return [`on ${place}, which no run reaches`, 'switch that code on, or ship the file'];
  return [`later, on ${place}`, writer.script === node.script ? 'write it first' : `run ${file} first`];
}

function earlyReads(run: AnalysisRun, neighbours: Neighbours): Report[] {
  const early = absentInputs(run, neighbours).filter(({ access }) => reliesOnFile(run.facts, access.node));
  return firstOfEach(early, ({ access, path }) => `${access.node.script.path} ${path}`).flatMap(
    ({ access: { node }, text, writer }) => {
      if (!writer) return [];
      const [when, suggestion] = explain(run, node, writer);
      return {
        node,
        message: `\`${text}\` is not shipped, and is only written ${when}`,
        suggestion,
        cause: `writer ${writer.script.path} ${writer.start}`,
      };
    },
  );
}

/** Reads of targets, where no store is shipped and no code builds one. */
function unbuiltTargets({ facts, workspace, entries }: AnalysisRun): Report[] {
  const calls = libraryCalls(facts).filter(({ row }) => row.package === 'targets');
  if (calls.length === 0 || calls.some(({ row }) => row.model.intrinsic === 'tar_make')) return [];
  const { root } = workspace;
  if (!workspace.holds(`${root}/_targets.R`) || workspace.holds(`${root}/_targets.yaml`)) return [];
  if (!workspace.lacksFolder(`${root}/_targets`)) return [];
  return calls.flatMap(({ node, row }) => {
    const reads = row.model.intrinsic === 'tar_load' || row.model.intrinsic === 'tar_read';
    // A plan renders its own documents, after it has built what they read.
    const runsAlone = entries.includes(node.script) && !workspace.notebooks.of(node.script);
    if (!reads || !runsAlone || node.args.some(({ name }) => name === 'store') || !reliesOnFile(facts, node)) return [];
    return {
      node,
      message: 'the store `_targets` is not in the project, and no script builds it',
      suggestion: 'run `targets::tar_make()` first',
      cause: 'folder _targets',
    };
  });
}

export default {
  severity: 'warning',
  stops: true,
  summary: 'A file that is read or sourced before it is written',
  doc: 'It is not shipped, and the code that writes it runs later, is switched off, or is in a script that was not asked for. It works for the author, who has the file from an earlier run. So is a store of targets that is not shipped, and that no script builds. Not reported behind `file.exists()` or in `try()`.',
  example: 'tidy <- read.csv("tidy.csv")\nwrite.csv(cars, "tidy.csv")',
  find: (run, neighbours) => [...earlyReads(run, neighbours), ...unbuiltTargets(run)],
} satisfies Rule;
