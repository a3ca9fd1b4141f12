import { afterAll, it } from 'vitest';
import { rscriptOf } from '../support/packages.js';
import { examplesThatNeed, expectDeclaredOutcome, packagesOfExample } from '../support/rule-examples.js';
import { nativeRunner } from '../support/runners.js';

const examples = examplesThatNeed('packages');
const r = nativeRunner(rscriptOf('conda'), [...new Set(examples.flatMap(([, rule]) => packagesOfExample(rule)))]);
afterAll(() => r.close());

it.each(examples)('R does with the example of %s what it declares', (_, rule) => expectDeclaredOutcome(rule, r));
