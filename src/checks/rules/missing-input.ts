import { groupBy } from '../../../lattice/index.js';
import type { AnalysisRun } from '../../program/index.js';
import { didYouMean } from '../fixes.js';
import { absentInputs, namesakeOf } from '../absent-files.js';
import type { Neighbours } from '../neighbours.js';
import { firstOfEach } from '../places.js';
import { reliesOnFile } from '../precautions.js';
import type { Report, Rule } from '../rule.js';

function missingInputs(run: AnalysisRun, neighbours: Neighbours): Report[] {
  const absent = absentInputs(run, neighbours).filter(({ writer }) => !writer);
  const distinct = firstOfEach(absent, ({ access, text }) => `${access.node.script.path} ${text}`);
  const byCall = groupBy(distinct, ({ access }) => access.node);
  return [...byCall].map(([node, inputs]) => {
    const names = inputs.map(({ text }) => `\`${text}\``).join(', ');
    const [verb, pronoun] = inputs.length === 1 ? ['is', 'it'] : ['are', 'them'];
    const [first] = inputs;
    const mention = first?.mention && run.displayPath(first.mention.script.path);
    const namesake = first && namesakeOf(run, first);
    const makers = mention ? `only ${mention} may write` : 'no script writes';
    return {
      node,
      message: `${names} ${verb} not in the project, and ${makers} ${pronoun}`,
      suggestion: didYouMean(namesake),
      stops: reliesOnFile(run.facts, node),
    };
  });
}

export default {
  severity: 'warning',
  stops: true,
  summary: 'An input file or a script that is neither shipped nor generated',
  doc: 'The project does not hold it, and no script is known to write it. Not reported behind a test such as `file.exists()`.',
  example: 'd <- read.csv("survey.csv")',
  find: missingInputs,
} satisfies Rule;
