import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureCoverage, MODELS_DOC, withCoverage } from '../support/coverage.js';

test(
  'docs/reference/packages.md is current; `npm run coverage:models -- --write` makes it so',
  { timeout: 600_000 },
  async () => {
    const document = readFileSync(MODELS_DOC, 'utf8');
    expect(document).toBe(withCoverage(document, await measureCoverage()));
  },
);
