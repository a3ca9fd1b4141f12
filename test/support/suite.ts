import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { caseFiles, readCases } from './cases.js';
import { checkCase } from './check.js';
import { type Runner, webRRunner } from './runners.js';

const CASE_TIMEOUT_MS = 600_000;

/** Declares one test for each case in the files of a folder of test/. Without `runnerFor`, they share one webR. */
export function testCasesIn(
  folder: string,
  runnerFor?: (file: string) => Runner,
  isWanted: (file: string) => boolean = () => true,
): void {
  const webR = webRRunner();
  afterAll(() => webR.close());
  for (const file of caseFiles(folder).filter(isWanted)) {
    describe(path.basename(file), () => {
      for (const one of readCases(file)) {
        test(one.title, { timeout: CASE_TIMEOUT_MS }, async () => {
          expect(await checkCase(one, runnerFor?.(file) ?? webR)).toEqual([]);
        });
      }
    });
  }
}
