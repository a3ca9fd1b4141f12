import { definePackage } from '../model.js';

export default definePackage({
  rows: { S7_dispatch: { signature: '', intrinsic: 'standardGeneric', effects: ['generic'] } },
});
