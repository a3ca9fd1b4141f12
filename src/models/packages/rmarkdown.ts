import { documentRunner } from '../dialects/files/commands.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    render: documentRunner('input:resource, output_format, output_file, ..., envir:written'),
  },
});
