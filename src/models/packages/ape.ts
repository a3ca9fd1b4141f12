import { list, orNull } from '../../../lattice/index.js';
import { opaqueReader, reader } from '../dialects/files/files.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { resultTable } from '../dialects/fits/result-tables.js';
import {
  each,
  FLAGS,
  instance,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  random,
  returns,
  SERIES,
  STRINGS,
} from '../dialects/fits/results.js';
import { annotating, saving } from '../dialects/output/rows.js';

const TREE = instance('phylo', { edge: NUMBER_MATRIX, 'tip.label': STRINGS });

/** Methods for a list of trees give such a list, and a tree without tips is NULL. */
const TREES = orNull(OBJECT);

export default defineStatistics({
  secondary: true,
  rows: {
    'read.nexus': opaqueReader('file:resource, ...', TREES),
    'write.tree': saving(returns('phy, file:resource+written, ...', orNull(STRINGS))),
    'read.tree': reader('file:resource, text, ...', (call, path) => {
      if (!call.has('text')) call.readFile(path);
      return TREES;
    }),
    'root unroot ladderize multi2di di2multi extract.clade compute.brlen makeNodeLabel chronos rotate': returns(
      'phy, ...',
      OBJECT,
    ),
    'drop.tip keep.tip': returns('phy, *', TREES),
    'rtree rcoal': random(returns('n, ...', TREE)),
    'nj bionj': returns('X', TREE),
    'as.phylo bind.tree': returns('x, ...', OBJECT),
    'vcv vcv.phylo': returns('phy, ...', NUMBER_MATRIX),
    'cophenetic.phylo dist.nodes': returns('x, ...', NUMBER_MATRIX),
    'branching.times node.depth.edgelength': returns('phy', NUMBERS),
    'is.rooted is.binary is.ultrametric': returns('phy, ...', FLAGS),
    getMRCA: returns('phy, tip', orNull(NUMBERS)),
    pic: returns('x, phy, ...', (call) => (call.dots.length === 0 ? NUMBERS : call.unknown())),
    pcoa: returns('D, ...', instance('pcoa', { vectors: NUMBER_MATRIX, values: resultTable('Eigenvalues, ...') })),
    'corBrownian corPagel corMartins corGrafen': returns('...', SERIES),
    'Moran.I': returns('x, weight, ...', list(each('observed expected sd p.value', NUMBERS))),
    'nodelabels tiplabels axisPhylo add.scale.bar': annotating('...'),
    'Ntip Nnode': returns('phy, ...', NUMBERS),
  },
});
