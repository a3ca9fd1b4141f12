import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { currentText, fileOf, GENERATED_PAGES } from '../../scripts/docs/pages.js';

test.each(GENERATED_PAGES)(
  'the page on %s is current; `npm run docs` makes it so',
  { timeout: 600_000 },
  async (page) => {
    expect(readFileSync(fileOf(page), 'utf8')).toBe(await currentText(page));
  },
);
