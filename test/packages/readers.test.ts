// The bounds on what stays unknown are the present counts: lower them when a reader learns more.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { layOut } from '../project/folder.js';
import { rscriptOf } from '../support/packages.js';
import { rscriptRunner } from '../support/runners.js';
import { callsOn, compareWithR, type Comparison } from './readers/compare.js';
import { TEXT_CALLS, TEXT_FILES } from './readers/texts.js';
import { WORKBOOK_CALLS, WORKBOOKS } from './readers/workbooks.js';

const TIMEOUT = 600_000;

function expectAgreement(found: Comparison, bounds: { answered: number; unnamed: number; untyped: number }) {
  expect(found.wrong).toEqual([]);
  expect(found.answered).toBeGreaterThanOrEqual(bounds.answered);
  expect(found.unnamed.length, found.unnamed.join('\n')).toBeLessThanOrEqual(bounds.unnamed);
  expect(found.untyped.length, found.untyped.join('\n')).toBeLessThanOrEqual(bounds.untyped);
}

// A claim must hold for the older packages of the one and the newer ones of the other.
it.each(['debian', 'conda'] as const)(
  'reads text as R from %s does',
  async (distribution) => {
    const found = await compareWithR(layOut(TEXT_FILES), TEXT_CALLS, rscriptRunner(rscriptOf(distribution)));
    expectAgreement(found, { answered: 1280, unnamed: 129, untyped: 243 });
  },
  TIMEOUT,
);

it(
  'reads workbooks as R does',
  async () => {
    const found = await compareWithR(layOut(WORKBOOKS), WORKBOOK_CALLS, rscriptRunner());
    expectAgreement(found, { answered: 535, unnamed: 62, untyped: 10 });
  },
  TIMEOUT,
);

it(
  'reads the workbooks that Excel wrote for readxl',
  async () => {
    const folder = execFileSync(rscriptOf('debian'), [
      '-e',
      'cat(system.file("extdata", package = "readxl"))',
    ]).toString();
    const calls = callsOn(
      readdirSync(folder),
      ['', ', 2', ', skip = 4, n_max = 10'].map((rest) => `readxl::read_excel(FILE${rest})`),
    );
    // In two of the files `skip` makes a record the header, and its values are not shown.
    expectAgreement(await compareWithR(folder, calls, rscriptRunner()), { answered: 24, unnamed: 2, untyped: 0 });
  },
  TIMEOUT,
);
