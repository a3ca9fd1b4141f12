import { listedNames } from '../../../lattice/index.js';
import { isCallTo, topLevelAround, withoutParentheses } from '../../flowr/walk.js';
import { appetiteOf } from '../../models/operations/draw.js';
import type { AnalysisRun } from '../../program/index.js';
import { didYouMean } from '../fixes.js';
import type { Report, Rule } from '../rule.js';
import { closestName } from '../suggestions.js';

/** R prints the value of a top-level statement, except in a script that it sources. */
function shownPlots({ facts, workspace }: AnalysisRun): Report[] {
  const entries = new Set(facts.leftNames.map(({ entry }) => entry));
  const failed = new Set(facts.findings.map(({ node }) => topLevelAround(node)));
  return facts.scripts.flatMap((script) =>
    script.body.flatMap((node): Report[] => {
      const shape = node.kind === 'assign' || failed.has(node) ? undefined : facts.shapeOf(node);
      const lack = shape && appetiteOf(shape).lack;
      if (!lack) return [];
      // A function may give its plot invisibly, and a chunk may allow errors.
      const isVisible = node.kind === 'name' || isCallTo(withoutParentheses(node), '+');
      const isSure = isVisible && entries.has(script) && !workspace.notebooks.of(script);
      const closest = closestName(lack.name, listedNames(lack.data.fields));
      return [
        {
          node,
          message: `column \`${lack.name}\` does not exist in the data of this plot, which fails when it is shown`,
          severity: isSure ? 'error' : 'warning',
          suggestion: didYouMean(closest),
        },
      ];
    }),
  );
}

export default {
  severity: 'error',
  summary: 'A column that does not exist',
  doc: 'In base R, dplyr, data.table, model formulas and a ggplot that is shown, arranged or saved, when all columns are known and no variable of that name is in reach. `d[condition]` without its comma is a warning, since it fails only if the condition holds in a row past the number of columns.',
  example: 'pre <- data.frame(id = 1, bmi = 22)\nboth <- merge(pre, pre, by = "id")\nboth[, "bmi"]',
  find: shownPlots,
} satisfies Rule;
