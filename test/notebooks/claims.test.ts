// test/packages/notebooks.test.ts knits the same documents in R.
import { describe, expect, test } from 'vitest';
import { analyseProgram } from '../support/analyse.js';
import { contradiction, errorsOf, placeOfExpectation } from '../support/expectations.js';
import { notebookCases } from './support.js';

describe.each(['knitted.cases', 'projects.cases'])('%s', (file) => {
  test.each(notebookCases(file))('$title', async ({ program, expectations }) => {
    const analysed = await analyseProgram(program, { workdir: undefined });
    const unmet = expectations.flatMap((expectation) => {
      const found = contradiction(expectation, analysed);
      return found ? `${placeOfExpectation(expectation)}: expected \`${expectation.text}\`, got ${found}` : [];
    });
    expect([...unmet, ...errorsOf(analysed).map(({ message }) => message)]).toEqual([]);
  });
});
