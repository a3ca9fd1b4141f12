import { documentRunner } from '../dialects/files/commands.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    quarto_render: documentRunner(
      'quarto_render',
      'input:resource, output_format, output_file, execute:flag, execute_params, execute_dir, ...',
    ),
  },
});
