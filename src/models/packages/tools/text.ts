/** Helpers on text. */
import { describedRows, doing, meantFor } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { along, looselyOrFlat, STRING, STRINGS } from '../../shared/cells.js';

export default definePackage({
  rows: describedRows('tools', {
    md5sum: { roles: { files: 'resource' }, result: along('string'), effects: ['file', 'reads'] },
    // Whether names survive depends on the version of R.
    toTitleCase: meantFor({ text: 'text' }, looselyOrFlat('string')),
    showNonASCII: doing(STRINGS, 'prints', 'invisible'),
    R_user_dir: doing(STRING, 'ambient'),
  }),
});
