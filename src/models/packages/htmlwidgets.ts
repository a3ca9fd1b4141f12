import { definePackage } from '../model.js';

export default definePackage({
  secondary: true,
  rows: {
    JS: { signature: '...:injectable', effects: ['javascript'] },
  },
});
