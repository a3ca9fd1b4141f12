import { documentRunner } from '../../dialects/files/commands.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    knit: documentRunner('input:resource, output, ..., envir:written'),
  },
});
