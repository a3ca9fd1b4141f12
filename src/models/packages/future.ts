import { definePackage } from '../model.js';

export default definePackage({
  traits: {
    'named like data': 'result',
  },
});
