import { documentRunner } from '../dialects/files/commands.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    render_book: documentRunner(
      'render_book',
      'input:resource, output_format, ..., clean, envir:written, clean_envir, output_dir, new_session:flag, preview, config_file',
    ),
  },
});
