import { nameReports } from '../names/undefined-names.js';
import { unloadedDatasets } from '../names/unloaded-datasets.js';
import type { Rule } from '../rule.js';

export default {
  severity: 'warning',
  stops: true,
  summary: 'A function, operator or dataset whose package is not attached',
  doc:
    'Once per package and script. If another script of the project attaches the package, the finding names that ' +
    'script. Beside an unknown package, which may attach any other, it takes more evidence than one name.',
  example: 'fast <- mutate(cars, ratio = dist / speed)',
  find: (run, neighbours) => [...nameReports('unattached-package')(run, neighbours), ...unloadedDatasets(run)],
} satisfies Rule;
