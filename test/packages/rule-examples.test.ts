import { afterAll, it } from 'vitest';
import { factsOf } from '../../src/models/facts.js';
import { rscriptOf } from '../support/packages.js';
import { examplesThatNeed, expectDeclaredOutcome, packagesOfExample } from '../support/rule-examples.js';
import { nativeRunner } from '../support/runners.js';

const examples = examplesThatNeed('packages');
// An example may misspell a package on purpose, and that one cannot be loaded beforehand.
const packages = examples.flatMap(([, rule]) => packagesOfExample(rule)).filter((name) => factsOf(name));
const r = nativeRunner(rscriptOf('conda'), [...new Set(packages)]);
afterAll(() => r.close());

it.each(examples)('R does with the example of %s what it declares', (_, rule) => expectDeclaredOutcome(rule, r));
