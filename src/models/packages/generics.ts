import { definePackage } from '../model.js';

export default definePackage({
  traits: {
    dispatches: 'tidy glance',
    'named like data': 'tidy',
  },
  reexports: { broom: ['tidy', 'glance', 'augment'] },
});
