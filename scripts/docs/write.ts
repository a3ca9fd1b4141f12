/** `npm run docs [-- PAGE...]` brings the generated pages up to date. `packages` is slow: it analyses every sample. */
import { writeFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { currentText, fileOf, GENERATED_PAGES, type Page } from './pages.js';

await new Command('npm run docs --')
  .addArgument(new Argument('[pages...]').choices(GENERATED_PAGES).default(GENERATED_PAGES))
  .action(async (pages: Page[]) => {
    for (const page of pages) writeFileSync(fileOf(page), await currentText(page));
  })
  .parseAsync();
