import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'stacks a list': 'list_rbind',
    'tracks values': 'map list_rbind',
    'calls by name': 'invoke map walk',
    'named like data': 'map',
  },
});
