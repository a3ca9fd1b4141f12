import { orNull } from '../../../lattice/index.js';
import { reader } from '../dialects/files/files.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, NUMBER_MATRIX, NUMBERS, OBJECT, random, returns, STRINGS } from '../dialects/fits/results.js';

const TREE = instance('phylo', { edge: NUMBER_MATRIX, 'tip.label': STRINGS });

/** Methods for a list of trees give such a list, and a tree without tips is NULL. */
const TREES = orNull(OBJECT);

export default defineStatistics({
  secondary: true,
  rows: {
    'read.tree read.nexus': reader('file:resource, text, ...', (call, path) => {
      if (!call.has('text')) call.readFile(path);
      return TREES;
    }),
    'root unroot ladderize multi2di di2multi extract.clade': returns('phy, ...', OBJECT),
    'drop.tip keep.tip': returns('phy, tip, ...', TREES),
    'rtree rcoal': random(returns('n, ...', TREE)),
    nj: returns('X', TREE),
    'Ntip Nnode': returns('phy, ...', NUMBERS),
  },
});
