/** The pages of the reference that have generated parts. A part stands between two comments, and is named by its source. */
import { readFileSync } from 'node:fs';
import { commandParts } from './commands.js';
import { configurationParts } from './configuration.js';
import { packageParts } from './packages.js';
import { ruleParts } from './rules.js';

const PARTS = { commands: commandParts, configuration: configurationParts, rules: ruleParts, packages: packageParts };

export type Page = keyof typeof PARTS;

export const GENERATED_PAGES = Object.keys(PARTS) as Page[];

export const fileOf = (page: Page): URL => new URL(`../../docs/reference/${page}.md`, import.meta.url);

const END = '<!-- end -->';

export async function currentText(page: Page): Promise<string> {
  let text = readFileSync(fileOf(page), 'utf8');
  for (const [source, part] of Object.entries(await PARTS[page]())) {
    const opening = `<!-- \`npm run docs\` writes this from ${source} -->`;
    const start = text.indexOf(opening);
    const end = text.indexOf(END, start);
    if (start < 0 || end < 0) throw new Error(`${page}.md lacks ${opening} or its ${END}`);
    text = `${text.slice(0, start)}${opening}\n\n${part.trimEnd()}\n\n${text.slice(end)}`;
  }
  return text;
}
