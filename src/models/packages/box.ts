import { definePackage } from '../model.js';

export default definePackage({
  secondary: true,
  rows: { use: { signature: '...:quoted', intrinsic: 'use', effects: ['scope', 'invisible'] } },
});
