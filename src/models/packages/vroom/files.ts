import { tidyWriter } from '../../dialects/files/text-writers.js';
import { delimitedRow } from '../../dialects/files/tidy-text.js';
import { definePackage } from '../../model.js';

export default definePackage({
  traits: { 'tracks values': 'vroom' },
  rows: {
    vroom: delimitedRow(null),
    vroom_write: tidyWriter('\t'),
  },
});
