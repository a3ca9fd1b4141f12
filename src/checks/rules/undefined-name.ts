import { slipsAmongColumns } from '../names/column-slips.js';
import { slipsInQuotedCode } from '../names/quoted-slips.js';
import { nameReports } from '../names/undefined-names.js';
import type { Rule } from '../rule.js';

export default {
  severity: 'error',
  summary: 'A variable or function that nothing defines, or that was removed',
  doc:
    'Once per name and script. It is a warning where R may not evaluate the name, or where something unseen could ' +
    'provide it: another version of a package, or what an earlier script loads. Behind an unknown package, a script ' +
    'that cannot be read or a `load()` of unknown names, and in arguments that may be quoted, only an evident slip is ' +
    'reported; behind an unknown package, also a variable in a script that reads its own data. In a formula that ' +
    'no model evaluates, or among unknown columns, a name is a warning if it only doubles a letter of another.',
  example: 'speeds <- cars$speed\nmean(speedss)',
  find: (run, neighbours) => [
    ...nameReports('undefined-name')(run, neighbours),
    ...slipsInQuotedCode(run, neighbours),
    ...slipsAmongColumns(run, neighbours),
  ],
} satisfies Rule;
