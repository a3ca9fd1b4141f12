import { addTo } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { mayBeMadeIn } from '../../program/graph/files.js';
import type { AnalysisRun } from '../../program/index.js';
import { nameOf, UNKNOWN_PART } from '../../project/paths.js';
import type { Neighbours } from '../neighbours.js';
import { firstOfEach } from '../places.js';
import type { Report, Rule } from '../rule.js';

function missingInputs(run: AnalysisRun, neighbours: Neighbours): Report[] {
  const { facts } = run;
  const analysed = new Set(facts.scripts.map(({ path }) => path));
  const mayBeMade = mayBeMadeIn(run);
  const absent = facts.files.flatMap((file) => {
    const { node, access, path, location, dead } = file;
    if (dead || access === 'write' || !path || location?.status !== 'missing' || mayBeMade(file)) return [];
    if (!path.complete && path.text.startsWith(UNKNOWN_PART)) return [];
    // Where only part of the project is analysed, any other script that names the file may be its writer.
    const [name = ''] = nameOf(location.path).split(UNKNOWN_PART);
    return neighbours.nameFile(node.script, name, analysed) ? [] : { node, text: path.text };
  });
  const byCall = new Map<Expr, string[]>();
  for (const { node, text } of firstOfEach(absent, (one) => `${one.node.script.path} ${one.text}`))
    addTo(byCall, node, text);
  return [...byCall].map(([node, texts]) => {
    const names = texts.map((text) => `\`${text}\``).join(', ');
    const [verb, pronoun] = texts.length === 1 ? ['is', 'it'] : ['are', 'them'];
    return {
      node,
      message: `${names} ${verb} not in the project, and no script writes ${pronoun}`,
    };
  });
}

export default {
  severity: 'warning',
  stops: true,
  summary: 'An input file that is neither shipped nor generated',
  doc: 'The project does not hold it, no script writes it, and no other script names it.',
  example: 'd <- read.csv("survey.csv")',
  find: missingInputs,
} satisfies Rule;
