/** forcats. */
import { dataset, datasetWith, join, listOf, mapFields, openDataset, vector } from '../../../lattice/index.js';
import { factorAlong } from '../dialects/vectors/factors.js';
import { describedRows, doing, forEachOf } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';
import { along, isCells, NUMBERS, STRINGS } from '../shared/cells.js';

const COUNTS = { f: vector('factor'), n: NUMBERS };

export default definePackage({
  traits: {
    'names levels': 'fct_recode fct_relevel fct_collapse',
  },
  rows: describedRows('forcats', {
    [`fct fct_relevel fct_reorder fct_reorder2 fct_rev fct_infreq fct_inorder fct_inseq fct_shift fct_recode fct_collapse
    fct_lump fct_lump_n fct_lump_min fct_lump_prop fct_lump_lowfreq fct_other fct_drop fct_expand fct_explicit_na
    fct_na_value_to_level fct_na_level_to_value lvls_reorder lvls_revalue lvls_expand`]: factorAlong,
    'fct_shuffle fct_anon': doing(factorAlong, 'random'),
    fct_relabel: {
      roles: { '.fun': 'callee' },
      result: (x, call) => {
        call.invoke(call.shape('.fun'), [{ shape: STRINGS }, ...call.dots]);
        return factorAlong(x, call);
      },
    },
    'fct_c fct_cross fct_unique': vector('factor'),
    fct_unify: listOf(vector('factor')),
    fct_match: along('bool'),
    fct_count: (_, call) =>
      call.flag('prop', false) === false
        ? dataset(COUNTS, { flavor: 'tibble' })
        : openDataset(COUNTS, { flavor: 'tibble' }),
    // haven adds a method that converts the labelled columns of a dataset.
    as_factor: forEachOf('x', (x, call) => {
      if (x.kind === 'dataset')
        return datasetWith(
          mapFields(x.fields, (column) => join(column, vector('factor'))),
          x,
        );
      return isCells(x) ? factorAlong(x, call) : call.unknown();
    }),
    lvls_union: STRINGS,
  }),
});
