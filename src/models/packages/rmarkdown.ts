import { documentRunner } from '../dialects/files/commands.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    render: documentRunner('knit', 'input:resource, envir:written, *'),
  },
});
