import { definePackage } from '../model.js';

export default definePackage({
  secondary: true,
  rows: {
    HTML: { signature: 'text:injectable, ...', effects: ['html'] },
  },
});
