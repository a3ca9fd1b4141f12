import { afterAll, it } from 'vitest';
import { examplesThatNeed, expectDeclaredOutcome } from '../support/rule-examples.js';
import { webRRunner } from '../support/runners.js';

const webR = webRRunner();
afterAll(() => webR.close());

it.each(examplesThatNeed('base R'))('R does with the example of %s what it declares', { timeout: 600_000 }, (_, rule) =>
  expectDeclaredOutcome(rule, webR),
);
