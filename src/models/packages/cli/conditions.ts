import { UNREACHABLE } from '../../../../lattice/index.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: { cli_abort: { signature: 'message, ...', result: UNREACHABLE, effects: ['throws'] } },
});
