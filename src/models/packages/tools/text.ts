/** Helpers on text. */
import { describedRows, doing } from '../../dialects/vectors/rules.js';
import { rewritten } from '../../dialects/vectors/strings.js';
import { definePackage } from '../../model.js';
import { along, STRING, STRINGS } from '../../shared/cells.js';

export default definePackage({
  rows: describedRows('tools', {
    md5sum: { roles: { files: 'resource' }, result: along('string'), effects: ['file', 'reads'] },
    toTitleCase: (x, call) => rewritten(call.shape('x', x)),
    showNonASCII: doing(STRINGS, 'prints', 'invisible'),
    R_user_dir: doing(STRING, 'ambient'),
  }),
});
