import { definePackage } from '../../model.js';

export default definePackage({
  rows: { cli_abort: { signature: 'message, ...', intrinsic: 'stop', effects: ['throws'] } },
});
