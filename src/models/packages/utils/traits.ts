import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    dispatches: 'head tail str',
    'only a prefix': 'data',
    binds: 'data',
    'sees its frame': 'ls.str apropos',
    'named like data': 'data stack',
  },
});
