import { containsNode, nameOrString } from '../../flowr/walk.js';
import { isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { argumentOf, callsWith, dotsOf, libraryCalls, shapeAs } from '../library-calls.js';
import type { Report, Rule } from '../rule.js';

const PLYR = 'plyr';

function ignoredGroups({ facts }: AnalysisRun): Report[] {
  const verbs = callsWith(facts, 'defines in turn').filter(({ row }) => row.package === PLYR);
  if (verbs.length === 0) return [];
  const attaching = libraryCalls(facts).findLast(
    ({ node, row }) => row.model.intrinsic === 'library' && nameOrString(node.args[0]?.value) === PLYR,
  );
  return verbs.flatMap((call) => {
    const { node, row } = call;
    const groups = shapeAs(facts, argumentOf(call), 'dataset')?.groups;
    const needsGroups =
      row.model.step?.kind === 'data-aggregate' ||
      dotsOf(call).some(
        ({ value }) => value && containsNode(value, (part) => isCallWith(part, 'summarises', 'looks at other rows')),
      );
    if (!groups?.length || !needsGroups) return [];
    const isMasked = node.callee.kind === 'name' && !node.callee.namespace;
    return {
      node,
      message: `this is plyr's \`${row.name}\`, which ignores the grouping by ${groups.map((name) => `\`${name}\``).join(', ')}`,
      suggestion: `write \`dplyr::${row.name}\`${isMasked ? ', or attach plyr before dplyr' : ''}`,
      evidence: isMasked && attaching ? [{ node: attaching.node, message: 'plyr is attached here' }] : undefined,
      cause: isMasked ? 'plyr masks dplyr' : undefined,
    };
  });
}

export default {
  severity: 'warning',
  summary: "plyr's `summarise` or `mutate` on grouped data",
  doc: 'Attached after dplyr, plyr masks these two, and computes over all rows at once. A `mutate` that works row by row is not reported.',
  example: 'library(dplyr)\nlibrary(plyr)\nwarpbreaks %>% group_by(wool) %>% summarise(m = mean(breaks))',
  find: ignoredGroups,
} satisfies Rule;
