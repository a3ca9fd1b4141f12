import { ONE, vector } from '../../../lattice/index.js';
import { returns } from '../dialects/fits/results.js';
import { definePackage } from '../model.js';

const AESTHETIC = vector('string', ONE, { classes: ['new_aes'] });

export default definePackage({
  rows: {
    new_scale: returns('new_aes', (call) => (call.string('new_aes') === undefined ? call.unknown() : AESTHETIC)),
    'new_scale_color new_scale_colour new_scale_fill': returns('...', AESTHETIC),
  },
});
