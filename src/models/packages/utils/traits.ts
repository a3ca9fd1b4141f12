import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'captures output': 'capture.output',
    'unsafe to try': 'remove.packages',
    'installs packages': 'install.packages',
    'makes folders': 'unzip untar',
    'needs a screen': 'View edit fix file.edit data.entry',
    'assumes an answer': 'askYesNo',
    'tracks values': 'read.table read.csv read.csv2 read.delim read.delim2 data',
    'keeps some values': 'head tail',
    dispatches: 'head tail str',
    'only a prefix': 'data',
    'takes data first': 'write.csv write.csv2 write.table',
    binds: 'data',
    'sees its frame': 'ls.str apropos',
    'named like data': 'data stack',
  },
});
