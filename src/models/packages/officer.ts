import type { Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, OBJECT, returns } from '../dialects/fits/results.js';
import { combine, drawing, saving, tabulating } from '../dialects/output/rows.js';
import type { Model } from '../model.js';

const DOCUMENT = instance('rdocx');
const SLIDES = instance('rpptx');

/** Without a path it starts from the package's own template. */
const opening = (result: Shape): Model => ({ signature: 'path:resource', effects: ['file', 'reads'], result });

export default defineStatistics({
  secondary: true,
  rows: {
    read_docx: opening(DOCUMENT),
    read_pptx: opening(SLIDES),
    [`${combine('body_add', 'blocks break caption fpar par toc')} body_remove body_replace_all_text
      ${combine('body_end_section', 'columns continuous landscape portrait')} body_end_block_section
      body_set_default_section ${combine('cursor', 'backward begin end forward reach')}`]: returns(
      'x:object, *',
      DOCUMENT,
    ),
    body_add_table: tabulating('x:object, value:data, *', DOCUMENT),
    body_add_gg: drawing('x:object, value, ...', DOCUMENT),
    'body_add_img body_add_docx': {
      signature: 'x:object, src:resource, *',
      effects: ['file', 'reads'],
      result: DOCUMENT,
    },
    add_slide: returns('x:object, *', SLIDES),
    ph_with: returns('x:object, value, location, ...', SLIDES),
    'fp_text fp_par fp_border fp_cell prop_section page_size page_mar block_section block_caption': returns(
      '*',
      OBJECT,
    ),
    ftext: returns('text, prop', OBJECT),
    'fpar block_list': returns('..., *', OBJECT),
    'print.rdocx print.rpptx': saving({
      signature: 'x, target:resource+written, ...',
      effects: ['prints', 'invisible'],
    }),
  },
});
