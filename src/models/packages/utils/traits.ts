import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'makes folders': 'unzip untar',
    'needs a screen': 'View edit fix file.edit data.entry',
    'assumes an answer': 'askYesNo',
    dispatches: 'head tail str',
    'only a prefix': 'data',
    binds: 'data',
    'sees its frame': 'ls.str apropos',
    'named like data': 'data stack',
  },
});
