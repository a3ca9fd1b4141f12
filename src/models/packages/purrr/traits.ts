import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'calls by name': 'invoke map walk',
    'named like data': 'map',
  },
});
